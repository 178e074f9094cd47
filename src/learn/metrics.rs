//! How well predictions match the truth.

/// The four outcomes of a yes-or-no prediction.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Confusion {
    pub hits: usize,
    pub false_alarms: usize,
    pub misses: usize,
    pub rejections: usize,
}

/// `part / whole`, and 0 of an empty whole, as scikit-learn has it.
fn ratio(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

impl Confusion {
    /// Counts `(predicted, truth)` pairs.
    pub fn of(pairs: impl IntoIterator<Item = (bool, bool)>) -> Self {
        let mut confusion = Self::default();
        for pair in pairs {
            *match pair {
                (true, true) => &mut confusion.hits,
                (true, false) => &mut confusion.false_alarms,
                (false, true) => &mut confusion.misses,
                (false, false) => &mut confusion.rejections,
            } += 1;
        }
        confusion
    }

    pub fn count(self) -> usize {
        self.hits + self.false_alarms + self.misses + self.rejections
    }

    pub fn precision(self) -> f32 {
        ratio(self.hits, self.hits + self.false_alarms)
    }

    /// Also called sensitivity.
    pub fn recall(self) -> f32 {
        ratio(self.hits, self.hits + self.misses)
    }

    pub fn specificity(self) -> f32 {
        ratio(self.rejections, self.rejections + self.false_alarms)
    }

    pub fn accuracy(self) -> f32 {
        ratio(self.hits + self.rejections, self.count())
    }

    pub fn f1(self) -> f32 {
        ratio(
            2 * self.hits,
            2 * self.hits + self.false_alarms + self.misses,
        )
    }

    /// Cohen's kappa. It is undefined when both sides always give the same one answer.
    pub fn kappa(self) -> Option<f32> {
        let [a, b, c, d] =
            [self.hits, self.false_alarms, self.misses, self.rejections].map(|n| n as f64);
        let chance = (a + b) * (b + d) + (a + c) * (c + d);
        (chance > 0.0).then(|| (2.0 * (a * d - b * c) / chance) as f32)
    }
}

/// Ranks from 1 upward, with ties sharing their mean rank.
pub fn ranks(values: &[f32]) -> Vec<f32> {
    let mut order: Vec<_> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for tie in order.chunk_by(|&a, &b| values[a] == values[b]) {
        for &at in tie {
            ranks[at] = below as f32 + (tie.len() + 1) as f32 / 2.0;
        }
        below += tie.len();
    }
    ranks
}

/// The chance that a positive case outscores a negative one, with a tie as half.
pub fn auc(cases: &[(f32, bool)]) -> f32 {
    let ranks = ranks(&cases.iter().map(|case| case.0).collect::<Vec<_>>());
    let positive = || cases.iter().zip(&ranks).filter(|(case, _)| case.1);
    let positives = positive().count() as f32;
    let mean_rank = super::mean(positive().map(|(_, &rank)| rank));
    (mean_rank - (positives + 1.0) / 2.0) / (cases.len() as f32 - positives)
}

/// Pearson's correlation. Of [`ranks`], it is Spearman's.
pub fn pearson(a: &[f32], b: &[f32]) -> f32 {
    let covariance = |a: &[f32], b: &[f32]| {
        let [mean_a, mean_b] = [a, b].map(|values| super::mean(values.iter().copied()));
        super::mean(a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)))
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_worked_by_hand() {
        let confusion = Confusion {
            hits: 20,
            false_alarms: 5,
            misses: 10,
            rejections: 15,
        };
        assert_eq!(confusion.precision(), 0.8);
        assert_eq!(confusion.specificity(), 0.75);
        assert_eq!(confusion.f1(), 40.0 / 55.0);
        assert_eq!(confusion.kappa(), Some(0.4));
        assert_eq!(Confusion::of([(true, true)]).kappa(), None);
    }

    #[test]
    fn auc_counts_a_tie_as_half() {
        let cases = [(0.1, false), (0.5, false), (0.5, true), (0.9, true)];
        assert_eq!(auc(&cases), 0.875);
    }

    #[test]
    fn pearson_is_signed_and_free_of_scale() {
        assert!((pearson(&[1., 2., 3.], &[30., 10., 20.]) + 0.5).abs() < 1e-6);
    }
}
