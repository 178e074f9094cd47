//! The cutoff on a score that maximises F1.

use super::metrics::Confusion;

/// The best cutoff for calling `score >= cutoff` positive, by trying every one.
///
/// It lies midway between two neighbouring scores. With no positive case it is infinite.
pub fn sweep(cases: &[(f32, bool)]) -> f32 {
    let mut sorted = cases.to_vec();
    sorted.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut confusion = Confusion::of(cases.iter().map(|&(_, truth)| (false, truth)));
    let (mut best, mut cutoff) = (0.0, f32::INFINITY);
    for (at, &(score, truth)) in sorted.iter().enumerate() {
        if truth {
            confusion.hits += 1;
            confusion.misses -= 1;
        } else {
            confusion.false_alarms += 1;
        }
        let next = sorted.get(at + 1).map(|case| case.0);
        if next != Some(score) && confusion.f1() > best {
            best = confusion.f1();
            let middle = next.map_or(score, |next| score.midpoint(next));
            cutoff = if Some(middle) == next { score } else { middle };
        }
    }
    cutoff
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cutoff_gives_up_one_false_alarm_for_a_hit() {
        let cases = [
            (9., true),
            (8., false),
            (7., true),
            (3., false),
            (1., false),
        ];
        assert_eq!(sweep(&cases), 5.0);
    }

    #[test]
    fn nothing_passes_when_nothing_is_positive() {
        assert_eq!(sweep(&[(1.0, false)]), f32::INFINITY);
    }
}
