//! What Meada knows of Portuguese: word forms, meanings and syntax.

mod embeddings;
mod function_words;
mod index;
mod lexicon;
mod spelling;
mod thesaurus;

pub mod syntax;

pub use embeddings::{DIMENSIONS, Embeddings, Row, Vector, cosine};
pub use function_words::{is_function_word, is_portuguese};
pub use lexicon::{Class, Gender, Lexicon, Morphology, Number, Reading, VerbForm};
pub use thesaurus::Thesaurus;

use serde::{Deserialize, Serialize};

use crate::model::Model;

/// The word knowledge that both jobs share.
#[derive(Serialize, Deserialize)]
pub struct Language {
    pub lexicon: Lexicon,
    pub embeddings: Embeddings,
    pub thesaurus: Thesaurus,
}

impl Model for Language {
    const NAME: &'static str = "language";
    const VERSION: u16 = 1;
}

/// A word out of context, read in its likeliest way.
#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    pub lemma: String,
    /// Absent for function words, names and words that the lexicon lacks.
    pub morphology: Option<Morphology>,
    pub row: Option<Row>,
    /// False for articles, prepositions, pronouns, auxiliaries and the like.
    pub content: bool,
}

impl Language {
    /// Reads a normalised or folded form, even if spoken or misspelt.
    ///
    /// This searches for spellings, so callers keep what it returns.
    pub fn word(&self, form: &str) -> Word {
        self.readings(form).swap_remove(0)
    }

    /// Every way to read a form, likeliest first. There is always one.
    pub fn readings(&self, form: &str) -> Vec<Word> {
        let form = spelling::written(form);
        let bare = |lemma: &str, content: bool| Word {
            lemma: lemma.to_owned(),
            morphology: None,
            row: self.embeddings.row(lemma),
            content,
        };
        if is_function_word(form) {
            return vec![bare(form, false)];
        }
        let mut words = Vec::new();
        for spelling in spelling::candidates(self, form) {
            let before = words.len();
            words.extend(self.lexicon.readings(&spelling).map(|reading| Word {
                row: self.embeddings.row(&reading.lemma),
                lemma: reading.lemma,
                morphology: Some(reading.morphology),
                content: true,
            }));
            if words.len() == before {
                words.push(bare(&spelling, true));
            }
        }
        if words.is_empty() {
            words.push(bare(form, true));
        }
        words
    }
}
