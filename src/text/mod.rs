//! Spans, tokens, sentences and the marks of transcribed speech. Nothing here is learnt.

mod span;
mod token;

pub mod numerals;
pub mod prose;
pub mod speakers;
pub mod speech;

pub use span::Span;
pub use token::{Token, TokenKind, fold, normalise, tokens};

/// The longest text that either job accepts.
pub const MAX_WORDS: usize = 100_000;

/// Whether `text` is past [`MAX_WORDS`]. It stops counting there.
pub fn is_too_long(text: &str) -> bool {
    // A word and the gap after it take two bytes at least.
    text.len() > 2 * MAX_WORDS
        && tokens(text)
            .filter(|token| token.kind != TokenKind::Mark)
            .nth(MAX_WORDS)
            .is_some()
}

/// The non-empty lines of `text`, trimmed.
pub fn lines(text: &str) -> impl Iterator<Item = Span> {
    text.split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(|line| Span::of(line, text))
}

/// The folded words of a name, such as a speaker's, a file's or a column's.
pub fn name_words(name: &str) -> Vec<String> {
    (fold(name).split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether `word` is in a list of words with spaces between them.
pub fn is_in(list: &str, word: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|listed| listed == word.as_bytes())
}
