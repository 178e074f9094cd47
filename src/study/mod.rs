//! Training, and the experiments that measure it. All of it is seeded.
//!
//! Each part lists its own `TRAINERS` and `EXPERIMENTS`.

pub mod coherence;
pub mod lab;
pub mod language;
pub mod papers;
pub mod recall;
pub mod report;
pub mod retellings;
pub mod screening;
pub mod syntax;

pub use anyhow::Result;
pub use lab::{Folder, Lab};
pub use report::{Report, Table};

/// A named piece of work that `meada train` or `meada study` can run.
pub struct Job<T> {
    pub name: &'static str,
    pub about: &'static str,
    pub run: fn(&Lab) -> Result<T>,
}

/// A file for the models folder: its path there and its bytes.
pub type ModelFile = (String, Vec<u8>);

/// The file that holds `model`.
pub fn file_of<M: crate::model::Model>(model: &M) -> ModelFile {
    (format!("{}.bin", M::NAME), model.to_bytes())
}

/// In the order of training: each may read the files of those before it.
pub fn trainers() -> impl Iterator<Item = &'static Job<Vec<ModelFile>>> {
    [
        language::TRAINERS,
        syntax::TRAINERS,
        coherence::TRAINERS,
        recall::TRAINERS,
        papers::TRAINERS,
        screening::TRAINERS,
    ]
    .into_iter()
    .flatten()
}

pub fn experiments() -> impl Iterator<Item = &'static Job<Report>> {
    [
        recall::EXPERIMENTS,
        syntax::EXPERIMENTS,
        coherence::EXPERIMENTS,
        papers::EXPERIMENTS,
        screening::EXPERIMENTS,
    ]
    .into_iter()
    .flatten()
}
