//! The whole network at full precision, and how it learns.

use std::ops::Range;

use ndarray::{Array2, Zip};
use rustc_hash::FxHashMap;
use wide::f32x8;

use super::examples::{Example, GROUPS, OUTPUTS, Target, Vocabulary, WEIGHTS};
use super::layers::{Block, Dropout, Linear, Step, Trace, flat, flat_mut};
use crate::language::DIMENSIONS;
use crate::language::syntax::{Head, Id, Syntax};
use crate::learn::network::Moments;

/// Sentences for each update.
const BATCH: usize = 24;
const WARM_UP: f32 = 150.0;
/// A feature seen less often gets no row.
const RAREST_FEATURE: u32 = 3;

#[derive(Clone, Copy)]
pub struct Design {
    /// How many features get a row.
    pub features: usize,
    pub width: usize,
    /// The size of the state on each side.
    pub memory: usize,
    pub blocks: usize,
    /// The first step size. It falls linearly to zero.
    pub rate: f32,
    pub dropout: f32,
}

pub struct Trainer {
    design: Design,
    features: Vec<Id>,
    /// For each spelling, its features' rows, each with the chance that it is hidden in training.
    spellings: Vec<Vec<(usize, f32)>>,
    table: Array2<f32>,
    moments: Array2<Moments>,
    projection: Linear,
    blocks: Vec<Block>,
    output: Linear,
    rng: fastrand::Rng,
}

/// A batch on its way forward.
struct Pass {
    sentences: Vec<Range<usize>>,
    /// A row of the table, and a word that it was added to.
    used: Vec<(usize, usize)>,
    vectors: Array2<f32>,
    kept: Array2<f32>,
    traces: Vec<Trace>,
    words: Array2<f32>,
    probabilities: Array2<f32>,
}

