//! What is written in a transcript and was never said: headers, titles and subtitle credits.

use super::labels::{is_proper, split_at_colon};
use super::roles::Role;
use crate::text::{Span, is_in, name_words};

/// The names of a form's fields, as in *Idade: 72*.
const FIELDS: &str = "nome idade data escolaridade sexo genero grupo id codigo prontuario \
    diagnostico local duracao obs observacao observacoes nota nascimento momento arquivo \
    profissao transcritor transcritora name age date";

/// How a title starts, as in *História da carteira*. After its colon, the retelling may follow.
const TITLES: &str =
    "historia reconto transcricao teste tarefa titulo evocacao recordacao texto relato";
const TITLE_WORDS: usize = 7;

/// How the sentences start that recognisers learnt from subtitles and write in a silence.
const CREDITS: [&str; 14] = [
    "legendas pela comunidade",
    "legendas por",
    "legenda por",
    "legendado por",
    "legendado pela",
    "legenda adriana",
    "transcricao e legendas",
    "traducao e legendas",
    "subtitles by",
    "amara org",
    "inscreva se no canal",
    "se inscreva no canal",
    "obrigado por assistir",
    "obrigada por assistir",
];

/// A field's name and value, with a colon between them or in two cells of a table.
fn split_field(line: &str) -> Option<(&str, &str)> {
    split_at_colon(line).or_else(|| line.split_once('\t'))
}

/// Whether the line is a form's field.
pub fn is_field(line: &str) -> bool {
    split_field(line).is_some_and(|(name, _)| {
        let words = name_words(name);
        (1..=3).contains(&words.len()) && is_in(FIELDS, &words[0])
    })
}

/// The part of a line above the speech that only introduces it. In a `form`, so does any name.
pub fn heading(line: &str, form: bool) -> Option<&str> {
    let (name, value) = split_field(line).unwrap_or((line, ""));
    let is_short = |text: &str| text.split_whitespace().nth(TITLE_WORDS).is_none();
    let is_unspoken = |text: &str| is_short(text) && !text.ends_with(['.', '?', '!']);
    if !is_short(name) {
        return None;
    }
    if line.starts_with(char::is_uppercase)
        && name_words(name)
            .first()
            .is_some_and(|word| is_in(TITLES, word))
    {
        let label = &line[..line.len() - value.len()];
        return if is_unspoken(line) && is_proper(value) {
            Some(line)
        } else {
            (label != line).then_some(label)
        };
    }
    // *Paciente: Maria Lúcia* names the patient, and is not her turn.
    let is_full_name =
        value.split_whitespace().nth(1).is_some() && value.contains(char::is_lowercase);
    let is_initials =
        value.matches('.').count() > 1 && !value.contains(char::is_lowercase) && value.len() < 12;
    let is_name =
        is_proper(value) && is_unspoken(value) && (form || is_full_name) || is_initials && form;
    let is_title = name.len() > 3 && Role::of(name) != Role::Unknown;
    (is_title && is_name && !value.trim().is_empty()).then_some(line)
}

/// The credit that ends a line, from the start of one of its sentences.
pub fn credit(line: &str) -> Option<&str> {
    line.split_inclusive(['.', '!', '?', '\t'])
        .find_map(|sentence| {
            let start = sentence.trim_start();
            let head = start.get(..4)?;
            let is_like = |credit: &&str| credit[..4].eq_ignore_ascii_case(head);
            CREDITS.iter().find(|credit| is_like(credit))?;
            let rest = &line[Span::of(start, line).start..];
            let words = name_words(&rest[..rest.floor_char_boundary(40)]).join(" ");
            CREDITS
                .iter()
                .any(|credit| words.starts_with(credit))
                .then_some(rest)
        })
}
