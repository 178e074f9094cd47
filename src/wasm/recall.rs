//! Recall, for JavaScript.

use wasm_bindgen::prelude::*;

use super::Language;
use super::boundary::{Result, from_js, throw, to_js};
use super::utf16::Utf16;
use crate::recall::{self, Score, Story, editor, learning};

/// Recall's models.
#[wasm_bindgen]
pub struct Recall(pub(super) recall::Models);

#[wasm_bindgen]
impl Recall {
    /// Loads `recall.bin`, `paper.bin` and `screening.bin`. Throws a `ModelError`.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &Language, recall: &[u8], paper: &[u8], screening: &[u8]) -> Result<Self> {
        let models = recall::Models::load(language.0.clone(), [recall, paper, screening]);
        models.map(Self).map_err(throw)
    }

    /// Names the program and its models.
    #[wasm_bindgen(getter)]
    pub fn version(&self) -> String {
        self.0.version.clone()
    }

    /// The built-in stories, Wallet first.
    #[wasm_bindgen(unchecked_return_type = "Story[]")]
    pub fn stories(&self) -> Result {
        to_js(&self.0.stories())
    }

    /// Throws a `StoryError`.
    pub fn scorer(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Story")] story: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Method")] method: JsValue,
    ) -> Result<Scorer> {
        let scorer = recall::Scorer::new(&self.0, from_js(story)?, from_js(method)?);
        scorer.map(Scorer).map_err(throw)
    }

    /// The units of a story's text, or of a key in the notation `unit (variant) // unit`.
    #[wasm_bindgen(js_name = proposeUnits, unchecked_return_type = "Unit[]")]
    pub fn propose_units(&self, text: &str) -> Result {
        to_js(&editor::propose_units(&self.0, text))
    }

    /// An id for a new unit.
    #[wasm_bindgen(js_name = unitId)]
    pub fn unit_id(
        &self,
        label: &str,
        #[wasm_bindgen(unchecked_param_type = "Unit[]")] others: JsValue,
    ) -> Result<String> {
        Ok(editor::unit_id(
            &self.0.language,
            label,
            &from_js::<Vec<_>>(others)?,
        ))
    }

    /// Variants that the unit might accept, best first.
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Unit")] unit: JsValue,
    ) -> Result<Vec<String>> {
        Ok(editor::suggest(&self.0.language, &from_js(unit)?))
    }

    /// Refits the story to reviewed retellings. Throws a `LearningError`.
    #[wasm_bindgen(unchecked_return_type = "Lesson")]
    pub fn learn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Story")] story: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Reviewed[]")] reviewed: JsValue,
    ) -> Result {
        let lesson = learning::learn(&self.0, &from_js(story)?, &from_js::<Vec<_>>(reviewed)?);
        to_js(&lesson.map_err(throw)?)
    }
}

/// Scores retellings of one story by one method. Keep it: it grows faster with use.
#[wasm_bindgen]
pub struct Scorer(pub(super) recall::Scorer);

#[wasm_bindgen]
impl Scorer {
    /// Throws a `RecallError`.
    #[wasm_bindgen(unchecked_return_type = "Score")]
    pub fn score(
        &mut self,
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result {
        let options = from_js::<Option<_>>(options)?.unwrap_or_default();
        let mut score = self.0.score(text, &options).map_err(throw)?;
        Utf16::new(text).convert(score.spans_mut());
        to_js(&score)
    }

    /// The totals of `score` under a clinician's overrides.
    #[wasm_bindgen(unchecked_return_type = "Tally")]
    pub fn tally(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Score")] score: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Record<string, boolean>")] overrides: JsValue,
    ) -> Result {
        to_js(&from_js::<Score>(score)?.tally(self.0.story(), &from_js(overrides)?))
    }
}

/// Undefined when the immediate total is 0.
#[wasm_bindgen(js_name = percentRetained)]
pub fn percent_retained(immediate: f32, delayed: f32) -> Option<f32> {
    recall::percent_retained(immediate, delayed)
}

/// Reads a story file. Throws a `StoryError`.
#[wasm_bindgen(js_name = parseStory, unchecked_return_type = "Story")]
pub fn parse_story(toml: &str) -> Result {
    to_js(&Story::parse(toml).map_err(throw)?)
}

/// Writes a story file. Throws a `StoryError`.
#[wasm_bindgen(js_name = writeStory)]
pub fn write_story(
    #[wasm_bindgen(unchecked_param_type = "Story")] story: JsValue,
) -> Result<String> {
    let story: Story = from_js(story)?;
    story.check().map_err(throw)?;
    Ok(story.to_toml())
}
