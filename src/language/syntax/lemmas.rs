//! The lemmas that a form may have, and which of them its tag asks for.

use std::sync::OnceLock;

use super::{Id, Tag, closed};
use crate::language::VerbForm::Finite;
use crate::language::{Class, Language, Morphology, Number, Reading, Row};

/// One way to read a form.
#[derive(Debug)]
pub struct Lemma {
    /// Absent if it is the form, as most are.
    text: Option<Box<str>>,
    pub id: Id,
    pub morphology: Option<Morphology>,
    /// Looked up on first use, which most lemmas never have.
    row: OnceLock<Option<Row>>,
}

impl Lemma {
    pub fn text<'a>(&'a self, form: &'a str) -> &'a str {
        self.text.as_deref().unwrap_or(form)
    }
}

/// The embedding row of the lemma at this place in a form's [`list`].
pub fn row(lemmas: &[Lemma], at: usize, form: &str, language: &Language) -> Option<Row> {
    let first = lemmas.iter().find(|lemma| lemma.id == lemmas[at].id)?;
    *(first.row).get_or_init(|| language.embeddings.row(first.text(form)))
}

/// Where [`list`] puts the form read as a name, as a noun and as a closed-class word.
pub const NAME: usize = 0;
pub const NOUN: usize = 1;
const CLOSED: usize = 2;

const AUXILIARIES: [Id; 4] = [
    Id::of("ser"),
    Id::of("estar"),
    Id::of("ter"),
    Id::of("haver"),
];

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

/// The lemmas of `form` as a `name`, as a noun spelt `word`, as a closed-class word, and by each of
/// its other `readings`.
pub fn list(
    form: &str,
    name: &str,
    word: Option<&str>,
    readings: &[Reading],
    language: &Language,
) -> Box<[Lemma]> {
    let noun = word.map(|word| singular(word, readings, language));
    let closed = closed::paradigm(form).map_or(form, |(lemma, _)| lemma);
    let fixed = [name, noun.as_deref().unwrap_or(name), closed].map(|text| (text, None));
    let open = (readings.iter()).filter(|reading| reading.morphology.class != Class::Noun);
    let open = open.map(|reading| (&*reading.lemma, Some(reading.morphology)));
    let lemmas = fixed
        .into_iter()
        .chain(open)
        .map(|(text, morphology)| Lemma {
            text: (text != form).then(|| text.into()),
            id: Id::of(text),
            morphology,
            row: OnceLock::new(),
        });
    lemmas.collect()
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
        let auxiliary = AUXILIARIES.contains(&lemma.id);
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
