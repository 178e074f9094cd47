//! The chance of impairment given a total, and how far it can be trusted.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Member, Person};
use crate::learn::auc::Auc;
use crate::learn::logistic::{self, Case};
use crate::learn::metrics::Confusion;
use crate::learn::{folds, mean, sigmoid};
use crate::recall::Tally;

/// The fewest controls, and the fewest impaired, that an estimate may rest on.
pub const MIN_EACH: usize = 10;

/// A sample's screening.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Estimator {
    pub validation: Validation,
    /// Absent unless the validation is clearly above chance.
    pub curve: Option<Curve>,
}

/// How an estimate did on people left out of its fitting.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Validation {
    pub controls: u32,
    pub impaired: u32,
    pub auc: Auc,
    pub sensitivity: f32,
    pub specificity: f32,
}

/// A logistic curve over the total.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Curve {
    pub intercept: f32,
    pub per_point: f32,
    pub base_rate: f32,
}

/// An aid to a clinician's judgment, never a diagnosis.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Estimate {
    /// The chance of impairment, among people of whom `base_rate` are impaired.
    pub risk: f32,
    pub base_rate: f32,
    /// Whether the risk is above the base rate: the rule that `validation` measured.
    pub flagged: bool,
    /// Whether the person's schooling was allowed for.
    pub adjusted: bool,
    pub validation: Validation,
}

impl Curve {
    fn fit(members: &[&Member]) -> Self {
        let centre = mean(members.iter().map(|member| member.tally.total));
        let cases: Vec<_> = (members.iter())
            .map(|member| {
                Case::dense(
                    &[1.0, member.tally.total - centre],
                    member.diagnosis.is_impaired(),
                )
            })
            .collect();
        let weights = logistic::fit(&cases, &[0.0, 1.0]);
        let base_rate = mean(cases.iter().map(|case| f32::from(case.truth)));
        Self {
            intercept: weights[0] - weights[1] * centre,
            per_point: weights[1],
            base_rate,
        }
    }

    fn risk(&self, tally: &Tally) -> f32 {
        sigmoid(self.intercept + self.per_point * tally.total)
    }
}

impl Estimator {
    pub(super) fn of(members: &[Member]) -> Option<Self> {
        let truths: Vec<_> = members
            .iter()
            .map(|member| member.diagnosis.is_impaired())
            .collect();
        let impaired = truths.iter().filter(|&&truth| truth).count();
        let controls = truths.len() - impaired;
        if impaired.min(controls) < MIN_EACH {
            return None;
        }
        let people: Vec<_> = (0..members.len()).collect();
        let mut cases = Vec::new();
        for fold in folds::stratified(&people, &truths, 10, 1) {
            let curve = Curve::fit(&folds::pick(members, &fold.train));
            cases.extend(
                fold.test
                    .iter()
                    .map(|&at| (curve.risk(&members[at].tally) - curve.base_rate, truths[at])),
            );
        }
        let confusion = Confusion::of(cases.iter().map(|&(excess, truth)| (excess > 0.0, truth)));
        let validation = Validation {
            controls: controls as u32,
            impaired: impaired as u32,
            auc: Auc::of(&cases),
            sensitivity: confusion.recall(),
            specificity: confusion.specificity(),
        };
        let curve = (validation.auc.low > 0.6).then(|| Curve::fit(&folds::pick(members, &people)));
        Some(Self { validation, curve })
    }

    pub(super) fn estimate(&self, tally: &Tally, _: Person) -> Option<Estimate> {
        let curve = self.curve.as_ref()?;
        let (risk, base_rate) = (curve.risk(tally), curve.base_rate);
        Some(Estimate {
            risk,
            base_rate,
            flagged: risk > base_rate,
            adjusted: false,
            validation: self.validation,
        })
    }
}
