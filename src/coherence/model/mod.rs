//! Meada's own model of coherence, learnt from real texts and from damaged copies of them.
//!
//! ```text
//! outline   a sentence's cues, terms, `shape` and referents
//! profile   the same, as a rhetorical move, a topic and weighed terms
//! passage   what each two sentences share, with their `kinship` and `ties`
//! flow      how well each would follow each other; the score of an order
//! fit       whether each sentence belongs where it stands
//! ```

pub mod fit;
pub mod flow;
pub mod judge;
pub mod kinship;
pub mod outline;
pub mod passage;
pub mod profile;
pub mod shape;
pub mod table;
pub mod ties;
pub mod vectors;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::flow::{Flow, PairJudges};
use self::judge::{Judge, rows};
use self::passage::{MAX_SENTENCES, Passage};
use self::profile::{Profile, Vocabulary};
use crate::language::Language;
use crate::learn::ranking::Ranker;
use crate::model::Model;

/// A longer text than one passage is read in stretches of about this many sentences,
const STRETCH: usize = 12;
/// each with this many more on either side.
const MARGIN: usize = 3;

/// The ways in which a text is damaged for training.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Damage {
    /// The sentence comes from another text of the same field.
    Replaced,
    /// It belongs elsewhere in this text.
    Moved,
    /// The sentence before it, perhaps with its antecedent, is gone.
    Removed,
}

impl Damage {
    pub const ALL: [Self; 3] = [Self::Replaced, Self::Moved, Self::Removed];
    /// The share of breaks that each kind is taken to have.
    const SHARES: [f32; 3] = [0.75, 0.17, 0.08];
}

#[derive(Serialize, Deserialize)]
pub struct Coherence {
    pub vocabulary: Vocabulary,
    pub pairs: PairJudges,
    pub ranker: Ranker,
    /// One for each [`Damage`].
    pub breaks: [Judge; 3],
    /// Finds a replaced sentence in a long text, whose stretches are not laid out like abstracts.
    pub digressions: Judge,
    /// The odds of a break before a text is read, set for a low rate of false alarms.
    pub prior_odds: f32,
    /// The odds of a break at each percentile of real abstracts, from the lowest.
    pub percentiles: Vec<f32>,
}

impl Model for Coherence {
    const NAME: &'static str = "coherence";
    const VERSION: u16 = 1;
}

/// What the model makes of a text.
#[derive(Debug, Clone)]
pub struct Judgement {
    pub order_score: f32,
    /// That the text has a break. In a long text, those of a typical passage or of its worst sentence.
    pub odds: f32,
    pub sentences: Vec<Suspicion>,
}

#[derive(Debug, Clone)]
pub struct Suspicion {
    /// That the break is at this sentence.
    pub odds: f32,
    /// The likeliest kind of break.
    pub damage: Damage,
    /// The sentences that it was read with.
    pub passage: Range<usize>,
    /// The sentence, or else the start, after which it would fit clearly better.
    pub better_after: Option<Option<usize>>,
}

impl Judgement {
    /// Whether a break is likelier than not.
    pub fn is_problem(&self) -> bool {
        self.odds > 1.0
    }

    /// The sentence that fits least.
    pub fn likeliest(&self) -> usize {
        let odds = |&at: &usize| self.sentences[at].odds;
        let sentences = 0..self.sentences.len();
        sentences
            .max_by(|a, b| odds(a).total_cmp(&odds(b)))
            .unwrap_or(0)
    }

    /// If the text likely has a break: the sentence that fits least, and any other that is likely
    /// one on its own account and not just for standing beside a worse.
    pub fn breaks(&self) -> impl Iterator<Item = usize> {
        let odds = |at: usize| self.sentences.get(at).map_or(0.0, |sentence| sentence.odds);
        let stands_out =
            move |at: usize| odds(at) > odds(at.wrapping_sub(1)).max(odds(at + 1)).max(1.0);
        let likeliest = self.likeliest();
        (0..self.sentences.len())
            .filter(move |&at| self.is_problem() && (at == likeliest || stands_out(at)))
    }
}

impl Coherence {
    /// Of two sentences or more.
    pub fn judge(&self, profiles: &[&Profile], language: &Language) -> Judgement {
        let n = profiles.len();
        // Dividing by the length would be right for one break among the sentences, but it leaves
        // short texts with most of the false alarms. The root spreads them over all lengths.
        let length = n.min(MAX_SENTENCES) as f32;
        let prior_odds = self.prior_odds / length.sqrt();
        let (mut order_score, mut sentences) = (0.0, Vec::with_capacity(n));
        for (core, range) in passages(n) {
            let passage = Passage::new(&profiles[range.clone()], language);
            let flow = Flow::new(&passage, &self.pairs);
            let order: Vec<_> = (0..range.len()).collect();
            order_score += self.ranker.score(&flow.order_features(&order));
            let features = fit::features(&flow);
            let ratios = |judge: &Judge| {
                judge
                    .weigh(rows(&features, fit::FIT))
                    .mapv(|log| log.min(30.0).exp())
            };
            let is_whole = range.len() == n;
            let ratios: Vec<_> = match is_whole {
                true => (self.breaks.iter().zip(Damage::SHARES))
                    .map(|(judge, share)| ratios(judge) * share)
                    .collect(),
                false => vec![ratios(&self.digressions) * Damage::SHARES[0]],
            };
            sentences.extend(core.map(|at| {
                let at = at - range.start;
                let kinds = || ratios.iter().map(|ratios| ratios[at]);
                let likeliest = kinds().zip(Damage::ALL).max_by(|a, b| a.0.total_cmp(&b.0));
                let (after, gain) = flow.best_place(at);
                Suspicion {
                    odds: prior_odds * kinds().sum::<f32>(),
                    damage: likeliest.map_or(Damage::Replaced, |kind| kind.1),
                    passage: range.clone(),
                    better_after: (is_whole && gain > 0.0).then_some((after < n).then_some(after)),
                }
            }));
        }
        let odds = || sentences.iter().map(|sentence: &Suspicion| sentence.odds);
        let anywhere = odds().sum::<f32>() * length / n as f32;
        Judgement {
            order_score: order_score / n as f32,
            odds: odds().fold(anywhere, f32::max),
            sentences,
        }
    }

    /// The share of real abstracts with higher odds of a break, from 0 to 100.
    pub fn percentile(&self, odds: f32) -> u8 {
        self.percentiles.iter().filter(|&&real| real > odds).count() as u8
    }
}

/// Stretches that cover `n` sentences, each with the passage that it is read in.
pub fn passages(n: usize) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let count = if n <= MAX_SENTENCES {
        1
    } else {
        n.div_ceil(STRETCH)
    };
    // In 64 bits, which the product needs in wasm.
    let cut = move |at: usize| (at as u64 * n as u64 / count as u64) as usize;
    (0..count).map(move |at| {
        let (start, end) = (cut(at), cut(at + 1));
        (
            start..end,
            start.saturating_sub(MARGIN)..n.min(end + MARGIN),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sentence_is_judged_once_in_a_passage_of_bounded_size() {
        for n in 2..200 {
            assert!(passages(n).flat_map(|(core, _)| core).eq(0..n));
            assert!(passages(n).all(|(_, passage)| passage.len() <= MAX_SENTENCES));
        }
        assert!(passages(32).eq([(0..32, 0..32)]));
    }
}
