//! How the estimate does on people whom neither it nor the unit scorer has seen.

use crate::learn::auc::Auc;
use crate::learn::mean;
use crate::recall::screening::{Curves, Member, Reading, ScreeningModel, Validation};
use crate::study::Table;

/// Each member's reading by the curves of the fold that held them out.
#[derive(Default)]
pub struct Readings<'a> {
    plain: Vec<(&'a Member, Reading)>,
    adjusted: Vec<(&'a Member, Reading)>,
}

impl<'a> Readings<'a> {
    pub fn add(&mut self, curves: &Curves, member: &'a Member, automatic_total: f32) {
        self.plain
            .push((member, curves.read(automatic_total, None)));
        if let years @ Some(_) = member.person.schooling {
            self.adjusted
                .push((member, curves.read(automatic_total, years)));
        }
    }
}

pub fn tables(readings: &Readings, references: &ScreeningModel) -> [Table; 2] {
    [
        validations(readings, references),
        calibration(&readings.plain),
    ]
}

fn validations(readings: &Readings, references: &ScreeningModel) -> Table {
    let mut table = Table::new(
        "screening-estimate",
        "Impaired against controls, 10 folds by person. From raw text, the unit scorer is fitted in the fold too",
        &[
            "story",
            "totals",
            "schooling",
            "controls",
            "impaired",
            "AUC",
            "low",
            "high",
            "sensitivity",
            "specificity",
            "false alarms under 8 years",
        ],
    );
    let mut add = |story: &str, totals: &str, both: [Option<Validation>; 2]| {
        for (schooling, validation) in ["not given", "given"].into_iter().zip(both) {
            let Some(validation) = validation else {
                continue;
            };
            let [controls, impaired] =
                [validation.controls, validation.impaired].map(|count| count.to_string());
            let Auc { value, low, high } = validation.auc;
            let false_alarms = 1.0 - validation.low_schooling_specificity.unwrap_or(f32::NAN);
            table.row(
                &[story, totals, schooling, &controls, &impaired],
                &[
                    value,
                    low,
                    high,
                    validation.sensitivity,
                    validation.specificity,
                    false_alarms,
                ],
            );
        }
    };
    add(
        "lucia",
        "raw text",
        [&readings.plain, &readings.adjusted].map(|readings| Validation::of(readings)),
    );
    for (story, reference) in &references.0 {
        for sample in &reference.samples {
            if let Some(estimator) = &sample.estimator {
                let totals = format!("labels, {:?}", sample.moment).to_lowercase();
                add(story, &totals, [Some(estimator.plain), estimator.adjusted]);
            }
        }
    }
    table
}

fn calibration(readings: &[(&Member, Reading)]) -> Table {
    let mut table = Table::new(
        "screening-calibration",
        "Lúcia from raw text, without schooling: the risk given and the share that were impaired",
        &["risk", "people", "mean risk", "impaired"],
    );
    let bins = [
        ("under 0.1", 0.0..0.1),
        ("0.1 to 0.3", 0.1..0.3),
        ("over 0.3", 0.3..1.1),
        ("any", 0.0..1.1),
    ];
    for (name, bin) in bins {
        let inside = || {
            readings
                .iter()
                .filter(|(_, reading)| bin.contains(&reading.risk))
        };
        let risk = mean(inside().map(|(_, reading)| reading.risk));
        let impaired = mean(inside().map(|(member, _)| f32::from(member.diagnosis.is_impaired())));
        table.row(&[name, &inside().count().to_string()], &[risk, impaired]);
    }
    table
}
