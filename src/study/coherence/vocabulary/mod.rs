//! Learns what words and cues tell, from intact texts alone.

mod evidence;
mod moves;
mod rows;
mod topics;

use super::corpus::Text;
use crate::coherence::model::outline::Outline;
use crate::coherence::model::profile::Vocabulary;

pub fn learn(texts: &[Text<Outline>], seed: u64) -> Vocabulary {
    let (moves, topics) = rayon::join(|| moves::learn(texts, seed), || topics::learn(texts, seed));
    let (evidence, rare_evidence) = evidence::count(texts);
    Vocabulary {
        moves: moves.table,
        succession: moves.succession,
        news: moves.news,
        topics,
        evidence,
        rare_evidence,
    }
}
