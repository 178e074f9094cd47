//! The words of transcribed speech, without the transcriber's marks.
//!
//! The marks are those of the NURC project (Preti 2005): `::` for a drawn-out sound, `...` for a
//! pause, `((comment))`, `(guessed word)`, `/` after a cut-off word and capitals for stress.

use std::ops::Range;

use super::token::HYPHENS;
use super::{Span, Token, TokenKind, fold, normalise, numerals, tokens};

/// What separates a word from the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    /// A line end, which may be a sentence's end or only the margin.
    Line,
    /// A comma, dash or `...`.
    Pause,
    /// A full stop, or the start of a turn.
    Stop,
}

/// One spoken word. The parts of *disse-lhe*, *segunda-feira* and *56* are words of their own.
#[derive(Debug, Clone, PartialEq)]
pub struct Spoken {
    pub span: Span,
    /// In lower case and without accents, which transcribers and recognisers get wrong.
    pub form: String,
    pub gap: Gap,
}

/// The words of a transcript, and what was set aside as not being words.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Speech {
    pub words: Vec<Spoken>,
    /// Comments, fillers and cut-off words.
    pub left_out: Vec<Span>,
}

const FILLERS: [&str; 17] = [
    "ah", "aham", "ahm", "ahn", "ahan", "an", "eh", "ehm", "ha", "han", "hm", "hmm", "hum", "oh",
    "uh", "uhm", "uhum",
];

const ABBREVIATIONS: [&str; 6] = ["sr", "sra", "srta", "dr", "dra", "d"];

impl Speech {
    /// Reads the given turns of `text`.
    pub fn read(text: &str, turns: &[Span]) -> Self {
        let mut speech = Self::default();
        for turn in turns {
            speech.read_turn(&text[..turn.end], turn.start);
        }
        speech
    }

    /// Reads all of `text` as one turn.
    pub fn of(text: &str) -> Self {
        Self::read(text, &[Span::new(0, text.len())])
    }

    fn read_turn(&mut self, text: &str, start: usize) {
        let mut gap = Gap::Stop;
        let mut read_to = start;
        let mut unclosed = [false; 2];
        for Token { span, kind } in tokens(&text[start..]) {
            let span = span.shift(start);
            if span.start < read_to {
                continue;
            }
            if text[read_to..span.start].contains(['\n', '\r']) {
                gap = gap.max(Gap::Line);
            }
            let rest = &text[span.start..];
            if kind != TokenKind::Mark {
                read_to = span.start + word_length(rest, span.end - span.start);
                self.read_word(text, Span::new(span.start, read_to), &mut gap);
            } else if let Some(length) = comment_length(rest, &mut unclosed) {
                read_to = span.start + length;
                self.left_out.push(Span::new(span.start, read_to));
            } else {
                let dots = rest.len() - rest.trim_start_matches('.').len();
                read_to = span.end.max(span.start + dots);
                gap = gap.max(match span.slice(text) {
                    "." if dots > 1 => Gap::Pause,
                    "." if self.ends_in_abbreviation(span) => Gap::Space,
                    "." | "!" | "?" | ";" => Gap::Stop,
                    "," | "…" | "—" | "–" => Gap::Pause,
                    _ => Gap::Space,
                });
            }
        }
    }

    fn read_word(&mut self, text: &str, span: Span, gap: &mut Gap) {
        let after = &text[span.end..];
        // A slash between two words, as in *ônibus/carro*, cuts nothing off.
        let cut_off = after
            .strip_prefix('/')
            .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        for part in span.slice(text).split(HYPHENS) {
            let span = Span::of(part, text);
            let mut form = fold(part).into_owned();
            form.retain(char::is_alphanumeric);
            if cut_off || FILLERS.contains(&form.as_str()) && normalise(part) != "há" {
                self.left_out.push(span);
                continue;
            }
            let mut push = |form: String| {
                let gap = std::mem::replace(gap, Gap::Space);
                self.words.push(Spoken { span, form, gap });
            };
            let is_number = part.starts_with(|c: char| c.is_ascii_digit());
            match is_number.then(|| numerals::spell(part)).flatten() {
                Some(words) => words.into_iter().map(str::to_owned).for_each(push),
                None if form.is_empty() => {}
                None => push(form),
            }
        }
    }

    fn ends_in_abbreviation(&self, dot: Span) -> bool {
        self.words
            .last()
            .is_some_and(|word| word.span.end == dot.start && ABBREVIATIONS.contains(&&*word.form))
    }
}

/// The indices of the `words` that start within `span`.
pub fn within(words: &[Spoken], span: Span) -> Range<usize> {
    let before = |offset: usize| words.partition_point(|word| word.span.start < offset);
    before(span.start)..before(span.end)
}

/// How far a word runs when its first token has `length` bytes: it goes on past `::`.
fn word_length(text: &str, mut length: usize) -> usize {
    while text[length..].starts_with("::") {
        let rest = text[length..].trim_start_matches(':');
        length = text.len() - rest.len();
        if rest.starts_with(char::is_alphabetic) {
            length += tokens(rest).next().map_or(0, |token| token.span.end);
        }
    }
    length
}

/// The length of the `((comment))` or `[comment]` that starts `text`.
///
/// `unclosed` remembers a search that failed, so that stray brackets cost linear time.
fn comment_length(text: &str, unclosed: &mut [bool; 2]) -> Option<usize> {
    let kind = ["((", "["].iter().position(|open| text.starts_with(open))?;
    let (open, close) = [("((", "))"), ("[", "]")][kind];
    if unclosed[kind] {
        return None;
    }
    let inside = &text[open.len()..];
    let inside = inside.split(open).next().unwrap_or(inside);
    let end = inside.find(close);
    unclosed[kind] = end.is_none() && inside.len() + open.len() == text.len();
    end.map(|end| open.len() + end + close.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(text: &str) -> String {
        let words = Speech::of(text).words;
        let forms: Vec<_> = words.iter().map(|word| &*word.form).collect();
        forms.join(" ")
    }

    #[test]
    fn nurc_marks_leave_only_the_words() {
        assert_eq!(
            forms("ahn... o ca::rro ((tosse forte)) pa/ (passou) no buRAco:: [risos]"),
            "o carro passou no buraco"
        );
    }

    #[test]
    fn a_verb_that_sounds_like_a_filler_stays() {
        assert_eq!(forms("hã há 2 dias"), "ha dois dias");
    }

    #[test]
    fn an_unclosed_comment_hides_nothing() {
        assert_eq!(forms("o ((carro caiu ((riso)) ali"), "o carro caiu ali");
    }

    #[test]
    fn a_pause_or_a_title_ends_no_sentence() {
        let words = Speech::of("A Sra. Ana... saiu.\nVoltou\ncedo").words;
        let gaps: Vec<_> = words.iter().map(|word| word.gap).collect();
        use Gap::*;
        assert_eq!(gaps, [Stop, Space, Space, Pause, Stop, Line]);
    }
}
