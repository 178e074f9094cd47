//! Whether a hyphen at a line end is the word's own.

use std::borrow::Cow;

use super::closed;
use crate::language::{Class, Language, is_function_word};
use crate::text::normalise;
use crate::text::prose::BREAK;

/// Prefixes that keep their hyphen before any word.
const STRESSED_PREFIXES: [&str; 6] = ["pré", "pós", "pró", "recém", "vice", "não"];

/// Prefixes that look like words, and keep a hyphen only before *h* or their own last letter.
const PREFIXES: [&str; 30] = [
    "agro", "ante", "anti", "auto", "bio", "contra", "eco", "eletro", "entre", "extra", "foto",
    "geo", "hidro", "hiper", "infra", "inter", "intra", "macro", "mega", "meta", "micro", "mini",
    "mono", "multi", "nano", "neuro", "semi", "sobre", "super", "ultra",
];

/// Longer tokens are not words, whatever their hyphens.
const LONGEST_WORD: usize = 100;

/// A mended token with each [`BREAK`] closed up or made a hyphen. Nothing if it is two words, as in
/// *pré- e pós-teste*.
pub fn resolve<'a>(token: &'a str, language: &Language) -> Option<Cow<'a, str>> {
    if !token.contains(BREAK) {
        return Some(Cow::Borrowed(token));
    }
    if token.len() > LONGEST_WORD {
        return None;
    }
    let mut pieces = token.split(BREAK);
    let mut word = pieces.next()?.to_owned();
    while let Some(piece) = pieces.next() {
        let rest: String = [piece].into_iter().chain(pieces.clone()).collect();
        if keeps_hyphen(&word, &rest, language)? {
            word.push('-');
        }
        word.push_str(piece);
    }
    Some(Cow::Owned(word))
}

fn keeps_hyphen(before: &str, after: &str, language: &Language) -> Option<bool> {
    let cased_apart = before.ends_with(char::is_lowercase) && after.starts_with(char::is_uppercase);
    let (before, after) = (normalise(before), normalise(after));
    // In *lati- no-americano*, only the parts that touch the break tell.
    let left = before.rsplit('-').next()?;
    let right = after.split('-').next()?;
    let listed = |form: &str| language.lexicon.contains(form) || is_function_word(form);
    let known = |form: &str| listed(form) || language.embeddings.row(form).is_some();
    let (joined, compound) = ([left, right].concat(), format!("{before}-{after}"));
    let is_verb = |(host, _): (String, _)| {
        (language.lexicon.readings(&host)).any(|reading| reading.morphology.class == Class::Verb)
    };
    if cased_apart || left.ends_with(char::is_numeric) || right.starts_with(char::is_numeric) {
        return Some(true);
    }
    if listed(&joined) || listed(&[&*before, &*after].concat()) {
        return Some(false);
    }
    if closed::without_clitic(&compound).is_some_and(is_verb) {
        return Some(true);
    }
    if known(&compound) || known(&joined) {
        return Some(!known(&joined));
    }
    let prefix = PREFIXES.contains(&left);
    let stressed = STRESSED_PREFIXES.contains(&left);
    if is_function_word(&after) && (prefix || stressed || left.len() > 4 && listed(left)) {
        return None;
    }
    if prefix {
        return Some(right.starts_with(|c| c == 'h' || left.ends_with(c)));
    }
    // The inner parts of a longer compound may be short: *pé-de-moleque*.
    let shortest = if compound.matches('-').count() > 1 {
        1
    } else {
        4
    };
    let whole = |part: &str| part.chars().count() >= shortest && known(part) && part != "mente";
    Some(stressed || left.len() == 1 || whole(left) && whole(right))
}
