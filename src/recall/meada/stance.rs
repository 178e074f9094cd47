//! Whether the speaker stands by a word as part of the story.

use super::{Heard, corrections};
use crate::language::Language;
use crate::text::{self, speech::Gap};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Told,
    /// Under a negation: *não* **passou por buraco** *nenhum*.
    Denied,
    /// Wondered about or feared: *não lembro se* **era o Pedro**, *para não* **perder o ônibus**.
    Doubted,
    /// Taken back, or said of the speaker or to the examiner. It earns nothing.
    Withdrawn,
}

// Lists of folded forms.
const NEGATIONS: &str = "nao nem nunca jamais sem ninguem nenhum nenhuma quase";
const CLAUSE_LINKS: &str = "mas e ai dai entao porque quando so ne";
/// The verbs by which speakers talk of their own remembering and telling.
const HEDGES: &str = "sei lembro lembrar lembrei recordo acho creio acredito esqueci entendi gravei guardei engano penso ouvi";
const FIRST_PERSON: &str = "eu meu minha meus minhas fui vim moro tenho tive vou";
const SECOND_PERSON: &str = "voce tu doutora";
/// What follows *a senhora* when she is the examiner.
const REQUESTS: &str = "pode poderia repete quer sabe leu me entende desculpe desculpa";
const SPEECH_VERBS: &str = "disse falou contou dizendo falando perguntou gritou";
const BACK_TO_THE_STORY: &str = "mas ela ele ai dai entao ver contar repetir deus";

/// The part that a word plays in these rules, worked out once for each word.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    negation: bool,
    link: bool,
    hedge: bool,
    pub first_person: bool,
    second_person: bool,
    request: bool,
    speech: bool,
    resumes: bool,
}

impl Part {
    pub fn of(form: &str, finite: bool) -> Self {
        let among = |list: &str| text::is_in(list, form);
        // The present is left out: *pego* is also how *pegou* is said.
        let own_past = finite && (form.ends_with("ei") || form.ends_with("mos"));
        Self {
            negation: among(NEGATIONS),
            link: among(CLAUSE_LINKS),
            hedge: among(HEDGES),
            first_person: among(FIRST_PERSON) || own_past && !among(HEDGES),
            second_person: among(SECOND_PERSON),
            request: among(REQUESTS),
            speech: among(SPEECH_VERBS),
            resumes: among(BACK_TO_THE_STORY),
        }
    }
}

/// Sets the stance of each word. A story told in the first person has no asides to find.
pub fn mark(words: &mut [Heard], language: &Language, first_person: bool) {
    corrections::withdraw(words, language);
    for sentence in words.chunk_by_mut(|a, b| a.sentence == b.sentence) {
        deny(sentence);
        if !first_person {
            set_aside(sentence);
        }
    }
}

/// The form of word `at`, or nothing past either end.
pub fn form<'a>(words: &[Heard<'a>], at: usize) -> &'a str {
    words.get(at).map_or("", |word| &word.spoken.form)
}

/// Marks the scope of each negation, which ends with its clause.
fn deny(words: &mut [Heard]) {
    let (mut scope, mut verbs) = (Stance::Told, 0);
    for at in 0..words.len() {
        let [last, here, next] = [at.wrapping_sub(1), at, at + 1].map(|at| form(words, at));
        let part = words[at].entry.part;
        verbs += usize::from(words[at].entry.term.finite);
        let new_subject = verbs > 0 && matches!(here, "ela" | "ele") && last != "sem";
        let second_clause = scope != Stance::Doubted && (verbs > 1 || new_subject);
        if part.link || second_clause || words[at].spoken.gap >= Gap::Pause {
            scope = Stance::Told;
        }
        if words[at].stance == Stance::Withdrawn {
            continue;
        }
        let negation = match here {
            // *Não é* is mostly a tag.
            "nao" => next != "e",
            // *Num* is *não* before a verb, and *em um* elsewhere.
            "num" => words
                .get(at + 1)
                .is_some_and(|word| word.entry.term.finite && !word.entry.term.is_exact()),
            _ => part.negation,
        };
        if negation {
            let purpose = matches!(last, "para" | "pra");
            scope = if purpose {
                Stance::Doubted
            } else {
                Stance::Denied
            };
            // *Sem* takes no finite verb of its own, unless with *que*.
            verbs = usize::from(here == "sem" && next != "que");
        } else if scope == Stance::Denied && part.hedge {
            words[at].stance = Stance::Withdrawn;
            scope = if next == "se" {
                Stance::Doubted
            } else {
                Stance::Told
            };
        } else {
            words[at].stance = scope;
        }
    }
}

/// Withdraws talk of the speaker's own life and words addressed to the examiner.
fn set_aside(words: &mut [Heard]) {
    let mut aside = false;
    for at in 0..words.len() {
        let part = words[at].entry.part;
        if part.speech && !aside {
            // What follows is a character's speech.
            return;
        }
        if part.first_person || part.second_person || is_examiner(words, at) {
            aside = true;
        } else if part.hedge || part.resumes {
            aside = false;
        }
        if aside {
            words[at].stance = Stance::Withdrawn;
        }
    }
}

/// *A senhora pode repetir?*, *sim senhora*, *o que a senhora falou*.
fn is_examiner(words: &[Heard], at: usize) -> bool {
    let next = words.get(at + 1).map(|word| word.entry.part);
    let [link, last] = [2, 1].map(|back| form(words, at.wrapping_sub(back)));
    matches!(form(words, at), "senhora" | "senhor")
        && (matches!(last, "sim" | "nao" | "desculpe" | "desculpa")
            || next
                .is_some_and(|next| next.request || next.speech && matches!(link, "que" | "como")))
}
