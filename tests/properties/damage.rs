//! Random damage to a file's bytes.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::texts::MARKS;

#[derive(Debug, Clone)]
pub enum Edit {
    Cut,
    Set(u8),
    Remove(usize),
    Insert(&'static str),
    Copy(Index, usize),
}

pub fn edits() -> impl Strategy<Value = Vec<(Index, Edit)>> {
    let edit = prop_oneof![
        1 => Just(Edit::Cut),
        3 => (1..=u8::MAX).prop_map(Edit::Set),
        3 => (1..40usize).prop_map(Edit::Remove),
        6 => select(&MARKS[..]).prop_map(Edit::Insert),
        3 => (any::<Index>(), 1..80usize).prop_map(|(from, length)| Edit::Copy(from, length)),
    ];
    prop::collection::vec((any::<Index>(), edit), 1..5)
}

pub fn mutated(bytes: &[u8], edits: &[(Index, Edit)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (at, edit) in edits {
        let at = at.index(bytes.len() + 1);
        let (removed, inserted) = match edit {
            Edit::Cut => (bytes.len(), Vec::new()),
            Edit::Set(byte) => (1, vec![*byte]),
            Edit::Remove(length) => (*length, Vec::new()),
            Edit::Insert(mark) => (0, mark.as_bytes().to_vec()),
            Edit::Copy(from, length) => (
                0,
                bytes[from.index(bytes.len() + 1)..]
                    .iter()
                    .take(*length)
                    .copied()
                    .collect(),
            ),
        };
        bytes.splice(at..bytes.len().min(at + removed), inserted);
    }
    bytes
}
