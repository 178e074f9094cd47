//! Training and measuring the tagger, the role labeller and the sentence splitter.

mod examples;
mod layers;
mod measure;
mod pastes;
mod trainer;
mod treebank;

use std::sync::Arc;

use anyhow::Result;

use super::{Job, Lab, ModelFile, Report, Table, file_of};
use crate::language::Language;
use crate::language::syntax::{Analyser, Syntax};
use crate::text::prose;
use examples::{Example, Vocabulary};
use trainer::{Design, Trainer};

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[Job {
    name: "syntax",
    about: "the tagger and role labeller",
    run: train,
}];

pub const EXPERIMENTS: &[Job<Report>] = &[Job {
    name: "syntax",
    about: "sentence ends, nouns and roles against the treebanks",
    run: study,
}];

const TRAINING: [&str; 4] = [
    "bosque-train",
    "bosque-test",
    "porttinari-train",
    "porttinari-test",
];
const HELD_OUT: [&str; 3] = ["bosque-dev", "porttinari-dev", "petrogold-dev"];

/// How many abstracts the teacher labels.
const ABSTRACTS: usize = 10_000;

const TEACHER: Design = Design {
    features: 30_000,
    width: 112,
    memory: 40,
    blocks: 4,
    rate: 0.005,
    dropout: 0.15,
};
const STUDENT: Design = Design {
    features: 12_000,
    width: 48,
    memory: 16,
    blocks: 3,
    rate: 0.008,
    dropout: 0.02,
};

fn labelled(lab: &Lab, names: &[&str], vocabulary: &mut Vocabulary) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for name in names {
        for (at, mut tree) in treebank::read(lab, name)?.into_iter().enumerate() {
            if !name.starts_with("petrogold") {
                tree.mark_se_passives();
            }
            examples.push(vocabulary.example(&tree, str::to_owned));
            // Some texts come all in one case.
            match at % 50 {
                0 => examples.push(vocabulary.example(&tree, str::to_uppercase)),
                1 => examples.push(vocabulary.example(&tree, str::to_lowercase)),
                _ => {}
            }
        }
    }
    Ok(examples)
}

/// Sentences of thesis abstracts, for the teacher to label.
fn unlabelled(lab: &Lab, vocabulary: &mut Vocabulary) -> Result<Vec<Example>> {
    let mut abstracts = lab.abstracts()?;
    fastrand::Rng::with_seed(lab.seed).shuffle(&mut abstracts);
    let mut examples = Vec::new();
    for text in abstracts
        .iter()
        .take(ABSTRACTS)
        .map(|document| &document.text)
    {
        let sentences = prose::sentences(text).into_iter();
        examples.extend(sentences.map(|sentence| vocabulary.unlabelled(sentence.slice(text))));
    }
    Ok(examples)
}

fn repeated(examples: &[Example], times: usize) -> impl Iterator<Item = &Example> {
    std::iter::repeat_n(examples, times).flatten()
}

/// A network too slow to ship learns the treebanks and labels abstracts. The model learns from
/// both, which brings it the teacher's skill and the vocabulary of theses.
fn train(lab: &Lab) -> Result<Vec<ModelFile>> {
    let language: Language = lab.model()?;
    let mut vocabulary = Vocabulary::new(&language);
    let gold = labelled(lab, &TRAINING, &mut vocabulary)?;
    let mut silver = unlabelled(lab, &mut vocabulary)?;

    let mut teacher = Trainer::new(TEACHER, &vocabulary, gold.iter(), lab.seed);
    teacher.learn(&vocabulary, repeated(&gold, 12).collect(), lab.progress);
    teacher.label(&vocabulary, &mut silver);

    let mut student = Trainer::new(STUDENT, &vocabulary, gold.iter().chain(&silver), lab.seed);
    let lessons = repeated(&gold, 6).chain(repeated(&silver, 2));
    student.learn(&vocabulary, lessons.collect(), lab.progress);
    Ok(vec![file_of(&student.model())])
}

fn study(lab: &Lab) -> Result<Report> {
    let mut analyser = Analyser::new(Arc::new(lab.model()?), Arc::new(lab.model::<Syntax>()?));
    let mut words = Table::new(
        "syntax",
        "Tags, nouns and roles from raw sentences outside training",
        &measure::ANALYSER_COLUMNS,
    );
    let mut ends = Table::new(
        "sentences",
        "Sentence ends in running text",
        &measure::SPLITTER_COLUMNS,
    );
    for name in HELD_OUT {
        let trees = treebank::read(lab, name)?;
        words.row(&[name], &measure::analyser(&mut analyser, &trees));
        ends.row(&[name], &measure::splitter(&trees));
    }
    let abstracts = lab.abstracts()?;
    let texts: Vec<_> = abstracts.iter().step_by(24).map(|row| &*row.text).collect();
    let title = format!(
        "Shares of {} abstracts that damage leaves as they were",
        texts.len()
    );
    let mut pasted = Table::new("pastes", &title, &pastes::COLUMNS);
    for (name, damage) in pastes::DAMAGES {
        pasted.row(&[name], &pastes::measure(&mut analyser, &texts, damage));
    }
    Ok(vec![words, ends, pasted].into())
}
