//! Measures the trained model on texts that it never saw, shuffled and damaged.

use anyhow::Result;
use rayon::prelude::*;

use super::corpus::{self, Reader, Text, shuffles};
use super::damage::{Damaged, Vandal, lose_antecedent};
use crate::coherence::model::flow::Flow;
use crate::coherence::model::passage::{MAX_SENTENCES, Passage};
use crate::coherence::model::profile::Profile;
use crate::coherence::model::{Coherence, Damage, Judgement};
use crate::language::Language;
use crate::learn::folds::pick;
use crate::learn::{mean, metrics};
use crate::study::{Lab, Report, Table};
use crate::text::prose;

pub const SHUFFLES: usize = 20;

pub fn run(lab: &Lab) -> Result<Report> {
    let reader = Reader::new(lab)?;
    let model: Coherence = lab.model()?;
    let trial = Trial {
        model: &model,
        language: &reader.language,
        seed: lab.seed,
    };
    let read = |documents: &[_]| reader.profiles(documents, &model.vocabulary);
    let documents = corpus::abstracts(lab)?.test;
    let abstracts = read(&documents);
    let structured = documents.into_iter().filter(|document| {
        let sentences = prose::sentences(&document.text).into_iter();
        sentences
            .filter_map(|span| prose::label(span.slice(&document.text)))
            .count()
            >= 2
    });
    let structured = read(&structured.collect::<Vec<_>>());
    let journals = read(&lab.jsonl("texts/abstracts-scielo.jsonl")?);
    let news = read(&corpus::news(lab)?.test);
    let sets = [
        ("abstracts", &abstracts),
        ("structured abstracts", &structured),
        ("journal abstracts", &journals),
        ("news", &news),
    ];

    let mut order = Table::new(
        "coherence-order",
        "Originals that outscore their shuffles, 20 a text, outside training. A tie is an error",
        &["Texts", "Count", "Accuracy"],
    );
    let mut breaks = Table::new(
        "coherence-breaks",
        "Texts outside training, each intact and damaged once. AUC is of problem_probability; located is by the highest break_probability",
        &[
            "Texts",
            "Damage",
            "AUC",
            "Located",
            "Damaged flagged",
            "Intact flagged",
        ],
    );
    for (name, texts) in sets {
        order.row(&[name, &texts.len().to_string()], &[trial.ordering(texts)]);
        let vandal = Vandal::new(texts);
        let outcomes = trial.outcomes(texts, |text, rng| {
            vandal.damage(text, Damage::Replaced, rng)
        });
        breaks.row(&[name, "replaced"], &figures(outcomes.iter()));
        if name != "abstracts" {
            continue;
        }
        for (lengths, range) in [
            ("3-5", 3..6),
            ("6-12", 6..13),
            ("13 or more", 13..usize::MAX),
        ] {
            let of_length = outcomes
                .iter()
                .filter(|outcome| range.contains(&outcome.length));
            breaks.row(
                &[&format!("abstracts of {lengths} sentences"), "replaced"],
                &figures(of_length),
            );
        }
        for (label, damage) in [("moved", Damage::Moved), ("removed", Damage::Removed)] {
            let outcomes = trial.outcomes(texts, |text, rng| vandal.damage(text, damage, rng));
            breaks.row(&[name, label], &figures(outcomes.iter()));
        }
        breaks.row(
            &[name, "antecedent lost"],
            &figures(trial.outcomes(texts, lose_antecedent).iter()),
        );
    }
    let chapters = trial.chapters(&read(&corpus::treebank(lab, "petrogold")?));
    Ok(vec![order, breaks, chapters].into())
}

struct Trial<'a> {
    model: &'a Coherence,
    language: &'a Language,
    seed: u64,
}

/// What became of one text and its damaged copy.
struct Outcome {
    length: usize,
    intact_odds: f32,
    damaged_odds: f32,
    located: bool,
}

impl Trial<'_> {
    fn judge(&self, profiles: &[&Profile]) -> Judgement {
        self.model.judge(profiles, self.language)
    }

    fn ordering(&self, texts: &[Text<Profile>]) -> f32 {
        let wins = texts.par_iter().flat_map_iter(|text| {
            let n = text.sentences.len();
            let mut orders = shuffles(n, SHUFFLES, &mut text.rng(self.seed));
            orders.insert(0, (0..n).collect());
            let scores: Vec<_> = if n <= MAX_SENTENCES {
                // One passage's flow serves all of its orders.
                let profiles = text.refs();
                let passage = Passage::new(&profiles, self.language);
                let flow = Flow::new(&passage, &self.model.pairs);
                (orders
                    .iter()
                    .map(|order| self.model.ranker.score(&flow.order_features(order))))
                .collect()
            } else {
                (orders
                    .iter()
                    .map(|order| self.judge(&pick(&text.sentences, order)).order_score))
                .collect()
            };
            (1..scores.len()).map(move |at| f32::from(scores[0] > scores[at]))
        });
        mean(wins.collect::<Vec<_>>())
    }

    fn outcomes<'t>(
        &self,
        texts: &'t [Text<Profile>],
        damage: impl Fn(&'t Text<Profile>, &mut fastrand::Rng) -> Option<Damaged<'t>> + Sync,
    ) -> Vec<Outcome> {
        let outcomes = texts.par_iter().filter_map(|text| {
            let Damaged { sentences, at } = damage(text, &mut text.rng(self.seed))?;
            let damaged = self.judge(&sentences);
            Some(Outcome {
                length: text.sentences.len(),
                intact_odds: self.judge(&text.refs()).odds,
                damaged_odds: damaged.odds,
                located: damaged.likeliest() == at,
            })
        });
        outcomes.collect()
    }

    fn chapters(&self, theses: &[Text<Profile>]) -> Table {
        let mut table = Table::new(
            "coherence-chapters",
            "Breaks marked in the running prose of theses (PetroGold), left as written",
            &["Texts", "Sentences", "Breaks"],
        );
        let sentences: usize = theses.iter().map(|text| text.sentences.len()).sum();
        let breaks: usize = theses
            .iter()
            .map(|text| self.judge(&text.refs()).breaks().count())
            .sum();
        table.row(
            &["theses", &sentences.to_string(), &breaks.to_string()],
            &[],
        );
        table
    }
}

fn figures<'a>(outcomes: impl Iterator<Item = &'a Outcome> + Clone) -> [f32; 4] {
    let share =
        |test: fn(&Outcome) -> bool| mean(outcomes.clone().map(|outcome| f32::from(test(outcome))));
    let both = |outcome: &Outcome| [(outcome.intact_odds, false), (outcome.damaged_odds, true)];
    [
        metrics::auc(&outcomes.clone().flat_map(both).collect::<Vec<_>>()),
        share(|outcome| outcome.located),
        share(|outcome| outcome.damaged_odds > 1.0),
        share(|outcome| outcome.intact_odds > 1.0),
    ]
}
