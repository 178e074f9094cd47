//! Everyday words that stand for each other, from the model-written `models/paraphrases.txt`.
//!
//! It is surer than the thesaurus, whose senses are many and rare, and than the vectors.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::fold;

/// One line of the file: `=` synonyms, `>` a kind and its members, or `~` words of one event.
#[derive(Debug)]
pub struct Group {
    sign: &'static str,
    pub words: Vec<&'static str>,
}

/// A word's place in a group.
#[derive(Debug, Clone, Copy)]
pub struct Membership {
    pub group: &'static Group,
    first: bool,
}

/// The groups of a folded lemma.
pub fn of(lemma: &str) -> &'static [Membership] {
    static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(|| {
        let lines = include_str!("../../models/paraphrases.txt").lines().skip(1);
        (lines.filter_map(|line| line.split_once(' ')))
            .map(|(sign, words)| Group {
                sign,
                words: words.split(' ').collect(),
            })
            .collect()
    });
    static MEMBERS: LazyLock<FxHashMap<String, Vec<Membership>>> = LazyLock::new(|| {
        let mut members = FxHashMap::<_, Vec<_>>::default();
        for group in &*GROUPS {
            for (at, word) in group.words.iter().enumerate() {
                let membership = Membership {
                    group,
                    first: at == 0,
                };
                members
                    .entry(fold(word).into_owned())
                    .or_default()
                    .push(membership);
            }
        }
        members
    });
    MEMBERS.get(lemma).map_or(&[], Vec::as_slice)
}

/// How well a word with the groups `said` conveys one with the groups `meant`, from 0 to 1.
pub fn strength(said: &[Membership], meant: &[Membership]) -> f32 {
    let pairs = said
        .iter()
        .flat_map(|said| meant.iter().map(move |meant| (said, meant)));
    let shared = pairs.filter(|(said, meant)| std::ptr::eq(said.group, meant.group));
    let strengths = shared.map(|(said, meant)| match said.group.sign {
        "=" => 0.8,
        "~" => 0.7,
        _ if meant.first => 0.75,
        _ if said.first => 0.6,
        _ => 0.0,
    });
    strengths.fold(0.0, f32::max)
}
