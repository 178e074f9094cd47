//! Plain text, which is left as it is unless it holds both of a person's retellings.

use super::Section;
use crate::formats::{Moment, words};
use crate::text::{Span, lines};

/// The words that a heading may have beside the moment.
const HEADING: [&str; 7] = [
    "reconto",
    "evocacao",
    "recordacao",
    "memoria",
    "recall",
    "historia",
    "da",
];

/// Divides the text at headings such as *Reconto imediato* and *Tardio:*, if it has both.
pub fn plain(text: &str) -> Vec<Section> {
    let headings: Vec<_> = lines(text)
        .filter_map(|line| {
            let heading = line
                .slice(text)
                .split_inclusive(':')
                .next()
                .filter(|heading| heading.len() < 60)?;
            let words = words(heading);
            let others = words
                .iter()
                .filter(|word| word.contains(char::is_alphabetic) && !HEADING.contains(&&***word));
            // One is the moment, and one may be the story's name or *minutos*.
            let is_heading = others.count()
                <= 1 + usize::from(words.iter().any(|word| HEADING.contains(&&**word)));
            Some((
                Span::of(heading, text),
                Moment::named_in(heading).filter(|_| is_heading)?,
            ))
        })
        .collect();
    if headings.iter().all(|heading| heading.1 == headings[0].1) {
        return vec![text.to_owned().into()];
    }
    let ends = headings[1..]
        .iter()
        .map(|(next, _)| next.start)
        .chain([text.len()]);
    let section = |((heading, _), end): (&(Span, Moment), usize)| Section {
        name: Some(heading.slice(text).trim_end_matches(':').to_owned()),
        text: text[heading.end..end].trim().to_owned(),
    };
    headings.iter().zip(ends).map(section).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_retellings_in_one_file_are_two_texts() {
        let sections = plain("Nome: Ana\n1. Reconto imediato\nela saiu\n\nTARDIO: esqueci\n");
        let texts: Vec<_> = sections.iter().map(|section| &*section.text).collect();
        assert_eq!(texts, ["ela saiu", "esqueci"]);
    }

    #[test]
    fn speech_is_no_heading() {
        for text in [
            "Reconto tardio\nela saiu",
            "saiu de imediato\nfoi um aviso tardio",
        ] {
            assert_eq!(plain(text), [text.to_owned().into()]);
        }
    }
}
