//! What the page's layout says: headings, labels, keywords, and which line ends are only the margin.

use unicode_normalization::char::is_combining_mark;

use super::stops::{is_item, is_opener};
use super::{
    at_line_start, first_token, is_blank, is_line_end, last_word, plain, skip_blank, tokens,
};
use crate::text::token::is_invisible;
use crate::text::{Span, TokenKind, is_in};

/// The words of a structured abstract's labels.
const LABELS: &str = "introducao contexto contextualizacao fundamento fundamentos fundamentacao \
    justificativa antecedentes objetivo objetivos proposito proposicao metodo metodos metodologia \
    material materiais casuistica delineamento desenho resultado resultados achados discussao \
    conclusao conclusoes consideracoes implicacoes limitacoes relato descricao principais";

/// The words that may follow a label's first.
const LABEL_TAILS: &str = "e de do da dos / ( ) s geral gerais especificos finais estudo pesquisa \
    caso teorica metodologicos esperados praticas";

/// Words that no sentence or heading ends with.
const LINKS: &str = "o a os as um uma de do da dos das em no na nos nas ao aos por pelo pela pelos \
    pelas para com sem sobre entre e ou que como segundo conforme";

/// In letters. No page is set wider, so a longer line was ended on purpose.
const WIDEST_LINE: usize = 160;
/// In tokens: a title, authors and a reference.
const LONGEST_FRONT_MATTER: usize = 120;

/// The label that starts a sentence of a structured abstract, with its mark: *Métodos:*.
pub fn label(sentence: &str) -> Option<Span> {
    if !sentence.starts_with(char::is_alphabetic) {
        return None;
    }
    let mut end = 0;
    for token in tokens(sentence).take(7) {
        let written = token.span.slice(sentence);
        let own_line = sentence[end..token.span.start].contains(is_line_end);
        let word = plain(written);
        if end > 0 && matches!(written, ":" | "." | "-" | "–" | "—") {
            return Some(Span::new(0, token.span.end));
        }
        if end > 0 && own_line && is_capital(written) {
            return Some(Span::new(0, end));
        }
        if !(is_in(LABELS, &word) || end > 0 && is_in(LABEL_TAILS, &word)) {
            break;
        }
        end = token.span.end;
    }
    None
}

fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// What follows a heading whose words are one of the `names`: it has a mark or a line of its own.
fn after_heading<'a>(text: &'a str, names: &[&str]) -> Option<&'a str> {
    let mut name = String::new();
    for token in tokens(text).take(3) {
        name.extend(plain(token.span.slice(text)).matches(char::is_alphabetic));
        if names.contains(&&*name) {
            let rest = &text[token.span.end..];
            let next = skip_blank(rest);
            let own_line = rest[..rest.len() - next.len()].contains(is_line_end);
            let shouted = !token.span.slice(text).contains(char::is_lowercase);
            let alone = own_line && (is_capital(text) || is_capital(next)) || next.is_empty();
            let marked = next.strip_prefix([':', '.', '-', '–', '—']);
            return marked.or((alone || shouted && is_opener(next)).then_some(rest));
        }
        if name.is_empty() || !names.iter().any(|whole| whole.starts_with(&name)) {
            break;
        }
    }
    None
}

fn after_abstract_heading(text: &str) -> Option<&str> {
    after_heading(text, &["resumo"])
}

fn after_keywords_heading(text: &str) -> Option<&str> {
    let names = [
        "palavraschave",
        "palavraschaves",
        "palavrachave",
        "descritores",
        "unitermos",
        "keywords",
    ];
    after_heading(text, &names)
}

/// `text` from its "Resumo" heading on, if only a title and the like come before it.
pub fn after_front_matter(text: &str) -> &str {
    let mut starts = tokens(text)
        .take(LONGEST_FRONT_MATTER)
        .map(|token| token.span.start);
    let heading = starts.find(|&start| {
        let (before, rest) = text.split_at(start);
        at_line_start(before)
            && rest.starts_with('R')
            && after_abstract_heading(rest).is_some()
            && tokens(rest).nth(tokens(before).count()).is_some()
    });
    &text[heading.unwrap_or(0)..]
}

