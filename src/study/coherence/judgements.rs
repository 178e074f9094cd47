//! Checks the model on texts that nobody damaged: against graders' marks and against labels.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::corpus::{self, Reader};
use crate::coherence::model::Coherence;
use crate::learn::auc::Auc;
use crate::learn::metrics::{Confusion, pearson, ranks};
use crate::study::bench::Document;
use crate::study::{Bench, Report, Table};

pub fn run(bench: &Bench) -> Result<Report> {
    let (reader, model) = (Reader::new(bench)?, bench.model()?);
    Ok(vec![
        essays(bench, &reader, &model)?,
        labelled(bench, &reader, &model)?,
    ]
    .into())
}

/// A row of Essay-BR. Both fields are written as Python lists.
#[derive(Deserialize)]
struct Essay {
    essay: String,
    competence: String,
}

fn essays(bench: &Bench, reader: &Reader, model: &Coherence) -> Result<Table> {
    let file = bench.data.text("texts/essay-br.csv.gz")?;
    let [mut marks, mut lengths, mut soundness, mut order] = [const { Vec::new() }; 4];
    let (mut documents, mut all_marks) = (Vec::new(), Vec::new());
    for row in csv::Reader::from_reader(file.as_bytes()).deserialize() {
        let Essay { essay, competence } = row?;
        let competences: Vec<f32> = serde_json::from_str(&competence)?;
        documents.push(Document {
            id: all_marks.len().to_string(),
            text: paragraphs(&essay),
            field: String::new(),
            corpus: String::new(),
            group: String::new(),
        });
        all_marks.push(
            *competences
                .get(3)
                .context("an essay lacks its cohesion mark")?,
        );
    }
    for text in reader.profiles(&documents, &model.vocabulary) {
        let judgement = model.judge(&text.refs(), &reader.language);
        marks.push(all_marks[text.id.parse::<usize>()?]);
        lengths.push(
            text.sentences
                .iter()
                .map(|profile| profile.outline.length as f32)
                .sum(),
        );
        soundness.push(-judgement.odds);
        order.push(judgement.order_score);
    }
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
    Ok(table)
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

fn labelled(bench: &Bench, reader: &Reader, model: &Coherence) -> Result<Table> {
    let labels = corpus::labels(bench)?;
    let mut documents = bench.abstracts()?;
    documents.retain(|document| labels.contains_key(&document.id));
    let cases: Vec<_> = (reader.profiles(&documents, &model.vocabulary).iter())
        .map(|text| {
            (
                model.judge(&text.refs(), &reader.language).odds,
                labels[&text.id],
            )
        })
        .collect();
    let confusion = Confusion::of(cases.iter().map(|&(odds, truth)| (odds > 1.0, truth)));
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
    Ok(table)
}
