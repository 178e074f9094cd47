//! Which rows make up each text.

use rustc_hash::FxHashMap;

use super::columns::{self, Field, SENTENCE, word_count};
use super::delimited::{HEAD, Row};
use super::{Layout, Table, gather};
use crate::formats::cohort::identity;
use crate::formats::transcript::{self, Turn};
use crate::formats::{Entry, FormatError, Moment, check_count, words};

const TEXT_FIELDS: [(Field, Option<Moment>); 3] = [
    (Field::Text, None),
    (Field::Immediate, Some(Moment::Immediate)),
    (Field::Delayed, Some(Moment::Delayed)),
];

/// The fields that tell one text's rows from another's.
const KEY: [Field; 4] = [Field::Person, Field::Moment, Field::Group, Field::Section];

/// Rows of fewer words than this, on average, may be sentences. Longer ones are whole texts.
const SENTENCE_WORDS: usize = 20;

/// What stands for the person in a row of sums under the data.
const FOOTERS: &str = "total totai media mean soma dp fonte nota ob";

/// A text with the rows that it came from.
pub struct Record<'a> {
    pub entry: Entry,
    pub rows: Vec<&'a Row>,
}

/// The texts of a file's tables, and the layout of the first.
pub fn entries(
    mut tables: Vec<Result<Table, FormatError>>,
) -> Result<(Vec<Entry>, Layout), FormatError> {
    // A column is guessed only if no sheet names one, so that a sheet of notes is not scored.
    if !tables.iter().flatten().any(Table::has_text) {
        tables.iter_mut().flatten().for_each(Table::guess_text);
    }
    let mut layout = None;
    let entries = gather(tables, |table| {
        if table.rows.is_empty() {
            return Err(FormatError::FileEmpty);
        } else if !table.has_text() {
            return Err(FormatError::ColumnUnclear {
                header: table.header,
            });
        }
        layout.get_or_insert_with(|| table.layout());
        Ok(table
            .records()?
            .into_iter()
            .map(|record| record.entry)
            .collect())
    })?;
    Ok((entries, layout.expect("the entries came from a table")))
}

impl Table {
    pub(super) fn has_text(&self) -> bool {
        TEXT_FIELDS
            .iter()
            .any(|(field, _)| self.fields.contains_key(field))
    }

    /// Takes the only column of prose for the text, one of *imediato* and *tardio* for the moment,
    /// and the first for the person.
    fn guess_text(&mut self) {
        let head = &self.rows[..self.rows.len().min(HEAD)];
        let mut prose = (0..self.header.len()).filter(|at| {
            let long = head.iter().filter(|row| word_count(row.cell(*at)) > 3);
            2 * long.count() >= head.len() && !self.fields.values().any(|taken| taken == at)
        });
        if let (Some(at), None) = (prose.next(), prose.next()) {
            self.fields.insert(Field::Text, at);
            let is_moment = |&column: &usize| {
                column != at
                    && head
                        .iter()
                        .all(|row| Moment::named_in(row.cell(column)).is_some())
            };
            if let Some(column) = (1..self.header.len()).find(is_moment) {
                self.fields.entry(Field::Moment).or_insert(column);
            }
            if !self.fields.values().any(|&taken| taken == 0) {
                self.fields.entry(Field::Person).or_insert(0);
            }
        }
    }

