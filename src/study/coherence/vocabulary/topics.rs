//! Learns lemma vectors whose sums bring the sentences of one text together, apart from those of
//! other texts of the same field (the contrastive loss of Khosla et al. 2020).

use ndarray::{Array2, Axis};

use super::rows::{Bag, Rows, commonest, softmax, thinned};
use crate::coherence::model::outline::Outline;
use crate::coherence::model::profile::TOPIC_WIDTH;
use crate::coherence::model::table::Table;
use crate::study::coherence::corpus::{Text, by_field};

const LEMMAS: usize = 14_000;
const NEWS_WEIGHT: u32 = 2;
const EPOCHS: usize = 6;
const TEXTS_IN_BATCH: usize = 14;
const MAX_SENTENCES: usize = 20;
const SHARPNESS: f32 = 7.0;
const RATE: f32 = 0.12;
const DROPOUT: f32 = 0.15;
const COARSENESS: f32 = 0.5;

pub fn learn(texts: &[Text<Outline>], seed: u64) -> Table<TOPIC_WIDTH> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let weighed = texts.iter().map(|text| {
        let lemmas = text.sentences.iter().flat_map(Outline::lemmas);
        (lemmas, if text.is_news { NEWS_WEIGHT } else { 1 })
    });
    let mut rows = Rows::<TOPIC_WIDTH>::new(commonest(weighed, LEMMAS), 0.1, 0.01, &mut rng);
    let bags = |text: &Text<Outline>| -> Vec<Bag> {
        let outlines = text.sentences.iter().take(MAX_SENTENCES);
        outlines.map(|outline| rows.bag(outline.lemmas())).collect()
    };
    let mut fields: Vec<Vec<_>> = (by_field(texts).into_values())
        .map(|field| field.into_iter().map(bags).collect())
        .collect();
    for _ in 0..EPOCHS {
        for field in &mut fields {
            rng.shuffle(field);
        }
        // A batch at the end of a field runs into the next, which also sets fields apart.
        rng.shuffle(&mut fields);
        let all: Vec<_> = fields.iter().flatten().collect();
        let mut batches: Vec<_> = all.chunks(TEXTS_IN_BATCH).collect();
        rng.shuffle(&mut batches);
        for batch in batches {
            let bags = thinned(batch.iter().copied().flatten(), DROPOUT, &mut rng);
            let sizes = batch.iter().map(|text| text.len());
            rows.update(&bags, slopes(rows.sums(&bags), sizes).view(), RATE);
        }
    }
    rows.into_table(COARSENESS)
}

/// The slope at each sentence's sum, given how many sentences each text has.
fn slopes(sums: Array2<f32>, sizes: impl Iterator<Item = usize>) -> Array2<f32> {
    let lengths = sums
        .map_axis(Axis(1), |sum| sum.dot(&sum).sqrt().max(0.1))
        .insert_axis(Axis(1));
    let units = sums / &lengths;
    let mut errors = units.dot(&units.t()) * SHARPNESS;
    errors.diag_mut().fill(-100.0);
    let mut start = 0;
    for size in sizes {
        for at in start..start + size {
            softmax(errors.row_mut(at));
            for other in (start..start + size).filter(|&other| other != at) {
                errors[[at, other]] -= ((size - 1) as f32).recip();
            }
        }
        start += size;
    }
    let at_units = (errors.dot(&units) + errors.t().dot(&units)) * SHARPNESS;
    let along = (&at_units * &units).sum_axis(Axis(1)).insert_axis(Axis(1));
    (at_units - units * along) / lengths
}
