//! Whether the speaker stands by a word as part of the story.

use super::Heard;
use crate::language::{Language, VerbForm};
use crate::text::speech::Gap;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Told,
    /// Under a negation: *não* **passou por buraco** *nenhum*.
    Denied,
    /// Wondered about: *não lembro se* **era o Pedro**.
    Doubted,
    /// Taken back, or said of the speaker or to the examiner. It earns nothing.
    Withdrawn,
}

/// Sets the stance of each word. A story told in the first person has no asides to find.
pub fn mark(words: &mut [Heard], language: &Language, first_person: bool) {
    for at in 0..words.len() {
        correct(words, at, language);
    }
    for sentence in words.chunk_by_mut(|a, b| a.sentence == b.sentence) {
        deny(sentence);
        if !first_person {
            set_aside(sentence);
        }
    }
}

fn form<'a>(words: &[Heard<'a>], at: usize) -> &'a str {
    words.get(at).map_or("", |word| &word.spoken.form)
}

fn is_finite(word: &Heard) -> bool {
    matches!(word.entry.term.verb_form, Some(VerbForm::Finite { .. }))
}

/// Verbs of knowing and remembering, by which speakers talk of their own memory.
fn is_hedge(form: &str) -> bool {
    matches!(
        form,
        "sei"
            | "lembro"
            | "lembrar"
            | "lembrei"
            | "recordo"
            | "acho"
            | "creio"
            | "acredito"
            | "esqueci"
            | "entendi"
            | "gravei"
            | "guardei"
            | "engano"
            | "penso"
            | "ouvi"
            | "ver"
            | "contar"
            | "repetir"
    )
}

pub fn is_first_person(word: &Heard) -> bool {
    let form = &*word.spoken.form;
    // The present is left out: *pego* is also how *pegou* is said.
    let past = is_finite(word) && (form.ends_with("ei") || form.ends_with("mos"));
    let own = matches!(
        form,
        "eu" | "meu" | "minha" | "meus" | "minhas" | "fui" | "vim" | "moro"
    );
    own || past && !is_hedge(form)
}

/// How far back a correction reaches, and how far ahead its new version lies.
const REACH: usize = 6;

/// Withdraws what a correction that starts at `at` replaces.
fn correct(words: &mut [Heard], at: usize, language: &Language) {
    let paused = |at: usize| {
        words
            .get(at)
            .is_some_and(|word| word.spoken.gap >= Gap::Pause)
    };
    // A sure mark always takes something back. The others also serve to deny or to explain.
    let (length, sure) = match (form(words, at), form(words, at + 1)) {
        ("nao", "nao") => (2, paused(at) && paused(at + 2)),
        ("ou", "melhor") | ("me", "enganei") => (2, true),
        ("quer" | "quero", "dizer") | ("na", "verdade") => (2, false),
        ("minto" | "errei", _) => (1, true),
        ("alias" | "digo" | "perdao" | "desculpa" | "desculpe", _) => (1, false),
        // *Com o Pedro, não com o Paulo* is a contrast.
        ("nao", _) if paused(at) && !paused(at + 1) => return,
        ("nao", _) => (1, paused(at) && paused(at + 1)),
        _ => return,
    };
    let next = at + length;
    let (before, after) = (
        at.saturating_sub(REACH)..at,
        next..words.len().min(next + REACH),
    );
    let is_content = |at: &usize| words[*at].entry.term.content && form(words, *at) != "feira";
    let Some(last) = before
        .clone()
        .rfind(is_content)
        .filter(|_| !after.is_empty())
    else {
        return;
    };
    let restart = before
        .clone()
        .rfind(|&old| old <= last && form(words, old) == form(words, next));
    let bare = form(words, at) == "nao" && !sure;
    let negates_verb = words[next].entry.term.is_verb()
        || matches!(
            form(words, next),
            "se" | "me" | "tinha" | "tem" | "estava" | "tava"
        );
    if bare
        && (negates_verb && restart.is_none()
            || words[last].sentence != words[at].sentence && negates_verb)
    {
        return;
    }
    let replaced = (before
        .clone()
        .rev()
        .filter(is_content)
        .take(if bare { 1 } else { 3 }))
    .find(|&old| {
        let old = &words[old].entry.term;
        let mut new = after.clone().filter(is_content).take(2);
        new.any(|new| words[new].entry.term.replaces(old, language))
    });
    if !sure && replaced.is_none() && (bare || restart.is_none()) {
        return;
    }
    let start = [restart, replaced]
        .into_iter()
        .flatten()
        .min()
        .unwrap_or(last);
    // A sure mark with a whole new clause after it takes back the old clause's verb too.
    let verb = before.clone().rfind(|&old| is_finite(&words[old]));
    let start = verb
        .filter(|_| sure && is_finite(&words[next]))
        .map_or(start, |verb| verb.min(start));
    for word in &mut words[start..next] {
        word.stance = Stance::Withdrawn;
    }
}

/// Marks the scope of each negation, which ends with its clause.
fn deny(words: &mut [Heard]) {
    let (mut scope, mut verbs) = (Stance::Told, 0);
    for at in 0..words.len() {
        let (here, next) = (form(words, at), form(words, at + 1));
        let verb_follows = words.get(at + 1).is_some_and(is_finite);
        let finite =
            is_finite(&words[at]) || matches!(here, "tinha" | "tem" | "estava" | "tava" | "era");
        verbs += usize::from(finite);
        let new_clause = matches!(
            here,
            "mas" | "e" | "ai" | "dai" | "entao" | "porque" | "quando" | "so" | "ne"
        ) || words[at].spoken.gap >= Gap::Pause
            || scope == Stance::Denied && (verbs > 1 || verbs > 0 && matches!(here, "ela" | "ele"));
        if new_clause {
            scope = Stance::Told;
        }
        if words[at].stance == Stance::Withdrawn {
            continue;
        }
        let negation = match here {
            "nao" => next != "e",
            "num" => verb_follows || matches!(next, "tinha" | "tem" | "tava"),
            _ => matches!(
                here,
                "nem" | "nunca" | "jamais" | "sem" | "ninguem" | "nenhum" | "nenhuma" | "quase"
            ),
        };
        if negation {
            // After *sem* any finite verb starts another clause.
            (scope, verbs) = (Stance::Denied, usize::from(here == "sem"));
        } else if scope == Stance::Denied && is_hedge(here) {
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
        let (here, next) = (form(words, at), form(words, at + 1));
        if matches!(
            here,
            "disse" | "falou" | "dizendo" | "falando" | "perguntou" | "gritou"
        ) && !aside
        {
            // What follows is a character's speech.
            return;
        }
        let addressed = matches!(here, "senhora" | "senhor")
            && (matches!(
                next,
                "pode"
                    | "poderia"
                    | "repete"
                    | "quer"
                    | "sabe"
                    | "leu"
                    | "me"
                    | "entende"
                    | "desculpe"
                    | "desculpa"
            ) || at > 0
                && matches!(form(words, at - 1), "sim" | "nao" | "desculpe" | "desculpa"));
        let exclaimed =
            matches!(next, "deus" | "nossa" | "pai") && here != "eu" && form(words, at + 2) == "do"
                || next == "deus";
        if addressed
            || matches!(here, "voce" | "tu" | "doutora")
            || is_first_person(&words[at]) && !exclaimed
        {
            aside = true;
        } else if is_hedge(here) || matches!(here, "mas" | "ela" | "ele" | "ai" | "dai" | "entao") {
            aside = false;
        }
        if aside {
            words[at].stance = Stance::Withdrawn;
        }
    }
}
