//! The four methods of Santos and Aluísio.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Finder, Finding, Method, Sentence, Story};
use crate::language::Language;
use crate::model::Model;
use crate::text::speech::Speech;

#[derive(Default, Serialize, Deserialize)]
pub struct PaperModel;

impl Model for PaperModel {
    const NAME: &'static str = "paper";
    const VERSION: u16 = 1;
}

/// One of the paper's methods, set up for `story`.
pub fn finder(_: &PaperModel, _: &Arc<Language>, story: &Story, _: Method) -> Box<dyn Finder> {
    let forms = |text: &String| (Speech::of(text).words.into_iter().map(|w| w.form)).collect();
    let units = story
        .units
        .iter()
        .map(|u| u.variants().map(forms).collect());
    Box::new(Exact(units.collect()))
}

struct Exact(Vec<Vec<Vec<String>>>);

impl Finder for Exact {
    fn find(&mut self, sentences: &[Sentence]) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (sentence, words) in sentences.iter().enumerate() {
            for (unit, variants) in self.0.iter().enumerate() {
                let found = variants.iter().find_map(|forms| {
                    (words.windows(forms.len())).find(|run| run.iter().map(|w| &w.form).eq(forms))
                });
                findings.extend(found.map(|run| Finding {
                    sentence,
                    unit,
                    probability: 1.0,
                    literal: true,
                    evidence: run.iter().map(|word| word.span).collect(),
                }));
            }
        }
        findings
    }
}
