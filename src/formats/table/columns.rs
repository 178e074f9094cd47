//! What each column holds, from its name and its cells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::delimited::{HEAD, Row};
use crate::formats::{FormatError, Moment, words};
use crate::text::normalise;

/// What a column can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Text,
    /// The immediate retelling, in a row that also has the delayed one.
    Immediate,
    Delayed,
    Person,
    /// Immediate or delayed.
    Moment,
    Group,
    Age,
    Schooling,
    /// Who speaks, where a row is a turn.
    Speaker,
    /// The task or the session, where a person has several.
    Section,
}

/// The name of the column that holds each field. An empty name says that none does.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(type = "Partial<Record<Field, string>>")]
pub struct Columns(pub BTreeMap<Field, String>);

/// Names of a text column whose rows are sentences.
pub const SENTENCE: &str = "sentenca sentence frase enunciado utterance fala oracao";

pub const TEXT: &str = "transcricao transcript transcription texto text reconto retelling resumo abstract narrativa relato resposta evocacao";

const MOMENT: &str =
    "momento moment reconto evocacao recall condicao condition fase etapa tipo tempo time";

/// Each field's names, the likeliest first. A column goes to the first field here that it fits, so
/// *idade do paciente* is an age. The paper's files have a moment or a group under *reconto*.
const NAMES: [(Field, &str); 12] = [
    (Field::Age, "idade age"),
    (
        Field::Schooling,
        "escolaridade schooling education educacao estudo escol",
    ),
    (Field::Immediate, "imediato imediata immediate"),
    (Field::Delayed, "tardio tardia delayed"),
    (Field::Text, SENTENCE),
    (Field::Text, TEXT),
    (Field::Moment, MOMENT),
    (Field::Group, "grupo group diagnostico diagnosis dx turma"),
    (Field::Speaker, "falante speaker locutor interlocutor"),
    (
        Field::Person,
        "pessoa person individuo participante participant paciente patient sujeito subject codigo id nome name aluno autor author prontuario arquivo file",
    ),
    (Field::Group, "reconto"),
    (
        Field::Section,
        "secao section tarefa task historia story sessao session visita visit momento moment",
    ),
];

/// Words that make a column someone else's, as in *nome do examinador*.
const OTHERS: &str =
    "examinador examinadora avaliador avaliadora examiner rater orientador pontuado scored";

/// A longer cell is no column's name.
const NAME_BYTES: usize = 80;

/// The column names that show a row to be the header.
pub struct Names<'a> {
    pub chosen: &'a Columns,
    /// Further names, such as a story's units.
    pub also: &'a [&'a str],
}

/// Whether a word, or its plural, is in a list of them, and where.
pub fn place(list: &str, word: &str) -> Option<usize> {
    (list.split(' ')).position(|name| name == word || Some(name) == word.strip_suffix('s'))
}

/// How well a heading's words fit a list of names. Less is better.
fn rank(list: &str, heading: &[String]) -> Option<(bool, usize)> {
    if heading.len() > 4 || heading.iter().any(|word| place(OTHERS, word).is_some()) {
        return None;
    }
    let best = heading.iter().filter_map(|word| place(list, word)).min()?;
    Some((heading.len() > 1, best))
}

impl Names<'_> {
    /// The first row with the most known names, and their number.
    pub fn header(&self, head: &[Row]) -> Option<(usize, usize)> {
        let given = self
            .chosen
            .0
            .values()
            .map(|name| &**name)
            .chain(self.also.iter().copied());
        let given: Vec<_> = given.map(words).filter(|name| !name.is_empty()).collect();
        let known = |cell: &&str| {
            let heading = words(if cell.len() > NAME_BYTES { "" } else { cell });
            // *Paciente 3* is a value.
            let numbered = heading.iter().any(|word| word.parse::<u32>().is_ok());
            given.contains(&heading)
                || !numbered && NAMES.iter().any(|(_, list)| rank(list, &heading).is_some())
        };

        let is_value = |cell: &str| number(cell).is_some() || word_count(cell) > 5;
        let counts = head.iter().map(|row| {
            let count = row.cells().filter(known).count();
            let is_plain = |cell: &str| {
                given.contains(&words(cell))
                    || words(cell).len() == 1 && Moment::named_in(cell).is_none()
            };
            // *Paciente A* and *tardio* are values too, so they make no header alone or beside data.
            let has_plain = row.cells().filter(known).any(is_plain);
            let has_prose = row
                .cells()
                .any(|cell| word_count(cell) > 3 && !known(&cell));
            let has_data = row.cells().any(is_value) || has_prose && !has_plain;
            match (has_plain, count > 1, has_data) {
                (true, true, _) | (true, _, false) | (_, true, false) => count,
                _ => 0,
            }
        });
        // Of two rows as good, the fuller is the header and the other its title.
        let best = counts
            .enumerate()
            .min_by_key(|&(at, count)| std::cmp::Reverse((count, filled(&head[at]) > 1)));
        best.filter(|&(_, count)| count > 0)
    }
}

