//! Fits Meada's method: first what all stories share, then one story's units.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::material::Material;
use super::{distort, shared};
use crate::language::Language;
use crate::recall::meada::Example;
use crate::recall::{Boundaries, Finder, Labelled, Models, RecallModel, Scorer, Story, learning};
use crate::study::Lab;
use crate::text::speech::{Gap, Spoken};

/// The weight of an example that no person labelled.
const MODEL_LABELLED: f32 = 0.7;

pub struct Trainer {
    /// With the shared parts fitted, and no unit taught.
    pub models: Models,
    pub materials: Vec<Material>,
}

impl Trainer {
    /// Fits the shared parts on all stories but the one with the id `left_out`.
    pub fn new(lab: &Lab, left_out: Option<&str>) -> Result<Self> {
        let language: Arc<Language> = Arc::new(lab.model()?);
        let materials = Material::all(lab)?;
        let kept: Vec<_> = materials
            .iter()
            .filter(|material| Some(&*material.story.id) != left_out)
            .collect();
        let retellings = kept
            .iter()
            .flat_map(|material| material.real().chain(&material.written));
        let recall = RecallModel {
            boundaries: Boundaries::fit(
                &language,
                &retellings.map(Labelled::words).collect::<Vec<_>>(),
            ),
            network: shared::network(lab, &language, &kept)?,
            stories: Vec::new(),
        };
        let models = Models {
            language,
            recall,
            paper: Default::default(),
            screening: Default::default(),
            version: String::new(),
        };
        Ok(Self { models, materials })
    }

    pub fn material(&self, story: &Story) -> Result<&Material> {
        Material::find(&self.materials, &story.id)
    }

    /// The retellings of the other stories: alternate ones teach, and the rest test.
    pub fn foreign<'a>(
        &'a self,
        story: &'a Story,
        testing: bool,
    ) -> impl Iterator<Item = &'a Labelled> {
        let others = self
            .materials
            .iter()
            .filter(|other| other.story.id != story.id);
        // A person's two retellings stand side by side, so pairs keep them together.
        let halves = others.flat_map(|other| {
            other
                .real()
                .chain(&other.written)
                .filter(|retelling| retelling.sentences.len() > 1)
                .enumerate()
        });
        halves
            .filter(move |(at, _)| (at / 2 % 2 == 1) == testing)
            .map(|(_, retelling)| retelling)
    }

    /// The story taught by `corpus`, by its written examples, and by its model-labelled
    /// transcripts but those at the paths `held_out`.
    pub fn teach(&self, story: &Story, corpus: &[&Labelled], held_out: &[&str]) -> Story {
        let mut matcher = self.models.recall.matcher(&self.models.language, story);
        let mut examples = Vec::new();
        let mut segmenter = self.models.segmenter();
        let mut rng = fastrand::Rng::with_seed(0);
        let mut add = |retelling: &Labelled, weight: f32| {
            let source = examples.len();
            let words = retelling.words();
            let given = ranges(words.iter().map(Vec::len));
            let words: Vec<_> = words
                .concat()
                .into_iter()
                .map(|word| Spoken {
                    gap: Gap::Space,
                    ..word
                })
                .collect();
            let mut splits = vec![(given.clone(), 1.0)];
            if given.len() > 1 && (0..story.units.len()).any(|unit| retelling.has(unit)) {
                let joined = distort::joined(retelling, &mut rng).words();
                splits.push((ranges(joined.iter().map(Vec::len)), 0.5));
                splits.push((segmenter.split(&words), 0.5));
            }
            for (split, share) in splits {
                let labels =
                    retelling
                        .sentences
                        .iter()
                        .zip(&given)
                        .flat_map(|((_, units), own)| {
                            let first = split.partition_point(|range| range.end <= own.start);
                            let among = first
                                ..split
                                    .partition_point(|range| range.start < own.end)
                                    .max(first);
                            units.iter().map(move |&unit| (unit, among.clone()))
                        });
                let sentences: Vec<_> = split.iter().map(|range| &words[range.clone()]).collect();
                examples.push(Example {
                    sentences: matcher.observe(&sentences),
                    labels: labels.collect(),
                    source,
                    weight: weight * share,
                });
            }
        };
        corpus.iter().for_each(|retelling| add(retelling, 1.0));
        if let Ok(material) = self.material(story) {
            let transcripts = material
                .transcripts
                .iter()
                .filter(|(path, _)| !held_out.contains(&path.as_str()));
            transcripts.for_each(|(_, retelling)| add(retelling, MODEL_LABELLED));
            material
                .written
                .iter()
                .for_each(|retelling| add(retelling, MODEL_LABELLED));
        }
        self.foreign(story, false)
            .for_each(|retelling| add(&distort::foreign(retelling), MODEL_LABELLED));
        learning::teach(&self.models, story, &examples.iter().collect::<Vec<_>>())
    }

    /// The method as [`Trainer::teach`] fits it, with no transcript held out.
    pub fn finder(&self, story: &Story, corpus: &[&Labelled]) -> Box<dyn Finder> {
        let taught = self.teach(story, corpus, &[]);
        Box::new(self.models.recall.matcher(&self.models.language, &taught))
    }

    pub fn scorer(&self, story: Story) -> Result<Scorer> {
        Ok(Scorer::new(&self.models, story, Default::default())?)
    }
}

/// Consecutive ranges of the given lengths.
fn ranges(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut end = 0;
    lengths
        .map(|length| {
            end += length;
            end - length..end
        })
        .collect()
}
