//! Counts how much more often each term returns in its own text than in another of its field.

use rustc_hash::FxHashMap;

use super::rows::commonest;
use crate::coherence::model::outline::{CHANNELS, Outline};
use crate::coherence::model::table::{Key, Table};
use crate::study::coherence::corpus::{Text, by_field};

const TERMS: usize = 40_000;
/// A term's own counts are blended with this many uses of a rare term of its channel.
const SMOOTHING: f32 = 12.0;
/// No term is taken to be rarer than this in another text.
const FLOOR: f32 = 0.003;
const STEP: f32 = 0.08;

#[derive(Clone, Copy, Default)]
struct Counts {
    channel: usize,
    /// The sentences that have the term.
    uses: f32,
    /// Those of them whose text has it in another sentence too.
    returns: f32,
    /// Those expected to find it in another text of their field.
    strays: f32,
}

impl Counts {
    fn add(&mut self, other: Self) {
        self.channel = other.channel;
        self.uses += other.uses;
        self.returns += other.returns;
        self.strays += other.strays;
    }

    /// The log-likelihood ratios of being shared and of being alone.
    fn evidence(self, rare: Self) -> [f32; 2] {
        let own = (self.returns + SMOOTHING * rare.returns / rare.uses) / (self.uses + SMOOTHING);
        let other = (self.strays / self.uses).clamp(FLOOR, 0.99);
        [own / other, (1.0 - other) / (1.0 - own)].map(|ratio| ratio.ln().max(0.0))
    }
}

/// The table of the common terms, and each channel's row for the others.
pub fn count(texts: &[Text<Outline>]) -> (Table<2>, [[f32; 2]; CHANNELS]) {
    let terms = |text| {
        Text::<Outline>::refs(text)
            .into_iter()
            .flat_map(|outline| &outline.terms)
    };
    let mut totals = FxHashMap::<Key, Counts>::default();
    for field in by_field(texts).into_values() {
        let mut in_field = FxHashMap::<Key, (Counts, f32)>::default();
        for text in &field {
            let mut terms: Vec<_> = terms(text).map(|term| (term.key, term.channel)).collect();
            terms.sort_unstable();
            for same in terms.chunk_by(|a, b| a == b) {
                let (counts, texts) = in_field.entry(same[0].0).or_default();
                counts.channel = same[0].1 as usize;
                counts.uses += same.len() as f32;
                counts.returns += if same.len() > 1 {
                    same.len() as f32
                } else {
                    0.0
                };
                *texts += 1.0;
            }
        }
        for (key, (mut counts, texts)) in in_field {
            counts.strays = counts.uses * (texts - 1.0) / field.len() as f32;
            totals.entry(key).or_default().add(counts);
        }
    }
    let keys = commonest(
        texts.iter().map(|text| {
            (
                terms(text).map(|term| term.key),
                1 + u32::from(text.is_news),
            )
        }),
        TERMS,
    );
    let common: Vec<_> = keys
        .iter()
        .filter_map(|key| totals.remove_entry(key))
        .collect();
    let mut rest: Vec<_> = totals.into_iter().collect();
    rest.sort_unstable_by_key(|(key, _)| *key);
    let mut rare = [Counts {
        uses: 2.0,
        returns: 1.0,
        ..Counts::default()
    }; CHANNELS];
    for (_, counts) in rest {
        rare[counts.channel].add(counts);
    }
    let rows = common
        .iter()
        .map(|&(key, counts)| (key, counts.evidence(rare[counts.channel])));
    (
        Table::new(rows.collect(), STEP),
        rare.map(|rare| rare.evidence(rare)),
    )
}
