//! Which information units of a story came back in a retelling.

mod contrasts;
mod models;
mod paraphrases;
mod score;
mod scorer;
mod segmenter;
mod story;
mod term;
mod transcript;
mod vocabulary;

pub mod editor;
pub mod learning;
pub mod meada;
pub mod paper;
pub mod screening;

pub use models::{Models, RecallModel};
pub use score::{Overrides, Score, ScoredSentence, Tally, UnitScore, percent_retained};
pub use scorer::{Finder, Finding, Method, Scorer};
pub use segmenter::{Boundaries, Segmenter};
pub use story::{Importance, Story, StoryError, Unit};
pub use transcript::{Labelled, Options, RecallError, Sentence};
