//! What a story keeps of a cohort: counts of totals, and a few coefficients. Nobody's row is kept.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Band, Diagnosis, Estimator, Moment, Person, Years};
use crate::recall::{Story, Tally};

/// A smaller group is not kept: it would give away its members' totals.
pub const MIN_GROUP: usize = 5;
/// The fewest controls that a percentile may rest on.
pub const MIN_PEERS: usize = 10;

/// Up to and beyond the eight years of primary school.
const SCHOOLING_BANDS: [Years; 2] = [Years::new(None, Some(8.0)), Years::new(Some(9.0), None)];
const AGE_BANDS: [Years; 5] = [
    Years::new(None, Some(39.0)),
    Years::new(Some(40.0), Some(59.0)),
    Years::new(Some(60.0), Some(69.0)),
    Years::new(Some(70.0), None),
    Years::ANY,
];

/// A reviewed retelling by someone whose diagnosis is known.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Member {
    /// Only a participant's first retelling at each moment counts.
    pub participant: String,
    pub diagnosis: Diagnosis,
    pub person: Person,
    pub tally: Tally,
}

/// A story's reference groups and screening.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Reference {
    /// The [`fingerprint`] of the key that the cohort was scored by.
    pub key: String,
    /// One for each moment with a group to show.
    pub samples: Vec<Sample>,
}

/// The cohort's retellings at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Sample {
    pub moment: Moment,
    /// The sample's decades of age, and its least schooling. It says nothing of other people.
    pub covered: Band,
    pub groups: Vec<Group>,
    /// Narrowest first.
    pub peers: Vec<Peers>,
    /// Absent when there are too few people to measure one.
    pub estimator: Option<Estimator>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Group {
    pub diagnosis: Diagnosis,
    pub totals: Totals,
}

/// The controls in one band of age and schooling.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Peers {
    pub band: Band,
    pub totals: Totals,
}

/// How the totals of some people are spread.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Totals {
    pub size: u32,
    pub median: f32,
    /// Each total in rising order, with how many people had it.
    pub counts: Vec<(f32, u32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum CohortError {
    #[error("a reference group needs {needed} people or more")]
    GroupsTooSmall { needed: usize },
}

/// Names what a total means: each unit, its points and whether it must be literal.
///
/// Their order is left out, and so are the variants, which only help to find a unit. Story files
/// hold the result, so it must never be computed differently.
pub fn fingerprint(story: &Story) -> String {
    let mut hasher = crc32fast::Hasher::new();
    let mut units: Vec<_> = story.units.iter().collect();
    units.sort_by_key(|unit| &unit.id);
    for unit in units {
        hasher.update(format!("{}\0{}\0", unit.id, unit.label).as_bytes());
        hasher.update(&unit.points.to_le_bytes());
        hasher.update(&[u8::from(unit.literal)]);
    }
    format!("{:08x}", hasher.finalize())
}

impl Reference {
    pub fn from_cohort(story: &Story, cohort: &[Member]) -> Result<Self, CohortError> {
        let samples: Vec<_> = [Moment::Immediate, Moment::Delayed]
            .into_iter()
            .map(|moment| Sample::of(cohort, moment))
            .filter(|sample| !sample.groups.is_empty())
            .collect();
        if samples.is_empty() {
            return Err(CohortError::GroupsTooSmall { needed: MIN_GROUP });
        }
        let key = fingerprint(story);
        Ok(Self { key, samples })
    }
}

impl Sample {
    fn of(cohort: &[Member], moment: Moment) -> Self {
        let mut seen = BTreeSet::new();
        let members: Vec<_> = (cohort.iter())
            .filter(|member| member.person.moment == moment && seen.insert(&member.participant))
            .map(|member| Member {
                person: member.person.plausible(),
                ..member.clone()
            })
            .collect();
        Self {
            moment,
            covered: covered(&members),
            groups: groups(&members),
            peers: peers(&members),
            estimator: Estimator::of(&members),
        }
    }
}

fn covered(members: &[Member]) -> Band {
    let extremes = |years: fn(Person) -> Option<f32>| {
        let known = || members.iter().filter_map(|member| years(member.person));
        // A few known values say nothing of the others'.
        let enough = 2 * known().count() > members.len();
        [f32::min, f32::max].map(|extreme| known().reduce(extreme).filter(|_| enough))
    };
    let [youngest, oldest] =
        extremes(|person| person.age).map(|age| Some(10.0 * (age? / 10.0).floor()));
    let [least_schooling, _] = extremes(|person| person.schooling);
    Band {
        age: Years::new(youngest, oldest.map(|decade| decade + 9.0)),
        schooling: Years::new(least_schooling.map(f32::floor), None),
    }
}

/// One group for each diagnosis. If one of the impaired is too small, they are all pooled.
fn groups(members: &[Member]) -> Vec<Group> {
    use Diagnosis::*;
    let size = |diagnosis: Diagnosis| {
        members
            .iter()
            .filter(|member| member.diagnosis == diagnosis)
            .count()
    };
    let pooled = [Mci, Alzheimer, Impaired]
        .map(size)
        .iter()
        .any(|size| (1..MIN_GROUP).contains(size));
    let shown = |member: &Member| match pooled && member.diagnosis.is_impaired() {
        true => Impaired,
        false => member.diagnosis,
    };
    let group = |diagnosis: Diagnosis| {
        let totals = Totals::of(members, MIN_GROUP, |member| shown(member) == diagnosis)?;
        Some(Group { diagnosis, totals })
    };
    [Control, Mci, Alzheimer, Impaired]
        .into_iter()
        .filter_map(group)
        .collect()
}

/// Schooling moves a total more than age does, so it is age that is let go first.
fn peers(members: &[Member]) -> Vec<Peers> {
    (SCHOOLING_BANDS.into_iter())
        .flat_map(|schooling| AGE_BANDS.map(|age| Band { age, schooling }))
        .chain([Band::default()])
        .filter_map(|band| {
            let totals = Totals::of(members, MIN_PEERS, |member| {
                !member.diagnosis.is_impaired() && band.holds(member.person)
            })?;
            Some(Peers { band, totals })
        })
        .collect()
}

impl Totals {
    fn of(members: &[Member], fewest: usize, chosen: impl Fn(&Member) -> bool) -> Option<Self> {
        let chosen = members.iter().filter(|member| chosen(member));
        let mut totals: Vec<_> = chosen
            .map(|member| hundredths(member.tally.total))
            .collect();
        totals.sort_by(f32::total_cmp);
        let size = totals.len();
        (size >= fewest).then(|| Self {
            size: size as u32,
            median: totals[(size - 1) / 2].midpoint(totals[size / 2]),
            counts: (totals.chunk_by(|a, b| a == b))
                .map(|same| (same[0], same.len() as u32))
                .collect(),
        })
    }

    /// The percentage who scored below `total`, with a tie as half.
    pub fn percentile(&self, total: f32) -> f32 {
        let below = self.counts.iter().map(|&(other, people)| {
            let tied_or_below = [other < hundredths(total), other <= hundredths(total)];
            people as f32 * tied_or_below.map(f32::from).iter().sum::<f32>() / 2.0
        });
        100.0 * below.sum::<f32>() / self.size.max(1) as f32
    }
}

/// Equal totals of fractional points must compare equal, whichever units they were summed from.
fn hundredths(total: f32) -> f32 {
    (100.0 * total).round() / 100.0
}
