//! A sentence or a unit's wording, read once for all four methods.

use std::sync::Arc;

use ndarray::Array1;

use super::{chunking, sts};
use crate::language::{DIMENSIONS, Language, Row};
use crate::recall::vocabulary::Vocabulary;
use crate::text::speech::{Speech, Spoken};

/// What the methods know of a word.
pub(super) struct Term {
    pub form: String,
    pub lemma: String,
    pub content: bool,
    pub row: Option<Row>,
    /// Of length 1.
    pub vector: Array1<f32>,
    pub idf: f32,
    /// The word's synonym, if it has just one.
    pub synonym: Option<Row>,
}

pub struct Phrase {
    pub(super) terms: Vec<Arc<Term>>,
    /// Where the content words are among the terms.
    pub(super) content: Vec<usize>,
    /// The direction of the content words' sum.
    pub(super) vector: Array1<f32>,
    pub(super) chunks: Vec<chunking::Chunk>,
    pub(super) bag: sts::Bag,
}

impl Phrase {
    pub fn lemmas(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().map(|term| &*term.lemma)
    }
}

pub struct Reader {
    language: Arc<Language>,
    idf: Arc<sts::Idf>,
    terms: Vocabulary<Term>,
}

impl Reader {
    pub fn new(language: &Arc<Language>, idf: &Arc<sts::Idf>) -> Self {
        Self {
            language: language.clone(),
            idf: idf.clone(),
            terms: Vocabulary::new(),
        }
    }

    pub fn read(&mut self, text: &str) -> Phrase {
        self.phrase(&Speech::of(text).words)
    }

    pub(super) fn phrase(&mut self, words: &[Spoken]) -> Phrase {
        let terms: Vec<_> = words.iter().map(|word| self.term(&word.form)).collect();
        let content: Vec<_> = (0..terms.len()).filter(|&at| terms[at].content).collect();
        let vectors: Vec<_> = content.iter().map(|&at| &terms[at].vector).collect();
        Phrase {
            vector: direction(sum(&vectors)),
            chunks: chunking::chunks(&vectors),
            bag: sts::Bag::of(&terms),
            content,
            terms,
        }
    }

    fn term(&mut self, form: &str) -> Arc<Term> {
        self.terms.get(form, || {
            let word = self.language.word(form);
            let vector = match word.row {
                Some(row) => Array1::from_iter(self.language.embeddings.vector(row)),
                None => stand_in(&word.lemma),
            };
            Term {
                form: form.to_owned(),
                content: word.content,
                row: word.row,
                vector,
                idf: self.idf.of(&word.lemma),
                synonym: sts::only_synonym(&self.language, &word),
                lemma: word.lemma,
            }
        })
    }
}

/// A vector for a word that the table lacks, such as a name: close to itself and to nothing else.
fn stand_in(lemma: &str) -> Array1<f32> {
    let mut rng = fastrand::Rng::with_seed(crc32fast::hash(lemma.as_bytes()).into());
    direction(Array1::from_shape_simple_fn(DIMENSIONS, || rng.f32() - 0.5))
}

pub(super) fn sum(vectors: &[&Array1<f32>]) -> Array1<f32> {
    (vectors.iter()).fold(Array1::zeros(DIMENSIONS), |sum, &vector| sum + vector)
}

/// Never 0, so that it can divide.
pub(super) fn length(vector: &Array1<f32>) -> f32 {
    vector.dot(vector).sqrt().max(f32::EPSILON)
}

fn direction(vector: Array1<f32>) -> Array1<f32> {
    let length = length(&vector);
    vector / length
}
