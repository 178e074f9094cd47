//! The network's layers at full precision, each with the way back for its gradient.

use std::ops::Range;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, Axis, Zip, s};
use wide::f32x8;

use crate::language::syntax::{self, Dense, gate, recur};
use crate::learn::network::Moments;

const WEIGHT_DECAY: f32 = 0.05;

/// One update by Adam.
#[derive(Clone, Copy)]
pub struct Step {
    pub rate: f32,
}

impl Step {
    pub fn apply(self, weight: &mut f32, moments: &mut Moments, slope: f32) {
        *weight -= self.rate * (moments.step(slope) + WEIGHT_DECAY * *weight);
    }
}

pub struct Linear {
    /// One row for each input, then one of biases.
    weights: Array2<f32>,
    moments: Array2<Moments>,
}

impl Linear {
    pub fn new(inputs: usize, outputs: usize, gain: f32, rng: &mut fastrand::Rng) -> Self {
        let bound = gain * (3.0 / inputs as f32).sqrt();
        let weights =
            Array2::from_shape_simple_fn((inputs + 1, outputs), || (rng.f32() * 2.0 - 1.0) * bound);
        Self {
            moments: Array2::default(weights.dim()),
            weights,
        }
    }

    pub fn forward(&self, inputs: &Array2<f32>) -> Array2<f32> {
        let biases = self.weights.slice(s![-1, ..]);
        let mut outputs = Array2::zeros((inputs.nrows(), biases.len())) + biases;
        general_mat_mul(
            1.0,
            inputs,
            &self.weights.slice(s![..-1, ..]),
            1.0,
            &mut outputs,
        );
        outputs
    }

    /// The slope at the inputs, given that at the outputs.
    pub fn blame(&self, slope: &Array2<f32>) -> Array2<f32> {
        let mut blame = Array2::zeros((slope.nrows(), self.weights.nrows() - 1));
        general_mat_mul(
            1.0,
            slope,
            &self.weights.slice(s![..-1, ..]).t(),
            0.0,
            &mut blame,
        );
        blame
    }

    pub fn learn(&mut self, inputs: &Array2<f32>, slope: &Array2<f32>, step: Step) {
        let mut gradient = Array2::zeros(self.weights.dim());
        general_mat_mul(
            1.0,
            &inputs.t(),
            slope,
            0.0,
            &mut gradient.slice_mut(s![..-1, ..]),
        );
        gradient
            .slice_mut(s![-1, ..])
            .assign(&slope.sum_axis(Axis(0)));
        (Zip::from(&mut self.weights)
            .and(&mut self.moments)
            .and(&gradient))
        .for_each(|weight, moments, &slope| step.apply(weight, moments, slope));
    }

    /// The layer for its first `outputs`, as the model file keeps it.
    pub fn quantised(&self, outputs: usize) -> Dense {
        Dense::new(self.weights.slice(s![.., ..outputs]))
    }
}

/// Zeroes values at random and scales up the rest.
pub struct Dropout<'a> {
    pub share: f32,
    pub rng: &'a mut fastrand::Rng,
}

impl Dropout<'_> {
    /// What to multiply each value by.
    pub fn mask(&mut self, shape: (usize, usize)) -> Array2<f32> {
        let mut draws = Array2::zeros(shape);
        self.rng.fill(flat_mut(&mut draws));
        let (cut, scale) = ((self.share * 256.0) as u8, 1.0 / (1.0 - self.share));
        draws.mapv(|draw| if draw < cut { 0.0 } else { scale })
    }
}

pub struct Block {
    gates: Linear,
    mixer: Linear,
    width: usize,
    memory: usize,
}

/// What a block's way back needs of its way forward.
pub struct Trace {
    words: Array2<f32>,
    gates: Array2<f32>,
    mixed: Array2<f32>,
    /// The slope of each output at its rectifier's input.
    passed: Array2<f32>,
}

/// A sentence's rows in the order that one side reads them.
fn reading_order(sentence: &Range<usize>, side: usize) -> impl DoubleEndedIterator<Item = usize> {
    let Range { start, end } = *sentence;
    (start..end).map(move |at| [at, start + end - 1 - at][side])
}

pub fn flat(array: &Array2<f32>) -> &[f32] {
    array.as_slice().expect("rows are contiguous")
}

/// The eight values from `at` on.
fn lanes(array: &Array2<f32>, at: usize) -> f32x8 {
    f32x8::from(&flat(array)[at..][..8])
}

pub fn flat_mut<T>(array: &mut Array2<T>) -> &mut [T] {
    array.as_slice_mut().expect("rows are contiguous")
}

