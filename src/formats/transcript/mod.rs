//! Transcript formats, each turned into plain text with a label before each speaker's turns.

mod chat;
mod elan;
mod plain;
mod subtitles;
mod textgrid;
mod tiers;
mod whisper;

pub use plain::plain;

use super::FormatError;

/// A task within a transcript, or the whole of one.
#[derive(Debug, PartialEq)]
pub struct Section {
    pub name: Option<String>,
    pub text: String,
}

pub struct Turn<S, T> {
    /// Empty if unknown.
    pub speaker: S,
    pub text: T,
}

impl From<String> for Section {
    fn from(text: String) -> Self {
        Self { name: None, text }
    }
}

/// Reads `text` if its start or its file's extension shows a transcript format.
pub fn read(extension: &str, text: &str) -> Option<Result<Vec<Section>, FormatError>> {
    let start = &text[..text.floor_char_boundary(1_000)];
    let (format, read): (_, fn(&str) -> Option<String>) =
        if chat::is_in(start) || extension == "cha" {
            return Some(Ok(chat::read(text)));
        } else if start.starts_with("File type = \"ooTextFile") || extension == "textgrid" {
            ("TextGrid", textgrid::read)
        } else if start.contains("<ANNOTATION_DOCUMENT") || extension == "eaf" {
            ("ELAN", elan::read)
        } else if subtitles::is_in(start) || matches!(extension, "srt" | "vtt") {
            ("subtitle", subtitles::read)
        } else if whisper::is_in(start) || extension == "json" {
            ("Whisper JSON", whisper::read)
        } else {
            return None;
        };
    let text = read(text).ok_or(FormatError::FileDamaged { format });
    Some(text.map(|text| vec![text.into()]))
}

/// One line for each turn. A colon and a tab make any name a label, and an indent continues it.
pub fn write<S: AsRef<str>, T: AsRef<str>>(turns: impl IntoIterator<Item = Turn<S, T>>) -> String {
    let mut written = String::new();
    let mut current = String::new();
    for Turn { speaker, text } in turns {
        let words: Vec<_> = text.as_ref().split_whitespace().collect();
        if words.is_empty() {
            continue;
        }
        let speaker = speaker.as_ref();
        if !speaker.is_empty() && speaker != current {
            current = speaker.to_owned();
            written += &crate::text::speakers::label(speaker);
        } else if !current.is_empty() {
            written.push('\t');
        }
        written.extend([&words.join(" "), "\n"]);
    }
    written
}

/// The lines of `text`, blank ones included, whichever system ended them.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
