//! The readings of inflected nouns, verbs, adjectives and adverbs, derived from MorphoBr.
//!
//! A form points to a paradigm, a list of rules that turn it into its lemmas. Forms that inflect
//! alike share a paradigm, which lets the index share their endings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::index::Index;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Class {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Gender {
    Masculine,
    Feminine,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Number {
    Singular,
    Plural,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum VerbForm {
    Finite { person: u8 },
    Infinitive,
    Gerund,
    Participle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Morphology {
    pub class: Class,
    pub gender: Option<Gender>,
    pub number: Option<Number>,
    pub verb_form: Option<VerbForm>,
    pub diminutive: bool,
}

/// One way to read a form. A feminine noun is its own lemma: *menina* is not *menino*.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub lemma: String,
    pub morphology: Morphology,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Rule {
    /// How many bytes leave the form's end, before `ending` joins it.
    cut: usize,
    ending: String,
    morphology: Morphology,
}

impl Rule {
    fn new(form: &str, Reading { lemma, morphology }: &Reading) -> Self {
        let shared = form.chars().zip(lemma.chars()).take_while(|(a, b)| a == b);
        let stem: usize = shared.map(|(c, _)| c.len_utf8()).sum();
        Self {
            cut: form.len() - stem,
            ending: lemma[stem..].to_owned(),
            morphology: *morphology,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Lexicon {
    pub(super) forms: Index,
    paradigms: Vec<Vec<Rule>>,
}

impl Lexicon {
    /// Compiles normalised forms with their readings, likeliest first.
    pub fn new(entries: &BTreeMap<String, Vec<Reading>>) -> Self {
        let mut users = BTreeMap::<Vec<Rule>, Vec<&String>>::new();
        for (form, readings) in entries {
            let rules = readings.iter().map(|reading| Rule::new(form, reading));
            users.entry(rules.collect()).or_default().push(form);
        }
        // Common paradigms get small numbers, which the index stores in one byte.
        let mut users: Vec<_> = users.into_iter().collect();
        users.sort_by_key(|(_, forms)| std::cmp::Reverse(forms.len()));
        let forms = (users.iter().enumerate())
            .flat_map(|(id, (_, forms))| forms.iter().map(move |&form| (form.clone(), id)));
        Self {
            forms: Index::new(&forms.collect()),
            paradigms: users.into_iter().map(|(rules, _)| rules).collect(),
        }
    }

    /// The readings of a normalised form, likeliest first.
    pub fn readings(&self, form: &str) -> impl Iterator<Item = Reading> {
        let paradigm = self.forms.get(form).and_then(|id| self.paradigms.get(id));
        paradigm.into_iter().flatten().filter_map(move |rule| {
            let stem = form.get(..form.len().checked_sub(rule.cut)?)?;
            Some(Reading {
                lemma: [stem, &rule.ending].concat(),
                morphology: rule.morphology,
            })
        })
    }

    pub fn contains(&self, form: &str) -> bool {
        self.forms.get(form).is_some()
    }
}
