//! The features of a sentence that a unit may learn to heed.

use super::Heard;
use super::learnt::Cue;
use super::stance::Stance;
use crate::recall::term::{Id, pair};

// Stored weights name their features through these numbers, which must never change.
const LEMMA: Id = 2;
const STEM: Id = 3;
const NEIGHBOURS: Id = 4;
const CONTENT_NEIGHBOURS: Id = 5;
const DIMINUTIVE: Id = 6;
const UNIT_HERE: Id = 7;
const UNIT_JUST_BEFORE: Id = 8;
const UNIT_EARLIER: Id = 9;
const FORM: Id = 10;
const OTHER_STORY: Id = 11;

/// Lemmas and pairs of them. A denied word is another cue than a told one, and a name from
/// outside the key is none, so that it cannot reach a story file.
pub fn of_words(words: &[Heard]) -> Vec<Cue> {
    let mut cues = Vec::with_capacity(5 * words.len() + 16);
    let (mut last, mut last_content) = (None, None);
    for (at, word) in words.iter().enumerate() {
        let term = &word.entry.term;
        if word.stance == Stance::Withdrawn || term.name && word.entry.best == 0.0 {
            last = None;
            continue;
        }
        let mut cue = |kind: Id, id: Id, from: usize, value: f32| {
            let id = pair(pair(kind, Id::from(word.stance == Stance::Denied)), id);
            let words = Some([from, at]);
            cues.push(Cue { id, value, words });
        };
        cue(LEMMA, term.lemma, at, if term.content { 1.0 } else { 0.5 });
        if let Some((from, lemma)) = last.replace((at, term.lemma)) {
            cue(NEIGHBOURS, pair(lemma, term.lemma), from, 0.7);
        }
        if term.content {
            cue(STEM, term.stem, at, 0.7);
            cue(FORM, term.form, at, 0.7);
            if let Some((from, lemma)) = last_content.replace((at, term.lemma)) {
                cue(CONTENT_NEIGHBOURS, pair(lemma, term.lemma), from, 1.0);
            }
        }
        if term.diminutive {
            cue(DIMINUTIVE, term.lemma, at, 1.0);
        }
    }
    cues.sort_by_key(|cue| cue.id);
    cues.dedup_by_key(|cue| cue.id);
    cues
}

/// The shared matcher's chances for one unit: in this sentence, the one before, and any earlier.
pub fn of_unit(unit: Id, chances: [f32; 3]) -> impl Iterator<Item = Cue> {
    let kinds = [UNIT_HERE, UNIT_JUST_BEFORE, UNIT_EARLIER]
        .into_iter()
        .zip(chances);
    kinds
        .filter(|&(_, chance)| chance > 0.15)
        .map(move |(kind, value)| Cue {
            id: pair(kind, unit),
            value,
            words: None,
        })
}

/// High for a retelling that talks much of other things and little of the story's.
pub fn of_topic([back, foreign_share, foreign_count]: [f32; 3]) -> Cue {
    Cue {
        id: OTHER_STORY,
        value: 8.0 * foreign_count * (foreign_share - back).max(0.0),
        words: None,
    }
}
