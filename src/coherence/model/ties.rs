//! The ties between the entities of two sentences, were the second to follow the first.

use super::vectors::array;
use crate::coherence::referents::{Introduction, Nominal, Referents};
use crate::language::Language;

/// Nouns whose embeddings are this close may name one thing: *ratos*, *esses animais*.
const KINDRED: f32 = 0.45;

/// The kinds of tie, each with its number of features, in the order of [`ties`]. Acronyms and
/// nominalisations join chains, but add nothing here to the shared names and stems.
pub const KINDS: [(&str, usize); 4] = [
    (
        "articles and names of shared lemmas",
        2 * Introduction::COUNT,
    ),
    ("pronouns", 2),
    ("dropped subjects", 1),
    ("synonyms", 1),
];
pub const TIES: usize = 2 * Introduction::COUNT + 4;

pub fn ties(first: &Referents, second: &Referents, language: &Language) -> [f32; TIES] {
    let mut introductions = [[0.0; Introduction::COUNT]; 2];
    let mut synonyms = 0f32;
    for noun in &second.nouns {
        if let Some(earlier) = first.nouns.iter().find(|own| own.lemma == noun.lemma) {
            introductions[0][earlier.introduction as usize] += 1.0;
            introductions[1][noun.introduction as usize] += 1.0;
        } else if noun.introduction == Introduction::Demonstrative
            || noun.points_back() && noun.is_subject()
        {
            synonyms += f32::from(
                first
                    .nouns
                    .iter()
                    .any(|own| noun.is_synonym_of(own, language)),
            );
        }
    }
    let answered = |dropped: bool, by_subject: bool| {
        let mut anaphors = second
            .open_anaphors()
            .filter(|anaphor| anaphor.dropped == dropped);
        f32::from(anaphors.any(|anaphor| {
            let mut nouns = first
                .nouns
                .iter()
                .filter(|noun| !by_subject || noun.is_subject());
            nouns.any(|noun| anaphor.accepts(noun.role, noun.agreement))
        }))
    };
    let links = [
        answered(false, false),
        answered(false, true),
        answered(true, true),
        synonyms,
    ];
    array(
        introductions
            .as_flattened()
            .iter()
            .chain(&links)
            .map(|value| value.min(3.0)),
    )
}

/// Whether a sentence has something that a later *esse* and this noun could take up.
pub fn could_answer(earlier: &Referents, noun: &Nominal, language: &Language) -> bool {
    earlier.mentions(noun)
        || earlier
            .nouns
            .iter()
            .any(|own| noun.is_synonym_of(own, language))
        || (earlier.nouns.iter().filter_map(|own| own.row.zip(noun.row)))
            .any(|(a, b)| language.embeddings.similarity(a, b) >= KINDRED)
}
