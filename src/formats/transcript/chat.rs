//! CHAT, the format of TalkBank and CLAN (MacWhinney 2000).
//!
//! Main tiers keep what the speaker meant to say: retraced words, fillers and codes are dropped,
//! and a replacement takes its word's place. Each task (a *gem*) is a section of its own.

use rustc_hash::FxHashMap;

use super::{Section, Turn, lines, write};
use crate::text::speakers;

pub fn is_in(start: &str) -> bool {
    ["@UTF8", "@Begin", "@Font", "@PID", "@Participants"]
        .iter()
        .any(|header| start.starts_with(header))
}

pub fn read(text: &str) -> Vec<Section> {
    let mut roles = FxHashMap::default();
    // The first section has what lies outside every task.
    let mut sections = vec![(None, Vec::new())];
    let mut open = vec![0];
    let tiers = tiers(text);
    for tier in &tiers {
        let (name, content) = tier.split_once(':').unwrap_or((tier, ""));
        match (name.trim_end(), content.trim()) {
            ("@Participants", list) => roles.extend(list.split(',').filter_map(|participant| {
                let mut words = participant.split_whitespace();
                Some((words.next()?, words.next_back()?))
            })),
            (gem @ ("@G" | "@Bg"), task) => {
                // A lazy gem runs until the next one.
                open.truncate(if gem == "@G" { 1 } else { open.len() });
                open.push(sections.len());
                sections.push((
                    Some(task.to_owned()).filter(|task| !task.is_empty()),
                    Vec::new(),
                ));
            }
            ("@Eg", _) if open.len() > 1 => drop(open.pop()),
            (name, utterance) => {
                if let Some(code) = name.strip_prefix('*') {
                    let speaker = roles
                        .get(code)
                        .map_or(code.to_owned(), |role| format!("{code} ({role})"));
                    let turn = Turn {
                        speaker,
                        text: spoken(utterance),
                    };
                    sections[open[open.len() - 1]].1.push(turn);
                }
            }
        }
    }
    let answered = |turns: &[Turn<String, String>]| {
        turns
            .iter()
            .any(|turn| !speakers::is_examiner(&turn.speaker))
    };
    if sections.iter().any(|(_, turns)| answered(turns)) {
        sections.retain(|(_, turns)| answered(turns));
    }
    let sections = sections.into_iter().filter(|(_, turns)| !turns.is_empty());
    sections
        .map(|(name, turns)| Section {
            name,
            text: write(turns),
        })
        .collect()
}

/// Headers and tiers, each joined with its continuation lines.
fn tiers(text: &str) -> Vec<String> {
    let mut tiers: Vec<String> = Vec::new();
    for line in lines(text) {
        match tiers.last_mut() {
            Some(tier) if !line.starts_with(['@', '*', '%']) => tier.extend([" ", line]),
            _ => tiers.push(line.to_owned()),
        }
    }
    tiers
}

/// The words of a main tier.
fn spoken(utterance: &str) -> String {
    // Time bullets stand between pairs of U+0015, which some editors show and save as bullets.
    let utterance: Vec<_> = utterance.split(['\u{15}', '•']).step_by(2).collect();
    let utterance = utterance.join(" ");
    let mut words = Vec::new();
    // Where the open `<groups>` start, and where the word or group starts that a code applies to.
    let (mut groups, mut scope) = (Vec::new(), 0);
    let mut rest = utterance.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '<' => {
                groups.push(words.len());
                1
            }
            '>' => {
                scope = groups.pop().unwrap_or(scope);
                1
            }
            '[' => {
                let end = rest[1..]
                    .find(['[', ']'])
                    .filter(|&end| rest[1 + end..].starts_with(']'));
                let code = &rest[1..1 + end.unwrap_or(0)];
                if code.starts_with(['/', ':']) {
                    words.truncate(scope);
                }
                if code.starts_with(':') {
                    words.extend(
                        code.trim_start_matches(':')
                            .split_whitespace()
                            .filter_map(word),
                    );
                }
                end.map_or(1, |end| end + 2)
            }
            _ => {
                // The linker `+<` opens no group.
                let ends = |c: char| c.is_whitespace() || matches!(c, '[' | '>');
                let length = rest.find(ends).unwrap_or(rest.len());
                scope = words.len();
                words.extend(word(&rest[..length]));
                length
            }
        };
        rest = rest[length..].trim_start();
    }
    let mut text = String::new();
    for word in words {
        if word.starts_with(char::is_alphanumeric) || word.starts_with("..") {
            text.push(' ');
        }
        text += &word;
    }
    text
}

