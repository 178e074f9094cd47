//! Rows of small numbers, found by a short hash.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::language::syntax::Id;

/// 28 bits keep a model's keys small, and still rarely collide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u32);

impl Key {
    /// Stands for a sequence of ids put to some use.
    pub fn of(purpose: u8, ids: impl IntoIterator<Item = Id>) -> Self {
        let mix =
            |hash: u64, id: Id| (hash.rotate_left(23) ^ id.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self((ids.into_iter().fold(purpose.into(), mix) >> 36) as u32)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Table<const WIDTH: usize> {
    /// Between the sorted keys.
    gaps: Vec<u32>,
    /// Multiples of `step`, row after row.
    levels: Vec<i8>,
    step: f32,
    #[serde(skip)]
    places: OnceLock<FxHashMap<Key, u32>>,
}

impl<const WIDTH: usize> Table<WIDTH> {
    /// Rounds the rows to multiples of `step`. A coarser step makes a file that zips better.
    pub fn new(mut rows: Vec<(Key, [f32; WIDTH])>, step: f32) -> Self {
        rows.sort_by_key(|row| row.0);
        let keys = || rows.iter().map(|(key, _)| key.0);
        let values = rows.iter().flat_map(|(_, row)| row);
        Self {
            gaps: keys()
                .zip([0].into_iter().chain(keys()))
                .map(|(key, last)| key - last)
                .collect(),
            levels: values.map(|value| (value / step).round() as i8).collect(),
            step,
            places: OnceLock::new(),
        }
    }

    pub fn get(&self, key: Key) -> Option<[f32; WIDTH]> {
        let places = self.places.get_or_init(|| {
            let keys = self.gaps.iter().scan(0u32, |key, &gap| {
                *key = key.wrapping_add(gap);
                Some(Key(*key))
            });
            keys.zip(0..).collect()
        });
        let row = self
            .levels
            .as_chunks::<WIDTH>()
            .0
            .get(*places.get(&key)? as usize)?;
        Some(std::array::from_fn(|at| f32::from(row[at]) * self.step))
    }

    /// The sum of the rows that it has for these keys.
    pub fn sum(&self, keys: impl IntoIterator<Item = Key>) -> [f32; WIDTH] {
        let mut sum = [0.0; WIDTH];
        for row in keys.into_iter().filter_map(|key| self.get(key)) {
            for (sum, value) in sum.iter_mut().zip(row) {
                *sum += value;
            }
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_come_back_rounded_and_unknown_keys_add_nothing() {
        let table = Table::new(vec![(Key(900), [1.1, -2.0]), (Key(7), [0.4, 0.0])], 0.5);
        assert_eq!(table.get(Key(900)), Some([1.0, -2.0]));
        assert_eq!(table.sum([Key(7), Key(8), Key(900)]), [1.5, -2.0]);
    }

    #[test]
    fn a_key_depends_on_purpose_and_order() {
        let [a, b] = ["a", "b"].map(Id::of);
        assert_ne!(Key::of(0, [a, b]), Key::of(0, [b, a]));
        assert_ne!(Key::of(0, [a]), Key::of(1, [a]));
    }
}
