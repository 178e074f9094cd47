//! What the model reads of one sentence, before anything learnt is applied.

use super::shape::{SHAPE, shape};
use super::table::Key;
use super::vectors::unit;
use crate::coherence::referents::Referents;
use crate::coherence::sentences::Sentence;
use crate::language::syntax::{Id, Role, Tag, Word};
use crate::language::{DIMENSIONS, Language, Vector};
use crate::text::fold;

/// The model reads no further into a sentence, which bounds the work on any pair of them.
const MAX_WORDS: usize = 200;
/// Enough letters to join *avaliar* and *avaliação*, and to part *controle* from *contexto*.
const STEM: usize = 5;

/// The ways in which two sentences can repeat each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    Lemma,
    Stem,
    /// Two content words in a row.
    Phrase,
    /// Names, acronyms and numbers.
    Name,
    /// Function words, marks and verb endings: the writer's habits.
    Style,
}

pub const CHANNELS: usize = Channel::Style as usize + 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    pub key: Key,
    pub channel: Channel,
    /// The place of its first word.
    pub at: u8,
}

pub struct Outline {
    /// Hints of the sentence's part in a text: its opening, its main verb, its words and pairs.
    pub cues: Vec<Key>,
    /// Each once.
    pub terms: Vec<Term>,
    /// The content words' embeddings, the rare ones weighing more, as a unit vector.
    pub meaning: Vector,
    pub shape: [f32; SHAPE],
    pub length: usize,
    pub referents: Referents,
}

impl Outline {
    pub fn of(sentence: &Sentence, language: &Language) -> Self {
        let words = &sentence.words[..sentence.words.len().min(MAX_WORDS)];
        let referents = match words.len() < sentence.words.len() {
            true => Referents::of(words),
            false => sentence.referents.clone(),
        };
        let mut meaning = [0.0; DIMENSIONS];
        for row in words
            .iter()
            .filter(|word| is_content(word))
            .filter_map(|word| word.row)
        {
            let weight = language.embeddings.rarity(Some(row)).powi(2);
            language.embeddings.add(row, weight, &mut meaning);
        }
        Self {
            cues: cues(words),
            terms: terms(words),
            meaning: unit(meaning),
            shape: shape(words, &referents),
            length: words.len(),
            referents,
        }
    }

    pub fn lemmas(&self) -> impl Iterator<Item = Key> {
        let lemmas = self
            .terms
            .iter()
            .filter(|term| term.channel == Channel::Lemma);
        lemmas.map(|term| term.key)
    }
}

fn is_content(word: &Word) -> bool {
    word.tag.is_noun() || matches!(word.tag, Tag::Verb | Tag::Adjective | Tag::Other)
}

/// The last letters of a finite verb, which tell its tense and person.
fn ending(word: &Word) -> Option<Id> {
    let verb = word.subject.and(word.form_text().split('-').next())?;
    let letters = if verb.ends_with(['m', 's']) { 4 } else { 2 };
    let start = verb.char_indices().rev().take(letters).last()?.0;
    Some(Id::of(&verb[start..]))
}

fn cues(words: &[Word]) -> Vec<Key> {
    let form = |word: &Word| match word.form_text() {
        digits if digits.starts_with(|c: char| c.is_ascii_digit()) => {
            Id(digits.len().min(5) as u64)
        }
        _ => word.form,
    };
    let tag = |word: &Word| Id(word.tag as u64);
    let forms: Vec<_> = words.iter().map(form).collect();
    let mut cues = Vec::with_capacity(2 * words.len() + 24);
    cues.push(Key::of(10, [Id((words.len() as f32).sqrt() as u64)]));
    for length in 1..=forms.len().min(4) {
        cues.push(Key::of(11, forms[..length].iter().copied()));
        cues.push(Key::of(12, words[..length].iter().map(tag)));
    }
    cues.extend(forms.iter().take(6).map(|&form| Key::of(13, [form])));
    cues.extend(forms.iter().map(|&form| Key::of(14, [form])));
    cues.extend(forms.windows(2).map(|pair| Key::of(15, [pair[0], pair[1]])));
    cues.extend(
        words
            .iter()
            .filter_map(|word| Some(Key::of(16, [ending(word)?]))),
    );
    if let Some(verb) = words.iter().find(|word| word.subject.is_some()) {
        cues.push(Key::of(17, [verb.form]));
        cues.push(Key::of(18, ending(verb).into_iter().chain(verb.clitic)));
        cues.push(Key::of(19, verb.subject.map(|subject| Id(subject as u64))));
    }
    let verb = words.iter().find(|word| word.tag == Tag::Verb);
    cues.push(Key::of(20, verb.map(|verb| verb.lemma)));
    if let Some(subject) = words.iter().find(|word| word.role != Role::X) {
        let determiner = Id(subject.determiner.map_or(9, |kind| kind as u64));
        cues.push(Key::of(21, [subject.lemma]));
        cues.push(Key::of(22, [tag(subject), determiner]));
    }
    cues
}

fn terms(words: &[Word]) -> Vec<Term> {
    let mut terms = Vec::with_capacity(3 * words.len());
    let mut last_content = None;
    for (word, at) in words.iter().zip(0..) {
        let mut add = |channel: Channel, ids: &[Id]| {
            let key = Key::of(channel as u8, ids.iter().copied());
            terms.push(Term { key, channel, at });
        };
        let is_number = word.form_text().contains(|c: char| c.is_ascii_digit());
        if is_number || word.tag == Tag::ProperNoun || word.is_acronym() {
            add(Channel::Name, &[word.lemma]);
        }
        if let Some(ending) = ending(word) {
            add(Channel::Style, &[ending, word.clitic.unwrap_or(Id(0))]);
        }
        if is_content(word) {
            let lemma = fold(word.lemma_text());
            add(Channel::Lemma, &[Id::of(&lemma)]);
            add(
                Channel::Stem,
                &[Id::of(&lemma[..lemma.floor_char_boundary(STEM)])],
            );
            if let Some(last) = last_content.replace(word.lemma) {
                add(Channel::Phrase, &[last, word.lemma]);
            }
        } else if !is_number {
            add(Channel::Style, &[word.form]);
            last_content = last_content.filter(|_| word.tag != Tag::Punctuation);
        }
    }
    terms.sort_unstable_by_key(|term| u64::from(term.key.0) << 8 | u64::from(term.at));
    terms.dedup_by_key(|term| term.key);
    terms
}
