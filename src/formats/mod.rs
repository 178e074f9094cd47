//! Files in, tables and saved work out.
//!
//! [`read`] turns any file into [`Entry`] values. A transcript format becomes plain text with
//! speaker labels, so that [`crate::text::speakers`] alone decides who the patient is. Word and
//! Excel files pass through `office` first, which the page loads only when it meets one.

mod cohort;
mod entry;
mod error;
mod file;
mod raters;
mod table;
mod transcript;
mod work;
mod xml;

pub mod export;
#[cfg(feature = "office")]
pub mod office;

pub use cohort::{Occasion, Pair, pair_up};
pub use entry::{Entry, Origin};
pub use error::{FormatError, MAX_FILE_BYTES, MAX_TEXTS, MAX_WORK_BYTES, check_count, check_size};
pub use file::{Content, ReadFile, Sheet, decode, is_ignored, is_office, read};
pub use raters::{Agreement, Rating, agreement, read_ratings};
pub use table::{Columns, Field, Layout, read_rows};
pub use work::{Abstract, Retelling, Work};

use crate::recall::screening::Moment;
use crate::text::name_words as words;
