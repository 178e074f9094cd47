//! From a text to its analysis.

use std::sync::Arc;

use super::analysis::{
    AnalysedSentence, Analysis, Chain, CoherenceError, CoherenceOptions, Thread,
};
use super::grid::{Configuration, Grid, GridCell, GridColumn, MAX_TRANSITION, TransitionTable};
use super::model::Judgement;
use super::model::outline::Outline;
use super::model::passage::Passage;
use super::reasons::{self, Break};
use super::sentences::{self, Sentence};
use super::{Models, chains};
use crate::language::{Language, is_portuguese, syntax};
use crate::text::{self, Span, TokenKind};

pub const MIN_SENTENCES: usize = 3;
/// A text without a break is called loose below this percentile.
const LOOSE_PERCENTILE: u8 = 15;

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
        let mut sentences: Vec<_> = (parsed.iter())
            .map(|sentence| AnalysedSentence {
                span: sentence.span,
                text: sentence.span.slice(text).to_owned(),
                break_probability: 0.0,
                entities: sentence.nouns(),
                reasons: Vec::new(),
            })
            .collect();
        let judgement = self.judge(&parsed, &chains, &mut sentences);
        let problem = judgement.is_problem();
        let percentile = self.models.coherence.percentile(judgement.odds);
        Ok(Analysis {
            version: self.models.version.clone(),
            order_score: judgement.order_score,
            problem,
            problem_probability: probability(judgement.odds),
            thread: match percentile {
                _ if problem => Thread::Breaks,
                ..LOOSE_PERCENTILE => Thread::Loose,
                _ => Thread::Holds,
            },
            percentile,
            sentences,
            chains,
            grid,
        })
    }

    pub fn language(&self) -> Arc<Language> {
        self.models.language.clone()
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

    /// Asks the model about the prose among the sentences, and marks them with its answers.
    fn judge(
        &self,
        parsed: &[Sentence],
        chains: &[Chain],
        sentences: &mut [AnalysedSentence],
    ) -> Judgement {
        let (model, language) = (&self.models.coherence, &self.models.language);
        let mut numbers: Vec<_> = (0..parsed.len())
            .filter(|&at| parsed[at].is_prose())
            .collect();
        if numbers.len() < MIN_SENTENCES {
            numbers = (0..parsed.len()).collect();
        }
        let profile = |&at: &usize| model.vocabulary.profile(Outline::of(&parsed[at], language));
        let profiles: Vec<_> = numbers.iter().map(profile).collect();
        let profiles: Vec<_> = profiles.iter().collect();
        let judgement = model.judge(&profiles, language);
        for (&number, suspicion) in numbers.iter().zip(&judgement.sentences) {
            sentences[number].break_probability = probability(suspicion.odds);
        }
        let links = reasons::links(chains, parsed.len());
        for at in judgement.breaks() {
            let suspicion = &judgement.sentences[at];
            let range = &suspicion.passage;
            let found = Break {
                sentence: &parsed[numbers[at]],
                suspicion,
                passage: &Passage::new(&profiles[range.clone()], language),
                at: at - range.start,
                numbers: &numbers[range.clone()],
            };
            sentences[numbers[at]].reasons = found.reasons(&links);
        }
        judgement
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

fn probability(odds: f32) -> f32 {
    odds / (1.0 + odds)
}
