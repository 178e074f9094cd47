//! Synonyms among the embedding table's rows, derived from OpenWordnet-PT.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Row;

#[derive(Serialize, Deserialize)]
pub struct Thesaurus {
    /// Sorted, with each pair in both directions.
    pairs: Vec<(Row, Row)>,
}

impl Thesaurus {
    pub fn new(pairs: impl IntoIterator<Item = (Row, Row)>) -> Self {
        let both = pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let pairs: BTreeSet<_> = both.filter(|(a, b)| a != b).collect();
        Self {
            pairs: pairs.into_iter().collect(),
        }
    }

    /// The rows that share some sense with `row`.
    pub fn synonyms(&self, row: Row) -> impl Iterator<Item = Row> {
        let start = self.pairs.partition_point(|pair| pair.0 < row);
        (self.pairs[start..].iter()).map_while(move |&(a, b)| (a == row).then_some(b))
    }

    pub fn are_synonyms(&self, a: Row, b: Row) -> bool {
        self.pairs.binary_search(&(a, b)).is_ok()
    }
}
