//! The JSON of Whisper, WhisperX and whisper.cpp.

use serde::Deserialize;

use super::{Turn, write};

/// The speech is there up to three times: whole, by segment and by word. The segments are read.
#[derive(Deserialize)]
struct Transcription {
    text: Option<String>,
    #[serde(default, alias = "transcription", alias = "chunks")]
    segments: Option<Vec<Segment>>,
}

#[derive(Deserialize)]
struct Segment {
    text: String,
    speaker: Option<String>,
}

pub fn is_in(start: &str) -> bool {
    start
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub fn read(json: &str) -> Option<String> {
    // Python writes figures that JSON lacks.
    let figures = [": NaN", ": -Infinity", ": Infinity"];
    let json = (figures.iter()).fold(json.to_owned(), |json, figure| {
        json.replace(figure, ": null")
    });
    let Transcription { text, segments } = match json.starts_with('[') {
        true => Transcription {
            text: None,
            segments: serde_json::from_str(&json).ok()?,
        },
        false => serde_json::from_str(&json).ok()?,
    };
    let Some(segments) = segments.filter(|segments| !segments.is_empty() || text.is_none()) else {
        return text;
    };
    Some(write(segments.into_iter().map(
        |Segment { text, speaker }| Turn {
            speaker: speaker.unwrap_or_default(),
            text,
        },
    )))
}
