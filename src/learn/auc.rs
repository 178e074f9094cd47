//! The area under the ROC curve, with its confidence interval.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::metrics::{auc, ranks};
use super::{logit, sigmoid, variance};

/// An AUC and the ends of its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Auc {
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

impl Auc {
    /// DeLong's variance, with the interval taken on the logit scale so that it stays in 0 to 1.
    ///
    /// The cases must be independent: give each person once. It needs two of each class.
    pub fn of(cases: &[(f32, bool)]) -> Self {
        let value = auc(cases);
        let overall = ranks(&cases.iter().map(|case| case.0).collect::<Vec<_>>());
        let variance_from = |class: bool| {
            let (scores, overall): (Vec<f32>, Vec<f32>) = (cases.iter().zip(&overall))
                .filter(|(case, _)| case.1 == class)
                .map(|(case, rank)| (case.0, rank))
                .unzip();
            // A case's placement is the share of the other class that it outscores.
            let others = (cases.len() - scores.len()) as f32;
            let placements: Vec<_> = (overall.iter().zip(ranks(&scores)))
                .map(|(overall, own)| (overall - own) / others)
                .collect();
            variance(placements.iter().copied()) / (scores.len() as f32 - 1.0)
        };
        let error = (variance_from(true) + variance_from(false)).sqrt();
        if error == 0.0 {
            return Self {
                value,
                low: value,
                high: value,
            };
        }
        let margin = 1.96 * error / (value * (1.0 - value));
        Self {
            value,
            low: sigmoid(logit(value) - margin),
            high: sigmoid(logit(value) + margin),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_worked_by_hand() {
        // Each class has the placements 2/3, 1 and 1, so the variance is 2 × (1/27) / 3.
        let cases = [
            (1., false),
            (2., false),
            (4., false),
            (3., true),
            (5., true),
            (6., true),
        ];
        let Auc { value, low, high } = Auc::of(&cases);
        assert!((value - 8.0 / 9.0).abs() < 1e-6);
        assert!((low - 0.2614).abs() < 1e-3 && (high - 0.9945).abs() < 1e-3);
    }

    #[test]
    fn perfect_separation_has_no_spread() {
        let cases = [(1., false), (2., false), (3., true), (4., true)];
        assert_eq!(
            Auc::of(&cases),
            Auc {
                value: 1.,
                low: 1.,
                high: 1.
            }
        );
    }
}
