//! The ties between the entities of two sentences, were the second to follow the first.

use super::vectors::array;
use crate::coherence::referents::{Introduction, Nominal, Referents};
use crate::language::Language;

/// Nouns whose embeddings are this close may name one thing: *ratos*, *esses animais*.
const KINDRED: f32 = 0.45;

/// The kinds of tie, each with its number of features, in the order of [`ties`].
pub const KINDS: [(&str, usize); 8] = [
    ("roles of shared lemmas", 9),
    (
        "articles and names of shared lemmas",
        2 * Introduction::COUNT,
    ),
    ("demonstratives", 2),
    ("pronouns", 2),
    ("dropped subjects", 1),
    ("acronyms", 1),
    ("synonyms", 1),
    ("nominalisations", 1),
];
pub const TIES: usize = 17 + 2 * Introduction::COUNT;

pub fn ties(first: &Referents, second: &Referents, language: &Language) -> [f32; TIES] {
    let mut roles = [0.0; 9];
    let mut introductions = [[0.0; Introduction::COUNT]; 2];
    let [mut acronyms, mut synonyms, mut nominalisations] = [0f32; 3];
    for noun in &second.nouns {
        if let Some(earlier) = first.nouns.iter().find(|own| own.lemma == noun.lemma) {
            roles[3 * earlier.role as usize + noun.role as usize] += 1.0;
            introductions[0][earlier.introduction as usize] += 1.0;
            introductions[1][noun.introduction as usize] += 1.0;
            acronyms += f32::from(first.definitions.iter().any(|d| d.acronym == noun.lemma));
        } else if noun.points_back() {
            nominalisations += f32::from(first.verb_of(noun).is_some());
            if noun.introduction == Introduction::Demonstrative || noun.is_subject() {
                synonyms += f32::from(
                    first
                        .nouns
                        .iter()
                        .any(|own| noun.is_synonym_of(own, language)),
                );
            }
        }
    }
    let demonstratives = || second.introduced(Introduction::Demonstrative);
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
    let rest = [
        f32::from(demonstratives().any(|noun| first.mentions(noun))),
        demonstratives()
            .map(|noun| kinship(first, noun, language))
            .fold(0.0, f32::max),
        answered(false, false),
        answered(false, true),
        answered(true, true),
        acronyms,
        synonyms,
        nominalisations,
    ];
    let values = roles
        .iter()
        .chain(introductions.as_flattened())
        .chain(&rest);
    array(values.map(|value| value.min(3.0)))
}

/// Whether a sentence has something that a later *esse* and this noun could take up.
pub fn could_answer(earlier: &Referents, noun: &Nominal, language: &Language) -> bool {
    earlier.mentions(noun)
        || earlier
            .nouns
            .iter()
            .any(|own| noun.is_synonym_of(own, language))
        || kinship(earlier, noun, language) >= KINDRED
}

/// The cosine of the sentence's noun that is closest to this one.
fn kinship(earlier: &Referents, noun: &Nominal, language: &Language) -> f32 {
    let rows = earlier.nouns.iter().filter_map(|own| own.row.zip(noun.row));
    rows.map(|(a, b)| language.embeddings.similarity(a, b))
        .fold(0.0, f32::max)
}
