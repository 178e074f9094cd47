//! Words that a PDF took apart: hyphens at line ends, ligatures and loose accents.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::{is_blank, is_line_end, skip_blank};
use crate::text::token::HYPHENS;
use crate::text::{self, Span, Token, TokenKind};

/// What [`mend`] leaves of a hyphen at a line end. Only a lexicon can tell whether it is the word's.
pub const BREAK: &str = "- ";

const SOFT_HYPHEN: char = '\u{ad}';
/// Where TeX's fonts keep the ligature *ff*.
const TEX_FF: char = '↵';
/// In bytes. The splitter reads a token anew at each stop or line end inside it.
const LONGEST_JOINED: usize = 300;

/// The tokens of prose. A word that a PDF took apart is one token, and so is a web address.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut at = 0;
    let token_at = |at: usize| {
        let Token { span, kind } = text::tokens(&text[at..]).next()?;
        Some((span.shift(at), kind))
    };
    std::iter::from_fn(move || {
        let (mut span, mut kind) = token_at(at)?;
        while span.end - span.start < LONGEST_JOINED
            && let Some(rest) = continuation(span.slice(text), kind, &text[span.end..])
        {
            let Some((next, next_kind)) = token_at(text.len() - rest.len()) else {
                break;
            };
            span = span.to(next);
            if kind != TokenKind::Number || next_kind != TokenKind::Number {
                kind = TokenKind::Word;
            }
        }
        if let Some(length) = address_length(span.slice(text), &text[span.end..]) {
            span = Span::new(span.start, span.end + length);
        }
        at = span.end;
        Some(Token { span, kind })
    })
}

/// Where `word` goes on in `rest`, if it does.
fn continuation<'a>(word: &str, kind: TokenKind, rest: &'a str) -> Option<&'a str> {
    let (last, next) = (word.chars().next_back()?, rest.chars().next()?);
    if last.is_ascii_alphanumeric() && matches!(next, ' ' | ',' | '.') && last != 'c' {
        return None;
    }
    let ends_loose = combining(last).is_some() || last == TEX_FF;
    if accents_next(last, rest) || ends_loose && kind == TokenKind::Word && next.is_alphabetic() {
        return Some(rest);
    }
    if kind == TokenKind::Mark {
        return None;
    }
    if let Some(after) = rest.strip_prefix(HYPHENS) {
        let resumed = skip_blank(after);
        let wrapped = after[..after.len() - resumed.len()].contains(is_line_end);
        // Portuguese may repeat a compound's hyphen on the next line.
        let resumed = resumed.strip_prefix(HYPHENS).unwrap_or(resumed);
        let first = resumed.chars().next()?;
        // Some viewers paste a line end as a space.
        let unwrapped = kind == TokenKind::Word && first.is_lowercase();
        let resumes = first.is_alphanumeric() || combining(first).is_some();
        return (resumes && wrapped || unwrapped).then_some(resumed);
    }
    if combining(next).is_some() {
        let accented = takes(last, next) && next != '`';
        return (accented || accents_next(next, &rest[next.len_utf8()..])).then_some(rest);
    }
    let resumed = skip_blank(rest);
    let joins = match last {
        SOFT_HYPHEN => {
            let wrapped = rest[..rest.len() - resumed.len()].contains(is_line_end);
            wrapped && resumed.starts_with(char::is_alphabetic)
        }
        'ﬀ'..='ﬄ' => resumed.starts_with(char::is_lowercase),
        '¸' => resumed.starts_with(['˜', 'a', 'o', 'u']),
        'c' => resumed.starts_with(['¸', '\u{327}']),
        '\u{327}' => resumed.starts_with('˜'),
        _ => next == TEX_FF && rest[next.len_utf8()..].starts_with(char::is_lowercase),
    };
    joins.then_some(resumed)
}

/// How far a web or mail address runs into `rest`, if `word` starts one.
fn address_length(word: &str, rest: &str) -> Option<usize> {
    let starts = match rest.as_bytes() {
        [b':', b'/', b'/', ..] => true,
        [b'@', next, ..] => next.is_ascii_alphabetic() && word.len() > 1,
        [b'.', next, ..] => next.is_ascii_alphabetic() && word == "www",
        _ => false,
    };
    let longest = &rest[..rest.floor_char_boundary(LONGEST_JOINED)];
    let address = starts.then(|| longest.split(is_blank).next())??;
    Some(
        address
            .trim_end_matches(|c: char| !c.is_alphanumeric() && c != '/')
            .len(),
    )
}

