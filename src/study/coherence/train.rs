//! Trains coherence in stages. The vocabulary is learnt from one part of the texts and the judges
//! from another, so that they meet the vocabulary as it is on a text that it has never seen.

use anyhow::Result;
use rayon::prelude::*;

use super::corpus::{self, Reader, Text, lot, shuffles};
use super::damage::{Damaged, Vandal, lose_antecedent};
use super::vocabulary;
use crate::coherence::model::fit::{self, FIT, TOPICAL};
use crate::coherence::model::flow::{Flow, PairJudges};
use crate::coherence::model::judge::{Judge, rows};
use crate::coherence::model::passage::{MAX_SENTENCES, PAIR, Passage};
use crate::coherence::model::profile::Profile;
use crate::coherence::model::{Coherence, Damage};
use crate::language::Language;
use crate::learn::network::Training;
use crate::learn::quantile;
use crate::learn::ranking::Ranker;
use crate::study::Lab;
use crate::study::lab::Document;

/// The share of intact abstracts that are flagged, among those set aside to fix the cutoff.
const FALSE_ALARMS: f32 = 0.07;
/// There is little news, so each story is sampled this many times as often as an abstract.
const NEWS_ROUNDS: usize = 6;
const RANKING_COST: f32 = 0.003;

/// The training documents, by what is learnt from them.
pub struct Parts {
    pub vocabulary: Vec<Document>,
    pub judges: Vec<Document>,
    pub cutoff: Vec<Document>,
}

impl Parts {
    pub fn of(lab: &Lab) -> Result<Self> {
        let bosque = corpus::treebank(lab, "bosque")?.into_iter();
        let (brazilian, european): (Vec<_>, Vec<_>) =
            bosque.partition(|text| text.id.starts_with("CF"));
        let mut parts = Self {
            vocabulary: [european, corpus::treebank(lab, "porttinari")?].concat(),
            judges: [brazilian, corpus::news(lab)?.train].concat(),
            cutoff: Vec::new(),
        };
        for document in corpus::abstracts(lab)?.train {
            match lot(&document.id) {
                0..62 => parts.vocabulary.push(document),
                62..93 => parts.judges.push(document),
                _ => parts.cutoff.push(document),
            }
        }
        Ok(parts)
    }
}

pub fn train(lab: &Lab) -> Result<Coherence> {
    let (reader, parts, seed) = (Reader::new(lab)?, Parts::of(lab)?, lab.seed);
    let language = &*reader.language;
    let done = |stage: usize| (lab.progress)(stage, 5);
    let vocabulary = vocabulary::learn(&reader.outlines(&parts.vocabulary), seed);
    done(1);
    let texts = judges_texts(reader.profiles(&parts.judges, &vocabulary));
    let pairs = pair_judges(&texts.iter().collect::<Vec<_>>(), language, seed);
    done(2);
    let ranker = ranker(&texts, language, &pairs, seed);
    done(3);
    let (breaks, digressions) = break_judges(&texts, language, &pairs, seed);
    done(4);
    let intact = reader.profiles(&parts.cutoff, &vocabulary);
    let mut model = Coherence {
        vocabulary,
        pairs,
        ranker,
        breaks,
        digressions,
        prior_odds: 1.0,
        percentiles: Vec::new(),
    };
    let odds: Vec<_> = intact
        .par_iter()
        .map(|text| model.judge(&text.refs(), language).odds)
        .collect();
    let quantile = |share: f32| quantile(odds.iter().copied(), share);
    model.prior_odds = quantile(1.0 - FALSE_ALARMS).recip();
    model.percentiles = (0..100)
        .map(|at| quantile((at as f32 + 0.5) / 100.0) * model.prior_odds)
        .collect();
    Ok(model)
}

/// Cuts each text to one passage.
pub fn judges_texts(mut texts: Vec<Text<Profile>>) -> Vec<Text<Profile>> {
    for text in &mut texts {
        text.sentences.truncate(MAX_SENTENCES);
    }
    texts
}

/// Whole stories count for more than the treebank's extracts.
fn rounds(text: &Text<Profile>) -> usize {
    if is_story(text) { NEWS_ROUNDS } else { 1 }
}

fn is_story(text: &Text<Profile>) -> bool {
    text.is_news && text.field != "bosque"
}

/// Rows of features laid end to end, and the truth of each.
#[derive(Default)]
pub struct Cases {
    pub features: Vec<f32>,
    pub truths: Vec<bool>,
}

impl Cases {
    fn join(all: impl IntoIterator<Item = Self>) -> Self {
        let mut joined = Self::default();
        for cases in all {
            joined.features.extend(cases.features);
            joined.truths.extend(cases.truths);
        }
        joined
    }

    /// On the first `columns` of rows that are `width` long.
    fn fit(&self, width: usize, columns: usize, training: Training) -> Judge {
        Judge::fit(
            rows(&self.features, width).slice(ndarray::s![.., ..columns]),
            &self.truths,
            training,
        )
    }
}

pub fn pair_training(seed: u64) -> Training {
    Training {
        hidden: 40,
        epochs: 5,
        rate: 0.004,
        weight_decay: 0.1,
        seed,
    }
}

/// Two sentences, and whether they stand as asked.
type Pair = (usize, usize, bool);

/// Each two neighbours, with a wrong follower and a wrong forerunner. The edge closes the ring.
pub fn adjacency_pairs(n: usize, rng: &mut fastrand::Rng) -> Vec<Pair> {
    let ring = n + 1;
    let mut pairs = Vec::new();
    for at in 0..ring {
        let next = (at + 1) % ring;
        let mut other = || (at + rng.usize(2..ring)) % ring;
        pairs.extend([
            (at, next, true),
            (at, other(), false),
            (other(), next, false),
        ]);
    }
    pairs
}

