//! Files in and out, through the library and the command line.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;

mod cohort;
mod command_line;
mod limits;
mod tables;
mod transcripts;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use meada::bundled;
use meada::formats::{self, Columns, Entry, FormatError, ReadFile, Retelling, Work};
use meada::recall::{Method, Scorer, Story};

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(name)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(data(name)).unwrap()
}

fn read_with(
    name: &str,
    bytes: impl AsRef<[u8]>,
    columns: &Columns,
) -> Result<Vec<Entry>, FormatError> {
    match formats::read(name, &formats::decode(name, bytes.as_ref())?, columns)? {
        ReadFile::Texts { entries, .. } => Ok(entries),
        other => panic!("{name} is {other:?}"),
    }
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<Entry>, FormatError> {
    read_with(name, bytes, &Columns::default())
}

fn wallet() -> Story {
    bundled::recall().stories().remove(0)
}

/// The entries as retellings of Wallet. One that cannot be scored has no score.
fn scored(entries: Vec<Entry>) -> Work {
    let models = bundled::recall();
    let mut scorer = Scorer::new(models, wallet(), Method::Meada).unwrap();
    let mut work = Work::default();
    for entry in entries {
        let mut retelling = Retelling::new(entry, "wallet", Method::Meada);
        retelling.score_with(&mut scorer, &models.version).ok();
        work.retellings.push(retelling);
    }
    work.adopt(models.stories());
    work
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(order)
        .collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

fn zip(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(
        name,
        zip::write::SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

/// A Word document with a paragraph for each line.
fn docx(text: &str) -> Vec<u8> {
    let paragraphs: String = text
        .lines()
        .map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>"))
        .collect();
    zip(
        "word/document.xml",
        format!("<w:document><w:body>{paragraphs}</w:body></w:document>").as_bytes(),
    )
}

/// A workbook whose sheets' cells are given between bars. Numbers are stored as numbers.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, cells) in (0..).zip(rows.lines()) {
            for (column, cell) in (0..).zip(cells.split('|')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number),
                    Err(_) => sheet.write(row, column, cell),
                }
                .unwrap();
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}
