//! A text read from a file, with what the file and its name say of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Moment, words};
use crate::recall::screening::{Diagnosis, Person};

/// Where a text came from, and whose it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Origin {
    /// The file's path. Empty for a pasted text.
    pub source: String,
    /// The task, sheet or session, in a file that holds several.
    pub section: Option<String>,
    /// The text's first row in a table.
    pub row: Option<u32>,
    /// Empty if unknown.
    pub person: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Entry {
    #[serde(flatten)]
    pub origin: Origin,
    pub moment: Option<Moment>,
    pub group: Option<String>,
    /// In years.
    pub age: Option<f32>,
    /// In years.
    pub schooling: Option<f32>,
    pub text: String,
    pub one_sentence_per_line: bool,
}

/// Words of a file's name that do not tell one person from another.
const TASK_WORDS: [&str; 8] = [
    "reconto",
    "evocacao",
    "recordacao",
    "recall",
    "retelling",
    "transcricao",
    "wallet",
    "carteira",
];

impl Moment {
    /// The one moment that a name mentions, as in *Reconto tardio*.
    pub(super) fn named_in(name: &str) -> Option<Self> {
        let words = words(name);
        let mut moments = words.iter().filter_map(|word| Self::of_word(word));
        let first = moments.next()?;
        moments.all(|other| other == first).then_some(first)
    }

    fn of_word(word: &str) -> Option<Self> {
        match word.trim_matches(|c: char| c.is_ascii_digit()) {
            "imediato" | "imediata" | "imed" | "immediate" | "immediately" => Some(Self::Immediate),
            "tardio" | "tardia" | "tard" | "delayed" | "diferido" => Some(Self::Delayed),
            _ => None,
        }
    }
}

impl Entry {
    /// What screening needs to know. A retelling of unknown moment is taken as immediate.
    pub fn circumstances(&self) -> Person {
        Person {
            age: self.age,
            schooling: self.schooling,
            moment: self.moment.unwrap_or_default(),
        }
    }

    /// A textless entry with what a path says, as in `MCIs/16_delayed_Wallet.txt`.
    pub(super) fn at(path: &str) -> Self {
        let mut parts = path.rsplit(['/', '\\']);
        let name = parts.next().unwrap_or_default();
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let folders: Vec<_> = parts.take(2).collect();
        // In `16/tardio.txt` the folder is the person.
        let names = || [stem].into_iter().chain(folders.iter().copied());
        let person = names().map(person_in).find(|person| !person.is_empty());
        Self {
            origin: Origin {
                source: path.to_owned(),
                person: person.unwrap_or_default(),
                ..Origin::default()
            },
            moment: names().take(2).find_map(Moment::named_in),
            group: folders.iter().find_map(|folder| group_in(folder)),
            ..Self::default()
        }
    }
}

/// The diagnostic group that a folder is named after, as in *MCIs* or *Grupo controle*.
fn group_in(folder: &str) -> Option<String> {
    let name = match folder.split_once([' ', '_', '-']) {
        Some((first, rest)) if ["grupo", "group"].contains(&&*first.to_lowercase()) => rest,
        _ => folder,
    };
    let names = [name, name.trim_end_matches('s')];
    names
        .into_iter()
        .find(|name| Diagnosis::parse(name).is_some())
        .map(str::to_owned)
}

/// What is left of a name without the words for the task and the moment.
fn person_in(name: &str) -> String {
    let kept = name.split(['_', '-', ' ', '.', '(', ')']).map(|part| {
        let word = crate::text::fold(part);
        if Moment::of_word(&word).is_some() {
            part.trim_matches(|c: char| !c.is_ascii_digit())
        } else if TASK_WORDS.contains(&&*word) {
            ""
        } else {
            part
        }
    });
    kept.filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.source)?;
        if let Some(section) = &self.section {
            write!(f, ", {section}")?;
        }
        self.row.map_or(Ok(()), |row| write!(f, ", row {row}"))
    }
}

#[cfg(test)]
mod tests {
    use super::Moment::*;
    use super::*;

    #[test]
    fn a_path_gives_the_person_the_moment_and_the_group() {
        for (path, person, moment, group) in [
            (
                "MCIs/16_delayed_Wallet.txt",
                "16",
                Some(Delayed),
                Some("MCI"),
            ),
            ("16_immediately_Wallet.txt", "16", Some(Immediate), None),
            (
                "Ana Lúcia - reconto IMEDIATO.docx",
                "Ana Lúcia",
                Some(Immediate),
                None,
            ),
            (
                "Grupo controle\\tardio\\P07.cha",
                "P07",
                Some(Delayed),
                Some("controle"),
            ),
            ("P07/evocação tardia.txt", "P07", Some(Delayed), None),
            ("tardio16.txt", "16", Some(Delayed), None),
            ("imediato e tardio/Tardelli.txt", "Tardelli", None, None),
            ("dados da/7.txt", "7", None, None),
            ("-", "", None, None),
        ] {
            let entry = Entry::at(path);
            let found = (&*entry.origin.person, entry.moment, entry.group.as_deref());
            assert_eq!(found, (person, moment, group), "{path}");
        }
    }
}
