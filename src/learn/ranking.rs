//! The pairwise ranking SVM (Joachims 2002), with a linear kernel.
//!
//! It is a classifier of differences between a better item and a worse one, without a bias, and
//! is fitted by dual coordinate descent (Hsieh et al. 2008).

use ndarray::{Array1, ArrayView1, ArrayView2, Axis};
use serde::{Deserialize, Serialize};

const MAX_PASSES: usize = 200;
const TOLERANCE: f32 = 0.01;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ranker {
    weights: Array1<f32>,
}

impl Ranker {
    /// Minimises `|w|² / 2` plus `cost` times the hinge loss of each row, which is a better item's
    /// features minus a worse one's. Each feature is first scaled to a mean square of 1.
    pub fn fit(differences: ArrayView2<f32>, cost: f32, seed: u64) -> Self {
        let scales = differences.map_axis(Axis(0), |column| {
            let size = (column.dot(&column) / column.len() as f32).sqrt();
            if size > 1e-6 { size.recip() } else { 0.0 }
        });
        let rows = &differences * &scales;
        let squares = rows.map_axis(Axis(1), |row| row.dot(&row));
        let mut order: Vec<_> = (0..rows.nrows()).filter(|&at| squares[at] > 0.0).collect();
        let mut duals = vec![0f32; rows.nrows()];
        let mut weights = Array1::zeros(rows.ncols());
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..MAX_PASSES {
            rng.shuffle(&mut order);
            let mut largest_change = 0f32;
            for &at in &order {
                let shortfall = 1.0 - rows.row(at).dot(&weights);
                let step = (duals[at] + shortfall / squares[at]).clamp(0.0, cost) - duals[at];
                if step != 0.0 {
                    duals[at] += step;
                    weights.scaled_add(step, &rows.row(at));
                    largest_change = largest_change.max(step.abs() * squares[at]);
                }
            }
            if largest_change < TOLERANCE {
                break;
            }
        }
        Self {
            weights: weights * scales,
        }
    }

    /// Higher for the better item.
    pub fn score(&self, features: &[f32]) -> f32 {
        self.weights.dot(&ArrayView1::from(features))
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn it_finds_the_widest_margin_whatever_the_units() {
        let ranker = Ranker::fit(array![[1., 300.], [1., -300.], [5., 0.]].view(), 100.0, 1);
        assert!((ranker.score(&[1., 0.]) - 1.0).abs() < 0.02);
        assert!(ranker.score(&[0., 300.]).abs() < 0.02);
    }

    #[test]
    fn a_contrary_pair_a_tie_and_a_constant_feature_do_no_harm() {
        let differences = array![[-1., 0.], [-1., 0.], [-2., 0.], [1., 0.], [0., 0.]];
        let ranker = Ranker::fit(differences.view(), 1.0, 1);
        assert!(ranker.score(&[-1., 7.]) > ranker.score(&[1., 7.]));
    }
}
