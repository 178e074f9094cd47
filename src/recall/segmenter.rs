//! Splits speech into the clause-sized sentences of the paper's corpus, with or without punctuation.
//!
//! A logistic model reads the words around each gap, from left to right. A full stop always
//! splits, and a comma makes a split likelier.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::term::{Id, Term, id, pair};
use super::vocabulary::Vocabulary;
use crate::language::{Language, VerbForm};
use crate::learn::logistic::{self, Case};
use crate::text::speech::{Gap, Spoken};

const SLOTS: usize = 1 << 16;
/// The log-odds of one step of a stored weight.
const STEP: f32 = 1.0 / 32.0;
/// A missed boundary costs the score more than a needless one.
const EAGERNESS: f32 = 0.8;
/// No sentence is longer, which keeps the cost of scoring one bounded.
const LONGEST: usize = 40;
/// A text with a full stop in every so many words is punctuated: its line ends are only margins.
const PUNCTUATED: usize = 30;

/// Where sentences start.
#[derive(Clone, Serialize, Deserialize)]
pub struct Boundaries(Vec<i8>);

/// A word as the model sees it.
#[derive(Clone, Copy, Default)]
struct Shape {
    form: Id,
    /// A function word's form, or a content word's class.
    kind: Id,
    finite: bool,
}

/// The sentence so far.
#[derive(Clone, Copy, Default)]
struct Open {
    length: usize,
    verbs: usize,
}

impl Shape {
    fn new(language: &Language, form: &str) -> Self {
        let term = Term::new(language, form);
        let kind = match term.verb_form {
            _ if !term.content => term.lemma,
            Some(VerbForm::Finite { .. }) => id("finite"),
            Some(VerbForm::Gerund) => id("gerund"),
            _ => term.class.map_or(0, |class| 1 + class as Id),
        };
        Self {
            form: term.form,
            kind,
            finite: term.finite,
        }
    }
}

impl Open {
    fn after(self, word: Shape) -> Self {
        Self {
            length: self.length + 1,
            verbs: self.verbs + usize::from(word.finite),
        }
    }
}

/// The slots of the features of the gap before word `at`.
fn slots(words: &[Shape], at: usize, open: Open) -> impl Iterator<Item = usize> {
    let word = |offset| at.checked_add_signed(offset).and_then(|at| words.get(at));
    let [a, b, c, d, e] = [-2, -1, 0, 1, 2].map(|offset| word(offset).copied().unwrap_or_default());
    let next_verb = words[at..].iter().take(6).position(|word| word.finite);
    let verbs = pair(open.verbs.min(2) as Id, next_verb.map_or(9, |at| at as Id));
    let features = [
        0,
        a.form,
        b.form,
        c.form,
        d.form,
        b.kind,
        c.kind,
        pair(a.form, b.form),
        pair(b.form, c.form),
        pair(c.form, d.form),
        pair(a.kind, b.kind),
        pair(b.kind, c.kind),
        pair(c.kind, d.kind),
        pair(pair(b.kind, c.kind), d.kind),
        pair(pair(c.kind, d.kind), e.kind),
        verbs,
        pair(verbs, c.kind),
        open.length.min(12) as Id,
        Id::from(b.form == c.form || a.form == c.form),
    ];
    (1..)
        .zip(features)
        .map(|(template, feature)| (pair(template, feature) >> 16) as usize)
}

impl Boundaries {
    /// Learns from retellings that are already split.
    pub fn fit(language: &Language, retellings: &[Vec<Vec<Spoken>>]) -> Self {
        let mut shapes = Vocabulary::new();
        let mut cases = Vec::new();
        for sentences in retellings {
            let words: Vec<_> = (sentences.iter().flatten())
                .map(|word| *shapes.get(&word.form, || Shape::new(language, &word.form)))
                .collect();
            let starts = sentences
                .iter()
                .flat_map(|words| (0..words.len()).map(|at| at == 0));
            let mut open = Open::default();
            for (at, truth) in starts.enumerate() {
                if at > 0 {
                    let slots = slots(&words, at, open);
                    cases.push(Case::sparse(slots.map(|slot| (slot, 1.0)).collect(), truth));
                }
                open = if truth { Open::default() } else { open }.after(words[at]);
            }
        }
        let weights = logistic::fit(&cases, &vec![2.0; SLOTS]);
        Self(
            weights
                .iter()
                .map(|weight| (weight / STEP).round() as i8)
                .collect(),
        )
    }
}

pub struct Segmenter {
    pub(super) language: Arc<Language>,
    boundaries: Boundaries,
    shapes: Vocabulary<Shape>,
}

impl Segmenter {
    pub fn new(language: Arc<Language>, boundaries: Boundaries) -> Self {
        Self {
            language,
            boundaries,
            shapes: Vocabulary::new(),
        }
    }

    /// The indices of each sentence's words.
    pub fn split(&mut self, words: &[Spoken]) -> Vec<Range<usize>> {
        let shapes: Vec<_> = (words.iter())
            .map(|word| {
                *self
                    .shapes
                    .get(&word.form, || Shape::new(&self.language, &word.form))
            })
            .collect();
        let stops = words
            .iter()
            .skip(1)
            .filter(|word| word.gap == Gap::Stop)
            .count();
        let punctuated = stops * PUNCTUATED >= words.len();
        let (mut sentences, mut open) = (Vec::new(), Open::default());
        for at in 1..=words.len() {
            open = open.after(shapes[at - 1]);
            let prior = match words.get(at).map_or(Gap::Stop, |word| word.gap) {
                // The words of one number share a span, and so a sentence.
                Gap::Space if words[at].span == words[at - 1].span => f32::NEG_INFINITY,
                _ if open.length >= LONGEST => f32::INFINITY,
                Gap::Stop => f32::INFINITY,
                Gap::Pause => 1.5,
                Gap::Line if !punctuated => 3.0,
                _ if punctuated => -1.5,
                _ => 0.0,
            };
            let weight = |slot| {
                self.boundaries
                    .0
                    .get(slot)
                    .map_or(0.0, |&w| f32::from(w) * STEP)
            };
            if prior + EAGERNESS + slots(&shapes, at, open).map(weight).sum::<f32>() > 0.0 {
                sentences.push(at - open.length..at);
                open = Open::default();
            }
        }
        sentences
    }
}
