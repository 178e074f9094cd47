//! Help with writing a key: units from a story's text, and variants for a unit.

use std::collections::BTreeSet;

use super::term::Term;
use super::{Models, Unit};
use crate::language::{Class, Language};
use crate::text::speech::{Gap, Speech, Spoken};
use crate::text::{Span, fold};

const SUGGESTIONS_A_WORD: usize = 6;
const LEAST_STRENGTH: f32 = 0.7;

/// The units of a story's text. The papers' notation, `unit (variant, variant) // unit`, is read
/// as it is. Plain prose is cut into clauses, and these into phrases.
pub fn propose_units(models: &Models, text: &str) -> Vec<Unit> {
    let mut units: Vec<Unit> = if text.contains("//") {
        text.split("//").filter_map(read_notation).collect()
    } else {
        let words = Speech::of(text).words;
        let clauses = models.segmenter().split(&words).into_iter();
        let phrases = clauses.flat_map(|clause| phrases(&models.language, text, &words[clause]));
        phrases
            .map(|span| Unit::new("", &tidy(span.slice(text))))
            .collect()
    };
    for at in 0..units.len() {
        units[at].id = unit_id(&models.language, &units[at].label, &units[..at]);
    }
    units
}

fn tidy(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    (words.join(" ").trim_matches([' ', '*', '.', ',', ';'])).to_owned()
}

fn read_notation(piece: &str) -> Option<Unit> {
    // The pieces between brackets are outside and inside in turn.
    let parts = || piece.split(['(', ')', '[', ']']);
    let label = tidy(&parts().step_by(2).collect::<Vec<_>>().join(" "));
    let variants = parts()
        .skip(1)
        .step_by(2)
        .flat_map(|list| list.split([',', ';']));
    let mut wordings = [label].into_iter().chain(variants.map(tidy));
    let has_words = |text: &String| !Speech::of(text).words.is_empty();
    let mut unit = Unit::new("", &wordings.find(has_words)?);
    unit.accept = wordings.filter(has_words).collect();
    Some(unit)
}

/// Cuts a clause after a named subject, at a pause, and before a phrase of place, time or purpose.
fn phrases(language: &Language, text: &str, clause: &[Spoken]) -> Vec<Span> {
    let terms: Vec<_> = clause
        .iter()
        .map(|word| Term::new(language, &word.form))
        .collect();
    let (mut spans, mut start) = (Vec::new(), 0);
    for at in 1..=clause.len() {
        let so_far = || terms[start..at].iter().filter(|term| term.content);
        let cut = clause.get(at).is_none_or(|word| {
            let preposition = matches!(
                &*word.form,
                "em" | "no" | "na" | "num" | "numa" | "com" | "para" | "ate"
            );
            let complete = so_far().next_back().is_some_and(|term| !term.is_verb());
            let capital = |word: &Spoken| word.span.slice(text).starts_with(char::is_uppercase);
            let named = terms[at].is_verb() && clause[start..at].iter().all(capital);
            let more = terms[at..].iter().any(|term| term.content);
            more && complete && (preposition || named || word.gap >= Gap::Pause)
        });
        if cut {
            let is_link =
                |at: &usize| matches!(&*clause[*at].form, "e" | "mas" | "entao" | "ai" | "porem");
            let first = (start..at).find(|at| !is_link(at));
            spans.extend(first.map(|first| clause[first].span.to(clause[at - 1].span)));
            start = at;
        }
    }
    spans
}

/// An id made of the label's first content words, unlike those of `others`.
pub fn unit_id(language: &Language, label: &str, others: &[Unit]) -> String {
    let words = Speech::of(label).words.into_iter().map(|word| word.form);
    let telling = words.filter(|form| form == "nao" || language.word(form).content);
    let stem = telling.take(3).collect::<Vec<_>>().join("_").to_uppercase();
    let stem = if stem.is_empty() {
        "UNIDADE".to_owned()
    } else {
        stem
    };
    let numbered = (2..).map(|number| format!("{stem}_{number}"));
    ([stem.clone()].into_iter().chain(numbered))
        .find(|id| others.iter().all(|unit| unit.id != *id))
        .expect("the numbers do not end")
}

/// The label with one word changed for a paraphrase or a synonym, nearest first.
pub fn suggest(language: &Language, unit: &Unit) -> Vec<String> {
    let lemmas: Vec<_> = language.embeddings.lemmas().collect();
    let mut suggestions = Vec::new();
    for word in Speech::of(&unit.label).words {
        let term = Term::new(language, &word.form);
        let Some(row) = term.row.filter(|_| term.content && !term.is_exact()) else {
            continue;
        };
        let listed = term
            .paraphrases
            .iter()
            .flat_map(|member| member.group.words.iter().copied());
        let synonyms = (lemmas.iter())
            .filter(|(_, other)| language.thesaurus.are_synonyms(row, *other))
            .map(|(lemma, _)| lemma.as_str());
        let mut near: Vec<_> = (listed.chain(synonyms).collect::<BTreeSet<_>>().into_iter())
            .filter_map(|lemma| {
                let other = Term::new(language, &fold(lemma));
                let relation = other.relation(&term, language);
                let fits = (other.class, other.gender) == (term.class, term.gender)
                    && !relation.is_same_word()
                    && relation.strength >= LEAST_STRENGTH;
                let closeness =
                    relation.strength + language.embeddings.similarity(row, other.row?) / 4.0;
                fits.then_some((closeness, lemma))
            })
            .collect();
        near.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (before, after) = (&unit.label[..word.span.start], &unit.label[word.span.end..]);
        suggestions.extend(
            near.into_iter()
                .take(SUGGESTIONS_A_WORD)
                .map(|(closeness, lemma)| {
                    let form = inflected(language, lemma, &word.form, term.class);
                    (closeness, format!("{before}{form}{after}"))
                }),
        );
    }
    suggestions.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut seen: BTreeSet<_> = (unit.variants().chain(&unit.reject))
        .map(|known| fold(known).into_owned())
        .collect();
    let texts = suggestions.into_iter().map(|(_, text)| text);
    texts
        .filter(|text| seen.insert(fold(text).into_owned()))
        .collect()
}

/// A verb in the simple past if `model` is in it, as a story's verbs mostly are. Else the lemma.
fn inflected(language: &Language, lemma: &str, model: &str, class: Option<Class>) -> String {
    let pasts = [("ar", "ou"), ("er", "eu"), ("ir", "iu")];
    let past = pasts
        .iter()
        .find_map(|(infinitive, past)| Some([lemma.strip_suffix(infinitive)?, past].concat()));
    let wanted = class == Some(Class::Verb) && pasts.iter().any(|(_, past)| model.ends_with(past));
    (past.filter(|past| wanted && language.lexicon.contains(past)))
        .unwrap_or_else(|| lemma.to_owned())
}
