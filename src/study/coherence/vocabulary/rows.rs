//! A table in training: a vector for each common key, summed over bags and fitted by AdaGrad.

use ndarray::{Array2, ArrayView2};
use rustc_hash::FxHashMap;

use crate::coherence::model::table::{Key, Table};

/// The rows of one sentence.
pub type Bag = Vec<u32>;

pub struct Rows<const WIDTH: usize> {
    keys: Vec<Key>,
    places: FxHashMap<Key, u32>,
    values: Vec<[f32; WIDTH]>,
    /// The sum of each row's squared slopes.
    squares: Vec<f32>,
}

/// The `count` keys of most weight, each text giving its weight once to each of its keys.
pub fn commonest(
    texts: impl Iterator<Item = (impl Iterator<Item = Key>, u32)>,
    count: usize,
) -> Vec<Key> {
    let mut totals = FxHashMap::<Key, (u32, usize)>::default();
    for ((keys, weight), text) in texts.zip(1..) {
        for key in keys {
            let (total, last_text) = totals.entry(key).or_default();
            if std::mem::replace(last_text, text) != text {
                *total += weight;
            }
        }
    }
    let mut ranked: Vec<_> = totals
        .into_iter()
        .map(|(key, (total, _))| (total, key))
        .collect();
    ranked.sort_unstable();
    ranked
        .iter()
        .rev()
        .take(count)
        .map(|&(_, key)| key)
        .collect()
}

impl<const WIDTH: usize> Rows<WIDTH> {
    /// Random values within `spread`, and `damping` as the squared slopes seen so far.
    pub fn new(keys: Vec<Key>, spread: f32, damping: f32, rng: &mut fastrand::Rng) -> Self {
        let mut random = |_| (rng.f32() * 2.0 - 1.0) * spread;
        Self {
            places: keys.iter().copied().zip(0..).collect(),
            values: keys
                .iter()
                .map(|_| std::array::from_fn(&mut random))
                .collect(),
            squares: vec![damping; keys.len()],
            keys,
        }
    }

    pub fn bag(&self, keys: impl Iterator<Item = Key>) -> Bag {
        keys.filter_map(|key| self.places.get(&key).copied())
            .collect()
    }

    /// One row for each bag.
    pub fn sums(&self, bags: &[Bag]) -> Array2<f32> {
        let sum = |bag: &Bag| {
            (bag.iter()).fold([0.0; WIDTH], |sum, &row| {
                let row = &self.values[row as usize];
                std::array::from_fn(|at| sum[at] + row[at])
            })
        };
        Array2::from(bags.iter().map(sum).collect::<Vec<_>>())
    }

    /// Steps against the slope of the loss at each bag's sum.
    pub fn update(&mut self, bags: &[Bag], slopes: ArrayView2<f32>, rate: f32) {
        for (bag, slope) in bags.iter().zip(slopes.rows()) {
            let square = slope.dot(&slope) / WIDTH as f32;
            let slope: [f32; WIDTH] = std::array::from_fn(|at| slope[at]);
            for &row in bag {
                self.squares[row as usize] += square;
                let step = rate / self.squares[row as usize].sqrt();
                for (value, slope) in self.values[row as usize].iter_mut().zip(slope) {
                    *value -= step * slope;
                }
            }
        }
    }

    /// Rounded to steps of `coarseness` times the values' typical size.
    pub fn into_table(self, coarseness: f32) -> Table<WIDTH> {
        let size =
            crate::learn::mean(self.values.as_flattened().iter().map(|value| value * value)).sqrt();
        Table::new(
            self.keys.into_iter().zip(self.values).collect(),
            coarseness * size,
        )
    }
}

/// Copies of the bags that each lose a share of their rows, so that no row is leant on alone.
pub fn thinned<'a>(
    bags: impl IntoIterator<Item = &'a Bag>,
    share: f32,
    rng: &mut fastrand::Rng,
) -> Vec<Bag> {
    let mut thin = |bag: &Bag| bag.iter().copied().filter(|_| rng.f32() >= share).collect();
    bags.into_iter().map(&mut thin).collect()
}

/// Turns scores into probabilities that sum to 1.
pub fn softmax(mut scores: ndarray::ArrayViewMut1<f32>) {
    let highest = scores.fold(f32::MIN, |a, &b| a.max(b));
    scores.mapv_inplace(|score| (score - highest).max(-30.0).exp());
    scores /= scores.sum();
}
