//! Refits a story's units to a clinician's reviewed retellings, and says whether that helped.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::meada::{Example, Learnt, Lessons};
use super::transcript::Transcript;
use super::{Models, Options, RecallError, Scorer, Story, StoryError};
use crate::learn::metrics::Confusion;
use crate::learn::{folds, mean};

/// Fewer people's retellings cannot show whether learning helps.
pub const FEWEST_PEOPLE: usize = 5;
const FOLDS: usize = 5;

/// A retelling with the units that a clinician gave it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Reviewed {
    pub text: String,
    #[serde(default)]
    pub speaker: Option<String>,
    /// One person's retellings are never split between learning and checking.
    #[serde(default)]
    pub person: Option<String>,
    /// The ids of the recalled units.
    pub units: Vec<String>,
}

/// How well automatic scores agree with the clinician's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct Accord {
    /// Over the units of each retelling.
    pub f1: f32,
    /// The mean distance between the totals, in points.
    pub total_error: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Lesson {
    /// The story with what its units learnt from all the retellings.
    pub story: Story,
    pub before: Accord,
    /// Cross-validated: each retelling is scored by a model that did not see its speaker.
    pub after: Accord,
    /// Whether the new model is worth adopting.
    pub better: bool,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum LearningError {
    #[error("learning needs reviewed retellings from {needed} people, and there are {count}")]
    TooFewReviewed { count: usize, needed: usize },
    #[error("retelling {number} has the unit \"{unit}\", which the story lacks")]
    UnknownUnit { number: usize, unit: String },
    #[error("retelling {number}: {cause}")]
    UnreadableRetelling { number: usize, cause: RecallError },
    #[error(transparent)]
    #[serde(untagged)]
    Story(#[from] StoryError),
}

impl Accord {
    /// From each retelling's `(automatic, reviewed)` decision on each unit.
    pub fn of(story: &Story, decisions: &[Vec<(bool, bool)>]) -> Self {
        let error = |pairs: &Vec<(bool, bool)>| total_surplus(story, pairs).abs();
        Self {
            f1: Confusion::of(decisions.iter().flatten().copied()).f1(),
            total_error: mean(decisions.iter().map(error)),
        }
    }
}

/// The automatic total less the reviewed one.
pub fn total_surplus(story: &Story, decisions: &[(bool, bool)]) -> f32 {
    (story.units.iter().zip(decisions))
        .map(|(unit, &(automatic, reviewed))| {
            unit.points * (f32::from(automatic) - f32::from(reviewed))
        })
        .sum()
}

/// The story once its units have learnt from `examples`, which it observed as it is now.
pub fn teach(models: &Models, story: &Story, examples: &[&Example]) -> Story {
    let lessons = Lessons::new(examples);
    let mut taught = story.clone();
    for (at, (unit, known)) in taught
        .units
        .iter_mut()
        .zip(models.recall.learnt(story))
        .enumerate()
    {
        let known = known.into_iter().flat_map(Learnt::entries);
        unit.learnt = Some(Learnt::new(unit, known.chain(lessons.fit(at))));
    }
    taught
}

/// Reviewed retellings, read and observed once for all the models that learn from them.
pub struct Course<'a> {
    models: &'a Models,
    story: &'a Story,
    transcripts: Vec<Transcript>,
    examples: Vec<Example>,
}

impl<'a> Course<'a> {
    pub fn new(
        models: &'a Models,
        story: &'a Story,
        reviewed: &[Reviewed],
    ) -> Result<Self, LearningError> {
        story.check()?;
        let mut segmenter = models.segmenter();
        let mut matcher = models.recall.matcher(&models.language, story);
        let (mut transcripts, mut examples) = (Vec::new(), Vec::new());
        for (number, retelling) in (1..).zip(reviewed) {
            let options = Options {
                speaker: retelling.speaker.clone(),
                ..Options::default()
            };
            let transcript = Transcript::read(&retelling.text, &options, &mut segmenter)
                .map_err(|cause| LearningError::UnreadableRetelling { number, cause })?;
            let units = retelling.units.iter().map(|id| {
                let unknown = || LearningError::UnknownUnit {
                    number,
                    unit: id.clone(),
                };
                let unit = story.index_of(id).ok_or_else(unknown);
                unit.map(|unit| (unit, 0..transcript.places.len()))
            });
            examples.push(Example {
                labels: units.collect::<Result<_, _>>()?,
                source: number,
                sentences: matcher.observe(&transcript.sentences()),
                weight: 1.0,
            });
            transcripts.push(transcript);
        }
        Ok(Self {
            models,
            story,
            transcripts,
            examples,
        })
    }

    /// The story once it has learnt from the retellings at these indices.
    pub fn teach(&self, indices: &[usize]) -> Story {
        teach(
            self.models,
            self.story,
            &folds::pick(&self.examples, indices),
        )
    }

    /// The `(automatic, reviewed)` decisions of `story` on the retellings at these indices.
    pub fn examine(&self, story: &Story, indices: &[usize]) -> Vec<Vec<(bool, bool)>> {
        let matcher = self.models.recall.matcher(&self.models.language, story);
        let mut scorer = Scorer::with_finder(self.models, story.clone(), Box::new(matcher));
        let decisions = |&at: &usize| {
            let units = scorer
                .score_transcript(&self.transcripts[at])
                .units
                .into_iter();
            let pairs = units
                .enumerate()
                .map(|(unit, score)| (score.recalled, self.examples[at].has(unit)));
            pairs.collect()
        };
        indices.iter().map(decisions).collect()
    }
}

pub fn learn(
    models: &Models,
    story: &Story,
    reviewed: &[Reviewed],
) -> Result<Lesson, LearningError> {
    let person = |(at, retelling): (usize, &Reviewed)| retelling.person.clone().ok_or(at);
    let people: Vec<_> = reviewed.iter().enumerate().map(person).collect();
    let folds = folds::grouped(&people, FOLDS, 0);
    if folds.len() < FEWEST_PEOPLE {
        let (count, needed) = (folds.len(), FEWEST_PEOPLE);
        return Err(LearningError::TooFewReviewed { count, needed });
    }
    let course = Course::new(models, story, reviewed)?;
    let all: Vec<_> = (0..reviewed.len()).collect();
    let held_out = |fold: &folds::Fold| course.examine(&course.teach(&fold.train), &fold.test);
    let before = Accord::of(story, &course.examine(story, &all));
    let after = Accord::of(story, &folds.iter().flat_map(held_out).collect::<Vec<_>>());
    Ok(Lesson {
        story: course.teach(&all),
        better: after.f1 > before.f1 && after.total_error <= before.total_error,
        before,
        after,
    })
}
