//! Experiment 2 of Freitas and Feltrim: telling from its entity grid whether a text has a break.

use anyhow::Result;

use super::judged::{FeatureSet, Judged};
use super::oversampling::{Oversampling, Stage};
use super::plot::{self, Panel};
use super::{FOLDS, published};
use crate::coherence::Configuration;
use crate::learn::classifiers::Classifier;
use crate::learn::mean;
use crate::learn::metrics::Confusion;
use crate::study::{Lab, Report, Table};

/// In the order of the paper's columns.
const CLASSIFIERS: [Classifier; 3] = [
    Classifier::NaiveBayes,
    Classifier::LinearSvm,
    Classifier::C45,
];

const STAGES: [(Stage, &str); 2] = [
    (Stage::InsideFold, "SMOTE inside the fold"),
    (Stage::BeforeSplit, "SMOTE before the split"),
];

/// The paper's best feature set.
const BEST: FeatureSet = FeatureSet {
    configuration: Configuration {
        syntax: false,
        salience: true,
    },
    type_token: true,
};

/// Figure 5 multiplies the balanced corpus by up to this.
const LARGEST_MULTIPLE: usize = 4;
/// Figure 4 has at most this many steps of oversampling.
const MOST_STEPS: usize = 8;

pub fn measure(lab: &Lab) -> Result<Report> {
    let corpora = Judged::all(lab)?;
    let parts = [tables, by_oversampling, by_size];
    let mut report = Report::default();
    for (done, corpus) in corpora.iter().enumerate() {
        for (step, part) in parts.iter().enumerate() {
            (lab.progress)(done * parts.len() + step, corpora.len() * parts.len());
            let Report { tables, plots } = part(corpus, lab.seed)?;
            report.tables.extend(tables);
            report.plots.extend(plots);
        }
    }
    Ok(report)
}

/// Tables 3 and 5 as one, and Tables 4 and 6 as another.
fn tables(corpus: &Judged, seed: u64) -> Result<Report> {
    let balancing = STAGES.map(|(stage, _)| Oversampling::balancing(&corpus.cases(BEST), stage));
    let title = format!(
        "{}, {FOLDS} folds: weighted F1 and kappa with no SMOTE, and with {}% inside the fold or before the split. \
         The paper's figures are of its own abstracts.",
        corpus.title,
        100 * balancing[0].minority
    );
    let header = [
        "Features",
        "Classifier",
        "F1",
        "Kappa",
        "Inside F1",
        "Inside kappa",
        "Before F1",
        "Before kappa",
        "Inflation",
        "Paper F1",
        "Paper kappa",
        "Paper before F1",
        "Paper before kappa",
    ];
    let mut overall = Table::new(&format!("linearity-{}", corpus.id), &title, &header);
    let title = format!(
        "{}: C4.5 on the sound texts and on those with a problem.",
        corpus.title
    );
    let header = [
        "Features",
        "SMOTE",
        "Sound precision",
        "Sound recall",
        "Sound F1",
        "Problem precision",
        "Problem recall",
        "Problem F1",
    ];
    let mut classes = Table::new(&format!("linearity-{}-classes", corpus.id), &title, &header);
    let mut rows = Vec::new();
    for (row, set) in FeatureSet::all().enumerate() {
        let (name, cases) = (set.name(), corpus.cases(set));
        for (column, classifier) in CLASSIFIERS.into_iter().enumerate() {
            let [none, inside, before] = [Oversampling::NONE, balancing[0], balancing[1]]
                .map(|oversampling| oversampling.validate(classifier, &cases, seed));
            let (none, inside, before) = (none?, inside?, before?);
            let ours = [none, inside, before].map(|answers| [weighted_f1(answers), kappa(answers)]);
            let paper =
                [published::UNBALANCED, published::OVERSAMPLED].map(|table| table[row][column]);
            let inflation = [kappa(before) - kappa(inside)];
            let figures = [ours.as_flattened(), &inflation, paper.as_flattened()].concat();
            overall.row(&[&name, classifier.name()], &figures);
            rows.push(figures);
            if classifier == Classifier::C45 {
                classes.row(&[&name, "none"], &by_class(none));
                classes.row(&[&name, "none (paper)"], &published::BY_CLASS[0][row]);
                classes.row(&[&name, "inside"], &by_class(inside));
                classes.row(&[&name, "before"], &by_class(before));
                classes.row(&[&name, "before (paper)"], &published::BY_CLASS[1][row]);
            }
        }
    }
    let means = (0..rows[0].len()).map(|at| mean(rows.iter().map(|row| row[at])));
    overall.row(&["Mean", "All"], &means.collect::<Vec<_>>());
    let baseline = Confusion::of(corpus.cases(BEST).iter().map(|case| (false, case.1)));
    classes.row(&["Every text called sound", "none"], &by_class(baseline));
    Ok(vec![overall, classes].into())
}

