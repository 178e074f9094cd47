//! Fits Meada's method: first what all stories share, then one story's units.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::distort;
use super::material::Material;
use crate::language::Language;
use crate::learn::network::{Network, Training};
use crate::recall::meada::{self, Example, Listener, tune};
use crate::recall::{Boundaries, Finder, Labelled, Models, RecallModel, Scorer, Story, learning};
use crate::study::Bench;
use crate::text::speech::{Gap, Spoken};

pub struct Trainer {
    /// With the shared parts fitted, and no unit taught.
    pub models: Models,
    pub materials: Vec<Material>,
}

impl Trainer {
    /// Fits the shared parts on all stories but the one with the id `left_out`.
    pub fn new(bench: &Bench, left_out: Option<&str>) -> Result<Self> {
        let language: Arc<Language> = Arc::new(bench.model()?);
        let materials = Material::all(bench)?;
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
            network: shared_network(&language, &kept, bench.seed),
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
        let found = self
            .materials
            .iter()
            .find(|material| material.story.id == story.id);
        found.with_context(|| format!("there are no retellings of {}", story.id))
    }

    /// The real retellings of the other stories: alternate ones teach, and the rest test.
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
        let halves = others.flat_map(|other| other.real().enumerate());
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
                splits.push((ranges(joined.iter().map(Vec::len)), tune("WJ", 0.5)));
                splits.push((segmenter.split(&words), tune("WS", 0.5)));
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
            transcripts.for_each(|(_, retelling)| add(retelling, tune("WT", 0.7)));
            material
                .written
                .iter()
                .for_each(|retelling| add(retelling, tune("WW", 0.7)));
        }
        self.foreign(story, false)
            .for_each(|retelling| add(&distort::foreign(retelling), tune("WF", 0.5)));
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

/// A few small networks averaged are steadier than one.
const NETWORKS: u64 = 3;

fn shared_network(language: &Arc<Language>, materials: &[&Material], seed: u64) -> Network {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut candidates, mut targets) = (Vec::new(), Vec::new());
    for material in materials {
        let story = &material.story;
        let mut listeners = [story, &distort::without_variants(story)]
            .map(|key| Listener::new(language.clone(), key));
        let mut add = |listener: usize, retelling: &Labelled, weight: f32| {
            let words = retelling.words();
            let sentences: Vec<_> = words.iter().map(Vec::as_slice).collect();
            for candidate in listeners[listener].candidates(&sentences) {
                let truth = retelling.sentences[candidate.sentence]
                    .1
                    .contains(&candidate.unit);
                // A later mention of a unit is not always labelled, and changes no score.
                let moot = !truth && retelling.has(candidate.unit);
                targets.push((
                    f32::from(truth),
                    weight * if moot { tune("MOOT", 0.4) } else { 1.0 },
                ));
                candidates.push(candidate);
            }
        };
        // Long tellings of one tale must not drown the other stories.
        let sentences: usize = material
            .real()
            .map(|retelling| retelling.sentences.len())
            .sum();
        let real = material
            .real()
            .map(|retelling| (retelling, (tune("CAP", 600.0) / sentences as f32).min(1.0)));
        let written = material.written.iter().map(|retelling| {
            (
                retelling,
                if retelling.sentences.len() > 1 {
                    1.0
                } else {
                    0.5
                },
            )
        });
        for (retelling, weight) in real.chain(written) {
            add(0, retelling, weight);
            if retelling.sentences.len() > 1 {
                add(1, &distort::joined(retelling, &mut rng), weight / 2.0);
            }
            if let Some(denied) = distort::denied(language, story, retelling, &mut rng)
                .filter(|_| retelling.sentences.len() < 15)
            {
                add(0, &denied, weight / 3.0);
            }
        }
        for _ in 0..tune("FOREIGN", 12.0) as usize {
            // The first three materials are the real ones.
            let among = if rng.bool() { 3 } else { materials.len() };
            let other = materials[rng.usize(..among)];
            let whole = other
                .real()
                .chain(&other.written)
                .filter(|retelling| retelling.sentences.len() > 1);
            if let Some(retelling) = rng
                .choice(whole.collect::<Vec<_>>())
                .filter(|_| other.story.id != story.id)
            {
                add(0, &distort::foreign(retelling), 1.0);
            }
        }
    }
    let inputs = meada::inputs(candidates.iter());
    let fit = |number: u64| {
        let training = Training {
            hidden: tune("HID", 16.0) as usize,
            epochs: tune("EP", 10.0) as usize,
            rate: tune("RATE", 0.01),
            weight_decay: tune("WD", 0.3),
            seed: seed + number,
        };
        Network::fit(inputs.view(), &targets, training)
    };
    Network::average(&(0..NETWORKS).map(fit).collect::<Vec<_>>())
}
