//! `meada recall`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use meada::bundled;
use meada::coherence::Analyser;
use meada::formats::export::{self, Table, TableCell};
use meada::formats::{FormatError, Origin, Retelling, Work};
use meada::recall::screening::{Estimate, Moment, screen};
use meada::recall::{Method, RecallError, Score, Scorer, Story, Tally, UnitScore};
use serde::Serialize;

use crate::input::{self, Found, Input};
use crate::output::{self, Faults, Job, Output};

#[derive(clap::Args)]
pub struct Recall {
    /// wallet, lucia or a story file. Saved work needs none, as it has its own
    #[arg(long, value_name = "wallet|lucia|FILE.toml")]
    story: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// The patient's label or tier, where a transcript does not make it plain
    #[arg(long, value_name = "LABEL")]
    speaker: Option<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

/// A built-in story by its id, or a story file in any encoding.
pub fn story(name: &str) -> Result<Story> {
    let mut built_in = bundled::recall().stories().into_iter();
    if let Some(story) = built_in.find(|story| story.id == meada::text::fold(name)) {
        return Ok(story);
    }
    ensure!(
        Path::new(name).exists(),
        "there is no story {name}: give wallet, lucia or a story file"
    );
    let read = || anyhow::Ok(Story::parse(input::content(Path::new(name))?.text())?);
    read().with_context(|| name.to_owned())
}

impl Recall {
    pub fn run(self) -> Result<ExitCode> {
        self.output.check()?;
        let story = self.story.as_deref().map(story).transpose()?;
        let (mut work, mut faults) = (Work::default(), Faults::default());
        let mut fresh = Vec::new();
        for (path, found) in self
            .input
            .read(self.output.output.as_deref(), &mut faults)?
        {
            match found {
                Found::Texts(entries) => {
                    let story = story
                        .as_ref()
                        .context("say which story was retold, with --story")?;
                    let retelling = |entry| Retelling {
                        speaker: self.speaker.clone(),
                        ..Retelling::new(entry, &story.id, self.method)
                    };
                    fresh.extend(entries.into_iter().map(retelling));
                }
                Found::Work(saved) => {
                    for retelling in saved
                        .retellings
                        .iter()
                        .filter(|retelling| retelling.score.is_none())
                    {
                        faults.report(
                            path.display(),
                            format!("{} was saved without a score", retelling.entry.origin),
                        );
                    }
                    if let Err(error) = absorb(&mut work, saved) {
                        faults.report(path.display(), error);
                    }
                }
            }
        }
        if let Some(story) = story.filter(|_| !fresh.is_empty()) {
            self.score(&story, &mut fresh, &mut faults);
            absorb(
                &mut work,
                Work {
                    stories: vec![story],
                    retellings: fresh,
                    ..Work::default()
                },
            )?;
        }
        self.output.write::<Self>(work)?;
        Ok(faults.exit_code())
    }

    fn score(&self, story: &Story, retellings: &mut [Retelling], faults: &mut Faults) {
        let models = bundled::recall();
        let scorer =
            || Scorer::new(models, story.clone(), self.method).expect("the story was checked");
        let outcomes = input::on_all_cores(retellings, scorer, |scorer, retelling| {
            retelling.score_with(scorer, &models.version)
        });
        for (retelling, outcome) in retellings.iter().zip(outcomes) {
            match outcome {
                Ok(()) => {}
                Err(RecallError::Speaker(error)) => {
                    faults.report(&retelling.entry.origin, format!("{error}, with --speaker"))
                }
                Err(error) => faults.report(&retelling.entry.origin, error),
            }
        }
    }
}

/// Adds all of `other` to the work, with its scores as they are.
fn absorb(work: &mut Work, other: Work) -> Result<()> {
    ensure!(
        !other.retellings.is_empty(),
        "the saved work has no retellings"
    );
    let key = |story: &Story| -> Vec<_> {
        story
            .units
            .iter()
            .map(|unit| (unit.id.clone(), unit.points, unit.kind))
            .collect()
    };
    if let Some(story) = (other.stories.iter()).find(|story| {
        work.story(&story.id)
            .is_ok_and(|known| key(known) != key(story))
    }) {
        return Err(anyhow!(
            "two different keys are called {}: score them separately",
            story.id
        ));
    }
    let stories: Vec<_> = other
        .stories
        .into_iter()
        .filter(|story| work.story(&story.id).is_err())
        .collect();
    work.stories.extend(stories);
    work.retellings.extend(other.retellings);
    work.abstracts.extend(other.abstracts);
    work.norms.extend(other.norms);
    Ok(())
}

/// A retelling that has a score.
struct Scored<'a> {
    retelling: &'a Retelling,
    story: &'a Story,
    score: &'a Score,
    tally: Tally,
}

