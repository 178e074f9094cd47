//! The four methods of Santos and Aluísio.
//!
//! Each gives a sentence a similarity to every wording of a unit, and the unit is recalled when
//! the best one reaches the unit's cutoff. None of them understands a denial.

mod chunking;
mod exact;
mod matcher;
mod phrase;

pub mod entailment;
pub mod sts;

pub use matcher::PaperMatcher;
pub use phrase::{Phrase, Reader};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Finder, Method, Story, Unit};
use crate::language::Language;
use crate::model::Model;

#[derive(Default, Serialize, Deserialize)]
pub struct PaperModel {
    pub idf: Arc<sts::Idf>,
    /// From [`sts::features`] to a similarity.
    pub sts: Linear,
    /// From [`entailment::features`] to the log-odds of entailment or paraphrase.
    pub entailment: Linear,
    /// The built-in units, with the cutoffs fitted to each.
    pub fitted: Vec<(Key, Cutoffs)>,
    /// For any other unit: the cutoffs that best serve all the built-in ones at once.
    pub shared: Cutoffs,
}

impl Model for PaperModel {
    const NAME: &'static str = "paper";
    const VERSION: u16 = 1;
}

/// An intercept and the weights of two features.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Linear(pub [f32; 3]);

impl Linear {
    pub fn at(self, [a, b]: [f32; 2]) -> f32 {
        self.0[0] + self.0[1] * a + self.0[2] * b
    }
}

/// What a fitted cutoff depends on: a unit's id and accepted wordings.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Key(Vec<String>);

impl Key {
    pub fn of(unit: &Unit) -> Self {
        let parts = [&unit.id].into_iter().chain(unit.variants());
        Self(parts.cloned().collect())
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cutoffs {
    pub chunking: f32,
    pub sts: f32,
}

impl PaperModel {
    fn cutoff(&self, unit: &Unit, method: Method) -> f32 {
        let key = Key::of(unit);
        let fitted = self.fitted.iter().find(|(other, _)| *other == key);
        let cutoffs = fitted.map_or(self.shared, |(_, cutoffs)| *cutoffs);
        match method {
            Method::Chunking | Method::Meada => cutoffs.chunking,
            Method::Sts => cutoffs.sts,
            Method::Entailment | Method::Exact => 0.5,
        }
    }
}

/// One of the paper's methods, set up for `story`. Chunking, the nearest, answers for Meada's own.
pub fn finder(
    model: &PaperModel,
    language: &Arc<Language>,
    story: &Story,
    method: Method,
) -> Box<dyn Finder> {
    Box::new(PaperMatcher::new(model, language, story, method))
}