pub fn filled(row: &Row) -> usize {
    row.cells().filter(|cell| !cell.is_empty()).count()
}

pub fn word_count(cell: &str) -> usize {
    cell.split_whitespace().count()
}

/// A number with a decimal point or comma.
pub fn number(cell: &str) -> Option<f32> {
    normalise(cell)
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f32| number.is_finite())
}

pub fn moment(cell: &str) -> Option<Moment> {
    match (number(cell), cell) {
        (Some(1.0), _) | (_, "I" | "i") => Some(Moment::Immediate),
        (Some(2.0), _) | (_, "T" | "t") => Some(Moment::Delayed),
        _ => Moment::named_in(cell),
    }
}

/// The column of each field: those `chosen`, and the others by their names.
pub fn assign(
    header: &[String],
    rows: &[Row],
    chosen: &Columns,
) -> Result<BTreeMap<Field, usize>, FormatError> {
    let headings: Vec<_> = header.iter().map(|name| words(name)).collect();
    let mut fields = BTreeMap::new();
    for (&field, name) in chosen.0.iter().filter(|(_, name)| !name.is_empty()) {
        let exact = header.iter().position(|heading| heading == name);
        let at = exact.or_else(|| headings.iter().position(|heading| *heading == words(name)));
        let absent = || FormatError::ColumnAbsent {
            column: name.clone(),
            header: header.to_vec(),
        };
        fields.insert(field, at.ok_or_else(absent)?);
    }
    let text_chosen = fields.contains_key(&Field::Text);
    for (field, list) in NAMES {
        let wide = matches!(field, Field::Immediate | Field::Delayed);
        if chosen.0.contains_key(&field) || fields.contains_key(&field) || wide && text_chosen {
            continue;
        }
        let ranked = headings
            .iter()
            .enumerate()
            .filter_map(|(at, heading)| Some((rank(list, heading)?, at)));
        let free = ranked.filter(|(_, at)| !fields.values().any(|taken| taken == at));
        let fitting = free
            .take(HEAD)
            .filter(|&((partial, _), at)| fits(field, partial, &headings[at], rows, at));
        let fitting: Vec<_> = fitting.collect();
        let Some(&(best, at)) = fitting.iter().min() else {
            continue;
        };
        // Such as *texto 1* and *texto 2*: to score only one would lose the other unseen.
        if field == Field::Text && fitting.iter().filter(|(rank, _)| *rank == best).count() > 1 {
            return Err(FormatError::ColumnUnclear {
                header: header.to_vec(),
            });
        }
        fields.insert(field, at);
    }
    Ok(fields)
}

/// Whether a column's cells are what the field needs.
fn fits(field: Field, partial_name: bool, heading: &[String], rows: &[Row], column: usize) -> bool {
    let mut cells = rows
        .iter()
        .map(|row| row.cell(column))
        .filter(|cell| !cell.is_empty())
        .peekable();
    let any = cells.peek().is_some();
    match field {
        // Short answers will do under a name that can mean nothing else.
        Field::Text if !partial_name && place(MOMENT, &heading[0]).is_none() => {
            !any || cells.any(|cell| number(cell).is_none())
        }
        // One that is the same throughout tells no texts apart.
        Field::Section => {
            !partial_name
                && cells.next().is_some_and(|first| {
                    Moment::named_in(first).is_some() || cells.any(|cell| cell != first)
                })
        }
        Field::Text | Field::Immediate | Field::Delayed => {
            cells.any(|cell| word_count(cell) > 2 && number(cell).is_none())
        }
        Field::Moment => {
            let (known, unknown) =
                cells.fold((0, false), |(known, unknown), cell| match moment(cell) {
                    Some(_) => (known + 1, unknown),
                    None => (
                        known,
                        unknown || cell.contains(|c: char| c.is_ascii_digit()),
                    ),
                });
            known > 0 && !unknown
        }
        Field::Age | Field::Schooling => true,
        // A unit such as NOME_DA_MENINA is marked 0 or 1.
        _ => any && (!partial_name || cells.any(|cell| cell != "0" && cell != "1")),
    }
}
