//! Values and errors across the boundary.

use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub type Result<T = JsValue> = std::result::Result<T, JsValue>;

pub fn to_js(value: &impl Serialize) -> Result {
    Ok(value.serialize(&Serializer::json_compatible())?)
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
