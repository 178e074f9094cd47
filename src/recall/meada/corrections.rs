//! Self-corrections: *com o Pedro, não, com o Paulo*. Only the last version counts.

use std::ops::Range;

use super::Heard;
use super::stance::{Stance, form};
use crate::language::Language;
use crate::text::speech::Gap;

/// How far back a correction reaches, and how far ahead its new version lies.
const REACH: usize = 6;

/// How surely some words announce a correction.
#[derive(Clone, Copy, PartialEq)]
enum Signal {
    /// Something is taken back, whatever follows.
    Sure,
    /// It may also just explain, as *quer dizer* does.
    Likely,
    /// A *não* with no pause around it, which mostly denies.
    Bare,
}

/// Withdraws each correction's signal and what it replaces.
pub fn withdraw(words: &mut [Heard], language: &Language) {
    for at in 0..words.len() {
        let Some((signal, end)) = signal(words, at) else {
            continue;
        };
        if let Some(start) = start(words, signal, at..end, language) {
            (words[start..end].iter_mut()).for_each(|word| word.stance = Stance::Withdrawn);
        }
    }
}

/// The signal that starts at `at`, and where it ends.
fn signal(words: &[Heard], at: usize) -> Option<(Signal, usize)> {
    let paused = |at: usize| {
        words
            .get(at)
            .is_some_and(|word| word.spoken.gap >= Gap::Pause)
    };
    let negation = |end: usize| match (paused(at), paused(end)) {
        (true, true) => Some((Signal::Sure, end)),
        // *Com o Pedro, não com o Paulo* is a contrast.
        (true, false) => None,
        (false, _) => Some((Signal::Bare, end)),
    };
    match (form(words, at), form(words, at + 1)) {
        ("ou", "melhor") | ("me", "enganei") => Some((Signal::Sure, at + 2)),
        ("minto" | "errei", _) => Some((Signal::Sure, at + 1)),
        ("quer" | "quero", "dizer") | ("na", "verdade") => Some((Signal::Likely, at + 2)),
        ("alias" | "digo" | "perdao" | "desculpa" | "desculpe", _) => {
            Some((Signal::Likely, at + 1))
        }
        ("nao", "nao") => negation(at + 2),
        ("nao", "minto" | "errei") => None,
        ("nao", _) => negation(at + 1),
        _ => None,
    }
}

/// Where the old version starts: at the word that the new one repeats, or the one that it replaces.
fn start(words: &[Heard], signal: Signal, own: Range<usize>, language: &Language) -> Option<usize> {
    let term = |at: usize| &words[at].entry.term;
    let is_content = |at: &usize| term(*at).content && form(words, *at) != "feira";
    let before = || own.start.saturating_sub(REACH)..own.start;
    let (last, next) = (before().rfind(is_content)?, words.get(own.end)?);
    let repeated = before().rfind(|&old| old <= last && form(words, old) == next.spoken.form);

    let new = || {
        (own.end..words.len())
            .take(REACH)
            .filter(is_content)
            .take(2)
    };
    let mut old = before()
        .rev()
        .filter(is_content)
        .take(if signal == Signal::Bare { 1 } else { 3 });
    let replaced = old.find(|&old| new().any(|new| term(new).replaces(term(old), language)));

    let earliest = repeated.into_iter().chain(replaced).min();
    match signal {
        // A whole new clause takes back the old clause's verb too.
        Signal::Sure => {
            let verb = before().rfind(|&old| term(old).finite && next.entry.term.finite);
            earliest.into_iter().chain(verb).min().or(Some(last))
        }
        Signal::Likely => earliest,
        Signal::Bare => {
            let denies = term(own.end).is_verb()
                || term(own.end).finite
                || matches!(&*next.spoken.form, "se" | "me");
            let restarts = repeated.is_some() && words[last].sentence == next.sentence;
            earliest.filter(|_| replaced.is_some() && (!denies || restarts))
        }
    }
}