/// Each sentence with some other, both ways round.
fn precedence_pairs(n: usize, rng: &mut fastrand::Rng) -> Vec<Pair> {
    let both_ways = |at: usize| {
        let other = (at + rng.usize(1..n)) % n;
        [(at, other, at < other), (other, at, other < at)]
    };
    (0..n).chain(0..n).flat_map(both_ways).collect()
}

fn pair_judges(texts: &[&Text<Profile>], language: &Language, seed: u64) -> PairJudges {
    let fit =
        |sample| pair_cases(texts, language, seed, sample).fit(PAIR, PAIR, pair_training(seed));
    let (adjacency, precedence) = rayon::join(|| fit(adjacency_pairs), || fit(precedence_pairs));
    PairJudges {
        adjacency,
        precedence,
    }
}

pub fn pair_cases(
    texts: &[&Text<Profile>],
    language: &Language,
    seed: u64,
    sample: fn(usize, &mut fastrand::Rng) -> Vec<Pair>,
) -> Cases {
    let cases = texts.par_iter().map(|text| {
        let (profiles, mut rng) = (text.refs(), text.rng(seed));
        let passage = Passage::new(&profiles, language);
        let mut cases = Cases::default();
        for (first, second, truth) in
            (0..rounds(text)).flat_map(|_| sample(profiles.len(), &mut rng))
        {
            passage.pair(first, second, &mut cases.features);
            cases.truths.push(truth);
        }
        cases
    });
    Cases::join(cases.collect::<Vec<_>>())
}

/// A long text's shuffles are too easy to teach anything, so the opening of each also stands in
/// for a short text.
fn ranker(texts: &[Text<Profile>], language: &Language, pairs: &PairJudges, seed: u64) -> Ranker {
    // The judges half remember the few stories that they met, and the ranker would trust them too
    // much. So it sees each story through judges that were trained without it.
    let half = |text: &Text<Profile>| lot(&text.group) as usize % 2;
    let strangers = [0, 1].map(|left_out| {
        let kept = texts.iter().filter(|text| {
            if is_story(text) {
                half(text) != left_out
            } else {
                text.is_news || half(text) == left_out
            }
        });
        pair_judges(&kept.collect::<Vec<_>>(), language, seed)
    });
    let whole = texts
        .par_iter()
        .filter(|text| is_story(text) || !text.is_news);
    let differences = whole.flat_map_iter(|text| {
        let (profiles, mut rng) = (text.refs(), text.rng(seed));
        let pairs = if text.is_news {
            &strangers[half(text)]
        } else {
            pairs
        };
        let openings = [4, 6, 9]
            .into_iter()
            .filter(|&n| text.is_news && n < profiles.len());
        let mut differences = Vec::new();
        for n in openings.chain([profiles.len()]) {
            let passage = Passage::new(&profiles[..n], language);
            let flow = Flow::new(&passage, pairs);
            let original = ndarray::Array1::from(flow.order_features(&(0..n).collect::<Vec<_>>()));
            for order in shuffles(n, if text.is_news { 20 } else { 5 }, &mut rng) {
                differences
                    .push((&original - &ndarray::aview1(&flow.order_features(&order))).to_vec());
            }
        }
        differences
    });
    let differences: Vec<_> = differences.collect();
    Ranker::fit(
        rows(&differences.concat(), differences[0].len()),
        RANKING_COST,
        seed,
    )
}

/// Each judge tells the damaged sentence from those of intact texts and from its own neighbours.
fn break_judges(
    texts: &[Text<Profile>],
    language: &Language,
    pairs: &PairJudges,
    seed: u64,
) -> ([Judge; 3], Judge) {
    let vandal = Vandal::new(texts);
    let features =
        |profiles: &[&Profile]| fit::features(&Flow::new(&Passage::new(profiles, language), pairs));
    let intact: Vec<_> = texts
        .par_iter()
        .map(|text| features(&text.refs()))
        .collect();
    let cases = |damage: Damage, copies: usize| {
        let cases = texts.par_iter().zip(&intact).map(|(text, intact)| {
            let mut rng = text.rng(seed + damage as u64);
            let mut cases = Cases {
                features: intact.clone(),
                truths: vec![false; text.sentences.len()],
            };
            for copy in 0..copies {
                let damaged = match damage {
                    Damage::Removed if copy == 0 => lose_antecedent(text, &mut rng),
                    _ => vandal.damage(text, damage, &mut rng),
                };
                let Some(Damaged { sentences, at }) = damaged else {
                    continue;
                };
                let rows = features(&sentences);
                let neighbour = if rng.bool() {
                    at + 1
                } else {
                    at.wrapping_sub(1)
                };
                for (index, row) in rows.chunks(FIT).enumerate() {
                    if index == at || index == neighbour {
                        cases.features.extend(row);
                        cases.truths.push(index == at);
                    }
                }
            }
            cases
        });
        Cases::join(cases.collect::<Vec<_>>())
    };
    let training = |hidden: usize| Training {
        hidden,
        epochs: 8,
        rate: 0.004,
        weight_decay: 0.2,
        seed,
    };
    let replaced = cases(Damage::Replaced, 7);
    let breaks = [
        replaced.fit(FIT, FIT, training(48)),
        cases(Damage::Moved, 3).fit(FIT, FIT, training(24)),
        cases(Damage::Removed, 2).fit(FIT, FIT, training(16)),
    ];
    (breaks, replaced.fit(FIT, TOPICAL, training(16)))
}
