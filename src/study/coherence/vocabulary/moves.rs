//! Learns a sentence's rhetorical move from its cues, with no labels but the order of real texts.
//!
//! One short vector must tell the sentence's place, which of two sentences comes first, which
//! sentence comes next, and whether the text is news.

use ndarray::{Array1, Array2, Axis, Zip, s};

use super::rows::{Bag, Rows, commonest, softmax, thinned};
use crate::coherence::model::outline::Outline;
use crate::coherence::model::passage::MAX_SENTENCES;
use crate::coherence::model::profile::{MOVE_WIDTH, cue_scale};
use crate::coherence::model::table::Table;
use crate::learn::network::Moments;
use crate::learn::sigmoid;
use crate::study::coherence::corpus::Text;

const CUES: usize = 26_000;
/// There is little news, so its cues count for more when the commonest are chosen.
const NEWS_WEIGHT: u32 = 5;
const EPOCHS: usize = 4;
const RATE: f32 = 0.25;
const DAMPING: f32 = 0.02;
const HEAD_RATE: f32 = 0.002;
const DROPOUT: f32 = 0.25;
const COARSENESS: f32 = 0.45;

/// The columns of the heads: first, second, last and five fifths between, then the others.
const PLACES: usize = 8;
const LATENESS: usize = PLACES;
const NEWS: usize = PLACES + 1;
const SUCCESSION: usize = PLACES + 2;

pub struct Moves {
    pub table: Table<MOVE_WIDTH>,
    pub succession: Array2<f32>,
    pub news: Array1<f32>,
}

pub fn learn(texts: &[Text<Outline>], seed: u64) -> Moves {
    let mut rng = fastrand::Rng::with_seed(seed);
    let weighed = texts.iter().map(|text| {
        let cues = text
            .sentences
            .iter()
            .flat_map(|outline| outline.cues.iter().copied());
        (cues, if text.is_news { NEWS_WEIGHT } else { 1 })
    });
    let mut rows = Rows::<MOVE_WIDTH>::new(commonest(weighed, CUES), 0.0, DAMPING, &mut rng);
    let mut passages = Vec::new();
    for text in texts {
        for outlines in text
            .sentences
            .chunks(MAX_SENTENCES)
            .filter(|chunk| chunk.len() > 2)
        {
            let bags: Vec<Bag> = outlines
                .iter()
                .map(|outline| rows.bag(outline.cues.iter().copied()))
                .collect();
            let scales = outlines
                .iter()
                .map(|outline| [cue_scale(outline.cues.len()) / (1.0 - DROPOUT)]);
            passages.push((bags, Array2::from(scales.collect::<Vec<_>>()), text.is_news));
        }
    }
    let mut heads = Array2::from_shape_simple_fn((MOVE_WIDTH, SUCCESSION + MOVE_WIDTH), || {
        0.6 * (rng.f32() - 0.5)
    });
    let mut moments = Array2::from_elem(heads.dim(), Moments::default());
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut passages);
        let left = 1.0 - epoch as f32 / EPOCHS as f32;
        for (bags, scales, is_news) in &passages {
            let bags = thinned(bags, DROPOUT, &mut rng);
            let moves = (rows.sums(&bags) * scales).mapv_into(f32::tanh);
            let (at_moves, at_heads) = slopes(&moves, &heads, *is_news);
            let at_sums = at_moves * moves.mapv(|value| 1.0 - value * value) * scales;
            rows.update(&bags, at_sums.view(), RATE);
            Zip::from(&mut heads)
                .and(&mut moments)
                .and(&at_heads)
                .for_each(|weight, moments, &slope| {
                    *weight -= HEAD_RATE * left * (moments.step(slope) + 0.02 * *weight);
                });
        }
    }
    Moves {
        table: rows.into_table(COARSENESS),
        succession: heads.slice(s![.., SUCCESSION..]).to_owned(),
        news: heads.column(NEWS).to_owned(),
    }
}

/// The slopes of one passage's log losses at its moves and at the heads.
fn slopes(moves: &Array2<f32>, heads: &Array2<f32>, is_news: bool) -> (Array2<f32>, Array2<f32>) {
    let n = moves.nrows();
    let outputs = moves.dot(heads);
    let mut errors = outputs.clone();
    for (at, mut row) in errors.rows_mut().into_iter().enumerate() {
        let place = match at {
            _ if at == n - 1 => 2,
            0 | 1 => at,
            _ => 3 + (5 * (2 * (at - 2) + 1)) / (2 * (n - 3)),
        };
        softmax(row.slice_mut(s![..PLACES]));
        row[place] -= 1.0;
        row[NEWS] = sigmoid(row[NEWS]) - f32::from(is_news);
        let wrongly_after = |other: usize| {
            sigmoid(outputs[[at, LATENESS]] - outputs[[other, LATENESS]]) - f32::from(at > other)
        };
        row[LATENESS] = (0..n)
            .filter(|&other| other != at)
            .map(wrongly_after)
            .sum::<f32>()
            * 2.0
            / n as f32;
    }
    // Each sentence picks the one after it, and the one before it.
    let expects = outputs.slice(s![.., SUCCESSION..]);
    let mut scores = expects.dot(&moves.t());
    scores.diag_mut().fill(-100.0);
    let mut picks = Array2::zeros((n, n));
    for at in 1..n {
        for (axis, from, to) in [(Axis(0), at - 1, at), (Axis(1), at, at - 1)] {
            let mut line = scores.index_axis(axis, from).to_owned();
            softmax(line.view_mut());
            line[to] -= 1.0;
            picks.index_axis_mut(axis, from).scaled_add(0.5, &line);
        }
    }
    errors
        .slice_mut(s![.., SUCCESSION..])
        .assign(&picks.dot(moves));
    (
        errors.dot(&heads.t()) + picks.t().dot(&expects),
        moves.t().dot(&errors),
    )
}
