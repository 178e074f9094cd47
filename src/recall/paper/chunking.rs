//! Chunking: the cosine, from -1 to 1, between a wording's mean vector and that of the nearest
//! run of one to three content words in the sentence.

use std::ops::Range;

use ndarray::Array1;

use super::phrase::{Phrase, length, sum};

const LONGEST: usize = 3;

pub struct Chunk {
    /// Among the content words.
    words: Range<usize>,
    /// Of their vectors' sum.
    length: f32,
}

/// Every chunk of the content words that have these vectors, shortest first.
pub fn chunks(vectors: &[&Array1<f32>]) -> Vec<Chunk> {
    let of_size = |size: usize| {
        (vectors.windows(size).enumerate()).map(move |(start, run)| Chunk {
            words: start..start + size,
            length: length(&sum(run)),
        })
    };
    (1..=LONGEST).flat_map(of_size).collect()
}

/// The nearest chunk's cosine, and its words' places in the sentence.
pub fn nearest<'a>(sentence: &'a Phrase, wording: &Phrase) -> (f32, &'a [usize]) {
    // A sum's dot product is the sum of its words', so each word is multiplied only once.
    let dots: Vec<f32> = (sentence.content.iter())
        .map(|&at| sentence.terms[at].vector.dot(&wording.vector))
        .collect();
    let scored = sentence.chunks.iter().map(|chunk| {
        let dot: f32 = dots[chunk.words.clone()].iter().sum();
        (dot / chunk.length, &sentence.content[chunk.words.clone()])
    });
    (scored.rev().max_by(|a, b| a.0.total_cmp(&b.0))).unwrap_or_default()
}
