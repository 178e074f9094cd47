//! The figures of the built-in stories. The shared matcher and the segmenter are fitted without
//! the story, and its units without the fold.

use anyhow::Result;

use super::{Trainer, unpunctuated};
use crate::learn::metrics::Confusion;
use crate::learn::{folds, mean};
use crate::recall::learning::{Accord, total_surplus};
use crate::recall::{Labelled, Options, Score, Scorer, Story};
use crate::study::retellings::{Retelling, STORIES};
use crate::study::{Lab, Report, Table};

const FOLDS: usize = 10;

/// A held-out retelling, scored by its sentences and as one run of words.
struct Outcome<'a> {
    retelling: &'a Retelling,
    by_line: Score,
    running: Score,
}

pub fn measure(lab: &Lab) -> Result<Report> {
    let mut columns = Vec::new();
    for (done, id) in STORIES.into_iter().enumerate() {
        let trainer = Trainer::new(lab, Some(id))?;
        let story = lab.story(id)?;
        let corpus = &trainer.material(&story)?.corpus;
        let people: Vec<_> = corpus
            .iter()
            .map(|retelling| &retelling.participant)
            .collect();
        let labelled: Vec<_> = corpus
            .iter()
            .map(|retelling| retelling.labelled.clone())
            .collect();
        let (mut outcomes, mut foreign) = (Vec::new(), Vec::new());
        for (at, fold) in folds::grouped(&people, FOLDS, lab.seed).iter().enumerate() {
            let mut scorer =
                trainer.scorer(trainer.teach(&story, &folds::pick(&labelled, &fold.train), &[]))?;
            for retelling in folds::pick(corpus, &fold.test) {
                let by_line = Options {
                    one_sentence_per_line: true,
                    ..Options::default()
                };
                outcomes.push(Outcome {
                    retelling,
                    by_line: scorer.score(&retelling.labelled.text(), &by_line)?,
                    running: scorer
                        .score(&unpunctuated(&retelling.labelled), &Options::default())?,
                });
            }
            if at == 0 {
                foreign = other_stories(lab, &trainer, &mut scorer)?;
            }
            (lab.progress)(done * FOLDS + at + 1, STORIES.len() * FOLDS);
        }
        columns.push([figures(&story, &outcomes), foreign].concat());
    }
    let title = "Meada's method, 10 folds grouped by participant. All but the first two rows have punctuation and line ends removed.";
    let mut table = Table::new("recall", title, &["Measure", "Wallet", "Lúcia"]);
    for (&(name, wallet), &(_, lucia)) in columns[0].iter().zip(&columns[1]) {
        table.row(&[name], &[wallet, lucia]);
    }
    Ok(vec![table].into())
}

fn figures(story: &Story, outcomes: &[Outcome]) -> Vec<(&'static str, f32)> {
    let mut sentences: Vec<Vec<(bool, bool)>> = Vec::new();
    for Outcome {
        retelling, by_line, ..
    } in outcomes
    {
        for (found, (_, truth)) in by_line.sentences.iter().zip(&retelling.labelled.sentences) {
            let units = story.units.iter().enumerate();
            sentences.push(
                units
                    .map(|(at, unit)| (found.units.contains(&unit.id), truth.contains(&at)))
                    .collect(),
            );
        }
    }
    let decisions = |outcome: &Outcome| decisions(&outcome.running, &outcome.retelling.labelled);
    let all: Vec<_> = outcomes.iter().map(decisions).collect();
    let accord = Accord::of(story, &all);
    let bias = |impaired: bool| {
        let group = outcomes
            .iter()
            .filter(|outcome| outcome.retelling.impaired == impaired);
        mean(group.map(|outcome| total_surplus(story, &decisions(outcome))))
    };
    let totals: Vec<_> = (outcomes.iter().zip(&all))
        .map(|(outcome, pairs)| {
            (
                outcome.running.total,
                outcome.running.total - total_surplus(story, pairs),
            )
        })
        .collect();
    let units = || {
        outcomes
            .iter()
            .flat_map(|outcome| &outcome.running.units)
            .zip(all.iter().flatten())
    };
    let wrong = || units().filter(|(_, pair)| pair.0 != pair.1);
    let chances: Vec<_> = units()
        .map(|(unit, pair)| (unit.probability, pair.1))
        .collect();
    vec![
        (
            "Micro-F1 per sentence",
            Confusion::of(sentences.iter().flatten().copied()).f1(),
        ),
        (
            "Subset accuracy",
            mean(
                sentences
                    .iter()
                    .map(|pairs| f32::from(pairs.iter().all(|(a, b)| a == b))),
            ),
        ),
        ("F1 per retelling", accord.f1),
        ("Mean error of the total", accord.total_error),
        (
            "ICC of the total",
            crate::learn::agreement::icc(&totals).unwrap_or(f32::NAN),
        ),
        ("Bias of the total, controls", bias(false)),
        ("Bias of the total, patients", bias(true)),
        ("Calibration error", calibration_error(&chances)),
        (
            "Units set apart as doubtful",
            mean(units().map(|(unit, _)| f32::from(unit.doubtful))),
        ),
        (
            "Errors among those set apart",
            mean(wrong().map(|(unit, _)| f32::from(unit.doubtful))),
        ),
    ]
}

/// The `(automatic, labelled)` decision on each unit.
fn decisions(score: &Score, labelled: &Labelled) -> Vec<(bool, bool)> {
    (score
        .units
        .iter()
        .enumerate()
        .map(|(at, unit)| (unit.recalled, labelled.has(at))))
    .collect()
}

/// The mean gap between probability and frequency, over five equal ranges of probability.
fn calibration_error(chances: &[(f32, bool)]) -> f32 {
    let mut gaps = [0.0; 5];
    for &(chance, truth) in chances {
        gaps[((chance * 5.0) as usize).min(4)] += chance - f32::from(truth);
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f32>() / chances.len() as f32
}

/// The mean total of retellings of other stories, none of which taught these units.
fn other_stories(
    lab: &Lab,
    trainer: &Trainer,
    scorer: &mut Scorer,
) -> Result<Vec<(&'static str, f32)>> {
    let others = trainer
        .foreign(scorer.story(), true)
        .map(Labelled::text)
        .collect();
    let dog = lab
        .transcripts("Dog")?
        .into_iter()
        .map(|transcript| transcript.text)
        .collect();
    let mut total = |texts: Vec<String>| {
        mean(
            texts
                .iter()
                .flat_map(|text| scorer.score(text, &Options::default()))
                .map(|score| score.total),
        )
    };
    Ok(vec![
        ("Total for other stories", total(others)),
        ("Total for the Dog story", total(dog)),
    ])
}
