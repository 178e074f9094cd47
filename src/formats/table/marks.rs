//! A rater's marks, in a column for each unit.

use super::columns::{Field, number};
use super::delimited::Row;
use super::records::Record;
use super::{Table, gather};
use crate::formats::{FormatError, Rating, words};
use crate::recall::{Labelled, Story};
use crate::text::fold;

pub fn ratings(
    tables: Vec<Result<Table, FormatError>>,
    story: &Story,
) -> Result<Vec<Rating>, FormatError> {
    gather(tables, |table| {
        let names = story.units.iter().map(|unit| {
            [
                unit.id.clone(),
                format!("{} {}", story.id, unit.id),
                unit.label.clone(),
            ]
        });
        let units: Vec<_> = names
            .map(|names| names.iter().find_map(|name| table.column(name)))
            .collect();
        let total = ["total", "escore", "pontuacao", "score"]
            .iter()
            .find_map(|name| table.column(name));
        if total.is_none() && units.iter().all(Option::is_none) {
            return Err(FormatError::RatingsAbsent);
        }
        // A rater who never writes a no leaves the cell blank for it.
        let mut cells =
            (table.rows.iter()).flat_map(|row| units.iter().flatten().map(|&at| row.cell(at)));
        let blank = (!cells.any(|cell| mark(cell) == Some(Some(false)))).then_some(false);
        let rating = |record| table.rating(record, &units, total, blank, story);
        table.records()?.into_iter().map(rating).collect()
    })
}

/// `None` for a cell that is no mark, and `Some(None)` for one that is blank or missing.
fn mark(cell: &str) -> Option<Option<bool>> {
    match &*fold(cell) {
        "" | "na" | "n/a" | "." => Some(None),
        "x" | "s" | "sim" | "yes" | "true" | "verdadeiro" | "+" | "✓" | "✔" => Some(Some(true)),
        "n" | "nao" | "no" | "false" | "falso" | "-" => Some(Some(false)),
        // Above any unit's points, a number is a code for a missing value.
        _ => number(cell)
            .filter(|points| (0.0..9.0).contains(points))
            .map(|points| Some(points > 0.0)),
    }
}

impl Table {
    /// The column of this name or, in one of Meada's own tables, its reviewed column.
    fn column(&self, name: &str) -> Option<usize> {
        ["reviewed", "revisado", ""].iter().find_map(|ending| {
            let name = words(&format!("{name} {ending}"));
            self.header
                .iter()
                .position(|heading| words(heading) == name)
        })
    }

    fn rating(
        &self,
        record: Record,
        columns: &[Option<usize>],
        total: Option<usize>,
        blank: Option<bool>,
        story: &Story,
    ) -> Result<Rating, FormatError> {
        let unreadable = |row: &Row, at: usize| FormatError::RatingUnreadable {
            row: row.number,
            column: self.header[at].clone(),
            value: row.cell(at).to_owned(),
        };
        let mut units = vec![None; columns.len()];
        let mut labelled = Labelled::default();
        for row in &record.rows {
            let mut conveyed = Vec::new();
            for (unit, at) in columns
                .iter()
                .enumerate()
                .filter_map(|(unit, at)| Some((unit, (*at)?)))
            {
                let mark = mark(row.cell(at)).ok_or_else(|| unreadable(row, at))?;
                units[unit] = units[unit].max(mark.or(blank));
                conveyed.extend((mark == Some(true)).then_some(unit));
            }
            let text = self.cell(row, Field::Text);
            if !text.is_empty() {
                labelled.sentences.push((text.replace('\n', " "), conveyed));
            }
        }
        let mut stated = None;
        for (row, at) in record.rows.iter().zip(total.into_iter().cycle()) {
            match number(row.cell(at)) {
                Some(points) => *stated.get_or_insert(0.0) += points,
                None if mark(row.cell(at)) == Some(None) => {}
                None => return Err(unreadable(row, at)),
            }
        }
        Ok(Rating::new(record.entry, units, stated, labelled, story))
    }
}
