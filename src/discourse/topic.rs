//! What a story is about: the content words of its key.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::language::Language;
use crate::recall::Story;
use crate::text::speech::{Speech, Spoken};

/// Keep it across a cohort: it remembers each word that it has looked up.
pub struct Topic<'a> {
    language: &'a Language,
    lemmas: FxHashSet<String>,
    in_key: FxHashMap<String, bool>,
}

impl<'a> Topic<'a> {
    pub fn new(language: &'a Language, story: &Story) -> Self {
        let lemmas = (story.units.iter().flat_map(|unit| unit.variants()))
            .flat_map(|variant| Speech::of(variant).words)
            .map(|word| language.word(&word.form))
            .filter_map(|word| word.content.then_some(word.lemma));
        Self {
            language,
            lemmas: lemmas.collect(),
            in_key: FxHashMap::default(),
        }
    }

    /// A sentence that gets the story wrong is still about the story, if it uses the key's words.
    pub(super) fn words_off(&mut self, sentences: &[&[Spoken]]) -> usize {
        let off_story = sentences.iter().filter(|words| {
            !words.iter().any(|Spoken { form, .. }| {
                *(self.in_key.entry(form.clone()))
                    .or_insert_with(|| self.lemmas.contains(&self.language.word(form).lemma))
            })
        });
        off_story.map(|words| words.len()).sum()
    }
}
