//! Every way of finding units, fitted on some retellings and tried on others.

use std::sync::Arc;

use anyhow::Result;

use super::sample::Sample;
use super::{FOLDS, cutoffs};
use crate::language::Language;
use crate::learn::{cutoff::sweep, folds};
use crate::recall::paper::{PaperMatcher, PaperModel};
use crate::recall::{Finder, Labelled, Method, Models};
use crate::study::Lab;
use crate::study::recall::Trainer;

/// A row of the tables.
#[derive(Clone, Copy)]
pub struct Approach {
    pub name: &'static str,
    pub method: Method,
    /// Cutoffs come from the paper's search, not from the sweep.
    pub tpe: bool,
}

impl Approach {
    pub const ALL: [Self; 7] = [
        Self::new("Exact", Method::Exact, false),
        Self::new("Entailment", Method::Entailment, false),
        Self::new("Chunking", Method::Chunking, false),
        Self::new("Chunking, TPE", Method::Chunking, true),
        Self::new("STS", Method::Sts, false),
        Self::new("STS, TPE", Method::Sts, true),
        Self::new("Meada", Method::Meada, false),
    ];

    const fn new(name: &'static str, method: Method, tpe: bool) -> Self {
        Self { name, method, tpe }
    }
}

/// The units found in each sentence of a retelling.
pub type Found = Vec<Vec<usize>>;

/// What fits any approach to one sample.
pub struct Methods<'a> {
    pub sample: &'a Sample,
    pub seed: u64,
    language: Arc<Language>,
    model: PaperModel,
    trainer: Trainer,
}

impl<'a> Methods<'a> {
    pub fn new(lab: &Lab, sample: &'a Sample) -> Result<Self> {
        let trainer = match lab.table {
            None => Trainer::new(lab, Some(&sample.story.id))?,
            Some(_) => shipped_trainer(lab)?,
        };
        Ok(Self {
            sample,
            seed: lab.seed,
            language: trainer.models.language.clone(),
            model: lab.model()?,
            trainer,
        })
    }

    /// With the cutoffs that ship.
    pub fn matcher(&self, method: Method) -> PaperMatcher {
        PaperMatcher::new(&self.model, &self.language, &self.sample.story, method)
    }

    /// The approach with all that it learns from labels refitted on the retellings at `train`.
    pub fn fit(&self, approach: Approach, train: &[usize]) -> Box<dyn Finder> {
        let train = self.sample.labelled(train);
        match approach.method {
            Method::Meada => self.trainer.finder(&self.sample.story, &train),
            Method::Exact | Method::Entailment => Box::new(self.matcher(approach.method)),
            Method::Chunking | Method::Sts => {
                let mut matcher = self.matcher(approach.method);
                let units = cutoffs::similarities(&mut matcher, &train);
                matcher.cutoffs = match approach.tpe {
                    true => cutoffs::fit(&units, |cases| cutoffs::tpe(cases, self.seed)),
                    false => cutoffs::fit(&units, sweep),
                };
                Box::new(matcher)
            }
        }
    }

    /// What the approach finds in each retelling when fitted without that person's fold.
    pub fn out_of_fold(&self, approach: Approach) -> Vec<Found> {
        let retellings = &self.sample.retellings;
        let mut found = vec![Found::new(); retellings.len()];
        let people: Vec<_> = retellings.iter().map(|one| &one.participant).collect();
        for fold in folds::grouped(&people, FOLDS, self.seed) {
            let mut finder = self.fit(approach, &fold.train);
            for at in fold.test {
                found[at] = find(&mut *finder, &retellings[at].labelled);
            }
        }
        found
    }
}

/// A researcher's own retellings need no corpus: they teach the shared matcher that ships.
fn shipped_trainer(lab: &Lab) -> Result<Trainer> {
    let [recall, paper, screening] =
        ["recall.bin", "paper.bin", "screening.bin"].map(|file| lab.models.read(file));
    let mut models = Models::load(Arc::new(lab.model()?), [&recall?, &paper?, &screening?])?;
    models.recall.stories.clear();
    Ok(Trainer {
        models,
        materials: Vec::new(),
    })
}

pub fn find(finder: &mut dyn Finder, retelling: &Labelled) -> Found {
    let words = retelling.words();
    let mut found = vec![Vec::new(); words.len()];
    for finding in finder.find(&words.iter().map(Vec::as_slice).collect::<Vec<_>>()) {
        if finding.probability >= 0.5 {
            found[finding.sentence].push(finding.unit);
        }
    }
    found
}
