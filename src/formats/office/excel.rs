//! Excel workbooks.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::DAMAGED;
use crate::formats::error::check_bytes;
use crate::formats::export::{Table, TableCell};
use crate::formats::{FormatError, MAX_FILE_BYTES, Sheet};

/// The most UTF-16 units that Excel holds in a cell.
const CELL_LENGTH: usize = 32_767;
const CUT: &str = " […]";

/// The visible sheets. Cells are streamed, as a far-off one would make a dense range enormous.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FormatError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut sheets = Vec::new();
    let mut written = 0;
    for sheet in workbook.sheets_metadata().to_vec() {
        if (sheet.typ, sheet.visible) != (SheetType::WorkSheet, SheetVisible::Visible) {
            continue;
        }
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(|_| DAMAGED)?;
        let (mut csv, mut row, mut column) = (String::new(), 0, 0);
        while let Some(cell) = cells.next_cell().map_err(|_| DAMAGED)? {
            let value = match Data::from(cell.get_value().clone()) {
                Data::Empty | Data::Error(_) => continue,
                value => value.to_string().replace('"', "\"\""),
            };
            let (to_row, to_column) = cell.get_position();
            let down = to_row.checked_sub(row).ok_or(DAMAGED)? as usize;
            let right = to_column.checked_sub(if down > 0 { 0 } else { column });
            let right = right.ok_or(DAMAGED)? as usize;
            // One shared string may be repeated in a million cells.
            written += down as u64 + right as u64 + value.len() as u64;
            check_bytes(written, MAX_FILE_BYTES)?;
            csv.extend([&*"\n".repeat(down), &",".repeat(right), "\"", &value, "\""]);
            (row, column) = (to_row, to_column);
        }
        sheets.push(Sheet {
            name: sheet.name,
            csv,
        });
    }
    Ok(sheets)
}

/// A workbook of one sheet. A text is always stored as a string, so it is never a formula.
pub fn write(table: &Table) -> Result<Vec<u8>, FormatError> {
    try_write(table).map_err(|_| FormatError::TableTooLarge)
}

fn try_write(table: &Table) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Meada")?;
    let bold = Format::new().set_bold().set_text_wrap();
    for (column, heading) in (0..).zip(&table.columns) {
        sheet.write_string_with_format(0, column, &heading.title, &bold)?;
        sheet.set_column_width(column, 16)?;
    }
    for (row, cells) in (1..).zip(&table.rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                TableCell::Empty => continue,
                TableCell::Number(number) => sheet.write_number(row, column, *number)?,
                TableCell::Text(text) => sheet.write_string(row, column, fitted(text))?,
            };
        }
    }
    let last_column = table.columns.len().saturating_sub(1) as u16;
    sheet
        .set_freeze_panes(1, 1)?
        .autofilter(0, 0, table.rows.len() as u32, last_column)?;
    workbook.save_to_buffer()
}

fn fitted(text: &str) -> String {
    if text.encode_utf16().count() <= CELL_LENGTH {
        return text.to_owned();
    }
    [
        &text[..text.floor_char_boundary(CELL_LENGTH - CUT.len())],
        CUT,
    ]
    .concat()
}
