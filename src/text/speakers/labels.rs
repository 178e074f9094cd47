//! Where a transcript names its speakers: at the start of a line, or within one.
//!
//! A title such as *Examinadora* is a label wherever it stands. A name or an initial before a
//! colon may be part of the story (*Lúcia: vou perder o ônibus*), so it needs other labels near.

use rustc_hash::{FxHashMap, FxHashSet};

use super::roles::{Role, stands_alone};
use crate::text::{Span, is_in, name_words};

/// No name is longer than this, in bytes.
pub const NAME_BYTES: usize = 100;

/// Words that show what precedes a colon to be speech.
const NOT_NAMES: &str = "ai entao bom bem olha assim depois dai ah eh ne sim nao mas que ela ele \
    eu uma um disse diz dizendo falou fala falando pensou pensando perguntou respondeu gritou \
    contou avisou foi era resumindo resultado conclusao seguinte detalhe enfim";

#[derive(Debug, Clone, Copy)]
pub struct Label<'a> {
    /// With its punctuation, and any time or bullet before it.
    pub span: Span,
    pub name: &'a str,
    pub role: Role,
    pub starts_line: bool,
    /// The bracket that will end a turn such as *(E: e depois?)*.
    pub closer: Option<char>,
    /// Written by a program: a colon and a tab.
    pub is_formal: bool,
    is_sure: bool,
}

impl Label<'_> {
    /// The same for all of one speaker's labels, such as *P* and *p (rindo)*.
    pub fn key(&self) -> String {
        let base = self
            .name
            .split('(')
            .next()
            .filter(|base| !self.is_formal && Role::of(base) == self.role);
        name_words(base.unwrap_or(self.name)).concat()
    }

    fn is_lower_case(&self) -> bool {
        self.name.starts_with(char::is_lowercase)
    }
}

/// What may be labels in one line of `text`, in order.
pub fn candidates<'a>(text: &'a str, line: &'a str) -> impl Iterator<Item = Label<'a>> {
    let first = at_line_start(text, line);
    let rest = &line[first.map_or(0, |label| label.span.end - label.span.start)..];
    let mut after_stop = false;
    let mut read_to = 0;
    let within = rest.split_whitespace().filter_map(move |word| {
        let follows_stop = std::mem::replace(&mut after_stop, word.ends_with(['.', '?', '!', '…']));
        let start = Span::of(word, rest).start;
        let is_title = word.starts_with(['D', 'I', 'L', 'F', 'S', 'E', 'P', '*']);
        let label = (start >= read_to && (is_title || word.contains(':')))
            .then(|| within_line(text, &rest[start..], follows_stop))??;
        read_to = start + label.span.end - label.span.start;
        Some(label)
    });
    first.into_iter().chain(within)
}

/// The name before a colon, and what follows it. `::` draws out a sound, and *10:30* is a time.
pub fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    let head = &text[..text.floor_char_boundary(NAME_BYTES + 1)];
    let is_digit = |c: char| c.is_ascii_digit();
    let mut colons = head
        .match_indices(':')
        .map(|(at, _)| (&text[..at], &text[at + 1..]));
    let (name, rest) =
        colons.find(|(name, rest)| !(name.ends_with(is_digit) && rest.starts_with(is_digit)))?;
    (!rest.starts_with(':')).then_some((name, rest))
}

fn new<'a>(text: &str, from: &str, name: &'a str, rest: &str) -> Label<'a> {
    Label {
        span: Span::new(Span::of(from, text).start, Span::of(rest, text).start),
        name,
        role: Role::of(name),
        starts_line: true,
        closer: None,
        is_formal: false,
        is_sure: false,
    }
}

fn at_line_start<'a>(text: &str, line: &'a str) -> Option<Label<'a>> {
    if let Some((name, rest)) = split_at_colon(line).filter(|(_, rest)| rest.starts_with('\t')) {
        let name = name.trim_start_matches('*').trim();
        let label = new(text, line, name, rest);
        return name.contains(char::is_alphanumeric).then_some(Label {
            is_formal: true,
            is_sure: true,
            ..label
        });
    }
    // Past times, line numbers, bullets and brackets.
    let start = line.trim_start_matches(|c: char| !c.is_alphabetic());
    let lead = &line[..line.len() - start.len()];
    let label = with_colon(text, line, start).or_else(|| without_colon(text, line, start, lead))?;
    let own = &label.span.slice(text)[lead.len()..];
    Some(Label {
        closer: closer(lead).filter(|&closer| !own.contains(closer)),
        ..label
    })
}

fn closer(lead: &str) -> Option<char> {
    lead.chars().next_back().and_then(|last| match last {
        '(' => Some(')'),
        '[' => Some(']'),
        _ => None,
    })
}

fn with_colon<'a>(text: &str, from: &str, start: &'a str) -> Option<Label<'a>> {
    let (name, rest) = split_at_colon(start)?;
    // Without a time, as in *Ana [01:12]:*.
    let is_time = |c: char| c.is_ascii_digit() || ":.,[]() ".contains(c);
    let name = match name.contains(':') {
        true => {
            &name[..name
                .rfind([' ', '[', '('])
                .filter(|&at| name[at..].chars().all(is_time))?]
        }
        false => name,
    };
    let name = name.trim_end_matches(|c: char| c.is_whitespace() || "*].".contains(c));
    let rest = rest.trim_start_matches('*');
    let label = new(text, from, name, rest);
    let base = name.split('(').next().unwrap_or(name);
    let words = name_words(base);
    let is_initial = base.chars().filter(|c| c.is_alphabetic()).count() == 1;
    let is_spaced = rest.is_empty() || rest.starts_with(char::is_whitespace);
    let is_name = match &words[..] {
        _ if base.contains([',', '?', '!', ';', '"', '“'])
            || words.iter().any(|word| is_in(NOT_NAMES, word)) =>
        {
            false
        }
        _ if is_initial => base.trim().is_ascii() && (is_spaced || !label.is_lower_case()),
        [article, _, ..] if is_in("a o e", article) => false,
        [_] | [_, _] if label.role != Role::Unknown => true,
        [_] => is_spaced,
        _ => is_spaced && words.len() <= 5 && is_proper(base),
    };
    let is_clear = !is_initial || is_spaced && !label.is_lower_case();
    is_name.then_some(Label {
        is_sure: label.role != Role::Unknown && is_clear,
        ..label
    })
}

