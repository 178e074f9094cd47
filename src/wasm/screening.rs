//! Screening and discourse measures, for JavaScript.

use wasm_bindgen::prelude::*;

use super::boundary::{Result, from_js, throw, to_js};
use super::coherence::Coherence;
use super::recall::Recall;
use super::utf16::Utf16;
use crate::discourse::{self, Discourse};
use crate::recall::Score;
use crate::recall::screening::{self, Diagnosis, Member, Reference};
use crate::text::Span;

/// Sets a reviewed tally against its story's reference groups.
#[wasm_bindgen(unchecked_return_type = "Screening")]
pub fn screen(
    #[wasm_bindgen(unchecked_param_type = "Story")] story: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Tally")] tally: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Person")] person: JsValue,
) -> Result {
    to_js(&screening::screen(
        &from_js(story)?,
        &from_js(tally)?,
        from_js(person)?,
    ))
}

/// Throws a `NormError`.
#[wasm_bindgen(js_name = zScore, unchecked_return_type = "ZScore")]
pub fn z_score(
    #[wasm_bindgen(unchecked_param_type = "Norms")] norms: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Tally")] tally: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Person")] person: JsValue,
) -> Result {
    let z = screening::z_score(&from_js(norms)?, &from_js(tally)?, from_js(person)?);
    to_js(&z.map_err(throw)?)
}

/// Builds a story's `reference` from reviewed retellings. Throws a `CohortError`.
#[wasm_bindgen(js_name = buildReference, unchecked_return_type = "Reference")]
pub fn build_reference(
    #[wasm_bindgen(unchecked_param_type = "Story")] story: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Member[]")] cohort: JsValue,
) -> Result {
    let cohort: Vec<Member> = from_js(cohort)?;
    to_js(&Reference::from_cohort(&from_js(story)?, &cohort).map_err(throw)?)
}

/// The diagnosis that a group's name plainly stands for.
#[wasm_bindgen(js_name = parseDiagnosis, unchecked_return_type = "Diagnosis | null")]
pub fn parse_diagnosis(name: &str) -> Result {
    to_js(&Diagnosis::parse(name))
}

#[wasm_bindgen]
impl Recall {
    /// The discourse measures of `text`, which `score` is the score of.
    #[wasm_bindgen(unchecked_return_type = "Discourse")]
    pub fn discourse(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Story")] story: JsValue,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Score")] score: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Record<string, boolean>")] overrides: JsValue,
    ) -> Result {
        let score = in_bytes(score, text)?;
        let (story, overrides) = (from_js(story)?, from_js(overrides)?);
        to_js(&Discourse::of(
            &self.0.language,
            &story,
            text,
            &score,
            &overrides,
        ))
    }
}

#[wasm_bindgen]
impl Coherence {
    /// The entity-grid coherence of the retelling `text`, which `score` is the score of.
    #[wasm_bindgen(js_name = ofRetelling)]
    pub fn of_retelling(
        &mut self,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Score")] score: JsValue,
    ) -> Result<Option<f32>> {
        let sentences = discourse::sentences(text, &in_bytes(score, text)?);
        Ok(discourse::coherence(&mut self.0, text, &sentences))
    }
}

fn in_bytes(score: JsValue, text: &str) -> Result<Score> {
    let (mut score, offsets): (Score, _) = (from_js(score)?, Utf16::new(text));
    for span in score.spans_mut() {
        *span = Span::new(offsets.bytes(span.start), offsets.bytes(span.end));
    }
    Ok(score)
}
