//! Sentences and tokens of written prose, whether typed or pasted from a PDF.
//!
//! Every span points into the untouched input. Each decision looks only a few words around, so
//! time is linear in the text's length.

mod layout;
mod paste;
mod stops;

pub use layout::label;
pub use paste::{BREAK, mend, tokens};

use super::Span;
use super::token::{continues_word, is_invisible};

/// The sentences of `text`. Numbered headings, "Resumo" and the keywords belong to none.
pub fn sentences(text: &str) -> Vec<Span> {
    let cased = text.contains(char::is_uppercase);
    let mut sentences: Vec<Span> = Vec::new();
    let mut rest = layout::after_front_matter(text);
    loop {
        rest = layout::after_apparatus(rest);
        if rest.is_empty() {
            return sentences;
        }
        let starts_line = at_line_start(&text[..text.len() - rest.len()]);
        let sentence;
        (sentence, rest) = rest.split_at(sentence_length(rest, cased, starts_line));
        if sentence.contains(char::is_alphabetic) {
            sentences.push(Span::of(sentence.trim_end_matches(is_blank), text));
        }
    }
}

/// How far the sentence that starts `text` runs.
fn sentence_length(text: &str, cased: bool, starts_line: bool) -> usize {
    let mut from = label(text).map_or(0, |label| text.len() - skip_blank(&text[label.end..]).len());
    let mut in_brackets = false;
    let matters = |c| matches!(c, '.' | '!' | '?' | '…' | '(' | ')') || is_line_end(c);
    while let Some(found) = text[from..].find(matters) {
        let (before, rest) = text.split_at(from + found);
        let (after, ends) = if let Some(after) = rest.strip_prefix(['(', ')']) {
            in_brackets = rest.starts_with('(');
            (after, false)
        } else if rest.starts_with(is_line_end) {
            let after = skip_blank(rest);
            let gap = &rest[..rest.len() - after.len()];
            (after, layout::ends_at_line(before, gap, after, starts_line))
        } else {
            let after = stops::after_stop(before, rest);
            let stop = &rest[..rest.len() - after.len()];
            in_brackets &= !stop.contains(')');
            let enclosed = in_brackets && stops::bracket_closes(after);
            (after, !enclosed && stops::ends(before, stop, after, cased))
        };
        from = text.len() - after.len();
        if ends {
            return from;
        }
    }
    text.len()
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{2028}' | '\u{2029}')
}

/// Whether what follows `before` is the first thing on its line.
fn at_line_start(before: &str) -> bool {
    let before = before.trim_end_matches(|c| is_blank(c) && !is_line_end(c));
    before.is_empty() || before.ends_with(is_line_end)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn skip_blank(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// The first token of `text`, or nothing.
fn first_token(text: &str) -> &str {
    tokens(text)
        .next()
        .map_or("", |token| token.span.slice(text))
}

/// Splits off the word that ends `text`, even if a line end breaks it.
fn last_word(text: &str) -> (&str, &str) {
    let in_word = |c| continues_word(c) || paste::combining(c).is_some();
    let before = text.trim_end_matches(in_word);
    let line = before.trim_end_matches(is_blank);
    let broken = line.strip_suffix('-').filter(|start| {
        line.len() < before.len()
            && start.ends_with(char::is_lowercase)
            && before.len() < text.len()
    });
    text.split_at(
        broken
            .map_or(before, |start| start.trim_end_matches(in_word))
            .len(),
    )
}

/// A word whole again, in lower case and without accents.
fn plain(word: &str) -> String {
    super::fold(&mend(word)).replace(BREAK, "")
}

#[cfg(test)]
mod tests;
