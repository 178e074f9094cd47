//! The word-list baseline: a wording counts when it is said word for word, case and accents aside.

use std::ops::Range;

use super::Phrase;

/// Where the sentence first has the wording's words.
pub fn find(sentence: &Phrase, wording: &Phrase) -> Option<Range<usize>> {
    let length = wording.terms.len().max(1);
    let forms = || wording.terms.iter().map(|term| &term.form);
    let start = (sentence.terms.windows(length))
        .position(|run| run.iter().map(|term| &term.form).eq(forms()))?;
    Some(start..start + length)
}
