//! What a unit learns from labelled retellings: a logistic correction to the shared matcher.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::learn::logistic::{self, Case};
use crate::learn::sigmoid;
use crate::recall::Unit;
use crate::recall::term::{Id, id};

/// Weights by the hash of their feature. They hold no text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Learnt {
    /// The hash of the unit's wording. The weights stop applying when that is edited.
    pub wording: u32,
    pub features: Vec<u32>,
    /// In hundredths of a log-odds.
    pub weights: Vec<i16>,
}

/// The features that each unit reads of itself, with their L2 penalties: an intercept, how far to
/// trust the shared matcher, and whether the unit was already said, since repeats are not always
/// labelled.
pub const OWN: [(Id, f32); 3] = [(0, 0.2), (1, 0.3), (2, 0.1)];

// The cues' penalties. Context is held back most, as it fits one cohort's habits too easily.
const WORD_PENALTY: f32 = 0.5;
const CONTEXT_PENALTY: f32 = 4.0;
/// A unit that the model missed and the clinician gave is the most telling kind of example.
const MISSED_WEIGHT: f32 = 2.0;

/// A feature of a sentence.
#[derive(Debug, Clone, Copy)]
pub struct Cue {
    pub id: Id,
    pub value: f32,
    /// The words that give it, if it is made of words.
    pub words: Option<[usize; 2]>,
}

/// A sentence as the units' own models see it.
#[derive(Debug, Clone)]
pub struct Observation {
    pub cues: Vec<Cue>,
    /// For each unit, the values of [`OWN`].
    pub own: Vec<[f32; OWN.len()]>,
    /// For each unit, the log-odds with what it has learnt so far.
    pub logits: Vec<f32>,
}

/// A retelling to learn from.
#[derive(Debug, Clone)]
pub struct Example {
    pub sentences: Vec<Observation>,
    /// Each recalled unit, with the sentences among which it lies. After a clinician's review
    /// that is all of them.
    pub labels: Vec<(usize, Range<usize>)>,
    /// Shared by the examples made from one retelling.
    pub source: usize,
    pub weight: f32,
}

impl Learnt {
    fn wording_of(unit: &Unit) -> u32 {
        let variants = [
            &unit.id,
            &unit.label,
            &unit.accept.join("\n"),
            &unit.reject.join("\n"),
        ];
        id(&variants.map(String::as_str).join("\0"))
    }

    pub fn applies_to(&self, unit: &Unit) -> bool {
        self.wording == Self::wording_of(unit)
    }

    pub fn entries(&self) -> impl Iterator<Item = (Id, f32)> {
        let weights = self.weights.iter().map(|&weight| f32::from(weight) / 100.0);
        self.features.iter().copied().zip(weights)
    }

    /// Sums the weights of each feature.
    pub fn new(unit: &Unit, entries: impl IntoIterator<Item = (Id, f32)>) -> Self {
        let mut sums = BTreeMap::<Id, f32>::new();
        for (feature, weight) in entries {
            *sums.entry(feature).or_default() += weight;
        }
        let rounded = sums
            .into_iter()
            .map(|(id, sum)| (id, (100.0 * sum).round() as i16));
        let (features, weights) = rounded.filter(|(_, weight)| weight.abs() > 2).unzip();
        Self {
            wording: Self::wording_of(unit),
            features,
            weights,
        }
    }
}

/// The examples with their cues numbered, ready to fit any unit.
pub struct Lessons<'a> {
    examples: &'a [&'a Example],
    ids: Vec<Id>,
    penalties: Vec<f32>,
    /// Each sentence's cues, example after example.
    rows: Vec<Vec<(usize, f32)>>,
}

impl<'a> Lessons<'a> {
    /// Keeps only the cues that two retellings share, so that none points to one speaker.
    pub fn new(examples: &'a [&'a Example]) -> Self {
        let mut first_seen = FxHashMap::default();
        let mut numbers = FxHashMap::default();
        let (mut ids, mut penalties) = OWN.into_iter().unzip::<_, _, Vec<_>, Vec<_>>();
        let sentences = || {
            examples
                .iter()
                .flat_map(|e| e.sentences.iter().map(|s| (e.source, s)))
        };
        for (example, sentence) in sentences() {
            for cue in &sentence.cues {
                if *first_seen.entry(cue.id).or_insert(example) != example {
                    numbers.entry(cue.id).or_insert_with(|| {
                        ids.push(cue.id);
                        penalties.push(if cue.words.is_some() {
                            WORD_PENALTY
                        } else {
                            CONTEXT_PENALTY
                        });
                        ids.len() - 1
                    });
                }
            }
        }
        let row = |sentence: &Observation| {
            let cues = sentence.cues.iter();
            cues.filter_map(|cue| Some((*numbers.get(&cue.id)?, cue.value)))
                .collect()
        };
        Self {
            rows: sentences().map(|(_, sentence)| row(sentence)).collect(),
            examples,
            ids,
            penalties,
        }
    }

    /// What to add to the unit's weights.
    pub fn fit(&self, unit: usize) -> Vec<(Id, f32)> {
        let mut rows = self.rows.iter();
        let mut cases = Vec::new();
        for example in self.examples {
            let targets = example.targets(unit);
            for ((sentence, row), (truth, weight)) in
                example.sentences.iter().zip(&mut rows).zip(targets)
            {
                let own = sentence.own[unit].into_iter().enumerate();
                cases.push(Case {
                    features: own.chain(row.iter().copied()).collect(),
                    offset: sentence.logits[unit],
                    truth,
                    weight: weight * example.weight,
                });
            }
        }
        let weights = logistic::fit(&cases, &self.penalties);
        self.ids.iter().copied().zip(weights).collect()
    }
}

impl Example {
    pub fn has(&self, unit: usize) -> bool {
        self.labels.iter().any(|label| label.0 == unit)
    }

    /// Each sentence's truth and weight. A label goes to the likeliest of its sentences, and the
    /// others teach nothing unless they are unlikely.
    fn targets(&self, unit: usize) -> Vec<(bool, f32)> {
        let chance = |at: usize| sigmoid(self.sentences[at].logits[unit]);
        let mut targets = vec![(false, 1.0); self.sentences.len()];
        for (_, among) in self.labels.iter().filter(|label| label.0 == unit) {
            let chances = || among.clone().map(chance);
            let (best, total) = (chances().fold(0.0, f32::max), chances().sum::<f32>());
            for (target, chance) in targets[among.clone()].iter_mut().zip(chances()) {
                if chance >= best / 2.0 {
                    *target = (
                        true,
                        if best > 0.5 {
                            1.0
                        } else {
                            MISSED_WEIGHT * chance / total
                        },
                    );
                } else if chance > 0.1 && !target.0 {
                    target.1 = 0.0;
                }
            }
        }
        targets
    }
}
