//! Which immediate and delayed retellings are one person's.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Moment, Retelling, words};

/// What pairing needs to know of a retelling.
#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct Occasion {
    pub source: String,
    pub person: String,
    pub moment: Option<Moment>,
    pub group: Option<String>,
    pub story: String,
}

/// Two indices into the retellings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub struct Pair {
    pub immediate: usize,
    pub delayed: usize,
}

impl From<&Retelling> for Occasion {
    fn from(Retelling { entry, story, .. }: &Retelling) -> Self {
        Self {
            source: entry.origin.source.clone(),
            person: entry.origin.person.clone(),
            moment: entry.moment,
            group: entry.group.clone(),
            story: story.clone(),
        }
    }
}

/// A name as it is compared: *P 007* and *p7* are one person.
pub(super) fn identity(name: &str) -> String {
    let mut identity = String::new();
    for word in words(name) {
        for run in word
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        {
            identity += String::from_utf8_lossy(run).trim_start_matches('0');
            identity.push(' ');
        }
    }
    identity
}

/// What tells apart people who share a number, from the coarsest to the finest.
const DISTINCTIONS: [fn(&Occasion) -> String; 4] = [
    |occasion| format!("{}/{}", identity(&occasion.person), occasion.story),
    |occasion| identity(occasion.group.as_deref().unwrap_or_default()),
    |occasion| {
        occasion
            .source
            .trim_end_matches(|c| c != '/' && c != '\\')
            .to_owned()
    },
    |occasion| occasion.source.clone(),
];

/// Pairs each person's two retellings of a story. Where there is a choice, it makes none.
pub fn pair_up(occasions: &[Occasion]) -> Vec<Pair> {
    let known =
        |&at: &usize| occasions[at].moment.is_some() && !words(&occasions[at].person).is_empty();
    let mut sets = vec![(0..occasions.len()).filter(known).collect::<Vec<_>>()];
    let mut pairs = Vec::new();
    for distinction in DISTINCTIONS {
        for set in std::mem::take(&mut sets) {
            let mut parts = FxHashMap::<_, Vec<_>>::default();
            for at in set {
                parts
                    .entry(distinction(&occasions[at]))
                    .or_default()
                    .push(at);
            }
            for part in parts.into_values().filter(|part| part.len() > 1) {
                match pair(&part, occasions) {
                    Some(pair) => pairs.push(pair),
                    None => sets.push(part),
                }
            }
        }
    }
    pairs.sort();
    pairs
}

fn pair(set: &[usize], occasions: &[Occasion]) -> Option<Pair> {
    let only = |moment| {
        let found = set.iter().find(|&&at| occasions[at].moment == Some(moment));
        found.copied().filter(|_| set.len() == 2)
    };
    let (immediate, delayed) = (only(Moment::Immediate)?, only(Moment::Delayed)?);
    let [a, b] = [immediate, delayed].map(|at| occasions[at].group.as_deref().map(identity));
    (a.zip(b).is_none_or(|(a, b)| a == b)).then_some(Pair { immediate, delayed })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Entry;

    fn pairs(paths: &[&str]) -> Vec<(usize, usize)> {
        let retelling = |path: &&str| Retelling::new(Entry::at(path), "wallet", Default::default());
        let occasions: Vec<_> = paths.iter().map(|path| (&retelling(path)).into()).collect();
        let pairs = pair_up(&occasions).into_iter();
        pairs.map(|pair| (pair.immediate, pair.delayed)).collect()
    }

    #[test]
    fn one_person_is_found_however_the_name_is_typed() {
        assert_eq!(
            pairs(&["P007 tardio.txt", "8_imediato.txt", "p7_imediato.docx"]),
            [(2, 0)]
        );
        assert_eq!(pairs(&["imediato/José.txt", "tardio/jose.txt"]), [(0, 1)]);
        assert_eq!(
            pairs(&["1_imediato.txt", "10_tardio.txt", "1-0_tardio.txt"]),
            []
        );
    }

    #[test]
    fn a_number_used_twice_pairs_within_its_group_or_folder() {
        assert_eq!(pairs(&["CCL/1_imediato.txt", "Controle/1_tardio.txt"]), []);
        let paths = [
            "a/1_imediato.txt",
            "b/1_imediato.txt",
            "b/1_tardio.txt",
            "a/1_tardio.txt",
        ];
        assert_eq!(pairs(&paths), [(0, 3), (1, 2)]);
    }

    #[test]
    fn nothing_is_guessed() {
        assert_eq!(
            pairs(&["1_imediato.txt", "1_imediato.docx", "1_tardio.txt"]),
            []
        );
        assert_eq!(pairs(&["imediato.txt", "tardio.txt"]), []);
    }
}
