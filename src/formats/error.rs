//! The limits on files, and what can be wrong with one.

use serde::Serialize;
use tsify::Tsify;

use crate::recall::StoryError;

const MEGABYTE: u64 = 1 << 20;
/// It also holds for what a Word or Excel file unzips to.
pub const MAX_FILE_BYTES: u64 = 50 * MEGABYTE;
/// Saved work holds a whole cohort with its evidence, so it may be larger.
pub const MAX_WORK_BYTES: u64 = 500 * MEGABYTE;
pub const MAX_TEXTS: usize = 50_000;

/// Why a file could not be read or written. Rows count from 1, as in a spreadsheet.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum FormatError {
    #[error("the file has over {megabytes} MB, as it is or once unzipped")]
    FileTooLarge { megabytes: u64 },
    #[error("a cohort holds at most {limit} texts")]
    TooManyTexts { limit: usize },
    #[error("Meada does not read this kind of file: save it as .txt (UTF-8), .docx, .csv or .xlsx")]
    FileUnsupported,
    #[error("the {format} file is damaged")]
    FileDamaged { format: &'static str },
    #[error("the file holds no text")]
    FileEmpty,
    #[error("it is unclear which column holds the texts: choose among {}", .header.join(", "))]
    ColumnUnclear { header: Vec<String> },
    #[error("there is no column \"{column}\": choose among {}", .header.join(", "))]
    ColumnAbsent { column: String, header: Vec<String> },
    #[error("row {row} has more cells than the header: put its text in quotation marks")]
    RowTooLong { row: u32 },
    #[error("a quotation mark that opens in row {row} is never closed")]
    QuoteUnclosed { row: u32 },
    #[error("no column is named after one of the story's units, or \"total\"")]
    RatingsAbsent,
    #[error("row {row}, column \"{column}\": \"{value}\" is not a score")]
    RatingUnreadable {
        row: u32,
        column: String,
        value: String,
    },
    #[error("none of the second rater's people has exactly one scored retelling in the cohort")]
    RatingsUnmatched,
    #[error("the table does not fit in an Excel sheet: export it as CSV")]
    TableTooLarge,
    #[error("the saved work is damaged")]
    WorkDamaged,
    #[error("the work was saved in format {format} by a newer Meada: update this one to open it")]
    WorkNewer { format: u32 },
    #[error("the work has no story \"{story}\"")]
    StoryAbsent { story: String },
    #[error(transparent)]
    #[serde(untagged)]
    Story(#[from] StoryError),
}

/// Refuses a file by its size, before it is read.
pub fn check_size(name: &str, bytes: u64) -> Result<(), FormatError> {
    let is_work = super::file::extension(name) == super::work::EXTENSION;
    check_bytes(
        bytes,
        if is_work {
            MAX_WORK_BYTES
        } else {
            MAX_FILE_BYTES
        },
    )
}

pub(super) fn check_bytes(bytes: u64, limit: u64) -> Result<(), FormatError> {
    let megabytes = limit / MEGABYTE;
    (bytes <= limit)
        .then_some(())
        .ok_or(FormatError::FileTooLarge { megabytes })
}

/// Refuses a cohort by its number of texts.
pub fn check_count(texts: usize) -> Result<(), FormatError> {
    let limit = MAX_TEXTS;
    (texts <= limit)
        .then_some(())
        .ok_or(FormatError::TooManyTexts { limit })
}
