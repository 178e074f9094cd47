//! An estimate of impairment, which exists only if it held up on people left out of its fitting.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Assessment, Curves, MIN_GROUP, Member, NoEstimate};
use crate::learn::auc::Auc;
use crate::learn::folds;
use crate::learn::metrics::Confusion;

/// The fewest controls, and the fewest people with impairment, that an estimate may rest on.
pub const MIN_EACH: usize = 10;
/// An AUC is clearly above chance when all of its 95% interval lies above this.
const CLEAR_AUC: f32 = 0.6;
/// Controls with fewer years of schooling have their false alarms counted apart.
const LITTLE_SCHOOLING: f32 = 8.0;
const FOLDS: usize = 10;

/// A sample's screening.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Estimator {
    /// With nobody's schooling given.
    pub plain: Validation,
    /// With schooling given, on those whose schooling is known.
    pub adjusted: Option<Validation>,
    /// Absent unless there were enough people and each validation is clearly above chance.
    pub curves: Option<Curves>,
}

/// How an estimate did on people left out of its fitting.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Validation {
    pub controls: usize,
    pub impaired: usize,
    pub auc: Auc,
    pub sensitivity: f32,
    pub specificity: f32,
    /// Among the controls with under 8 years of schooling, if there are enough.
    pub low_schooling_specificity: Option<f32>,
}

/// An aid to a clinician's judgment, never a diagnosis.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Estimate {
    /// The chance of impairment, among people of whom `base_rate` are impaired.
    pub risk: f32,
    pub base_rate: f32,
    /// Whether the total is under the cutoff, whose sensitivity and specificity are validated.
    pub flagged: bool,
    pub schooling: Allowance,
    pub validation: Validation,
}

/// How an estimate dealt with the person's schooling.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Allowance {
    /// It was given, and allowed for.
    Adjusted,
    /// It was not given, so the cutoff is that of someone with little schooling.
    Unknown,
    /// The reference cannot allow for it.
    Ignored,
}

impl Validation {
    /// Of assessments that were each made without their member. It needs a few in each group.
    pub fn of(assessments: &[(&Member, Assessment)]) -> Option<Self> {
        let outcomes =
            |kept: &dyn Fn(&Member) -> bool| {
                let kept = assessments.iter().filter(|(member, _)| kept(member));
                Confusion::of(kept.map(|(member, assessment)| {
                    (assessment.flagged, member.diagnosis.is_impaired())
                }))
            };
        let controls = |outcomes: Confusion| outcomes.false_alarms + outcomes.rejections;
        let all = outcomes(&|_| true);
        let low = outcomes(&|member| {
            member
                .person
                .schooling
                .is_some_and(|years| years < LITTLE_SCHOOLING)
        });
        let impaired = all.hits + all.misses;
        let scores: Vec<_> = (assessments.iter())
            .map(|(member, assessment)| (-assessment.points, member.diagnosis.is_impaired()))
            .collect();
        (controls(all).min(impaired) >= MIN_GROUP).then(|| Self {
            controls: controls(all),
            impaired,
            auc: Auc::of(&scores),
            sensitivity: all.recall(),
            specificity: all.specificity(),
            low_schooling_specificity: (controls(low) >= MIN_GROUP).then(|| low.specificity()),
        })
    }
}

impl Estimator {
    /// Of one retelling for each person. There is none with too few to validate it on.
    pub(super) fn of(members: &[Member]) -> Option<Self> {
        let people: Vec<_> = (0..members.len()).collect();
        let strata: Vec<_> = (members.iter())
            .map(|member| {
                (
                    member.diagnosis.is_impaired(),
                    member.person.schooling.is_some(),
                )
            })
            .collect();
        let impaired = strata.iter().filter(|stratum| stratum.0).count();
        let smaller_group = impaired.min(members.len() - impaired);
        if smaller_group < MIN_GROUP {
            return None;
        }
        let (mut plain, mut adjusted) = (Vec::new(), Vec::new());
        for fold in folds::stratified(&people, &strata, FOLDS, 1) {
            let curves = Curves::fit(&folds::pick(members, &fold.train));
            for member in folds::pick(members, &fold.test) {
                plain.push((member, curves.assess(member.tally.total, None)));
                if let Some(years) = curves.schooling.and(member.person.schooling) {
                    adjusted.push((member, curves.assess(member.tally.total, Some(years))));
                }
            }
        }
        let mut estimator = Self {
            plain: Validation::of(&plain)?,
            adjusted: Validation::of(&adjusted),
            curves: None,
        };
        if smaller_group >= MIN_EACH && estimator.near_chance().is_none() {
            let mut curves = Curves::fit(&folds::pick(members, &people));
            curves.schooling = curves.schooling.filter(|_| estimator.adjusted.is_some());
            estimator.curves = Some(curves);
        }
        Some(estimator)
    }

    /// Groups that differ only in their schooling pass the plain validation and fail the other.
    fn near_chance(&self) -> Option<Validation> {
        let mut validations = [self.plain].into_iter().chain(self.adjusted);
        validations.find(|validation| validation.auc.low <= CLEAR_AUC)
    }

    pub(super) fn estimate(
        &self,
        total: f32,
        years_of_schooling: Option<f32>,
    ) -> Result<Estimate, NoEstimate> {
        if let Some(validation) = self.near_chance() {
            return Err(NoEstimate::NearChance { validation });
        }
        let curves = (self.curves).ok_or(NoEstimate::TooFewPeople { needed: MIN_EACH })?;
        let (schooling, validation) =
            match (curves.schooling.and(self.adjusted), years_of_schooling) {
                (Some(adjusted), Some(_)) => (Allowance::Adjusted, adjusted),
                (Some(_), None) => (Allowance::Unknown, self.plain),
                (None, _) => (Allowance::Ignored, self.plain),
            };
        let Assessment { risk, flagged, .. } = curves.assess(total, years_of_schooling);
        Ok(Estimate {
            risk,
            base_rate: curves.base_rate,
            flagged,
            schooling,
            validation,
        })
    }
}
