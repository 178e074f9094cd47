//! Training and measuring: screening.

mod estimate;
mod measures;
mod regression;
mod subjects;
mod twins;

pub use twins::twins;

use std::sync::Arc;

use anyhow::{Context, Result};

use super::recall::{Material, Trainer};
use super::retellings::{STORIES, TASKS};
use super::{Job, Lab, ModelFile, Report, file_of};
use crate::coherence::Analyser;
use crate::discourse::{self, Discourse, Talk};
use crate::language::Language;
use crate::learn::folds::{self, Fold};
use crate::recall::screening::{Curves, Member, Reference, ScreeningModel};
use crate::recall::{Options, Overrides, Scorer};
use crate::text::speech::{Gap, Speech};
use measures::{Baseline, Gains, Measured};
use subjects::Subject;

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[Job {
    name: "screening",
    about: "the built-in stories' reference groups and estimates",
    run: train,
}];

pub const EXPERIMENTS: &[Job<Report>] = &[Job {
    name: "screening",
    about: "the estimate from raw text, and what discourse measures add to it",
    run: study,
}];

const FOLDS: usize = 10;

fn train(lab: &Lab) -> Result<Vec<ModelFile>> {
    Ok(vec![file_of(&references(lab, &Material::all(lab)?)?)])
}

/// They rest on labels rather than on automatic scores, as a clinician's reviewed total does.
fn references(lab: &Lab, materials: &[Material]) -> Result<ScreeningModel> {
    let mut model = ScreeningModel::default();
    for (id, task) in STORIES.into_iter().zip(TASKS) {
        let material = Material::find(materials, id)?;
        let members = members(&Subject::all(lab, task, &material.corpus)?, material)?;
        model.0.insert(
            id.to_owned(),
            Reference::from_cohort(&material.story, &members)?,
        );
    }
    Ok(model)
}

fn members(subjects: &[Subject], material: &Material) -> Result<Vec<Member>> {
    subjects
        .iter()
        .map(|subject| subject.member(material))
        .collect()
}

fn study(lab: &Lab) -> Result<Report> {
    let trainer = &Trainer::new(lab, Some("lucia"))?;
    let language = trainer.models.language.clone();
    let analyser = lab.analyser(language.clone())?;
    let mut gauge = Gauge { language, analyser };

    let lucia = Material::find(&trainer.materials, "lucia")?;
    let subjects = Subject::all(lab, "LUCIA", &lucia.corpus)?;
    let members = members(&subjects, lucia)?;
    let people: Vec<_> = members.iter().map(|member| &member.participant).collect();
    let strata: Vec<_> = members.iter().map(|member| member.diagnosis).collect();
    let folds = folds::stratified(&people, &strata, FOLDS, lab.seed);
    let (mut of_lucia, mut assessments) = (Vec::new(), estimate::Assessments::default());
    for (done, Fold { train, test }) in folds.iter().enumerate() {
        (lab.progress)(done, folds.len());
        let corpus: Vec<_> = train
            .iter()
            .filter_map(|&at| subjects[at].annotated)
            .collect();
        let held_out: Vec<_> = test
            .iter()
            .filter_map(|&at| subjects[at].file.as_deref())
            .collect();
        let mut scorer = trainer.scorer(trainer.teach(&lucia.story, &corpus, &held_out))?;
        let curves = Curves::fit(&folds::pick(&members, train));
        for &at in test {
            let measured = gauge.scored(&mut scorer, &subjects[at])?;
            if let Some(total) = measured.total {
                assessments.add(&curves, &members[at], total);
            }
            of_lucia.push(measured);
        }
    }

    let mut scorer = trainer.scorer(
        Material::find(&trainer.materials, "cinderella")?
            .story
            .clone(),
    )?;
    let subjects = Subject::all(lab, "Cinderella", &[])?;
    let of_cinderella: Vec<_> = (subjects
        .iter()
        .map(|subject| gauge.scored(&mut scorer, subject)))
    .collect::<Result<_>>()?;
    let subjects = Subject::all(lab, "Dog", &[])?;
    let of_dog: Vec<_> = subjects
        .iter()
        .map(|subject| gauge.keyless(subject))
        .collect();

    let gains = [
        ("Lúcia", &of_lucia, Baseline::AgeAndSchooling),
        ("Lúcia", &of_lucia, Baseline::Total),
        ("Cinderella", &of_cinderella, Baseline::AgeAndSchooling),
        ("Cinderella", &of_cinderella, Baseline::Total),
        ("Dog", &of_dog, Baseline::AgeAndSchooling),
    ]
    .map(|(story, retellings, baseline)| Gains::of(story, retellings, baseline, lab.seed));
    let tables = [
        estimate::tables(&assessments, &references(lab, &trainer.materials)?),
        measures::tables(&gains),
    ];
    Ok(tables.concat().into())
}

/// Takes a retelling's measures from its raw text.
struct Gauge {
    language: Arc<Language>,
    analyser: Analyser,
}

impl Gauge {
    fn scored<'s>(&mut self, scorer: &mut Scorer, subject: &'s Subject) -> Result<Measured<'s>> {
        let text = &subject.text;
        let score =
            (scorer.score(text, &Options::default())).context(subject.participant.clone())?;
        let discourse = Discourse {
            coherence: discourse::coherence(
                &mut self.analyser,
                text,
                &discourse::sentences(text, &score),
            ),
            ..Discourse::of(
                &self.language,
                scorer.story(),
                text,
                &score,
                &Overrides::new(),
            )
        };
        Ok(Measured {
            subject,
            total: Some(score.total),
            measures: discourse.columns(),
        })
    }

    fn keyless<'s>(&mut self, subject: &'s Subject) -> Measured<'s> {
        let words = Speech::of(&subject.text).words;
        let sentences: Vec<_> = (words.chunk_by(|_, next| next.gap != Gap::Stop))
            .map(<[_]>::to_vec)
            .collect();
        let coherence = discourse::coherence(&mut self.analyser, &subject.text, &sentences);
        Measured {
            subject,
            total: None,
            measures: [&Talk::of(&words).columns()[..], &[("coherence", coherence)]].concat(),
        }
    }
}
