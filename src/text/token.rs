//! Tokens, and the two normal forms of a word.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    /// Letters and digits, with inner hyphens and apostrophes: *disse-lhe*, *d'água*, *CO2*.
    Word,
    /// Digits, with inner separators: *3.043*, *0,5*.
    Number,
    /// Any other single character.
    Mark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    pub span: Span,
    pub kind: TokenKind,
}

/// The keyboard's hyphen, Unicode's and the non-breaking one.
pub(super) const HYPHENS: [char; 3] = ['-', '‐', '‑'];

/// Soft hyphens and zero-width characters, which editors leave inside words.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

pub(super) fn continues_word(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && (is_combining_mark(c) || is_invisible(c))
}

/// The tokens of `text`, in order.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = chars.find(|&(_, c)| !c.is_whitespace() && !is_invisible(c))?;
        let mut end = start + first.len_utf8();
        let mut kind = match first {
            '0'..='9' => TokenKind::Number,
            _ if first.is_alphanumeric() => TokenKind::Word,
            _ => TokenKind::Mark,
        };
        while let Some(&(at, c)) = chars.peek().filter(|_| kind != TokenKind::Mark) {
            let rest = &text[at + c.len_utf8()..];
            let joins = match c {
                '-' | '‐' | '‑' | '\'' | '’' => rest.starts_with(char::is_alphanumeric),
                '.' | ',' => {
                    kind == TokenKind::Number && rest.starts_with(|c: char| c.is_ascii_digit())
                }
                _ => continues_word(c),
            };
            if !joins {
                break;
            }
            if c.is_alphabetic() {
                kind = TokenKind::Word;
            }
            end = at + c.len_utf8();
            chars.next();
        }
        let span = Span::new(start, end);
        Some(Token { span, kind })
    })
}

/// A word as dictionaries write it: lower case, composed accents, nothing invisible.
pub fn normalise(word: &str) -> Cow<'_, str> {
    if word
        .chars()
        .all(|c| matches!(c, 'a'..='z' | '-' | 'à'..='ü'))
    {
        return Cow::Borrowed(word);
    }
    if word.is_ascii() {
        return Cow::Owned(word.to_ascii_lowercase());
    }
    word.chars()
        .filter(|&c| !is_invisible(c))
        .nfkc()
        .flat_map(char::to_lowercase)
        .map(|c| match c {
            '‐' => '-',
            '’' => '\'',
            _ => c,
        })
        .collect()
}

/// A normalised word without its accents, as people type in a hurry.
pub fn fold(word: &str) -> Cow<'_, str> {
    let word = normalise(word);
    if word.is_ascii() {
        return word;
    }
    word.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<&str> {
        tokens(text).map(|token| token.span.slice(text)).collect()
    }

    #[test]
    fn compounds_and_decimals_stay_whole() {
        assert_eq!(
            words("Disse-lhe: 3,5% d'água - fim."),
            ["Disse-lhe", ":", "3,5", "%", "d'água", "-", "fim", "."]
        );
    }

    #[test]
    fn accent_forms_and_soft_hyphens_do_not_change_a_word() {
        for text in ["TÁXI", "ta\u{301}xi", "tá\u{ad}xi", "\u{feff}táxi\u{a0}"] {
            assert_eq!(words(text).len(), 1);
            assert_eq!(normalise(words(text)[0]), "táxi");
            assert_eq!(fold(words(text)[0]), "taxi");
        }
    }
}
