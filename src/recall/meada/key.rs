//! A story's key as the matcher reads it: each variant a list of weighted content words.

use super::Heard;
use super::stance::{self, Part, Stance};
use crate::language::{DIMENSIONS, Language, Vector, cosine};
use crate::recall::term::{Id, Relation, Term, id};
use crate::recall::{Story, Unit};
use crate::text::speech::Speech;

pub struct Key {
    /// The distinct words of all variants.
    pub terms: Vec<Term>,
    pub units: Vec<KeyUnit>,
    pub first_person: bool,
}

pub struct KeyUnit {
    pub id: Id,
    /// The label comes first.
    pub accepted: Vec<Variant>,
    pub rejected: Vec<Variant>,
    pub literal: bool,
    /// The sum of its words' vectors.
    meaning: Vector,
}

pub struct Variant {
    pub slots: Vec<Slot>,
    /// All its words, to tell when it is said word for word.
    pub forms: Vec<Id>,
    pub negative: bool,
}

/// A content word of a variant.
pub struct Slot {
    pub term: usize,
    /// Higher for a rare word that few other units share. A variant's weights sum to 1.
    pub weight: f32,
    /// 1 if no other unit has the word, and less the more do.
    pub distinct: f32,
    /// The function word just before it.
    pub lead: Option<Id>,
    pub denied: bool,
    pub before_verb: bool,
}

/// A spoken word, with how it stands to everything in the key.
pub struct Entry {
    pub term: Term,
    pub part: Part,
    /// To each of the key's terms.
    pub relations: Vec<Relation>,
    /// The strength of the best of those.
    pub best: f32,
    /// Its cosine with each unit's meaning.
    pub cosines: Vec<f32>,
}

impl Key {
    pub fn new(story: &Story, language: &Language) -> Self {
        let mut key = Self {
            terms: Vec::new(),
            units: Vec::new(),
            first_person: false,
        };
        key.units = story
            .units
            .iter()
            .map(|unit| key.read_unit(unit, language))
            .collect();
        key.weigh(language);
        key
    }

    pub fn entry(&self, form: &str, language: &Language) -> Entry {
        let term = Term::new(language, form);
        let relations: Vec<_> = self
            .terms
            .iter()
            .map(|key| term.relation(key, language))
            .collect();
        let row = term.row.filter(|_| term.content && !term.name);
        let vector = row.map_or([0.0; DIMENSIONS], |row| language.embeddings.vector(row));
        Entry {
            best: relations.iter().fold(0.0, |best, r| r.strength.max(best)),
            cosines: self
                .units
                .iter()
                .map(|unit| cosine(&unit.meaning, &vector))
                .collect(),
            relations,
            part: Part::of(form, term.finite),
            term,
        }
    }

    fn read_unit(&mut self, unit: &Unit, language: &Language) -> KeyUnit {
        let mut read = |text: &String| self.read_variant(text, language);
        KeyUnit {
            id: id(&unit.id),
            accepted: unit.variants().map(&mut read).collect(),
            rejected: unit.reject.iter().map(&mut read).collect(),
            literal: unit.literal,
            meaning: [0.0; DIMENSIONS],
        }
    }

    fn read_variant(&mut self, text: &str, language: &Language) -> Variant {
        let spoken = Speech::of(text).words;
        let hear = |word| Heard::new(word, 0, self.entry(&word.form, language).into());
        let mut words: Vec<_> = spoken.iter().map(hear).collect();
        stance::mark(&mut words, language, true);
        self.first_person |= words.iter().any(|word| word.entry.part.first_person);
        let has_content = words.iter().any(|word| word.entry.term.content);
        let verb = words.iter().position(|word| word.entry.term.is_verb());
        let mut slots = Vec::new();
        for (at, word) in words.iter().enumerate() {
            let mut term = word.entry.term.clone();
            if !term.content && has_content {
                continue;
            }
            // Capitals mark a name, unless the word starts the variant or all of it has them.
            let capital = word.spoken.span.slice(text).starts_with(char::is_uppercase);
            term.name |= capital && at > 0 && text.contains(char::is_lowercase);
            let known = self
                .terms
                .iter()
                .position(|known| known.lemma == term.lemma);
            let lead = words[..at].last().map(|word| &word.entry.term);
            slots.push(Slot {
                term: known.unwrap_or(self.terms.len()),
                weight: 0.0,
                distinct: 0.0,
                lead: lead.filter(|lead| !lead.content).map(|lead| lead.lemma),
                denied: word.stance == Stance::Denied,
                before_verb: verb.is_some_and(|verb| at < verb),
            });
            self.terms.extend(known.is_none().then_some(term));
        }
        Variant {
            negative: slots.iter().any(|slot| slot.denied),
            forms: spoken.iter().map(|word| id(&word.form)).collect(),
            slots,
        }
    }

    fn weigh(&mut self, language: &Language) {
        let mut users = vec![Vec::new(); self.terms.len()];
        for (at, unit) in self.units.iter().enumerate() {
            for slot in unit.accepted.iter().flat_map(|variant| &variant.slots) {
                users[slot.term].push(at);
                users[slot.term].dedup();
            }
        }
        for unit in &mut self.units {
            for variant in unit.accepted.iter_mut().chain(&mut unit.rejected) {
                for slot in &mut variant.slots {
                    slot.distinct = (users[slot.term].len().max(1) as f32).powf(-0.5);
                    slot.weight = slot.distinct * self.terms[slot.term].rarity;
                }
                let total: f32 = variant.slots.iter().map(|slot| slot.weight).sum();
                variant
                    .slots
                    .iter_mut()
                    .for_each(|slot| slot.weight /= total);
            }
            for slot in unit.accepted.iter().flat_map(|variant| &variant.slots) {
                if let Some(row) = self.terms[slot.term].row {
                    language.embeddings.add(row, slot.weight, &mut unit.meaning);
                }
            }
        }
    }
}
