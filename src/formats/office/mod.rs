//! Word and Excel files: bytes to text or cells, and a table to bytes. Nothing else is decided here.

mod excel;
mod word;

pub use excel::write;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::error::check_bytes;
use super::{Content, FormatError, MAX_FILE_BYTES};

const DAMAGED: FormatError = FormatError::FileDamaged { format: "Office" };

/// Reads a `.docx` or an `.xlsx`.
pub fn read(bytes: &[u8]) -> Result<Content, FormatError> {
    check_bytes(bytes.len() as u64, MAX_FILE_BYTES)?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    // The sizes that an archive declares may be false, so the bytes are counted as they come.
    let mut unzipped = 0;
    let mut document = None;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(|_| DAMAGED)?;
        check_bytes(part.size().saturating_add(unzipped), MAX_FILE_BYTES)?;
        let is_document = word::is_document(part.name_raw());
        let mut part = part.take(MAX_FILE_BYTES + 1);
        let count = match is_document {
            true => part
                .read_to_string(document.insert(String::new()))
                .map(|n| n as u64),
            false => io::copy(&mut part, &mut io::sink()),
        };
        unzipped += count.map_err(|_| DAMAGED)?;
        check_bytes(unzipped, MAX_FILE_BYTES)?;
    }
    match document {
        Some(xml) => word::text(&xml).map(Content::Text).ok_or(DAMAGED),
        None if archive.index_for_name("xl/workbook.xml").is_some() => {
            excel::read(bytes).map(Content::Sheets)
        }
        None => Err(FormatError::FileUnsupported),
    }
}