/// `text` from its first sentence on, past blanks, headings and keywords.
pub fn after_apparatus(mut text: &str) -> &str {
    loop {
        text = skip_blank(text);
        let after = after_abstract_heading(text)
            .or_else(|| after_keywords_heading(text).map(after_keywords))
            .or_else(|| after_numbered_heading(text));
        match after {
            Some(after) => text = after,
            None => return text,
        }
    }
}

/// Keywords run to the end of their line, and on while the lines look like a list.
fn after_keywords(text: &str) -> &str {
    let mut text = skip_blank(text);
    loop {
        let (line, rest) = split_line(text);
        text = skip_blank(rest);
        let open = !line.trim_end_matches(is_blank).ends_with('.');
        let next = split_line(text).0;
        let listed = open && !is_capital(next) || !is_opener(next) && width(next) < width(line);
        if !listed || text.is_empty() || is_blank_line(&rest[..rest.len() - text.len()]) {
            return text;
        }
    }
}

/// What follows a line such as *2.1 Coleta de dados*.
fn after_numbered_heading(text: &str) -> Option<&str> {
    let number = tokens(text)
        .next()
        .filter(|token| token.kind == TokenKind::Number)?;
    let title = text[number.span.end..].trim_start_matches(|c| c == '.' || is_blank(c));
    let (length, _) =
        (title.char_indices().take(2 * WIDEST_LINE)).find(|&(_, c)| is_line_end(c))?;
    let (line, rest) = title.split_at(length);
    let after = skip_blank(rest);
    let is_heading = is_capital(line)
        && !line.contains(['.', ';', '!'])
        && ends_at_line(line, &rest[..rest.len() - after.len()], after, true);
    is_heading.then_some(after)
}

/// Whether a sentence with no stop ends at the `gap` that holds a line end. Only one that
/// `starts_line` can be a heading.
pub fn ends_at_line(before: &str, gap: &str, after: &str, starts_line: bool) -> bool {
    if after_keywords_heading(after).is_some()
        || is_capital(after) && label(after).is_some_and(|label| label.slice(after).ends_with(':'))
    {
        return true;
    }
    let line = before.rsplit(is_line_end).next().unwrap_or(before);
    let ending = line.trim_end_matches(is_blank);
    let word = last_word(ending).1;
    let unfinished = ending.ends_with([',', '-', '‐', '‑', '(', '/'])
        || line.ends_with('\u{ad}')
        || !is_capital(word) && is_in(LINKS, &plain(word));
    if unfinished || after.starts_with(char::is_lowercase) && !is_item(after) {
        return false;
    }
    if is_blank_line(gap) || after.starts_with(['•', '◦', '▪', '●', '\u{f0b7}']) {
        return true;
    }
    // A stop at the line's end has been weighed already, and a list runs on in its sentence.
    if ending.ends_with(['.', ';', ':']) || !is_capital(after) {
        return false;
    }
    let margin = after
        .split(is_line_end)
        .filter(|line| !line.is_empty())
        .take(2)
        .map(width)
        .max()
        .unwrap_or(0);
    let filled = width(line) + 1 + width(first_token(after));
    let whole_line = starts_line && line.len() == before.len();
    let room = if is_opener(after) { 9 } else { 6 };
    whole_line && 10 * filled < room * margin || width(line) == WIDEST_LINE && is_opener(after)
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_line_end).unwrap_or(text.len()))
}

fn is_blank_line(gap: &str) -> bool {
    gap.matches(is_line_end).count() - gap.matches("\r\n").count() > 1
}

/// How many letters wide a line is, up to [`WIDEST_LINE`].
fn width(line: &str) -> usize {
    let visible = line
        .chars()
        .filter(|&c| !is_combining_mark(c) && !is_invisible(c));
    visible.take(WIDEST_LINE).count()
}
