//! What is known of the person who retold, and the bands of age and schooling that group people.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// When the story was retold.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify,
)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    #[default]
    Immediate,
    Delayed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Diagnosis {
    Control,
    Mci,
    Alzheimer,
    /// Any other cognitive impairment, or several taken together.
    Impaired,
}

impl Diagnosis {
    /// Reads the usual names of a group, in Portuguese or English. It guesses at no other.
    pub fn parse(name: &str) -> Option<Self> {
        Some(match &*crate::text::fold(name.trim()) {
            "controle" | "controles" | "control" | "controls" | "saudavel" | "saudaveis"
            | "healthy" | "hc" | "gc" => Self::Control,
            "ccl" | "mci" | "comprometimento cognitivo leve" | "mild cognitive impairment" => {
                Self::Mci
            }
            "da" | "ad" | "alzheimer" | "doenca de alzheimer" => Self::Alzheimer,
            "demencia" | "dementia" | "comprometido" | "impaired" => Self::Impaired,
            _ => return None,
        })
    }

    pub fn is_impaired(self) -> bool {
        self != Self::Control
    }
}

/// The circumstances of a retelling. The default knows nothing, and takes it as immediate.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Person {
    pub age: Option<f32>,
    /// In years.
    pub schooling: Option<f32>,
    pub moment: Moment,
}

impl Person {
    /// The same without impossible values, such as the 999 that tables hold for "unknown".
    pub(super) fn plausible(self) -> Self {
        Self {
            age: self.age.filter(|age| (1.0..=120.0).contains(age)),
            schooling: self.schooling.filter(|years| (0.0..=40.0).contains(years)),
            moment: self.moment,
        }
    }
}

/// Completed years, with both ends included. An absent end is open.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Years {
    pub from: Option<f32>,
    pub to: Option<f32>,
}

impl Years {
    pub const ANY: Self = Self::new(None, None);

    pub const fn new(from: Option<f32>, to: Option<f32>) -> Self {
        Self { from, to }
    }

    /// An unknown value lies only in [`Self::ANY`].
    pub fn holds(self, years: Option<f32>) -> bool {
        years.map(f32::floor).map_or(self == Self::ANY, |years| {
            self.from.is_none_or(|from| from <= years) && self.to.is_none_or(|to| years <= to)
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Band {
    pub age: Years,
    pub schooling: Years,
}

impl Band {
    pub fn holds(self, person: Person) -> bool {
        self.age.holds(person.age) && self.schooling.holds(person.schooling)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_holds_its_last_year_to_the_end_and_nobody_unknown() {
        let sixties = Years::new(Some(60.0), Some(69.0));
        let held = [59.9, 60.0, 69.9, 70.0].map(|age| sixties.holds(Some(age)));
        assert_eq!(held, [false, true, true, false]);
        assert!(!sixties.holds(None) && Years::ANY.holds(None));
    }

    #[test]
    fn a_group_of_unknown_meaning_is_no_diagnosis() {
        assert_eq!(Diagnosis::parse(" Saudável"), Some(Diagnosis::Control));
        assert_eq!(Diagnosis::parse("DA"), Some(Diagnosis::Alzheimer));
        assert_eq!(Diagnosis::parse("grupo 1"), None);
    }
}