/// Whether every word has a capital or a digit, but for those such as *da* in a name.
pub fn is_proper(name: &str) -> bool {
    (name.split_whitespace())
        .all(|word| !word.starts_with(char::is_lowercase) || is_in("de da do das dos e", word))
}

/// *Doc. conte*, *L1 então*, *Entrevistador – conte*, *[SPEAKER_00] conte*, or a name and a tab.
fn without_colon<'a>(text: &str, from: &str, start: &'a str, lead: &str) -> Option<Label<'a>> {
    let (name, after) = numbered_word(start);
    let spaced = after.trim_start_matches([' ', '\u{a0}']);
    let marked = (spaced.strip_prefix(['.', '-', '–', '—', ']', ')']))
        .filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace));
    let is_tabbed = spaced.starts_with('\t');
    let is_set_off = marked.is_some() || is_tabbed || after.is_empty();
    if !is_set_off && name.chars().all(char::is_lowercase) {
        return None;
    }
    let label = new(text, from, name, marked.unwrap_or(after));
    let word = name_words(name).into_iter().next()?;
    let is_spaced = is_set_off || after.starts_with(char::is_whitespace);
    let is_sure = match label.role {
        Role::Numbered => is_spaced,
        _ if lead.ends_with('*')
            && name.len() == 3
            && name.bytes().all(|b| b.is_ascii_uppercase()) =>
        {
            is_spaced
        }
        // *par* is also a word.
        _ => {
            stands_alone(&word)
                && (is_set_off && word != "par"
                    || is_spaced && !label.is_lower_case() && name != "Par")
        }
    };
    let is_initial = label.role != Role::Unknown
        && word.len() <= 2
        && marked.is_some()
        && !is_in("dr ex", &word);
    let is_name = is_tabbed && !is_in(NOT_NAMES, &word);
    (is_sure || (is_initial || is_name) && !label.is_lower_case())
        .then_some(Label { is_sure, ..label })
}

/// The first word, with the number after it in *Falante 1*, and the rest.
fn numbered_word(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let past_number =
        (rest.strip_prefix(' ')).map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    let is_number = |past: &&str| {
        (2..=3).contains(&(rest.len() - past.len())) && !past.starts_with(char::is_alphanumeric)
    };
    let is_time = |past: &&str| {
        past.strip_prefix(':')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let rest = past_number
        .filter(|past| is_number(past) && !is_time(past))
        .unwrap_or(rest);
    text.split_at(text.len() - rest.len())
}

fn within_line<'a>(text: &str, from: &'a str, follows_stop: bool) -> Option<Label<'a>> {
    let start = from.trim_start_matches(['(', '[', '*']);
    let closer = closer(&from[..from.len() - start.len()]);
    let (name, after) = numbered_word(start);
    let label = if after.trim_start_matches('.').starts_with(':') {
        let label = with_colon(text, from, start).filter(|label| label.name == name)?;
        let is_set_off = follows_stop || closer.is_some();
        let is_sure = label.is_sure && !label.is_lower_case() && (is_set_off || name.len() > 1);
        (label.role != Role::Unknown || is_set_off).then_some(Label { is_sure, ..label })?
    } else {
        // Only NURC's labels go without a colon in the middle of a line.
        let stem = name.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_nurc = is_in("Doc DOC Inf INF", stem) && after.starts_with('.')
            || stem == "L" && name.len() == 2;
        is_nurc.then(|| without_colon(text, from, start, ""))??
    };
    Some(Label {
        starts_line: false,
        closer,
        ..label
    })
}

/// Keeps the candidates that the others bear out. `opens` says that the speech starts with one.
pub fn confirm(labels: &mut Vec<Label>, opens: bool, chosen: Option<&str>) {
    let Some(&first) = labels.first() else { return };
    let may_count =
        |label: &Label| label.is_sure || !label.is_lower_case() || opens && first.is_lower_case();
    let mut counts = FxHashMap::<String, usize>::default();
    let mut line_starters = FxHashSet::default();
    for label in labels.iter().filter(|label| may_count(label)) {
        *counts.entry(label.key()).or_default() += 1;
        if label.starts_line {
            line_starters.insert(label.key());
        }
    }
    let any_sure = labels.iter().any(|label| label.is_sure);
    let has_patient = labels
        .iter()
        .any(|label| matches!(label.role, Role::Patient | Role::Initial));
    let is_one_line = opens && !has_patient && line_starters.len() == 1;
    let chosen = chosen.map(|name| name_words(name).concat());
    labels.retain(|label| {
        let key = label.key();
        let repeats = counts.get(&key).is_some_and(|&count| count > 1);
        let is_placed = label.role != Role::Unknown || line_starters.contains(&key) || is_one_line;
        let has_company = match counts.len() {
            1 => repeats && opens && !label.is_lower_case(),
            _ => repeats || opens || any_sure,
        };
        label.is_sure
            || chosen.as_ref() == Some(&key)
            || may_count(label) && is_placed && has_company
    });
}
