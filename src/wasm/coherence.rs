//! Coherence, for JavaScript.

use wasm_bindgen::prelude::*;

use super::Language;
use super::boundary::{Result, from_js, throw, to_js};
use super::utf16::Utf16;
use crate::coherence::{Analyser, CoherenceOptions, Models};

/// Coherence's models and their analyser. Keep it: it grows faster with use.
#[wasm_bindgen]
pub struct Coherence(pub(super) Analyser);

#[wasm_bindgen]
impl Coherence {
    /// Loads `syntax.bin` and `coherence.bin`. Throws a `ModelError`.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &Language, syntax: &[u8], coherence: &[u8]) -> Result<Self> {
        let models = Models::load(language.0.clone(), [syntax, coherence]).map_err(throw)?;
        Ok(Self(Analyser::new(&models)))
    }

    /// Names the program and its models.
    #[wasm_bindgen(getter)]
    pub fn version(&self) -> String {
        self.0.version().to_owned()
    }

    /// Throws a `CoherenceError`.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analyse(
        &mut self,
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "CoherenceOptions")] options: JsValue,
    ) -> Result {
        let utf16 = Utf16::new(text);
        let mut analysis = (self.0.analyse(text, &in_bytes(options, &utf16)?)).map_err(throw)?;
        utf16.convert(analysis.spans_mut());
        to_js(&analysis)
    }

    /// The paper's features in its four configurations, for transitions over `length` sentences.
    /// Throws a `CoherenceError`.
    #[wasm_bindgen(unchecked_return_type = "TransitionTable[]")]
    pub fn transitions(
        &mut self,
        text: &str,
        length: usize,
        #[wasm_bindgen(unchecked_optional_param_type = "CoherenceOptions")] options: JsValue,
    ) -> Result {
        let options = in_bytes(options, &Utf16::new(text))?;
        to_js(&self.0.transitions(text, &options, length).map_err(throw)?)
    }
}

fn in_bytes(options: JsValue, utf16: &Utf16) -> Result<CoherenceOptions> {
    let mut options: CoherenceOptions = from_js::<Option<_>>(options)?.unwrap_or_default();
    for offset in options.offsets_mut() {
        *offset = utf16.bytes(*offset);
    }
    Ok(options)
}
