//! Cross-validated logistic regression over a few columns, one row for each person.

use crate::learn::auc::Auc;
use crate::learn::logistic::{self, Case};
use crate::learn::{folds, mean, variance};

const FOLDS: usize = 10;
/// With so few people, one split says as much of its seed as of the columns.
const REPEATS: u64 = 5;
const PENALTY: f32 = 2.0;

/// A value for each person. A missing one is taken as the training fold's mean.
pub type Column = Vec<Option<f32>>;

pub struct Regression<'a> {
    pub impaired: &'a [bool],
    pub seed: u64,
}

impl Regression<'_> {
    /// The AUC of the best of `choices`, chosen anew in each fold from its training people alone.
    pub fn auc(&self, choices: &[Vec<&Column>]) -> Auc {
        let everyone: Vec<_> = (0..self.impaired.len()).collect();
        let mut cases: Vec<_> = self.impaired.iter().map(|&truth| (0.0, truth)).collect();
        for repeat in 0..REPEATS {
            for (train, test) in self.folds(&everyone, self.seed + repeat) {
                let columns = match choices {
                    [only] => only,
                    _ => self.choose(choices, &train),
                };
                let (_, evidence) = self.fit(columns, &train);
                test.into_iter().for_each(|at| cases[at].0 += evidence(at));
            }
        }
        Auc::of(&cases)
    }

    /// By cross-validated log loss, which is steadier than AUC on a handful of patients.
    fn choose<'c>(&self, choices: &'c [Vec<&'c Column>], people: &[usize]) -> &'c Vec<&'c Column> {
        let folds = self.folds(people, self.seed);
        let loss = |columns: &Vec<&Column>| {
            let mut loss = 0.0;
            for (train, test) in &folds {
                let (prior, evidence) = self.fit(columns, train);
                for &at in test {
                    let sign = if self.impaired[at] { -1.0 } else { 1.0 };
                    loss += (sign * (prior + evidence(at))).exp().ln_1p();
                }
            }
            loss
        };
        let losses = choices.iter().map(|columns| (loss(columns), columns));
        losses
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(&choices[0], |best| best.1)
    }

    fn folds(&self, people: &[usize], seed: u64) -> Vec<(Vec<usize>, Vec<usize>)> {
        let among = |indices: &[usize]| indices.iter().map(|&at| people[at]).collect();
        (folds::stratified(people, &folds::pick(self.impaired, people), FOLDS, seed).iter())
            .map(|fold| (among(&fold.train), among(&fold.test)))
            .collect()
    }

    /// The intercept, and what a person's values add to it.
    ///
    /// An AUC pooled over folds must leave the intercept out: it is lower in just the folds that
    /// hold out more patients.
    fn fit<'c>(
        &self,
        columns: &'c [&'c Column],
        train: &[usize],
    ) -> (f32, impl Fn(usize) -> f32 + use<'c>) {
        let scales: Vec<_> = (columns.iter())
            .map(|column| {
                let known = || train.iter().filter_map(|&at| column[at]);
                (mean(known()), variance(known()).sqrt())
            })
            .collect();
        let row = move |at: usize| -> Vec<f32> {
            let standard = |(column, &(centre, spread)): (&&Column, &(f32, f32))| {
                column[at]
                    .filter(|_| spread > 0.0)
                    .map_or(0.0, |value| (value - centre) / spread)
            };
            columns.iter().zip(&scales).map(standard).collect()
        };
        let cases: Vec<_> = (train.iter())
            .map(|&at| Case::dense(&[vec![1.0], row(at)].concat(), self.impaired[at]))
            .collect();
        let weights = logistic::fit(&cases, &[vec![0.0], vec![PENALTY; columns.len()]].concat());
        (weights[0], move |at: usize| {
            row(at)
                .iter()
                .zip(&weights[1..])
                .map(|(value, weight)| value * weight)
                .sum()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choosing_finds_a_true_column_and_makes_nothing_of_noise() {
        let mut rng = fastrand::Rng::with_seed(1);
        let impaired: Vec<_> = (0..100).map(|at| at % 3 == 0).collect();
        let mut column = |effect: f32| -> Column {
            (impaired.iter())
                .map(|&truth| Some(rng.f32() + effect * f32::from(truth)))
                .collect()
        };
        let columns = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.8].map(&mut column);
        let choices = columns.each_ref().map(|column| vec![column]);
        let regression = Regression {
            impaired: &impaired,
            seed: 1,
        };
        assert!(regression.auc(&choices).value > 0.9);
        assert!(regression.auc(&choices[..6]).low < 0.5);
    }
}
