//! What the shared matcher sees of a sentence and a unit. None of it names a word or a story.

use super::alignment::{Alignment, Answer};
use super::key::{Key, Slot, Variant};
use super::stance::Stance;
use crate::language::Class;

pub const WIDTH: usize = 59;

/// A pair that the matcher is asked about.
pub struct Candidate {
    pub sentence: usize,
    pub unit: usize,
    pub features: [f32; WIDTH],
}

/// Pairs with less coverage and no nearer word than these are not worth asking about.
const LEAST_COVERAGE: f32 = 0.14;
const LEAST_COSINE: f32 = 0.4;

/// The pairs of a retelling that might match.
pub fn candidates(sentences: &[Alignment], key: &Key) -> Vec<Candidate> {
    let retelling = Retelling::new(sentences, key);
    let mut candidates = Vec::new();
    for (sentence, alignment) in sentences.iter().enumerate() {
        for (unit, &(best, coverage)) in alignment.best.iter().enumerate() {
            let cosines = cosines(alignment, unit);
            if coverage < LEAST_COVERAGE && cosines[0] < LEAST_COSINE {
                continue;
            }
            let variant = &key.units[unit].accepted[best];
            let groups: [&[f32]; 8] = [
                &cosines,
                &wording(alignment, variant, key),
                &syntax(alignment, variant, key),
                &stance(alignment, variant),
                &rivalry(alignment, unit, key),
                &retelling.context(sentence, variant),
                &retelling.place(sentence, unit),
                &retelling.topic,
            ];
            let mut features = [0.0; WIDTH];
            let mut rest = &mut features[..];
            for group in groups {
                let (taken, left) = rest.split_at_mut(group.len());
                taken.copy_from_slice(group);
                rest = left;
            }
            candidates.push(Candidate {
                sentence,
                unit,
                features,
            });
        }
    }
    candidates
}

fn largest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(0.0, f32::max)
}

/// The two words nearest to the unit's meaning.
fn cosines(alignment: &Alignment, unit: usize) -> [f32; 2] {
    let kept = alignment
        .words
        .iter()
        .filter(|word| word.stance != Stance::Withdrawn);
    kept.fold([0.0; 2], |[first, second], word| {
        let cosine = word.entry.cosines[unit];
        [first.max(cosine), second.max(cosine.min(first))]
    })
}

/// How much of the variant was said, and which parts.
fn wording(alignment: &Alignment, variant: &Variant, key: &Key) -> [f32; 17] {
    let filled = || alignment.filled(variant);
    let sum = |part: &dyn Fn(&Slot, Answer) -> f32| {
        filled().map(|(slot, answer)| part(slot, answer)).sum()
    };
    let most = |part: &dyn Fn(&Slot, Answer) -> f32| {
        largest(filled().map(|(slot, answer)| part(slot, answer)))
    };
    let term = |slot: &Slot| &key.terms[slot.term];
    let missing = |answer: Answer| 1.0 - answer.strength;
    let heaviest = most(&|slot, _| slot.weight);
    let said: f32 = sum(&|slot, answer| answer.strength * slot.distinct * term(slot).rarity);
    [
        sum(&|slot, answer| slot.weight * answer.strength),
        sum(&|slot, answer| slot.weight * f32::from(answer.is_same_word())),
        said.min(3.0) / 2.0,
        most(&|_, answer| missing(answer)),
        most(&|slot, answer| missing(answer) * slot.distinct * term(slot).rarity),
        most(&|slot, answer| answer.strength * slot.distinct * term(slot).rarity),
        most(&|slot, answer| f32::from(answer.is_same_word()) * slot.distinct),
        most(&|slot, answer| f32::from(slot.weight == heaviest) * answer.strength),
        most(&|slot, answer| f32::from(term(slot).is_verb()) * answer.strength * term(slot).rarity),
        most(&|slot, answer| f32::from(term(slot).is_verb()) * missing(answer) * term(slot).rarity),
        most(&|slot, answer| {
            f32::from(!term(slot).is_verb() && !slot.before_verb) * missing(answer)
        }),
        most(&|slot, answer| f32::from(slot.before_verb) * missing(answer)),
        most(&|slot, answer| f32::from(term(slot).name) * missing(answer)),
        most(&|slot, answer| {
            f32::from(answer.rivalled && !answer.is_same_word()) * (0.5 + slot.weight)
        }),
        most(&|slot, _| f32::from(term(slot).is_verb())),
        1.0 / variant.slots.len() as f32,
        f32::from(alignment.quotes(variant)),
    ]
}

