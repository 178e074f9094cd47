//! Meada's own method.
//!
//! 1. [`stance`] marks what the speaker denies, takes back or says aside.
//! 2. [`alignment`] sets each sentence against the [`key`].
//! 3. One small network, shared by all stories, turns the [`features`] of a sentence and a unit
//!    into a log-odds. It needs no examples of the story.
//! 4. A unit that has [`learnt`] from labelled retellings corrects that by the sentence's [`cues`].
//! 5. The [`verdict`] applies the rules that no weight may overrule, and picks the evidence.

mod alignment;
mod corrections;
mod cues;
mod features;
mod key;
mod learnt;
mod stance;
mod verdict;

pub use features::Candidate;
pub use learnt::{Example, Learnt, Lessons, Observation};

use std::sync::Arc;

use ndarray::Array2;
use rustc_hash::FxHashMap;

use self::alignment::Alignment;
use self::key::{Entry, Key};
use self::stance::Stance;
use self::verdict::Verdict;
use super::term::Id;
use super::vocabulary::Vocabulary;
use super::{Finder, Finding, Sentence, Story};
use crate::language::Language;
use crate::learn::network::Network;
use crate::learn::sigmoid;
use crate::text::speech::Spoken;

/// A word of the retelling.
struct Heard<'a> {
    spoken: &'a Spoken,
    sentence: usize,
    entry: Arc<Entry>,
    stance: Stance,
}

impl<'a> Heard<'a> {
    fn new(spoken: &'a Spoken, sentence: usize, entry: Arc<Entry>) -> Self {
        Self {
            spoken,
            sentence,
            entry,
            stance: Stance::Told,
        }
    }
}

/// The log-odds of a pair that the network is not asked about, and the least that it can give.
const UNLIKELY: f32 = -6.0;
/// Less likely findings are not reported.
const WORTH_REPORTING: f32 = 0.05;

/// A story's key, with what it has worked out for each word so far.
pub struct Listener {
    language: Arc<Language>,
    key: Key,
    vocabulary: Vocabulary<Entry>,
}

impl Listener {
    pub fn new(language: Arc<Language>, story: &Story) -> Self {
        Self {
            key: Key::new(story, &language),
            language,
            vocabulary: Vocabulary::new(),
        }
    }

    /// What the shared network would be asked, for training it.
    pub fn candidates(&mut self, sentences: &[Sentence]) -> Vec<Candidate> {
        let words = self.hear(sentences);
        features::candidates(&self.align(&words, sentences), &self.key)
    }

    fn hear<'a>(&mut self, sentences: &[Sentence<'a>]) -> Vec<Heard<'a>> {
        let mut words = Vec::new();
        for (at, sentence) in sentences.iter().enumerate() {
            words.extend(sentence.iter().map(|spoken| {
                let work_out = || self.key.entry(&spoken.form, &self.language);
                Heard::new(spoken, at, self.vocabulary.get(&spoken.form, work_out))
            }));
        }
        stance::mark(&mut words, &self.language, self.key.first_person);
        words
    }

    fn align<'a>(&self, mut words: &'a [Heard], sentences: &[Sentence]) -> Vec<Alignment<'a>> {
        let align = |sentence: &Sentence| {
            let own = words.split_off(..sentence.len()).unwrap_or_default();
            Alignment::new(own, &self.key)
        };
        sentences.iter().map(align).collect()
    }
}

/// The candidates' features, a row each.
pub fn inputs<'a>(candidates: impl ExactSizeIterator<Item = &'a Candidate>) -> Array2<f32> {
    let shape = (candidates.len(), features::WIDTH);
    let mut values = Vec::with_capacity(shape.0 * shape.1);
    candidates.for_each(|candidate| values.extend_from_slice(&candidate.features));
    Array2::from_shape_vec(shape, values).expect("rows of one width")
}

/// The method, set up for one story.
pub struct Matcher {
    listener: Listener,
    network: Network,
    /// For each feature, the units that heed it and by how much.
    weights: FxHashMap<Id, Vec<(usize, f32)>>,
    taught: Vec<bool>,
}

