//! A cohort's results as a table, and the table as CSV or JSON. Excel's is in `office`.

mod abstracts;
mod retellings;

pub use abstracts::abstract_table;
pub use retellings::retelling_table;

use serde::{Deserialize, Serialize, Serializer};
use tsify::Tsify;

use super::{Origin, words};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Table {
    pub columns: Vec<Heading>,
    pub rows: Vec<Vec<TableCell>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Heading {
    /// Lower-case ASCII, unique, and valid as a variable in R, SPSS and REDCap.
    pub name: String,
    /// In Portuguese, for a spreadsheet.
    pub title: String,
}

/// What is unknown is empty, and never 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum TableCell {
    Empty,
    Number(#[serde(serialize_with = "whole_if_can_be")] f64),
    Text(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum TableFormat {
    /// Commas, decimal points and ASCII names.
    Csv,
    /// A byte order mark, semicolons and decimal commas, as Excel expects in Brazil.
    CsvExcel,
    /// An object for each row.
    Json,
}

/// How a cell starts that a spreadsheet would run as a formula.
pub(super) const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// SPSS takes names of up to 64 bytes, and a suffix is still to come.
const NAME_LENGTH: usize = 48;

fn whole_if_can_be<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match *number as i32 {
        whole if f64::from(whole) == *number => serializer.serialize_i32(whole),
        _ => serializer.serialize_f64(*number),
    }
}

impl From<f32> for TableCell {
    /// To four decimals, so that 0.1 is not 0.10000000149.
    fn from(number: f32) -> Self {
        match number.is_finite() {
            true => Self::Number((f64::from(number) * 1e4).round() / 1e4 + 0.0),
            false => Self::Empty,
        }
    }
}

impl From<usize> for TableCell {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<bool> for TableCell {
    fn from(yes: bool) -> Self {
        usize::from(yes).into()
    }
}

impl From<&str> for TableCell {
    fn from(text: &str) -> Self {
        if text.is_empty() {
            Self::Empty
        } else {
            Self::Text(text.to_owned())
        }
    }
}

impl<T: Into<TableCell>> From<Option<T>> for TableCell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl TableCell {
    /// The name that a unit variant has in JSON.
    fn variant(value: impl Serialize) -> Self {
        serde_json::to_value(value).map_or(Self::Empty, |name| name.as_str().into())
    }

    fn to_csv(&self, decimal_mark: &str) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Number(number) => number.to_string().replace('.', decimal_mark),
            Self::Text(text) if text.trim_start().starts_with(FORMULA_STARTS) => format!("'{text}"),
            Self::Text(text) => text.clone(),
        }
    }
}

impl Table {
    /// A table whose first columns say where each row's text came from.
    fn of<'a>(origins: impl Iterator<Item = &'a Origin>) -> Self {
        let origins: Vec<_> = origins.collect();
        let mut table = Self {
            columns: Vec::new(),
            rows: vec![Vec::new(); origins.len()],
        };
        table.add("person", "Pessoa", |at| &*origins[at].person);
        table.add("source", "Arquivo", |at| &*origins[at].source);
        table.add("section", "Seção", |at| origins[at].section.as_deref());
        table.add("row", "Linha", |at| origins[at].row.map(|row| row as usize));
        table
    }

    /// Adds a column, given the cell of each row's index.
    fn add<T: Into<TableCell>>(&mut self, name: &str, title: &str, cell: impl Fn(usize) -> T) {
        let taken = |name: &String| self.columns.iter().any(|column| column.name == *name);
        let numbered = (2..).map(|n| format!("{name}_{n}"));
        let name = [name.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(|name| !taken(name));
        self.columns.push(Heading {
            name: name.expect("numbers do not run out"),
            title: title.to_owned(),
        });
        for (at, row) in self.rows.iter_mut().enumerate() {
            row.push(cell(at).into());
        }
    }

    pub fn write(&self, format: TableFormat) -> Vec<u8> {
        const IN_MEMORY: &str = "writing to memory does not fail";
        let mut builder = csv::WriterBuilder::new();
        let excel = match format {
            TableFormat::Json => {
                let rows: Vec<_> = self
                    .rows
                    .iter()
                    .map(|row| Record(&self.columns, row))
                    .collect();
                return serde_json::to_vec_pretty(&rows).expect(IN_MEMORY);
            }
            TableFormat::Csv => false,
            TableFormat::CsvExcel => {
                builder.delimiter(b';').terminator(csv::Terminator::CRLF);
                true
            }
        };
        let (start, decimal_mark) = if excel { ("\u{feff}", ",") } else { ("", ".") };
        let mut writer = builder.flexible(true).from_writer(Vec::from(start));
        let heading =
            |column: &Heading| TableCell::from(&**if excel { &column.title } else { &column.name });
        let header = self.columns.iter().map(heading).collect();
        for row in [&header].into_iter().chain(&self.rows) {
            let cells = row.iter().map(|cell| cell.to_csv(decimal_mark));
            writer.write_record(cells).expect(IN_MEMORY);
        }
        writer.into_inner().expect(IN_MEMORY)
    }
}

/// A row as an object, with its keys in the order of the columns.
struct Record<'a>(&'a [Heading], &'a [TableCell]);

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|column| &column.name).zip(self.1))
    }
}

/// The nearest valid variable name.
fn variable(name: &str) -> String {
    let mut variable = words(name).join("_");
    variable.retain(|c| c.is_ascii());
    if !variable.starts_with(|c: char| c.is_ascii_alphabetic()) {
        variable.insert(0, 'u');
    }
    variable.truncate(NAME_LENGTH);
    variable
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(format: TableFormat) -> String {
        let mut table = Table {
            columns: Vec::new(),
            rows: vec![Vec::new(); 2],
        };
        table.add("text", "=Transcrição", |at| ["=1+1", "a; \"b\""][at]);
        table.add("total", "Total", |at| [Some(-0.1f32), None][at]);
        table.add("total", "Total", |_| 12f32);
        String::from_utf8(table.write(format)).unwrap()
    }

    #[test]
    fn brazilian_excel_gets_its_mark_semicolons_and_decimal_commas() {
        assert_eq!(
            written(TableFormat::CsvExcel),
            "\u{feff}'=Transcrição;Total;Total\r\n'=1+1;-0,1;12\r\n\"a; \"\"b\"\"\";;12\r\n"
        );
    }

    #[test]
    fn plain_csv_has_unique_ascii_names() {
        assert_eq!(
            written(TableFormat::Csv),
            "text,total,total_2\n'=1+1,-0.1,12\n\"a; \"\"b\"\"\",,12\n"
        );
        assert_eq!(variable("1ª Ação: 猫"), "u1a_acao_");
    }

    #[test]
    fn json_keeps_text_as_it_is_and_whole_numbers_whole() {
        let json: String = written(TableFormat::Json).split_whitespace().collect();
        assert!(json.starts_with(r#"[{"text":"=1+1","total":-0.1,"total_2":12},"#));
        assert!(json.contains(r#""total":null"#));
    }
}
