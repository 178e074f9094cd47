//! A memory of what was worked out for each word, since retellings repeat the same few hundred.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// Past this many words the memory starts afresh.
const CAPACITY: usize = 20_000;

pub struct Vocabulary<T>(FxHashMap<String, Arc<T>>);

impl<T> Vocabulary<T> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    pub fn get(&mut self, form: &str, work_out: impl FnOnce() -> T) -> Arc<T> {
        if let Some(known) = self.0.get(form) {
            return known.clone();
        }
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        let entry = Arc::new(work_out());
        self.0.insert(form.to_owned(), entry.clone());
        entry
    }
}
