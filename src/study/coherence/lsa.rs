//! The paper's baseline: coherence as the likeness of sentences in a latent semantic space.

use std::collections::BTreeMap;

use ndarray::{Array1, Array2};

use crate::coherence::sentences::Sentence;
use crate::language::cosine;
use crate::language::syntax::{Id, Tag};
use crate::learn::{mean, pca};

const DIMENSIONS: usize = 100;

pub struct Space {
    /// Each lemma's row and inverse document frequency.
    lemmas: BTreeMap<Id, (usize, f32)>,
    /// The leading left singular vectors of the matrix of lemmas by sentences.
    basis: Array2<f32>,
}

fn lemmas(sentence: &Sentence) -> impl Iterator<Item = Id> {
    let words = sentence.words.iter();
    (words.filter(|word| word.tag.is_noun() || matches!(word.tag, Tag::Verb | Tag::Adjective)))
        .map(|word| word.lemma)
}

impl Space {
    pub fn new(sentences: &[&Sentence]) -> Self {
        let mut frequencies = BTreeMap::<Id, f32>::new();
        for sentence in sentences {
            for lemma in lemmas(sentence).collect::<std::collections::BTreeSet<_>>() {
                *frequencies.entry(lemma).or_default() += 1.0;
            }
        }
        let repeated = frequencies
            .into_iter()
            .filter(|&(_, count)| count > 1.0)
            .enumerate();
        let weighed = repeated
            .map(|(row, (lemma, count))| (lemma, (row, (sentences.len() as f32 / count).ln())));
        let mut space = Self {
            lemmas: weighed.collect(),
            basis: Array2::default((0, 0)),
        };
        let columns: Vec<_> = sentences
            .iter()
            .map(|sentence| space.column(sentence))
            .collect();
        space.basis = pca::leading_directions(space.lemmas.len(), DIMENSIONS, |basis| {
            let mut product = Array2::zeros(basis.dim());
            for column in &columns {
                let projection = project(column, basis);
                for &(row, weight) in column {
                    product.row_mut(row).scaled_add(weight, &projection);
                }
            }
            product
        });
        space
    }

    pub fn vector(&self, sentence: &Sentence) -> Vec<f32> {
        project(&self.column(sentence), &self.basis).to_vec()
    }

    fn column(&self, sentence: &Sentence) -> Vec<(usize, f32)> {
        lemmas(sentence)
            .filter_map(|lemma| self.lemmas.get(&lemma).copied())
            .collect()
    }
}

fn project(column: &[(usize, f32)], basis: &Array2<f32>) -> Array1<f32> {
    let mut sum = Array1::zeros(basis.ncols());
    for &(row, weight) in column {
        sum.scaled_add(weight, &basis.row(row));
    }
    sum
}

/// The mean cosine of neighbours. The paper says "all pairs", but their mean ignores the order.
pub fn coherence(vectors: &[Vec<f32>], order: &[usize]) -> f32 {
    mean(
        order
            .windows(2)
            .map(|pair| cosine(&vectors[pair[0]], &vectors[pair[1]])),
    )
}
