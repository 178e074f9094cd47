//! Where the thread of a text breaks, and why.
//!
//! An [`Analyser`] parses the [`sentences`], links their [`referents`] into chains and a [`Grid`],
//! asks the [`model`] where the thread breaks, and gives each break its [`Reason`]s.

mod analyser;
mod analysis;
mod chains;
mod grid;
mod reasons;

pub mod model;
pub mod referents;
pub mod sentences;

use std::sync::Arc;

pub use analyser::{Analyser, MIN_SENTENCES};
pub use analysis::{
    AnalysedSentence, Analysis, Chain, CoherenceError, CoherenceOptions, Link, Mention, Noun,
    Reason, Thread,
};
pub use grid::{
    Configuration, Grid, GridCell, GridColumn, MAX_TRANSITION, Transition, TransitionTable,
    TypeToken,
};

use crate::language::Language;
use crate::language::syntax::Syntax;
use crate::model::{Model, ModelError};

/// Everything learnt that coherence needs. Cloning shares it.
#[derive(Clone)]
pub struct Models {
    /// Names the program and its models.
    pub version: String,
    language: Arc<Language>,
    syntax: Arc<Syntax>,
    coherence: Arc<model::Coherence>,
}

impl Models {
    /// Loads `syntax.bin` and `coherence.bin`.
    pub fn load(language: Arc<Language>, files: [&[u8]; 2]) -> Result<Self, ModelError> {
        Ok(Self {
            version: crate::model::version(&files),
            language,
            syntax: Arc::new(Syntax::from_bytes(files[0])?),
            coherence: Arc::new(Model::from_bytes(files[1])?),
        })
    }
}
