//! Whether a full stop, or one of its kin, ends a sentence.

use super::{first_token, is_blank, is_line_end, label, last_word, paste, plain, skip_blank};
use crate::text::{TokenKind, is_in, tokens};

/// Abbreviations that always lead on to something.
const LEADING: &str = "sr sra srs sras srta dr dra drs dras prof profa profs profas eng exmo exma \
    ilmo pe fr sto sta st av gen cel ten sgt dep gov mr mrs cf vs ex";

/// Abbreviations that a name or a number may follow, and that seldom end a sentence.
const INNER: &str = "al fig figs tab eq eqs pp pag pags vol vols cap caps art arts inc ed eds org \
    orgs coord trad op cit ibid sec secs num nr nro ref refs aprox obs tel cv var subsp ssp cia jr \
    col cols res dec port univ depto resp";

/// Abbreviations that a sentence may end with, and that are words too or lead on to a number.
const BEFORE_NUMBER: &str = "p v n no nos f fl fls c ca t l min max jan fev mar abr mai jun jul ago \
    set out nov dez par sp spp etc";

/// Nouns that a lone capital names a kind of, which makes it no initial.
const LETTERED: &str = "vitamina vitaminas hepatite hepatites grupo grupos tipo tipos classe fase \
    anexo apendice linguagem raio raios serie celula celulas proteina eixo ponto complexo seculo \
    nivel categoria linfocitos influenza escola empresa";

/// Words that start sentences, and no names.
const OPENERS: &str = "o a os as um uma uns umas este esta estes estas esse essa esses essas isto \
    isso neste nesta nestes nestas nesse nessa nesses nessas deste desta desse dessa no na nos nas \
    em ao aos para por pelo pela com sem como apos entre dentre ele ela eles elas seu sua seus suas \
    tal tais todos todas cada mas porem contudo entretanto todavia assim alem portanto tambem ainda \
    ja nao nada tudo foi foram e sao ha houve quando embora apesar segundo durante atraves diante se de";

/// A bracket left open for longer was never meant to close.
const LONGEST_ASIDE: usize = 30;

/// What follows the stop that starts `rest`, with the quotes, brackets and citation that go with it.
pub fn after_stop<'a>(before: &str, rest: &'a str) -> &'a str {
    let after = rest.trim_start_matches(['.', '!', '?', '…']);
    let after = after.trim_start_matches([')', ']', '”', '’', '»', '"', '\'']);
    let noted = after.trim_start_matches(|c: char| c.is_numeric() || matches!(c, ',' | '-' | '–'));
    let is_note = after.starts_with(char::is_numeric)
        && noted.starts_with(is_blank)
        && is_plain_word(&plain(last_word(before).1));
    if is_note {
        return noted;
    }
    after_citation(skip_blank(after))
        .filter(|_| !is_in(INNER, &plain(last_word(before).1)))
        .unwrap_or(after)
}

/// What follows the *(Silva, 2010)* or *[3]* that starts `text`.
fn after_citation(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['(', '['])?;
    let mut cites = false;
    for token in tokens(inside).take(LONGEST_ASIDE) {
        let word = token.span.slice(inside);
        if matches!(word, ")" | "]") {
            let after = &inside[token.span.end..];
            return cites.then(|| after.strip_prefix('.').unwrap_or(after));
        }
        cites |= token.kind == TokenKind::Number && (word.len() == 4 || text.starts_with('['));
    }
    None
}

/// Whether an open bracket closes early in `text`.
pub fn bracket_closes(text: &str) -> bool {
    let mut words = tokens(text)
        .take(LONGEST_ASIDE)
        .map(|token| token.span.slice(text));
    words.find(|&word| matches!(word, "(" | ")")) == Some(")")
}

