//! `meada train --story`: a story learns from a table of labelled retellings.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use meada::bundled;
use meada::formats::{self, Columns, Rating};
use meada::recall::learning::{self, Accord, Reviewed};
use meada::recall::screening::{Diagnosis, Member, Reference};
use meada::recall::{Method, Options, Overrides, Scorer, Story};

use crate::input;

/// The story with what it learnt, if that is better, and with reference groups, if the table
/// has diagnoses. What happened goes to standard error.
pub fn teach(story: Story, table: &Path) -> Result<Story> {
    let name = table.to_string_lossy();
    let content = input::content(table).with_context(|| name.to_string())?;
    let ratings = formats::read_ratings(&name, &content, &Columns::default(), &story)?;
    let reviewed =
        (ratings.iter().map(|rating| reviewed(&story, rating))).collect::<Result<Vec<_>>>()?;
    let lesson = learning::learn(bundled::recall(), &story, &reviewed)?;
    for (when, Accord { f1, total_error }) in [
        ("Before", lesson.before),
        ("After, cross-validated", lesson.after),
    ] {
        eprintln!("{when}: F1 {f1:.3}, mean error of the total {total_error:.2} points");
    }
    if !lesson.better {
        eprintln!("The new model is no better, so the story keeps the old one.");
    }
    let mut story = if lesson.better { lesson.story } else { story };
    let members = members(&story, &ratings, &reviewed)?;
    if !members.is_empty() {
        match Reference::from_cohort(&story, &members) {
            Ok(reference) => story.reference = Some(reference),
            Err(error) => eprintln!("No reference groups were built: {error}."),
        }
    }
    Ok(story)
}

fn reviewed(
    story: &Story,
    Rating {
        entry,
        units,
        labelled,
        ..
    }: &Rating,
) -> Result<Reviewed> {
    let mut recalled = Vec::new();
    for (unit, mark) in story.units.iter().zip(units) {
        let row = entry.origin.row.unwrap_or_default();
        ensure!(mark.is_some(), "row {row} has no mark for {}", unit.id);
        recalled.extend((*mark == Some(true)).then(|| unit.id.clone()));
    }
    Ok(Reviewed {
        // Saved work gives the patient's words alone here, whoever was chosen as the patient.
        text: labelled.text(),
        speaker: None,
        person: Some(entry.origin.person.clone()).filter(|person| !person.is_empty()),
        units: recalled,
    })
}

/// The retellings whose group is a diagnosis, with the rater's totals.
fn members(story: &Story, ratings: &[Rating], reviewed: &[Reviewed]) -> Result<Vec<Member>> {
    let mut scorer = Scorer::new(bundled::recall(), story.clone(), Method::Meada)?;
    let mut members = Vec::new();
    for (at, (Rating { entry, .. }, reviewed)) in ratings.iter().zip(reviewed).enumerate() {
        let Some(diagnosis) = entry.group.as_deref().and_then(Diagnosis::parse) else {
            continue;
        };
        let marks: Overrides = (story.units.iter())
            .map(|unit| (unit.id.clone(), reviewed.units.contains(&unit.id)))
            .collect();
        members.push(Member {
            participant: reviewed.person.clone().unwrap_or_else(|| format!("#{at}")),
            diagnosis,
            person: entry.circumstances(),
            tally: scorer
                .score(&reviewed.text, &Options::default())?
                .tally(story, &marks),
        });
    }
    Ok(members)
}
