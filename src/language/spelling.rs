//! From what a transcriber typed to the words that were meant.

use super::Language;

/// The written form of a reduced spoken one.
pub fn written(form: &str) -> &str {
    match form {
        "pra" | "pro" | "pras" | "pros" | "pa" | "prum" | "pruma" | "prá" => "para",
        "ta" | "tá" => "está",
        "to" | "tô" | "tou" => "estou",
        "tava" => "estava",
        "tavam" => "estavam",
        "ce" | "cê" | "oce" | "ocê" | "vc" => "você",
        "quatorze" => "catorze",
        "duas" => "dois",
        "q" => "que",
        "pq" => "porque",
        "sra" => "senhora",
        "sr" => "senhor",
        "1a" => "primeira",
        "2a" => "segunda",
        "3a" => "terceira",
        _ => form,
    }
}

/// Endings as they are said or misspelt, with what they stand for.
const ENDINGS: [(&str, &str); 20] = [
    ("zinho", ""),
    ("zinha", ""),
    ("quinho", "co"),
    ("quinha", "ca"),
    ("ininho", "o"),
    ("ininha", "a"),
    ("inho", "o"),
    ("inha", "a"),
    ("inho", "e"),
    ("inhos", "os"),
    ("inhas", "as"),
    ("ano", "ando"),
    ("eno", "endo"),
    ("ino", "indo"),
    ("aro", "aram"),
    ("o", "ou"),
    ("a", "ar"),
    ("e", "er"),
    ("i", "ir"),
    ("", "s"),
];

/// A mistyped word shorter than this is as likely to be any of several.
const SHORTEST_CORRECTED: usize = 5;
const LONGEST_WORD: usize = 30;

/// The known words that `form` may stand for, likeliest first, by the first of these that gives
/// any: adding accents, restoring a spoken ending, mending one typing slip.
pub fn candidates(language: &Language, form: &str) -> Vec<String> {
    let known = |forms: Vec<String>, slip: bool| {
        let mut found: Vec<_> = (forms.iter())
            .flat_map(|form| {
                let inflected = language.lexicon.forms.spellings(form, slip);
                [inflected, language.embeddings.lemmas.spellings(form, slip)].concat()
            })
            .map(|spelling| (rank(language, &spelling), spelling))
            .collect();
        found.sort();
        found.dedup();
        let found: Vec<_> = found.into_iter().map(|(_, spelling)| spelling).collect();
        (!found.is_empty()).then_some(found)
    };
    let endings = || {
        let stems = ENDINGS.iter().filter_map(|(said, written)| {
            let stem = form.strip_suffix(said).filter(|stem| stem.len() > 2)?;
            Some([stem, written].concat())
        });
        stems.collect()
    };
    if form.len() > LONGEST_WORD {
        return Vec::new();
    }
    let correctable =
        form.len() >= SHORTEST_CORRECTED && form.bytes().all(|c| c.is_ascii_lowercase());
    known(vec![form.to_owned()], false)
        .or_else(|| known(endings(), false))
        .or_else(|| Some(known(correctable.then(|| vec![form.to_owned()])?, true)?[..1].to_vec()))
        .unwrap_or_default()
}

/// The place of a spelling's likeliest lemma in order of frequency.
fn rank(language: &Language, spelling: &str) -> u16 {
    let reading = language.lexicon.readings(spelling).next();
    let lemma = reading.as_ref().map_or(spelling, |reading| &reading.lemma);
    language.embeddings.row(lemma).map_or(u16::MAX, |row| row.0)
}
