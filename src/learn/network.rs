//! A network with one hidden layer of rectifiers that gives a log-odds, trained by Adam.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis, Zip, s};
use serde::{Deserialize, Serialize};

use super::sigmoid;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// One row for each input, then one of biases.
    hidden: Array2<f32>,
    /// One weight for each hidden unit, then the bias.
    output: Array1<f32>,
}

#[derive(Debug, Clone, Copy)]
pub struct Training {
    pub hidden: usize,
    pub epochs: usize,
    /// The first step size. It falls linearly to zero.
    pub rate: f32,
    pub weight_decay: f32,
    pub seed: u64,
}

const BATCH: usize = 128;

impl Network {
    /// Fits rows of `inputs`, which should be of a size near 1, to `(probability, weight)` targets.
    pub fn fit(inputs: ArrayView2<f32>, targets: &[(f32, f32)], training: Training) -> Self {
        let mut rng = fastrand::Rng::with_seed(training.seed);
        let mut random = |fan_in: usize| (rng.f32() * 2.0 - 1.0) * (3.0 / fan_in as f32).sqrt();
        let (width, units) = (inputs.ncols(), training.hidden);
        let mut network = Self {
            hidden: Array2::from_shape_simple_fn((width + 1, units), || random(width)),
            output: Array1::from_shape_simple_fn(units + 1, || random(units)),
        };
        let mut moments = (
            Array2::from_elem(network.hidden.dim(), Moments::default()),
            Array1::from_elem(network.output.dim(), Moments::default()),
        );
        let mut order: Vec<_> = (0..inputs.nrows()).collect();
        let steps = training.epochs * order.len().div_ceil(BATCH);
        let mut step = 0;
        for _ in 0..training.epochs {
            rng.shuffle(&mut order);
            for batch in order.chunks(BATCH) {
                let targets: Vec<_> = batch.iter().map(|&row| targets[row]).collect();
                let slope = network.slope(inputs.select(Axis(0), batch).view(), &targets);
                let rate = training.rate * (1.0 - step as f32 / steps as f32);
                step += 1;
                let rate = rate * (1.0 - 0.999f32.powi(step)).sqrt();
                let update = |weight: &mut f32, moments: &mut Moments, &slope: &f32| {
                    *weight -= rate * (moments.step(slope) + training.weight_decay * *weight);
                };
                Zip::from(&mut network.hidden)
                    .and(&mut moments.0)
                    .and(&slope.hidden)
                    .for_each(update);
                Zip::from(&mut network.output)
                    .and(&mut moments.1)
                    .and(&slope.output)
                    .for_each(update);
            }
        }
        network
    }

    /// One network whose log-odds is the mean of the given ones'.
    pub fn average(networks: &[Self]) -> Self {
        let hidden: Vec<_> = networks.iter().map(|n| n.hidden.view()).collect();
        let weights = networks.iter().flat_map(|n| n.output_weights().to_vec());
        let bias = networks.iter().map(Self::output_bias).sum();
        Self {
            hidden: (ndarray::concatenate(Axis(1), &hidden).expect("the same inputs"))
                .as_standard_layout()
                .into_owned(),
            output: weights.chain([bias]).collect::<Array1<_>>() / networks.len() as f32,
        }
    }

    /// The log-odds of each row.
    pub fn logits(&self, inputs: ArrayView2<f32>) -> Array1<f32> {
        self.activations(inputs).dot(&self.output_weights()) + self.output_bias()
    }

    fn output_weights(&self) -> ArrayView1<'_, f32> {
        self.output.slice(s![..-1])
    }

    fn output_bias(&self) -> f32 {
        self.output[self.output.len() - 1]
    }

    fn activations(&self, inputs: ArrayView2<f32>) -> Array2<f32> {
        let sums = inputs.dot(&self.hidden.slice(s![..-1, ..])) + self.hidden.slice(s![-1, ..]);
        sums.mapv_into(|sum| sum.max(0.0))
    }

    /// The gradient of the batch's mean log loss, in the shape of a network.
    fn slope(&self, inputs: ArrayView2<f32>, targets: &[(f32, f32)]) -> Self {
        let activations = self.activations(inputs);
        let logits = activations.dot(&self.output_weights()) + self.output_bias();
        let errors: Array1<_> = (logits.iter().zip(targets))
            .map(|(&logit, (truth, weight))| weight * (sigmoid(logit) - truth) / BATCH as f32)
            .collect();
        let mut output = errors.dot(&activations).to_vec();
        output.push(errors.sum());
        let mut blame = activations;
        for (mut row, error) in blame.rows_mut().into_iter().zip(&errors) {
            row.zip_mut_with(&self.output_weights(), |active, weight| {
                *active = if *active > 0.0 { error * weight } else { 0.0 };
            });
        }
        let mut hidden = inputs.t().dot(&blame);
        (hidden.push_row(blame.sum_axis(Axis(0)).view())).expect("one bias for each unit");
        Self {
            hidden,
            output: output.into(),
        }
    }
}

/// Adam's running averages for one weight (Kingma and Ba 2015).
#[derive(Debug, Clone, Copy, Default)]
pub struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    /// The step that this slope asks for, at a rate of 1.
    pub fn step(&mut self, slope: f32) -> f32 {
        // The floor keeps the averages of a dead unit from becoming slow subnormal numbers.
        self.mean = 0.9 * self.mean + 0.1 * slope + 1e-20;
        self.square = 0.999 * self.square + 0.001 * slope * slope + 1e-20;
        self.mean / (self.square.sqrt() + 1e-8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_what_no_line_separates_and_averages_exactly() {
        let inputs = ndarray::array![[0., 0.], [0., 1.], [1., 0.], [1., 1.]];
        let targets = [0., 1., 1., 0.].map(|truth| (truth, 1.0));
        let [a, b] = [1, 2].map(|seed| {
            let training = Training {
                hidden: 12,
                epochs: 400,
                rate: 0.05,
                weight_decay: 0.0,
                seed,
            };
            Network::fit(inputs.view(), &targets, training)
        });
        let mean = (a.logits(inputs.view()) + b.logits(inputs.view())) / 2.0;
        let logits = Network::average(&[a, b]).logits(inputs.view());
        for ((logit, mean), (truth, _)) in logits.iter().zip(&mean).zip(targets) {
            assert!((sigmoid(*logit) - truth).abs() < 0.1);
            assert!((logit - mean).abs() < 1e-3);
        }
    }
}
