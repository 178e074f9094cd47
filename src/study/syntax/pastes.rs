//! Real abstracts damaged as a PDF or an editor would, against the same abstracts clean.

use unicode_normalization::UnicodeNormalization;

use crate::language::syntax::{Analyser, Role};
use crate::text::prose;

pub const COLUMNS: [&str; 3] = ["Damage", "Same sentences", "Same entities"];

pub type Damage = fn(&str) -> String;

pub const DAMAGES: [(&str, Damage); 6] = [
    (
        "Decomposed accents, no-break spaces, soft hyphens",
        |text| {
            let text = text
                .replace(" de ", "\u{a0}de\u{a0}")
                .replace("ment", "\u{ad}ment");
            text.nfd().collect()
        },
    ),
    ("Heading and keywords", |text| {
        format!("RESUMO\n{text}\nPalavras-chave: Solo. Água.")
    }),
    ("Hard wraps", |text| wrap(text, 70, false)),
    ("Hard wraps with hyphens", |text| wrap(text, 55, true)),
    ("Ligatures and TeX's loose accents", |text| {
        let text = text
            .replace("fi", "ﬁ")
            .replace("fl", "ﬂ")
            .replace('í', "\u{301}ı");
        text.replace("çã", "¸c˜a")
            .replace('ê', "ˆe")
            .replace('é', "´e")
    }),
    ("Line ends pasted as spaces", |text| {
        wrap(text, 55, true).replace("\r\n", " ")
    }),
];

/// Sets `text` in lines of `width` letters, breaking words at syllables if `hyphenate`.
fn wrap(text: &str, width: usize, hyphenate: bool) -> String {
    let vowel = |c: char| c.nfd().any(|c| "aeiou".contains(c));
    let (mut rest, mut wrapped): (Vec<_>, _) = (text.chars().collect(), String::new());
    while rest.len() > width + 3 {
        let joint = |at: usize| match rest[at - 2..at + 2] {
            [_, _, ' ', _] => Some(""),
            _ if !hyphenate || !rest[at - 2].is_lowercase() || !rest[at].is_lowercase() => None,
            [_, '-', _, _] => Some(""),
            [_, a, b, c] => (vowel(a) && !vowel(b) && vowel(c)).then_some("-"),
            _ => None,
        };
        let Some((at, joint)) = (2..=width).rev().find_map(|at| Some((at, joint(at)?))) else {
            break;
        };
        wrapped.extend(rest.drain(..at).skip_while(|&c| c == ' '));
        wrapped.extend([joint, "\r\n"]);
    }
    wrapped + rest.iter().collect::<String>().trim_start()
}

fn entities(analyser: &mut Analyser, text: &str) -> Vec<Vec<(String, Role)>> {
    let sentences = prose::sentences(text).into_iter().map(|sentence| {
        let words = analyser.analyse(text, sentence);
        let nouns = words.iter().filter(|word| word.tag.is_noun());
        nouns
            .map(|noun| (noun.lemma_text().to_owned(), noun.role))
            .collect()
    });
    sentences.collect()
}

/// The shares of `texts` that keep their count of sentences, and every noun with its role.
pub fn measure(analyser: &mut Analyser, texts: &[&str], damage: Damage) -> [f32; 2] {
    let mut same = [0; 2];
    for text in texts {
        let (clean, pasted) = (entities(analyser, text), entities(analyser, &damage(text)));
        same[0] += usize::from(clean.len() == pasted.len());
        same[1] += usize::from(clean == pasted);
    }
    same.map(|count| count as f32 / texts.len() as f32)
}
