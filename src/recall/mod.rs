//! Which information units of a story came back in a retelling.

mod score;
mod scorer;
mod story;

pub mod paper;
pub mod screening;

pub use score::{Overrides, Score, ScoredSentence, Tally, UnitScore, percent_retained};
pub use scorer::{Finder, Finding, Labelled, Method, Options, RecallError, Scorer, Sentence};
pub use story::{Importance, Story, StoryError, Unit};

use std::sync::Arc;

use crate::language::Language;
use crate::model::{self, Model, ModelError};

/// Everything learnt that Recall needs.
pub struct Models {
    pub language: Arc<Language>,
    pub paper: paper::PaperModel,
    pub screening: screening::ScreeningModel,
    /// Names the program and these models, for a record of how a score was made.
    pub version: String,
}

impl Models {
    /// Loads `recall.bin`, `paper.bin` and `screening.bin`.
    pub fn load(language: Arc<Language>, files: [&[u8]; 3]) -> Result<Self, ModelError> {
        Ok(Self {
            language,
            paper: paper::PaperModel::from_bytes(files[1]).unwrap_or_default(),
            screening: Model::from_bytes(files[2]).unwrap_or_default(),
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
}
