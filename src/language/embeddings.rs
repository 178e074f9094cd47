//! A vector for each lemma, kept at four bits a dimension.
//!
//! Rows are sorted from common to rare. A lemma too rare for a row of its own borrows the nearest.

use std::collections::BTreeMap;

use ndarray::{ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};
use wide::{i16x8, i32x4, u8x16};

use super::index::Index;

pub const DIMENSIONS: usize = 128;
const ROW_BYTES: usize = DIMENSIONS / 2;

/// A sum of rows, such as a sentence's.
pub type Vector = [f32; DIMENSIONS];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Row(pub u16);

#[derive(Serialize, Deserialize)]
pub struct Embeddings {
    pub(super) lemmas: Index,
    /// Byte `i` of a row holds dimension `i` in its low half and `i + ROW_BYTES` in its high half.
    /// A half `n` stands for `2n - 15`.
    #[serde(with = "serde_bytes")]
    codes: Vec<u8>,
}

impl Embeddings {
    /// Quantises `vectors`, whose rows the `lemmas` point to. Only their directions are kept.
    pub fn new(lemmas: &BTreeMap<String, usize>, vectors: ArrayView2<f32>) -> Self {
        let mut codes = Vec::new();
        for vector in vectors.rows() {
            // Max's (1960) best step for 16 even levels of a normal variable is 0.335 deviations.
            let step = 0.335 * (vector.dot(&vector) / DIMENSIONS as f32).sqrt();
            let code = |at: usize| (vector[at] / step + 8.0).clamp(0.0, 15.0) as u8;
            codes.extend((0..ROW_BYTES).map(|at| code(at) | code(at + ROW_BYTES) << 4));
        }
        Self {
            lemmas: Index::new(lemmas),
            codes,
        }
    }

    pub fn rows(&self) -> usize {
        self.codes.len() / ROW_BYTES
    }

    pub fn row(&self, lemma: &str) -> Option<Row> {
        let row = self.lemmas.get(lemma).filter(|&row| row < self.rows())?;
        Some(Row(row as u16))
    }

    /// Every lemma with its row, in alphabetical order.
    pub fn lemmas(&self) -> impl Iterator<Item = (String, Row)> {
        (self.lemmas.entries().into_iter()).map(|(lemma, row)| (lemma, Row(row as u16)))
    }

    /// From near 0 for the commonest word to 1 for the rarest. By Zipf's law it is like IDF.
    pub fn rarity(&self, row: Option<Row>) -> f32 {
        row.map_or(1.0, |Row(rank)| {
            (f32::from(rank) + 2.0).ln() / (self.rows() as f32 + 2.0).ln()
        })
    }

    /// The cosine of two rows.
    pub fn similarity(&self, a: Row, b: Row) -> f32 {
        let [mut ab, mut aa, mut bb] = [i32x4::ZERO; 3];
        for (a, b) in self.levels(a).into_iter().zip(self.levels(b)) {
            ab += a.dot(b);
            aa += a.dot(a);
            bb += b.dot(b);
        }
        let [ab, aa, bb] = [ab, aa, bb].map(|sum| sum.reduce_add() as f32);
        ab / (aa * bb).sqrt()
    }

    /// Adds `weight` times the row's unit vector to `sum`.
    pub fn add(&self, row: Row, weight: f32, sum: &mut Vector) {
        let levels = self.levels(row);
        let square = (levels.iter()).fold(i32x4::ZERO, |sum, lanes| sum + lanes.dot(*lanes));
        let scale = weight / (square.reduce_add() as f32).sqrt();
        for (sums, lanes) in sum.as_chunks_mut::<8>().0.iter_mut().zip(levels) {
            for (sum, level) in sums.iter_mut().zip(lanes.to_array()) {
                *sum += scale * f32::from(level);
            }
        }
    }

    /// The row as a unit vector.
    pub fn vector(&self, row: Row) -> Vector {
        let mut vector = [0.0; DIMENSIONS];
        self.add(row, 1.0, &mut vector);
        vector
    }

    fn levels(&self, Row(row): Row) -> [i16x8; DIMENSIONS / 8] {
        let codes = &self.codes[usize::from(row) * ROW_BYTES..][..ROW_BYTES];
        let mut levels = [i16x8::ZERO; DIMENSIONS / 8];
        let level = |half: i16x8| half + half - i16x8::splat(15);
        for (at, &bytes) in codes.as_chunks::<16>().0.iter().enumerate() {
            let bytes = u8x16::from_array(bytes);
            let pair = [i16x8::from_u8x16_low(bytes), i16x8::from_u8x16_high(bytes)];
            for (at, bytes) in (2 * at..).zip(pair) {
                levels[at] = level(bytes & i16x8::splat(15));
                levels[at + ROW_BYTES / 8] = level(bytes >> 4);
            }
        }
        levels
    }
}

/// The cosine of two vectors, or 0 if either is zero.
pub fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let (a, b) = (ArrayView1::from(a), ArrayView1::from(b));
    let length = (a.dot(&a) * b.dot(&b)).sqrt();
    if length > 0.0 {
        a.dot(&b) / length
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_bits_keep_directions_and_cosines() {
        let mut rng = fastrand::Rng::with_seed(1);
        let vectors = ndarray::Array2::from_shape_simple_fn((2, DIMENSIONS), || rng.f32() - 0.3);
        let table = Embeddings::new(&BTreeMap::new(), vectors.view());
        let (a, b) = (vectors.row(0).to_vec(), vectors.row(1).to_vec());
        assert!(cosine(&table.vector(Row(0)), &a) > 0.99);
        assert!((table.similarity(Row(0), Row(1)) - cosine(&a, &b)).abs() < 0.03);
    }
}
