//! Cuts a text into sentences, as the writer corrected them, and parses each.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::analysis::{CoherenceOptions, Noun};
use super::grid::{Grid, GridCell, GridColumn};
use super::referents::Referents;
use crate::language::syntax::{self, Tag, Word};
use crate::text::{self, Span, prose};

/// A parsed sentence.
pub struct Sentence {
    pub span: Span,
    /// The words of a leading label such as *Métodos:*, which are no part of the thread.
    pub label: Vec<Word>,
    pub words: Vec<Word>,
    pub referents: Referents,
}

impl Sentence {
    pub fn parse(parser: &mut syntax::Analyser, text: &str, span: Span) -> Self {
        let label = prose::label(span.slice(text)).map(|label| label.shift(span.start));
        let body = Span::new(label.map_or(span.start, |label| label.end), span.end);
        let words = parser.analyse(text, body);
        Self {
            span,
            label: label.map_or_else(Vec::new, |label| parser.analyse(text, label)),
            referents: Referents::of(&words),
            words,
        }
    }

    /// False for a bare label, a title or a line of codes. Without a finite verb, it takes a few
    /// words and a closing mark: *Estudo transversal.*
    pub fn is_prose(&self) -> bool {
        let is_word =
            |word: &&Word| !word.is_acronym() && word.form_text().chars().all(char::is_alphabetic);
        let is_closed = self
            .words
            .last()
            .is_some_and(|last| last.tag == Tag::Punctuation);
        self.words.iter().any(|word| word.subject.is_some())
            || is_closed && self.words.iter().filter(is_word).count() >= 2
    }

    fn written_nouns(&self) -> impl Iterator<Item = &Word> {
        (self.label.iter().chain(&self.words)).filter(|word| word.tag.is_noun())
    }

    /// Each lemma once, in its highest role.
    pub fn nouns(&self) -> Vec<Noun> {
        let mut places = FxHashMap::default();
        let mut nouns: Vec<Noun> = Vec::new();
        for word in self.written_nouns() {
            let place = *places.entry(word.lemma).or_insert(nouns.len());
            match nouns.get_mut(place) {
                Some(noun) => noun.role = noun.role.max(word.role),
                None => nouns.push(Noun {
                    lemma: word.lemma_text().to_owned(),
                    role: word.role,
                }),
            }
        }
        nouns
    }
}

/// The paper's grid: every noun heads a simple noun phrase, and those of one lemma are one entity.
pub fn paper_grid(sentences: &[Sentence]) -> Grid {
    let mut places = FxHashMap::default();
    let mut mentions: Vec<Vec<GridCell>> = Vec::new();
    for (sentence, parsed) in sentences.iter().enumerate() {
        for noun in &parsed.referents.nouns {
            let place = *places.entry(noun.lemma).or_insert(mentions.len());
            mentions.resize_with(places.len(), Vec::new);
            mentions[place].push(GridCell {
                sentence,
                role: noun.role,
            });
        }
    }
    Grid {
        rows: sentences.len(),
        columns: mentions.into_iter().map(GridColumn::of).collect(),
    }
}

/// The sentences' spans. A correction that does not fit the text is ignored.
pub fn spans(text: &str, options: &CoherenceOptions) -> Vec<Span> {
    if options.one_sentence_per_line {
        return text::lines(text).collect();
    }
    let joins: BTreeSet<_> = options.joins.iter().collect();
    let mut joined: Vec<Span> = Vec::new();
    for span in prose::sentences(text) {
        match joined.last_mut() {
            Some(last) if joins.contains(&span.start) => last.end = span.end,
            _ => joined.push(span),
        }
    }
    let splits = options.splits.iter().copied();
    let splits: BTreeSet<_> = splits.filter(|&at| text.is_char_boundary(at)).collect();
    let mut spans = Vec::new();
    for Span { mut start, end } in joined {
        for &cut in splits.range(start..end).chain([&end]) {
            let part = text[start..cut].trim();
            spans.extend((!part.is_empty()).then(|| Span::of(part, text)));
            start = cut;
        }
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Choveu cedo; saímos. Voltamos já. Fim.";

    fn cut(splits: &[usize], joins: &[usize]) -> Vec<&'static str> {
        let options = CoherenceOptions {
            splits: splits.to_vec(),
            joins: joins.to_vec(),
            ..CoherenceOptions::default()
        };
        spans(TEXT, &options)
            .iter()
            .map(|span| span.slice(TEXT))
            .collect()
    }

    #[test]
    fn the_writer_adds_and_removes_boundaries() {
        let at = |word| TEXT.find(word).unwrap();
        let sentences = cut(&[at("saímos")], &[at("Fim")]);
        assert_eq!(sentences, ["Choveu cedo;", "saímos.", "Voltamos já. Fim."]);
    }

    #[test]
    fn corrections_that_do_not_fit_change_nothing() {
        let inside_a_letter = TEXT.find('í').unwrap() + 1;
        assert_eq!(cut(&[0, inside_a_letter, 999], &[0, 3, 999]), cut(&[], &[]));
    }
}
