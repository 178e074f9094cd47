//! The last word on a sentence and a unit: the rules that no weight may overrule, and the evidence.

use super::Heard;
use super::alignment::Alignment;
use super::key::{Key, KeyUnit, Slot, Variant};
use super::stance::{Stance, form};
use crate::learn::sigmoid;
use crate::recall::term::{Relation, id};

/// The least probability of a variant said word for word, where the unit has learnt nothing.
const QUOTED: f32 = 0.7;
/// The highest probability of a wrong or denied version: no point, but worth a look.
const CONTRADICTED: f32 = 0.25;
/// A word whose learnt cues weigh this much is part of the evidence.
const TELLING: f32 = 0.45;
/// Folded stems that negate by themselves, as in *faltou dinheiro*.
const LACKING: [&str; 6] = ["falt", "perd", "esquec", "imposs", "desperceb", "distra"];
/// Under these a thing is still part of the story: *não conseguiu pegar o ônibus*.
const THWARTED: [&str; 2] = ["conseg", "iria"];

pub struct Verdict<'a> {
    alignment: &'a Alignment<'a>,
    key: &'a Key,
    unit: &'a KeyUnit,
    /// The unit's best covered variant, and how much of it is covered.
    variant: &'a Variant,
    coverage: f32,
}

impl<'a> Verdict<'a> {
    pub fn new(alignment: &'a Alignment, key: &'a Key, unit: usize) -> Self {
        let (best, coverage) = alignment.best[unit];
        let unit = &key.units[unit];
        Self {
            alignment,
            key,
            unit,
            variant: &unit.accepted[best],
            coverage,
        }
    }

    pub fn probability(&self, logit: f32, taught: bool) -> f32 {
        let said = || self.said().next().is_some();
        if self.is_rejected() || self.unit.literal && !said() {
            return 0.0;
        }
        let probability = sigmoid(logit);
        let wrong = || !said() && (self.is_mistaken() || self.is_reversed());
        if probability > CONTRADICTED && (wrong() || self.is_only_thought()) {
            CONTRADICTED
        } else if !taught && self.said().any(|variant| self.alignment.quotes(variant)) {
            probability.max(QUOTED)
        } else {
            probability
        }
    }

    /// The accepted variants that were said in full.
    fn said(&self) -> impl Iterator<Item = &Variant> {
        (self.unit.accepted.iter()).filter(|variant| self.alignment.has_all(variant))
    }

    /// A rejected variant was said, and no accepted one beside it.
    fn is_rejected(&self) -> bool {
        self.unit.rejected.iter().any(|rejected| {
            let apart = |slot: &Slot| rejected.slots.iter().all(|other| other.term != slot.term);
            self.alignment.has_all(rejected)
                && !self.said().any(|variant| variant.slots.iter().any(apart))
        })
    }

    /// Another name, day or number stands in the place of the key's. A wrong name for the subject
    /// does not undo an event.
    fn is_mistaken(&self) -> bool {
        self.alignment.filled(self.variant).any(|(slot, answer)| {
            let exact = self.key.terms[slot.term].is_exact() && !slot.before_verb;
            (exact || slot.weight > 0.4) && answer.rivalled && answer.strength < 0.6
        })
    }

    /// *Achou que* is thinking, and earns nothing where the key has *achou* for finding.
    fn is_only_thought(&self) -> bool {
        let (words, find) = (self.alignment.words, id("achar"));
        let mut slots = self.alignment.filled(self.variant);
        let said = slots.any(|(_, answer)| {
            answer.is_same_word() && words[answer.word].entry.term.lemma == find
        });
        let mut uses = (0..words.len()).filter(|&at| words[at].entry.term.lemma == find);
        said && !self.variant.forms.contains(&id("que"))
            && uses.all(|at| form(words, at + 1) == "que")
    }

    /// The variant is denied where it should be told, or told where it should be denied.
    fn is_reversed(&self) -> bool {
        let words = self.alignment.words;
        let denied = || words.iter().filter(|word| word.stance == Stance::Denied);
        let begins = |word: &Heard, stems: &[&str]| {
            stems.iter().any(|stem| word.spoken.form.starts_with(stem))
        };
        let negative =
            || denied().next().is_some() || words.iter().any(|word| begins(word, &LACKING));
        let thwarted = || denied().any(|word| begins(word, &THWARTED) || word.spoken.form == "ia");
        let mut said =
            (self.alignment.filled(self.variant)).filter(|(_, answer)| answer.strength >= 0.8);
        said.any(|(slot, answer)| {
            let verb = self.key.terms[slot.term].is_verb();
            let is_denied = words[answer.word].stance == Stance::Denied;
            match self.variant.negative {
                true => verb && slot.denied && !negative(),
                false => is_denied && self.coverage > 0.6 && (verb || !thwarted()),
            }
        })
    }

    /// Whether the label's own words were said.
    pub fn is_literal(&self) -> bool {
        let label = self.alignment.filled(&self.unit.accepted[0]);
        let said = label.filter(|(_, answer)| answer.is_same_word());
        said.map(|(slot, _)| slot.weight).sum::<f32>() > 0.8
    }

    /// The indices of the words that speak for the unit. `pulls` gives each word's learnt weight.
    pub fn evidence(&self, pulls: impl FnOnce() -> Vec<f32>) -> Vec<usize> {
        let words = self.alignment.words;
        let answers = self
            .alignment
            .filled(self.variant)
            .map(|(_, answer)| answer);
        let mut found: Vec<_> = answers.filter(|a| a.is_found()).map(|a| a.word).collect();
        if self.coverage < 0.9 {
            let (pulls, alone) = (pulls(), found.is_empty());
            // Another unit's word may make this one likelier, but is no evidence beside its own.
            let speaks = |word: &Heard| {
                word.entry.term.content && (alone || word.entry.best < Relation::SAME_WORD)
            };
            found.extend((0..words.len()).filter(|&at| pulls[at] > TELLING && speaks(&words[at])));
        }
        if found.is_empty() {
            let told = |at: &usize| {
                words[*at].entry.term.content && words[*at].stance != Stance::Withdrawn
            };
            found.extend((0..words.len()).filter(told));
        }
        // A negation belongs to the evidence that it governs.
        let denied = |at: usize| words[at].stance == Stance::Denied;
        let governed = found.iter().filter(|&&at| denied(at));
        let negations: Vec<_> = governed
            .filter_map(|&at| (0..at).rfind(|&at| !denied(at)))
            .collect();
        found.extend(negations);
        found.sort_unstable();
        found.dedup();
        found
    }
}
