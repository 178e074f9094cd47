//! A cutoff for each unit, by the exact sweep or by the paper's search.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::learn::cutoff::sweep;
use crate::learn::metrics::Confusion;
use crate::recall::Labelled;
use crate::recall::paper::PaperMatcher;

/// One unit's similarity to each sentence, with whether the sentence conveys it.
pub type Similarities = Vec<(f32, bool)>;

/// The paper does not say how long it searched.
const TRIALS: usize = 50;
/// The search starts at random, to have something to model.
const RANDOM_TRIALS: usize = 20;

/// For each of the matcher's units.
pub fn similarities(matcher: &mut PaperMatcher, retellings: &[&Labelled]) -> Vec<Similarities> {
    let mut units = vec![Vec::new(); matcher.cutoffs.len()];
    for (sentence, truth) in retellings.iter().flat_map(|one| &one.sentences) {
        for (unit, similarity) in matcher.similarities(sentence).into_iter().enumerate() {
            units[unit].push((similarity, truth.contains(&unit)));
        }
    }
    units
}

/// What `choose` makes of each unit. One that nobody recalled gets the best cutoff for all at once.
pub fn fit(units: &[Similarities], choose: impl Fn(&[(f32, bool)]) -> f32) -> Vec<f32> {
    let cutoff = |cases: &Similarities| match cases.iter().any(|case| case.1) {
        true => choose(cases),
        false => sweep(&units.concat()),
    };
    units.iter().map(cutoff).collect()
}

pub fn f1(cases: &[(f32, bool)], cutoff: f32) -> f32 {
    Confusion::of(cases.iter().map(|&(score, truth)| (score >= cutoff, truth))).f1()
}

/// The best cutoff that a tree-structured Parzen estimator finds between the extreme scores.
pub fn tpe(cases: &[(f32, bool)], seed: u64) -> f32 {
    let scores = || cases.iter().map(|case| case.0);
    let low = scores().fold(f32::INFINITY, f32::min);
    let high = scores().fold(low, f32::max);
    let Ok(range) = tpe::range(low.into(), high.into()) else {
        return low;
    };
    let mut optimiser = tpe::TpeOptimizer::new(tpe::parzen_estimator(), range);
    let mut rng = StdRng::seed_from_u64(seed);
    for trial in 0..TRIALS {
        let cutoff = match trial < RANDOM_TRIALS {
            true => rng.random_range(range.start()..range.end()),
            false => optimiser.ask(&mut rng).expect("the range is not empty"),
        };
        let loss = -f64::from(f1(cases, cutoff as f32));
        optimiser
            .tell(cutoff, loss)
            .expect("the cutoff is in range");
    }
    let best = optimiser.trials().min_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(low, |(cutoff, _)| cutoff as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tpe_comes_close_to_the_sweep_and_never_beats_it() {
        let mut rng = fastrand::Rng::with_seed(1);
        for seed in 0..30 {
            let scores: Vec<_> = (0..80).map(|_| f32::from(rng.u8(..20))).collect();
            let cases: Vec<_> = (scores.iter().map(|&at| (at, at > 30.0 * rng.f32()))).collect();
            let gap = f1(&cases, sweep(&cases)) - f1(&cases, tpe(&cases, seed));
            assert!((0.0..0.05).contains(&gap), "{gap}");
        }
    }

    #[test]
    fn a_unit_that_nobody_recalled_can_still_be_earned() {
        let units = [vec![(0.75, true), (0.25, false)], vec![(0.25, false); 2]];
        assert_eq!(fit(&units, sweep), [0.5, 0.5]);
    }
}
