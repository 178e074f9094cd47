//! A network that first standardises its inputs.

use ndarray::{Array1, Array2, ArrayView2, Axis};
use serde::{Deserialize, Serialize};

use crate::learn::network::{Network, Training};
use crate::learn::{logit, mean};

#[derive(Serialize, Deserialize)]
pub struct Judge {
    means: Array1<f32>,
    scales: Array1<f32>,
    network: Network,
    /// The log-odds among the training cases.
    prior: f32,
}

impl Judge {
    pub fn fit(inputs: ArrayView2<f32>, truths: &[bool], training: Training) -> Self {
        let means = inputs.sum_axis(Axis(0)) / inputs.nrows() as f32;
        // The floor keeps a rare feature from shouting when it does appear.
        let scales = inputs
            .std_axis(Axis(0), 0.0)
            .mapv(|deviation| (deviation + 0.1).recip());
        let targets: Vec<_> = truths
            .iter()
            .map(|&truth| (f32::from(truth), 1.0))
            .collect();
        let share = mean(targets.iter().map(|target| target.0));
        Self {
            network: Network::fit(
                standardised(inputs, &means, &scales).view(),
                &targets,
                training,
            ),
            means,
            scales,
            prior: logit(share),
        }
    }

    /// The log-likelihood ratio of each row. Columns beyond those it was fitted on are ignored.
    pub fn weigh(&self, inputs: ArrayView2<f32>) -> Array1<f32> {
        let inputs = inputs.slice(ndarray::s![.., ..self.means.len()]);
        self.network
            .logits(standardised(inputs, &self.means, &self.scales).view())
            - self.prior
    }
}

fn standardised(inputs: ArrayView2<f32>, means: &Array1<f32>, scales: &Array1<f32>) -> Array2<f32> {
    // Plain slices, which compile to vector instructions where a broadcast does not.
    let [means, scales] = [means, scales].map(|values| values.to_vec());
    let mut values = Vec::with_capacity(inputs.len());
    for row in inputs.rows() {
        let row = row.to_slice().expect("rows are contiguous").iter();
        values.extend(
            row.zip(&means)
                .zip(&scales)
                .map(|((value, mean), scale)| (value - mean) * scale),
        );
    }
    Array2::from_shape_vec(inputs.dim(), values).expect("as many as before")
}

/// A matrix from its rows laid end to end.
pub fn rows(values: &[f32], width: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((values.len() / width, width), values).expect("whole rows")
}
