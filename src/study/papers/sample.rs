//! The labelled retellings of one story: the corpus's, or a researcher's own.

use anyhow::Result;

use crate::learn::folds::{self, Fold};
use crate::recall::{Labelled, Story};
use crate::study::Bench;
use crate::study::retellings::{Retelling, STORIES};
use crate::study::screening::twins;

pub struct Sample {
    pub story: Story,
    pub retellings: Vec<Retelling>,
    /// The age and years of schooling behind each retelling, where both are known.
    pub demographics: Vec<Option<[f32; 2]>>,
}

impl Sample {
    pub fn all(bench: &Bench) -> Result<Vec<Self>> {
        let tasks = STORIES.into_iter().zip(["Wallet", "LUCIA"]);
        tasks
            .map(|(id, task)| Self::built_in(bench, id, task))
            .collect()
    }

    fn built_in(bench: &Bench, id: &str, task: &str) -> Result<Self> {
        let story = bench.story(id)?;
        let (retellings, transcripts) = (bench.retellings(&story)?, bench.transcripts(task)?);
        let demographics = twins(&retellings, &transcripts).into_iter().map(|twin| {
            let twin = &transcripts[twin?];
            Some([twin.age?, twin.years_of_schooling?])
        });
        Ok(Self {
            story,
            demographics: demographics.collect(),
            retellings,
        })
    }

    pub fn everyone(&self) -> Vec<usize> {
        (0..self.retellings.len()).collect()
    }

    pub fn labelled(&self, chosen: &[usize]) -> Vec<&Labelled> {
        chosen
            .iter()
            .map(|&at| &self.retellings[at].labelled)
            .collect()
    }

    /// Folds over places in `chosen`. Each keeps a person whole and has its share of patients.
    pub fn folds(&self, chosen: &[usize], count: usize, seed: u64) -> Vec<Fold> {
        let (people, groups): (Vec<_>, Vec<_>) = (folds::pick(&self.retellings, chosen).iter())
            .map(|retelling| (&retelling.participant, retelling.impaired))
            .unzip();
        folds::stratified(&people, &groups, count, seed)
    }
}
