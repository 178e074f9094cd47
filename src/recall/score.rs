//! A retelling's score with its evidence, and its totals once a clinician has reviewed it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Importance, Story};
use crate::text::Span;

/// The automatic score of one retelling.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Score {
    pub total: f32,
    /// One for each of the story's units, in its order.
    pub units: Vec<UnitScore>,
    pub sentences: Vec<ScoredSentence>,
    /// What was not scored: other speakers, labels, comments, fillers and cut-off words.
    pub left_out: Vec<Span>,
    /// The transcript's speaker labels, if it has any.
    pub speakers: Vec<String>,
    pub patient: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct UnitScore {
    pub id: String,
    pub recalled: bool,
    /// That a clinician would give the point. The paper's methods give only 0 or 1.
    pub probability: f32,
    /// Worth a clinician's look, whether recalled or not.
    pub doubtful: bool,
    /// Said in the story's words rather than paraphrased.
    pub literal: bool,
    /// The words that earned the unit or, if it is doubtful, nearly did.
    pub evidence: Vec<Span>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ScoredSentence {
    pub span: Span,
    /// The ids of the units that this sentence conveys.
    pub units: Vec<String>,
}

/// A clinician's decisions: for a unit's id, whether it was recalled.
#[tsify::declare]
pub type Overrides = BTreeMap<String, bool>;

/// A retelling's totals, in points.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Tally {
    pub total: f32,
    pub maximum: f32,
    pub literal: f32,
    pub paraphrased: f32,
    /// Absent unless the story marks some unit as a main idea.
    pub main: Option<f32>,
    /// Absent unless the story marks some unit as a detail.
    pub detail: Option<f32>,
    /// The ids of the recalled units, in story order.
    pub units: Vec<String>,
}

impl UnitScore {
    /// Whether the unit counts once the clinician has had their say.
    pub fn reviewed(&self, overrides: &Overrides) -> bool {
        overrides.get(&self.id).copied().unwrap_or(self.recalled)
    }
}

impl Score {
    /// Every span, for a change of offsets.
    pub fn spans_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        let evidence = self.units.iter_mut().flat_map(|unit| &mut unit.evidence);
        let sentences = self.sentences.iter_mut().map(|sentence| &mut sentence.span);
        evidence.chain(sentences).chain(&mut self.left_out)
    }

    /// The totals under `overrides`. With none, they are the automatic ones.
    pub fn tally(&self, story: &Story, overrides: &Overrides) -> Tally {
        let mut tally = Tally {
            maximum: story.maximum(),
            ..Tally::default()
        };
        for (unit, score) in story.units.iter().zip(&self.units) {
            let recalled = score.reviewed(overrides);
            let points = if recalled { unit.points } else { 0.0 };
            tally.total += points;
            match score.literal {
                true => tally.literal += points,
                false => tally.paraphrased += points,
            }
            match unit.kind {
                Some(Importance::Main) => *tally.main.get_or_insert_default() += points,
                Some(Importance::Detail) => *tally.detail.get_or_insert_default() += points,
                None => {}
            }
            if recalled {
                tally.units.push(unit.id.clone());
            }
        }
        tally
    }
}

/// The delayed total as a percentage of the immediate one. Undefined when that is 0.
pub fn percent_retained(immediate: f32, delayed: f32) -> Option<f32> {
    (immediate > 0.0).then(|| 100.0 * delayed / immediate)
}
