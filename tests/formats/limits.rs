//! What is past a limit is refused, and what is odd but within them costs little.

use meada::formats::{FormatError, MAX_FILE_BYTES, MAX_TEXTS, check_size};

use crate::{read, zip};

const TOO_LARGE: FormatError = FormatError::FileTooLarge { megabytes: 50 };

#[test]
fn a_file_is_refused_by_its_size_alone() {
    assert_eq!(check_size("a.txt", MAX_FILE_BYTES), Ok(()));
    assert_eq!(check_size("a.txt", MAX_FILE_BYTES + 1), Err(TOO_LARGE));
    assert_eq!(check_size("a.MEADA", MAX_FILE_BYTES + 1), Ok(()));
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_declares() {
    let size = MAX_FILE_BYTES as u32 + 1;
    let mut bomb = zip("word/document.xml", &vec![b' '; size as usize]);
    assert_eq!(read("a.docx", &bomb), Err(TOO_LARGE));
    while let Some(at) = bomb
        .windows(4)
        .position(|bytes| bytes == size.to_le_bytes())
    {
        bomb[at..at + 4].copy_from_slice(&9u32.to_le_bytes());
    }
    assert!(read("a.docx", &bomb).is_err());
}

#[test]
fn a_workbook_is_measured_by_what_its_cells_hold() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_column(0, 0, ["texto", "ela foi à loja"])
        .unwrap();
    sheet.write(1_048_575, 16_383, "fim").unwrap();
    assert_eq!(
        read("a.xlsx", workbook.save_to_buffer().unwrap())
            .unwrap()
            .len(),
        1
    );
    let shared = "a ".repeat(16_000);
    workbook
        .add_worksheet()
        .write_column(0, 0, vec![&*shared; 2_000])
        .unwrap();
    assert_eq!(
        read("a.xlsx", workbook.save_to_buffer().unwrap()),
        Err(TOO_LARGE)
    );
}

#[test]
fn a_cohort_has_a_limit() {
    let table = |texts| format!("texto\n{}", "ela foi à loja\n".repeat(texts));
    assert_eq!(read("a.csv", table(MAX_TEXTS)).unwrap().len(), MAX_TEXTS);
    assert_eq!(
        read("a.csv", table(MAX_TEXTS + 1)),
        Err(FormatError::TooManyTexts { limit: MAX_TEXTS })
    );
}
