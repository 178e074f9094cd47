//! Where a score falls among reference groups, and what that says of impairment.

mod curve;
mod estimate;
mod norms;
mod person;
mod reference;

pub use curve::{Assessment, Curve, Curves, Schooling};
pub use estimate::{Allowance, Estimate, Estimator, MIN_EACH, Validation};
pub use norms::{Norm, NormError, Norms, ZScore, z_score};
pub use person::{Band, Diagnosis, Moment, Person, Years};
pub use reference::{
    CohortError, Group, MIN_GROUP, MIN_PEERS, Member, Peers, Reference, Sample, Totals, fingerprint,
};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Story, Tally};

/// What a story's reference says of one reviewed score.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Screening {
    /// Research samples, not the test's norms.
    pub groups: Vec<Group>,
    pub percentile: Option<Percentile>,
    pub estimate: Option<Estimate>,
    /// Present exactly when `estimate` is absent.
    pub reason: Option<NoEstimate>,
}

/// A total's rank among the controls most like the person, of those that are numerous enough.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Percentile {
    /// From 0 to 100.
    pub rank: f32,
    pub peers: Peers,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum NoEstimate {
    #[error("the story has no reference groups")]
    NoReference,
    #[error("the story's units or points have changed since its reference groups were built")]
    KeyChanged,
    #[error("the reference groups retold the story at another moment")]
    OtherMoment,
    #[error("an estimate needs {needed} controls and {needed} people with impairment")]
    TooFewPeople { needed: usize },
    #[error("the score does not clearly tell the groups apart (AUC {:.2})", .validation.auc.value)]
    NearChance { validation: Validation },
    #[error("the reference groups have nobody of this age or schooling")]
    OutsideSample { covered: Band },
}

/// Sets a reviewed tally against its story's reference. `Person::default()` will do.
pub fn screen(story: &Story, tally: &Tally, person: Person) -> Screening {
    let person = person.plausible();
    let sample = match sample(story, person.moment) {
        Ok(sample) => sample,
        Err(reason) => {
            return Screening {
                reason: Some(reason),
                ..Screening::default()
            };
        }
    };
    let peers = sample.peers.iter().find(|peers| peers.band.holds(person));
    let estimate = estimate(sample, tally, person);
    Screening {
        groups: sample.groups.clone(),
        percentile: peers
            .filter(|_| covers(sample, person))
            .map(|peers| Percentile {
                rank: peers.totals.percentile(tally.total),
                peers: peers.clone(),
            }),
        reason: estimate.clone().err(),
        estimate: estimate.ok(),
    }
}

fn sample(story: &Story, moment: Moment) -> Result<&Sample, NoEstimate> {
    let reference = story.reference.as_ref().ok_or(NoEstimate::NoReference)?;
    if reference.key != fingerprint(story) {
        return Err(NoEstimate::KeyChanged);
    }
    (reference
        .samples
        .iter()
        .find(|sample| sample.moment == moment))
    .ok_or(NoEstimate::OtherMoment)
}

fn covers(sample: &Sample, person: Person) -> bool {
    let Band { age, schooling } = sample.covered;
    [(age, person.age), (schooling, person.schooling)]
        .iter()
        .all(|&(covered, years)| years.is_none() || covered.holds(years))
}

fn estimate(sample: &Sample, tally: &Tally, person: Person) -> Result<Estimate, NoEstimate> {
    let too_few = NoEstimate::TooFewPeople { needed: MIN_EACH };
    let estimator = sample.estimator.as_ref().ok_or(too_few)?;
    let estimate = estimator.estimate(tally.total, person.schooling)?;
    match covers(sample, person) {
        true => Ok(estimate),
        false => Err(NoEstimate::OutsideSample {
            covered: sample.covered,
        }),
    }
}

/// The built-in stories' references, by story id.
#[derive(Default, Serialize, Deserialize)]
pub struct ScreeningModel(pub BTreeMap<String, Reference>);

impl crate::model::Model for ScreeningModel {
    const NAME: &'static str = "screening";
    const VERSION: u16 = 1;
}

impl ScreeningModel {
    pub fn reference(&self, story_id: &str) -> Option<Reference> {
        self.0.get(story_id).cloned()
    }
}

#[cfg(test)]
mod tests;
