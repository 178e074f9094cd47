//! Word and Excel files, for JavaScript. The page loads this as a module of its own.

use wasm_bindgen::prelude::*;

use super::boundary::{Result, from_js, throw, to_js};
use crate::formats::office;

/// What a `.docx` or `.xlsx` holds, for `readFile`. Throws a `FormatError`.
#[wasm_bindgen(js_name = readOffice, unchecked_return_type = "Content")]
pub fn read_office(bytes: &[u8]) -> Result {
    to_js(&office::read(bytes).map_err(throw)?)
}

/// The bytes of an `.xlsx`. Throws a `FormatError`.
#[wasm_bindgen(js_name = writeWorkbook)]
pub fn write_workbook(
    #[wasm_bindgen(unchecked_param_type = "Table")] table: JsValue,
) -> Result<Vec<u8>> {
    office::write(&from_js(table)?).map_err(throw)
}
