//! Experiment 1 of Freitas and Feltrim: tell each news story from 20 shuffles of its sentences.

use anyhow::Result;
use ndarray::{Array1, Axis};

use super::corpus::{Reader, Text, shuffles};
use super::lsa::{self, Space};
use super::measure::SHUFFLES;
use crate::coherence::Configuration;
use crate::coherence::model::judge::rows;
use crate::coherence::sentences::{Sentence, paper_grid};
use crate::learn::folds::{self, Fold};
use crate::learn::mean;
use crate::learn::ranking::Ranker;
use crate::study::{Lab, Report, Table};

/// The columns of the paper's Table 1. An empty name matches every collection.
const COLLECTIONS: [&str; 4] = ["cstnews", "summit", "temario", ""];
/// Its rows: the baseline, then [`Configuration::ALL`].
const PAPER: [[f32; 4]; 5] = [
    [0.61429, 0.56000, 0.79000, 0.67000],
    [0.64000, 0.48235, 0.60455, 0.62105],
    [0.74444, 0.50294, 0.59242, 0.58105],
    [0.69444, 0.63824, 0.74848, 0.68579],
    [0.70889, 0.72059, 0.65455, 0.67368],
];
/// The paper's space also held its 139 abstracts of computer science.
const ABSTRACTS_IN_SPACE: usize = 139;
const TRANSITION: usize = 2;
/// The paper gives none, and this one was not tuned.
const COST: f32 = 0.01;

/// An original and one of its shuffles.
struct Pair<'a> {
    text: &'a Text<Sentence>,
    /// Whether the baseline prefers the original.
    lsa: bool,
    /// The original's features minus the shuffle's, in each configuration.
    differences: [Vec<f32>; 4],
}

pub fn run(lab: &Lab) -> Result<Report> {
    let reader = Reader::new(lab)?;
    let news = reader.read(&lab.news()?, |sentence| sentence);
    let abstracts = lab
        .abstracts()?
        .into_iter()
        .filter(|text| text.field == "Ciencia da Computacao");
    let abstracts = reader.read(
        &abstracts.take(ABSTRACTS_IN_SPACE).collect::<Vec<_>>(),
        |sentence| sentence,
    );
    let space = Space::new(
        &news
            .iter()
            .chain(&abstracts)
            .flat_map(Text::refs)
            .collect::<Vec<_>>(),
    );
    let pairs: Vec<_> = news
        .iter()
        .flat_map(|text| pairs(text, &space, lab.seed))
        .collect();
    let columns = COLLECTIONS.map(|name| {
        pairs
            .iter()
            .filter(|pair| pair.text.field.starts_with(name))
            .collect::<Vec<_>>()
    });

    let mut table = Table::new(
        "ordering",
        "Experiment 1 (the paper's Table 1): originals ranked above their shuffles. A tie is an error",
        &["Model", "Split", "CSTNews", "Summ-it", "TeMário", "All"],
    );
    table.row(&["LSA", "paper"], &PAPER[0]);
    table.row(
        &["LSA", "all pairs"],
        &columns
            .each_ref()
            .map(|pairs| mean(pairs.iter().map(|pair| f32::from(pair.lsa)))),
    );
    for (at, configuration) in Configuration::ALL.into_iter().enumerate() {
        let name = configuration.to_string();
        let by_pair = columns.each_ref().map(|pairs| {
            let thirds = folds::grouped(&(0..pairs.len()).collect::<Vec<_>>(), 3, lab.seed);
            accuracy(pairs, at, &thirds, lab.seed)
        });
        let by_text = columns.each_ref().map(|pairs| {
            let groups: Vec<_> = pairs.iter().map(|pair| &pair.text.group).collect();
            accuracy(pairs, at, &folds::grouped(&groups, 10, lab.seed), lab.seed)
        });
        table.row(&[&name, "paper"], &PAPER[at + 1]);
        table.row(&[&name, "by pair"], &by_pair);
        table.row(&[&name, "by text"], &by_text);
        (lab.progress)(at + 1, Configuration::ALL.len());
    }
    Ok(vec![table].into())
}

fn pairs<'a>(text: &'a Text<Sentence>, space: &Space, seed: u64) -> Vec<Pair<'a>> {
    let n = text.sentences.len();
    let grid = paper_grid(&text.sentences);
    let vectors: Vec<_> = text
        .sentences
        .iter()
        .map(|sentence| space.vector(sentence))
        .collect();
    let original = lsa::coherence(&vectors, &(0..n).collect::<Vec<_>>());
    let pair = |order: Vec<usize>| {
        let shuffled = grid.reordered(&order);
        let differences = Configuration::ALL.map(|configuration| {
            let [a, b] = [&grid, &shuffled]
                .map(|grid| Array1::from(grid.features(configuration, TRANSITION, true)));
            (a - b).to_vec()
        });
        Pair {
            text,
            lsa: original > lsa::coherence(&vectors, &order),
            differences,
        }
    };
    shuffles(n, SHUFFLES, &mut text.rng(seed))
        .into_iter()
        .map(pair)
        .collect()
}

/// Over the test sides of all folds.
fn accuracy(pairs: &[&Pair], configuration: usize, folds: &[Fold], seed: u64) -> f32 {
    let differences: Vec<_> = pairs
        .iter()
        .map(|pair| &pair.differences[configuration][..])
        .collect();
    let all = differences.concat();
    mean(folds.iter().flat_map(|fold| {
        let train = rows(&all, all.len() / pairs.len()).select(Axis(0), &fold.train);
        let ranker = Ranker::fit(train.view(), COST, seed);
        let differences = &differences;
        fold.test
            .iter()
            .map(move |&at| f32::from(ranker.score(differences[at]) > 0.0))
    }))
}
