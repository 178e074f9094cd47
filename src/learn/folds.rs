//! Cross-validation folds that keep each group, a participant or a text, on one side.

use std::collections::BTreeMap;

/// The indices of the cases on each side of one split.
#[derive(Debug, Clone, PartialEq)]
pub struct Fold {
    pub train: Vec<usize>,
    pub test: Vec<usize>,
}

/// At most `count` folds over cases that belong to the given groups.
pub fn grouped<G: Ord>(groups: &[G], count: usize, seed: u64) -> Vec<Fold> {
    stratified(groups, &vec![(); groups.len()], count, seed)
}

/// Like [`grouped`], with each stratum spread evenly. A group has its first case's stratum.
pub fn stratified<G: Ord, S: Ord>(
    groups: &[G],
    strata: &[S],
    count: usize,
    seed: u64,
) -> Vec<Fold> {
    let mut stratum_of = BTreeMap::new();
    for (group, stratum) in groups.iter().zip(strata) {
        stratum_of.entry(group).or_insert(stratum);
    }
    let mut order: Vec<_> = stratum_of.into_iter().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut order);
    order.sort_by_key(|&(_, stratum)| stratum);
    let count = count.min(order.len());
    let fold_of: BTreeMap<_, _> = (order.iter().map(|&(group, _)| group))
        .zip((0..count).cycle())
        .collect();
    (0..count)
        .map(|fold| {
            let (test, train) = (0..groups.len()).partition(|&at| fold_of[&groups[at]] == fold);
            Fold { train, test }
        })
        .collect()
}

/// The items at the given indices.
pub fn pick<'a, T>(items: &'a [T], indices: &[usize]) -> Vec<&'a T> {
    indices.iter().map(|&at| &items[at]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_case_is_tested_once_and_never_beside_its_group() {
        let groups: Vec<_> = (0..40).map(|at| at % 13).collect();
        let folds = grouped(&groups, 5, 1);
        let mut tested: Vec<_> = folds.iter().flat_map(|fold| fold.test.clone()).collect();
        tested.sort();
        assert_eq!(tested, (0..40).collect::<Vec<_>>());
        for fold in &folds {
            let trained = pick(&groups, &fold.train);
            assert!(fold.test.iter().all(|&at| !trained.contains(&&groups[at])));
        }
    }

    #[test]
    fn a_rare_stratum_reaches_every_fold() {
        let groups: Vec<_> = (0..30).collect();
        let strata: Vec<_> = groups.iter().map(|&at| at < 5).collect();
        for fold in stratified(&groups, &strata, 5, 3) {
            assert_eq!(fold.test.iter().filter(|&&at| strata[at]).count(), 1);
        }
    }
}
