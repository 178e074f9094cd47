//! Files, cohorts and saved work, for JavaScript. What fails here throws a `FormatError`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::boundary::{Result, from_js, throw, to_js};
use super::recall::Recall;
use super::utf16::Utf16;
use crate::formats::export::{self, Table};
use crate::formats::{self, Abstract, Columns, Content, Occasion, Work};
use crate::text::Span;

/// Refuses a file by its size, before it is read.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(name: &str, bytes: f64) -> Result<()> {
    formats::check_size(name, bytes as u64).map_err(throw)
}

/// Refuses a cohort by its number of texts.
#[wasm_bindgen(js_name = checkCount)]
pub fn check_count(texts: usize) -> Result<()> {
    formats::check_count(texts).map_err(throw)
}

/// Whether a path within a dropped folder is hidden, or an Office lock file.
#[wasm_bindgen(js_name = isIgnored)]
pub fn is_ignored(path: &str) -> bool {
    path.split(['/', '\\']).any(formats::is_ignored)
}

/// Whether the file must pass through the office module's `readOffice`.
#[wasm_bindgen(js_name = isOffice)]
pub fn is_office(bytes: &Uint8Array) -> bool {
    formats::is_office(&bytes.subarray(0, 4).to_vec())
}

/// The texts or the story in a file. `columns` overrides the recognition of a table's columns.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "ReadFile")]
pub fn read_file(
    path: &str,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | Content")] file: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Columns")] columns: JsValue,
) -> Result {
    to_js(&formats::read(path, &content(path, file)?, &chosen(columns)?).map_err(throw)?)
}

/// Pairs each person's immediate and delayed retellings. A `Retelling` is an `Occasion`.
#[wasm_bindgen(js_name = pairUp, unchecked_return_type = "Pair[]")]
pub fn pair_up(#[wasm_bindgen(unchecked_param_type = "Occasion[]")] retellings: JsValue) -> Result {
    to_js(&formats::pair_up(&from_js::<Vec<Occasion>>(retellings)?))
}

#[wasm_bindgen(js_name = abstractTable, unchecked_return_type = "Table")]
pub fn abstract_table(
    #[wasm_bindgen(unchecked_param_type = "Abstract[]")] abstracts: JsValue,
) -> Result {
    to_js(&export::abstract_table(&from_js::<Vec<Abstract>>(
        abstracts,
    )?))
}

#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(
    #[wasm_bindgen(unchecked_param_type = "Table")] table: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TableFormat")] format: JsValue,
) -> Result<Vec<u8>> {
    Ok(from_js::<Table>(table)?.write(from_js(format)?))
}

#[wasm_bindgen]
impl Recall {
    /// The bytes of a `.meada` file.
    #[wasm_bindgen(js_name = saveWork)]
    pub fn save_work(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Work")] work: JsValue,
    ) -> Result<Vec<u8>> {
        self.work(work)?.save().map_err(throw)
    }

    /// A built-in story is among the work's stories only if it has changed since.
    #[wasm_bindgen(js_name = openWork, unchecked_return_type = "Work")]
    pub fn open_work(&self, bytes: &[u8]) -> Result {
        let mut work = Work::open_file(bytes).map_err(throw)?;
        let built_in = self.0.stories();
        work.stories.retain(|story| !built_in.contains(story));
        convert(&mut work, Utf16::units);
        to_js(&work)
    }

    #[wasm_bindgen(js_name = retellingTable, unchecked_return_type = "Table")]
    pub fn retelling_table(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Work")] work: JsValue,
        coherence: &mut super::Coherence,
    ) -> Result {
        let table = export::retelling_table(&self.work(work)?, &mut coherence.0);
        to_js(&table.map_err(throw)?)
    }

    /// Compares the work's scores of a story with a second rater's table or saved work.
    #[wasm_bindgen(unchecked_return_type = "Agreement")]
    pub fn agreement(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Work")] work: JsValue,
        story: &str,
        path: &str,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | Content")] file: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Columns")] columns: JsValue,
    ) -> Result {
        let work = self.work(work)?;
        let story = work.story(story).map_err(throw)?;
        let ratings = formats::read_ratings(path, &content(path, file)?, &chosen(columns)?, story);
        to_js(&formats::agreement(&work, story, &ratings.map_err(throw)?).map_err(throw)?)
    }
}

impl Recall {
    /// The page's work, with offsets in bytes and every story that it uses.
    fn work(&self, work: JsValue) -> Result<Work> {
        let mut work: Work = from_js(work)?;
        work.adopt(self.0.stories());
        convert(&mut work, Utf16::bytes);
        Ok(work)
    }
}

fn content(path: &str, file: JsValue) -> Result<Content> {
    match file.dyn_into::<Uint8Array>() {
        Ok(bytes) => {
            check_size(path, bytes.length().into())?;
            formats::decode(path, &bytes.to_vec()).map_err(throw)
        }
        Err(content) => from_js(content),
    }
}

fn chosen(columns: JsValue) -> Result<Columns> {
    Ok(from_js::<Option<_>>(columns)?.unwrap_or_default())
}

/// Rewrites every offset in the work.
fn convert(work: &mut Work, to: fn(&Utf16, usize) -> usize) {
    let rewrite = |offsets: &Utf16, span: &mut Span| {
        *span = Span::new(to(offsets, span.start), to(offsets, span.end))
    };
    for retelling in &mut work.retellings {
        let offsets = Utf16::new(&retelling.entry.text);
        for span in retelling
            .score
            .iter_mut()
            .flat_map(|score| score.spans_mut())
        {
            rewrite(&offsets, span);
        }
    }
    for Abstract {
        text,
        options,
        analysis,
        ..
    } in &mut work.abstracts
    {
        let offsets = Utf16::new(text);
        for span in analysis
            .iter_mut()
            .flat_map(|analysis| analysis.spans_mut())
        {
            rewrite(&offsets, span);
        }
        for offset in options.offsets_mut() {
            *offset = to(&offsets, *offset);
        }
    }
}
