//! What Recall knows of a spoken word, and how two words are related.

use rust_stemmers::{Algorithm, Stemmer};

use super::contrasts::{self, Contrast};
use super::paraphrases::{self, Membership};
use crate::language::{Class, Gender, Language, Row, VerbForm, Word};
use crate::text::fold;

/// A word or a feature by its CRC-32, which stays the same from release to release.
pub type Id = u32;

pub fn id(name: &str) -> Id {
    crc32fast::hash(name.as_bytes())
}

/// The id of two things in order.
pub fn pair(first: Id, second: Id) -> Id {
    (first.wrapping_mul(0x9e37_79b1).rotate_left(15) ^ second).wrapping_mul(0x85eb_ca6b)
}

/// Function words, and so without morphology.
const AUXILIARIES: [&str; 8] = [
    "era", "tinha", "tem", "teve", "estava", "tava", "ta", "havia",
];

#[derive(Debug, Clone)]
pub struct Term {
    pub form: Id,
    /// The likeliest lemma, folded.
    pub lemma: Id,
    /// That one and the next likeliest: *foi* is both *ir* and *ser*.
    lemmas: Vec<Id>,
    pub stem: Id,
    spelling: String,
    pub row: Option<Row>,
    pub rarity: f32,
    pub content: bool,
    pub class: Option<Class>,
    pub verb_form: Option<VerbForm>,
    /// A verb with a tense, auxiliaries too.
    pub finite: bool,
    pub gender: Option<Gender>,
    pub diminutive: bool,
    /// A content word that the lexicon lacks, or one that a key writes with a capital.
    pub name: bool,
    contrast: Option<Contrast>,
    pub paraphrases: Vec<Membership>,
}

/// How a spoken word stands to a word of the key.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Relation {
    /// From 0 to 1. From [`Relation::SAME_WORD`] upward it is the same word, inflected or derived.
    pub strength: f32,
    /// It fills the same slot with something else, as *Paulo* does for *Pedro*.
    pub rival: bool,
}

impl Relation {
    pub const SAME_WORD: f32 = 0.85;

    pub fn is_same_word(self) -> bool {
        self.strength >= Self::SAME_WORD
    }
}

impl Term {
    /// Reads a folded form.
    pub fn new(language: &Language, form: &str) -> Self {
        let readings = readings(language, form);
        let groups = readings.iter().take(2);
        let (word, spelling) = (&readings[0], fold(&readings[0].lemma).into_owned());
        let lemmas: Vec<_> = readings.iter().map(|word| id(&fold(&word.lemma))).collect();
        let contrast = contrasts::of(form).or_else(|| contrasts::of(&spelling));
        let verb_form = word.morphology.and_then(|m| m.verb_form);
        let suffixed = ["inho", "inha", "inhos", "inhas"].iter();
        Self {
            form: id(form),
            lemma: lemmas[0],
            lemmas,
            stem: id(&fold(
                &Stemmer::create(Algorithm::Portuguese).stem(&word.lemma),
            )),
            row: word.row,
            rarity: language.embeddings.rarity(word.row),
            content: word.content,
            class: word.morphology.map(|m| m.class),
            verb_form,
            finite: matches!(verb_form, Some(VerbForm::Finite { .. }))
                || AUXILIARIES.contains(&form),
            gender: word.morphology.and_then(|m| m.gender),
            diminutive: word.content
                && word.morphology.is_none_or(|m| m.class != Class::Verb)
                && suffixed.into_iter().any(|suffix| form.ends_with(suffix))
                && !spelling.contains("inh"),
            name: word.content && word.morphology.is_none() && contrast.is_none(),
            contrast,
            paraphrases: groups
                .flat_map(|word| paraphrases::of(&fold(&word.lemma)))
                .copied()
                .collect(),
            spelling,
        }
    }

    pub fn is_verb(&self) -> bool {
        self.class == Some(Class::Verb)
    }

    /// A name, day, month, number or colour: nothing near it will do.
    pub fn is_exact(&self) -> bool {
        self.name || self.contrast.is_some_and(Contrast::is_exact)
    }

