//! Everything learnt that Recall needs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Story;
use super::meada::{Learnt, Listener, Matcher};
use super::paper::PaperModel;
use super::screening::ScreeningModel;
use super::segmenter::{Boundaries, Segmenter};
use crate::language::Language;
use crate::learn::network::Network;
use crate::model::{self, Model, ModelError};

pub struct Models {
    pub language: Arc<Language>,
    pub recall: RecallModel,
    pub paper: PaperModel,
    pub screening: ScreeningModel,
    /// Names the program and these models, for a record of how a score was made.
    pub version: String,
}

/// The segmenter, the shared matcher, and what the built-in stories' units have learnt.
#[derive(Clone, Serialize, Deserialize)]
pub struct RecallModel {
    pub boundaries: Boundaries,
    pub network: Network,
    pub stories: Vec<Vec<Learnt>>,
}

impl Model for RecallModel {
    const NAME: &'static str = "recall";
    const VERSION: u16 = 1;
}

/// A story with this many of a built-in story's units is a copy of it. Fewer may be chance.
const COPIED_UNITS: usize = 3;

impl RecallModel {
    /// What each unit has learnt: its own, or else that of the built-in unit that it copies.
    pub fn learnt<'a>(&'a self, story: &'a Story) -> Vec<Option<&'a Learnt>> {
        let find = |all: &'a [Learnt], unit| all.iter().find(|learnt| learnt.applies_to(unit));
        let copies = |all: &&'a Vec<Learnt>| {
            story
                .units
                .iter()
                .filter_map(|unit| find(all, unit))
                .count()
                >= COPIED_UNITS
        };
        let original = self.stories.iter().find(copies);
        (story.units.iter())
            .map(|unit| find(unit.learnt.as_slice(), unit).or_else(|| find(original?, unit)))
            .collect()
    }

    pub fn matcher(&self, language: &Arc<Language>, story: &Story) -> Matcher {
        let listener = Listener::new(language.clone(), story);
        Matcher::new(listener, self.network.clone(), &self.learnt(story))
    }
}

impl Models {
    /// Loads `recall.bin`, `paper.bin` and `screening.bin`.
    pub fn load(language: Arc<Language>, files: [&[u8]; 3]) -> Result<Self, ModelError> {
        Ok(Self {
            language,
            recall: Model::from_bytes(files[0])?,
            paper: Model::from_bytes(files[1])?,
            screening: Model::from_bytes(files[2])?,
            version: model::version(&files),
        })
    }

    /// The built-in stories, Wallet first.
    pub fn stories(&self) -> Vec<Story> {
        let files = [
            include_str!("../../models/stories/wallet.toml"),
            include_str!("../../models/stories/lucia.toml"),
        ];
        (files.into_iter())
            .map(|file| Story::parse(file).expect("the built-in stories are tested"))
            .map(|story| Story {
                reference: self.screening.reference(&story.id),
                ..story
            })
            .collect()
    }

    pub fn segmenter(&self) -> Segmenter {
        Segmenter::new(self.language.clone(), self.recall.boundaries.clone())
    }
}
