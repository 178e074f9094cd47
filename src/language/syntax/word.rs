//! What the analyser tells of each word.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::entry::Entry;
use crate::language::{Gender, Number, Row};
use crate::text::Span;

/// Stands for a string. It is the string's FNV-1a hash, so it is the same in every analyser and
/// run, and can be a constant or a key in a model file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

impl Id {
    pub const fn of(text: &str) -> Self {
        Self(0xcbf2_9ce4_8422_2325).then(text.as_bytes())
    }

    /// The id of this one's string followed by `bytes`.
    pub const fn then(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, rest @ ..] = bytes {
            self.0 = (self.0 ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
            bytes = rest;
        }
        self
    }
}

/// The parts of speech of Universal Dependencies. A contraction has the tag of its last part
/// (*deste* is a determiner), and a verb with a clitic that of the verb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tag {
    Noun,
    ProperNoun,
    Verb,
    Auxiliary,
    Adjective,
    Adverb,
    Pronoun,
    Determiner,
    Preposition,
    Coordinator,
    Subordinator,
    Numeral,
    Punctuation,
    Other,
}

impl Tag {
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Noun | Self::ProperNoun)
    }

    pub fn is_verb(self) -> bool {
        matches!(self, Self::Verb | Self::Auxiliary)
    }
}

/// A word's part in its clause, from lowest to highest. A conjunct has its head's.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify,
)]
pub enum Role {
    /// Anything else.
    X,
    /// An object or the subject of a passive: `obj` or `nsubj:pass`.
    O,
    /// A subject: `nsubj`.
    S,
}

/// Where a finite verb's subject is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// In the sentence, if only as a clause or as the subject of a verb before it.
    Written,
    /// Left for the reader to supply: *Apresenta três casos.*
    Dropped,
    /// Nowhere: *há*, *trata-se de*.
    Impersonal,
}

/// How a noun is introduced, in rising order of how much it points back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Determiner {
    /// *cada*, *vários*, *outro*.
    Other,
    Indefinite,
    Definite,
    /// Of the third person: *seu*.
    Possessive,
    /// *este*, *nesse*, *tal*.
    Demonstrative,
}

/// A token of a sentence, punctuation included.
#[derive(Debug, Clone)]
pub struct Word {
    pub span: Span,
    /// Of [`Self::form_text`].
    pub form: Id,
    /// Of [`Self::lemma_text`].
    pub lemma: Id,
    pub tag: Tag,
    /// Other than `X` only for nouns, pronouns and numerals.
    pub role: Role,
    pub gender: Option<Gender>,
    pub number: Option<Number>,
    /// The lemma's row of the embedding table.
    pub row: Option<Row>,
    /// Present exactly for finite verbs and auxiliaries.
    pub subject: Option<Subject>,
    /// Of a finite verb: 1, 2 or 3.
    pub person: Option<u8>,
    /// The pronoun joined to a verb by a hyphen: `se`, `lhe`, or `o` for *-o* and *-lo*.
    pub clitic: Option<Id>,
    /// Of a noun: the one that points back most. Of a determiner: its own kind.
    pub determiner: Option<Determiner>,
    pub(super) entry: Arc<Entry>,
    pub(super) reading: u8,
}

impl Word {
    /// In lower case, with composed accents and without the damage of a PDF.
    pub fn form_text(&self) -> &str {
        &self.entry.form
    }

    /// In lower case. A contraction has the lemma of its last part: *delas* is *ele*.
    pub fn lemma_text(&self) -> &str {
        self.entry.lemmas[usize::from(self.reading)].text(&self.entry.form)
    }

    /// Whether it is written as an acronym is: *SUS*, *TICs*.
    pub fn is_acronym(&self) -> bool {
        self.entry.acronym
    }
}