fn scored(work: &Work) -> Result<Vec<Scored<'_>>, FormatError> {
    let mut all = Vec::new();
    for retelling in &work.retellings {
        let Some(score) = &retelling.score else {
            continue;
        };
        let story = work.story(&retelling.story)?;
        let tally = score.tally(story, &retelling.overrides);
        all.push(Scored {
            retelling,
            story,
            score,
            tally,
        });
    }
    Ok(all)
}

impl Scored<'_> {
    fn doubtful(&self) -> Vec<&str> {
        let open =
            |unit: &&UnitScore| unit.doubtful && !self.retelling.overrides.contains_key(&unit.id);
        self.score
            .units
            .iter()
            .filter(open)
            .map(|unit| &*unit.id)
            .collect()
    }

    fn summary(&self) -> [String; 4] {
        [
            self.retelling.entry.origin.to_string(),
            self.retelling.entry.origin.person.clone(),
            format!("{}/{}", self.tally.total, self.tally.maximum),
            self.tally.units.join(" "),
        ]
    }

    fn evidence(&self, unit: &UnitScore) -> [String; 3] {
        let Retelling {
            entry, overrides, ..
        } = self.retelling;
        let answer = if unit.reviewed(overrides) {
            "yes"
        } else {
            "no"
        };
        let note = match overrides.contains_key(&unit.id) {
            true => " (reviewed)",
            false if unit.doubtful => " (doubtful)",
            false => "",
        };
        let words: Vec<_> = unit
            .evidence
            .iter()
            .map(|span| span.slice(&entry.text))
            .collect();
        [
            unit.id.clone(),
            format!("{answer}{note}"),
            words.join(" … "),
        ]
    }
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    origin: &'a Origin,
    moment: Option<Moment>,
    story: &'a str,
    speaker: Option<&'a str>,
    total: TableCell,
    /// Differs from `total` only in saved work with overrides.
    automatic_total: TableCell,
    maximum: TableCell,
    units: &'a [String],
    doubtful: Vec<&'a str>,
    screening: Option<Estimate>,
    sentences: Vec<Sentence<'a>>,
    version: &'a str,
}

#[derive(Serialize)]
struct Sentence<'a> {
    text: &'a str,
    units: &'a [String],
}

impl Job for Recall {
    /// A row for each text and, if there is only one, its evidence.
    fn for_people(work: &Work) -> Result<String, FormatError> {
        let header = ["Source", "Person", "Total", "Units"];
        Ok(match &scored(work)?[..] {
            [] => String::new(),
            [one] => {
                let [source, _, total, _] = one.summary();
                let units = one.score.units.iter().map(|unit| one.evidence(unit));
                let summary = output::columns(["Source", "Total"], [[source, total]]);
                format!(
                    "{summary}\n{}",
                    output::columns(["Unit", "Recalled", "Evidence"], units)
                )
            }
            all => output::columns(header, all.iter().map(Scored::summary)),
        })
    }

    fn json_lines(work: &Work) -> Result<Vec<u8>, FormatError> {
        let mut lines = Vec::new();
        for one @ Scored {
            retelling,
            story,
            score,
            tally,
        } in &scored(work)?
        {
            let entry = &retelling.entry;
            let sentences = score.sentences.iter().map(|sentence| Sentence {
                text: sentence.span.slice(&entry.text),
                units: &sentence.units,
            });
            let line = Line {
                origin: &entry.origin,
                moment: entry.moment,
                story: &story.id,
                speaker: score.patient.as_deref(),
                total: tally.total.into(),
                automatic_total: score.total.into(),
                maximum: tally.maximum.into(),
                units: &tally.units,
                doubtful: one.doubtful(),
                screening: screen(story, tally, entry.circumstances()).estimate,
                sentences: sentences.collect(),
                version: &retelling.version,
            };
            output::push_json_line(&mut lines, &line);
        }
        Ok(lines)
    }

    fn table(work: &Work) -> Result<Table, FormatError> {
        export::retelling_table(work, &mut Analyser::new(bundled::coherence()))
    }
}
