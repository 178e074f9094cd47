//! The figures of a story that training never saw, with only its key and a few reviewed retellings.

use anyhow::Result;

use super::{Trainer, unpunctuated};
use crate::learn::{folds, mean};
use crate::recall::learning::{Accord, Course, Reviewed, total_surplus};
use crate::recall::{Labelled, Story};
use crate::study::{Lab, Report, Table};

const STORIES: [&str; 3] = ["wallet", "lucia", "cinderella"];
const REVIEWED: [usize; 4] = [0, 5, 10, 20];
const FOLDS: usize = 4;
/// Which few retellings are reviewed matters, so the folds are drawn several times.
const DRAWS: u64 = 2;

pub fn measure(lab: &Lab) -> Result<Report> {
    let title = "A story left out of training, punctuation removed. Reviewed retellings are drawn from \
        other people, in 4 folds drawn twice. Cinderella is model-labelled.";
    let header = [
        "Story",
        "Reviewed",
        "F1 per retelling",
        "Error of the total, share of maximum",
        "Bias, share of maximum",
    ];
    let mut table = Table::new("new-story", title, &header);
    let mut rng = fastrand::Rng::with_seed(lab.seed);
    for (done, id) in STORIES.into_iter().enumerate() {
        let trainer = Trainer::new(lab, Some(id))?;
        let material = &trainer.materials[done];
        let story = &material.story;
        let reviewed: Vec<_> = match &material.corpus[..] {
            [] => material
                .transcripts
                .iter()
                .map(|(path, labelled)| review(story, path, labelled))
                .collect(),
            corpus => corpus
                .iter()
                .map(|r| review(story, &r.participant, &r.labelled))
                .collect(),
        };
        let course = Course::new(&trainer.models, story, &reviewed)?;
        let people: Vec<_> = reviewed.iter().map(|retelling| &retelling.person).collect();
        let draws = (0..DRAWS).flat_map(|draw| folds::grouped(&people, FOLDS, lab.seed + draw));
        let mut folds: Vec<_> = draws.collect();
        folds
            .iter_mut()
            .for_each(|fold| rng.shuffle(&mut fold.train));
        for count in REVIEWED {
            let examine = |fold: &folds::Fold| match count {
                0 => course.examine(story, &fold.test),
                _ => course.examine(
                    &course.teach(&fold.train[..count.min(fold.train.len())]),
                    &fold.test,
                ),
            };
            let decisions: Vec<_> = folds.iter().flat_map(examine).collect();
            let accord = Accord::of(story, &decisions);
            let bias = mean(decisions.iter().map(|pairs| total_surplus(story, pairs)));
            let figures = [
                accord.f1,
                accord.total_error / story.maximum(),
                bias / story.maximum(),
            ];
            table.row(&[id, &count.to_string()], &figures);
        }
        (lab.progress)(done + 1, STORIES.len());
    }
    Ok(vec![table].into())
}

/// What a clinician's review would leave: the retelling's units, but not their sentences.
fn review(story: &Story, person: &str, labelled: &Labelled) -> Reviewed {
    let recalled = story
        .units
        .iter()
        .enumerate()
        .filter(|&(at, _)| labelled.has(at));
    Reviewed {
        text: unpunctuated(labelled),
        speaker: None,
        person: Some(person.to_owned()),
        units: recalled.map(|(_, unit)| unit.id.clone()).collect(),
    }
}
