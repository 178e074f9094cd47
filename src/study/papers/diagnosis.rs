//! Tables 8 and 9 of Santos and Aluísio: telling patients from controls by the units recalled.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::methods::{Approach, Methods};
use super::sample::Sample;
use super::{FOLDS, published};
use crate::learn::auc::Auc;
use crate::learn::classifiers::{Case, Classifier};
use crate::learn::mean;
use crate::study::{Lab, Report, Table};

/// In the order of the paper's rows.
const CLASSIFIERS: [Classifier; 6] = [
    Classifier::DecisionTree,
    Classifier::GradientBoosting,
    Classifier::Knn,
    Classifier::LinearSvm,
    Classifier::RbfSvm,
    Classifier::NaiveBayes,
];

/// The paper drew its balanced groups once. In groups so small one draw is mostly luck.
const DRAWS: u64 = 10;
const SMALLEST_GROUP: usize = 3;

/// What the classifiers see of each retelling, where it is known.
type Features = Vec<Option<Vec<f64>>>;

pub fn measure(lab: &Lab) -> Result<Report> {
    let samples = Sample::all(lab)?;
    let mut tables = Vec::new();
    for (done, sample) in samples.iter().enumerate() {
        let id = &sample.story.id;
        let title = format!(
            "{}: patients against controls, mean of {DRAWS} draws of balanced groups. Folds keep each person \
             on one side. Accuracy is per retelling; AUC and its 95% interval are per person.",
            sample.story.title
        );
        let header = [
            "Features",
            "Classifier",
            "People",
            "Paper's accuracy",
            "Accuracy",
            "AUC",
            "AUC low",
            "AUC high",
        ];
        let mut table = Table::new(&format!("diagnosis-{id}"), &title, &header);
        let sets = feature_sets(&Methods::new(lab, sample)?);
        for (step, (name, features)) in sets.iter().enumerate() {
            let seeds = (0..DRAWS).map(|draw| lab.seed.wrapping_add(draw));
            let draws: Vec<_> = seeds
                .filter_map(|seed| Draw::new(sample, features, seed))
                .collect();
            let Some(first) = draws.first() else { continue };
            let people = (2 * first.group_size).to_string();
            for (row, classifier) in CLASSIFIERS.into_iter().enumerate() {
                let results = draws.iter().map(|draw| draw.validate(classifier));
                let results = results.collect::<Result<Vec<_>>>()?;
                let paper = published::diagnosis(id, name).map_or(f32::NAN, |column| column[row]);
                let means = (0..4).map(|at| mean(results.iter().map(|figures| figures[at])));
                let figures: Vec<_> = [paper].into_iter().chain(means).collect();
                table.row(&[name, classifier.name(), &people], &figures);
            }
            (lab.progress)(done * sets.len() + step + 1, samples.len() * sets.len());
        }
        ensure!(
            !table.rows.is_empty(),
            "each group needs at least {SMALLEST_GROUP} people"
        );
        tables.push(table);
    }
    Ok(tables.into())
}

fn feature_sets(methods: &Methods) -> Vec<(&'static str, Features)> {
    let Sample {
        story,
        retellings,
        demographics,
    } = methods.sample;
    let marks = |has: &dyn Fn(usize) -> bool| {
        (0..story.units.len())
            .map(|unit| f64::from(has(unit)))
            .collect()
    };
    let manual: Vec<Vec<f64>> = (retellings
        .iter()
        .map(|one| marks(&|unit| one.labelled.has(unit))))
    .collect();
    let mut sets = vec![("Manual", manual.iter().cloned().map(Some).collect())];
    for approach in Approach::ALL.into_iter().filter(|approach| !approach.tpe) {
        let found = methods
            .out_of_fold(approach)
            .into_iter()
            .map(|sentences| sentences.concat());
        let features = found.map(|units| Some(marks(&|unit| units.contains(&unit))));
        sets.push((approach.name, features.collect()));
    }
    let totals = manual.iter().map(|marks| {
        let points = story
            .units
            .iter()
            .zip(marks)
            .map(|(unit, mark)| f64::from(unit.points) * mark);
        Some(vec![points.sum()])
    });
    sets.push(("Manual total alone", totals.collect()));
    let people = demographics
        .iter()
        .map(|known| Some((*known)?.map(f64::from).to_vec()));
    sets.push(("Age and schooling alone", people.collect()));
    sets
}

/// The smaller group, and as many people drawn from the larger.
struct Draw<'a> {
    sample: &'a Sample,
    seed: u64,
    group_size: usize,
    /// Places among the sample's retellings, one for each case.
    chosen: Vec<usize>,
    cases: Vec<Case>,
}

impl<'a> Draw<'a> {
    /// Absent if too few people have these features.
    fn new(sample: &'a Sample, features: &Features, seed: u64) -> Option<Self> {
        let known = || {
            let all = sample.retellings.iter().zip(features).enumerate();
            all.filter_map(|(at, (retelling, features))| Some((at, retelling, features.as_ref()?)))
        };
        let groups = [false, true].map(|impaired| {
            let members = known().filter(|(_, retelling, _)| retelling.impaired == impaired);
            BTreeSet::from_iter(members.map(|(_, retelling, _)| &retelling.participant))
        });
        let group_size = groups[0].len().min(groups[1].len());
        let mut rng = fastrand::Rng::with_seed(seed);
        let people = groups
            .map(|group| rng.choose_multiple(group, group_size))
            .concat();
        let (chosen, cases) = known()
            .filter(|(_, retelling, _)| people.contains(&&retelling.participant))
            .map(|(at, retelling, features)| (at, (features.clone(), retelling.impaired)))
            .unzip();
        (group_size >= SMALLEST_GROUP).then_some(Self {
            sample,
            seed,
            group_size,
            chosen,
            cases,
        })
    }

    /// The cross-validated accuracy, the AUC and the ends of its interval.
    fn validate(&self, classifier: Classifier) -> Result<[f32; 4]> {
        let mut right = Vec::new();
        let mut by_person = BTreeMap::<_, Vec<f64>>::new();
        // With more folds than people in a group, each training side would lean against its test.
        for fold in self
            .sample
            .folds(&self.chosen, FOLDS.min(self.group_size), self.seed)
        {
            let [train, test] = [&fold.train, &fold.test].map(|side| {
                side.iter()
                    .map(|&at| self.cases[at].clone())
                    .collect::<Vec<_>>()
            });
            for (at, score) in fold.test.into_iter().zip(classifier.scores(&train, &test)?) {
                let retelling = &self.sample.retellings[self.chosen[at]];
                right.push(f32::from((score > 0.0) == retelling.impaired));
                let person = (&retelling.participant, retelling.impaired);
                by_person.entry(person).or_default().push(score);
            }
        }
        let people = (by_person.into_iter()).map(|((_, impaired), scores)| {
            (mean(scores.iter().map(|&score| score as f32)), impaired)
        });
        let Auc { value, low, high } = Auc::of(&people.collect::<Vec<_>>());
        Ok([mean(right), value, low, high])
    }
}
