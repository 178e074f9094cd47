//! Damages real texts, to have breaks whose place is known.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::corpus::{Text, by_field};
use crate::coherence::MIN_SENTENCES;
use crate::coherence::model::Damage;
use crate::coherence::model::profile::Profile;
use crate::coherence::referents::Introduction;

pub struct Damaged<'a> {
    pub sentences: Vec<&'a Profile>,
    /// The sentence that does not fit.
    pub at: usize,
}

/// Takes foreign sentences from among the texts that it is given.
pub struct Vandal<'a> {
    fields: BTreeMap<&'a str, Vec<&'a Text<Profile>>>,
}

impl<'a> Vandal<'a> {
    pub fn new(texts: &'a [Text<Profile>]) -> Self {
        Self {
            fields: by_field(texts),
        }
    }

    /// Fails when the text is too short for it, or alone in its field.
    pub fn damage(
        &self,
        text: &'a Text<Profile>,
        damage: Damage,
        rng: &mut Rng,
    ) -> Option<Damaged<'a>> {
        let mut sentences = text.refs();
        let n = sentences.len();
        match damage {
            Damage::Replaced => {
                let field = &self.fields[text.field.as_str()];
                let donor = (0..10)
                    .map(|_| field[rng.usize(..field.len())])
                    .find(|donor| donor.group != text.group)?;
                let at = rng.usize(..n);
                sentences[at] = rng.choice(&donor.sentences)?;
                Some(Damaged { sentences, at })
            }
            Damage::Moved => {
                // Two neighbours that change places often read as well as before.
                let from = rng.usize(..n);
                let places: Vec<_> = (0..n).filter(|to| to.abs_diff(from) >= 2).collect();
                let at = rng.choice(places)?;
                let sentence = sentences.remove(from);
                sentences.insert(at, sentence);
                Some(Damaged { sentences, at })
            }
            Damage::Removed => without(text, rng.usize(..n - 1)),
        }
    }
}

/// The text without a sentence that the next one points back to, if it has such a one.
pub fn lose_antecedent<'a>(text: &'a Text<Profile>, rng: &mut Rng) -> Option<Damaged<'a>> {
    let referents = |at: usize| &text.sentences[at].outline.referents;
    let is_antecedent = |&at: &usize| {
        let next = referents(at + 1);
        next.open_anaphors().any(|anaphor| !anaphor.dropped)
            || next
                .introduced(Introduction::Demonstrative)
                .any(|noun| referents(at).mentions(noun))
    };
    let places: Vec<_> = (0..text.sentences.len() - 1)
        .filter(is_antecedent)
        .collect();
    without(text, rng.choice(places)?)
}

fn without(text: &Text<Profile>, at: usize) -> Option<Damaged<'_>> {
    let mut sentences = text.refs();
    sentences.remove(at);
    (sentences.len() >= MIN_SENTENCES).then_some(Damaged { sentences, at })
}
