//! Measures of the words alone, which need no key.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::WordGraph;
use crate::learn::mean;
use crate::text::speech::Spoken;

pub const DIVERSITY_WINDOW: usize = 20;
/// The longest phrase that counts as repeated.
const PHRASE: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Talk {
    pub words: usize,
    /// The share of distinct words, averaged over the windows of [`DIVERSITY_WINDOW`] words.
    pub lexical_diversity: Option<f32>,
    /// How often a word or a short phrase is said again at once: *ela pegou ela pegou*.
    pub repetitions: usize,
    pub graph: Option<WordGraph>,
}

impl Talk {
    pub fn of(words: &[Spoken]) -> Self {
        let mut numbers = FxHashMap::default();
        let words: Vec<_> = (words.iter().enumerate())
            .map(|(at, word)| *numbers.entry(&word.form).or_insert(at))
            .collect();
        Self {
            words: words.len(),
            lexical_diversity: (words.len() >= DIVERSITY_WINDOW)
                .then(|| mean(words.windows(DIVERSITY_WINDOW).map(distinct_share))),
            repetitions: repetitions(&words),
            graph: WordGraph::of(&words),
        }
    }

    /// Each measure under the name of its column.
    pub fn columns(&self) -> [(&'static str, Option<f32>); 8] {
        [
            ("words", Some(self.words as f32)),
            ("lexical_diversity", self.lexical_diversity),
            ("repetitions", Some(self.repetitions as f32)),
            (
                "largest_component",
                self.graph.map(|graph| graph.largest_component),
            ),
            ("loops_1", self.graph.map(|graph| graph.loops[0])),
            ("loops_2", self.graph.map(|graph| graph.loops[1])),
            ("loops_3", self.graph.map(|graph| graph.loops[2])),
            ("density", self.graph.map(|graph| graph.density)),
        ]
    }
}

fn distinct_share(words: &[usize]) -> f32 {
    let firsts = (0..words.len()).filter(|&at| !words[..at].contains(&words[at]));
    firsts.count() as f32 / words.len() as f32
}

fn repetitions(mut words: &[usize]) -> usize {
    let mut count = 0;
    while !words.is_empty() {
        let repeated = (1..=PHRASE.min(words.len() / 2))
            .find(|&length| words[length..].starts_with(&words[..length]));
        count += usize::from(repeated.is_some());
        words = &words[repeated.unwrap_or(1)..];
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::speech::Speech;

    fn talk(text: &str) -> Talk {
        Talk::of(&Speech::of(text).words)
    }

    #[test]
    fn only_what_is_said_again_at_once_is_a_repetition() {
        assert_eq!(talk("o o o gato, ahn, o gato subiu").repetitions, 3);
        assert_eq!(talk("o gato viu o rato e o rato fugiu").repetitions, 0);
    }

    #[test]
    fn diversity_does_not_fall_with_length_alone() {
        let diversity =
            |times: usize| talk(&"um dois três quatro cinco ".repeat(times)).lexical_diversity;
        assert_eq!([3, 4, 400].map(diversity), [None, Some(0.25), Some(0.25)]);
    }
}