/// Figure 4.
fn by_oversampling(corpus: &Judged, seed: u64) -> Result<Report> {
    let most = Oversampling::balancing(&corpus.cases(BEST), Stage::InsideFold)
        .minority
        .max(1);
    let steps = (0..=most).step_by(most.div_ceil(MOST_STEPS));
    let curves = Curves {
        file: "oversampling",
        title: format!("Kappa by oversampling, {}", BEST.name()),
        axes: ["Growth of the smaller class", "Kappa"],
        steps: steps
            .map(|copies| (format!("{}%", 100 * copies), [copies, 0]))
            .collect(),
        scenarios: CLASSIFIERS.map(|classifier| (classifier, BEST)).to_vec(),
        measures: &[("kappa", kappa)],
    };
    curves.draw(corpus, seed)
}

/// Figure 5, with the paper's best scenario and its worst.
fn by_size(corpus: &Judged, seed: u64) -> Result<Report> {
    let minority = Oversampling::balancing(&corpus.cases(BEST), Stage::InsideFold).minority;
    let multiples = (0..LARGEST_MULTIPLE)
        .map(|growth| (format!("balanced ×{}", growth + 1), [minority, growth]));
    let worst = FeatureSet {
        type_token: false,
        ..BEST
    };
    let curves = Curves {
        file: "size",
        title: format!(
            "Growing the corpus by SMOTE, {}: C4.5 with TT+, SVM with TT-",
            BEST.configuration
        ),
        axes: ["Size of the corpus", "Kappa or accuracy"],
        steps: [("original".to_owned(), [0, 0])]
            .into_iter()
            .chain(multiples)
            .collect(),
        scenarios: vec![(Classifier::C45, BEST), (Classifier::LinearSvm, worst)],
        measures: &[("kappa", kappa), ("accuracy", Confusion::accuracy)],
    };
    curves.draw(corpus, seed)
}

type Measure = (&'static str, fn(Confusion) -> f32);

/// A figure with a line for each scenario and measure, and a panel for each stage.
struct Curves {
    file: &'static str,
    title: String,
    axes: [&'static str; 2],
    /// A label, with the `minority` and `growth` of its [`Oversampling`].
    steps: Vec<(String, [usize; 2])>,
    scenarios: Vec<(Classifier, FeatureSet)>,
    measures: &'static [Measure],
}

impl Curves {
    fn draw(self, corpus: &Judged, seed: u64) -> Result<Report> {
        let file = format!("linearity-{}-{}", corpus.id, self.file);
        let labels: Vec<_> = self.steps.iter().map(|step| &*step.0).collect();
        let title = format!("{}: {}.", corpus.title, self.title);
        let mut table = Table::new(&file, &title, &[&["Stage", "Line"], &labels[..]].concat());
        let mut panels = Vec::new();
        for (stage, title) in STAGES {
            let mut lines = Vec::new();
            for &(classifier, set) in &self.scenarios {
                let cases = corpus.cases(set);
                let answers = self.steps.iter().map(|&(_, [minority, growth])| {
                    Oversampling {
                        stage,
                        minority,
                        growth,
                    }
                    .validate(classifier, &cases, seed)
                });
                let answers = answers.collect::<Result<Vec<_>>>()?;
                for (measure, of) in self.measures {
                    let name = format!("{}, {measure}", classifier.name());
                    let values: Vec<_> = answers.iter().copied().map(of).collect();
                    table.row(&[title, &name], &values);
                    lines.push((name, values));
                }
            }
            panels.push(Panel { title, lines });
        }
        let svg = plot::curves(&self.title, &corpus.title, self.axes, &labels, &panels)?;
        Ok(Report {
            tables: vec![table],
            plots: vec![(file, svg)],
        })
    }
}

/// Both classes are present, so it is defined.
fn kappa(answers: Confusion) -> f32 {
    answers.kappa().unwrap_or(f32::NAN)
}

/// The same answers with the sound texts as the positive class, then as they are.
fn sides(answers: Confusion) -> [Confusion; 2] {
    let sound = Confusion {
        hits: answers.rejections,
        false_alarms: answers.misses,
        misses: answers.false_alarms,
        rejections: answers.hits,
    };
    [sound, answers]
}

fn by_class(answers: Confusion) -> Vec<f32> {
    sides(answers)
        .map(|side| [side.precision(), side.recall(), side.f1()])
        .concat()
}

/// The mean of the two classes' F1, weighted by their sizes.
fn weighted_f1(answers: Confusion) -> f32 {
    let [a, b] = sides(answers).map(|side| side.f1() * (side.hits + side.misses) as f32);
    (a + b) / answers.count() as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_papers_best_answers_give_its_printed_figures() {
        let answers = Confusion {
            hits: 14,
            false_alarms: 4,
            misses: 8,
            rejections: 113,
        };
        let ours = [
            &[weighted_f1(answers), kappa(answers)][..],
            &by_class(answers),
        ]
        .concat();
        let printed = [&published::UNBALANCED[3][2][..], &published::BY_CLASS[0][3]].concat();
        for (ours, printed) in ours.iter().zip(printed) {
            assert!((ours - printed).abs() < 1e-3, "{ours} is not {printed}");
        }
    }
}
