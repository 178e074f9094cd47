//! Everyone who did one task, each retelling once, from the labelled corpus and the transcripts.

use anyhow::{Context, Result};

use super::twins;
use crate::recall::screening::{Diagnosis, Member, Moment, Person};
use crate::recall::{Labelled, Story, Tally};
use crate::study::Lab;
use crate::study::recall::Material;
use crate::study::retellings::{Retelling, Transcript};

/// A retelling by someone whose diagnosis is known.
pub struct Subject<'a> {
    pub participant: String,
    pub diagnosis: Diagnosis,
    pub person: Person,
    pub text: String,
    /// The path of its transcript.
    pub file: Option<String>,
    /// Its units according to the paper's annotators.
    pub annotated: Option<&'a Labelled>,
}

impl<'a> Subject<'a> {
    /// The transcripts of `task`, then those of `corpus` that are not among them.
    pub fn all(lab: &Lab, task: &str, corpus: &'a [Retelling]) -> Result<Vec<Self>> {
        let transcripts = lab.transcripts(task)?;
        let twins = twins(corpus, &transcripts);
        let mut subjects =
            (transcripts.into_iter().map(Self::transcribed)).collect::<Result<Vec<_>>>()?;
        for (retelling, twin) in corpus.iter().zip(twins) {
            match twin {
                Some(at) => {
                    subjects[at].participant = retelling.participant.clone();
                    subjects[at].annotated = Some(&retelling.labelled);
                }
                None => subjects.push(Self::labelled(retelling)?),
            }
        }
        Ok(subjects)
    }

    fn transcribed(transcript: Transcript) -> Result<Self> {
        let moment = match transcript.file.contains("delayed") {
            true => Moment::Delayed,
            false => Moment::Immediate,
        };
        Ok(Self {
            participant: transcript.file.clone(),
            diagnosis: diagnosis(&transcript.group)?,
            person: Person {
                age: transcript.age,
                schooling: transcript.years_of_schooling,
                moment,
            },
            text: transcript.text,
            file: Some(transcript.file),
            annotated: None,
        })
    }

    fn labelled(retelling: &'a Retelling) -> Result<Self> {
        let group = retelling.participant.split('-').next().unwrap_or_default();
        Ok(Self {
            participant: retelling.participant.clone(),
            diagnosis: diagnosis(group)?,
            person: Person::default(),
            text: retelling.labelled.text().replace('\n', " . "),
            file: None,
            annotated: Some(&retelling.labelled),
        })
    }

    /// With the total of its labels: the annotators' or, without them, the model-labelled ones.
    pub fn member(&self, material: &Material) -> Result<Member> {
        let labelled = (self.annotated)
            .or_else(|| material.transcripts.get(self.file.as_ref()?))
            .with_context(|| format!("{} has no unit labels", self.participant))?;
        Ok(Member {
            participant: self.participant.clone(),
            diagnosis: self.diagnosis,
            person: self.person,
            tally: tally(&material.story, labelled),
        })
    }
}

fn diagnosis(group: &str) -> Result<Diagnosis> {
    Diagnosis::parse(group).with_context(|| format!("{group} is not a known diagnosis"))
}

fn tally(story: &Story, labelled: &Labelled) -> Tally {
    let recalled = (story.units.iter().enumerate()).filter(|&(at, _)| labelled.has(at));
    Tally {
        total: recalled.fold(0.0, |total, (_, unit)| total + unit.points),
        ..Tally::default()
    }
}
