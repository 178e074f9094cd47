//! What the analyser is asked, and what it answers.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::grid::Grid;
use crate::language::syntax::Role;
use crate::text::Span;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct CoherenceOptions {
    /// Each non-empty line is one sentence, and `splits` and `joins` are ignored.
    pub one_sentence_per_line: bool,
    /// Offsets at which the writer says that a sentence starts.
    pub splits: Vec<usize>,
    /// Offsets of sentence starts that the writer says are none.
    pub joins: Vec<usize>,
    /// Pairs of lemmas that the writer says name one entity.
    pub merged: Vec<(String, String)>,
    /// Lemmas that are linked to no other, unless `merged` says so.
    pub separated: Vec<String>,
}

impl CoherenceOptions {
    /// Every offset, for a change of units.
    pub fn offsets_mut(&mut self) -> impl Iterator<Item = &mut usize> {
        self.splits.iter_mut().chain(&mut self.joins)
    }
}

/// Why a text gets no analysis.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum CoherenceError {
    #[error("coherence needs at least {minimum} sentences, and the text has {found}")]
    TooFewSentences { found: usize, minimum: usize },
    #[error("the text does not seem to be in Portuguese")]
    NotPortuguese,
    #[error("the text has more than {limit} words")]
    TooLong { limit: usize },
    #[error("a transition spans from 1 to {limit} sentences")]
    TransitionLength { limit: usize },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Analysis {
    /// Names the program and its models.
    pub version: String,
    /// Higher for the better ordering of the same sentences.
    pub order_score: f32,
    /// Whether some sentence breaks the thread.
    pub problem: bool,
    pub problem_probability: f32,
    pub thread: Thread,
    /// The share of real abstracts that hold together less well, from 0 to 100.
    pub percentile: u8,
    pub sentences: Vec<AnalysedSentence>,
    /// In order of first mention.
    pub chains: Vec<Chain>,
    /// One column for each of the chains, in their order.
    pub grid: Grid,
}

/// The overall reading of a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Thread {
    /// The thread holds.
    Holds,
    /// No break was found, but the sentences are more loosely tied than in most abstracts.
    Loose,
    /// The thread breaks at the sentences that have reasons.
    Breaks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct AnalysedSentence {
    pub span: Span,
    pub text: String,
    /// That this is a sentence that does not fit.
    pub break_probability: f32,
    /// The nouns written in the sentence, each lemma once, in its highest role.
    pub entities: Vec<Noun>,
    /// Why the thread breaks here, the main reason first. Empty where it holds.
    pub reasons: Vec<Reason>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Noun {
    pub lemma: String,
    pub role: Role,
}

/// Evidence of a break. Sentences are numbered from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Reason {
    /// Its subject matter is foreign to the rest: these words of it come up nowhere near.
    OffTopic { words: Vec<Span> },
    /// It takes up no entity of the two sentences before it.
    NoLinkBefore,
    /// It is the first, and the two sentences after it take up none of its entities.
    NoLinkAfter,
    /// Nothing just before it agrees with this pronoun.
    PronounWithoutAntecedent { span: Span },
    /// A phrase such as *esse método* points back to something that was not mentioned.
    DemonstrativeWithoutAntecedent { span: Span },
    /// The text opens with a connective such as *no entanto*.
    ConnectiveWithoutAntecedent { span: Span },
    /// This acronym is spelt out only in a later sentence.
    AcronymBeforeDefinition { span: Span, defined_in: usize },
    /// It would fit better after that sentence or, without one, at the start.
    BetterElsewhere { after: Option<usize> },
    /// It follows poorly on the sentence before, as if a step were missing.
    AbruptShift,
    /// It is the first, and reads like a sentence from further into a text.
    NotAnOpening,
}

/// The mentions of one entity.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Chain {
    /// The lemma of its first noun.
    pub lemma: String,
    /// In the order of the text.
    pub mentions: Vec<Mention>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Mention {
    /// The word itself or, for a dropped subject, its verb.
    pub span: Span,
    pub sentence: usize,
    /// What the writer's corrections call this mention.
    pub lemma: String,
    pub role: Role,
    pub link: Link,
}

/// Why a mention belongs to its chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// It has the chain's lemma: the only link that the paper makes.
    Lemma,
    Pronoun,
    DroppedSubject,
    /// An acronym and its expansion.
    Acronym,
    Synonym,
    /// A verb and its noun: *avaliar*, *a avaliação*.
    Nominalisation,
    /// The writer merged the two.
    Writer,
}

impl Analysis {
    /// Every span, for a change of offsets.
    pub fn spans_mut(&mut self) -> Vec<&mut Span> {
        let mentions = self.chains.iter_mut().flat_map(|chain| &mut chain.mentions);
        let mut spans: Vec<_> = mentions.map(|mention| &mut mention.span).collect();
        for sentence in &mut self.sentences {
            spans.push(&mut sentence.span);
            for reason in &mut sentence.reasons {
                match reason {
                    Reason::OffTopic { words } => spans.extend(words),
                    Reason::PronounWithoutAntecedent { span }
                    | Reason::DemonstrativeWithoutAntecedent { span }
                    | Reason::ConnectiveWithoutAntecedent { span }
                    | Reason::AcronymBeforeDefinition { span, .. } => spans.push(span),
                    Reason::NoLinkBefore
                    | Reason::NoLinkAfter
                    | Reason::BetterElsewhere { .. }
                    | Reason::AbruptShift
                    | Reason::NotAnOpening => {}
                }
            }
        }
        spans
    }
}
