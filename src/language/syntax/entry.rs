//! What a word's spelling tells, before any context.

use std::borrow::Cow;

use super::lemmas::{self, Lemma};
use super::{Determiner, Id, closed};
use crate::language::{Class, Language, Morphology, Reading, Row, VerbForm, is_function_word};
use crate::text::normalise;

const LONGEST_ACRONYM: usize = 10;
const LONGEST_SUFFIX: usize = 4;

/// A word out of context.
#[derive(Debug)]
pub struct Entry {
    pub(super) form: Box<str>,
    pub(super) id: Id,
    pub(super) lemmas: Box<[Lemma]>,
    pub(super) acronym: bool,
    /// Whether it could be an entity's name.
    pub(super) nameable: bool,
    pub(super) clitic: Option<Id>,
    pub(super) determiner: Determiner,
    /// What the network reads for it.
    pub(super) input: Box<[i16]>,
    row: Option<Row>,
}

impl Entry {
    /// Reads a mended token. The network's features come with it.
    pub fn read(written: &str, language: &Language) -> (Self, Vec<Id>) {
        let form = match written.contains(['º', 'ª']) {
            // Normalising would make *nº* the contraction *no*.
            true => written.to_lowercase().into(),
            false => normalise(written),
        };
        let readings_of = |form: &str| language.lexicon.readings(form).collect::<Vec<_>>();
        let verb = closed::without_clitic(&form).filter(|(host, _)| host.len() > 1);
        let bare = form.strip_prefix("d'").unwrap_or(&form);
        let mut host = Cow::from(verb.as_ref().map_or(bare, |(host, _)| host));
        let mut readings = readings_of(&host);
        // A writer's *agua* is *água*, but a name is spelt as its owner spells it.
        let plain = host.len() > 3 && written.bytes().all(|c| c.is_ascii_lowercase());
        if readings.is_empty()
            && plain
            && !is_function_word(&host)
            && let [accented] = &language.lexicon.forms.spellings(&host, false)[..]
        {
            readings = readings_of(accented);
            host = accented.clone().into();
        }
        let host = &*host;
        if verb.is_some() {
            readings.retain(|reading| reading.morphology.class == Class::Verb);
        }
        let capitals = written.chars().filter(|c| c.is_uppercase()).count();
        let letters = written.chars().filter(|c| c.is_alphabetic()).count();
        let acronym = (2..=LONGEST_ACRONYM).contains(&capitals)
            && 2 * capitals > letters
            && (readings.is_empty() || letters < 5)
            && !is_function_word(&form);
        let name = match acronym && written.ends_with('s') {
            true => &form[..form.len() - 1],
            false => &form,
        };
        let word = (!acronym).then_some(if verb.is_some() { &*form } else { host });
        let lemmas = lemmas::list(&form, name, word, &readings, language);
        let likeliest = readings.first().map_or(host, |reading| &reading.lemma);
        let likeliest = if is_function_word(host) {
            host
        } else {
            likeliest
        };
        let last_part = host.rsplit('-').next().unwrap_or(host);

        let mut features = Vec::with_capacity(24);
        features.extend([feature("form", host), feature("lemma", likeliest)]);
        features.push(shape(written));
        features.extend(verb.as_ref().map(|(_, clitic)| feature("clitic", clitic)));
        let starts = host.char_indices().rev().take(LONGEST_SUFFIX);
        let suffixes = starts.filter(|&(at, _)| at > 0 && letters > 0);
        features.extend(suffixes.map(|(at, _)| feature("suffix", &host[at..])));
        describe("whole", &readings, &mut features);
        if readings.is_empty() && last_part != host {
            let first_part = host.split('-').next().unwrap_or(host);
            describe("first", &readings_of(first_part), &mut features);
            describe("last", &readings_of(last_part), &mut features);
        }

        let id = Id::of(likeliest);
        let row_at = |at| lemmas::row(&lemmas, at, &form, language);
        let row = match lemmas.iter().position(|lemma| lemma.id == id) {
            Some(at) => row_at(at),
            None => language.embeddings.row(likeliest),
        };
        let entry = Self {
            id: Id::of(&form),
            row: row
                .or_else(|| row_at(lemmas::NAME))
                .or_else(|| row_at(lemmas::NOUN)),
            lemmas,
            acronym,
            nameable: is_nameable(&form, letters),
            clitic: verb.as_ref().map(|(_, clitic)| Id::of(clitic)),
            determiner: closed::paradigm(&form).map_or(Determiner::Other, |(_, kind)| kind),
            input: Box::default(),
            form: form.into(),
        };
        (entry, features)
    }

    /// The embedding row of its likeliest lemma.
    pub fn row(&self) -> Option<Row> {
        self.row
    }
}

/// Not an initial, a measure such as *30ºC*, a web address or a part of *et al.*
fn is_nameable(form: &str, letters: usize) -> bool {
    let least = if form.starts_with(char::is_numeric) {
        3
    } else {
        1
    };
    letters >= least
        && form.chars().nth(1).is_some()
        && !form.contains(['/', '@', '.'])
        && !matches!(form, "et" | "al")
}

fn feature(kind: &str, value: &str) -> Id {
    Id::of(kind).then(value.as_bytes())
}

/// Adds the features of the lexicon's readings: each one, the likeliest, and their classes together.
fn describe(part: &str, readings: &[Reading], features: &mut Vec<Id>) {
    let code = |&Morphology {
                    class,
                    gender,
                    number,
                    verb_form,
                    ..
                }: &Morphology| {
        let verb_form = verb_form.map_or(0, |form| match form {
            VerbForm::Finite { person } => person,
            VerbForm::Infinitive => 4,
            VerbForm::Gerund => 5,
            VerbForm::Participle => 6,
        });
        let gender = gender.map_or(0, |gender| gender as u8 + 1);
        let number = number.map_or(0, |number| number as u8 + 1);
        [class as u8, verb_form, gender, number]
    };
    let mut codes: Vec<_> = readings
        .iter()
        .map(|reading| code(&reading.morphology))
        .collect();
    features.extend(
        codes
            .first()
            .map(|code| feature(part, "likeliest").then(code)),
    );
    codes.sort_unstable();
    codes.dedup();
    features.extend(codes.iter().map(|code| feature(part, "reading").then(code)));
    codes.dedup_by_key(|code| [code[0], code[1]]);
    features.push((codes.iter()).fold(feature(part, "classes"), |id, code| id.then(&code[..2])));
}

/// The kinds of a token's characters, with runs cut short: *Xxx*, *XX-dd*, *dddd*.
fn shape(written: &str) -> Id {
    let kinds = written.chars().filter_map(|c| match c {
        _ if c.is_uppercase() => Some('X'),
        _ if c.is_alphabetic() => Some('x'),
        _ if c.is_numeric() => Some('d'),
        _ if c.is_ascii() => Some(c),
        _ if unicode_normalization::char::is_combining_mark(c) => None,
        _ => Some('?'),
    });
    let kinds: Vec<_> = kinds.collect();
    let runs = kinds.chunk_by(char::eq).take(4);
    let kept = runs.flat_map(|run| run.iter().take(if run[0] == 'x' { 1 } else { 4 }));
    kept.fold(Id::of("shape"), |id, &kind| id.then(&[kind as u8]))
}
