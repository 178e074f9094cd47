//! Praat's TextGrid, long and short.
//!
//! As in Praat, only the free-standing numbers and the quoted strings count, which makes the two
//! forms one. Tiers are found by their class and not by the declared sizes, so that a broken one
//! does not block the others.

use super::tiers::{self, Interval, Tier};
use crate::text::speakers::{is_examiner, is_patient};

enum Value {
    Number(f64),
    Text(String),
}

pub fn read(text: &str) -> Option<String> {
    let mut parts = text.split("\"IntervalTier\"");
    parts.next().filter(|head| head.contains("TextGrid"))?;
    let tiers: Vec<_> = parts.filter_map(tier).collect();
    // A tier cut short would give too low a score, so it matters if it may be the patient's.
    let is_speech = |tier: &Tier| !tier.is_annotation() && !is_examiner(&tier.name);
    let is_named = tiers
        .iter()
        .any(|(tier, _)| is_speech(tier) && is_patient(&tier.name));
    let mut needed = (tiers.iter())
        .filter(|(tier, _)| is_speech(tier) && (!is_named || is_patient(&tier.name)))
        .peekable();
    if tiers.is_empty() || needed.peek().is_some() && !needed.any(|(_, whole)| *whole) {
        return None;
    }
    Some(tiers::merge(
        tiers.into_iter().map(|(tier, _)| tier).collect(),
    ))
}

/// An interval tier, and whether it has all the intervals that it declares.
fn tier(text: &str) -> Option<(Tier, bool)> {
    let values = values(text.split("\"TextTier\"").next()?);
    let [Value::Text(name), body @ ..] = &values[..] else {
        return None;
    };
    let intervals = body.windows(3).filter_map(|interval| match *interval {
        [
            Value::Number(start),
            Value::Number(end),
            Value::Text(ref text),
        ] => Some(Interval {
            start,
            end,
            text: text.clone(),
        }),
        _ => None,
    });
    let tier = Tier {
        name: name.clone(),
        participant: None,
        intervals: intervals.collect(),
    };
    let whole =
        matches!(body.get(2), Some(&Value::Number(size)) if size <= tier.intervals.len() as f64);
    Some((tier, whole))
}

fn values(text: &str) -> Vec<Value> {
    let mut values = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let length = if let Some(quoted) = rest.strip_prefix('"') {
            let Some(end) = closing_quote(quoted) else {
                break;
            };
            values.push(Value::Text(quoted[..end].replace("\"\"", "\"")));
            end + 2
        } else if rest.starts_with('!') {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else {
            let length = rest
                .find(|c: char| c.is_whitespace() || c == '"')
                .unwrap_or(rest.len());
            let number = rest[..length]
                .rsplit('=')
                .next()
                .unwrap_or_default()
                .replace(',', ".");
            values.extend(number.parse().ok().map(Value::Number));
            length
        };
        rest = rest[length..].trim_start();
    }
    values
}

/// A quotation mark inside a string is doubled. Scripts forget that, so one that is followed by
/// more words on its line closes nothing either.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let start = from + text[from..].find('"')?;
        let after = text[start..].trim_start_matches('"');
        from = text.len() - after.len();
        let next = after.trim_start_matches([' ', '\t']);
        let ends = next.is_empty()
            || next.starts_with(|c: char| c.is_ascii_digit() || "\n\r!\"".contains(c));
        if (from - start) % 2 == 1 && ends {
            return Some(from - 1);
        }
    }
}
