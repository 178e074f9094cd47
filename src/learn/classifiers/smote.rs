//! The synthetic minority oversampling technique (Chawla et al. 2002).

use smartcore::metrics::distance::{Distance, Distances};

use super::Case;

const NEIGHBOURS: usize = 5;

/// `copies` new cases for each one of `class`, each at a random point on the way to one of its
/// five nearest neighbours in that class. One copy is the paper's 100%.
pub fn smote(cases: &[Case], class: bool, copies: usize, rng: &mut fastrand::Rng) -> Vec<Case> {
    let members = cases.iter().filter(|case| case.1 == class);
    let members: Vec<_> = members.map(|case| &case.0).collect();
    let mut made = Vec::new();
    for (at, &from) in members.iter().enumerate().filter(|_| copies > 0) {
        let others = members.iter().enumerate().filter(|other| other.0 != at);
        let mut nearest: Vec<(f64, _)> = others
            .map(|(_, &to)| (Distances::euclidian().distance(from, to), to))
            .collect();
        nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
        nearest.truncate(NEIGHBOURS);
        for _ in 0..copies {
            let to = rng.choice(&nearest).map_or(from, |neighbour| neighbour.1);
            let step = rng.f64();
            let between = from.iter().zip(to).map(|(a, b)| a + step * (b - a));
            made.push((between.collect(), class));
        }
    }
    made
}
