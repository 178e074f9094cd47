//! The six measures of Tables 6 and 7, as scikit-learn defines them for multi-label problems.

use crate::learn::mean;
use crate::learn::metrics::Confusion;

/// How well the units found in some sentences match the annotators'.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Multilabel {
    pub macro_precision: f32,
    pub micro_precision: f32,
    pub macro_f1: f32,
    pub micro_f1: f32,
    /// The share of sentences with every unit right.
    pub subset_accuracy: f32,
    /// The share of wrong decisions.
    pub hamming_loss: f32,
}

impl Multilabel {
    /// In the order of the paper's columns, and of [`Self::figures`].
    pub const NAMES: [&str; 6] = [
        "Macro precision",
        "Micro precision",
        "Macro F1",
        "Micro F1",
        "Subset accuracy",
        "Hamming loss",
    ];

    /// Each sentence is `(found, truth)`, as indices below `units`.
    pub fn of(sentences: &[(Vec<usize>, Vec<usize>)], units: usize) -> Self {
        let decision = |(found, truth): &(Vec<usize>, Vec<usize>), unit: usize| {
            (found.contains(&unit), truth.contains(&unit))
        };
        let down = |unit: usize| sentences.iter().map(move |row| decision(row, unit));
        let by_unit: Vec<_> = (0..units).map(|unit| Confusion::of(down(unit))).collect();
        let pooled = Confusion::of((0..units).flat_map(down));
        let all_right = |row| {
            (0..units)
                .map(|unit| decision(row, unit))
                .all(|(a, b)| a == b)
        };
        Self {
            macro_precision: mean(by_unit.iter().map(|unit| unit.precision())),
            micro_precision: pooled.precision(),
            macro_f1: mean(by_unit.iter().map(|unit| unit.f1())),
            micro_f1: pooled.f1(),
            subset_accuracy: mean(sentences.iter().map(|row| f32::from(all_right(row)))),
            hamming_loss: 1.0 - pooled.accuracy(),
        }
    }

    pub fn figures(self) -> [f32; 6] {
        [
            self.macro_precision,
            self.micro_precision,
            self.macro_f1,
            self.micro_f1,
            self.subset_accuracy,
            self.hamming_loss,
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_measures_are_those_of_scikit_learn_1_9_1() {
        let sentences = [
            (vec![1, 0], vec![0, 1]),
            (vec![0], vec![2]),
            (vec![], vec![]),
            (vec![1], vec![0, 1]),
        ];
        let expected = [0.5, 0.75, 0.5, 0.6667, 0.5, 0.25];
        for (ours, theirs) in Multilabel::of(&sentences, 3).figures().iter().zip(expected) {
            assert!((ours - theirs).abs() < 1e-4, "{ours} is not {theirs}");
        }
    }
}
