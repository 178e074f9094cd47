//! Trains the first paper's methods, and reruns the experiments of both papers.

pub mod assin;
mod cutoffs;
mod diagnosis;
mod judged;
mod linearity;
mod methods;
mod multilabel;
mod oversampling;
mod plot;
mod published;
mod sample;
mod units;

pub use multilabel::Multilabel;

use std::sync::Arc;

use super::retellings::STORIES;
use super::{Job, Lab, ModelFile, Report, Result, file_of};
use crate::learn::cutoff::sweep;
use crate::recall::Method;
use crate::recall::paper::{Cutoffs, Key, PaperMatcher};

/// As in both papers.
const FOLDS: usize = 10;

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[Job {
    name: "paper",
    about: "the paper's methods: the ASSIN regressions and the built-in units' cutoffs",
    run: train,
}];

pub const EXPERIMENTS: &[Job<Report>] = &[
    Job {
        name: "assin",
        about: "STS and entailment on ASSIN's test sets",
        run: assin::measure,
    },
    Job {
        name: "units",
        about: "Tables 6 and 7 and Figure 3: finding units (takes --table and --story)",
        run: units::measure,
    },
    Job {
        name: "diagnosis",
        about: "Tables 8 and 9: telling patients from controls (takes --table and --story)",
        run: diagnosis::measure,
    },
    Job {
        name: "linearity",
        about: "The entity-grid paper's Experiment 2: abstracts with a break (takes --table)",
        run: linearity::measure,
    },
];

fn train(lab: &Lab) -> Result<Vec<ModelFile>> {
    let language = Arc::new(lab.model()?);
    let mut model = assin::fit(lab, &language)?;
    let mut pooled = [Vec::new(), Vec::new()];
    for id in STORIES {
        let story = lab.story(id)?;
        let retellings = lab.retellings(&story)?;
        let labelled: Vec<_> = retellings.iter().map(|one| &one.labelled).collect();
        let [chunking, sts] = [Method::Chunking, Method::Sts].map(|method| {
            let mut matcher = PaperMatcher::new(&model, &language, &story, method);
            cutoffs::similarities(&mut matcher, &labelled)
        });
        pooled[0].extend(chunking.concat());
        pooled[1].extend(sts.concat());
        let [chunking, sts] = [chunking, sts].map(|units| cutoffs::fit(&units, sweep));
        for ((unit, chunking), sts) in story.units.iter().zip(chunking).zip(sts) {
            model
                .fitted
                .push((Key::of(unit), Cutoffs { chunking, sts }));
        }
    }
    let [chunking, sts] = pooled.map(|cases| sweep(&cases));
    model.shared = Cutoffs { chunking, sts };
    Ok(vec![file_of(&model)])
}
