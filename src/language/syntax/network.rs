//! The network that labels a sentence's words.
//!
//! A word starts as the sum of its features' rows and a projection of its embedding. Each block
//! then runs a gated average over the sentence from either end, as in a quasi-recurrent network
//! (Bradbury et al. 2017), and adds to each word what a layer of rectifiers makes of the word, the
//! state on its left and the state on its right. No matrix sits inside the recurrence.

use std::ops::Range;
use std::sync::OnceLock;

use ndarray::ArrayView2;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use wide::{f32x8, i32x8};

use super::dense::{Dense, quantise};
use super::{Id, Role, Subject, Tag};
use crate::language::{DIMENSIONS, Gender, Number, Vector};
use crate::learn::argmax;
use crate::model::Model;

/// How many words go through a layer together.
const ROWS: usize = 2;
/// What the largest value of a feature's row is stored as. Few levels compress well.
const LEVELS: f32 = 15.0;
/// A longer sentence is read in pieces, which bounds the memory.
const LONGEST_READ: usize = 512;

/// The trained tagger and role labeller.
#[derive(Serialize, Deserialize)]
pub struct Syntax {
    /// The features' ids folded to 32 bits, sorted.
    features: Vec<[u8; 4]>,
    /// A row of `i8` for each feature.
    #[serde(with = "serde_bytes")]
    rows: Vec<u8>,
    /// For each row, what a level is worth in 4096ths.
    steps: Vec<u16>,
    projection: Dense,
    blocks: Vec<Block>,
    output: Dense,
    /// Each feature's row.
    #[serde(skip)]
    index: OnceLock<FxHashMap<[u8; 4], u32>>,
}

impl Model for Syntax {
    const NAME: &'static str = "syntax";
    const VERSION: u16 = 1;
}

#[derive(Serialize, Deserialize)]
pub struct Block {
    /// From a word to its offers and gates: first for the state that moves right, then left.
    pub gates: Dense,
    /// From a word and its two states to what is added to the word.
    pub mixer: Dense,
}

/// The network's outputs are these groups, in each of which the highest wins.
pub struct Head;

impl Head {
    pub const TAGS: [Tag; 14] = {
        use Tag::*;
        [
            Noun,
            ProperNoun,
            Verb,
            Auxiliary,
            Adjective,
            Adverb,
            Pronoun,
            Determiner,
            Preposition,
            Coordinator,
            Subordinator,
            Numeral,
            Punctuation,
            Other,
        ]
    };
    pub const ROLES: [Role; 3] = [Role::X, Role::O, Role::S];
    pub const SUBJECTS: [Option<Subject>; 4] = [
        None,
        Some(Subject::Written),
        Some(Subject::Dropped),
        Some(Subject::Impersonal),
    ];
    pub const GENDERS: [Option<Gender>; 3] =
        [None, Some(Gender::Masculine), Some(Gender::Feminine)];
    pub const NUMBERS: [Option<Number>; 3] = [None, Some(Number::Singular), Some(Number::Plural)];
    /// The outputs of each group, in the order above.
    pub const RANGES: [Range<usize>; 5] = [0..14, 14..17, 17..21, 21..24, 24..27];
}

#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub tag: Tag,
    pub role: Role,
    pub subject: Option<Subject>,
    pub gender: Option<Gender>,
    pub number: Option<Number>,
}

/// Buffers that one sentence leaves to the next.
#[derive(Default)]
pub(super) struct Scratch {
    words: Vec<i16>,
    mixed: Vec<i16>,
    state: Vec<f32>,
    outputs: Vec<f32>,
}

impl Syntax {
    /// Quantises a `table` with a row for each of the `features`.
    pub fn new(
        features: &[Id],
        table: ArrayView2<f32>,
        projection: Dense,
        blocks: Vec<Block>,
        output: Dense,
    ) -> Self {
        let mut order: Vec<_> = features
            .iter()
            .map(|&id| key(id))
            .zip(table.rows())
            .collect();
        order.sort_by_key(|&(key, _)| key);
        let (mut rows, mut steps) = (Vec::new(), Vec::new());
        for (_, row) in &order {
            let largest = row.fold(f32::EPSILON, |most, value| most.max(value.abs()));
            let step = (largest / LEVELS * 4096.0).ceil();
            rows.extend(
                row.iter()
                    .map(|value| (value * 4096.0 / step).round() as i8 as u8),
            );
            steps.push(step as u16);
        }
        let features = order.iter().map(|&(key, _)| key).collect();
        Self {
            features,
            rows,
            steps,
            projection,
            blocks,
            output,
            index: OnceLock::new(),
        }
    }

    fn width(&self) -> usize {
        self.projection.outputs()
    }

