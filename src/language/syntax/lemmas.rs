//! The lemmas that a form may have, and which of them its tag asks for.

use super::{Id, Tag, closed};
use crate::language::VerbForm::Finite;
use crate::language::{Class, Language, Morphology, Number, Reading, Row};

/// One way to read a form.
#[derive(Debug)]
pub struct Lemma {
    pub text: Box<str>,
    pub id: Id,
    pub row: Option<Row>,
    pub morphology: Option<Morphology>,
}

/// Where [`list`] puts the form read as a name, as a noun and as a closed-class word.
const NAME: usize = 0;
const NOUN: usize = 1;
const CLOSED: usize = 2;

/// Plural endings with their singulars, most particular first.
const PLURALS: [(&str, &str); 14] = [
    ("ões", "ão"),
    ("ães", "ão"),
    ("ais", "al"),
    ("éis", "el"),
    ("veis", "vel"),
    ("óis", "ol"),
    ("ores", "or"),
    ("zes", "z"),
    ("gens", "gem"),
    ("ss", "ss"),
    ("us", "us"),
    ("is", "is"),
    ("ês", "ês"),
    ("s", ""),
];

/// The form as a name and as a noun, then as a closed-class word, then its `readings`.
pub fn list(
    form: &str,
    name: &str,
    acronym: bool,
    readings: &[Reading],
    language: &Language,
) -> Vec<Lemma> {
    let noun = if acronym {
        name.to_owned()
    } else {
        singular(form, readings, language)
    };
    let closed = closed::paradigm(form).map_or(form, |(lemma, _)| lemma);
    let fixed = [name, &noun, closed].map(|text| (text, None));
    let open = readings
        .iter()
        .filter(|reading| reading.morphology.class != Class::Noun);
    let open = open.map(|reading| (&*reading.lemma, Some(reading.morphology)));
    let mut lemmas = Vec::<Lemma>::with_capacity(fixed.len() + open.clone().count());
    for (text, morphology) in fixed.into_iter().chain(open) {
        let id = Id::of(text);
        let twin = lemmas.iter().find(|lemma| lemma.id == id);
        let row = twin.map_or_else(|| language.embeddings.row(text), |twin| twin.row);
        lemmas.push(Lemma {
            text: text.into(),
            id,
            row,
            morphology,
        });
    }
    lemmas
}

/// The place in [`list`] of the lemma for a word with this tag.
pub fn choose(lemmas: &[Lemma], tag: Tag, finite: bool) -> usize {
    let class = match tag {
        Tag::Noun => return NOUN,
        Tag::Determiner | Tag::Pronoun => return CLOSED,
        Tag::Verb | Tag::Auxiliary => Class::Verb,
        Tag::Adjective => Class::Adjective,
        _ => return NAME,
    };
    // Of equals the first wins, which is the likeliest.
    let misfit = |lemma: &Lemma| {
        let morphology = lemma
            .morphology
            .filter(|morphology| morphology.class == class)?;
        let auxiliary = matches!(&*lemma.text, "ser" | "estar" | "ter" | "haver");
        Some((
            tag == Tag::Auxiliary && !auxiliary,
            finite != matches!(morphology.verb_form, Some(Finite { .. })),
            // *buscava* is far more often *it sought* than *I sought*.
            morphology.number == Some(Number::Singular)
                && morphology.verb_form != Some(Finite { person: 3 })
                && finite,
        ))
    };
    let fits = (0..lemmas.len()).filter_map(|at| Some((misfit(&lemmas[at])?, at)));
    fits.min().map_or(NOUN, |(_, at)| at)
}

/// A noun's lemma is its singular: it keeps its gender and its degree.
fn singular(form: &str, readings: &[Reading], language: &Language) -> String {
    let of = |class| {
        readings
            .iter()
            .find(|reading| reading.morphology.class == class)
    };
    match of(Class::Noun).or(of(Class::Adjective)) {
        Some(reading) if reading.morphology.number != Some(Number::Plural) => form.to_owned(),
        Some(Reading { lemma, .. }) if lemma != form && is_plural_of(form, lemma) => lemma.clone(),
        _ if form.contains('-') => {
            let singular = |part: &str| match part.chars().count() {
                0..=3 => part.to_owned(),
                _ => singular(
                    part,
                    &language.lexicon.readings(part).collect::<Vec<_>>(),
                    language,
                ),
            };
            form.split('-').map(singular).collect::<Vec<_>>().join("-")
        }
        _ => {
            let mut endings = PLURALS.iter().filter(|_| form.len() > 3);
            let guess = endings.find_map(|(plural, singular)| {
                Some([form.strip_suffix(plural)?, singular].concat())
            });
            guess.unwrap_or_else(|| form.to_owned())
        }
    }
}

/// The lexicon also files a feminine or an augmentative under the plain masculine.
fn is_plural_of(form: &str, lemma: &str) -> bool {
    let regular = form.ends_with("as") || form.ends_with("os") || form.ends_with("ões");
    !regular || form.strip_suffix('s') == Some(lemma)
}
