//! A test's published norms, which the clinician enters, and the z-score that they give.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Band, Moment, Person};

/// One line of a table of norms.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Norm {
    pub band: Band,
    pub moment: Moment,
    pub mean: f32,
    pub sd: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ZScore {
    pub z: f32,
    /// The index of the norm that applies.
    pub norm: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum NormError {
    #[error("no norm covers this age, schooling and moment")]
    NormMissing,
    #[error("norms {} and {} both cover this person", .first + 1, .second + 1)]
    NormsOverlap { first: usize, second: usize },
    #[error("norm {} needs a mean between 0 and {maximum} and an SD above 0", .norm + 1)]
    NormValues { norm: usize, maximum: f32 },
}

/// How many standard deviations `total` lies from the mean of the one norm that covers `person`.
pub fn z_score(
    norms: &[Norm],
    total: f32,
    maximum: f32,
    person: Person,
) -> Result<ZScore, NormError> {
    let person = person.plausible();
    let mut covering = (0..norms.len())
        .filter(|&at| norms[at].moment == person.moment && norms[at].band.holds(person));
    let norm = covering.next().ok_or(NormError::NormMissing)?;
    if let Some(second) = covering.next() {
        let first = norm;
        return Err(NormError::NormsOverlap { first, second });
    }
    let Norm { mean, sd, .. } = norms[norm];
    let z = (total - mean) / sd;
    if !((0.0..=maximum).contains(&mean) && sd > 0.0 && z.is_finite()) {
        return Err(NormError::NormValues { norm, maximum });
    }
    Ok(ZScore { z, norm })
}

#[cfg(test)]
mod tests {
    use super::super::Years;
    use super::*;

    fn norm(from: f32, to: f32, mean: f32, sd: f32) -> Norm {
        let (age, schooling) = (Years::new(Some(from), Some(to)), Years::ANY);
        let (band, moment) = (Band { age, schooling }, Moment::Immediate);
        Norm {
            band,
            moment,
            mean,
            sd,
        }
    }

    fn aged(age: f32) -> Person {
        Person {
            age: Some(age),
            ..Person::default()
        }
    }

    #[test]
    fn the_persons_own_band_gives_the_z_score() {
        let norms = [norm(60., 69., 14., 2.), norm(70., 79., 12., 2.)];
        assert_eq!(
            z_score(&norms, 9., 17., aged(72.)),
            Ok(ZScore { z: -1.5, norm: 1 })
        );
        let delayed = Person {
            moment: Moment::Delayed,
            ..aged(72.)
        };
        for person in [aged(80.), Person::default(), delayed] {
            assert_eq!(
                z_score(&norms, 9., 17., person),
                Err(NormError::NormMissing)
            );
        }
    }

    #[test]
    fn an_ambiguous_or_impossible_table_gives_none() {
        let overlapping = [norm(60., 70., 14., 2.), norm(70., 80., 12., 2.)];
        let error = z_score(&overlapping, 9., 17., aged(70.));
        assert_eq!(
            error,
            Err(NormError::NormsOverlap {
                first: 0,
                second: 1
            })
        );
        for (mean, sd) in [(14., 0.), (14., -1.), (19., 2.), (f32::NAN, 2.)] {
            let error = z_score(&[norm(60., 69., mean, sd)], 9., 17., aged(65.));
            assert!(matches!(error, Err(NormError::NormValues { .. })));
        }
    }
}
