//! Friedman's gradient boosting on the log loss, over smartcore's regression trees.

use std::collections::BTreeMap;

use smartcore::error::Failed;
use smartcore::linalg::basic::arrays::Array;

use super::{Matrix, tree};

const TREES: usize = 100;
const DEPTH: u16 = 3;
const LEARNING_RATE: f64 = 0.1;

/// The log-odds of each query, after learning from `x` and `y`.
pub fn log_odds(x: &Matrix, y: &[u32], queries: &Matrix) -> Result<Vec<f64>, Failed> {
    let positives = f64::from(y.iter().sum::<u32>());
    let prior = (positives / (y.len() as f64 - positives)).ln();
    let mut fitted = vec![prior; y.len()];
    let mut answers = vec![prior; queries.shape().0];
    for _ in 0..TREES {
        let chances: Vec<f64> = fitted.iter().map(|at| 1.0 / (1.0 + (-at).exp())).collect();
        let residuals: Vec<f64> =
            (y.iter().zip(&chances).map(|(&y, p)| f64::from(y) - p)).collect();
        let tree = tree(x, &residuals, Some(DEPTH))?;
        // Each leaf takes one Newton step. smartcore hides its leaves, so their outputs name them.
        let leaves = tree.predict(x)?;
        let mut sums = BTreeMap::<u64, (f64, f64)>::new();
        for ((leaf, residual), p) in leaves.iter().zip(&residuals).zip(&chances) {
            let (slope, curvature) = sums.entry(leaf.to_bits()).or_default();
            *slope += residual;
            *curvature += p * (1.0 - p);
        }
        for (scores, leaves) in [
            (&mut fitted, leaves),
            (&mut answers, tree.predict(queries)?),
        ] {
            for (score, leaf) in scores.iter_mut().zip(leaves) {
                let (slope, curvature) = sums[&leaf.to_bits()];
                *score += LEARNING_RATE * slope / curvature.max(f64::MIN_POSITIVE);
            }
        }
    }
    Ok(answers)
}
