//! How a story was retold, beyond how much of it. These measures describe and have no norms.

mod graph;
mod talk;
mod topic;

pub use graph::{GRAPH_WINDOW, WordGraph};
pub use talk::{DIVERSITY_WINDOW, Talk};
pub use topic::Topic;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::coherence::Analyser;
use crate::language::Language;
use crate::learn::mean;
use crate::recall::{Overrides, Score, Story, UnitScore};
use crate::text::speech::{self, Speech, Spoken};

/// The discourse measures of a reviewed retelling. One that it is too short for is absent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Discourse {
    pub talk: Talk,
    pub units_per_100_words: Option<f32>,
    /// The recalled units that were told in more than one sentence.
    pub repeated_units: usize,
    /// The share of words in sentences with no recalled unit and no content word of the key.
    pub off_story: Option<f32>,
    /// Kendall's tau between the order of recall and the story's: 1 is the same, -1 the reverse.
    pub order: Option<f32>,
    /// The share recalled of the first quarter of the units.
    pub primacy: Option<f32>,
    /// The share recalled of the last quarter.
    pub recency: Option<f32>,
    /// See [`coherence`]. It needs Coherence's models, so [`Self::of`] leaves it absent.
    pub coherence: Option<f32>,
}

impl Discourse {
    /// Measures `text`, which `score` is the score of, under a clinician's overrides.
    pub fn of(
        language: &Language,
        story: &Story,
        text: &str,
        score: &Score,
        overrides: &Overrides,
    ) -> Self {
        Self::about(&mut Topic::new(language, story), text, score, overrides)
    }

    /// The same for one of many retellings of a story, which share its `topic`.
    pub fn about(topic: &mut Topic, text: &str, score: &Score, overrides: &Overrides) -> Self {
        let sentences = sentences(text, score);
        let talk = Talk::of(&sentences.concat());
        let recalled: Vec<_> = score
            .units
            .iter()
            .filter(|unit| unit.reviewed(overrides))
            .collect();
        let mut tellings: FxHashMap<_, _> = recalled.iter().map(|unit| (&unit.id, 0)).collect();
        let mut without_units = Vec::new();
        for (scored, words) in score.sentences.iter().zip(&sentences) {
            for id in &scored.units {
                tellings.entry(id).and_modify(|count| *count += 1);
            }
            if !scored.units.iter().any(|id| tellings.contains_key(id)) {
                without_units.push(&words[..]);
            }
        }
        let per_word = |count: usize| (talk.words > 0).then(|| count as f32 / talk.words as f32);
        let share = |units: &[UnitScore]| {
            (!units.is_empty())
                .then(|| mean(units.iter().map(|unit| f32::from(unit.reviewed(overrides)))))
        };
        let quarter = score.units.len() / 4;
        Self {
            units_per_100_words: per_word(100 * recalled.len()),
            repeated_units: tellings.values().filter(|&&count| count > 1).count(),
            off_story: per_word(topic.words_off(&without_units)),
            order: order(&recalled),
            primacy: share(&score.units[..quarter]),
            recency: share(&score.units[score.units.len() - quarter..]),
            coherence: None,
            talk,
        }
    }

    /// Each measure under the name of its column.
    pub fn columns(&self) -> Vec<(&'static str, Option<f32>)> {
        let own = [
            ("units_per_100_words", self.units_per_100_words),
            ("repeated_units", Some(self.repeated_units as f32)),
            ("off_story", self.off_story),
            ("order", self.order),
            ("primacy", self.primacy),
            ("recency", self.recency),
            ("coherence", self.coherence),
        ];
        [&self.talk.columns()[..], &own].concat()
    }
}

/// The share of a retelling's nouns that its entity grid also has in the sentence before.
pub fn coherence(analyser: &mut Analyser, text: &str, sentences: &[Vec<Spoken>]) -> Option<f32> {
    let spans: Vec<_> = (sentences.iter())
        .filter_map(|words| Some(words.first()?.span.to(words.last()?.span)))
        .collect();
    analyser.paper_grid_of(text, &spans).continuity()
}

/// The patient's words in each of the score's sentences.
pub fn sentences(text: &str, score: &Score) -> Vec<Vec<Spoken>> {
    let mut left_out = score.left_out.iter().peekable();
    let mut words = Speech::of(text).words;
    words.retain(|word| {
        while left_out
            .next_if(|span| span.end <= word.span.start)
            .is_some()
        {}
        left_out
            .peek()
            .is_none_or(|span| word.span.end <= span.start)
    });
    (score.sentences.iter())
        .map(|sentence| words.get(speech::within(&words, sentence.span)))
        .map(|words| words.unwrap_or_default().to_vec())
        .collect()
}

/// Over the pairs of units whose evidence starts at different words. It needs three such pairs.
fn order(recalled: &[&UnitScore]) -> Option<f32> {
    let starts: Vec<_> = (recalled.iter())
        .filter_map(|unit| unit.evidence.iter().map(|span| span.start).min())
        .collect();
    let signs: Vec<_> = (starts.iter().enumerate())
        .flat_map(|(at, start)| starts[at + 1..].iter().map(move |later| later.cmp(start)))
        .filter(|ordering| ordering.is_ne())
        .map(|ordering| f32::from(ordering as i8))
        .collect();
    (signs.len() >= 3).then(|| mean(signs))
}
