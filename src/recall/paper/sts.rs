//! Semantic textual similarity after Hartmann (2016), from 1 to 5.
//!
//! Two cosines feed a linear regression trained on ASSIN: that of the summed word vectors, and
//! that of TF-IDF vectors in which a content word with a single synonym brings it along.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Linear;
use super::phrase::{Phrase, Term};
use crate::language::{Language, Row, Word};

/// In how many training sentences each lemma occurs.
#[derive(Default, Serialize, Deserialize)]
pub struct Idf {
    sentences: u32,
    /// A lemma that is absent counts as seen once.
    counts: BTreeMap<String, u32>,
}

impl Idf {
    pub fn fit(sentences: &[Phrase]) -> Self {
        let mut counts = BTreeMap::new();
        for sentence in sentences {
            for lemma in sentence.lemmas().collect::<BTreeSet<_>>() {
                *counts.entry(lemma.to_owned()).or_default() += 1;
            }
        }
        counts.retain(|_, count| *count > 1);
        let sentences = sentences.len() as u32;
        Self { sentences, counts }
    }

    /// Smoothed as in scikit-learn.
    pub(super) fn of(&self, lemma: &str) -> f32 {
        let count = self.counts.get(lemma).unwrap_or(&1);
        ((1 + self.sentences) as f32 / (1 + count) as f32).ln() + 1.0
    }
}

/// Words with several synonyms have several senses, so Hartmann leaves them unexpanded.
pub(super) fn only_synonym(language: &Language, word: &Word) -> Option<Row> {
    let mut synonyms = (language.thesaurus).synonyms(word.row.filter(|_| word.content)?);
    synonyms.next().filter(|_| synonyms.next().is_none())
}

/// The thesaurus speaks of rows, so a word goes by its row when it has one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Dimension {
    Row(Row),
    Lemma(String),
}

/// A TF-IDF vector of length 1.
pub(super) struct Bag(BTreeMap<Dimension, f32>);

impl Bag {
    pub fn of(terms: &[Arc<Term>]) -> Self {
        let mut weights = BTreeMap::<_, f32>::new();
        for term in terms {
            let own =
                (term.row).map_or_else(|| Dimension::Lemma(term.lemma.clone()), Dimension::Row);
            for dimension in [own].into_iter().chain(term.synonym.map(Dimension::Row)) {
                *weights.entry(dimension).or_default() += term.idf;
            }
        }
        let length = weights.values().map(|w| w * w).sum::<f32>().sqrt();
        weights.values_mut().for_each(|weight| *weight /= length);
        Self(weights)
    }

    fn cosine(&self, other: &Self) -> f32 {
        let product = |(dimension, weight)| Some(weight * self.0.get(dimension)?);
        other.0.iter().filter_map(product).sum()
    }
}

/// The cosines of the word vectors and of TF-IDF.
pub fn features(a: &Phrase, b: &Phrase) -> [f32; 2] {
    [a.vector.dot(&b.vector), a.bag.cosine(&b.bag)]
}

pub fn similarity(regression: Linear, a: &Phrase, b: &Phrase) -> f32 {
    regression.at(features(a, b)).clamp(1.0, 5.0)
}
