//! Tags, lemmas and roles of words in context.
//!
//! An [`Entry`] holds what a word's spelling tells, and is kept for the next time the word comes.
//! A small recurrent network reads a sentence's entries both ways and labels each word directly,
//! with no parse tree between. The tag then picks the lemma among the lexicon's readings.

mod closed;
mod dense;
mod entry;
mod hyphens;
mod lemmas;
mod network;
mod word;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use dense::Dense;
pub use entry::Entry;
pub use network::{Block, Head, Syntax, gate, recur};
pub use word::{Determiner, Id, Role, Subject, Tag, Word};

use super::{Language, VerbForm};
use crate::text::{self, Span, prose};
use network::{Labels, Scratch};

/// How many spellings an analyser keeps, at about 450 bytes each.
const CACHED: usize = 28_000;
/// Longer tokens are not words, and are not kept.
const LONGEST_CACHED: usize = 64;

/// Analyses sentences. It remembers the words that it has met, which changes no result.
pub struct Analyser {
    language: Arc<Language>,
    syntax: Arc<Syntax>,
    /// By their token, each with whether it has come again since the last sweep.
    entries: FxHashMap<Id, (Arc<Entry>, bool)>,
    scratch: Scratch,
}

impl Analyser {
    pub fn new(language: Arc<Language>, syntax: Arc<Syntax>) -> Self {
        Self {
            language,
            syntax,
            entries: FxHashMap::default(),
            scratch: Scratch::default(),
        }
    }

    /// The tokens of the `sentence` of `text`, with spans into `text`.
    pub fn analyse(&mut self, text: &str, sentence: Span) -> Vec<Word> {
        let written = sentence.slice(text);
        let mut entries = Vec::with_capacity(written.len() / 4);
        for token in prose::tokens(written) {
            let token = token.span.slice(written);
            if let Some(entry) = self.entry(token) {
                entries.push((Span::of(token, text), entry));
                continue;
            }
            for part in text::tokens(token).map(|part| part.span.slice(token)) {
                entries.extend(self.entry(part).map(|entry| (Span::of(part, text), entry)));
            }
        }
        let inputs = entries.iter().map(|(_, entry)| &*entry.input);
        let labels = self.syntax.label(inputs, &mut self.scratch);
        let mut words: Vec<_> = (entries.into_iter().zip(labels))
            .map(|((span, entry), labels)| word(span, entry, labels, &self.language))
            .collect();
        attach_determiners(&mut words);
        words
    }

    /// Nothing if the token is words that a dash only seems to join.
    fn entry(&mut self, token: &str) -> Option<Arc<Entry>> {
        let id = Id::of(token);
        if let Some((entry, again)) = self.entries.get_mut(&id) {
            *again = true;
            return Some(entry.clone());
        }
        let mended = prose::mend(token);
        let spelling = hyphens::resolve(&mended, &self.language)?;
        let (mut entry, features) = Entry::read(&spelling, &self.language);
        let vector = entry.row().map(|row| self.language.embeddings.vector(row));
        entry.input = self
            .syntax
            .embed(&features, vector.as_ref(), &mut self.scratch);
        let entry = Arc::new(entry);
        if self.entries.len() == CACHED {
            // Freeing a quarter at least keeps sweeps rare.
            let mut room = 0..CACHED * 3 / 4;
            self.entries
                .retain(|_, (_, again)| std::mem::take(again) && room.next().is_some());
        }
        if token.len() <= LONGEST_CACHED {
            self.entries.insert(id, (entry.clone(), false));
        }
        Some(entry)
    }
}

fn word(span: Span, entry: Arc<Entry>, labels: Labels, language: &Language) -> Word {
    // The network may take an unseen symbol for a noun, but an entity needs a name.
    let tag = match labels.tag {
        tag if tag.is_noun() && !entry.nameable => Tag::Other,
        tag => tag,
    };
    let subject = labels.subject.filter(|_| tag.is_verb());
    let reading = lemmas::choose(&entry.lemmas, tag, subject.is_some());
    let lemma = &entry.lemmas[reading];
    let person = match lemma.morphology.and_then(|morphology| morphology.verb_form) {
        Some(VerbForm::Finite { person }) => person,
        _ => 3,
    };
    let nominal = tag.is_noun() || matches!(tag, Tag::Pronoun | Tag::Numeral);
    Word {
        span,
        form: entry.id,
        lemma: lemma.id,
        tag,
        role: if nominal { labels.role } else { Role::X },
        gender: labels.gender,
        number: labels.number,
        row: lemmas::row(&entry.lemmas, reading, &entry.form, language),
        subject,
        person: subject.map(|_| person),
        clitic: entry.clitic,
        determiner: (tag == Tag::Determiner).then_some(entry.determiner),
        reading: reading as u8,
        entry,
    }
}

/// Gives each noun the determiners before it, across adjectives and numerals.
fn attach_determiners(words: &mut [Word]) {
    let mut pending = None;
    for word in words {
        match word.tag {
            Tag::Determiner => pending = pending.max(word.determiner),
            Tag::Adjective | Tag::Numeral | Tag::Adverb => {}
            Tag::Noun | Tag::ProperNoun => word.determiner = pending.take(),
            _ => pending = None,
        }
    }
}
