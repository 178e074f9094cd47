//! Where the thread of a text breaks, and why.

mod analyser;
mod analysis;
mod chains;
mod grid;
pub mod referents;
pub mod sentences;

use std::sync::Arc;

pub use analyser::Analyser;
pub use analysis::{
    AnalysedSentence, Analysis, Chain, CoherenceError, CoherenceOptions,
    CoherenceOptions as Options, Link, Mention, Noun, Reason, Thread,
};
pub use grid::{
    Configuration, Grid, GridCell, GridColumn, MAX_TRANSITION, Transition, TransitionTable,
    TypeToken,
};

use crate::language::Language;
use crate::language::syntax::Syntax;
use crate::model::{self, Model, ModelError};

/// Everything learnt that coherence needs. Cloning shares it.
#[derive(Clone)]
pub struct Models {
    /// Names the program and its models.
    pub version: String,
    language: Arc<Language>,
    syntax: Arc<Syntax>,
}

impl Models {
    /// Loads `syntax.bin` and `coherence.bin`.
    pub fn load(language: Arc<Language>, files: [&[u8]; 2]) -> Result<Self, ModelError> {
        Ok(Self {
            version: model::version(&files),
            language,
            syntax: Arc::new(Syntax::from_bytes(files[0])?),
        })
    }
}
