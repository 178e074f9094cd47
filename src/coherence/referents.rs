//! What one sentence names and what it points back to, whatever stands around it.

use crate::language::syntax::{Determiner, Id, Role, Subject, Tag, Word};
use crate::language::{Gender, Language, Number, Row};
use crate::text::fold;

/// How many words back an antecedent is sought inside a sentence.
const REACH: usize = 80;

/// The ids of the given words, as a constant.
macro_rules! ids {
    ($($word:literal)*) => { &[$(crate::language::syntax::Id::of($word)),*] };
}
pub(super) use ids;

/// After a demonstrative these mean the text itself or the day it is written.
const DEICTIC: &[Id] = ids![
    "trabalho" "estudo" "pesquisa" "tese" "dissertação" "artigo" "monografia" "investigação" "texto"
    "ensaio" "capítulo" "seção" "projeto" "revisão" "relato" "ano" "mês" "semana" "século" "manhã"
    "tarde" "noite" "madrugada" "segunda-feira" "terça-feira" "quarta-feira" "quinta-feira"
    "sexta-feira" "sábado" "domingo"
];
/// After a demonstrative these sum up what was said, and need no noun before them.
const SUMMARY: &[Id] = ids![
    "forma" "modo" "maneira" "sentido" "contexto" "cenário" "perspectiva" "caso" "fim" "motivo"
    "razão" "fato" "situação" "processo" "resultado" "dado" "achado" "descoberta" "aspecto" "âmbito" "objetivo"
    "propósito" "intuito" "finalidade" "questão" "problema" "problemática" "tema" "tipo" "realidade"
];
/// Of nouns that name an action, longest first. The bare vowels give *estudo* and *coleta*.
const ACTION_ENDINGS: [&str; 11] = [
    "amento", "imento", "ancia", "encia", "acao", "icao", "agem", "cao", "o", "a", "e",
];

/// How a noun is brought in, which tells whether the writer takes it as known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Introduction {
    Bare,
    Indefinite,
    Definite,
    /// *esse método*, with no method earlier in the sentence.
    Demonstrative,
    /// *nesse contexto*.
    Summary,
    /// A name after another name or a title: *o ministro Paulo Souza*.
    FullName,
    ShortName,
    /// An acronym beside its expansion.
    Defined,
}

impl Introduction {
    pub const COUNT: usize = Self::Defined as usize + 1;
}

/// What agreement sees of a word. What is unknown agrees with anything.
#[derive(Debug, Clone, Copy)]
pub struct Agreement(Option<Gender>, Option<Number>);

impl Agreement {
    fn of(word: &Word) -> Self {
        Self(word.gender, word.number)
    }

