//! A story's scoring key, and its TOML file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use tsify::Tsify;

use crate::text::speech::Speech;

/// The version of the story file that this program writes.
const FORMAT: u32 = 1;
pub const MAX_UNITS: usize = 200;
/// For a unit's accepted and rejected variants together.
pub const MAX_VARIANTS: usize = 100;
pub const MAX_VARIANT_WORDS: usize = 60;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub format: u32,
    pub id: String,
    pub title: String,
    /// Whose test and key this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// In story order.
    #[serde(rename = "unit")]
    pub units: Vec<Unit>,
    /// Reference groups and screening, built from a cohort.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<super::screening::Reference>,
}

/// An information unit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub id: String,
    /// The unit in the story's words.
    pub label: String,
    /// Other wordings that earn it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<String>,
    /// Wordings that come close and earn nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reject: Vec<String>,
    /// Only the words of the label or of an accepted variant will do.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub literal: bool,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub points: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Importance>,
    /// What it has learnt from reviewed retellings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learnt: Option<super::meada::Learnt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Importance {
    Main,
    Detail,
}

fn one() -> f32 {
    1.0
}

fn is_one(points: &f32) -> bool {
    *points == 1.0
}

/// What is wrong with a story. `line` is that of the unit, if the story came from a file.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum StoryError {
    #[error("line {line}: {reason}")]
    StorySyntax { line: usize, reason: String },
    #[error("the story has format {format}, and this version of Meada reads format {FORMAT}")]
    StoryFormat { format: u32 },
    #[error("a story needs between 1 and {limit} units, and this one has {count}")]
    StorySize { count: usize, limit: usize },
    #[error("{}unit \"{unit}\" {fault}", .line.map(|n| format!("line {n}: ")).unwrap_or_default())]
    StoryUnit {
        unit: String,
        fault: UnitFault,
        line: Option<usize>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum UnitFault {
    #[error("needs an id of its own")]
    Id,
    #[error("has a label or variant without words")]
    Empty,
    #[error("has over {MAX_VARIANTS} variants, or one of over {MAX_VARIANT_WORDS} words")]
    TooLong,
    #[error("needs points above 0")]
    Points,
}

impl Story {
    pub fn new(id: &str, title: &str, units: Vec<Unit>) -> Self {
        Self {
            format: FORMAT,
            id: id.to_owned(),
            title: title.to_owned(),
            source: None,
            units,
            reference: None,
        }
    }

    /// Reads and checks a story file.
    pub fn parse(toml: &str) -> Result<Self, StoryError> {
        /// Read first and leniently: a newer file may hold fields unknown here.
        #[derive(Deserialize)]
        struct Outline {
            format: u32,
            #[serde(default)]
            unit: Vec<Spanned<toml::Table>>,
        }
        let line_at = |offset: usize| 1 + toml.bytes().take(offset).filter(|&b| b == b'\n').count();
        let syntax = |error: toml::de::Error| StoryError::StorySyntax {
            line: line_at(error.span().map_or(0, |span| span.start)),
            reason: error.message().to_owned(),
        };
        let Outline { format, unit } = toml::from_str(toml).map_err(syntax)?;
        if format != FORMAT {
            return Err(StoryError::StoryFormat { format });
        }
        let story: Self = toml::from_str(toml).map_err(syntax)?;
        story.check_with(|at| Some(line_at(unit[at].span().start)))?;
        Ok(story)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a story is plain data")
    }

    /// Whether the story can be scored.
    pub fn check(&self) -> Result<(), StoryError> {
        self.check_with(|_| None)
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.units.iter().position(|unit| unit.id == id)
    }

    /// The highest possible total.
    pub fn maximum(&self) -> f32 {
        self.units.iter().map(|unit| unit.points).sum()
    }

    fn check_with(&self, line_of: impl Fn(usize) -> Option<usize>) -> Result<(), StoryError> {
        let (format, count, limit) = (self.format, self.units.len(), MAX_UNITS);
        if format != FORMAT {
            return Err(StoryError::StoryFormat { format });
        }
        if !(1..=limit).contains(&count) {
            return Err(StoryError::StorySize { count, limit });
        }
        let mut ids = BTreeSet::new();
        for (at, unit) in self.units.iter().enumerate() {
            let repeated = unit.id.trim().is_empty() || !ids.insert(&unit.id);
            if let Some(fault) = repeated.then_some(UnitFault::Id).or_else(|| unit.fault()) {
                let (unit, line) = (unit.id.clone(), line_of(at));
                return Err(StoryError::StoryUnit { unit, fault, line });
            }
        }
        Ok(())
    }
}

impl Unit {
    /// A unit worth one point, with no variants.
    pub fn new(id: &str, label: &str) -> Self {
        Self {
            id: id.to_owned(),
            label: label.to_owned(),
            accept: Vec::new(),
            reject: Vec::new(),
            literal: false,
            points: 1.0,
            kind: None,
            learnt: None,
        }
    }

    /// The label, then the accepted variants.
    pub fn variants(&self) -> impl Iterator<Item = &String> {
        [&self.label].into_iter().chain(&self.accept)
    }

    fn fault(&self) -> Option<UnitFault> {
        let lengths: Vec<_> = (self.variants().chain(&self.reject))
            .map(|variant| Speech::of(variant).words.len())
            .collect();
        if lengths.contains(&0) {
            Some(UnitFault::Empty)
        } else if lengths.len() > MAX_VARIANTS + 1 || lengths.iter().any(|&n| n > MAX_VARIANT_WORDS)
        {
            Some(UnitFault::TooLong)
        } else if !(self.points > 0.0 && self.points.is_finite()) {
            Some(UnitFault::Points)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICNIC: &str = "format = 1\nid = \"picnic\"\ntitle = \"O piquenique\"\n\n\
        [[unit]]\nid = \"CHUVA\"\nlabel = \"começou a chover\"\naccept = [\"caiu um temporal\"]\n";

    fn error(toml: &str) -> String {
        Story::parse(toml).unwrap_err().to_string()
    }

    #[test]
    fn a_story_survives_its_file_however_it_was_saved() {
        let story = Story::parse(PICNIC).unwrap();
        assert_eq!(story.to_toml(), PICNIC);
        let windows = format!("\u{feff}{}", PICNIC.replace('\n', "\r\n"));
        assert_eq!(Story::parse(&windows), Ok(story));
    }

    #[test]
    fn errors_name_the_line() {
        assert!(error(&PICNIC.replace("accept", "acept")).starts_with("line 8: unknown field"));
        assert_eq!(
            error(&format!(
                "{PICNIC}[[unit]]\nid = \"CHUVA\"\nlabel = \"sol\""
            )),
            "line 9: unit \"CHUVA\" needs an id of its own"
        );
        assert!(error(&format!("{PICNIC}points = 0")).contains("points above 0"));
    }

    #[test]
    fn a_newer_file_is_named_as_such_whatever_it_holds() {
        let newer = PICNIC.replace("format = 1", "format = 2\ncolour = \"blue\"");
        assert_eq!(
            Story::parse(&newer),
            Err(StoryError::StoryFormat { format: 2 })
        );
    }
}
