//! A test's published norms, which the clinician enters, and the z-score that they give.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Band, Moment, Person};
use crate::recall::Tally;

/// A table of norms. It may be half typed, and is saved as it stands.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Norms {
    /// Where they were published.
    pub source: String,
    /// The highest total of the key that they were collected with.
    pub maximum: Option<f32>,
    pub rows: Vec<Norm>,
}

/// One line of a table of norms. With neither mean nor SD it is blank, and covers nobody.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Norm {
    pub band: Band,
    pub moment: Moment,
    pub mean: Option<f32>,
    pub sd: Option<f32>,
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
    #[error("the norms must be out of {maximum} points, as the story is")]
    NormScale { maximum: f32 },
    #[error("norms {} and {} both cover this person", .first + 1, .second + 1)]
    NormsOverlap { first: usize, second: usize },
    #[error("norm {} needs a mean between 0 and {maximum} and an SD above 0", .norm + 1)]
    NormValues { norm: usize, maximum: f32 },
}

/// How many standard deviations a total lies from the mean of the one norm that covers `person`.
pub fn z_score(norms: &Norms, tally: &Tally, person: Person) -> Result<ZScore, NormError> {
    let Tally { total, maximum, .. } = *tally;
    // One story may have several keys: BALE's own has 24 units, and the built-in one 21.
    if !(norms.maximum).is_some_and(|theirs| (theirs - maximum).abs() < 0.005) {
        return Err(NormError::NormScale { maximum });
    }
    let (norms, person) = (&norms.rows, person.plausible());
    let mut covering = (0..norms.len())
        .filter(|&at| norms[at].mean.or(norms[at].sd).is_some())
        .filter(|&at| norms[at].moment == person.moment && norms[at].band.holds(person));
    let norm = covering.next().ok_or(NormError::NormMissing)?;
    if let Some(second) = covering.next() {
        let first = norm;
        return Err(NormError::NormsOverlap { first, second });
    }
    match (norms[norm].mean, norms[norm].sd) {
        (Some(mean), Some(sd)) if (0.0..=maximum).contains(&mean) && sd.is_normal() && sd > 0.0 => {
            let z = (total - mean) / sd;
            Ok(ZScore { z, norm })
        }
        _ => Err(NormError::NormValues { norm, maximum }),
    }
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
            mean: Some(mean),
            sd: Some(sd),
        }
    }

    fn nine_of(maximum: f32) -> Tally {
        Tally {
            total: 9.0,
            maximum,
            ..Tally::default()
        }
    }

    fn z_of_nine(rows: &[Norm], person: Person) -> Result<ZScore, NormError> {
        z_score(
            &Norms {
                maximum: Some(17.0),
                rows: rows.to_vec(),
                ..Norms::default()
            },
            &nine_of(17.0),
            person,
        )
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
            z_of_nine(&norms, aged(72.)),
            Ok(ZScore { z: -1.5, norm: 1 })
        );
        let delayed = Person {
            moment: Moment::Delayed,
            ..aged(72.)
        };
        for person in [aged(80.), Person::default(), delayed] {
            assert_eq!(z_of_nine(&norms, person), Err(NormError::NormMissing));
        }
    }

    #[test]
    fn norms_of_another_key_give_none() {
        let norms = Norms {
            maximum: Some(24.0),
            rows: vec![norm(60., 69., 14., 2.)],
            ..Norms::default()
        };
        assert_eq!(
            z_score(&norms, &nine_of(21.0), aged(65.)),
            Err(NormError::NormScale { maximum: 21.0 })
        );
    }

    #[test]
    fn an_ambiguous_or_impossible_table_gives_none() {
        let overlapping = [norm(60., 70., 14., 2.), norm(70., 80., 12., 2.)];
        let error = z_of_nine(&overlapping, aged(70.));
        assert_eq!(
            error,
            Err(NormError::NormsOverlap {
                first: 0,
                second: 1
            })
        );
        for (mean, sd) in [(14., 0.), (14., -1.), (19., 2.), (f32::NAN, 2.)] {
            let error = z_of_nine(&[norm(60., 69., mean, sd)], aged(65.));
            assert!(matches!(error, Err(NormError::NormValues { .. })));
        }
    }
}
