//! Which words of each sentence answer to which words of the key.

use super::Heard;
use super::key::{Key, Slot, Variant};
use super::stance::Stance;
use crate::recall::term::Relation;

/// The word of a sentence that best answers to one of the key's terms.
#[derive(Debug, Clone, Copy, Default)]
pub struct Answer {
    pub word: usize,
    pub strength: f32,
    /// Some word of the sentence is a rival of the term, and has no other place in the story.
    pub rivalled: bool,
}

impl Answer {
    /// Weaker answers are chance.
    const LEAST: f32 = 0.3;

    pub fn is_found(self) -> bool {
        self.strength >= Self::LEAST
    }

    pub fn is_same_word(self) -> bool {
        self.strength >= Relation::SAME_WORD
    }
}

/// One sentence set against the key.
pub struct Alignment<'a> {
    pub words: &'a [Heard<'a>],
    /// One for each term.
    pub answers: Vec<Answer>,
    /// For each unit, its best covered variant and how much of that is covered.
    pub best: Vec<(usize, f32)>,
}

impl<'a> Alignment<'a> {
    pub fn new(words: &'a [Heard<'a>], key: &Key) -> Self {
        let mut answers = vec![Answer::default(); key.terms.len()];
        for (at, word) in words.iter().enumerate() {
            let entry = &word.entry;
            if word.stance == Stance::Withdrawn || !entry.term.content && entry.best == 0.0 {
                continue;
            }
            for (answer, relation) in answers.iter_mut().zip(&entry.relations) {
                answer.rivalled |= relation.rival && entry.best < Relation::SAME_WORD;
                // A word that is plainly some other part of the story answers less to this one.
                let strength = relation.strength * (1.0 - 0.6 * (entry.best - relation.strength));
                let told_at_last =
                    strength == answer.strength && words[answer.word].stance != Stance::Told;
                if strength > answer.strength || told_at_last {
                    (answer.word, answer.strength) = (at, strength);
                }
            }
        }
        let mut alignment = Self {
            words,
            answers,
            best: Vec::new(),
        };
        alignment.best = (key.units.iter())
            .map(|unit| {
                let covered = unit
                    .accepted
                    .iter()
                    .map(|variant| alignment.coverage(variant));
                (covered.enumerate()).fold(
                    (0, 0.0),
                    |best, next| if next.1 > best.1 { next } else { best },
                )
            })
            .collect();
        alignment
    }

    /// Each slot of a variant with its answer.
    pub fn filled<'b>(
        &'b self,
        variant: &'b Variant,
    ) -> impl Iterator<Item = (&'b Slot, Answer)> + Clone {
        (variant.slots.iter()).map(|slot| (slot, self.answers[slot.term]))
    }

    /// The weighted share of a variant that was said. Words of the wrong polarity count for less.
    pub fn coverage(&self, variant: &Variant) -> f32 {
        let part = |(slot, answer): (&Slot, Answer)| {
            let denied = answer.strength > 0.0 && self.words[answer.word].stance == Stance::Denied;
            slot.weight * answer.strength * if denied == slot.denied { 1.0 } else { 0.7 }
        };
        self.filled(variant).map(part).sum()
    }

    /// Whether all of a variant's content words were said, with the variant's polarity.
    pub fn has_all(&self, variant: &Variant) -> bool {
        self.filled(variant)
            .all(|(_, answer)| answer.is_same_word())
            && variant.negative
                == self
                    .filled(variant)
                    .any(|(_, answer)| self.words[answer.word].stance == Stance::Denied)
    }

    /// Whether a variant was said word for word, and meant.
    pub fn quotes(&self, variant: &Variant) -> bool {
        let is_quote = |run: &[Heard]| {
            run.iter()
                .map(|word| &word.entry.term.form)
                .eq(&variant.forms)
        };
        self.has_all(variant) && self.words.windows(variant.forms.len()).any(is_quote)
    }
}
