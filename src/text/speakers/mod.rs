//! Who speaks where in a transcript, so that only the patient's words are scored.

mod asides;
mod labels;
mod roles;

use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use self::labels::{Label, NAME_BYTES};
use self::roles::Role;
use super::{Span, is_in, lines, name_words};

/// A transcript divided between the patient and everything else.
#[derive(Debug, Clone, PartialEq)]
pub struct Selection {
    /// The speakers' labels, in order of first appearance. Empty if the text has none.
    pub speakers: Vec<String>,
    pub patient: Option<String>,
    /// The patient's turns, without their labels.
    pub kept: Vec<Span>,
    /// Labels, headers and other people's turns.
    pub left_out: Vec<Span>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SpeakerError {
    #[error("it is unclear who the patient is: choose among {}", .speakers.join(", "))]
    SpeakerUnclear { speakers: Vec<String> },
    #[error("{speaker} does not speak here: choose among {}", .speakers.join(", "))]
    SpeakerAbsent {
        speaker: String,
        speakers: Vec<String>,
    },
}

struct Speaker<'a> {
    /// The first of their labels.
    label: Label<'a>,
    turns: Vec<Span>,
}

/// A line this long that stops in mid-sentence was broken at the margin.
const WRAPPED_BYTES: usize = 60;

/// Finds the turns of `speaker` or, if none is named, of the one who must be the patient.
///
/// A text without labels is all the patient's. So is the unlabelled part of one in which only
/// the examiner is labelled.
pub fn select(text: &str, speaker: Option<&str>) -> Result<Selection, SpeakerError> {
    let speaker = speaker.filter(|name| !name.trim().is_empty());
    let (labels, mut asides) = scan(text, speaker);
    let only_others = speaker.is_none() && !labels.iter().any(|label| label.role.may_be_patient());
    let (speakers, unlabelled) = turns(text, &labels, only_others);
    let names: Vec<_> = speakers
        .iter()
        .map(|speaker| speaker.label.name.to_owned())
        .collect();
    let has_words = |turns: &[Span]| {
        turns
            .iter()
            .any(|turn| turn.slice(text).contains(char::is_alphanumeric))
    };
    let chosen = match speaker {
        _ if speakers.is_empty() => Vec::new(),
        Some(name) => vec![
            named(&speakers, name).ok_or_else(|| SpeakerError::SpeakerAbsent {
                speaker: name.to_owned(),
                speakers: names.clone(),
            })?,
        ],
        None if only_others && (speakers.len() == 1 || has_words(&unlabelled)) => Vec::new(),
        None => patient(&speakers, has_words).ok_or_else(|| SpeakerError::SpeakerUnclear {
            speakers: names.clone(),
        })?,
    };
    let mut turns = match chosen.is_empty() {
        true => unlabelled,
        false => chosen
            .iter()
            .flat_map(|speaker| speaker.turns.clone())
            .collect(),
    };
    turns.sort();
    // What is not kept is left out, so the two are each other's gaps.
    asides.extend(gaps(text, &turns));
    asides.sort();
    let kept: Vec<_> = gaps(text, &asides).collect();
    Ok(Selection {
        speakers: names,
        patient: chosen.first().map(|speaker| speaker.label.name.to_owned()),
        left_out: gaps(text, &kept).collect(),
        kept,
    })
}

/// A label that [`select`] takes for one, whatever the name.
pub fn label(name: &str) -> String {
    let words: Vec<_> = name
        .split(|c: char| c == ':' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .collect();
    let name = words.join(" ");
    let name = if name.contains(char::is_alphanumeric) {
        &name
    } else {
        "0"
    };
    format!("{}:\t", &name[..name.floor_char_boundary(NAME_BYTES)])
}

pub fn is_examiner(name: &str) -> bool {
    Role::of(name) == Role::Examiner
}

pub fn is_patient(name: &str) -> bool {
    matches!(Role::of(name), Role::Patient | Role::Initial)
}

/// Whether a name is plainly a speaker's.
pub fn has_role(name: &str) -> bool {
    Role::of(name) != Role::Unknown
}

/// The labels, and what nobody said.
fn scan<'a>(text: &'a str, chosen: Option<&str>) -> (Vec<Label<'a>>, Vec<Span>) {
    let lines: Vec<_> = lines(text).map(|line| line.slice(text)).collect();
    let is_form = lines.iter().any(|line| asides::is_field(line));
    let (mut labels, mut asides) = (Vec::new(), Vec::new());
    let mut opens = None;
    for (at, &whole) in lines.iter().enumerate() {
        let mut line = whole;
        let is_formal =
            labels::split_at_colon(line).is_some_and(|(_, rest)| rest.starts_with('\t'));
        let aside = match opens {
            _ if is_form && asides::is_field(line) && (opens.is_none() || !is_formal) => Some(line),
            None if is_form || !is_formal => {
                asides::heading(line, is_form).filter(|&part| part != line || at + 1 < lines.len())
            }
            _ => None,
        };
        if let Some(aside) = aside {
            asides.push(Span::of(aside, text));
            line = line[aside.len()..].trim_start();
        }
        if let Some(credit) = asides::credit(line) {
            asides.push(Span::of(credit, text));
            line = &line[..line.len() - credit.len()];
        }
        if !line.is_empty() {
            labels.extend(labels::candidates(text, line));
            opens.get_or_insert(
                labels
                    .first()
                    .is_some_and(|label: &Label| label.starts_line),
            );
        }
    }
    labels::confirm(&mut labels, opens == Some(true), chosen);
    (labels, asides)
}