/// The combining mark that a spacing accent stands for.
pub fn combining(accent: char) -> Option<char> {
    Some(match accent {
        '`' => '\u{300}',
        '´' => '\u{301}',
        'ˆ' => '\u{302}',
        '˜' => '\u{303}',
        '¨' => '\u{308}',
        '¸' => '\u{327}',
        _ => return None,
    })
}

/// Whether Portuguese puts this spacing accent on this letter.
fn takes(letter: char, accent: char) -> bool {
    let letters = match accent {
        '`' => "a",
        '´' => "aeiouı",
        'ˆ' => "aeo",
        '˜' => "ao",
        '¨' => "uo",
        '¸' => "c",
        '\u{301}' => "ı",
        _ => "",
    };
    letters.contains(letter.to_ascii_lowercase())
}

/// Whether an accent belongs to the first letter of `rest`, and is no quote or apostrophe.
fn accents_next(accent: char, rest: &str) -> bool {
    let mut letters = rest.chars();
    letters.next().is_some_and(|letter| takes(letter, accent))
        && match (accent, letters.next()) {
            (_, Some('\u{300}'..='\u{303}')) => false,
            ('`', Some(second)) => !second.is_alphabetic() || matches!(second, 's' | 'q'),
            _ => true,
        }
}

/// A token with its accents back on their letters and no gap but [`BREAK`].
pub fn mend(token: &str) -> Cow<'_, str> {
    let damaged = |c: char| is_blank(c) || combining(c).is_some() || matches!(c, 'ı' | TEX_FF);
    if !token.contains(damaged) || token.chars().nth(1).is_none() {
        return Cow::Borrowed(token);
    }
    let decomposed: String = token.nfd().collect();
    let mut mended = String::new();
    let mut rest = &*decomposed;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        // TeX sets the accent before its letter, and some viewers move it after.
        let previous = mended.chars().next_back().unwrap_or(' ');
        let backward = takes(previous, c) && matches!(c, '˜' | 'ˆ');
        if accents_next(c, rest) && !backward {
            let mut letters = rest.chars();
            mended.extend(letters.next().map(dotted));
            mended.push(combining(c).unwrap_or(c));
            rest = letters.as_str();
        } else if let Some(mark) = combining(c) {
            mended.push(if takes(previous, c) { mark } else { '\'' });
        } else if HYPHENS.contains(&c) && rest.starts_with(char::is_whitespace) {
            rest = skip_blank(rest);
            if !rest.starts_with(HYPHENS) {
                mended.push_str(BREAK);
            }
        } else if c == TEX_FF {
            mended.push_str("ff");
        } else if !is_blank(c) {
            mended.push(dotted(c));
        }
    }
    Cow::Owned(mended.nfc().collect())
}

fn dotted(letter: char) -> char {
    if letter == 'ı' { 'i' } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        let mended = tokens(text).map(|token| mend(token.span.slice(text)));
        mended
            .map(|word| text::normalise(&word).into_owned())
            .collect()
    }

    #[test]
    fn loose_accents_return_to_their_letters() {
        for (pasted, word) in [
            ("cient\u{301}ıfico", "científico"),
            ("\u{13a}ıngua", "língua"),
            ("júızes", "juízes"),
            ("\u{301}ındice", "índice"),
            ("avalia¸c˜ao", "avaliação"),
            ("avaliac¸ ˜ao", "avaliação"),
            ("avaliac¸a˜o", "avaliação"),
            ("opc¸o˜es", "opções"),
            ("detec¸c˜ao", "detecção"),
            ("coerˆencia", "coerência"),
            ("coereˆncia", "coerência"),
            ("sa´ude", "saúde"),
            ("nı´vel", "nível"),
            ("´area", "área"),
            ("`a", "à"),
            ("esta´", "está"),
            ("eﬁ caz", "eficaz"),
            ("o↵set", "offset"),
            ("pes\u{ad}\r\nquisa", "pesquisa"),
        ] {
            assert_eq!(words(&format!("o {pasted} tal")), ["o", word, "tal"]);
        }
    }

    #[test]
    fn a_hyphen_at_a_line_end_is_left_open_unless_repeated() {
        assert_eq!(words("pes-\r\nquisa"), ["pes- quisa"]);
        assert_eq!(words("guarda-\n-chuva"), ["guarda-chuva"]);
    }

    #[test]
    fn dashes_quotes_and_stops_join_nothing() {
        assert_eq!(words("sul -\nnorte"), ["sul", "-", "norte"]);
        assert_eq!(words("use `abc`"), ["use", "`", "abc", "`"]);
        assert_eq!(words("(www.a.br/b)."), ["(", "www.a.br/b", ")", "."]);
    }
}