    pub(super) fn records(&self) -> Result<Vec<Record<'_>>, FormatError> {
        let keyed = self.keyed_rows();
        let by_sentence = self.is_by_sentence(&keyed);
        let mut groups: Vec<([&str; 4], Vec<&Row>)> = Vec::new();
        let mut places = FxHashMap::default();
        for (key, row) in keyed {
            let at = if by_sentence {
                *places.entry(key.map(identity)).or_insert(groups.len())
            } else {
                groups.len()
            };
            if at == groups.len() {
                check_count(at + 1)?;
                groups.push((key, Vec::new()));
            }
            groups[at].1.push(row);
        }
        let mut texts: Vec<_> = TEXT_FIELDS
            .into_iter()
            .filter(|(field, _)| self.fields.contains_key(field))
            .collect();
        if texts.is_empty() {
            texts.push(TEXT_FIELDS[0]);
        }
        // A recogniser ends its segments anywhere.
        let by_line = by_sentence && !self.has_column("start");
        let mut records = Vec::new();
        for (key, rows) in groups {
            for &(field, moment) in &texts {
                let mut entry = self.entry(key, &rows, by_sentence);
                entry.moment = moment.or(entry.moment);
                entry.one_sentence_per_line = by_line;
                entry.text = self.text(&rows, field, by_sentence);
                // Not everyone comes back for the delayed retelling.
                if field != Field::Delayed || !entry.text.is_empty() {
                    records.push(Record {
                        entry,
                        rows: rows.clone(),
                    });
                }
            }
        }
        Ok(records)
    }

    /// The rows of data, each with its key. A merged cell is filled only in its first row.
    fn keyed_rows(&self) -> Vec<([&str; 4], &Row)> {
        let named_sentences = self.names_sentences();
        let mut above = [""; 4];
        let keyed = self.rows.iter().filter_map(|row| {
            let mut key = KEY.map(|field| self.cell(row, field));
            let blank = TEXT_FIELDS
                .iter()
                .all(|&(field, _)| self.cell(row, field).is_empty());
            let is_footer = || {
                words(key[0])
                    .first()
                    .is_some_and(|word| columns::place(FOOTERS, word).is_some())
            };
            if blank && (is_footer() || key[..2] == ["", ""]) {
                return None;
            }
            let other_moment = !key[1].is_empty() && key[1] != above[1];
            if key[0].is_empty() && (named_sentences || other_moment)
                || key[0] == above[0] && named_sentences
            {
                key = std::array::from_fn(|at| {
                    if key[at].is_empty() {
                        above[at]
                    } else {
                        key[at]
                    }
                });
            }
            above = key;
            Some((key, row))
        });
        keyed.collect()
    }

    /// Whether the header says that a row is a sentence, a turn or a recogniser's segment.
    fn names_sentences(&self) -> bool {
        let heading = self
            .fields
            .get(&Field::Text)
            .map(|&at| words(&self.header[at]));
        (heading.iter().flatten()).any(|word| columns::place(SENTENCE, word).is_some())
            || self.fields.contains_key(&Field::Speaker)
            || self.has_column("start") && self.has_column("end")
    }

    fn is_by_sentence(&self, keyed: &[([&str; 4], &Row)]) -> bool {
        let repeats = keyed
            .windows(2)
            .filter(|pair| !pair[0].0[0].is_empty() && pair[0].0 == pair[1].0);
        let words = keyed
            .iter()
            .map(|(_, row)| word_count(self.cell(row, Field::Text)));
        // One name typed twice does not make a table of sentences.
        self.names_sentences()
            || 2 * repeats.count() >= keyed.len()
                && words.sum::<usize>() < SENTENCE_WORDS * keyed.len()
    }

    fn entry(
        &self,
        [person, moment, group, section]: [&str; 4],
        rows: &[&Row],
        by_sentence: bool,
    ) -> Entry {
        let filled = |cell: &str| (!cell.is_empty()).then(|| cell.to_owned());
        let years = |field| rows.iter().find_map(|row| years(self.cell(row, field)));
        let mut entry = self.common.clone();
        entry.origin.row = Some(rows[0].number);
        entry.origin.section = filled(section).or(entry.origin.section);
        match self.fields.get(&Field::Person) {
            // A second rater's table may list the cohort's files.
            Some(&at) if matches!(&*words(&self.header[at]).concat(), "arquivo" | "file") => {
                let file = Entry::at(person);
                entry.origin.person = file.origin.person;
                (entry.moment, entry.group) =
                    (file.moment.or(entry.moment), file.group.or(entry.group));
            }
            // The file is one person's only if it is one text.
            None if by_sentence => {}
            _ => entry.origin.person = person.to_owned(),
        }
        Entry {
            moment: columns::moment(moment)
                .or(Moment::named_in(section))
                .or(entry.moment),
            group: filled(group).or(entry.group),
            age: years(Field::Age),
            schooling: years(Field::Schooling),
            ..entry
        }
    }

    fn text(&self, rows: &[&Row], field: Field, by_sentence: bool) -> String {
        if !by_sentence {
            return self.cell(rows[0], field).to_owned();
        }
        transcript::write(rows.iter().map(|row| Turn {
            speaker: self.cell(row, Field::Speaker),
            text: self.cell(row, field),
        }))
    }
}

/// As in *72*, *4,5* or *72 anos*. Codes for a missing value, such as 999 or -1, are none.
fn years(cell: &str) -> Option<f32> {
    let cell = cell.to_lowercase();
    let number = ["anos", "ano", "years", "a"]
        .iter()
        .find_map(|unit| cell.strip_suffix(unit));
    columns::number(number.unwrap_or(&cell).trim()).filter(|years| (0.0..=125.0).contains(years))
}
