//! Ablates the ties between entities: the judge of neighbours is trained again without each kind.

use anyhow::Result;
use ndarray::s;

use super::corpus::{self, Reader};
use super::train::{Cases, Parts, adjacency_pairs, judges_texts, pair_cases, pair_training};
use crate::coherence::model::Coherence;
use crate::coherence::model::judge::{Judge, rows};
use crate::coherence::model::passage::PAIR;
use crate::coherence::model::ties::{KINDS, TIES};
use crate::learn::mean;
use crate::study::{Lab, Report, Table};

pub fn run(lab: &Lab) -> Result<Report> {
    let reader = Reader::new(lab)?;
    let model: Coherence = lab.model()?;
    let cases = |documents: &[_]| {
        let texts = judges_texts(reader.profiles(documents, &model.vocabulary));
        pair_cases(
            &texts.iter().collect::<Vec<_>>(),
            &reader.language,
            lab.seed,
            adjacency_pairs,
        )
    };
    let train = cases(&Parts::of(lab)?.judges);
    let test = cases(&[corpus::abstracts(lab)?.test, corpus::news(lab)?.test].concat());
    let wins = |blind: std::ops::Range<usize>| {
        let inputs = |cases: &Cases| {
            let mut inputs = rows(&cases.features, PAIR).to_owned();
            inputs.slice_mut(s![.., blind.clone()]).fill(0.0);
            inputs
        };
        let judge = Judge::fit(
            inputs(&train).view(),
            &train.truths,
            pair_training(lab.seed),
        );
        // Each true pair is followed by its two false ones.
        let ratios = judge.weigh(inputs(&test).view()).to_vec();
        let contests = ratios.as_chunks().0.iter();
        contests
            .map(|[right, a, b]| (f32::from(right > a) + f32::from(right > b)) / 2.0)
            .collect::<Vec<_>>()
    };
    let mut table = Table::new(
        "coherence-links",
        "True neighbours preferred to false ones outside training, in the contests where a kind of tie occurs",
        &[
            "Tie",
            "Contests",
            "Without it",
            "With it",
            "Gain's standard error",
        ],
    );
    let (with_all, features) = (wins(0..0), rows(&test.features, PAIR));
    let mut start = PAIR - TIES;
    for (done, (name, width)) in KINDS.into_iter().enumerate() {
        let columns = start..start + width;
        start = columns.end;
        let without = wins(columns.clone());
        let occurs = |&at: &usize| {
            features
                .slice(s![3 * at..3 * at + 3, columns.clone()])
                .sum()
                > 0.0
        };
        let contests: Vec<_> = (0..with_all.len()).filter(occurs).collect();
        let [before, after] =
            [&without, &with_all].map(|wins| mean(contests.iter().map(|&at| wins[at])));
        let variance = mean(
            contests
                .iter()
                .map(|&at| (with_all[at] - without[at] - (after - before)).powi(2)),
        );
        table.row(
            &[name, &contests.len().to_string()],
            &[before, after, (variance / contests.len() as f32).sqrt()],
        );
        (lab.progress)(done + 1, KINDS.len());
    }
    Ok(vec![table].into())
}