impl Matcher {
    /// `learnt` has one item for each unit.
    pub fn new(listener: Listener, network: Network, learnt: &[Option<&Learnt>]) -> Self {
        let mut weights = FxHashMap::<_, Vec<_>>::default();
        for (unit, learnt) in learnt.iter().enumerate() {
            for (feature, weight) in learnt.iter().flat_map(|learnt| learnt.entries()) {
                weights.entry(feature).or_default().push((unit, weight));
            }
        }
        Self {
            listener,
            network,
            weights,
            taught: learnt.iter().map(Option::is_some).collect(),
        }
    }

    /// The sentences as the units' own models see them, for learning from.
    pub fn observe(&mut self, sentences: &[Sentence]) -> Vec<Observation> {
        let words = self.listener.hear(sentences);
        self.observations(&self.listener.align(&words, sentences))
    }

    fn heeding(&self, feature: Id) -> impl Iterator<Item = (usize, f32)> {
        self.weights.get(&feature).into_iter().flatten().copied()
    }

    fn observations(&self, alignments: &[Alignment]) -> Vec<Observation> {
        let units = &self.listener.key.units;
        let candidates = features::candidates(alignments, &self.listener.key);
        let mut shared = vec![vec![UNLIKELY; units.len()]; alignments.len()];
        for (pair, logit) in candidates
            .iter()
            .zip(self.network.logits(inputs(candidates.iter()).view()))
        {
            shared[pair.sentence][pair.unit] = logit.clamp(UNLIKELY, -UNLIKELY);
        }
        let topic = cues::of_topic(features::topic(alignments, &self.listener.key));
        let mut chances = vec![[0f32; 3]; units.len()];
        let observe = |(alignment, shared): (&Alignment, Vec<f32>)| {
            let mut cues = cues::of_words(alignment.words);
            cues.push(topic);
            for ((unit, chances), &logit) in units.iter().zip(&mut chances).zip(&shared) {
                let here = if logit > UNLIKELY {
                    sigmoid(logit)
                } else {
                    0.0
                };
                *chances = [here, chances[0], chances[2].max(chances[0])];
                cues.extend(cues::of_unit(unit.id, *chances));
            }
            let own: Vec<_> = (shared.iter().zip(&chances))
                .map(|(logit, [here, _, earlier])| [1.0, logit / 4.0, here * earlier])
                .collect();
            let mut logits = shared;
            for cue in &cues {
                (self.heeding(cue.id))
                    .for_each(|(unit, weight)| logits[unit] += weight * cue.value);
            }
            for (at, (feature, _)) in learnt::OWN.into_iter().enumerate() {
                (self.heeding(feature))
                    .for_each(|(unit, weight)| logits[unit] += weight * own[unit][at]);
            }
            Observation { cues, own, logits }
        };
        alignments.iter().zip(shared).map(observe).collect()
    }

    /// For each word of a sentence, how much its cues speak for a unit.
    fn pulls(&self, seen: &Observation, length: usize, unit: usize) -> Vec<f32> {
        let mut pulls = vec![0.0; length];
        for cue in &seen.cues {
            let weight = self.heeding(cue.id).find(|&(heeder, _)| heeder == unit);
            if let Some((words, (_, weight))) = cue.words.zip(weight) {
                words
                    .iter()
                    .for_each(|&word| pulls[word] += weight * cue.value / 2.0);
            }
        }
        pulls
    }
}

impl Finder for Matcher {
    fn find(&mut self, sentences: &[Sentence]) -> Vec<Finding> {
        let words = self.listener.hear(sentences);
        let alignments = self.listener.align(&words, sentences);
        let mut findings = Vec::new();
        for (sentence, (alignment, seen)) in alignments
            .iter()
            .zip(self.observations(&alignments))
            .enumerate()
        {
            for (unit, &logit) in seen.logits.iter().enumerate() {
                let verdict = Verdict::new(alignment, &self.listener.key, unit);
                let probability = verdict.probability(logit, self.taught[unit]);
                if probability < WORTH_REPORTING {
                    continue;
                }
                let words = verdict.evidence(|| self.pulls(&seen, alignment.words.len(), unit));
                let literal = verdict.is_literal();
                let mut evidence: Vec<_> = words
                    .iter()
                    .map(|&at| alignment.words[at].spoken.span)
                    .collect();
                evidence.dedup();
                // A point is never given without words to show for it.
                if !evidence.is_empty() {
                    findings.push(Finding {
                        sentence,
                        unit,
                        probability,
                        literal,
                        evidence,
                    });
                }
            }
        }
        findings
    }
}