    fn allows(self, other: Self) -> bool {
        self.0.zip(other.0).is_none_or(|(a, b)| a == b)
            && self.1.zip(other.1).is_none_or(|(a, b)| a == b)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Nominal {
    /// Its place among the sentence's words.
    pub at: usize,
    pub lemma: Id,
    /// Shared with the verb whose action it could name.
    pub root: Option<Id>,
    pub row: Option<Row>,
    pub role: Role,
    pub agreement: Agreement,
    pub introduction: Introduction,
}

impl Nominal {
    pub fn is_subject(&self) -> bool {
        self.role == Role::S
    }

    /// Whether its determiner takes it as known.
    pub fn points_back(&self) -> bool {
        matches!(
            self.introduction,
            Introduction::Definite | Introduction::Demonstrative
        )
    }

    pub fn is_synonym_of(&self, other: &Self, language: &Language) -> bool {
        (self.row.zip(other.row)).is_some_and(|(a, b)| language.thesaurus.are_synonyms(a, b))
    }
}

/// A third-person pronoun, or a verb whose subject is dropped.
#[derive(Debug, Clone, Copy)]
pub struct Anaphor {
    pub at: usize,
    pub dropped: bool,
    pub role: Role,
    pub agreement: Agreement,
    /// The place of its antecedent, if the sentence itself has one.
    pub antecedent: Option<usize>,
}

impl Anaphor {
    /// Whether it could stand for something with this role and agreement.
    pub fn accepts(&self, role: Role, agreement: Agreement) -> bool {
        self.agreement.allows(agreement) && (!self.dropped || role == Role::S)
    }
}

/// An acronym spelt out: *Sistema Único de Saúde (SUS)*.
#[derive(Debug, Clone, Copy)]
pub struct Definition {
    pub acronym: Id,
    /// The lemma of the expansion's first noun.
    pub head: Id,
}

#[derive(Debug, Clone, Default)]
pub struct Referents {
    pub nouns: Vec<Nominal>,
    /// The place and root of each verb.
    pub verbs: Vec<(usize, Id)>,
    pub anaphors: Vec<Anaphor>,
    pub definitions: Vec<Definition>,
}

impl Referents {
    pub fn of(words: &[Word]) -> Self {
        let mut found = Self::default();
        for (at, word) in words.iter().enumerate() {
            if word.tag.is_noun() {
                found.add_noun(words, at);
            } else if word.tag == Tag::Verb {
                let root = root(word, &["zir", "ar", "er", "ir"]);
                found.verbs.extend(root.map(|root| (at, root)));
            }
            let dropped = word.subject == Some(Subject::Dropped)
                && word.person == Some(3)
                && word.clitic != Some(const { Id::of("se") });
            if dropped {
                found.add_anaphor(at, true, Role::S, Agreement(None, word.number));
            } else if word.tag == Tag::Pronoun && is_personal(word.form_text()) {
                found.add_anaphor(at, false, word.role, ending_agreement(word.form_text()));
            } else if word.clitic == Some(const { Id::of("o") }) {
                found.add_anaphor(at, false, Role::O, ending_agreement(word.form_text()));
            }
        }
        found
    }

    /// The anaphors whose antecedent must be in an earlier sentence.
    pub fn open_anaphors(&self) -> impl Iterator<Item = &Anaphor> {
        (self.anaphors.iter()).filter(|anaphor| anaphor.antecedent.is_none())
    }

    pub fn introduced(&self, how: Introduction) -> impl Iterator<Item = &Nominal> {
        (self.nouns.iter()).filter(move |noun| noun.introduction == how)
    }

    /// Whether the sentence has this noun, or the verb that it comes from.
    pub fn mentions(&self, noun: &Nominal) -> bool {
        self.nouns.iter().any(|own| own.lemma == noun.lemma) || self.verb_of(noun).is_some()
    }

    /// The place of the verb whose action the noun could name.
    pub fn verb_of(&self, noun: &Nominal) -> Option<usize> {
        let root = noun.root?;
        let mut verbs = self.verbs.iter().rev().take(REACH);
        verbs.find(|verb| verb.1 == root).map(|verb| verb.0)
    }

    /// The nouns read so far that are in reach of a word, nearest first.
    fn before(&self, at: usize) -> impl Iterator<Item = &Nominal> {
        (self.nouns.iter().rev()).take_while(move |noun| at - noun.at < REACH)
    }

    fn add_noun(&mut self, words: &[Word], at: usize) {
        let word = &words[at];
        let head = expansion(words, at).map(|head| head.lemma);
        let after_noun = at > 0 && words[at - 1].tag.is_noun();
        let is_name = word.tag == Tag::ProperNoun;
        let introduction = match word.determiner {
            _ if head.is_some() => Introduction::Defined,
            _ if is_name
                && (after_noun || words.get(at + 1).is_some_and(|next| next.tag == word.tag)) =>
            {
                Introduction::FullName
            }
            _ if is_name || word.is_acronym() => Introduction::ShortName,
            Some(Determiner::Demonstrative) if SUMMARY.contains(&word.lemma) => {
                Introduction::Summary
            }
            Some(Determiner::Demonstrative)
                if !DEICTIC.contains(&word.lemma)
                    && self.before(at).all(|noun| noun.lemma != word.lemma) =>
            {
                Introduction::Demonstrative
            }
            Some(Determiner::Indefinite | Determiner::Other) => Introduction::Indefinite,
            Some(_) => Introduction::Definite,
            None => Introduction::Bare,
        };
        let acronym = word.lemma;
        self.definitions
            .extend(head.map(|head| Definition { acronym, head }));
        self.nouns.push(Nominal {
            at,
            lemma: word.lemma,
            root: if is_name {
                None
            } else {
                root(word, &ACTION_ENDINGS)
            },
            row: word.row,
            role: word.role,
            agreement: Agreement::of(word),
            introduction,
        });
    }

    fn add_anaphor(&mut self, at: usize, dropped: bool, role: Role, agreement: Agreement) {
        let mut anaphor = Anaphor {
            at,
            dropped,
            role,
            agreement,
            antecedent: None,
        };
        // A subject does not take up a noun of an opening phrase: *Segundo o estudo, ele...*
        let candidates = (self.before(at))
            .filter(|noun| anaphor.accepts(noun.role, noun.agreement))
            .filter(|noun| role != Role::S || noun.role != Role::X);
        anaphor.antecedent = candidates
            .max_by_key(|noun| (noun.role, noun.at))
            .map(|noun| noun.at);
        self.anaphors.push(anaphor);
    }
}

fn is_personal(form: &str) -> bool {
    matches!(
        form.trim_start_matches(['d', 'n']).trim_end_matches('s'),
        "ele" | "ela"
    )
}

/// Of *ele*, *delas*, *avaliá-los* and the like.
fn ending_agreement(form: &str) -> Agreement {
    let singular = form.trim_end_matches('s');
    let gender = if singular.ends_with('a') {
        Gender::Feminine
    } else {
        Gender::Masculine
    };
    let number = if singular == form {
        Number::Singular
    } else {
        Number::Plural
    };
    Agreement(Some(gender), Some(number))
}

/// The lemma without the first of the endings that leaves three letters.
fn root(word: &Word, endings: &[&str]) -> Option<Id> {
    let lemma = fold(word.lemma_text());
    let mut roots = endings
        .iter()
        .filter_map(|ending| lemma.strip_suffix(ending));
    roots.find(|root| root.len() >= 3).map(Id::of)
}

/// The first noun of the words that the acronym at `at` abbreviates, if they stand before its
/// bracket or dash, or in brackets after it.
fn expansion(words: &[Word], at: usize) -> Option<&Word> {
    if !words[at].is_acronym() {
        return None;
    }
    let acronym = fold(words[at].form_text());
    let initials = acronym.len().min(10);
    let is_open = |word: &&Word| word.tag != Tag::Punctuation;
    let spells = |head: &Word, length: usize| {
        head.tag.is_noun()
            && !head.is_acronym()
            && length > 1
            && fold(head.form_text()).chars().next() == acronym.chars().next()
    };
    if at > 0 && matches!(words[at - 1].form_text(), "(" | "-" | "–" | "—") {
        let before = words[..at - 1]
            .iter()
            .rev()
            .take_while(is_open)
            .take(2 * initials + 1);
        // The expansion has about one word of content for each letter.
        let content = before
            .filter(|word| word.form_text().len() > 3)
            .zip(1usize..);
        let heads = content.filter(|&(word, length)| spells(word, length));
        return heads
            .min_by_key(|&(_, length)| length.abs_diff(initials))
            .map(|(word, _)| word);
    }
    let [bracket, rest @ ..] = &words[at + 1..] else {
        return None;
    };
    let length = rest.iter().take(2).take_while(is_open).count();
    (rest.first()).filter(|head| bracket.form_text() == "(" && spells(head, length))
}
