//! Retellings made from labelled ones, for cases that real speech has too few of.

use crate::language::{Language, VerbForm};
use crate::recall::{Labelled, Story};
use crate::text::fold;

/// The retelling with some sentences denied, or `None` if none can be. Only a sentence with one
/// verb and one unit is denied, where it is plain that the unit is lost.
pub fn denied(
    language: &Language,
    story: &Story,
    retelling: &Labelled,
    rng: &mut fastrand::Rng,
) -> Option<Labelled> {
    let is_verb = |word: &str| {
        matches!(
            language
                .word(&fold(word))
                .morphology
                .and_then(|m| m.verb_form),
            Some(VerbForm::Finite { .. })
        )
    };
    let is_negative = |text: &str| {
        text.split(' ')
            .any(|word| matches!(&*fold(word), "nao" | "sem" | "nem" | "num"))
    };
    let mut distorted = retelling.clone();
    for (text, units) in &mut distorted.sentences {
        let [unit] = units[..] else { continue };
        let unit = &story.units[unit];
        let mut words: Vec<_> = text.split(' ').collect();
        let verbs: Vec<_> = (0..words.len()).filter(|&at| is_verb(words[at])).collect();
        if rng.bool() || verbs.len() != 1 || !unit.label.split(' ').any(is_verb) {
            continue;
        }
        match (is_negative(text), is_negative(&unit.label)) {
            (false, false) => words.insert(verbs[0], "não"),
            (true, true) if words.contains(&"não") => words.retain(|&word| word != "não"),
            _ => continue,
        }
        *text = words.join(" ");
        units.clear();
    }
    (distorted != *retelling).then_some(distorted)
}

/// The retelling with some neighbouring sentences joined, as writers and the segmenter join them.
pub fn joined(retelling: &Labelled, rng: &mut fastrand::Rng) -> Labelled {
    let mut sentences: Vec<(String, Vec<usize>)> = Vec::new();
    for (text, units) in &retelling.sentences {
        match sentences.last_mut().filter(|_| rng.f32() < 0.4) {
            Some((last, theirs)) => {
                *last = format!("{last} {text}");
                theirs.extend(units);
            }
            None => sentences.push((text.clone(), units.clone())),
        }
    }
    Labelled { sentences }
}

/// The retelling as one of another story, where it earns nothing.
pub fn foreign(retelling: &Labelled) -> Labelled {
    let sentences = retelling
        .sentences
        .iter()
        .map(|(text, _)| (text.clone(), Vec::new()));
    Labelled {
        sentences: sentences.collect(),
    }
}

/// The story with labels alone, as many clinicians write a key.
pub fn without_variants(story: &Story) -> Story {
    let mut story = story.clone();
    story.units.iter_mut().for_each(|unit| unit.accept.clear());
    story
}
