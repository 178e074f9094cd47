//! Trains the network that all stories share.

use std::sync::Arc;

use anyhow::Result;

use super::{Material, distort, entailments};
use crate::language::Language;
use crate::learn::network::{Network, Training};
use crate::recall::Labelled;
use crate::recall::meada::{self, Candidate, Listener};
use crate::study::Lab;

/// A few small networks averaged are steadier than one.
const NETWORKS: u64 = 3;
/// A story's real sentences weigh at most this much together, so that one long tale does not
/// drown the others.
const STORY_WEIGHT: f32 = 600.0;
/// How many retellings of other stories each key hears.
const FOREIGN: usize = 12;

/// Pairs of a sentence and a unit, with their `(truth, weight)`.
#[derive(Default)]
struct Pairs {
    candidates: Vec<Candidate>,
    targets: Vec<(f32, f32)>,
}

impl Pairs {
    fn add(&mut self, listener: &mut Listener, retelling: &Labelled, weight: f32) {
        let words = retelling.words();
        let sentences: Vec<_> = words.iter().map(Vec::as_slice).collect();
        for candidate in listener.candidates(&sentences) {
            let truth = retelling.sentences[candidate.sentence]
                .1
                .contains(&candidate.unit);
            // A later mention of a unit is not always labelled, and changes no score.
            let moot = !truth && retelling.has(candidate.unit);
            self.targets
                .push((f32::from(truth), weight * if moot { 0.4 } else { 1.0 }));
            self.candidates.push(candidate);
        }
    }
}

pub fn network(lab: &Lab, language: &Arc<Language>, materials: &[&Material]) -> Result<Network> {
    let mut rng = fastrand::Rng::with_seed(lab.seed);
    let mut pairs = Pairs::default();
    let is_whole = |retelling: &&Labelled| retelling.sentences.len() > 1;
    let tellings: Vec<_> = (materials.iter())
        .flat_map(|m| {
            m.real()
                .chain(&m.written)
                .filter(is_whole)
                .map(|retelling| (&m.story, retelling))
        })
        .collect();
    for material in materials {
        let story = &material.story;
        let mut key = Listener::new(language.clone(), story);
        let mut bare_key = Listener::new(language.clone(), &distort::without_variants(story));
        let sentences: usize = material
            .real()
            .map(|retelling| retelling.sentences.len())
            .sum();
        let real = material
            .real()
            .map(|retelling| (retelling, (STORY_WEIGHT / sentences as f32).min(1.0)));
        let written = (material.written.iter())
            .map(|retelling| (retelling, if is_whole(&retelling) { 1.0 } else { 0.5 }));
        for (retelling, weight) in real.chain(written) {
            pairs.add(&mut key, retelling, weight);
            if is_whole(&retelling) {
                pairs.add(
                    &mut bare_key,
                    &distort::joined(retelling, &mut rng),
                    weight / 2.0,
                );
            }
            if let Some(denied) = distort::denied(language, story, retelling, &mut rng) {
                pairs.add(&mut key, &denied, weight / 3.0);
            }
        }
        let drawn = std::iter::repeat_with(|| tellings[rng.usize(..tellings.len())]);
        for (_, retelling) in drawn
            .filter(|(other, _)| other.id != story.id)
            .take(FOREIGN)
        {
            pairs.add(&mut key, &distort::foreign(retelling), 1.0);
        }
    }
    for (story, retelling) in entailments::stories(lab)? {
        pairs.add(
            &mut Listener::new(language.clone(), &story),
            &retelling,
            0.3,
        );
    }
    let inputs = meada::inputs(pairs.candidates.iter());
    let fit = |number: u64| {
        let training = Training {
            hidden: 16,
            epochs: 10,
            rate: 0.01,
            weight_decay: 0.3,
            seed: lab.seed + number,
        };
        Network::fit(inputs.view(), &pairs.targets, training)
    };
    Ok(Network::average(
        &(0..NETWORKS).map(fit).collect::<Vec<_>>(),
    ))
}