/// Whether `stop` ends the sentence `before` it. In a text without capitals, `cased` is false.
pub fn ends(before: &str, stop: &str, after: &str, cased: bool) -> bool {
    let next = skip_blank(after);
    let gap = &after[..after.len() - next.len()];
    let openings = [
        '"', '“', '‘', '\'', '«', '(', '[', '—', '–', '-', '•', ' ', '\u{a0}',
    ];
    let next = next.trim_start_matches(openings);
    let Some(first) = next.chars().find(|&c| paste::combining(c).is_none()) else {
        return false;
    };
    let (earlier, written) = last_word(before);
    let word = plain(written);
    if matches!(first, ',' | ';' | ':' | '.' | ')') || is_item_number(earlier, &word) {
        return false;
    }
    if gap.is_empty() {
        return ends_without_space(&word, written, next);
    }
    let lower = cased && first.is_lowercase();
    if stop != "." {
        return !lower || gap.contains(is_line_end) && is_item(next);
    }
    if is_in(LEADING, &word) {
        return false;
    }
    let dotted = earlier.ends_with('.') && word.len() <= 2 && !word.contains(char::is_numeric);
    if dotted || is_in(INNER, &word) || is_initial(earlier, written, &word) {
        return is_opener(next);
    }
    if lower {
        return is_plain_word(&word) || is_item(next);
    }
    !(first.is_numeric() && is_in(BEFORE_NUMBER, &word))
}

/// *…dos dados.Os resultados…*, but not *ASP.Net* or *java.util.List*.
fn ends_without_space(word: &str, written: &str, next: &str) -> bool {
    if !next.starts_with(char::is_uppercase) || is_in(LEADING, word) {
        return false;
    }
    let following = first_token(next);
    let capitalised = following.contains(char::is_lowercase) && following.len() > 3;
    let prose = next[following.len()..].starts_with(|c| is_blank(c) || c == ',');
    let ordinary =
        word.is_empty() || is_plain_word(word) && written.starts_with(char::is_lowercase);
    is_opener(next) && (word.len() != 1 || word.contains(char::is_numeric))
        || capitalised && prose && ordinary
}

/// Too long to be an abbreviation that the lists lack.
fn is_plain_word(word: &str) -> bool {
    word.len() >= 5 && !word.contains(char::is_numeric) && !is_in(INNER, word)
}

fn is_initial(earlier: &str, written: &str, word: &str) -> bool {
    let previous = last_word(earlier.trim_end_matches(is_blank)).1;
    word.len() == 1
        && written.starts_with(char::is_uppercase)
        && !earlier.ends_with(['°', '/', '-', '&'])
        && !previous.starts_with(char::is_numeric)
        && !is_in(LETTERED, &plain(previous))
}

/// Whether `text` starts as only a sentence does.
pub fn is_opener(text: &str) -> bool {
    let written = first_token(text);
    let word = plain(written);
    let is_initial = word.len() == 1 && text[written.len()..].starts_with('.');
    text.starts_with(char::is_uppercase)
        && (is_in(OPENERS, &word) && !is_initial
            || word.ends_with("-se")
            || word.ends_with("mente")
            || label(text).is_some())
}

/// *1*, *b* or *iv*.
fn is_ordinal(word: &str) -> bool {
    match word.as_bytes() {
        [b'0'..=b'9' | b'a'..=b'h'] | [b'0'..=b'9', b'0'..=b'9'] => true,
        letters => (1..=4).contains(&letters.len()) && letters.iter().all(|c| b"ivx".contains(c)),
    }
}

/// Whether `word` numbers an item: it starts the sentence, a line, or a part after `:` or `;`.
fn is_item_number(earlier: &str, word: &str) -> bool {
    if !is_ordinal(word) {
        return false;
    }
    let section = earlier.bytes().rev().take(8);
    let section = section
        .take_while(|&c| c.is_ascii_digit() || c == b'.')
        .count();
    let lead = earlier[..earlier.len() - section].trim_end_matches(is_blank);
    let gap = &earlier[lead.len()..];
    let lead = lead.strip_suffix(" e").unwrap_or(lead);
    lead.is_empty() || lead.ends_with([':', ';']) && gap.starts_with(is_blank)
}

/// Whether `text` starts with a bullet, *a)* or *2.*
pub fn is_item(text: &str) -> bool {
    let word = first_token(text);
    let after = &text[word.len()..];
    matches!(word, "•" | "◦" | "▪" | "●" | "*" | "\u{f0b7}")
        || is_ordinal(word) && after.starts_with(')')
}
