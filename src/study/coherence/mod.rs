//! Training and measuring: coherence.

mod corpus;
mod damage;
mod judgements;
mod links;
mod lsa;
mod measure;
mod ordering;
mod train;
mod vocabulary;

pub use judgements::{essays, labelled_abstracts};

use super::{Job, ModelFile, Report, file_of};

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[Job {
    name: "coherence",
    about: "The order of sentences and the breaks between them",
    run: |lab| Ok(vec![file_of(&train::train(lab)?)]),
}];

pub const EXPERIMENTS: &[Job<Report>] = &[
    Job {
        name: "coherence",
        about: "Meada's coherence model on shuffled and damaged texts outside training",
        run: measure::run,
    },
    Job {
        name: "judgements",
        about: "The same model against Essay-BR's marks and the model-labelled abstracts",
        run: judgements::run,
    },
    Job {
        name: "links",
        about: "What each kind of link between entities adds",
        run: links::run,
    },
    Job {
        name: "ordering",
        about: "The entity-grid paper's Experiment 1",
        run: ordering::run,
    },
];
