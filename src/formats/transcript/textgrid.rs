//! Praat's TextGrid, long and short.
//!
//! As in Praat, only the free-standing numbers and the quoted strings count, which makes the two
//! forms one. Tiers are found by their class and not by the declared sizes, so that a broken one
//! does not block the others.

use super::tiers::{self, Tier};

enum Value {
    Number(f64),
    Text(String),
}

pub fn read(text: &str) -> Option<String> {
    let values = values(text);
    let is = |value: &Value, class: &str| matches!(value, Value::Text(text) if text == class);
    values.iter().take(2).find(|value| is(value, "TextGrid"))?;
    let mut tiers = Vec::new();
    for values in values.chunk_by(|_, next| !is(next, "IntervalTier") && !is(next, "TextTier")) {
        let [class, Value::Text(name), body @ ..] = values else {
            continue;
        };
        if !is(class, "IntervalTier") {
            continue;
        }
        let intervals = body.windows(3).filter_map(|interval| match interval {
            [Value::Number(start), Value::Number(_), Value::Text(text)] => {
                Some((*start, text.clone()))
            }
            _ => None,
        });
        let tier = Tier {
            name: name.clone(),
            participant: None,
            intervals: intervals.collect(),
        };
        let whole = matches!(body.get(2), Some(&Value::Number(size)) if size <= tier.intervals.len() as f64);
        tiers.push((tier, whole));
    }
    // A tier cut short would give too low a score, so it matters if it may be the patient's.
    let is_patients = |tier: &Tier| crate::text::speakers::is_patient(&tier.name);
    let has_patient = tiers
        .iter()
        .any(|(tier, whole)| *whole && is_patients(tier));
    let has_speech = tiers.iter().any(|(tier, whole)| {
        *whole && !tier.is_annotation() && !crate::text::speakers::is_examiner(&tier.name)
    });
    let needed =
        |tier: &Tier| !has_patient && (is_patients(tier) || !has_speech && !tier.is_annotation());
    if tiers.is_empty() || tiers.iter().any(|(tier, whole)| !whole && needed(tier)) {
        return None;
    }
    Some(tiers::merge(
        tiers.into_iter().map(|(tier, _)| tier).collect(),
    ))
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
