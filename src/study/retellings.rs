//! The corpus's retellings: the paper's labelled sentences, and the unlabelled transcripts.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Lab;
use crate::recall::{Labelled, Story};

/// The ids of the built-in stories.
pub const STORIES: [&str; 2] = ["wallet", "lucia"];
/// Their folders among the transcripts, in the same order.
pub const TASKS: [&str; 2] = ["Wallet", "LUCIA"];

/// A retelling labelled by the paper's annotators.
#[derive(Debug, Clone)]
pub struct Retelling {
    /// Shared by one person's immediate and delayed retellings.
    pub participant: String,
    pub impaired: bool,
    pub labelled: Labelled,
}

/// A transcript with its speaker's demographics. ` . ` ends each sentence.
#[derive(Debug, Clone, Deserialize)]
pub struct Transcript {
    /// Such as `LUCIA/ADs/7_LUCIA.txt`.
    pub file: String,
    /// `Control`, `MCI` or `AD`.
    pub group: String,
    #[serde(deserialize_with = "csv::invalid_option")]
    pub age: Option<f32>,
    #[serde(deserialize_with = "csv::invalid_option")]
    pub years_of_schooling: Option<f32>,
    #[serde(skip)]
    pub text: String,
}

impl Transcript {
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        (self.text.split('.').map(str::trim)).filter(|sentence| !sentence.is_empty())
    }
}

impl Lab<'_> {
    /// A built-in story's key.
    pub fn story(&self, id: &str) -> Result<Story> {
        Ok(Story::parse(
            &self.models.text(&format!("stories/{id}.toml"))?,
        )?)
    }

    /// The labelled retellings of a built-in story.
    pub fn retellings(&self, story: &Story) -> Result<Vec<Retelling>> {
        // BALE's column named `reconto` holds the group.
        let (battery, group_column) = match &*story.id {
            "wallet" => ("abcd", "grupo"),
            _ => ("bale", "reconto"),
        };
        let path = format!("retellings/{battery}_dataset.csv");
        let text = self.data.text(&path)?;
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let header = reader.headers()?.clone();
        let column = |name: &str| {
            (header.iter().position(|cell| cell == name))
                .with_context(|| format!("{path} has no column {name}"))
        };
        let (person, recall) = (column("indivíduo")?, column("reconto")?);
        let (group, sentence) = (column(group_column)?, column("sentença")?);
        let units =
            (story.units.iter().map(|unit| column(&unit.id))).collect::<Result<Vec<_>>>()?;
        let rows = reader.records().collect::<Result<Vec<_>, _>>()?;
        let same = |a: &csv::StringRecord, b: &csv::StringRecord| {
            [person, recall, group].iter().all(|&at| a[at] == b[at])
        };
        let retellings = rows.chunk_by(same).map(|rows| Retelling {
            participant: format!("{}-{}", &rows[0][group], &rows[0][person]),
            impaired: &rows[0][group] != "Controle",
            labelled: Labelled {
                sentences: (rows.iter())
                    .map(|row| {
                        let found = (0..units.len()).filter(|&unit| &row[units[unit]] == "1");
                        (row[sentence].to_owned(), found.collect())
                    })
                    .collect(),
            },
        });
        Ok(retellings.collect())
    }

    /// The transcripts of one task: `Wallet`, `LUCIA`, `Dog` or `Cinderella`.
    pub fn transcripts(&self, task: &str) -> Result<Vec<Transcript>> {
        let demographics = self.data.text("transcripts/demographics.csv")?;
        let rows = csv::Reader::from_reader(demographics.as_bytes()).into_deserialize();
        let known: Vec<Transcript> = rows.collect::<Result<_, _>>()?;
        let mut transcripts = Vec::new();
        for folder in self.data.list(&format!("transcripts/{task}"))? {
            for path in self.data.list(&folder)? {
                let file = path.trim_start_matches("transcripts/");
                let group = folder.rsplit('/').next().unwrap_or_default();
                let row = known.iter().find(|row| row.file == file);
                transcripts.push(Transcript {
                    file: file.to_owned(),
                    group: group.trim_end_matches('s').to_owned(),
                    age: row.and_then(|row| row.age),
                    years_of_schooling: row.and_then(|row| row.years_of_schooling),
                    text: self.data.text(&path)?,
                });
            }
        }
        Ok(transcripts)
    }
}
