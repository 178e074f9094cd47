//! The labelled retellings that Meada's method learns from. The Dog story is never among them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::recall::{Labelled, Story};
use crate::study::Lab;
use crate::study::retellings::{Retelling, STORIES};

/// A story with its retellings.
pub struct Material {
    pub story: Story,
    /// Real speech, labelled by the paper's annotators.
    pub corpus: Vec<Retelling>,
    /// Real speech of other people, model-labelled, by the transcript's path.
    pub transcripts: BTreeMap<String, Labelled>,
    /// Invented and model-labelled: whole retellings, paraphrases and near misses.
    pub written: Vec<Labelled>,
}

impl Material {
    /// Wallet, Lúcia, Cinderella, then the invented stories.
    pub fn all(lab: &Lab) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for id in STORIES {
            let mut material = Self::new(lab.story(id)?);
            material.corpus = lab.retellings(&material.story)?;
            material.written = written(
                &material.story,
                &lab.models.text(&format!("examples/{id}.tsv"))?,
            )?;
            all.push(material);
        }
        all.push(Self::new(Story::parse(
            &lab.models.text("examples/cinderella.toml")?,
        )?));
        for (material, task) in all[1..].iter_mut().zip(["LUCIA", "Cinderella"]) {
            material.transcripts = transcripts(lab, &material.story, task)?;
        }
        for path in lab.models.list("examples/stories")? {
            if let Some(stem) = path.strip_suffix(".toml") {
                let mut material =
                    Self::new(Story::parse(&lab.models.text(&path)?).context(path.clone())?);
                material.written =
                    written(&material.story, &lab.models.text(&format!("{stem}.tsv"))?)?;
                all.push(material);
            }
        }
        Ok(all)
    }

    /// The one among `materials` whose story has this id.
    pub fn find<'a>(materials: &'a [Self], id: &str) -> Result<&'a Self> {
        let found = materials.iter().find(|material| material.story.id == id);
        found.with_context(|| format!("there are no retellings of {id}"))
    }

    fn new(story: Story) -> Self {
        Self {
            story,
            corpus: Vec::new(),
            transcripts: BTreeMap::new(),
            written: Vec::new(),
        }
    }

    pub fn real(&self) -> impl Iterator<Item = &Labelled> + Clone {
        let corpus = self.corpus.iter().map(|retelling| &retelling.labelled);
        corpus.chain(self.transcripts.values())
    }
}

fn rows(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn units(story: &Story, ids: &str) -> Result<Vec<usize>> {
    let index = |id| {
        story
            .index_of(id)
            .with_context(|| format!("{} has no unit {id}", story.id))
    };
    ids.split_whitespace().map(index).collect()
}

/// Reads lines of a sentence, a tab and its units. A blank line ends a retelling.
pub fn written(story: &Story, file: &str) -> Result<Vec<Labelled>> {
    let rows: Vec<_> = rows(file).collect();
    let sentence = |row: &&str| {
        let (text, ids) = row.split_once('\t').unwrap_or((row, ""));
        Ok((text.to_owned(), units(story, ids)?))
    };
    (rows
        .split(|row| row.is_empty())
        .filter(|rows| !rows.is_empty()))
    .map(|rows| {
        Ok(Labelled {
            sentences: rows.iter().map(sentence).collect::<Result<_>>()?,
        })
    })
    .collect()
}

/// Joins the corpus's transcripts with their labels, which name a sentence by its index.
fn transcripts(lab: &Lab, story: &Story, task: &str) -> Result<BTreeMap<String, Labelled>> {
    let file = lab
        .models
        .text(&format!("examples/{}-transcripts.tsv", story.id))?;
    let mut labels = BTreeMap::new();
    for row in rows(&file) {
        let mut cells = row.split('\t');
        let mut cell = || cells.next().unwrap_or_default();
        let (path, index) = (cell(), cell().parse::<usize>()?);
        labels
            .entry(path)
            .or_insert_with(BTreeMap::new)
            .insert(index, units(story, cell())?);
    }
    let labelled = lab.transcripts(task)?.into_iter().filter_map(|transcript| {
        let mut labels = labels.remove(&*transcript.file)?;
        let sentences = transcript.sentences().enumerate();
        let sentences =
            sentences.map(|(at, text)| (text.to_owned(), labels.remove(&at).unwrap_or_default()));
        let sentences = sentences.collect();
        Some((transcript.file, Labelled { sentences }))
    });
    Ok(labelled.collect())
}
