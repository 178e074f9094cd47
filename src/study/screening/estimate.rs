//! How the estimate does on people whom neither it nor the unit scorer has seen.

use crate::learn::auc::Auc;
use crate::learn::mean;
use crate::recall::screening::{Assessment, Curves, Member, ScreeningModel, Validation};
use crate::study::Table;

/// Each member's assessment by the curves of the fold that held them out.
#[derive(Default)]
pub struct Assessments<'a> {
    plain: Vec<(&'a Member, Assessment)>,
    adjusted: Vec<(&'a Member, Assessment)>,
}

impl<'a> Assessments<'a> {
    pub fn add(&mut self, curves: &Curves, member: &'a Member, automatic_total: f32) {
        self.plain
            .push((member, curves.assess(automatic_total, None)));
        if let years @ Some(_) = member.person.schooling {
            self.adjusted
                .push((member, curves.assess(automatic_total, years)));
        }
    }
}

pub fn tables(assessments: &Assessments, references: &ScreeningModel) -> [Table; 2] {
    [
        validations(assessments, references),
        calibration(&assessments.plain),
    ]
}

fn validations(assessments: &Assessments, references: &ScreeningModel) -> Table {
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
        [&assessments.plain, &assessments.adjusted].map(|assessments| Validation::of(assessments)),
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

fn calibration(assessments: &[(&Member, Assessment)]) -> Table {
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
            assessments
                .iter()
                .filter(|(_, assessment)| bin.contains(&assessment.risk))
        };
        let risk = mean(inside().map(|(_, assessment)| assessment.risk));
        let impaired = mean(inside().map(|(member, _)| f32::from(member.diagnosis.is_impaired())));
        table.row(&[name, &inside().count().to_string()], &[risk, impaired]);
    }
    table
}
