//! From a transcript to its score, by any method.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::segmenter::Segmenter;
use super::transcript::Transcript;
use super::{
    Models, Options, RecallError, Score, ScoredSentence, Sentence, Story, StoryError, UnitScore,
    paper,
};
use crate::text::Span;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Meada's own, and the most accurate
    #[default]
    Meada,
    /// The paper's n-grams of word vectors
    Chunking,
    /// The paper's semantic textual similarity, after Hartmann
    Sts,
    /// The paper's textual entailment baseline
    Entailment,
    /// The paper's word-list baseline
    Exact,
}

/// A unit that a sentence may convey.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub sentence: usize,
    pub unit: usize,
    /// The sentence conveys the unit from 0.5 upward.
    pub probability: f32,
    pub literal: bool,
    pub evidence: Vec<Span>,
}

/// A method, set up for one story. It may keep what it learns of each word.
pub trait Finder: Send {
    /// The findings in one retelling, at most one for each sentence and unit.
    fn find(&mut self, sentences: &[Sentence]) -> Vec<Finding>;
}

/// Probabilities in this range ask for a clinician's look.
const DOUBTFUL: std::ops::Range<f32> = 0.2..0.8;

/// Scores retellings of one story by one method. Keep it: it grows faster with use.
pub struct Scorer {
    story: Story,
    segmenter: Segmenter,
    finder: Box<dyn Finder>,
}

impl Scorer {
    pub fn new(models: &Models, story: Story, method: Method) -> Result<Self, StoryError> {
        story.check()?;
        let finder = match method {
            Method::Meada => Box::new(models.recall.matcher(&models.language, &story)),
            _ => paper::finder(&models.paper, &models.language, &story, method),
        };
        Ok(Self::with_finder(models, story, finder))
    }

    /// A scorer around a method that was fitted elsewhere, as inside a fold.
    pub fn with_finder(models: &Models, story: Story, finder: Box<dyn Finder>) -> Self {
        Self {
            story,
            segmenter: models.segmenter(),
            finder,
        }
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn score(&mut self, text: &str, options: &Options) -> Result<Score, RecallError> {
        let transcript = Transcript::read(text, options, &mut self.segmenter)?;
        Ok(self.score_transcript(&transcript))
    }

    pub(super) fn score_transcript(&mut self, transcript: &Transcript) -> Score {
        let findings = self.finder.find(&transcript.sentences());
        let units = self.unit_scores(&findings);
        let earned = (self.story.units.iter().zip(&units)).filter(|(_, score)| score.recalled);
        let mut sentences: Vec<_> = (transcript.places.iter())
            .map(|&(span, _)| ScoredSentence {
                span,
                units: Vec::new(),
            })
            .collect();
        for finding in findings.iter().filter(|finding| finding.probability >= 0.5) {
            let id = self.story.units[finding.unit].id.clone();
            sentences[finding.sentence].units.push(id);
        }
        Score {
            total: earned.fold(0.0, |total, (unit, _)| total + unit.points),
            units,
            sentences,
            left_out: transcript.left_out.clone(),
            speakers: transcript.speakers.clone(),
            patient: transcript.patient.clone(),
        }
    }

    /// A unit counts once, by its likeliest finding.
    fn unit_scores(&self, findings: &[Finding]) -> Vec<UnitScore> {
        let score = |(at, unit): (usize, &super::Unit)| {
            let own = || findings.iter().filter(move |finding| finding.unit == at);
            let best = own()
                .rev()
                .max_by(|a, b| a.probability.total_cmp(&b.probability));
            let probability = best.map_or(0.0, |best| best.probability);
            let shown = best.filter(|_| probability >= DOUBTFUL.start);
            UnitScore {
                id: unit.id.clone(),
                recalled: probability >= 0.5,
                probability,
                doubtful: DOUBTFUL.contains(&probability),
                literal: shown.is_some_and(|best| best.literal),
                evidence: shown.map(|best| best.evidence.clone()).unwrap_or_default(),
            }
        };
        self.story.units.iter().enumerate().map(score).collect()
    }
}
