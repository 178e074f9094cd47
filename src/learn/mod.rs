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

/// The log-odds of a probability.
pub fn logit(probability: f32) -> f32 {
    (probability / (1.0 - probability)).ln()
}

/// The arithmetic mean, or NaN of nothing.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| {
        (sum + f64::from(value), count + 1.0)
    });
    (sum / count) as f32
}

/// The mean squared distance from the mean, or NaN of nothing.
pub fn variance(values: impl Iterator<Item = f32> + Clone) -> f32 {
    let centre = mean(values.clone());
    mean(values.map(|value| (value - centre).powi(2)))
}

/// The value with at most `share` of the others below it. It needs a value, and a share under 1.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let at = (share * values.len() as f32) as usize;
    *values.select_nth_unstable_by(at, f32::total_cmp).1
}

/// The first index below `count` with the highest score.
#[inline]
pub fn argmax(count: usize, score: impl Fn(usize) -> f32) -> usize {
    (1..count).fold(
        0,
        |best, at| if score(at) > score(best) { at } else { best },
    )
}
