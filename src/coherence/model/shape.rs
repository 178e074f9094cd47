//! The marks of a sentence that tell its place in any text. There is too little news to learn them
//! from, so they are listed.

use crate::coherence::referents::{Introduction, Referents, ids};
use crate::language::syntax::{Id, Role, Tag, Word};
use crate::text::Span;

pub const SHAPE: usize = 18;

/// Openings that take something to have been said.
const CONNECTIVES: &[&[Id]] = &[
    ids!["ademais"],
    ids!["adicionalmente"],
    ids!["ainda"],
    ids!["assim"],
    ids!["consequentemente"],
    ids!["contudo"],
    ids!["depois"],
    ids!["e"],
    ids!["entretanto"],
    ids!["finalmente"],
    ids!["isso"],
    ids!["isto"],
    ids!["já"],
    ids!["logo"],
    ids!["mas"],
    ids!["porém"],
    ids!["portanto"],
    ids!["posteriormente"],
    ids!["também"],
    ids!["todavia"],
    ids!["além" "disso"],
    ids!["apesar" "disso"],
    ids!["com" "isso"],
    ids!["diante" "disso"],
    ids!["em" "seguida"],
    ids!["no" "entanto"],
    ids!["para" "isso"],
    ids!["para" "tal"],
    ids!["para" "tanto"],
    ids!["por" "fim"],
    ids!["por" "isso"],
    ids!["por" "último"],
    ids!["por" "outro" "lado"],
    ids!["a" "partir" "disso"],
];
const ADDITIVES: &[Id] = ids!["também" "ainda" "outro" "outra" "outros" "outras" "demais" "porém" "entretanto" "contudo"];
const DAYS: &[Id] = ids![
    "ontem" "hoje" "anteontem" "segunda-feira" "terça-feira" "quarta-feira" "quinta-feira"
    "sexta-feira" "sábado" "domingo"
];
const SAYING: &[Id] =
    ids!["dizer" "afirmar" "declarar" "explicar" "acrescentar" "completar" "concluir" "contar"];
const QUOTES: &[Id] = ids!["\"" "“" "”" "«" "»"];
const DASHES: &[Id] = ids!["-" "–" "—"];

pub fn shape(words: &[Word], referents: &Referents) -> [f32; SHAPE] {
    let among = |list: &'static [Id]| move |word: &Word| list.contains(&word.form);
    let unbalanced = words.iter().filter(|word| among(QUOTES)(word)).count() % 2 == 1;
    // A quotation that closes does so last, or before the comma of *..., disse*.
    let closes = (words.iter().rposition(among(QUOTES)))
        .is_some_and(|at| (words.get(at + 1)).is_none_or(|next| next.tag == Tag::Punctuation));
    let has_dateline = (words.iter().take(5).position(among(DASHES)))
        .is_some_and(|at| at > 0 && words[..at].iter().all(|word| word.tag != Tag::Verb));
    let open = |dropped: bool| {
        referents
            .open_anaphors()
            .any(|anaphor| anaphor.dropped == dropped)
    };
    let count = |how: Introduction| (referents.introduced(how).count() as f32).ln_1p();
    let subject = referents.nouns.iter().find(|noun| noun.role != Role::X);
    let subject_is = |how: Introduction| subject.is_some_and(|noun| noun.introduction == how);
    [
        (words.len() as f32).ln_1p(),
        count(Introduction::Demonstrative),
        count(Introduction::Summary),
        count(Introduction::FullName),
        count(Introduction::ShortName),
        count(Introduction::Defined),
        f32::from(subject_is(Introduction::ShortName)),
        f32::from(subject_is(Introduction::Indefinite)),
        f32::from(open(false)),
        f32::from(open(true)),
        f32::from(unbalanced && !closes),
        f32::from(unbalanced && closes),
        f32::from(
            words
                .first()
                .is_some_and(|word| among(QUOTES)(word) || among(DASHES)(word)),
        ),
        f32::from(has_dateline),
        f32::from(connective(words).is_some()),
        f32::from(words.iter().take(10).any(among(ADDITIVES))),
        f32::from(words.iter().any(among(DAYS))),
        f32::from(
            words
                .iter()
                .any(|word| word.subject.is_some() && SAYING.contains(&word.lemma)),
        ),
    ]
}

/// The connective that opens the sentence.
pub fn connective(words: &[Word]) -> Option<Span> {
    CONNECTIVES.iter().find_map(|&connective| {
        let opening = words.get(..connective.len())?;
        let matches = opening.iter().map(|word| &word.form).eq(connective);
        matches.then(|| opening[0].span.to(opening[opening.len() - 1].span))
    })
}
