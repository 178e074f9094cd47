//! Values and errors across the boundary.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsError, JsValue};

pub type Result<T = JsValue> = std::result::Result<T, JsValue>;

/// One string crosses at less cost than a call for each field.
pub fn to_js(value: &impl Serialize) -> Result {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(JsError::from)?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// A plain object, because an `Error` loses its fields on the way out of a worker.
pub fn throw(error: impl Serialize + std::fmt::Display) -> JsValue {
    let thrown = to_js(&error).and_then(|object| {
        js_sys::Reflect::set(&object, &"message".into(), &error.to_string().into())?;
        Ok(object)
    });
    thrown.unwrap_or_else(|failure| failure)
}
