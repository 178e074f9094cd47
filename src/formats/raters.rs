//! People's own scores of retellings, and how well a cohort's scores agree with them.

use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use super::cohort::identity;
use super::table::{self, Columns, Table};
use super::{Content, Entry, FormatError, Origin, Retelling, Work, check_count};
use crate::learn::agreement::{BlandAltman, bland_altman, icc};
use crate::learn::metrics::Confusion;
use crate::recall::{Labelled, Story};

/// One rater's score of one retelling.
#[derive(Debug, Clone, PartialEq)]
pub struct Rating {
    /// Its text is empty if the table has only scores.
    pub entry: Entry,
    /// For each of the story's units, whether it was recalled. Absent where it was not rated.
    pub units: Vec<Option<bool>>,
    pub total: Option<f32>,
    /// A label for each sentence, or the whole text as one sentence if that is all that is known.
    pub labelled: Labelled,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Agreement {
    /// The retellings that both scored.
    pub matched: usize,
    /// The second rater's rows that fit no scored retelling, or more than one.
    pub unmatched: Vec<Origin>,
    pub units: Vec<UnitAgreement>,
    /// Of the totals: two-way random effects, absolute agreement, one rater.
    pub icc: Option<f32>,
    pub bland_altman: Option<BlandAltman>,
    pub totals: Vec<Totals>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct UnitAgreement {
    pub id: String,
    /// The retellings in which both rated this unit.
    pub rated: usize,
    pub agreed: usize,
    /// Absent when both always gave the same one answer.
    pub kappa: Option<f32>,
}

/// A point of the Bland–Altman plot.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Totals {
    /// The index in the work's retellings.
    pub retelling: usize,
    /// The cohort's total, with its overrides.
    pub first: f32,
    pub second: f32,
}

/// The ratings in a table with a column for each unit, or the reviewed retellings of saved work.
pub fn read_ratings(
    path: &str,
    content: &Content,
    columns: &Columns,
    story: &Story,
) -> Result<Vec<Rating>, FormatError> {
    let ratings = if content.text().trim_start().starts_with('{') {
        let retellings = Work::open(content.text())?.retellings.into_iter();
        let reviewed =
            retellings.filter(|retelling| retelling.reviewed && retelling.story == story.id);
        reviewed
            .filter_map(|retelling| Rating::of(retelling, story))
            .collect()
    } else {
        let ids: Vec<_> = story.units.iter().map(|unit| &*unit.id).collect();
        table::ratings(Table::all(path, content, columns, &ids), story)?
    };
    check_count(ratings.len())?;
    Ok(ratings)
}

impl Rating {
    /// The total is that of the units if all were rated, and `stated` if not.
    pub(super) fn new(
        entry: Entry,
        units: Vec<Option<bool>>,
        stated: Option<f32>,
        labelled: Labelled,
        story: &Story,
    ) -> Self {
        let points = (units.iter().zip(&story.units))
            .map(|(mark, unit)| Some(f32::from((*mark)?) * unit.points));
        let total = points.sum::<Option<f32>>().or(stated);
        Self {
            entry,
            units,
            total,
            labelled,
        }
    }

    /// A unit that the clinician added has no sentence, so the text is labelled as a whole.
    fn of(retelling: Retelling, story: &Story) -> Option<Self> {
        let Retelling {
            entry,
            score,
            overrides,
            ..
        } = retelling;
        let score = score?;
        let mark = |id: &str| {
            Some(
                score
                    .units
                    .iter()
                    .find(|unit| unit.id == id)?
                    .reviewed(&overrides),
            )
        };
        let units: Vec<_> = story.units.iter().map(|unit| mark(&unit.id)).collect();
        let spoken: Vec<_> = score
            .sentences
            .iter()
            .map(|sentence| sentence.span.slice(&entry.text))
            .collect();
        let recalled = (0..units.len()).filter(|&unit| units[unit] == Some(true));
        let sentences = vec![(
            spoken.join(". ").replace(['\n', '\r'], " "),
            recalled.collect(),
        )];
        Some(Self::new(entry, units, None, Labelled { sentences }, story))
    }
}

/// Compares the work's scores of `story`, overrides included, with a second rater's.
pub fn agreement(work: &Work, story: &Story, ratings: &[Rating]) -> Result<Agreement, FormatError> {
    let (matches, unmatched) = match_up(&work.retellings, story, ratings);
    if matches.is_empty() {
        return Err(FormatError::RatingsUnmatched);
    }
    let scored = || {
        matches.iter().filter_map(|&(at, rating)| {
            let retelling = &work.retellings[at];
            Some((at, retelling.score.as_ref()?, &retelling.overrides, rating))
        })
    };
    let units = story.units.iter().enumerate().map(|(index, unit)| {
        let confusion = Confusion::of(scored().filter_map(|(_, score, overrides, rating)| {
            Some((
                score.units.get(index)?.reviewed(overrides),
                rating.units[index]?,
            ))
        }));
        UnitAgreement {
            id: unit.id.clone(),
            rated: confusion.count(),
            agreed: confusion.hits + confusion.rejections,
            kappa: confusion.kappa(),
        }
    });
    let totals: Vec<_> = scored()
        .filter_map(|(retelling, score, overrides, rating)| {
            let (first, second) = (score.tally(story, overrides).total, rating.total?);
            Some(Totals {
                retelling,
                first,
                second,
            })
        })
        .collect();
    let pairs: Vec<_> = totals
        .iter()
        .map(|totals| (totals.first, totals.second))
        .collect();
    Ok(Agreement {
        matched: matches.len(),
        unmatched,
        units: units.collect(),
        icc: icc(&pairs),
        bland_altman: bland_altman(&pairs),
        totals,
    })
}

/// Each rating goes with the one retelling of its person whose moment and group do not differ.
fn match_up<'a>(
    retellings: &[Retelling],
    story: &Story,
    ratings: &'a [Rating],
) -> (Vec<(usize, &'a Rating)>, Vec<Origin>) {
    let mut by_person = FxHashMap::<_, Vec<usize>>::default();
    for (at, retelling) in retellings.iter().enumerate() {
        if retelling.story == story.id && retelling.score.is_some() {
            by_person
                .entry(identity(&retelling.entry.origin.person))
                .or_default()
                .push(at);
        }
    }
    by_person.remove("");
    let mut taken = vec![false; retellings.len()];
    let (mut matches, mut unmatched) = (Vec::new(), Vec::new());
    for rating @ Rating { entry, .. } in ratings {
        let mut found = by_person
            .get(&identity(&entry.origin.person))
            .cloned()
            .unwrap_or_default();
        let own = |at: &usize| &retellings[*at].entry;
        found.retain(|at| own(at).moment.zip(entry.moment).is_none_or(|(a, b)| a == b));
        // Raters name the groups differently, so these serve only to choose between namesakes.
        if found.len() > 1 {
            let group = |entry: &Entry| entry.group.as_deref().map(identity);
            found.retain(|at| group(own(at)) == group(entry));
        }
        match found[..] {
            [at] if !std::mem::replace(&mut taken[at], true) => matches.push((at, rating)),
            _ => unmatched.push(entry.origin.clone()),
        }
    }
    (matches, unmatched)
}
