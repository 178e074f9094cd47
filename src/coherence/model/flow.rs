//! How well each sentence of a passage would follow each other, and how good an order is.

use ndarray::Array2;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::judge::{Judge, rows};
use super::outline::Channel;
use super::passage::{AFFINITY, MAIN_AFFINITY, PAIR, Passage};
use crate::coherence::referents::{Introduction, Nominal};

/// The judges of an ordered pair of sentences.
#[derive(Serialize, Deserialize)]
pub struct PairJudges {
    /// Whether the second comes right after the first.
    pub adjacency: Judge,
    /// Whether it comes anywhere after it.
    pub precedence: Judge,
}

/// Log-likelihood ratios by first and second sentence, the passage's edge included.
pub struct Flow<'a> {
    pub passage: &'a Passage<'a>,
    pub adjacency: Array2<f32>,
    /// Antisymmetric.
    pub precedence: Array2<f32>,
}

impl<'a> Flow<'a> {
    pub fn new(passage: &'a Passage<'a>, judges: &PairJudges) -> Self {
        let size = passage.edge() + 1;
        let pairs = || {
            ndarray::indices((size, size))
                .into_iter()
                .filter(|(a, b)| a != b)
        };
        let mut features = Vec::with_capacity(size * size * PAIR);
        for (first, second) in pairs() {
            passage.pair(first, second, &mut features);
        }
        let [adjacency, precedence] = [&judges.adjacency, &judges.precedence].map(|judge| {
            let mut matrix = Array2::zeros((size, size));
            for (pair, ratio) in pairs().zip(judge.weigh(rows(&features, PAIR))) {
                matrix[pair] = ratio;
            }
            matrix
        });
        Self {
            passage,
            adjacency,
            precedence: (&precedence - &precedence.t()) / 2.0,
        }
    }

    /// What the ranker sees of the sentences read in `order`. Each feature comes twice, weighed by
    /// how much the passage looks like news and like academic prose, so one ranker serves both.
    pub fn order_features(&self, order: &[usize]) -> Vec<f32> {
        let features = [
            &self.judgements(order)[..],
            &self.cohesion(order),
            &self.introductions(order),
            &self.spreads(order),
        ]
        .concat();
        let news = self.passage.news;
        let weighed = |weight: f32| features.iter().map(move |value| value * weight);
        weighed(news).chain(weighed(1.0 - news)).collect()
    }

    /// Where sentence `at` would fit best, as the sentence that it would follow (or the edge),
    /// and how much the judges would gain by the move.
    pub fn best_place(&self, at: usize) -> (usize, f32) {
        let edge = self.passage.edge();
        let others = || (0..edge).filter(|&other| other != at);
        let mut precedence: f32 = others().map(|other| self.precedence[[at, other]]).sum();
        let mut fits = Vec::with_capacity(edge);
        for (before, after) in [edge]
            .into_iter()
            .chain(others())
            .zip(others().chain([edge]))
        {
            if before != edge {
                precedence += 2.0 * self.precedence[[before, at]];
            }
            let link = |a: usize, b: usize| self.adjacency[[a, b]];
            let adjacency = link(before, at) + link(at, after) - link(before, after);
            fits.push((before, adjacency + precedence / (edge as f32).sqrt() / 2.0));
        }
        let (_, here) = fits.remove(at);
        let best = fits.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or((edge, 0.0), |(before, fit)| (before, fit - here))
    }

    fn judgements(&self, order: &[usize]) -> [f32; 7] {
        let (edge, n) = (self.passage.edge(), order.len() as f32);
        let mut sums = [0.0; 7];
        sums[0] = self.adjacency[[edge, order[0]]];
        sums[1] = self.adjacency[[order[order.len() - 1], edge]];
        for (a, b, distance) in ordered_pairs(order) {
            let precedence = self.precedence[[a, b]];
            sums[2] += precedence / n;
            sums[3] += precedence / distance as f32;
            sums[4] += precedence.tanh() / n;
            if distance <= 2 {
                sums[4 + distance] += self.adjacency[[a, b]];
            }
        }
        sums
    }

    /// The affinities of neighbours, and those of all pairs over their distance, which is the
    /// entity graph of Guinaudeau and Strube (2013) with our weights on its edges.
    fn cohesion(&self, order: &[usize]) -> [f32; AFFINITY + MAIN_AFFINITY] {
        let mut sums = [0.0; AFFINITY + MAIN_AFFINITY];
        for (a, b, distance) in ordered_pairs(order) {
            let affinity = &self.passage.affinity[[a, b]];
            let (graph, neighbours) = sums.split_at_mut(MAIN_AFFINITY);
            for (sum, value) in graph.iter_mut().zip(affinity) {
                *sum += value / distance as f32;
            }
            for (sum, value) in neighbours
                .iter_mut()
                .zip(affinity)
                .filter(|_| distance == 1)
            {
                *sum += value;
            }
        }
        sums
    }

    /// How the entities are first brought in, and in what role: a full name comes before a short
    /// one, *um método* before *o método*.
    fn introductions(&self, order: &[usize]) -> [f32; Introduction::COUNT + 3] {
        let mut firsts = FxHashMap::<_, &Nominal>::default();
        for &at in order {
            for noun in &self.passage.profiles[at].outline.referents.nouns {
                firsts.entry(noun.lemma).or_insert(noun);
            }
        }
        let mut counts = [0.0; Introduction::COUNT + 3];
        for noun in firsts.values() {
            counts[noun.introduction as usize] += 1.0;
            counts[Introduction::COUNT + noun.role as usize] += 1.0;
        }
        counts
    }

    /// How late the repeated stems and names first and last appear.
    fn spreads(&self, order: &[usize]) -> [f32; 4] {
        let mut sums = [0.0; 4];
        for repeat in &self.passage.repeats {
            let sums = match repeat.channel {
                Channel::Stem => &mut sums[..2],
                Channel::Name => &mut sums[2..],
                _ => continue,
            };
            let has = |&at: &usize| repeat.sentences >> at & 1 == 1;
            let places = [order.iter().position(has), order.iter().rposition(has)];
            for (sum, place) in sums.iter_mut().zip(places.into_iter().flatten()) {
                *sum += repeat.weight.sqrt() * place as f32 / order.len() as f32;
            }
        }
        sums
    }
}

/// Every two sentences in their order, and the distance between them.
fn ordered_pairs(order: &[usize]) -> impl Iterator<Item = (usize, usize, usize)> {
    (order.iter().enumerate()).flat_map(|(at, &a)| {
        (order[at + 1..].iter().zip(1..)).map(move |(&b, distance)| (a, b, distance))
    })
}
