//! Logistic regression with an L2 penalty, on sparse cases that may each bring a prior log-odds.
//!
//! It is fitted by cyclic coordinate descent with damped Newton steps, which is deterministic
//! and quick enough to run in the page.

use super::sigmoid;

/// One training case. A constant feature gives the intercept.
#[derive(Debug, Clone)]
pub struct Case {
    /// `(index, value)`, each index at most once.
    pub features: Vec<(usize, f32)>,
    /// The log-odds before the features are seen.
    pub offset: f32,
    pub truth: bool,
    pub weight: f32,
}

impl Case {
    /// A case of weight 1.
    pub fn sparse(features: Vec<(usize, f32)>, truth: bool) -> Self {
        Self {
            features,
            offset: 0.0,
            truth,
            weight: 1.0,
        }
    }

    /// A case of weight 1 with every feature given.
    pub fn dense(values: &[f32], truth: bool) -> Self {
        Self::sparse(values.iter().copied().enumerate().collect(), truth)
    }
}

const MAX_PASSES: usize = 200;
const TOLERANCE: f32 = 2e-3;

/// The weights that minimise the log loss plus `penalties[j] * weight[j]² / 2` for each feature.
pub fn fit(cases: &[Case], penalties: &[f32]) -> Vec<f32> {
    let mut columns = vec![Vec::new(); penalties.len()];
    for (row, case) in cases.iter().enumerate() {
        for &(index, value) in &case.features {
            columns[index].push((row, value));
        }
    }
    let mut logits: Vec<_> = cases.iter().map(|case| case.offset).collect();
    let mut weights = vec![0.0; penalties.len()];
    for _ in 0..MAX_PASSES {
        let mut largest_step = 0f32;
        for ((column, weight), penalty) in columns.iter().zip(&mut weights).zip(penalties) {
            let (mut slope, mut curvature) = (penalty * *weight, penalty + 1e-6);
            for &(row, value) in column {
                let (case, p) = (&cases[row], sigmoid(logits[row]));
                slope += case.weight * (p - f32::from(case.truth)) * value;
                curvature += case.weight * p * (1.0 - p) * value * value;
            }
            let step = (-slope / curvature).clamp(-1.0, 1.0);
            *weight += step;
            for &(row, value) in column {
                logits[row] += step * value;
            }
            largest_step = largest_step.max(step.abs());
        }
        if largest_step < TOLERANCE {
            break;
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_penalty_it_finds_each_groups_log_odds() {
        let groups = [
            (0.0, [true, false, false, false]),
            (1.0, [true, true, true, false]),
        ];
        let cases: Vec<_> = groups
            .iter()
            .flat_map(|(x, truths)| truths.map(|truth| Case::dense(&[1.0, *x], truth)))
            .collect();
        let weights = fit(&cases, &[0.0, 0.0]);
        assert!((weights[0] + 3f32.ln()).abs() < 0.01);
        assert!((weights[1] - 9f32.ln()).abs() < 0.01);
    }
}