    /// How this word stands to `key`.
    pub fn relation(&self, key: &Self, language: &Language) -> Relation {
        let strength = |strength| Relation {
            strength,
            rival: false,
        };
        let rival = Relation {
            strength: 0.0,
            rival: true,
        };
        if self.form == key.form || self.lemma == key.lemma {
            return strength(1.0);
        }
        if !self.content || !key.content {
            return strength(0.0);
        }
        let rows = self.row.zip(key.row);
        let cosine = rows.map_or(0.0, |(a, b)| language.embeddings.similarity(a, b));
        if self
            .contrast
            .zip(key.contrast)
            .is_some_and(|(a, b)| a.excludes(b))
        {
            return rival;
        }
        // Word vectors cannot tell one name from another, so only the spelling counts.
        if key.name {
            return match self.is_slip_for(key) {
                true => strength(Relation::SAME_WORD),
                false if self.name && self.row.is_some() || cosine > 0.4 => rival,
                false => strength(0.0),
            };
        }
        let nouns = self.class == Some(Class::Noun) && key.class == Some(Class::Noun);
        let other_gender = self.gender.zip(key.gender).is_some_and(|(a, b)| a != b);
        if self.stem == key.stem && nouns && other_gender && cosine > 0.5 {
            return rival;
        }
        let shares_lemma = self.lemmas.iter().any(|lemma| key.lemmas.contains(lemma));
        if shares_lemma || self.stem == key.stem && (cosine > 0.3 || rows.is_none()) {
            return strength(0.9);
        }
        let synonyms = rows.is_some_and(|(a, b)| language.thesaurus.are_synonyms(a, b));
        let bonus = 0.2 * f32::from(synonyms) + 0.2 * f32::from(self.shares_root(key));
        let near = (1.2 * (cosine + bonus - 0.2)).clamp(0.0, 0.7);
        strength(near.max(paraphrases::strength(&self.paraphrases, &key.paraphrases)))
    }

    /// Whether a speaker who says this in place of `other` is changing their account.
    pub fn replaces(&self, other: &Self, language: &Language) -> bool {
        let relation = self.relation(other, language);
        let alike = self.class == other.class && relation.strength > 0.25;
        !relation.is_same_word() && (relation.rival || alike || self.name && other.name)
    }

    /// A name cut short or mistyped, as *Luci* or *Pedor*, and not another name.
    fn is_slip_for(&self, name: &Self) -> bool {
        let (said, meant) = (&self.spelling, &name.spelling);
        let cut_short = said.len() + 1 == meant.len() && meant.starts_with(said);
        let unknown = self.row.is_none() && strsim::osa_distance(said, meant) == 1;
        let stem = meant.trim_end_matches(['a', 'e', 'i', 'o']);
        let pet_name = said
            .strip_prefix(stem)
            .is_some_and(|end| end.contains("inh"));
        said.len() > 3 && (cut_short || unknown || pet_name)
    }

    /// As *telefonema* and *telefone* do.
    fn shares_root(&self, other: &Self) -> bool {
        let letters = self.spelling.bytes().zip(other.spelling.bytes());
        let shared = letters.take_while(|(a, b)| a == b).count();
        shared >= 4 && shared + 2 >= self.spelling.len().min(other.spelling.len())
    }
}

/// The three likeliest readings of a form in a retelling.
fn readings(language: &Language, form: &str) -> Vec<Word> {
    let mut readings = language.readings(form);
    if contrasts::is_name(form) {
        readings.truncate(1);
        (readings[0].lemma, readings[0].morphology) = (form.to_owned(), None);
    }
    // *Menina* is also an adjective whose lemma is *menino*, but in a story it is the noun.
    let is_woman = |word: &Word| {
        let feminine = word
            .morphology
            .is_some_and(|m| (m.class, m.gender) == (Class::Noun, Some(Gender::Feminine)));
        let lemma = fold(&word.lemma);
        feminine && (contrasts::of(&lemma).is_some() || !paraphrases::of(&lemma).is_empty())
    };
    let first_class = readings[0].morphology.map(|m| m.class);
    if let Some(at) = readings
        .iter()
        .position(is_woman)
        .filter(|_| first_class == Some(Class::Adjective))
    {
        readings[at].row = readings[at].row.or(readings[0].row);
        readings[..=at].rotate_right(1);
    }
    readings.dedup_by(|a, b| a.lemma == b.lemma);
    readings.truncate(3);
    readings
}
