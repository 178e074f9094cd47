//! A fully connected layer in 16-bit integers, whose sums are the same on every machine.

use ndarray::ArrayView2;
use serde::{Deserialize, Serialize};
use wide::bytemuck::cast;
use wide::{f32x4, f32x8, i16x8, i32x4};

/// What an input of 1 is stored as.
const ONE: f32 = 256.0;
/// What the largest weight is stored as.
const LARGEST: f32 = 511.0;
/// How many outputs are summed at once, four to a register.
const TILE: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct Dense {
    inputs: usize,
    /// For each tile and each pair of inputs, the two weights of each output.
    weights: Vec<[[i16; 8]; TILE / 4]>,
    scale: f32,
    biases: Vec<[f32; TILE]>,
}

impl Dense {
    /// Quantises a row for each of a multiple of 8 inputs, then a row of biases. Outputs are padded
    /// to a multiple of 16.
    pub fn new(matrix: ArrayView2<f32>) -> Self {
        let inputs = matrix.nrows() - 1;
        let step = matrix.fold(f32::EPSILON, |most, weight| most.max(weight.abs())) / LARGEST;
        let at = |input, output| matrix.get((input, output)).copied().unwrap_or(0.0);
        let tiles = (0..matrix.ncols()).step_by(TILE);
        let pairs = tiles
            .clone()
            .flat_map(|tile| (0..inputs).step_by(2).map(move |pair| (tile, pair)));
        let weights = pairs.map(|(tile, pair)| {
            cast(std::array::from_fn::<_, { 2 * TILE }, _>(|lane| {
                (at(pair + lane % 2, tile + lane / 2) / step).round() as i16
            }))
        });
        Self {
            inputs,
            weights: weights.collect(),
            scale: step / ONE,
            biases: tiles
                .map(|tile| std::array::from_fn(|lane| at(inputs, tile + lane)))
                .collect(),
        }
    }

    pub(super) fn outputs(&self) -> usize {
        self.biases.len() * TILE
    }

    /// Maps rows of `inputs` to rows of `outputs`, `ROWS` at a time, so that they share each load
    /// of weights.
    pub(super) fn apply<const ROWS: usize>(&self, inputs: &[i16], outputs: &mut Vec<f32>) {
        let (pairs, tiles) = (self.inputs / 2, self.biases.len());
        outputs.resize(inputs.len() / self.inputs * self.outputs(), 0.0);
        let inputs = inputs.as_chunks::<2>().0.chunks_exact(ROWS * pairs);
        let outputs = outputs
            .as_chunks_mut::<TILE>()
            .0
            .chunks_exact_mut(ROWS * tiles);
        for (inputs, outputs) in inputs.zip(outputs) {
            let rows: [_; ROWS] = std::array::from_fn(|row| &inputs[row * pairs..][..pairs]);
            for (tile, (weights, biases)) in self
                .weights
                .chunks_exact(pairs)
                .zip(&self.biases)
                .enumerate()
            {
                let mut sums = [[i32x4::ZERO; TILE / 4]; ROWS];
                for pair in 0..pairs {
                    for (sums, row) in sums.iter_mut().zip(rows) {
                        let input: i16x8 = cast(i32x4::splat(cast(row[pair])));
                        for (sum, &weights) in sums.iter_mut().zip(&weights[pair]) {
                            *sum += input.dot(i16x8::from(weights));
                        }
                    }
                }
                let biases: [f32x4; TILE / 4] = cast(*biases);
                for (row, sums) in sums.iter().enumerate() {
                    outputs[row * tiles + tile] =
                        cast(std::array::from_fn::<_, { TILE / 4 }, _>(|at| {
                            sums[at].round_float() * self.scale + biases[at]
                        }));
                }
            }
        }
    }
}

/// Stores a multiple of 8 values as a layer's inputs.
#[inline]
pub fn quantise(values: &[f32], inputs: &mut [i16]) {
    for (input, &values) in inputs
        .as_chunks_mut()
        .0
        .iter_mut()
        .zip(values.as_chunks::<8>().0)
    {
        *input =
            i16x8::from_i32x8_saturate((f32x8::from(values) * ONE).fast_round_int()).to_array();
    }
}

#[cfg(test)]
mod tests {
    use ndarray::{Array2, s};

    use super::*;

    #[test]
    fn it_agrees_with_full_precision() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut random = |shape| Array2::from_shape_simple_fn(shape, || rng.f32() * 2.0 - 1.0);
        let (matrix, values): (Array2<f32>, _) = (random((25, 32)), random((4, 24)));
        let (mut inputs, mut outputs) = (vec![0; values.len()], Vec::new());
        quantise(values.as_slice().unwrap(), &mut inputs);
        Dense::new(matrix.view()).apply::<2>(&inputs, &mut outputs);
        let exact = values.dot(&matrix.slice(s![..-1, ..])) + matrix.row(24);
        assert_eq!(outputs.len(), exact.len());
        assert!(
            outputs
                .iter()
                .zip(&exact)
                .all(|(a, b)| (a - b).abs() < 0.02)
        );
    }
}
