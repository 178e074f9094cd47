//! The entailment baseline: a logistic regression on word overlap, trained on ASSIN, that tells
//! entailment and paraphrase from neither. The sentence is the text, and the wording the hypothesis.

use super::{Linear, Phrase};
use crate::learn::sigmoid;

/// The places of the words of `phrase` whose lemma `other` has too.
pub(super) fn shared(phrase: &Phrase, other: &Phrase) -> impl Iterator<Item = usize> {
    let is_shared = |lemma: &str| other.lemmas().any(|other| other == lemma);
    (phrase.lemmas().enumerate()).filter_map(move |(at, lemma)| is_shared(lemma).then_some(at))
}

/// The share of the text's words that are in the hypothesis, and the other way round.
pub fn features(text: &Phrase, hypothesis: &Phrase) -> [f32; 2] {
    [(text, hypothesis), (hypothesis, text)]
        .map(|(a, b)| shared(a, b).count() as f32 / a.terms.len().max(1) as f32)
}

pub fn probability(regression: Linear, text: &Phrase, hypothesis: &Phrase) -> f32 {
    sigmoid(regression.at(features(text, hypothesis)))
}
