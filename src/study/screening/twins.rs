//! Which transcripts are the same retellings as the labelled ones.
//!
//! The two corpora number their people differently and were tidied apart, so twins are found by
//! their words.

use std::collections::BTreeSet;

use crate::study::retellings::{Retelling, Transcript};
use crate::text::speech::Speech;

/// In the corpus, twins share over 0.8 of their word pairs, and other retellings 0.6 at most.
const SHARED_PAIRS: f32 = 0.7;

/// For each retelling, the index of its twin among the transcripts, if it has one.
pub fn twins(retellings: &[Retelling], transcripts: &[Transcript]) -> Vec<Option<usize>> {
    let others: Vec<_> = transcripts
        .iter()
        .map(|other| word_pairs(&other.text))
        .collect();
    let twin = |retelling: &Retelling| {
        let own = word_pairs(&retelling.labelled.text());
        let dice = |other: &BTreeSet<[String; 2]>| {
            2.0 * own.intersection(other).count() as f32 / (own.len() + other.len()).max(1) as f32
        };
        let (at, shared) =
            (others.iter().map(dice).enumerate()).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (shared > SHARED_PAIRS).then_some(at)
    };
    retellings.iter().map(twin).collect()
}

fn word_pairs(text: &str) -> BTreeSet<[String; 2]> {
    let words = Speech::of(text).words;
    (words.windows(2))
        .map(|pair| [pair[0].form.clone(), pair[1].form.clone()])
        .collect()
}
