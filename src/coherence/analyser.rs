//! From a text to its analysis.

use super::analysis::{
    AnalysedSentence, Analysis, CoherenceError, CoherenceOptions, Reason, Thread,
};
use super::grid::{Configuration, Grid, GridCell, GridColumn, MAX_TRANSITION, TransitionTable};
use super::sentences::{self, Sentence};
use super::{Models, chains};
use crate::language::{is_portuguese, syntax};
use crate::text::{self, Span, TokenKind};

const MIN_SENTENCES: usize = 3;

/// Analyses texts. Keep it: it grows faster with use.
pub struct Analyser {
    models: Models,
    parser: syntax::Analyser,
}

impl Analyser {
    pub fn new(models: &Models) -> Self {
        Self {
            parser: syntax::Analyser::new(models.language.clone(), models.syntax.clone()),
            models: models.clone(),
        }
    }

    /// Names the program and its models.
    pub fn version(&self) -> &str {
        &self.models.version
    }

    pub fn analyse(
        &mut self,
        text: &str,
        options: &CoherenceOptions,
    ) -> Result<Analysis, CoherenceError> {
        let parsed = self.read(text, options)?;
        let chains = chains::chains(&parsed, options, &self.models.language);
        let columns = chains.iter().map(|chain| {
            GridColumn::of(chain.mentions.iter().map(|mention| GridCell {
                sentence: mention.sentence,
                role: mention.role,
            }))
        });
        let grid = Grid {
            rows: parsed.len(),
            columns: columns.collect(),
        };
        // Provisional scores, until the trained model replaces them.
        let linked = |at: usize| {
            at == 0
                || parsed[at].referents.nouns.iter().any(|noun| {
                    parsed[..at]
                        .iter()
                        .rev()
                        .take(2)
                        .any(|earlier| earlier.referents.mentions(noun))
                })
        };
        let sentences: Vec<_> = (parsed.iter().enumerate())
            .map(|(at, sentence)| AnalysedSentence {
                span: sentence.span,
                text: sentence.span.slice(text).to_owned(),
                break_probability: if linked(at) { 0.1 } else { 0.6 },
                entities: sentence.nouns(),
                reasons: if linked(at) {
                    vec![]
                } else {
                    vec![Reason::NoLinkBefore]
                },
            })
            .collect();
        let problem = sentences
            .iter()
            .any(|sentence| !sentence.reasons.is_empty());
        Ok(Analysis {
            version: self.models.version.clone(),
            order_score: grid.continuity().unwrap_or(0.0),
            problem,
            problem_probability: if problem { 0.6 } else { 0.1 },
            thread: if problem {
                Thread::Breaks
            } else {
                Thread::Holds
            },
            percentile: 50,
            sentences,
            chains,
            grid,
        })
    }

    /// The paper's grid, in which only a shared lemma makes two mentions one entity.
    pub fn paper_grid(
        &mut self,
        text: &str,
        options: &CoherenceOptions,
    ) -> Result<Grid, CoherenceError> {
        Ok(sentences::paper_grid(&self.read(text, options)?))
    }

    /// The paper's grid of sentences already cut, of any number and language.
    pub fn paper_grid_of(&mut self, text: &str, spans: &[Span]) -> Grid {
        sentences::paper_grid(&self.parse(text, spans))
    }

    /// The features of the paper's grid in its four configurations.
    pub fn transitions(
        &mut self,
        text: &str,
        options: &CoherenceOptions,
        length: usize,
    ) -> Result<[TransitionTable; 4], CoherenceError> {
        if !(1..=MAX_TRANSITION).contains(&length) {
            return Err(CoherenceError::TransitionLength {
                limit: MAX_TRANSITION,
            });
        }
        let grid = self.paper_grid(text, options)?;
        Ok(Configuration::ALL.map(|configuration| grid.table(configuration, length)))
    }

    fn read(
        &mut self,
        text: &str,
        options: &CoherenceOptions,
    ) -> Result<Vec<Sentence>, CoherenceError> {
        if text::is_too_long(text) {
            return Err(CoherenceError::TooLong {
                limit: text::MAX_WORDS,
            });
        }
        let words = text::tokens(text).filter(|token| token.kind == TokenKind::Word);
        if !is_portuguese(
            words.map(|token| token.span.slice(text)),
            &self.models.language,
        ) {
            return Err(CoherenceError::NotPortuguese);
        }
        let spans = sentences::spans(text, options);
        if spans.len() < MIN_SENTENCES {
            return Err(CoherenceError::TooFewSentences {
                found: spans.len(),
                minimum: MIN_SENTENCES,
            });
        }
        Ok(self.parse(text, &spans))
    }

    fn parse(&mut self, text: &str, spans: &[Span]) -> Vec<Sentence> {
        let parse = |&span| Sentence::parse(&mut self.parser, text, span);
        spans.iter().map(parse).collect()
    }
}