    /// What the network reads for a word with these features and this embedding.
    pub(super) fn embed(
        &self,
        features: &[Id],
        vector: Option<&Vector>,
        scratch: &mut Scratch,
    ) -> Box<[i16]> {
        let mut inputs = [0; DIMENSIONS];
        if let Some(vector) = vector {
            quantise(
                &vector.map(|value| value * Self::VECTOR_LENGTH),
                &mut inputs,
            );
        }
        let sums = &mut scratch.outputs;
        self.projection.apply::<1>(&inputs, sums);
        let index = (self.index).get_or_init(|| self.features.iter().copied().zip(0..).collect());
        for &at in features.iter().filter_map(|&id| index.get(&key(id))) {
            let step = f32::from(self.steps[at as usize]) / 4096.0;
            let row = &self.rows[at as usize * sums.len()..][..sums.len()];
            for (sums, levels) in sums
                .as_chunks_mut::<8>()
                .0
                .iter_mut()
                .zip(row.as_chunks::<8>().0)
            {
                let levels = i32x8::from_i16x8(levels.map(|level| i16::from(level as i8)).into());
                *sums = (f32x8::from(*sums) + levels.round_float() * step).to_array();
            }
        }
        let mut input = vec![0; self.width()];
        quantise(sums, &mut input);
        input.into()
    }

    /// The length that a word's embedding has when the projection reads it.
    pub const VECTOR_LENGTH: f32 = 4.0;

    /// The labels of a sentence's words, given what [`Self::embed`] made of each.
    pub(super) fn label<'a>(
        &self,
        mut inputs: impl ExactSizeIterator<Item = &'a [i16]>,
        scratch: &mut Scratch,
    ) -> Vec<Labels> {
        let mut labels = Vec::with_capacity(inputs.len());
        while inputs.len() > 0 {
            let count = inputs.len().min(LONGEST_READ);
            scratch.words.clear();
            for input in inputs.by_ref().take(count) {
                scratch.words.extend_from_slice(input);
            }
            scratch
                .words
                .resize(count.next_multiple_of(ROWS) * self.width(), 0);
            for block in &self.blocks {
                block.apply(count, scratch);
            }
            self.output
                .apply::<ROWS>(&scratch.words, &mut scratch.outputs);
            let scores = scratch.outputs.chunks_exact(self.output.outputs());
            labels.extend(scores.take(count).map(Labels::best));
        }
        labels
    }
}

fn key(id: Id) -> [u8; 4] {
    ((id.0 >> 32) as u32 ^ id.0 as u32).to_be_bytes()
}

impl Block {
    fn apply(&self, count: usize, scratch: &mut Scratch) {
        let Scratch {
            words,
            mixed,
            state,
            outputs,
        } = scratch;
        let (width, memory) = (self.mixer.outputs(), self.gates.outputs() / 4);
        let wide = width + 2 * memory;
        self.gates.apply::<ROWS>(words, outputs);
        mixed.resize(words.len() / width * wide, 0);
        for (mixed, word) in mixed.chunks_exact_mut(wide).zip(words.chunks_exact(width)) {
            mixed[..width].copy_from_slice(word);
        }
        for side in 0..2 {
            state.clear();
            state.resize(memory, 0.0);
            for step in 0..count {
                let at = [step, count - 1 - step][side];
                quantise(state, &mut mixed[at * wide + width + side * memory..]);
                recur(state, &outputs[(2 * at + side) * 2 * memory..]);
            }
        }
        self.mixer.apply::<ROWS>(mixed, outputs);
        mixed.resize(words.len(), 0);
        quantise(outputs, mixed);
        for (value, &added) in words.iter_mut().zip(&*mixed) {
            *value = value.saturating_add(added.max(0));
        }
    }
}

/// An S-curve from 0 to 1. Unlike an exponential, a root is exact on every machine.
#[inline]
pub fn gate(x: f32x8) -> f32x8 {
    0.5 + 0.5 * x / (1.0 + x * x).sqrt()
}

/// Moves `state` toward the offers that start `outputs`, each as far as its gate after them says.
#[inline]
pub fn recur(state: &mut [f32], outputs: &[f32]) {
    let (offers, gates) = outputs.as_chunks::<8>().0.split_at(state.len() / 8);
    for ((state, &offer), &opening) in state.as_chunks_mut().0.iter_mut().zip(offers).zip(gates) {
        let (old, opening) = (f32x8::from(*state), f32x8::from(opening));
        *state = (old + gate(opening) * (f32x8::from(offer) - old)).to_array();
    }
}

impl Labels {
    fn best(scores: &[f32]) -> Self {
        let [tag, role, subject, gender, number] = Head::RANGES.map(|range| {
            let scores = &scores[range];
            argmax(scores.len(), |at| scores[at])
        });
        Self {
            tag: Head::TAGS[tag],
            role: Head::ROLES[role],
            subject: Head::SUBJECTS[subject],
            gender: Head::GENDERS[gender],
            number: Head::NUMBERS[number],
        }
    }
}
