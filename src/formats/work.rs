//! Saved work: one JSON file with the texts, the stories, the scores as they were and the reviews.
//!
//! Every release must open every earlier format. A field added to a type that is saved here needs
//! a default; any other change needs a new [`FORMAT`] and a conversion from the old one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::IgnoredAny};
use tsify::Tsify;

use super::error::check_bytes;
use super::{Entry, FormatError, MAX_WORK_BYTES, Origin, check_count};
use crate::coherence::{Analysis, CoherenceOptions};
use crate::recall::screening::Norms;
use crate::recall::{self, Method, Overrides, RecallError, Score, Scorer, Story};
use crate::text::Span;

const FORMAT: u32 = 1;
pub(super) const EXTENSION: &str = "meada";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Work {
    pub format: u32,
    /// The user's stories. One that has a built-in story's id takes its place.
    pub stories: Vec<Story>,
    pub retellings: Vec<Retelling>,
    pub abstracts: Vec<Abstract>,
    /// The published norms that the user entered, by story id.
    #[serde(default)]
    pub norms: BTreeMap<String, Norms>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Retelling {
    #[serde(flatten)]
    pub entry: Entry,
    /// The story's id.
    pub story: String,
    pub method: Method,
    /// The patient's label, if the user chose one.
    pub speaker: Option<String>,
    /// Absent while the text cannot be scored.
    pub score: Option<Score>,
    /// Names the program and the models that made the score.
    pub version: String,
    pub overrides: Overrides,
    /// A clinician has checked the score.
    pub reviewed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Abstract {
    #[serde(flatten)]
    pub origin: Origin,
    pub text: String,
    /// The writer's corrections.
    pub options: CoherenceOptions,
    /// Absent while the text cannot be analysed.
    pub analysis: Option<Analysis>,
}

impl Retelling {
    /// Not scored yet.
    pub fn new(entry: Entry, story: &str, method: Method) -> Self {
        Self {
            entry,
            story: story.to_owned(),
            method,
            speaker: None,
            score: None,
            version: String::new(),
            overrides: Overrides::new(),
            reviewed: false,
        }
    }

    /// Scores the text with the scorer of its story and method, whose models have this `version`.
    pub fn score_with(&mut self, scorer: &mut Scorer, version: &str) -> Result<(), RecallError> {
        let options = recall::Options {
            one_sentence_per_line: self.entry.one_sentence_per_line,
            speaker: self.speaker.clone(),
        };
        self.score = Some(scorer.score(&self.entry.text, &options)?);
        self.version = version.to_owned();
        Ok(())
    }

    /// Whether the spans lie in the text, and the units are the story's.
    fn is_sound(&mut self, stories: &[Story]) -> bool {
        self.score.as_mut().is_none_or(|score| {
            let ids = score.units.iter().map(|unit| &unit.id);
            let story = stories.iter().find(|story| story.id == self.story);
            story.is_some_and(|story| ids.eq(story.units.iter().map(|unit| &unit.id)))
                && score
                    .spans_mut()
                    .all(|span| lies_in(*span, &self.entry.text))
        })
    }
}

impl From<Entry> for Abstract {
    /// Not analysed yet.
    fn from(entry: Entry) -> Self {
        Self {
            origin: entry.origin,
            text: entry.text,
            options: CoherenceOptions {
                one_sentence_per_line: entry.one_sentence_per_line,
                ..Default::default()
            },
            analysis: None,
        }
    }
}

impl Abstract {
    /// Whether the spans lie in the text, and the grid has the shape of the sentences and chains.
    fn is_sound(&mut self) -> bool {
        self.analysis.as_mut().is_none_or(|analysis| {
            let (rows, grid) = (analysis.sentences.len(), &analysis.grid);
            let mentions = analysis.chains.iter().flat_map(|chain| &chain.mentions);
            let cells = grid.columns.iter().flat_map(|column| &column.cells);
            (grid.rows, grid.columns.len()) == (rows, analysis.chains.len())
                && (mentions.map(|mention| mention.sentence))
                    .chain(cells.map(|cell| cell.sentence))
                    .all(|sentence| sentence < rows)
                && (analysis.spans_mut().into_iter()).all(|span| lies_in(*span, &self.text))
        })
    }
}

fn lies_in(span: Span, text: &str) -> bool {
    text.get(span.start..span.end).is_some()
}

impl Default for Work {
    fn default() -> Self {
        Self {
            format: FORMAT,
            stories: Vec::new(),
            retellings: Vec::new(),
            abstracts: Vec::new(),
            norms: BTreeMap::new(),
        }
    }
}

impl Work {
    /// Whether some JSON claims to be saved work, of any format.
    pub(super) fn is_in(json: &str) -> bool {
        #[derive(Deserialize)]
        struct Outline {
            #[serde(rename = "retellings")]
            _retellings: IgnoredAny,
        }
        serde_json::from_str::<Outline>(json).is_ok()
    }

    pub fn open_file(bytes: &[u8]) -> Result<Self, FormatError> {
        check_bytes(bytes.len() as u64, MAX_WORK_BYTES)?;
        // Work is always saved in UTF-8, so any other byte is damage. An editor may add the mark.
        let json = std::str::from_utf8(bytes).map_err(|_| FormatError::WorkDamaged)?;
        Self::open(json.trim_start_matches('\u{feff}'))
    }

    pub(super) fn open(json: &str) -> Result<Self, FormatError> {
        /// Read first and alone: a newer file may hold anything else.
        #[derive(Deserialize)]
        struct Outline {
            format: u32,
        }
        let damaged = |_| FormatError::WorkDamaged;
        let Outline { format } = serde_json::from_str(json).map_err(damaged)?;
        if format > FORMAT {
            return Err(FormatError::WorkNewer { format });
        }
        let mut work: Self = serde_json::from_str(json).map_err(damaged)?;
        check_count(work.retellings.len().max(work.abstracts.len()))?;
        let is_sound = work.format == FORMAT
            && work.abstracts.iter_mut().all(Abstract::is_sound)
            && (work.retellings.iter_mut()).all(|retelling| retelling.is_sound(&work.stories));
        is_sound.then_some(work).ok_or(FormatError::WorkDamaged)
    }

    /// The file's bytes. A result that an edit has left behind is dropped, to be made anew.
    pub fn save(mut self) -> Result<Vec<u8>, FormatError> {
        for retelling in &mut self.retellings {
            if !retelling.is_sound(&self.stories) {
                retelling.score = None;
            }
        }
        for text in &mut self.abstracts {
            if !text.is_sound() {
                text.analysis = None;
            }
        }
        let bytes = serde_json::to_vec(&self).expect("work is plain data");
        drop(self);
        // Work that would not open again is refused now, while the user still has it.
        Self::open_file(&bytes)?;
        Ok(bytes)
    }

    /// Copies in those of `stories` that are in use, so that a later key cannot change a total.
    pub fn adopt(&mut self, stories: Vec<Story>) {
        for story in stories {
            let used = (self.retellings.iter()).any(|retelling| retelling.story == story.id);
            if used && self.story(&story.id).is_err() {
                self.stories.push(story);
            }
        }
    }

    pub fn story(&self, id: &str) -> Result<&Story, FormatError> {
        let absent = || FormatError::StoryAbsent {
            story: id.to_owned(),
        };
        self.stories
            .iter()
            .find(|story| story.id == id)
            .ok_or_else(absent)
    }
}
