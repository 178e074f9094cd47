//! From a text to the patient's sentences.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::segmenter::Segmenter;
use crate::language::is_portuguese;
use crate::text::speakers::{self, SpeakerError};
use crate::text::speech::{self, Speech, Spoken};
use crate::text::{self, MAX_WORDS, Span};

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

pub struct Transcript {
    words: Vec<Spoken>,
    /// Each sentence's place in the text, and in `words`.
    pub places: Vec<(Span, Range<usize>)>,
    pub left_out: Vec<Span>,
    pub speakers: Vec<String>,
    pub patient: Option<String>,
}

impl Transcript {
    pub fn read(
        text: &str,
        options: &Options,
        segmenter: &mut Segmenter,
    ) -> Result<Self, RecallError> {
        if text::is_too_long(text) {
            return Err(RecallError::TextTooLong { limit: MAX_WORDS });
        }
        let selection = speakers::select(text, options.speaker.as_deref())?;
        let Speech { words, left_out } = Speech::read(text, &selection.kept);
        if words.is_empty() {
            return Err(RecallError::EmptyText);
        }
        if !is_portuguese(words.iter().map(|word| &*word.form), &segmenter.language) {
            return Err(RecallError::NotPortuguese);
        }
        let places = if options.one_sentence_per_line {
            let place = |line: Span| (line, speech::within(&words, line));
            text::lines(text).map(place).collect()
        } else {
            let place = |range: Range<usize>| {
                (words[range.start].span.to(words[range.end - 1].span), range)
            };
            segmenter.split(&words).into_iter().map(place).collect()
        };
        let mut left_out = [selection.left_out, left_out].concat();
        left_out.sort();
        Ok(Self {
            words,
            places,
            left_out,
            speakers: selection.speakers,
            patient: selection.patient,
        })
    }

    pub fn sentences(&self) -> Vec<Sentence<'_>> {
        (self
            .places
            .iter()
            .map(|(_, range)| &self.words[range.clone()]))
        .collect()
    }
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

    /// The words of each sentence.
    pub fn words(&self) -> Vec<Vec<Spoken>> {
        (self
            .sentences
            .iter()
            .map(|(text, _)| Speech::of(text).words))
        .collect()
    }

    pub fn has(&self, unit: usize) -> bool {
        (self.sentences.iter()).any(|(_, units)| units.contains(&unit))
    }
}
