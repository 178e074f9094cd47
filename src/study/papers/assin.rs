//! The two regressions that are trained on ASSIN's sentence pairs (Fonseca et al. 2016).

use std::sync::Arc;

use anyhow::{Context, Result};
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use smartcore::linalg::basic::arrays::Array;
use smartcore::linalg::basic::matrix::DenseMatrix;
use smartcore::linear::linear_regression::LinearRegression;

use crate::language::Language;
use crate::learn::logistic::{self, Case};
use crate::learn::mean;
use crate::learn::metrics::{Confusion, pearson};
use crate::recall::paper::{Linear, PaperModel, Phrase, Reader, entailment, sts};
use crate::study::{Lab, Report, Table};

pub struct Pair {
    /// The text, then the hypothesis.
    pub sentences: Vec<String>,
    pub similarity: f32,
    /// Entailment or paraphrase.
    pub entailed: bool,
}

impl Pair {
    fn read(&self, reader: &mut Reader) -> [Phrase; 2] {
        [0, 1].map(|at| reader.read(&self.sentences[at]))
    }
}

pub fn pairs(lab: &Lab, name: &str) -> Result<Vec<Pair>> {
    let path = format!("assin/{name}.xml.gz");
    parse(&lab.data.text(&path)?).with_context(|| format!("reading {path}"))
}

fn parse(xml: &str) -> Result<Vec<Pair>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut pairs = Vec::<Pair>::new();
    loop {
        match reader.read_event()? {
            Event::Start(tag) if tag.name().as_ref() == "pair" => {
                let attribute =
                    |name: &str| tag.try_get_attribute(name)?.context("a pair lacks a mark");
                pairs.push(Pair {
                    sentences: Vec::new(),
                    similarity: attribute("similarity")?.value.parse()?,
                    entailed: attribute("entailment")?.value != "None",
                });
            }
            Event::Start(tag) => {
                if let Some(pair) = pairs.last_mut() {
                    let text = reader.read_text(tag.name())?;
                    pair.sentences.push(unescape(&text)?.into_owned());
                }
            }
            Event::Eof => break,
            _ => {}
        }
    }
    let whole = pairs.iter().all(|pair| pair.sentences.len() == 2);
    anyhow::ensure!(whole, "a pair does not have two sentences");
    Ok(pairs)
}

/// A model with no cutoffs yet, from the Brazilian training and development pairs of ASSIN 1.
pub fn fit(lab: &Lab, language: &Arc<Language>) -> Result<PaperModel> {
    let mut training = pairs(lab, "assin-ptbr-train")?;
    training.extend(pairs(lab, "assin-ptbr-dev")?);
    let read = |idf: &Arc<sts::Idf>| -> Vec<_> {
        let mut reader = Reader::new(language, idf);
        training.iter().map(|pair| pair.read(&mut reader)).collect()
    };
    let idf = Arc::new(sts::Idf::fit(read(&Arc::default()).as_flattened()));
    let phrases = read(&idf);

    let cosines = phrases.iter().map(|[a, b]| sts::features(a, b).to_vec());
    let cosines = DenseMatrix::from_2d_vec(&cosines.collect())?;
    let marks: Vec<_> = training.iter().map(|pair| pair.similarity).collect();
    let line = LinearRegression::fit(&cosines, &marks, Default::default())?;
    let slope = |at: usize| *line.coefficients().get((at, 0));

    // Under a quarter of the pairs are entailed, so each class is given half of the weight.
    let entailed = mean(training.iter().map(|pair| f32::from(pair.entailed)));
    let case = |([text, hypothesis], pair): (&[Phrase; 2], &Pair)| {
        let [a, b] = entailment::features(text, hypothesis);
        Case {
            weight: 0.5
                / if pair.entailed {
                    entailed
                } else {
                    1.0 - entailed
                },
            ..Case::dense(&[1.0, a, b], pair.entailed)
        }
    };
    let cases: Vec<_> = phrases.iter().zip(&training).map(case).collect();
    let weights = logistic::fit(&cases, &[0.0, 1.0, 1.0]);
    Ok(PaperModel {
        idf,
        sts: Linear([*line.intercept(), slope(0), slope(1)]),
        entailment: Linear([weights[0], weights[1], weights[2]]),
        ..PaperModel::default()
    })
}

pub fn measure(lab: &Lab) -> Result<Report> {
    let model: PaperModel = lab.model()?;
    let mut reader = Reader::new(&Arc::new(lab.model()?), &model.idf);
    let mut table = Table::new(
        "assin",
        "STS and entailment, trained on ASSIN 1. Entailment counts paraphrase as yes.",
        &[
            "Test set",
            "Pairs",
            "STS Pearson",
            "STS squared error",
            "Entailment accuracy",
            "Entailment F1",
        ],
    );
    let sets = [
        ("ASSIN 1 pt-BR", "assin-ptbr-test"),
        ("ASSIN 2", "assin2-test"),
    ];
    for (done, (name, file)) in sets.into_iter().enumerate() {
        let (mut ours, mut theirs, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        for pair in pairs(lab, file)? {
            let [text, hypothesis] = pair.read(&mut reader);
            ours.push(sts::similarity(model.sts, &text, &hypothesis));
            theirs.push(pair.similarity);
            let chance = entailment::probability(model.entailment, &text, &hypothesis);
            answers.push((chance >= 0.5, pair.entailed));
        }
        let error = mean(ours.iter().zip(&theirs).map(|(a, b)| (a - b).powi(2)));
        let answers = Confusion::of(answers);
        let figures = [
            pearson(&ours, &theirs),
            error,
            answers.accuracy(),
            answers.f1(),
        ];
        table.row(&[name, &ours.len().to_string()], &figures);
        (lab.progress)(done + 1, sets.len());
    }
    Ok(vec![table].into())
}