/// Whether the words stand to each other as they do in the variant.
fn syntax(alignment: &Alignment, variant: &Variant, key: &Key) -> [f32; 8] {
    let words = alignment.words;
    let found = || {
        alignment
            .filled(variant)
            .filter(|(_, answer)| answer.is_found())
    };
    let steps = || {
        found()
            .zip(found().skip(1))
            .map(|((_, a), (_, b))| b.word as f32 - a.word as f32)
    };
    let share = |test: &dyn Fn(&Slot, usize) -> bool| {
        found()
            .map(|(slot, answer)| slot.weight * f32::from(test(slot, answer.word)))
            .sum()
    };
    let lead = |word: usize| words[..word].last().map(|word| word.entry.term.lemma);
    let verb = words.iter().position(|word| word.entry.term.is_verb());
    let has_verb = variant
        .slots
        .iter()
        .any(|slot| key.terms[slot.term].is_verb());
    [
        largest(steps().map(|step| f32::from(step < 0.0))),
        largest(steps().map(|step| f32::from(step == 0.0))),
        largest(steps().map(|step| step.abs().min(8.0) / 8.0)),
        (found().count() as f32).min(4.0) / 3.0,
        share(&|slot, word| slot.lead.is_some() && slot.lead == lead(word)),
        share(&|slot, word| slot.lead.is_some() && slot.lead != lead(word)),
        share(&|slot, word| has_verb && slot.before_verb != verb.is_some_and(|verb| word < verb)),
        share(&|slot, word| key.terms[slot.term].class != words[word].entry.term.class),
    ]
}

/// Whether the speaker affirms what the variant affirms.
fn stance(alignment: &Alignment, variant: &Variant) -> [f32; 7] {
    let share = |test: &dyn Fn(&Slot, Stance) -> bool| {
        let found = alignment
            .filled(variant)
            .filter(|(_, answer)| answer.is_found());
        let held = found.filter(|(slot, answer)| test(slot, alignment.words[answer.word].stance));
        held.map(|(slot, answer)| slot.weight * answer.strength)
            .sum()
    };
    let any = |stance| alignment.words.iter().any(|word| word.stance == stance);
    [
        2.0 * share(&|_, stance| !variant.negative && stance == Stance::Denied),
        share(&|slot, stance| slot.denied && stance == Stance::Denied),
        share(&|_, stance| stance == Stance::Doubted),
        f32::from(variant.negative && !any(Stance::Denied)),
        f32::from(variant.negative && any(Stance::Denied)),
        f32::from(!variant.negative && any(Stance::Denied)),
        f32::from(any(Stance::Withdrawn)),
    ]
}

/// How the unit fares against the others that claim this sentence and these words.
fn rivalry(alignment: &Alignment, unit: usize, key: &Key) -> [f32; 8] {
    let (best, coverage) = alignment.best[unit];
    let claimed = |unit: usize| {
        let filled = alignment.filled(&key.units[unit].accepted[alignment.best[unit].0]);
        let found = filled.filter(|(_, answer)| answer.is_found());
        found.fold(0u64, |words, (_, answer)| words | 1 << (answer.word % 64))
    };
    let own = claimed(unit);
    let others = || (alignment.best.iter().enumerate()).filter(|&(other, _)| other != unit);
    let (mut sharing, mut taken) = (0f32, 0);
    for (other, &(_, theirs)) in others().filter(|(_, best)| best.1 > 0.4) {
        let shared = claimed(other) & own;
        if shared != 0 {
            sharing = sharing.max(theirs);
            taken |= if theirs > coverage { shared } else { 0 };
        }
    }
    let variants = &key.units[unit].accepted;
    let content = || {
        alignment
            .words
            .iter()
            .filter(|word| word.entry.term.content)
    };
    let length = content().count().max(1) as f32;
    [
        largest(others().map(|(_, best)| best.1)),
        sharing,
        taken.count_ones() as f32 / own.count_ones().max(1) as f32,
        largest(
            (variants.iter().enumerate())
                .filter(|&(at, _)| at != best)
                .map(|(_, other)| alignment.coverage(other)),
        ),
        f32::from(best == 0),
        own.count_ones() as f32 / length,
        content().map(|word| word.entry.best).sum::<f32>() / length,
        length.min(12.0) / 8.0,
    ]
}

