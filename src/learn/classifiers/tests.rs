//! The expected figures are those of scikit-learn 1.9.1 with default settings, on the same cases.

use std::ops::Range;

use super::*;
use crate::learn::metrics::Confusion;

/// Two features that tell the class through some noise, and one that does not.
fn cases(numbers: Range<u32>) -> Vec<Case> {
    let case = |i: u32| {
        let features = [(37, 101), (53, 103), (71, 107)].map(|(a, m)| f64::from(i * a % m) / 25.0);
        let noise = f64::from(i * 29 % 13) / 8.0;
        (
            features.to_vec(),
            features[0] + features[1] / 2.0 + noise > 3.7,
        )
    };
    numbers.map(case).collect()
}

#[track_caller]
fn assert_scores(classifier: Classifier, expected: [f64; 8], tolerance: f64) {
    let scores = classifier.scores(&cases(0..60), &cases(60..68)).unwrap();
    let close = (scores.iter().zip(expected)).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{scores:.3?} is not {expected:?}");
}

#[test]
fn the_decision_tree_is_scikit_learns() {
    let expected = [0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5];
    assert_scores(Classifier::DecisionTree, expected, 0.0);
}

/// Its own log-odds move by 0.1 with its seed, which breaks ties between splits.
#[test]
fn gradient_boosting_is_scikit_learns() {
    let expected = [7.891, -8.306, 8.976, -8.654, 6.125, 8.976, -6.665, 4.893];
    assert_scores(Classifier::GradientBoosting, expected, 0.15);
}

#[test]
fn knn_is_scikit_learns() {
    let expected = [1.0, -0.6, 1.0, -1.0, -0.2, 0.6, -1.0, 0.2];
    assert_scores(Classifier::Knn, expected, 1e-9);
}

#[test]
fn the_linear_svm_is_scikit_learns() {
    let expected = [5.484, -1.623, 3.014, -3.623, 1.014, 2.326, -0.986, 0.326];
    assert_scores(Classifier::LinearSvm, expected, 0.02);
}

#[test]
fn the_rbf_svm_is_scikit_learns() {
    let expected = [0.986, -0.87, 1.058, -1.31, 0.162, 0.93, -0.999, 0.497];
    assert_scores(Classifier::RbfSvm, expected, 0.02);
}

#[test]
fn naive_bayes_is_scikit_learns() {
    let expected = [5.515, -1.707, 2.587, -4.78, 0.043, 3.059, -3.008, 0.671];
    assert_scores(Classifier::NaiveBayes, expected, 1e-3);
}

#[test]
fn a_tree_splits_between_tied_values_whatever_their_order() {
    let rows = [
        (0, false),
        (0, false),
        (0, true),
        (1, true),
        (1, true),
        (1, false),
    ];
    let mut train = rows.map(|(unit, class)| (vec![f64::from(unit)], class));
    let mut rng = fastrand::Rng::with_seed(1);
    let test = [(vec![0.0], false), (vec![1.0], true)];
    for _ in 0..20 {
        rng.shuffle(&mut train);
        let scores = Classifier::DecisionTree.scores(&train, &test).unwrap();
        assert!(scores[0] < 0.0 && scores[1] > 0.0);
    }
}

#[test]
fn an_svm_takes_more_features_than_cases() {
    let train: Vec<Case> = vec![(vec![0.0, 0.0, 0.0], false), (vec![0.0, 0.0, 2.0], true)];
    assert_eq!(
        Classifier::LinearSvm.scores(&train, &train).unwrap(),
        [-1.0, 1.0]
    );
}

/// scikit-learn has no C4.5, so these are the leaves of Weka 3.6.14's `J48 -S`, as (cases, errors).
#[test]
fn c45_grows_and_prunes_the_tree_of_j48() {
    let train = cases(0..400);
    let scores = Classifier::C45.scores(&train, &train).unwrap();
    let mut answers: Vec<_> = scores.iter().zip(&train).collect();
    answers.sort_by(|a, b| a.0.total_cmp(b.0));
    let leaves = answers.chunk_by(|a, b| a.0 == b.0).map(|leaf| {
        let confusion = Confusion::of(leaf.iter().map(|&(&score, case)| (score > 0.0, case.1)));
        (leaf.len(), confusion.misses + confusion.false_alarms)
    });
    let expected = [(29, 1), (135, 7), (29, 12), (43, 18), (61, 5), (103, 1)];
    assert_eq!(leaves.collect::<Vec<_>>(), expected);
}

#[test]
fn smote_fills_the_way_to_scikit_learns_five_neighbours() {
    let train = cases(0..60);
    let members: Vec<_> = train.iter().filter(|case| case.1).collect();
    let made = smote(&train, true, 50, &mut fastrand::Rng::with_seed(1));
    assert_eq!(made.len(), 50 * members.len());
    assert!(made.iter().all(|case| case.1));
    let distance = |a: &Case, b: &Case| {
        let squares = a.0.iter().zip(&b.0).map(|(a, b)| (a - b).powi(2));
        squares.sum::<f64>().sqrt()
    };
    let heading = |case: &Case| {
        let detour =
            |to| distance(members[0], case) + distance(case, to) - distance(members[0], to);
        members.iter().position(|to| detour(to) < 1e-9).unwrap()
    };
    let reached: std::collections::BTreeSet<_> = made[..50].iter().map(heading).collect();
    assert_eq!(reached, [3, 20, 23, 6, 28].into());
}

#[test]
fn constant_features_give_finite_scores_and_one_class_an_error() {
    use Classifier::*;
    let constant: Vec<_> = (0..4).map(|at| (vec![1.0, 0.0], at < 2)).collect();
    for classifier in [
        DecisionTree,
        GradientBoosting,
        Knn,
        LinearSvm,
        RbfSvm,
        NaiveBayes,
        C45,
    ] {
        let scores = classifier.scores(&constant, &constant).unwrap();
        assert!(
            scores.iter().all(|score| score.is_finite()),
            "{classifier:?}"
        );
        assert!(classifier.scores(&constant[..2], &constant).is_err());
    }
}
