//! Trains and measures Meada's own method for Recall.

mod built_in;
mod distort;
mod entailments;
mod material;
mod new_story;
mod shared;
mod trainer;

pub use material::{Material, written};
pub use trainer::Trainer;

use anyhow::Result;

use super::retellings::STORIES;
use super::{Job, Lab, ModelFile, Report, file_of};
use crate::recall::Labelled;
use crate::text::speech::Speech;

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[Job {
    name: "recall",
    about: "the segmenter, the shared matcher and the built-in stories' units",
    run: train,
}];

pub const EXPERIMENTS: &[Job<Report>] = &[
    Job {
        name: "recall",
        about: "Meada's method on the built-in stories, in folds grouped by participant",
        run: built_in::measure,
    },
    Job {
        name: "new-story",
        about: "Meada's method on a story left out of training, as reviewed retellings are added",
        run: new_story::measure,
    },
];

fn train(lab: &Lab) -> Result<Vec<ModelFile>> {
    let trainer = Trainer::new(lab, None)?;
    let mut model = trainer.models.recall.clone();
    for Material { story, corpus, .. } in &trainer.materials[..STORIES.len()] {
        let corpus: Vec<_> = corpus.iter().map(|retelling| &retelling.labelled).collect();
        let units = trainer.teach(story, &corpus, &[]).units.into_iter();
        model
            .stories
            .push(units.filter_map(|unit| unit.learnt).collect());
    }
    Ok(vec![file_of(&model)])
}

/// The retelling as a speech recogniser writes it: one line, lower case, no punctuation.
fn unpunctuated(retelling: &Labelled) -> String {
    let text = retelling.text().to_lowercase();
    let words = Speech::of(&text).words.into_iter();
    words
        .map(|word| word.span.slice(&text))
        .collect::<Vec<_>>()
        .join(" ")
}