/// A word as it is spelt, a pause or a terminator. Events, fillers and omitted words are nothing.
fn word(token: &str) -> Option<String> {
    let is_pause = token.starts_with('(') && !token.contains(char::is_alphabetic);
    if is_pause {
        return Some("...".to_owned());
    }
    if token.starts_with('+') && !token.contains(char::is_alphabetic) {
        return token
            .chars()
            .next_back()
            .filter(|last| ".?!".contains(*last))
            .map(String::from);
    }
    if token.starts_with(['&', '0']) {
        return None;
    }
    // `@` starts a word's special form, `$` its part of speech, and `↫` encloses a stutter.
    let bare = token.split(['@', '$']).next().unwrap_or_default();
    let word: String = (bare.split('↫').step_by(2).flat_map(str::chars))
        .filter(|c| !"():^ˈˌ↑↓↗↘→⌈⌉⌊⌋‡„∆∇°≠≈≋“”\"".contains(*c))
        .map(|c| if matches!(c, '_' | '+') { ' ' } else { c })
        .collect();
    let unintelligible =
        ["xxx", "yyy", "www", "xx", ""].contains(&word.trim_end_matches(['.', ',', '?', '!']));
    (!unintelligible || word.starts_with(['.', ',', '?', '!'])).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_leave_what_the_speaker_meant() {
        for (utterance, meant) in [
            (
                "ela (es)tava &-eh no ca:rro . \u{15}1200_3400\u{15}",
                "ela estava no carro.",
            ),
            (
                "<o menino> [//] a menina [/] menina ligou !",
                "a menina ligou!",
            ),
            (
                "a cateira [: carteira] [* p:n] caiu [= aponta a bolsa] . [+ gram]",
                "a carteira caiu.",
            ),
            (
                "o tasse@u [: táxi] [//] ônibus &=ri xxx 0de &+pa (..) foi +...",
                "o ônibus ... foi.",
            ),
            (
                "+< <lá <em casa> [!]> [>] na segunda+feira , Dona_Ana@s +/?",
                "lá em casa na segunda feira, Dona Ana?",
            ),
            ("↫p-p↫pneu [ furou > .", "pneu furou."),
        ] {
            assert_eq!(spoken(utterance).trim(), meant);
        }
    }

    #[test]
    fn tasks_are_sections_and_dependent_tiers_are_not_speech() {
        let chat = "@Begin\r\n@Participants:\tANA Ana Investigator,\r\n\tJOS Participant\r\n*ANA:\tbom dia .\r\n\
            @G:\timediato\r\n*JOS:\ta carteira\r\n\tcaiu .\r\n%com:\tmostra\r\n\ta bolsa\r\n%mor broken\r\n\
            @G:\ttardio\r\n*ANA:\te agora ?\r\n*JOS:\tesqueci .\r\n@End";
        let sections: Vec<_> = read(chat)
            .into_iter()
            .map(|s| (s.name.unwrap(), s.text))
            .collect();
        assert_eq!(
            sections,
            [
                (
                    "imediato".into(),
                    "JOS (Participant):\ta carteira caiu.\n".into()
                ),
                (
                    "tardio".into(),
                    "ANA (Investigator):\te agora?\nJOS (Participant):\tesqueci.\n".into()
                )
            ]
        );
    }
}
