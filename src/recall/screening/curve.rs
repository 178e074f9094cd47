//! From a total to the chance of impairment.
//!
//! Schooling is no predictor here. Where patients have less of it than controls, as is usual, a
//! regression would learn that low schooling is dementia. Instead, what schooling is worth is
//! learnt from the controls alone, and taken out of the total.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{MIN_GROUP, MIN_PEERS, Member};
use crate::learn::logistic::{self, Case};
use crate::learn::{logit, mean, quantile, sigmoid, variance};

/// The share of controls that may fall under the cutoff: about one standard deviation.
const FALSE_ALARMS: f32 = 0.15;
/// Someone of unknown schooling is flagged as if they stood at this quantile of the controls'.
const LOW_SCHOOLING: f32 = 0.1;

/// All that an estimate learns from a sample.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Curves {
    /// The share of the sample with impairment.
    pub base_rate: f32,
    pub plain: Curve,
    /// Absent when the schooling of too few people is known.
    pub schooling: Option<Schooling>,
}

/// A logistic curve over points.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Curve {
    pub intercept: f32,
    pub per_point: f32,
    /// Fewer points than this are flagged.
    pub cutoff: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Schooling {
    /// The points that a control gains for each unit of ln(1 + years).
    pub gain: f32,
    /// Over the total less that gain.
    pub curve: Curve,
}

/// What the curves make of one total.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Assessment {
    /// The total, less what schooling explains. The risk falls as this rises.
    pub points: f32,
    pub risk: f32,
    pub flagged: bool,
}

impl Curves {
    /// Fits members of whom some are controls and some impaired.
    pub fn fit(members: &[&Member]) -> Self {
        let totals: Vec<_> = (members.iter())
            .map(|member| (member.tally.total, member.diagnosis.is_impaired()))
            .collect();
        let base_rate = share_impaired(&totals);
        let mut plain = Curve::fit(&totals, base_rate);
        let schooling = Schooling::fit(members, base_rate);
        if let Some(Schooling { gain, curve }) = schooling {
            let low = quantile(controls(members).map(|(level, _)| level), LOW_SCHOOLING);
            plain.cutoff = curve.cutoff + gain * low;
        }
        Self {
            base_rate,
            plain,
            schooling,
        }
    }

    pub fn assess(&self, total: f32, years_of_schooling: Option<f32>) -> Assessment {
        let (curve, points) = match self.schooling.zip(years_of_schooling) {
            Some((Schooling { gain, curve }, years)) => (curve, total - gain * years.ln_1p()),
            None => (self.plain, total),
        };
        Assessment {
            points,
            risk: sigmoid(curve.intercept + curve.per_point * points),
            flagged: points < curve.cutoff,
        }
    }
}

impl Curve {
    /// Fits `(points, impaired)` cases, for a population with the given base rate.
    fn fit(cases: &[(f32, bool)], base_rate: f32) -> Self {
        let centre = mean(cases.iter().map(|case| case.0));
        let spread = variance(cases.iter().map(|case| case.0)).sqrt().max(1e-3);
        let standard: Vec<_> = (cases.iter())
            .map(|&(points, impaired)| Case::dense(&[1.0, (points - centre) / spread], impaired))
            .collect();
        // A light penalty keeps the curve finite when the groups do not overlap.
        let weights = logistic::fit(&standard, &[0.0, 0.25]);
        let prior = logit(base_rate) - logit(share_impaired(cases));
        let per_point = weights[1] / spread;
        let controls = cases.iter().filter(|case| !case.1);
        Self {
            intercept: weights[0] + prior - per_point * centre,
            per_point,
            cutoff: quantile(controls.map(|case| case.0), FALSE_ALARMS),
        }
    }
}

impl Schooling {
    fn fit(members: &[&Member], base_rate: f32) -> Option<Self> {
        let known =
            || (members.iter()).filter_map(|member| Some((member, member.person.schooling?)));
        let control_count = controls(members).count();
        if control_count < MIN_PEERS || known().count() - control_count < MIN_GROUP {
            return None;
        }
        let centre = mean(controls(members).map(|(level, _)| level));
        let covariance = mean(controls(members).map(|(level, total)| (level - centre) * total));
        let variance = variance(controls(members).map(|(level, _)| level));
        // Controls who all went to school for as long say nothing of what it is worth.
        if variance < 1e-3 {
            return None;
        }
        let gain = (covariance / variance).max(0.0);
        let cases: Vec<_> = known()
            .map(|(member, years)| {
                (
                    member.tally.total - gain * years.ln_1p(),
                    member.diagnosis.is_impaired(),
                )
            })
            .collect();
        let curve = Curve::fit(&cases, base_rate);
        Some(Self { gain, curve })
    }
}

/// The ln(1 + years) and total of each control whose schooling is known.
fn controls(members: &[&Member]) -> impl Iterator<Item = (f32, f32)> + Clone {
    (members
        .iter()
        .filter(|member| !member.diagnosis.is_impaired()))
    .filter_map(|member| Some((member.person.schooling?.ln_1p(), member.tally.total)))
}

fn share_impaired(cases: &[(f32, bool)]) -> f32 {
    mean(cases.iter().map(|case| f32::from(case.1)))
}
