//! From a file's bytes to its texts. The content tells the format first, and then the name.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::{self, Columns, Layout, Table};
use super::transcript::{self, Section};
use super::{Entry, FormatError, Moment, Work, check_count, check_size, work};
use crate::recall::Story;

/// What a file holds, whatever its encoding or packaging.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Text(String),
    Sheets(Vec<Sheet>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Sheet {
    pub name: String,
    /// The cells, separated by commas. One string crosses between wasm modules at little cost.
    pub csv: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ReadFile {
    Texts {
        entries: Vec<Entry>,
        /// How the columns were understood, if the file is a table.
        layout: Option<Layout>,
    },
    Story {
        story: Story,
    },
    /// Saved work, for [`Work::open`].
    Work,
}

/// Formats whose markup would be scored as speech.
const MARKUP: [&str; 6] = [
    "%PDF-",
    "{\\rtf",
    "<!DOCTYPE",
    "<!doctype",
    "<html",
    "<?xml",
];

/// Whether a folder's file is the system's rather than the user's: hidden, or an Office lock.
pub fn is_ignored(name: &str) -> bool {
    let system = ["thumbs.db", "desktop.ini", "__macosx"];
    name.starts_with('.') || name.starts_with("~$") || system.contains(&&*name.to_lowercase())
}

/// Whether the bytes are a zip archive, as Word and Excel files are.
pub fn is_office(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn extension(name: &str) -> String {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extension.to_lowercase()
}

/// A file's text in any encoding or, with the `office` feature, a Word or Excel file's content.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Content, FormatError> {
    check_size(name, bytes.len() as u64)?;
    #[cfg(feature = "office")]
    if is_office(bytes) {
        return super::office::read(bytes);
    }
    if matches!(&*extension(name), "docx" | "xlsx") {
        // One with a password is no zip archive either.
        return Err(FormatError::FileDamaged { format: "Office" });
    }
    let encoding = std::str::from_utf8(bytes).map_or_else(
        |_| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(b"br"), Utf8Detection::Allow)
        },
        |_| encoding_rs::UTF_8,
    );
    let (text, ..) = encoding.decode(bytes);
    match text.contains('\0') {
        true => Err(FormatError::FileUnsupported),
        false => Ok(Content::Text(text.into_owned())),
    }
}

/// Reads the file at `path`. `columns` overrides the recognition of a table's columns.
pub fn read(path: &str, content: &Content, columns: &Columns) -> Result<ReadFile, FormatError> {
    let texts = |entries: Vec<Entry>, layout| {
        check_count(entries.len())?;
        match entries.is_empty() {
            true => Err(FormatError::FileEmpty),
            false => Ok(ReadFile::Texts { entries, layout }),
        }
    };
    let text = match content {
        Content::Text(text) if !is_table(path, text) => text.trim_start(),
        _ => {
            let tables = Table::all(path, content, columns, &[]);
            let (entries, layout) = table::entries(tables)?;
            return texts(entries, Some(layout));
        }
    };
    match &*extension(path) {
        work::EXTENSION => Ok(ReadFile::Work),
        _ if text.is_empty() => Err(FormatError::FileEmpty),
        _ if text.starts_with('{') && Work::is_in(text) => Ok(ReadFile::Work),
        "toml" => Ok(ReadFile::Story {
            story: Story::parse(content.text())?,
        }),
        extension => match transcript::read(extension, text) {
            Some(sections) => texts(entries(path, sections?), None),
            None if MARKUP.iter().any(|mark| text.starts_with(mark)) => {
                Err(FormatError::FileUnsupported)
            }
            None => texts(entries(path, transcript::plain(content.text())), None),
        },
    }
}

impl Content {
    /// The text. A workbook has none.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Sheets(_) => "",
        }
    }
}

/// A table may also be saved as `.txt`, be drawn in Word, or come with no name.
fn is_table(path: &str, text: &str) -> bool {
    match &*extension(path) {
        "csv" | "tsv" | "tab" => true,
        "json" | work::EXTENSION => false,
        _ => table::starts_with_header(text),
    }
}

fn entries(path: &str, sections: Vec<Section>) -> Vec<Entry> {
    let file = Entry::at(path);
    let entry = |Section { name, text }| {
        let mut entry = Entry {
            text,
            ..file.clone()
        };
        entry.moment = name.as_deref().and_then(Moment::named_in).or(file.moment);
        entry.origin.section = name;
        entry
    };
    // One more than the limit is enough to refuse the file.
    sections
        .into_iter()
        .take(super::MAX_TEXTS + 1)
        .map(entry)
        .collect()
}
