//! Matches each lemma of a passage with its closest in every other sentence, in the space of
//! topics. A sum of vectors would hide the one word that is foreign to the text.

use ndarray::{Array2, aview2};

use super::profile::Profile;

pub const STRANGENESS: usize = 4;
/// A lemma whose closest is further than this has no kin in the passage.
const KIN: f32 = 0.55;

pub struct Kinship {
    /// How well the lemmas of the row's sentence are matched in the column's.
    pub matches: Array2<f32>,
    /// Of each sentence: its lemmas' mean and worst match in the rest, and the weight of those
    /// without kin and with it.
    pub strangeness: Vec<[f32; STRANGENESS]>,
}

impl Kinship {
    pub fn of(profiles: &[&Profile]) -> Self {
        let units: Vec<_> = profiles
            .iter()
            .flat_map(|profile| profile.lemma_topics.iter().copied())
            .collect();
        let n = profiles.len();
        // By sentence and lemma: the lemma's highest cosine with those of the sentence.
        let mut closest = Array2::<f32>::zeros((n, units.len()));
        let cosines = aview2(&units).dot(&aview2(&units).t());
        let mut rows = cosines.rows().into_iter();
        for (profile, mut closest) in profiles.iter().zip(closest.rows_mut()) {
            for row in rows.by_ref().take(profile.lemma_weights.len()) {
                closest.zip_mut_with(&row, |best, &cosine| {
                    *best = if cosine > *best { cosine } else { *best }
                });
            }
        }
        let mut matches = Array2::zeros((n, n));
        let mut columns = closest.columns().into_iter();
        let strangeness = profiles.iter().enumerate().map(|(at, profile)| {
            let total = profile.lemma_weights.iter().sum::<f32>() + 1.0;
            let mut sums = [0f32; STRANGENESS];
            for (&weight, column) in profile.lemma_weights.iter().zip(columns.by_ref()) {
                matches.row_mut(at).scaled_add(weight / total, &column);
                let best = (0..n)
                    .filter(|&other| other != at)
                    .map(|other| column[other])
                    .fold(0.0, f32::max);
                sums[0] += weight * best / total;
                sums[1] = sums[1].max(weight * (KIN - best));
                sums[2] += weight * (KIN - best).max(0.0);
                sums[3] += if best < 0.99 {
                    weight * (best - KIN).max(0.0)
                } else {
                    0.0
                };
            }
            sums.map(f32::ln_1p)
        });
        Self {
            strangeness: strangeness.collect(),
            matches,
        }
    }
}
