//! A tree in the manner of C4.5 release 8 (Quinlan 1993, 1996), for numeric features.
//!
//! It splits by gain ratio and prunes by a pessimistic estimate of the error. Unlike Weka's J48 it
//! never raises a subtree, and a threshold lies midway between two values.

use super::Case;

const SMALLEST_LEAF: f64 = 2.0;
/// How unlikely the pessimistic error is, and the normal deviate that goes with it.
const CONFIDENCE: f64 = 0.25;
const DEVIATE: f64 = 0.6745;

pub enum Tree {
    Leaf(Counts),
    Split(Split, Box<[Tree; 2]>),
}

/// How many cases say no, and how many yes.
#[derive(Clone, Copy)]
pub struct Counts([f64; 2]);

#[derive(Clone, Copy)]
pub struct Split {
    feature: usize,
    threshold: f64,
    gain: f64,
    ratio: f64,
}

impl Tree {
    pub fn fit(cases: &[Case]) -> Self {
        Self::grow(cases.iter().collect())
    }

    /// The share of yes in the leaf that these features reach.
    pub fn share(&self, features: &[f64]) -> f64 {
        match self {
            Self::Leaf(counts) => counts.0[1] / counts.total(),
            Self::Split(split, sides) => {
                sides[usize::from(split.is_above(features))].share(features)
            }
        }
    }

    fn grow(mut cases: Vec<&Case>) -> Self {
        let yes = cases.iter().filter(|case| case.1).count();
        let counts = Counts([(cases.len() - yes) as f64, yes as f64]);
        let splits: Vec<_> = (0..cases[0].0.len())
            .filter_map(|feature| Split::best(&mut cases, counts, feature))
            .collect();
        // The ratio alone would favour splits that cut off next to nothing.
        let mean_gain = splits.iter().map(|split| split.gain).sum::<f64>() / splits.len() as f64;
        let informative = splits.iter().filter(|split| split.gain >= mean_gain - 1e-3);
        let Some(&split) = informative.rev().max_by(|a, b| a.ratio.total_cmp(&b.ratio)) else {
            return Self::Leaf(counts);
        };
        let (above, below) = cases.iter().partition(|case| split.is_above(&case.0));
        let tree = Self::Split(split, Box::new([below, above].map(Self::grow)));
        match counts.pessimistic_errors() <= tree.pessimistic_errors() + 0.1 {
            true => Self::Leaf(counts),
            false => tree,
        }
    }

    fn pessimistic_errors(&self) -> f64 {
        match self {
            Self::Leaf(counts) => counts.pessimistic_errors(),
            Self::Split(_, sides) => sides.iter().map(Self::pessimistic_errors).sum(),
        }
    }
}

impl Split {
    /// The threshold on one feature that gains most, if it pays for having been chosen.
    fn best(cases: &mut [&Case], all: Counts, feature: usize) -> Option<Self> {
        cases.sort_unstable_by(|a, b| a.0[feature].total_cmp(&b.0[feature]));
        let smallest = (all.total() / 20.0).clamp(SMALLEST_LEAF, 25.0);
        let mut below = Counts([0.0; 2]);
        let mut candidates = Vec::new();
        for pair in cases.windows(2) {
            below.0[usize::from(pair[0].1)] += 1.0;
            let above = Counts([0, 1].map(|class| all.0[class] - below.0[class]));
            let (low, high) = (pair[0].0[feature], pair[1].0[feature]);
            if low + 1e-5 < high && below.total().min(above.total()) >= smallest {
                let sizes = Counts([below.total(), above.total()]);
                candidates.push((below.bits() + above.bits(), low.midpoint(high), sizes));
            }
        }
        let &(bits, threshold, sizes) = candidates.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        let gained = all.bits() - bits - (candidates.len() as f64).log2();
        (gained > 1e-6).then(|| Self {
            feature,
            threshold,
            gain: gained / all.total(),
            ratio: gained / sizes.bits(),
        })
    }

    fn is_above(&self, features: &[f64]) -> bool {
        features[self.feature] > self.threshold
    }
}

impl Counts {
    fn total(self) -> f64 {
        self.0[0] + self.0[1]
    }

    /// The entropy, times the number of cases.
    fn bits(self) -> f64 {
        let present = self.0.iter().filter(|&&count| count > 0.0);
        present.map(|n| n * (self.total() / n).log2()).sum()
    }

    /// The upper confidence limit on a leaf's errors: exact for none, and Wilson's otherwise.
    fn pessimistic_errors(self) -> f64 {
        let (n, errors) = (self.total(), self.0[0].min(self.0[1]));
        if errors == 0.0 {
            return n * (1.0 - CONFIDENCE.powf(1.0 / n));
        }
        let (rate, z2) = ((errors + 0.5) / n, DEVIATE * DEVIATE);
        let margin = DEVIATE * (rate * (1.0 - rate) / n + z2 / (4.0 * n * n)).sqrt();
        n * (rate + z2 / (2.0 * n) + margin) / (1.0 + z2 / n)
    }
}
