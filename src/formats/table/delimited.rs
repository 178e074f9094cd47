//! CSV and TSV, as spreadsheets save them.

use csv::{ReaderBuilder, StringRecord};

use super::columns::Names;
use crate::formats::FormatError;
use crate::formats::export::FORMULA_STARTS;

/// How many rows are searched for the header, the separator and a column of prose.
pub const HEAD: usize = 30;

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

/// A row that is not blank.
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: u32,
    cells: StringRecord,
}

impl Row {
    /// Without the apostrophe that keeps a spreadsheet from running a text.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default().trim();
        let guarded = cell
            .strip_prefix('\'')
            .filter(|rest| rest.starts_with(FORMULA_STARTS));
        guarded.unwrap_or(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.cell(column))
    }

    pub fn len(&self) -> usize {
        self.cells.len().min(MAX_COLUMNS)
    }

    /// The number of cells up to the last that is filled.
    pub fn width(&self) -> usize {
        (0..self.len())
            .rfind(|&column| !self.cell(column).is_empty())
            .map_or(0, |last| last + 1)
    }
}

/// The rows of `text`, whose line ends are `\n`.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, FormatError>> {
    let mut builder = ReaderBuilder::new();
    let mut reader = (builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator))
    .from_reader(text.as_bytes());
    let (mut number, mut start) = (0, 0);
    let mut cells = StringRecord::new();
    std::iter::from_fn(move || {
        loop {
            reader.read_record(&mut cells).ok().filter(|&read| read)?;
            let end = reader.position().byte() as usize;
            let raw = &text[std::mem::replace(&mut start, end)..end];
            let filled = raw.trim_start_matches('\n');
            number += 1 + (raw.len() - filled.len()) as u32;
            // The reader takes all that follows an open quotation mark for one cell.
            if cells.as_slice().trim_end().contains('\n') && raw.matches('"').count() % 2 == 1 {
                return Some(Err(FormatError::QuoteUnclosed { row: number }));
            }
            if !cells.as_slice().trim().is_empty() {
                let cells = cells.iter().collect();
                return Some(Ok(Row { number, cells }));
            }
        }
    })
}

/// The separator that shows the most known columns and then gives the most regular rows.
pub fn separator(text: &str, names: &Names) -> u8 {
    let merit = |&separator: &u8| {
        let head: Vec<_> = rows(text, separator)
            .take(HEAD)
            .map_while(Result::ok)
            .collect();
        let (header, known) = names.header(&head).unwrap_or((0, 0));
        let body = &head[header..];
        let width = body
            .get(if known > 0 { 0 } else { body.len() / 2 })
            .map_or(0, Row::len);
        let regular = body.iter().filter(|row| row.len() == width).count();
        let plausible = known > 0 || width > 1 && 4 * regular >= 3 * body.len();
        (
            known,
            plausible,
            width > 1 && plausible,
            if plausible { regular } else { 0 },
        )
    };
    // The last wins a tie, and a tab splits no sentence.
    b",|;\t".iter().copied().max_by_key(merit).unwrap_or(b'\t')
}
