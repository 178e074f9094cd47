//! From a transcript to its score, by any method.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Score, ScoredSentence, Story, StoryError, UnitScore};
use crate::language::{Language, is_portuguese};
use crate::text::speakers::{self, SpeakerError};
use crate::text::speech::{Gap, Speech, Spoken};
use crate::text::{self, MAX_WORDS, Span};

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

/// How to read a transcript.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Options {
    pub one_sentence_per_line: bool,
    /// The patient's label, where the transcript does not make it plain.
    pub speaker: Option<String>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RecallError {
    #[error("there are no words of the patient's to score")]
    EmptyText,
    #[error("the text does not seem to be in Portuguese")]
    NotPortuguese,
    #[error("the text has over {limit} words")]
    TextTooLong { limit: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Speaker(#[from] SpeakerError),
}

/// A sentence of the patient's.
pub type Sentence<'a> = &'a [Spoken];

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

/// A retelling whose units are known: each sentence, with the indices of those that it conveys.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Labelled {
    pub sentences: Vec<(String, Vec<usize>)>,
}

impl Labelled {
    /// The retelling with one sentence a line.
    pub fn text(&self) -> String {
        let lines: Vec<_> = self.sentences.iter().map(|(text, _)| &**text).collect();
        lines.join("\n")
    }

    pub fn has(&self, unit: usize) -> bool {
        (self.sentences.iter()).any(|(_, units)| units.contains(&unit))
    }
}

/// Probabilities in this range ask for a clinician's look.
const DOUBTFUL: std::ops::Range<f32> = 0.2..0.8;

/// Scores retellings of one story by one method. Keep it: it grows faster with use.
pub struct Scorer {
    language: Arc<Language>,
    story: Story,
    finder: Box<dyn Finder>,
}

impl Scorer {
    pub fn new(models: &super::Models, story: Story, method: Method) -> Result<Self, StoryError> {
        story.check()?;
        let finder = super::paper::finder(&models.paper, &models.language, &story, method);
        Ok(Self::with_finder(models, story, finder))
    }

    /// A scorer around a method that was fitted elsewhere, as inside a fold.
    pub fn with_finder(models: &super::Models, story: Story, finder: Box<dyn Finder>) -> Self {
        let language = models.language.clone();
        Self {
            language,
            story,
            finder,
        }
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn score(&mut self, text: &str, options: &Options) -> Result<Score, RecallError> {
        if text::is_too_long(text) {
            return Err(RecallError::TextTooLong { limit: MAX_WORDS });
        }
        let selection = speakers::select(text, options.speaker.as_deref())?;
        let Speech { words, left_out } = Speech::read(text, &selection.kept);
        if words.is_empty() {
            return Err(RecallError::EmptyText);
        }
        if !is_portuguese(words.iter().map(|word| &*word.form), &self.language) {
            return Err(RecallError::NotPortuguese);
        }
        let (spans, sentences): (Vec<Span>, Vec<Sentence>) = if options.one_sentence_per_line {
            let before = |offset: usize| words.partition_point(|word| word.span.start < offset);
            text::lines(text)
                .map(|line| (line, &words[before(line.start)..before(line.end)]))
                .unzip()
        } else {
            (words.chunk_by(|_, next| next.gap != Gap::Stop))
                .map(|words| (words[0].span.to(words[words.len() - 1].span), words))
                .unzip()
        };
        let findings = self.finder.find(&sentences);
        let mut left_out = [selection.left_out, left_out].concat();
        left_out.sort();
        let units = self.unit_scores(&findings);
        let earned = (self.story.units.iter().zip(&units)).filter(|(_, score)| score.recalled);
        Ok(Score {
            total: earned.fold(0.0, |total, (unit, _)| total + unit.points),
            units,
            sentences: self.scored_sentences(spans, &findings),
            left_out,
            speakers: selection.speakers,
            patient: selection.patient,
        })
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

    fn scored_sentences(&self, spans: Vec<Span>, findings: &[Finding]) -> Vec<ScoredSentence> {
        let units = Vec::new();
        let mut sentences: Vec<_> = (spans.into_iter())
            .map(|span| ScoredSentence {
                span,
                units: units.clone(),
            })
            .collect();
        for finding in findings.iter().filter(|finding| finding.probability >= 0.5) {
            let id = self.story.units[finding.unit].id.clone();
            sentences[finding.sentence].units.push(id);
        }
        sentences
    }
}
