//! The analyser and the splitter against the treebanks.

use std::collections::{BTreeMap, BTreeSet};

use super::examples::node_at;
use super::treebank::Tree;
use crate::language::syntax::{Analyser, Role, Subject, Tag};
use crate::learn::metrics::Confusion;
use crate::text::prose;

pub const ANALYSER_COLUMNS: [&str; 5] = [
    "Treebank",
    "Tags",
    "Noun F1",
    "Subject-object F1",
    "Dropped subject F1",
];

/// A sentence's nouns by lemma, each with its highest role.
fn entities<'a>(nouns: impl Iterator<Item = (&'a str, Role)>) -> BTreeMap<&'a str, Role> {
    let mut entities = BTreeMap::new();
    for (lemma, role) in nouns {
        let highest = entities.entry(lemma).or_insert(role);
        *highest = role.max(*highest);
    }
    entities
}

/// Whether each member of either set is in the first and in the second.
fn outcomes<T: Ord>(
    found: impl Iterator<Item = T>,
    truth: impl Iterator<Item = T>,
) -> Vec<(bool, bool)> {
    let (found, truth): (BTreeSet<_>, BTreeSet<_>) = (found.collect(), truth.collect());
    (found
        .union(&truth)
        .map(|item| (found.contains(item), truth.contains(item))))
    .collect()
}

/// The figures for [`ANALYSER_COLUMNS`], from each sentence's raw text.
pub fn analyser(analyser: &mut Analyser, trees: &[Tree]) -> [f32; 4] {
    let [mut tags, mut nouns, mut roles, mut dropped] = [const { Vec::new() }; 4];
    for tree in trees {
        let words = analyser.analyse(&tree.text, crate::text::Span::new(0, tree.text.len()));
        for word in words.iter().filter(|word| word.tag != Tag::Punctuation) {
            let Some(at) = node_at(tree, word.span) else {
                continue;
            };
            tags.push((word.tag == tree.nodes[at].tag, true));
            dropped.push((
                word.subject == Some(Subject::Dropped),
                tree.subject(at) == Some(Subject::Dropped),
            ));
        }
        let found = words.iter().filter(|word| word.tag.is_noun());
        let found = entities(found.map(|word| (word.lemma_text(), word.role)));
        let truth = tree
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| node.tag.is_noun());
        let truth = entities(truth.map(|(at, node)| (&*node.lemma, tree.role(at))));
        nouns.extend(outcomes(found.keys(), truth.keys()));
        let is_core = |(_, role): &(&&str, &Role)| **role != Role::X;
        roles.extend(outcomes(
            found.iter().filter(is_core),
            truth.iter().filter(is_core),
        ));
    }
    let f1 = |outcomes| Confusion::of(outcomes).f1();
    [
        Confusion::of(tags).accuracy(),
        f1(nouns),
        f1(roles),
        f1(dropped),
    ]
}

pub const SPLITTER_COLUMNS: [&str; 4] = ["Treebank", "Precision", "Recall", "F1"];

/// The figures for [`SPLITTER_COLUMNS`]: sentence ends in a text of all the sentences with a stop.
pub fn splitter(trees: &[Tree]) -> [f32; 3] {
    let (mut text, mut ends) = (String::new(), Vec::new());
    for tree in trees {
        if (tree.text.trim_end_matches([')', '"', '»', '”', '\'', ' ']))
            .ends_with(['.', '!', '?', '…'])
        {
            text.push_str(&tree.text);
            ends.push(text.len());
            text.push(' ');
        }
    }
    let found = prose::sentences(&text).into_iter().map(|span| span.end);
    let confusion = Confusion::of(outcomes(found, ends.into_iter()));
    [confusion.precision(), confusion.recall(), confusion.f1()]
}