impl Trainer {
    /// A random network with rows for the commonest features of the `examples`.
    pub fn new<'a>(
        design: Design,
        vocabulary: &Vocabulary,
        examples: impl Iterator<Item = &'a Example>,
        seed: u64,
    ) -> Self {
        let mut counts = FxHashMap::<Id, u32>::default();
        for &word in examples.flat_map(|example| &example.words) {
            for &feature in &vocabulary.spellings[word as usize].features {
                *counts.entry(feature).or_default() += 1;
            }
        }
        let mut features: Vec<_> = counts
            .keys()
            .copied()
            .filter(|id| counts[id] >= RAREST_FEATURE)
            .collect();
        features.sort_by_key(|id| (std::cmp::Reverse(counts[id]), *id));
        features.truncate(design.features);
        let rows: FxHashMap<_, _> = features.iter().copied().zip(0..).collect();
        // Hiding rare words' own rows teaches the network to read unseen ones.
        let spellings = vocabulary.spellings.iter().map(|spelling| {
            let hidden = |id| 0.03 + 2.0 / (2.0 + counts[id] as f32);
            (spelling
                .features
                .iter()
                .filter_map(|id| Some((*rows.get(id)?, hidden(id)))))
            .collect()
        });
        let mut rng = fastrand::Rng::with_seed(seed);
        let table = Array2::from_shape_simple_fn((features.len(), design.width), || {
            (rng.f32() - 0.5) * 0.1
        });
        Self {
            spellings: spellings.collect(),
            moments: Array2::default(table.dim()),
            table,
            projection: Linear::new(DIMENSIONS, design.width, 0.5, &mut rng),
            blocks: (0..design.blocks)
                .map(|_| Block::new(design.width, design.memory, &mut rng))
                .collect(),
            output: Linear::new(design.width, OUTPUTS, 0.5, &mut rng),
            features,
            design,
            rng,
        }
    }

    /// Goes once through the `examples`, in random order.
    pub fn learn(
        &mut self,
        vocabulary: &Vocabulary,
        mut examples: Vec<&Example>,
        progress: &dyn Fn(usize, usize),
    ) {
        self.rng.shuffle(&mut examples);
        let batches = examples.len().div_ceil(BATCH);
        for (done, batch) in examples.chunks(BATCH).enumerate() {
            let steps = done as f32 + 1.0;
            let share = (steps / WARM_UP).min(1.0 - done as f32 / batches as f32);
            let rate = self.design.rate * share * (1.0 - 0.999f32.powf(steps)).sqrt();
            let seed = self.rng.u64(..);
            let pass = self.forward(vocabulary, batch, self.design.dropout, seed);
            self.backward(pass, batch, Step { rate });
            progress(done + 1, batches);
        }
    }

    /// Gives the examples this network's own probabilities as their targets.
    pub fn label(&self, vocabulary: &Vocabulary, examples: &mut [Example]) {
        for batch in examples.chunks_mut(BATCH) {
            let pass = self.forward(vocabulary, &batch.iter().collect::<Vec<_>>(), 0.0, 0);
            let rows = flat(&pass.probabilities).as_chunks::<OUTPUTS>().0;
            for (example, sentence) in batch.iter_mut().zip(pass.sentences) {
                let targets = rows[sentence]
                    .iter()
                    .map(|row| row.map(|p| (p * 255.0 + 0.5) as u8));
                example.targets = targets.collect();
            }
        }
    }

    pub fn model(&self) -> Syntax {
        let [.., last] = Head::RANGES;
        Syntax::new(
            &self.features,
            self.table.view(),
            self.projection.quantised(self.table.ncols()),
            self.blocks.iter().map(Block::quantised).collect(),
            self.output.quantised(last.end),
        )
    }

    fn forward(&self, vocabulary: &Vocabulary, batch: &[&Example], share: f32, seed: u64) -> Pass {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (mut spellings, mut sentences) = (Vec::new(), Vec::new());
        for example in batch {
            sentences.push(spellings.len()..spellings.len() + example.words.len());
            spellings.extend(example.words.iter().map(|&word| word as usize));
        }
        let mut shown = |hidden: f32| share == 0.0 || rng.f32() >= hidden;
        let mut vectors = Array2::zeros((spellings.len(), DIMENSIONS));
        for (vector, &spelling) in flat_mut(&mut vectors)
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&spellings)
        {
            if let Some(row) = vocabulary.spellings[spelling].row.filter(|_| shown(0.1)) {
                vocabulary
                    .language
                    .embeddings
                    .add(row, Syntax::VECTOR_LENGTH, vector);
            }
        }
        let mut words = self.projection.forward(&vectors);
        let mut used = Vec::new();
        for (at, (mut word, &spelling)) in words.rows_mut().into_iter().zip(&spellings).enumerate()
        {
            for &(row, _) in self.spellings[spelling]
                .iter()
                .filter(|(_, hidden)| shown(*hidden))
            {
                word += &self.table.row(row);
                used.push((row, at));
            }
        }
        let dropout = &mut Dropout { share, rng };
        let kept = dropout.mask(words.dim());
        words *= &kept;
        let traces = self
            .blocks
            .iter()
            .map(|block| block.forward(&mut words, &sentences, dropout))
            .collect();
        let mut probabilities = self.output.forward(&words);
        flat_mut(&mut probabilities)
            .as_chunks_mut()
            .0
            .iter_mut()
            .for_each(softmax);
        Pass {
            sentences,
            used,
            vectors,
            kept,
            traces,
            words,
            probabilities,
        }
    }

    fn backward(&mut self, mut pass: Pass, batch: &[&Example], step: Step) {
        let targets = batch.iter().flat_map(|example| &example.targets);
        let mut errors = pass.probabilities;
        for (row, target) in flat_mut(&mut errors)
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(targets)
        {
            subtract_target(row, target);
        }
        let mut slope = self.output.blame(&errors);
        self.output.learn(&pass.words, &errors, step);
        for (block, trace) in self.blocks.iter_mut().zip(pass.traces).rev() {
            block.backward(trace, &mut slope, &pass.sentences, step);
        }
        slope *= &pass.kept;
        self.projection.learn(&pass.vectors, &slope, step);
        pass.used.sort_unstable();
        let mut sum = ndarray::Array1::zeros(slope.ncols());
        for uses in pass.used.chunk_by(|a, b| a.0 == b.0) {
            sum.fill(0.0);
            uses.iter().for_each(|&(_, word)| sum += &slope.row(word));
            let row = uses[0].0;
            (Zip::from(self.table.row_mut(row))
                .and(self.moments.row_mut(row))
                .and(&sum))
            .for_each(|weight, moments, &slope| step.apply(weight, moments, slope));
        }
    }
}

/// Turns each group's scores into probabilities.
fn softmax(scores: &mut [f32; OUTPUTS]) {
    for group in GROUPS {
        let most = scores[group.clone()]
            .iter()
            .copied()
            .fold(f32::MIN, f32::max);
        // The floor keeps the slopes from becoming slow subnormal numbers.
        scores[group]
            .iter_mut()
            .for_each(|score| *score = (*score - most).max(-20.0));
    }
    for lanes in scores.as_chunks_mut().0 {
        *lanes = f32x8::from(*lanes).exp().to_array();
    }
    for group in GROUPS {
        let scale = 1.0 / scores[group.clone()].iter().sum::<f32>();
        scores[group].iter_mut().for_each(|score| *score *= scale);
    }
}

/// Turns probabilities into the slope of the cross-entropy.
fn subtract_target(probabilities: &mut [f32; OUTPUTS], target: &Target) {
    for (group, weight) in GROUPS.into_iter().zip(WEIGHTS) {
        let total: f32 = target[group.clone()]
            .iter()
            .map(|&share| f32::from(share))
            .sum();
        for (probability, &share) in probabilities[group.clone()].iter_mut().zip(&target[group]) {
            *probability = weight / 255.0 * (*probability * total - f32::from(share));
        }
    }
}