impl Block {
    pub fn new(width: usize, memory: usize, rng: &mut fastrand::Rng) -> Self {
        let mut gates = Linear::new(width, 4 * memory, 1.0, rng);
        // The states start with memories from one word long to about ten.
        for (at, bias) in gates.weights.row_mut(width).iter_mut().enumerate() {
            if at / memory % 2 == 1 {
                *bias = 1.5 - 3.0 * (at % memory) as f32 / memory as f32;
            }
        }
        let mixer = Linear::new(width + 2 * memory, width, 0.7, rng);
        Self {
            gates,
            mixer,
            width,
            memory,
        }
    }

    /// Adds the block's output to `words`, whose rows the `sentences` divide.
    pub fn forward(
        &self,
        words: &mut Array2<f32>,
        sentences: &[Range<usize>],
        dropout: &mut Dropout,
    ) -> Trace {
        let Self { width, memory, .. } = *self;
        let wide = width + 2 * memory;
        let gates = self.gates.forward(words);
        let mut mixed = Array2::zeros((words.nrows(), wide));
        mixed.slice_mut(s![.., ..width]).assign(words);
        for (sentence, side) in sentences
            .iter()
            .flat_map(|sentence| [(sentence, 0), (sentence, 1)])
        {
            let mut state = vec![0.0; memory];
            for at in reading_order(sentence, side) {
                flat_mut(&mut mixed)[at * wide + width + side * memory..][..memory]
                    .copy_from_slice(&state);
                recur(&mut state, &flat(&gates)[(2 * at + side) * 2 * memory..]);
            }
        }
        let sums = self.mixer.forward(&mixed);
        let mut passed = dropout.mask(sums.dim());
        let before = words.clone();
        Zip::from(words)
            .and(&mut passed)
            .and(&sums)
            .for_each(|word, passed, &sum| {
                *passed = if sum > 0.0 { *passed } else { 0.0 };
                *word += *passed * sum;
            });
        Trace {
            words: before,
            gates,
            mixed,
            passed,
        }
    }

    /// Learns from the `slope` at the block's output, and turns it into that at its input.
    pub fn backward(
        &mut self,
        trace: Trace,
        slope: &mut Array2<f32>,
        sentences: &[Range<usize>],
        step: Step,
    ) {
        let Self { width, memory, .. } = *self;
        let at_sums = trace.passed * &*slope;
        let at_mixed = self.mixer.blame(&at_sums);
        self.mixer.learn(&trace.mixed, &at_sums, step);
        let mut at_gates = Array2::zeros(trace.gates.dim());
        for (sentence, side) in sentences
            .iter()
            .flat_map(|sentence| [(sentence, 0), (sentence, 1)])
        {
            for unit in (0..memory).step_by(8) {
                let mut at_state = f32x8::ZERO;
                for at in reading_order(sentence, side).rev() {
                    let state = at * (width + 2 * memory) + width + side * memory + unit;
                    let offer = (2 * at + side) * 2 * memory + unit;
                    let opening = lanes(&trace.gates, offer + memory);
                    let (open, square) = (gate(opening), 1.0 + opening * opening);
                    let change = lanes(&trace.gates, offer) - lanes(&trace.mixed, state);
                    let at_opening = at_state * change * 0.5 / (square * square.sqrt());
                    let slopes = &mut flat_mut(&mut at_gates)[offer..];
                    slopes[..8].copy_from_slice((at_state * open).as_array());
                    slopes[memory..][..8].copy_from_slice(at_opening.as_array());
                    at_state = at_state * (1.0 - open) + lanes(&at_mixed, state);
                }
            }
        }
        *slope += &at_mixed.slice(s![.., ..width]);
        *slope += &self.gates.blame(&at_gates);
        self.gates.learn(&trace.words, &at_gates, step);
    }

    pub fn quantised(&self) -> syntax::Block {
        syntax::Block {
            gates: self.gates.quantised(4 * self.memory),
            mixer: self.mixer.quantised(self.width),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocks_slope_matches_finite_differences() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let mut block = Block::new(16, 16, rng);
        // Large biases keep the rectifiers away from their corners.
        block.mixer.weights.row_mut(48).fill(5.0);
        let mut random = || Array2::from_shape_simple_fn((6, 16), || rng.f32() - 0.5);
        let (words, weights) = (random(), random());
        let sentences = [0..4, 4..6];
        let mut loss = |block: &Block, mut words: Array2<f32>| {
            let trace = block.forward(&mut words, &sentences, &mut Dropout { share: 0.0, rng });
            ((words * &weights).sum(), trace)
        };
        let (mut slope, trace) = (weights.clone(), loss(&block, words.clone()).1);
        block.backward(trace, &mut slope, &sentences, Step { rate: 0.0 });
        for (at, slope) in slope.indexed_iter() {
            let [below, above] = [-0.02, 0.02].map(|nudge| {
                let mut words = words.clone();
                words[at] += nudge;
                loss(&block, words).0
            });
            assert!(((above - below) / 0.04 - slope).abs() < 0.002);
        }
    }
}
