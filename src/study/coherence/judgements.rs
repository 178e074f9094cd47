//! Checks the model on texts that nobody damaged: against graders' marks and against labels.

use std::sync::Arc;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::corpus;
use crate::coherence::{Analyser, Analysis, CoherenceOptions};
use crate::learn::auc::Auc;
use crate::learn::metrics::{Confusion, pearson, ranks};
use crate::study::{Lab, Report, Table};

pub fn run(lab: &Lab) -> Result<Report> {
    let mut analyser = lab.analyser(Arc::new(lab.model()?))?;
    let essays = correlations(&analysed(&mut analyser, essays(lab)?));
    let labels = agreement(&analysed(&mut analyser, labelled_abstracts(lab)?));
    Ok(vec![essays, labels].into())
}

/// A row of Essay-BR. Both fields are written as Python lists.
#[derive(Deserialize)]
struct Essay {
    essay: String,
    competence: String,
}

/// Each essay's text, and the graders' mark for its cohesion.
pub fn essays(lab: &Lab) -> Result<Vec<(String, f32)>> {
    let file = lab.data.text("texts/essay-br.csv.gz")?;
    let mut essays = Vec::new();
    for row in csv::Reader::from_reader(file.as_bytes()).deserialize() {
        let Essay { essay, competence } = row?;
        let competences: Vec<f32> = serde_json::from_str(&competence)?;
        let mark = competences
            .get(3)
            .context("an essay lacks its cohesion mark")?;
        essays.push((paragraphs(&essay), *mark));
    }
    Ok(essays)
}

/// Each model-labelled abstract's text, and whether it has a break.
pub fn labelled_abstracts(lab: &Lab) -> Result<Vec<(String, bool)>> {
    let labels = corpus::labels(lab)?;
    let abstracts = lab.abstracts()?.into_iter();
    Ok(abstracts
        .filter_map(|document| Some((document.text, *labels.get(&document.id)?)))
        .collect())
}

/// The texts that can be analysed, with their judgements.
fn analysed<T>(analyser: &mut Analyser, texts: Vec<(String, T)>) -> Vec<(Analysis, T)> {
    let analyse = |(text, truth): (String, T)| {
        Some((
            analyser.analyse(&text, &CoherenceOptions::default()).ok()?,
            truth,
        ))
    };
    texts.into_iter().filter_map(analyse).collect()
}

fn correlations(essays: &[(Analysis, f32)]) -> Table {
    let column = |measure: fn(&Analysis) -> f32| {
        essays
            .iter()
            .map(|essay| measure(&essay.0))
            .collect::<Vec<_>>()
    };
    let marks: Vec<_> = essays.iter().map(|essay| essay.1).collect();
    let lengths = column(|analysis| {
        analysis
            .sentences
            .iter()
            .flat_map(|sentence| sentence.text.split_whitespace())
            .count() as f32
    });
    let soundness = column(|analysis| -analysis.problem_probability);
    let order = column(|analysis| analysis.order_score);
    let title = format!(
        "Spearman's correlation with the graders' cohesion marks of {} Essay-BR essays",
        marks.len()
    );
    let mut table = Table::new(
        "coherence-essays",
        &title,
        &["Measure", "Correlation", "With length held equal"],
    );
    let spearman = |a: &[f32], b: &[f32]| pearson(&ranks(a), &ranks(b));
    let by_length = spearman(&lengths, &marks);
    table.row(&["length alone"], &[by_length, f32::NAN]);
    for (name, values) in [
        ("1 - problem_probability", &soundness),
        ("order_score", &order),
    ] {
        let (plain, with_length) = (spearman(values, &marks), spearman(values, &lengths));
        let partial = (plain - with_length * by_length)
            / ((1.0 - with_length.powi(2)) * (1.0 - by_length.powi(2))).sqrt();
        table.row(&[name], &[plain, partial]);
    }
    table
}

/// The text of a Python list of paragraphs.
fn paragraphs(list: &str) -> String {
    let mut text = list
        .trim_matches(['[', ']', '\'', '"'])
        .replace("\\xa0", " ");
    for gap in ["', '", "\", '", "', \"", "\", \""] {
        text = text.replace(gap, "\n\n");
    }
    text
}

fn agreement(abstracts: &[(Analysis, bool)]) -> Table {
    let cases: Vec<_> = abstracts
        .iter()
        .map(|(analysis, truth)| (analysis.problem_probability, *truth))
        .collect();
    let confusion = Confusion::of(
        abstracts
            .iter()
            .map(|(analysis, truth)| (analysis.problem, *truth)),
    );
    let mut table = Table::new(
        "coherence-labels",
        "Agreement with the model-labelled breaks of unaltered abstracts",
        &[
            "Abstracts",
            "Labelled with a break",
            "Flagged",
            "Both",
            "Kappa",
            "AUC",
            "AUC from",
            "AUC to",
        ],
    );
    let counts = [
        confusion.count(),
        confusion.hits + confusion.misses,
        confusion.hits + confusion.false_alarms,
        confusion.hits,
    ]
    .map(|count| count.to_string());
    let auc = Auc::of(&cases);
    table.row(
        &counts.each_ref().map(String::as_str),
        &[
            confusion.kappa().unwrap_or(f32::NAN),
            auc.value,
            auc.low,
            auc.high,
        ],
    );
    table
}
