//! What the four methods share: the best wording of each unit, its cutoff and its evidence.

use std::sync::Arc;

use super::{Linear, PaperModel, Phrase, Reader, chunking, entailment, exact, sts};
use crate::language::Language;
use crate::recall::{Finder, Finding, Method, Sentence, Story, Unit};

/// One of the paper's methods, set up for one story.
pub struct PaperMatcher {
    /// One for each unit. A study replaces them with those fitted inside its fold.
    pub cutoffs: Vec<f32>,
    measure: Measure,
    reader: Reader,
    units: Vec<Vec<Wording>>,
}

#[derive(Clone, Copy)]
enum Measure {
    Exact,
    Chunking,
    Sts(Linear),
    Entailment(Linear),
}

struct Wording {
    phrase: Phrase,
    accepted: bool,
    /// Only these very words will do: the unit asks for them, or none is a content word.
    literal: bool,
}

impl Measure {
    /// The similarities of unrelated phrases and of equal ones.
    fn scale(self) -> [f32; 2] {
        match self {
            Self::Sts(_) => [1.0, 5.0],
            _ => [0.0, 1.0],
        }
    }

    fn similarity(
        self,
        sentence: &Phrase,
        Wording {
            phrase, literal, ..
        }: &Wording,
    ) -> f32 {
        match self {
            Self::Chunking if !literal => chunking::nearest(sentence, phrase).0,
            Self::Sts(weights) if !literal => sts::similarity(weights, sentence, phrase),
            Self::Entailment(weights) if !literal => {
                entailment::probability(weights, sentence, phrase)
            }
            _ => self.scale()[usize::from(exact::find(sentence, phrase).is_some())],
        }
    }

    /// The wording nearest to the sentence and its similarity, unless it is a rejected one.
    fn best<'a>(self, sentence: &Phrase, unit: &'a [Wording]) -> Option<(f32, &'a Wording)> {
        // Chunking cannot tell *viu* from *não viu*, so a tie goes to the longest one said verbatim.
        let said = |wording: &Wording| exact::find(sentence, &wording.phrase).map(|run| run.len());
        let scored =
            (unit.iter().rev()).map(|wording| (self.similarity(sentence, wording), wording));
        scored
            .max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| said(a.1).cmp(&said(b.1))))
            .filter(|(_, wording)| wording.accepted)
    }

    /// The words behind a paraphrase. STS weighs whole sentences, so it shows the nearest chunk.
    fn evidence(self, sentence: &Phrase, wording: &Phrase) -> Vec<usize> {
        match self {
            Self::Entailment(_) => entailment::shared(sentence, wording).collect(),
            _ => chunking::nearest(sentence, wording).1.to_vec(),
        }
    }
}

impl PaperMatcher {
    pub fn new(
        model: &PaperModel,
        language: &Arc<Language>,
        story: &Story,
        method: Method,
    ) -> Self {
        let mut reader = Reader::new(language, &model.idf);
        let wordings = |unit: &Unit| {
            let accepted = unit.variants().map(|text| (text, true));
            let all = accepted.chain(unit.reject.iter().map(|text| (text, false)));
            all.map(|(text, accepted)| {
                let phrase = reader.read(text);
                Wording {
                    literal: unit.literal || phrase.content.is_empty(),
                    phrase,
                    accepted,
                }
            })
            .collect()
        };
        Self {
            cutoffs: (story.units.iter().map(|unit| model.cutoff(unit, method))).collect(),
            measure: match method {
                Method::Exact => Measure::Exact,
                Method::Chunking | Method::Meada => Measure::Chunking,
                Method::Sts => Measure::Sts(model.sts),
                Method::Entailment => Measure::Entailment(model.entailment),
            },
            units: story.units.iter().map(wordings).collect(),
            reader,
        }
    }

    /// A sentence's similarity to each unit.
    pub fn similarities(&mut self, sentence: &str) -> Vec<f32> {
        let (sentence, measure) = (self.reader.read(sentence), self.measure);
        let best = self.units.iter().map(|unit| measure.best(&sentence, unit));
        best.map(|best| best.map_or(measure.scale()[0], |(similarity, _)| similarity))
            .collect()
    }
}

impl Finder for PaperMatcher {
    fn find(&mut self, sentences: &[Sentence]) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (sentence, words) in sentences.iter().enumerate() {
            let phrase = self.reader.phrase(words);
            for (unit, (wordings, &cutoff)) in self.units.iter().zip(&self.cutoffs).enumerate() {
                let best = self.measure.best(&phrase, wordings);
                let Some((_, wording)) = best.filter(|best| best.0 >= cutoff) else {
                    continue;
                };
                let verbatim = exact::find(&phrase, &wording.phrase);
                let evidence = match verbatim.clone() {
                    Some(run) => run.collect(),
                    None => self.measure.evidence(&phrase, &wording.phrase),
                };
                findings.push(Finding {
                    sentence,
                    unit,
                    probability: 1.0,
                    literal: verbatim.is_some(),
                    evidence: evidence.iter().map(|&at| words[at].span).collect(),
                });
            }
        }
        findings
    }
}
