//! The labelled retellings of one story: the corpus's, or a researcher's own.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use crate::formats::{self, Columns, Rating};
use crate::learn::folds::{self, Fold};
use crate::recall::screening::Diagnosis;
use crate::recall::{Labelled, Story};
use crate::study::Lab;
use crate::study::retellings::{Retelling, STORIES, TASKS};
use crate::study::screening::twins;
use crate::text::fold;

const FEWEST_PEOPLE: usize = 6;

pub struct Sample {
    pub story: Story,
    pub retellings: Vec<Retelling>,
    /// The age and years of schooling behind each retelling, where both are known.
    pub demographics: Vec<Option<[f32; 2]>>,
}

impl Sample {
    pub fn all(lab: &Lab) -> Result<Vec<Self>> {
        match (lab.table, &lab.story) {
            (Some((path, bytes)), Some(story)) => {
                let sample = Self::own(path, bytes, story);
                return Ok(vec![sample.with_context(|| format!("reading {path}"))?]);
            }
            (None, None) => {}
            _ => bail!("your own retellings need both --table and --story"),
        }
        let tasks = STORIES.into_iter().zip(TASKS);
        tasks
            .map(|(id, task)| Self::built_in(lab, id, task))
            .collect()
    }

    fn built_in(lab: &Lab, id: &str, task: &str) -> Result<Self> {
        let story = lab.story(id)?;
        let (retellings, transcripts) = (lab.retellings(&story)?, lab.transcripts(task)?);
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

    /// From a table with a row for each sentence or retelling, and a column for each unit.
    fn own(path: &str, bytes: &[u8], story: &Story) -> Result<Self> {
        let content = formats::decode(path, bytes)?;
        let (mut retellings, mut demographics, mut has_group) =
            (Vec::new(), Vec::new(), Vec::new());
        for Rating {
            entry,
            units,
            labelled,
            ..
        } in formats::read_ratings(path, &content, &Columns::default(), story)?
        {
            let person = &entry.origin.person;
            ensure!(
                !person.is_empty(),
                "a retelling names no person, so folds cannot keep people apart"
            );
            ensure!(
                !labelled.sentences.is_empty(),
                "{person} has a retelling with no text"
            );
            if let Some(unit) = units.iter().position(Option::is_none) {
                bail!("{person} has no mark for {}", story.units[unit].id);
            }
            let diagnosis = entry.group.as_ref().map(|name| {
                Diagnosis::parse(name).with_context(|| {
                    format!("the group \"{name}\" is none of control, MCI, AD and impaired")
                })
            });
            let diagnosis = diagnosis.transpose()?;
            retellings.push(Retelling {
                // Groups may number their people alike, as the paper's do.
                participant: format!("{diagnosis:?} {}", fold(person)),
                impaired: diagnosis.is_some_and(Diagnosis::is_impaired),
                labelled,
            });
            demographics.push((entry.age.zip(entry.schooling)).map(<[f32; 2]>::from));
            has_group.push(diagnosis.is_some());
        }
        ensure!(
            has_group.iter().all(|&has| has == has_group[0]),
            "some retellings have a group and others do not"
        );
        let people: BTreeSet<_> = retellings.iter().map(|one| &one.participant).collect();
        ensure!(
            people.len() >= FEWEST_PEOPLE,
            "the study needs at least {FEWEST_PEOPLE} people"
        );
        Ok(Self {
            story: story.clone(),
            retellings,
            demographics,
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
