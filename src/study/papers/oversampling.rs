//! Cross-validation with SMOTE in the right place, and in the paper's.

use anyhow::Result;

use super::FOLDS;
use crate::learn::classifiers::{Case, Classifier, smote};
use crate::learn::folds;
use crate::learn::metrics::Confusion;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Only real texts are tested, and nothing made from them is trained on.
    InsideFold,
    /// As in the paper: a tested case has near copies in training.
    BeforeSplit,
}

#[derive(Clone, Copy)]
pub struct Oversampling {
    pub stage: Stage,
    /// New cases for each one of the smaller class.
    pub minority: usize,
    /// After those, new cases for each one of both classes.
    pub growth: usize,
}

impl Oversampling {
    pub const NONE: Self = Self {
        stage: Stage::InsideFold,
        minority: 0,
        growth: 0,
    };

    /// The multiple of 100% that best evens the classes. For the paper's corpus it is 400%.
    pub fn balancing(cases: &[Case], stage: Stage) -> Self {
        let smaller = smaller_class(cases);
        let few = cases.iter().filter(|case| case.1 == smaller).count();
        let ratio = (cases.len() - few) as f32 / few as f32;
        Self {
            stage,
            minority: ratio.round() as usize - 1,
            growth: 0,
        }
    }

    /// The answers of stratified folds, pooled as Weka pools them.
    pub fn validate(self, classifier: Classifier, cases: &[Case], seed: u64) -> Result<Confusion> {
        let (smaller, mut rng) = (smaller_class(cases), fastrand::Rng::with_seed(seed));
        let mut enlarge = |mut cases: Vec<Case>, stage: Stage| {
            if stage == self.stage {
                cases.extend(smote(&cases, smaller, self.minority, &mut rng));
                for class in [false, true] {
                    cases.extend(smote(&cases, class, self.growth, &mut rng));
                }
            }
            cases
        };
        let cases = enlarge(cases.to_vec(), Stage::BeforeSplit);
        let (places, classes): (Vec<_>, Vec<_>) =
            cases.iter().map(|case| case.1).enumerate().unzip();
        let mut answers = Vec::new();
        for fold in folds::stratified(&places, &classes, FOLDS, seed) {
            let [train, mut test] = [fold.train, fold.test]
                .map(|side| side.iter().map(|&at| cases[at].clone()).collect::<Vec<_>>());
            let mut train = enlarge(train, Stage::InsideFold);
            rescale(&mut train, &mut test);
            let scores = classifier.scores(&train, &test)?;
            answers.extend(
                scores
                    .iter()
                    .zip(&test)
                    .map(|(&score, case)| (score > 0.0, case.1)),
            );
        }
        Ok(Confusion::of(answers))
    }
}

fn smaller_class(cases: &[Case]) -> bool {
    2 * cases.iter().filter(|case| case.1).count() <= cases.len()
}

/// Brings each feature to run from 0 to 1 in training, as Weka's SMO does.
fn rescale(train: &mut [Case], test: &mut [Case]) {
    for feature in 0..train[0].0.len() {
        let values = || train.iter().map(|case| case.0[feature]);
        let low = values().fold(f64::INFINITY, f64::min);
        let range = values().fold(low, f64::max) - low;
        for (features, _) in train.iter_mut().chain(&mut *test) {
            features[feature] = if range > 0.0 {
                (features[feature] - low) / range
            } else {
                0.0
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_smote_before_the_split_finds_agreement_in_pure_noise() {
        let mut rng = fastrand::Rng::with_seed(1);
        let noise = |at: usize| ((0..8).map(|_| rng.f64()).collect(), at < 22);
        let cases: Vec<Case> = (0..139).map(noise).collect();
        let [inside, before] = [Stage::InsideFold, Stage::BeforeSplit].map(|stage| {
            let oversampling = Oversampling::balancing(&cases, stage);
            assert_eq!(oversampling.minority, 4);
            oversampling.validate(Classifier::C45, &cases, 1).unwrap()
        });
        assert_eq!([inside.count(), before.count()], [139, 227]);
        assert!(inside.kappa().unwrap() < 0.2 && before.kappa().unwrap() > 0.4);
    }
}
