//! How closely two raters' measurements agree. Cohen's kappa is in [`super::metrics`].

use serde::Serialize;
use tsify::Tsify;

/// ICC(2,1) of Shrout and Fleiss (1979): two-way random effects, absolute agreement, one rater.
///
/// It is undefined for fewer than two subjects, and when every rating is the same.
pub fn icc(pairs: &[(f32, f32)]) -> Option<f32> {
    let n = pairs.len() as f64;
    // With two raters, the analysis of variance needs only each subject's sum and difference.
    let (_, of_sums) = moments(pairs, |a, b| a + b)?;
    let (bias, of_differences) = moments(pairs, |a, b| a - b)?;
    let (subjects, raters, error) = (of_sums / 2.0, n * bias * bias / 2.0, of_differences / 2.0);
    let whole = subjects + error + 2.0 * (raters - error) / n;
    (whole > 0.0).then(|| ((subjects - error) / whole) as f32)
}

/// Bland and Altman's (1986) summary of the first rater's score minus the second's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct BlandAltman {
    /// The mean difference.
    pub bias: f32,
    /// The 95% limits of agreement: the bias, less and plus 1.96 standard deviations.
    pub lower: f32,
    pub upper: f32,
}

/// Undefined for fewer than two subjects.
pub fn bland_altman(pairs: &[(f32, f32)]) -> Option<BlandAltman> {
    let (bias, variance) = moments(pairs, |a, b| a - b)?;
    let [lower, bias, upper] = [-1.96, 0.0, 1.96].map(|z| (bias + z * variance.sqrt()) as f32);
    Some(BlandAltman { bias, lower, upper })
}

/// The mean and the sample variance of a function of each pair.
fn moments(pairs: &[(f32, f32)], of: fn(f64, f64) -> f64) -> Option<(f64, f64)> {
    let n = pairs.len() as f64;
    let values = || pairs.iter().map(|&(a, b)| of(a.into(), b.into()));
    let mean = values().sum::<f64>() / n;
    let squares: f64 = values().map(|value| (value - mean).powi(2)).sum();
    (pairs.len() > 1).then(|| (mean, squares / (n - 1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn icc_matches_an_analysis_of_variance_by_hand() {
        let pairs = [(1.0, 2.0), (2.0, 5.0), (6.0, 8.0)];
        let (subjects, raters, error) = (15.5, 6.0, 0.5);
        let expected = (subjects - error) / (subjects + error + 2.0 * (raters - error) / 3.0);
        assert!((icc(&pairs).unwrap() - expected).abs() < 1e-6);
    }

    #[test]
    fn a_constant_offset_lowers_absolute_agreement() {
        assert_eq!(icc(&[(1.0, 1.0), (4.0, 4.0)]), Some(1.0));
        assert_eq!(icc(&[(1.0, 4.0), (4.0, 7.0)]), Some(0.5));
    }

    #[test]
    fn too_little_variation_gives_no_figure() {
        assert_eq!(icc(&[(3.0, 3.0), (3.0, 3.0)]), None);
        assert_eq!(icc(&[(1.0, 2.0)]), None);
        assert_eq!(bland_altman(&[]), None);
    }

    #[test]
    fn the_limits_lie_around_the_bias() {
        let limits = bland_altman(&[(1.0, 2.0), (2.0, 5.0), (6.0, 8.0)]).unwrap();
        assert_eq!(
            (limits.lower, limits.bias, limits.upper),
            (-3.96, -2.0, -0.04)
        );
    }
}
