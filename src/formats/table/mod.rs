//! Tables with one retelling, abstract, sentence or turn in each row.

mod columns;
mod delimited;
mod marks;
mod records;

pub use columns::{Columns, Field};
pub use marks::ratings;
pub use records::entries;

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use self::columns::{Names, SENTENCE, TEXT, filled, word_count};
use self::delimited::{HEAD, Row};
use super::{Content, Entry, FormatError, MAX_TEXTS, Moment, words};

/// No text of a cohort is taken to have more sentences than this, on average.
const ROWS_A_TEXT: usize = 40;

/// How a table was understood, for the user to change.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Layout {
    /// A column without a name has its letter.
    pub header: Vec<String>,
    pub columns: Columns,
}

pub struct Table {
    /// What the file's and the sheet's names say of every row.
    common: Entry,
    header: Vec<String>,
    fields: BTreeMap<Field, usize>,
    rows: Vec<Row>,
}

impl Table {
    /// A file's tables: one for each sheet. `also` has further names that its header may show.
    pub fn all(
        path: &str,
        content: &Content,
        chosen: &Columns,
        also: &[&str],
    ) -> Vec<Result<Self, FormatError>> {
        let names = Names { chosen, also };
        let file = Entry::at(path);
        match content {
            Content::Text(text) => {
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                // Excel's way to name the separator.
                let (text, separator) = match text.strip_prefix("sep=").map(str::as_bytes) {
                    Some(&[separator, b'\n', ..]) => (&text[5..], separator),
                    _ => (&*text, delimited::separator(&text, &names)),
                };
                vec![Self::new(file, text, separator, &names, true)]
            }
            Content::Sheets(sheets) => (sheets.iter())
                .map(|sheet| {
                    let mut common = file.clone();
                    common.moment = Moment::named_in(&sheet.name).or(file.moment);
                    let several = sheets
                        .iter()
                        .filter(|sheet| !sheet.csv.is_empty())
                        .nth(1)
                        .is_some();
                    common.origin.section = several.then(|| sheet.name.clone());
                    Self::new(common, &sheet.csv, b',', &names, false)
                })
                .collect(),
        }
    }

    /// In a `typed` file, a separator inside a text may lack its quotation marks.
    fn new(
        common: Entry,
        text: &str,
        separator: u8,
        names: &Names,
        typed: bool,
    ) -> Result<Self, FormatError> {
        let limit = ROWS_A_TEXT * MAX_TEXTS;
        let mut rows: Vec<_> = delimited::rows(text, separator)
            .take(limit + 1)
            .collect::<Result<_, _>>()?;
        if rows.len() > limit {
            return Err(FormatError::TooManyTexts { limit: MAX_TEXTS });
        }
        let head = &rows[..rows.len().min(HEAD)];
        let widest = head
            .iter()
            .map(filled)
            .max()
            .ok_or(FormatError::FileEmpty)?;
        let (first, is_header) = names.header(head).map_or_else(
            || {
                // With no known name, the first full row is the header unless it reads like data.
                let first = head
                    .iter()
                    .position(|row| filled(row) >= widest.min(2))
                    .unwrap_or(0);
                let is_name = |cell| word_count(cell) <= 3 && columns::number(cell).is_none();
                (first, head[first].cells().all(is_name))
            },
            |(at, _)| (at, true),
        );
        let top = rows
            .drain(..first + usize::from(is_header))
            .next_back()
            .filter(|_| is_header);
        if let Some(top) = &top {
            rows.retain(|row| !row.cells().eq(top.cells()));
            if let Some(row) = rows.iter().find(|row| typed && row.width() > top.len()) {
                return Err(FormatError::RowTooLong { row: row.number });
            }
        }
        let width = rows.iter().chain(&top).map(Row::width).max().unwrap_or(0);
        let header: Vec<_> = (0..width)
            .map(|at| match top.as_ref().map_or("", |top| top.cell(at)) {
                "" => letter(at),
                name => name.to_owned(),
            })
            .collect();
        let fields = columns::assign(&header, &rows, names.chosen)?;
        Ok(Self {
            common,
            header,
            fields,
            rows,
        })
    }

    fn cell<'a>(&self, row: &'a Row, field: Field) -> &'a str {
        self.fields
            .get(&field)
            .map_or("", |&column| row.cell(column))
    }

    fn has_column(&self, name: &str) -> bool {
        self.header.iter().any(|heading| words(heading) == [name])
    }

    fn layout(&self) -> Layout {
        let named = self
            .fields
            .iter()
            .map(|(&field, &at)| (field, self.header[at].clone()));
        Layout {
            header: self.header.clone(),
            columns: Columns(named.collect()),
        }
    }
}

/// The cells of a file's first table, from its header down and without blank rows.
pub fn read_rows(path: &str, content: &Content) -> Result<Vec<Vec<String>>, FormatError> {
    let unnamed = Columns([(Field::Text, String::new())].into());
    let first = Table::all(path, content, &unnamed, &[]).into_iter().next();
    let Table { header, rows, .. } = first.ok_or(FormatError::FileEmpty)??;
    let width = header.len();
    let cells = |row: &Row| (0..width).map(|at| row.cell(at).to_owned()).collect();
    Ok([header].into_iter().chain(rows.iter().map(cells)).collect())
}

/// A column's name in a spreadsheet: A to Z, then AA.
fn letter(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Whether a text starts with a line of nothing but column names, a text's among them. Where tabs
/// divide them, a title may come first.
pub fn starts_with_header(text: &str) -> bool {
    let names = Names {
        chosen: &Columns::default(),
        also: &[],
    };
    let is_name = |cell: &str| word_count(cell) <= 3 && !cell.contains(':');
    let is_text = |cell: &str| {
        [TEXT, SENTENCE]
            .iter()
            .any(|list| columns::place(list, &words(cell).concat()).is_some())
    };
    let is_header = |line: &str, separator: u8| {
        let head: Vec<_> = delimited::rows(line, separator).flatten().collect();
        let cells = || head.iter().flat_map(Row::cells);
        cells().all(is_name)
            && cells().any(is_text)
            && (names.header(&head))
                .is_some_and(|(_, known)| known > 1 || line == "start\tend\ttext")
    };
    let lines = crate::text::lines(text).map(|line| line.slice(text));
    lines.take(4).enumerate().any(|(at, line)| {
        let separators: &[u8] = if at == 0 { b"\t;," } else { b"\t" };
        let mut present = separators
            .iter()
            .filter(|&&separator| line.contains(char::from(separator)));
        line.len() < 2_000 && present.any(|&separator| is_header(line, separator))
    })
}

/// What `read` finds in the tables that it can read. Other sheets, such as notes, stop nothing.
fn gather<T>(
    tables: Vec<Result<Table, FormatError>>,
    mut read: impl FnMut(Table) -> Result<Vec<T>, FormatError>,
) -> Result<Vec<T>, FormatError> {
    use FormatError::{ColumnAbsent, ColumnUnclear, FileEmpty, RatingsAbsent};
    let (mut found, mut failure) = (Vec::new(), FileEmpty);
    for table in tables {
        match table.and_then(&mut read) {
            Ok(items) => found.extend(items),
            Err(
                error @ (FileEmpty | ColumnUnclear { .. } | ColumnAbsent { .. } | RatingsAbsent),
            ) => {
                if failure == FileEmpty {
                    failure = error;
                }
            }
            Err(error) => return Err(error),
        }
    }
    if found.is_empty() {
        Err(failure)
    } else {
        Ok(found)
    }
}
