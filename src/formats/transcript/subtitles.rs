//! SubRip and WebVTT: blocks of lines, in which a cue's text follows its times.

use quick_xml::escape::unescape_with;

use super::{Turn, lines, write};

fn is_timing(line: &str) -> bool {
    line.trim_start().starts_with(|c: char| c.is_ascii_digit()) && line.contains("-->")
}

pub fn is_in(start: &str) -> bool {
    start.starts_with("WEBVTT") || lines(start).take(2).skip(1).any(is_timing)
}

pub fn read(text: &str) -> Option<String> {
    let lines: Vec<_> = lines(text).map(str::trim).collect();
    let mut turns = Vec::new();
    let mut in_cue = false;
    for (at, line) in lines.iter().enumerate() {
        // Where the blank line between cues was lost, the counter still is not speech.
        let is_counter =
            line.parse::<u32>().is_ok() && lines.get(at + 1).is_some_and(|next| is_timing(next));
        if is_timing(line) || line.is_empty() || is_counter {
            in_cue = is_timing(line);
        } else if in_cue {
            turns.extend(voices(line));
        }
    }
    let is_empty = text.is_empty() || text.starts_with("WEBVTT");
    (is_empty || lines.iter().any(|line| is_timing(line))).then(|| write(turns))
}

/// A line without its tags, divided where a `<v Name>` gives it a voice.
fn voices(line: &str) -> Vec<Turn<&str, String>> {
    let mut parts = line.split('<');
    let mut turns = vec![Turn {
        speaker: "",
        text: plain(parts.next().unwrap_or_default()),
    }];
    for part in parts {
        let (tag, text) = part.split_once('>').unwrap_or(("", part));
        match tag.split_once(char::is_whitespace) {
            Some((name, speaker)) if name == "v" || name.starts_with("v.") => turns.push(Turn {
                speaker,
                text: plain(text),
            }),
            _ => turns.last_mut().expect("there is a first turn").text += &plain(text),
        }
    }
    turns
}

/// Without entities, and without a position such as `{\an8}`.
fn plain(text: &str) -> String {
    let text = text
        .strip_prefix("{\\")
        .and_then(|rest| rest.split_once('}'))
        .map_or(text, |(_, rest)| rest);
    let entity = |name: &str| quick_xml::escape::resolve_predefined_entity(name).or(Some(" "));
    unescape_with(text, entity).map_or(text.to_owned(), |text| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cues_are_speech() {
        let vtt = "WEBVTT - a bolsa\n\nNOTE o telefone\ntocou\n\ncaixa\n00:01.000 --> 00:02.000 align:start\n\
            <v\u{a0}Ana>conte</v> <v.loud José>a <i>car</i>teira&nbsp;caiu\nno chão\n";
        assert_eq!(
            read(vtt).unwrap(),
            "Ana:\tconte\nJosé:\ta carteira caiu\n\tno chão\n"
        );
        let srt = "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}eram\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\n3\r\n";
        assert_eq!(read(srt).unwrap(), "eram\n3\n");
        assert_eq!(read("não são legendas"), None);
    }
}
