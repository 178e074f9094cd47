//! The JavaScript API: a thin shell over the library.
//!
//! Values cross as plain objects with `null` for what is absent. An error is thrown as an object
//! with a stable `code`, its fields and an English `message`. Spans count UTF-16 units.

mod boundary;

#[cfg(feature = "web")]
mod coherence;
#[cfg(feature = "web")]
mod formats;
#[cfg(feature = "office")]
mod office;
#[cfg(feature = "web")]
mod recall;
#[cfg(feature = "web")]
mod screening;
#[cfg(feature = "web")]
mod utf16;

use wasm_bindgen::prelude::*;

#[cfg(feature = "web")]
pub use self::{
    coherence::Coherence,
    recall::{Recall, Scorer},
};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The word knowledge that both jobs share.
#[cfg(feature = "web")]
#[wasm_bindgen]
pub struct Language(std::sync::Arc<crate::language::Language>);

#[cfg(feature = "web")]
#[wasm_bindgen]
impl Language {
    /// Loads `language.bin`. Throws a `ModelError`.
    #[wasm_bindgen(constructor)]
    pub fn new(model: &[u8]) -> boundary::Result<Self> {
        let language = crate::model::Model::from_bytes(model).map_err(boundary::throw)?;
        Ok(Self(std::sync::Arc::new(language)))
    }
}