/// Each speaker's turns, and the text that is nobody's. A turn runs to the next label, unless
/// turns are `brief` or it is in brackets.
fn turns<'a>(text: &str, labels: &[Label<'a>], brief: bool) -> (Vec<Speaker<'a>>, Vec<Span>) {
    let starts: Vec<_> = labels
        .iter()
        .map(|label| label.span.start)
        .chain([text.len()])
        .collect();
    let mut unlabelled = vec![Span::new(0, starts[0])];
    let mut speakers: Vec<Speaker> = Vec::new();
    let mut places = FxHashMap::default();
    let mut interrupted: Option<usize> = None;
    for (&label, &next) in labels.iter().zip(&starts[1..]) {
        let at = *places.entry(label.key()).or_insert(speakers.len());
        if at == speakers.len() {
            speakers.push(Speaker {
                label,
                turns: Vec::new(),
            });
        }
        let stretch = &text[label.span.end..next];
        let length = match label.closer.and_then(|closer| stretch.find(closer)) {
            Some(closer) => closer + 1,
            None if brief => brief_length(stretch, label.starts_line),
            None => {
                interrupted = Some(at);
                stretch.len()
            }
        };
        let (turn, rest) = stretch.split_at(length);
        speakers[at].turns.push(Span::of(turn, text));
        let resumed = interrupted.map_or(&mut unlabelled, |at| &mut speakers[at].turns);
        resumed.push(Span::of(rest, text));
    }
    (speakers, unlabelled)
}

/// Where the patient has no label, another's turn ends with its paragraph or, within a line, with
/// its question.
fn brief_length(stretch: &str, starts_line: bool) -> usize {
    let mut lines = stretch
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty());
    let Some(mut last) = lines.next() else {
        return 0;
    };
    if let Some(mark) = last.find('?').filter(|_| !starts_line) {
        return Span::of(last, stretch).start + mark + 1;
    }
    for line in lines {
        let is_wrapped =
            last.len() >= WRAPPED_BYTES && !last.trim_end().ends_with(['.', '?', '!', ':']);
        if !(line.starts_with('\t') || is_wrapped && line.starts_with(char::is_lowercase)) {
            break;
        }
        last = line;
    }
    Span::of(last, stretch).end
}

/// The speaker called `name` in full, or else the only one with it as a part: *JOS (Participant)*.
fn named<'a, 'b>(speakers: &'a [Speaker<'b>], name: &str) -> Option<&'a Speaker<'b>> {
    let is_it = |part: &str| name_words(part).concat() == name_words(name).concat();
    let in_part = speakers
        .iter()
        .filter(|speaker| speaker.label.name.split(['(', ')']).any(is_it));
    speakers
        .iter()
        .find(|speaker| is_it(speaker.label.name))
        .or_else(|| only(in_part))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The patient, under each of their labels, if there is no doubt.
fn patient<'a, 'b>(
    speakers: &'a [Speaker<'b>],
    has_words: impl Fn(&[Span]) -> bool,
) -> Option<Vec<&'a Speaker<'b>>> {
    let with = |role: Role| {
        speakers
            .iter()
            .filter(move |speaker| speaker.label.role == role)
    };
    let has_examiner = with(Role::Examiner).next().is_some();
    if let Some(full) = with(Role::Patient).max_by_key(|speaker| speaker.label.key().len()) {
        // *Paciente* is often shortened to *Pac.* or *P* after its first turn.
        let key = full.label.key();
        let shortens = |speaker: &&Speaker| {
            key.starts_with(&speaker.label.key()) && !key.ends_with(|c: char| c.is_ascii_digit())
        };
        let initial = with(Role::Initial).find(shortens);
        let is_one =
            with(Role::Patient).all(|speaker| speaker.label.key() == key || shortens(&speaker));
        return (is_one && (initial.is_none() || has_examiner))
            .then(|| with(Role::Patient).chain(initial).collect());
    }
    let possible = || {
        speakers
            .iter()
            .filter(|speaker| speaker.label.role.may_be_patient())
    };
    let keys: Vec<_> = with(Role::Initial)
        .map(|speaker| speaker.label.key())
        .collect();
    let initial = match keys == ["p", "r"] {
        // *Pergunta* and *resposta*.
        true => with(Role::Initial).nth(1),
        // Beside a name, *P* may be the researcher, unless someone else is.
        false => only(with(Role::Initial)).filter(|initial| {
            has_examiner
                || initial.label.key() == "p"
                    && possible().all(|other| {
                        is_examiners_initial(other) || other.label.role == Role::Initial
                    })
        }),
    };
    let speaking = || only(possible().filter(|speaker| has_words(&speaker.turns)));
    initial
        .or_else(|| only(possible()))
        .or_else(speaking)
        .map(|speaker| vec![speaker])
}

/// *Avaliador*, *doutor*, *fonoaudióloga*, *médico*, *neuropsicólogo* or *terapeuta*, beside a *P*.
fn is_examiners_initial(speaker: &Speaker) -> bool {
    is_in("a d f m n t", &speaker.label.key())
}

/// The stretches of `text` outside the sorted `spans`, trimmed.
fn gaps<'a>(text: &'a str, spans: &'a [Span]) -> impl Iterator<Item = Span> {
    let mut from = 0;
    spans
        .iter()
        .copied()
        .chain([Span::new(text.len(), text.len())])
        .filter_map(move |span| {
            let gap = text.get(from..span.start).unwrap_or_default().trim();
            from = from.max(span.end);
            (!gap.is_empty()).then(|| Span::of(gap, text))
        })
}

#[cfg(test)]
mod tests;