/// Whether this is the right story at all: the share of the key's words that came back, the share
/// of the speaker's that are foreign to it, and how many those are.
pub fn topic(sentences: &[Alignment], key: &Key) -> [f32; 3] {
    let said = |term: usize| {
        sentences
            .iter()
            .any(|sentence| sentence.answers[term].is_same_word())
    };
    let slots = || key.units.iter().flat_map(|unit| &unit.accepted[0].slots);
    let weight = |slot: &Slot| slot.weight * key.terms[slot.term].rarity.powi(3);
    let back: f32 = slots().filter(|slot| said(slot.term)).map(weight).sum();
    let words = sentences.iter().flat_map(|sentence| sentence.words);
    let told = words.filter(|word| word.stance != Stance::Withdrawn);
    let nouns = told.filter(|word| word.entry.term.class == Some(Class::Noun));
    let (all, foreign) = nouns.fold((1.0, 0f32), |(all, foreign), word| {
        (all + 1.0, foreign + f32::from(word.entry.best < 0.5))
    });
    let back = back / slots().map(weight).sum::<f32>();
    [back.sqrt(), foreign / all, foreign.min(50.0).ln_1p() / 3.0]
}

/// How far a sentence's context reaches. Real retellings are shorter.
const CONTEXT: usize = 40;

/// The sentences together, with where each seems to lie in the story.
struct Retelling<'a> {
    sentences: &'a [Alignment<'a>],
    /// For each sentence with a clear match, the mean index of its units.
    anchors: Vec<Option<f32>>,
    units: usize,
    topic: [f32; 3],
}

impl<'a> Retelling<'a> {
    fn new(sentences: &'a [Alignment], key: &Key) -> Self {
        let anchor = |sentence: &Alignment| {
            let clear = sentence
                .best
                .iter()
                .enumerate()
                .filter(|(_, best)| best.1 > 0.7);
            Some(crate::learn::mean(clear.map(|(unit, _)| unit as f32)))
                .filter(|mean| !mean.is_nan())
        };
        Self {
            sentences,
            anchors: sentences.iter().map(anchor).collect(),
            units: key.units.len(),
            topic: topic(sentences, key),
        }
    }

    fn around(&self, sentence: usize) -> [std::ops::Range<usize>; 2] {
        let end = self.sentences.len().min(sentence + CONTEXT);
        [
            sentence.saturating_sub(CONTEXT)..sentence,
            sentence + 1..end,
        ]
    }

    /// How much of what the sentence lacks was said just before or just after it.
    fn context(&self, sentence: usize, variant: &Variant) -> [f32; 2] {
        [sentence.wrapping_sub(1), sentence + 1].map(|other| {
            let Some(other) = self.sentences.get(other) else {
                return 0.0;
            };
            (self.sentences[sentence].filled(variant))
                .map(|(slot, own)| {
                    slot.weight * (other.answers[slot.term].strength - own.strength).max(0.0)
                })
                .sum()
        })
    }

    /// Whether this is the unit's place in the retelling.
    fn place(&self, sentence: usize, unit: usize) -> [f32; 12] {
        let coverage = |sentence: usize, unit: usize| {
            let best = self
                .sentences
                .get(sentence)
                .and_then(|sentence| sentence.best.get(unit));
            best.map_or(0.0, |best| best.1)
        };
        let [before, after] = self.around(sentence);
        let distance = |units: f32| (units / 5.0).clamp(-1.0, 1.0);
        let last = self.anchors[before.clone()].iter().rev().flatten().next();
        let next = self.anchors[after.clone()].iter().flatten().next();
        let place = |at: usize, count: usize| (at as f32 + 0.5) / count as f32;
        let (previous, following) = (unit.wrapping_sub(1), unit + 1);
        let anchored = self.anchors[before.start..after.end]
            .iter()
            .flatten()
            .count();
        [
            largest(before.clone().map(|other| coverage(other, unit))),
            largest(after.clone().map(|other| coverage(other, unit))),
            coverage(sentence, previous),
            coverage(sentence, following),
            coverage(sentence.wrapping_sub(1), previous),
            coverage(sentence + 1, following),
            distance(unit as f32 - last.unwrap_or(&-1.0)),
            distance(next.unwrap_or(&(self.units as f32)) - unit as f32),
            self.anchors[sentence].map_or(0.0, |own| distance(own - unit as f32).abs()),
            2.0 * (place(sentence, self.sentences.len()) - place(unit, self.units)).abs(),
            anchored as f32 / (after.end - before.start) as f32,
            f32::from(self.sentences.len() == 1),
        ]
    }
}
