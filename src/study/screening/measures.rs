//! What each discourse measure adds to a baseline.

use rayon::prelude::*;

use super::regression::{Column, Regression};
use super::subjects::Subject;
use crate::learn::auc::Auc;
use crate::study::Table;

/// What was measured of one retelling.
pub struct Measured<'a> {
    pub subject: &'a Subject<'a>,
    /// Absent for a story without a key.
    pub total: Option<f32>,
    pub measures: Vec<(&'static str, Option<f32>)>,
}

#[derive(Clone, Copy)]
pub enum Baseline {
    AgeAndSchooling,
    Total,
}

/// The cross-validated AUCs of one story over one baseline.
pub struct Gains {
    story: &'static str,
    baseline: &'static str,
    people: usize,
    /// With each measure added alone.
    singly: Vec<(&'static str, Auc)>,
    /// With each of [`ADDITIONS`].
    jointly: [Auc; 3],
}

const ADDITIONS: [&str; 3] = [
    "nothing",
    "all measures",
    "best measure or none, chosen in fold",
];

impl Gains {
    pub fn of(story: &'static str, retellings: &[Measured], baseline: Baseline, seed: u64) -> Self {
        let values = |retelling: &Measured| match baseline {
            Baseline::AgeAndSchooling => vec![
                retelling.subject.person.age,
                retelling.subject.person.schooling,
            ],
            Baseline::Total => vec![retelling.total],
        };
        let known: Vec<_> = (retellings.iter())
            .filter(|retelling| !values(retelling).contains(&None))
            .collect();
        let column = |value: &dyn Fn(&Measured) -> Option<f32>| -> Column {
            known.iter().map(|retelling| value(retelling)).collect()
        };
        let base: Vec<_> = (0..values(&retellings[0]).len())
            .map(|at| column(&|retelling| values(retelling)[at]))
            .collect();
        let measures: Vec<_> = (retellings[0].measures.iter().enumerate())
            .map(|(at, &(name, _))| (name, column(&|retelling| retelling.measures[at].1)))
            .collect();
        let with = |added: std::ops::Range<usize>| -> Vec<&Column> {
            base.iter()
                .chain(measures[added].iter().map(|(_, column)| column))
                .collect()
        };
        let each: Vec<_> = (0..measures.len()).map(|at| with(at..at + 1)).collect();
        let impaired: Vec<_> = (known.iter())
            .map(|retelling| retelling.subject.diagnosis.is_impaired())
            .collect();
        let regression = Regression {
            impaired: &impaired,
            seed,
        };
        let choices = [
            vec![with(0..0)],
            vec![with(0..measures.len())],
            [&[with(0..0)], &each[..]].concat(),
        ];
        Self {
            story,
            baseline: match baseline {
                Baseline::AgeAndSchooling => "age and schooling",
                Baseline::Total => "total",
            },
            people: known.len(),
            singly: (measures.par_iter().zip(each))
                .map(|((name, _), columns)| (*name, regression.auc(&[columns])))
                .collect(),
            jointly: choices.map(|choices| regression.auc(&choices)),
        }
    }
}

/// The first of `all` must have every measure.
pub fn tables(all: &[Gains]) -> [Table; 2] {
    let mut jointly = Table::new(
        "screening-discourse",
        "Impaired against controls: AUC of a baseline with discourse measures added, 5 × 10 folds",
        &["story", "baseline", "added", "people", "AUC", "low", "high"],
    );
    for gains in all {
        for (added, Auc { value, low, high }) in ADDITIONS.into_iter().zip(gains.jointly) {
            let people = gains.people.to_string();
            jointly.row(
                &[gains.story, gains.baseline, added, &people],
                &[value, low, high],
            );
        }
    }
    let names: Vec<_> = (all.iter())
        .map(|gains| format!("{} over {}", gains.story, gains.baseline))
        .collect();
    let header: Vec<_> = ["measure"]
        .into_iter()
        .chain(names.iter().map(String::as_str))
        .collect();
    let mut singly = Table::new(
        "screening-measures",
        "The AUC that each measure adds alone",
        &header,
    );
    for &(name, _) in &all[0].singly {
        let gain = |gains: &Gains| {
            let found = gains.singly.iter().find(|measure| measure.0 == name);
            found.map_or(f32::NAN, |(_, auc)| auc.value - gains.jointly[0].value)
        };
        singly.row(&[name], &all.iter().map(gain).collect::<Vec<_>>());
    }
    [jointly, singly]
}
