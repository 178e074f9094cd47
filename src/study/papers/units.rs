//! Tables 6 and 7 and Figure 3 of Santos and Aluísio: how well each method finds the units.

use anyhow::Result;

use super::cutoffs::{self, Similarities};
use super::methods::{Approach, Found, Methods, find};
use super::sample::Sample;
use super::{FOLDS, Multilabel, plot, published};
use crate::learn::cutoff::sweep;
use crate::learn::folds::Fold;
use crate::learn::mean;
use crate::recall::Method;
use crate::study::{Lab, Report, Table};

/// The paper drew one split. Its test side here is 7 to 14 people, so several are averaged.
const SPLITS: u64 = 5;

const WITH_CUTOFFS: [(&str, Method); 2] = [("Chunking", Method::Chunking), ("STS", Method::Sts)];

pub fn measure(lab: &Lab) -> Result<Report> {
    let samples = Sample::all(lab)?;
    let mut report = Report::default();
    let mut similarities = Vec::new();
    for (done, sample) in samples.iter().enumerate() {
        let (methods, id) = (Methods::new(lab, sample)?, &sample.story.id);
        let title = format!(
            "{}: units per sentence. 70/30 is the mean of {SPLITS} splits. Splits and folds keep each person on one side.",
            sample.story.title
        );
        let header = [&["Method", "Measured on"][..], &Multilabel::NAMES].concat();
        let mut table = Table::new(&format!("units-{id}"), &title, &header);
        let steps = Approach::ALL.len();
        for (step, approach) in Approach::ALL.into_iter().enumerate() {
            add_rows(&mut table, &methods, approach);
            (lab.progress)(done * steps + step + 1, samples.len() * steps);
        }
        report.tables.push(table);
        let everyone = sample.labelled(&sample.everyone());
        for (name, method) in WITH_CUTOFFS {
            let units = cutoffs::similarities(&mut methods.matcher(method), &everyone);
            let file = format!("similarity-{id}-{}", name.to_lowercase());
            let title = format!("{}: {name} similarity of each sentence", sample.story.title);
            let names = sample.story.units.iter().map(|unit| &*unit.id);
            let panels: Vec<_> = (names.zip(&units).zip(cutoffs::fit(&units, sweep)))
                .map(|((name, cases), cutoff)| plot::Distribution {
                    name,
                    cases,
                    cutoff,
                })
                .collect();
            report
                .plots
                .push((file, plot::distributions(&title, &panels)?));
            similarities.push((&**id, name, units));
        }
    }
    report.tables.push(compare_cutoffs(&similarities, lab.seed));
    Ok(report)
}

fn add_rows(table: &mut Table, methods: &Methods, approach: Approach) {
    let sample = methods.sample;
    let figures = |retellings: &[usize], found: Vec<Found>| {
        let truth = sample
            .labelled(retellings)
            .into_iter()
            .flat_map(|one| &one.sentences);
        let sentences = found
            .into_iter()
            .flatten()
            .zip(truth.map(|(_, units)| units.clone()));
        Multilabel::of(&sentences.collect::<Vec<_>>(), sample.story.units.len()).figures()
    };
    let splits: Vec<_> = (0..SPLITS)
        .map(|number| {
            let Fold { train, test } = seventy_thirty(sample, methods.seed.wrapping_add(number));
            let mut finder = methods.fit(approach, &train);
            [train, test].map(|side| {
                let found = sample
                    .labelled(&side)
                    .into_iter()
                    .map(|one| find(&mut *finder, one));
                figures(&side, found.collect())
            })
        })
        .collect();
    let paper = published::units(&sample.story.id, approach.name);
    for (at, side) in ["train", "test"].into_iter().enumerate() {
        if let Some(paper) = paper {
            table.row(&[approach.name, &format!("paper's {side}")], &paper[at]);
        }
        let means: [f32; 6] =
            std::array::from_fn(|k| mean(splits.iter().map(|split| split[at][k])));
        table.row(&[approach.name, &format!("70/30 {side}")], &means);
    }
    let pooled = figures(&sample.everyone(), methods.out_of_fold(approach));
    table.row(&[approach.name, &format!("{FOLDS} folds")], &pooled);
}

fn seventy_thirty(sample: &Sample, seed: u64) -> Fold {
    let everyone = sample.everyone();
    let tenths = sample.folds(&everyone, 10, seed);
    // Folds are dealt in turn, so taking every third keeps both groups near their share.
    let is_tested = |at: &usize| {
        tenths
            .iter()
            .skip(1)
            .step_by(3)
            .any(|fold| fold.test.contains(at))
    };
    let (test, train) = everyone.into_iter().partition(is_tested);
    Fold { train, test }
}

/// Each of `similarities` is of one story and one method.
fn compare_cutoffs(similarities: &[(&str, &str, Vec<Similarities>)], seed: u64) -> Table {
    let mut table = Table::new(
        "cutoffs",
        "The sweep against TPE, by each unit's F1 on the sentences that both were fitted to. \
         The last column is the micro-F1 of one cutoff fitted on the other story, as a new story gets.",
        &[
            "Story",
            "Method",
            "Sweep better",
            "Equal",
            "Sweep worse",
            "Sweep F1",
            "TPE F1",
            "Borrowed cutoff",
        ],
    );
    for (story, method, units) in similarities {
        let f1 = |cutoffs: Vec<f32>| -> Vec<f32> {
            let pairs = units.iter().zip(cutoffs);
            pairs
                .map(|(cases, cutoff)| cutoffs::f1(cases, cutoff))
                .collect()
        };
        let swept = f1(cutoffs::fit(units, sweep));
        let searched = f1(cutoffs::fit(units, |cases| cutoffs::tpe(cases, seed)));
        let [better, equal, worse] = [f32::gt, f32::eq, f32::lt].map(|holds| {
            let pairs = swept.iter().zip(&searched);
            pairs.filter(|(a, b)| holds(a, b)).count().to_string()
        });
        let other = similarities
            .iter()
            .find(|other| other.0 != *story && other.1 == *method);
        let borrowed = other.map_or(f32::NAN, |other| {
            cutoffs::f1(&units.concat(), sweep(&other.2.concat()))
        });
        let figures = [mean(swept), mean(searched), borrowed];
        table.row(&[story, method, &better, &equal, &worse], &figures);
    }
    table
}
