//! A sentence in the light of what was learnt from many texts.

use ndarray::{Array1, Array2, aview1};
use serde::{Deserialize, Serialize};

use super::outline::{CHANNELS, Outline};
use super::table::Table;
use super::vectors::{dot, unit};

pub const MOVE_WIDTH: usize = 16;
pub const TOPIC_WIDTH: usize = 48;

/// What was learnt of words and cues.
#[derive(Serialize, Deserialize)]
pub struct Vocabulary {
    /// By cue. A sentence's sum stands for its rhetorical move: aim, method, result and so on.
    pub moves: Table<MOVE_WIDTH>,
    /// `a · succession · b` is high when move `b` tends to follow move `a`.
    pub succession: Array2<f32>,
    /// Weighs a move into the log-odds that it comes from a news story.
    pub news: Array1<f32>,
    /// By lemma. Sentences of one text lie closer than those of two texts of one field.
    pub topics: Table<TOPIC_WIDTH>,
    /// By term: its [`Evidence`].
    pub evidence: Table<2>,
    /// By channel, for the terms too rare for the table.
    pub rare_evidence: [[f32; 2]; CHANNELS],
}

/// What a term says of whether its sentence belongs to a text, in log-likelihood ratios. A word
/// such as *aquífero* comes in bursts (Church 2000), so both its return and its absence tell.
#[derive(Debug, Clone, Copy)]
pub struct Evidence {
    /// In favour, if another sentence has the term.
    pub shared: f32,
    /// Against, if none does.
    pub alone: f32,
}

pub struct Profile {
    pub outline: Outline,
    pub rhetoric: [f32; MOVE_WIDTH],
    /// The move that would best follow.
    pub expects: Array1<f32>,
    pub news: f32,
    /// A unit vector.
    pub topic: [f32; TOPIC_WIDTH],
    /// The topic of each lemma that has one, as a unit vector,
    pub lemma_topics: Vec<[f32; TOPIC_WIDTH]>,
    /// and how much the lemma tells.
    pub lemma_weights: Vec<f32>,
    /// Of each of the outline's terms.
    pub evidence: Vec<Evidence>,
}

impl Vocabulary {
    pub fn profile(&self, outline: Outline) -> Profile {
        let scale = cue_scale(outline.cues.len());
        let sum = self.moves.sum(outline.cues.iter().copied());
        let rhetoric = sum.map(|sum| (sum * scale).tanh());
        let evidence = outline.terms.iter().map(|term| {
            let rare = self.rare_evidence[term.channel as usize];
            let [shared, alone] = self.evidence.get(term.key).unwrap_or(rare);
            Evidence { shared, alone }
        });
        let topics: Vec<_> = outline
            .lemmas()
            .filter_map(|key| self.topics.get(key))
            .collect();
        let sum = ndarray::aview2(&topics).sum_axis(ndarray::Axis(0));
        Profile {
            lemma_weights: topics.iter().map(|topic| dot(topic, topic)).collect(),
            lemma_topics: topics.into_iter().map(unit).collect(),
            rhetoric,
            expects: aview1(&rhetoric).dot(&self.succession),
            news: aview1(&rhetoric).dot(&self.news),
            topic: unit(std::array::from_fn(|at| sum[at])),
            evidence: evidence.collect(),
            outline,
        }
    }
}

/// Keeps the sum of a long sentence's cues about as large as a short one's.
pub fn cue_scale(count: usize) -> f32 {
    (count as f32 + 16.0).sqrt().recip()
}
