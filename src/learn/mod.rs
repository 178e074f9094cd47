//! Classifiers, cutoffs, folds and metrics. Nothing here knows of text.

pub mod agreement;
pub mod auc;
pub mod cutoff;
pub mod folds;
pub mod logistic;
pub mod metrics;
pub mod network;
pub mod pca;
pub mod ranking;

#[cfg(feature = "study")]
pub mod classifiers;

/// The probability that a log-odds stands for.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The arithmetic mean, or NaN of nothing.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| {
        (sum + f64::from(value), count + 1.0)
    });
    (sum / count) as f32
}
