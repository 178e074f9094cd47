//! What a piece of training or an experiment has to hand. The shell supplies the files.

use std::io::Read;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, de::DeserializeOwned};

use crate::coherence::{self, Analyser};
use crate::language::Language;
use crate::model::Model;
use crate::recall::Story;

/// Files by their relative path.
pub trait Folder: Sync {
    fn read(&self, path: &str) -> Result<Vec<u8>>;

    /// The paths of the files under `folder`, sorted.
    fn list(&self, folder: &str) -> Result<Vec<String>>;

    /// A UTF-8 file, unzipped if its name ends in `.gz`.
    fn text(&self, path: &str) -> Result<String> {
        let bytes = self.read(path)?;
        let mut text = String::new();
        if path.ends_with(".gz") {
            flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut text)
        } else {
            (&bytes[..]).read_to_string(&mut text)
        }
        .with_context(|| format!("reading {path}"))?;
        Ok(text)
    }
}

pub struct Lab<'a> {
    /// The corpus folder.
    pub data: &'a dyn Folder,
    /// The project's `models` folder, with its stories and model-labelled examples.
    pub models: &'a dyn Folder,
    /// The exported fastText vectors. Only the embedding table needs them.
    pub vectors: Option<&'a dyn Folder>,
    /// The researcher's own table, for the experiments that take one: its name and bytes.
    pub table: Option<(&'a str, &'a [u8])>,
    /// The key that goes with that table.
    pub story: Option<Story>,
    pub seed: u64,
    /// Told how many steps are done, and of how many.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// A row of the corpus's text collections.
#[derive(Debug, Clone, Deserialize)]
pub struct Document {
    pub id: String,
    pub text: String,
    /// An abstract's field of study.
    #[serde(default)]
    pub field: String,
    /// The collection that a news text comes from.
    #[serde(default)]
    pub corpus: String,
    /// Shared by the news texts that tell one event.
    #[serde(default)]
    pub group: String,
}

impl Lab<'_> {
    pub fn model<M: Model>(&self) -> Result<M> {
        let bytes = self.models.read(&format!("{}.bin", M::NAME))?;
        Ok(M::from_bytes(&bytes)?)
    }

    /// Coherence as it ships.
    pub fn analyser(&self, language: Arc<Language>) -> Result<Analyser> {
        let syntax = self.models.read("syntax.bin")?;
        let model = self.models.read("coherence.bin")?;
        let models = coherence::Models::load(language, [&syntax, &model])?;
        Ok(Analyser::new(&models))
    }

    /// The rows of a JSON Lines file of the corpus.
    pub fn jsonl<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>> {
        let text = self.data.text(path)?;
        let rows = serde_json::Deserializer::from_str(&text).into_iter();
        (rows.collect::<Result<_, _>>()).with_context(|| format!("reading {path}"))
    }

    pub fn abstracts(&self) -> Result<Vec<Document>> {
        self.jsonl("texts/abstracts-ufsc.jsonl.gz")
    }

    pub fn news(&self) -> Result<Vec<Document>> {
        self.jsonl("texts/news.jsonl")
    }
}
