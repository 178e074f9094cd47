//! Time-aligned tiers, as Praat and ELAN have them, merged into turns.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Turn, write};
use crate::formats::words;
use crate::text::speakers;

/// Words in the name of a tier that is about the speech rather than the speech itself.
const ANNOTATION: [&str; 36] = [
    "phone",
    "phones",
    "phoneme",
    "phonemes",
    "fone",
    "fones",
    "fonema",
    "fonemas",
    "fonetica",
    "silaba",
    "silabas",
    "syllable",
    "syllables",
    "tom",
    "tones",
    "comentario",
    "comentarios",
    "comment",
    "comments",
    "nota",
    "notas",
    "notes",
    "obs",
    "observacoes",
    "traducao",
    "translation",
    "glosa",
    "gloss",
    "pos",
    "gesto",
    "gestos",
    "marker",
    "unidades",
    "pausas",
    "ruido",
    "tarefa",
];

/// Words in a tier's name that tell how it is cut up, and not whose it is.
const GRAIN: [&str; 16] = [
    "word",
    "words",
    "palavra",
    "palavras",
    "phrase",
    "phrases",
    "frase",
    "frases",
    "utterance",
    "utterances",
    "enunciado",
    "enunciados",
    "sentence",
    "sentenca",
    "orto",
    "transcricao",
];

/// What aligners write in a silence.
const SILENCES: [&str; 7] = ["sil", "sp", "spn", "<sil>", "<p:>", "<unk>", "<eps>"];

#[derive(Default)]
pub struct Tier {
    pub name: String,
    pub participant: Option<String>,
    /// Each text with the time at which it starts, in order.
    pub intervals: Vec<(f64, String)>,
}

impl Tier {
    pub fn is_annotation(&self) -> bool {
        words(&self.name)
            .iter()
            .any(|word| ANNOTATION.contains(&&**word))
    }

    fn is_by_word(&self) -> bool {
        let single = self
            .intervals
            .iter()
            .filter(|(_, text)| !text.trim().contains(' '));
        self.intervals.len() > 1 && 10 * single.count() >= 9 * self.intervals.len()
    }

    /// Who speaks, where the name says how the tier is cut up as well: *Ana - words*.
    fn owner(&self) -> Vec<String> {
        let mut owner = words(&self.name);
        owner.retain(|word| !GRAIN.contains(&&**word));
        owner
    }

    fn label(&self) -> String {
        match &self.participant {
            Some(participant) if *participant != self.name => {
                format!("{} ({participant})", self.name)
            }
            _ => self.name.clone(),
        }
    }
}

/// The speech of the tiers in order of time.
pub fn merge(mut tiers: Vec<Tier>) -> String {
    for tier in &mut tiers {
        (tier.intervals).retain(|(_, text)| {
            text.contains(char::is_alphanumeric) && !SILENCES.contains(&text.trim())
        });
    }
    tiers.retain(|tier| !tier.intervals.is_empty());
    if !tiers.iter().all(Tier::is_annotation) {
        tiers.retain(|tier| !tier.is_annotation());
    }
    let tiers = distinct(tiers);
    let labels: Vec<_> = (tiers.iter().enumerate())
        .map(|(at, tier)| match tier.label() {
            // A lone tier may hold both voices, with labels typed into it.
            label if tiers.len() == 1 && !speakers::is_examiner(&label) => String::new(),
            label if label.trim().is_empty() => format!("Tier {}", at + 1),
            label => label,
        })
        .collect();
    let mut intervals: Vec<_> = (tiers.iter().enumerate())
        .flat_map(|(at, tier)| {
            tier.intervals
                .iter()
                .map(move |(start, text)| (*start, at, &**text))
        })
        .collect();
    intervals.sort_by(|a, b| a.0.total_cmp(&b.0));
    let by_word: Vec<_> = tiers.iter().map(Tier::is_by_word).collect();
    write(
        intervals
            .chunk_by(|a, b| a.1 == b.1 && by_word[a.1])
            .map(|run| Turn {
                speaker: &labels[run[0].1],
                text: run
                    .iter()
                    .map(|interval| interval.2)
                    .collect::<Vec<_>>()
                    .join(" "),
            }),
    )
}

/// Keeps each stretch of speech once, on the tier that cuts it up least.
fn distinct(mut tiers: Vec<Tier>) -> Vec<Tier> {
    tiers.sort_by_cached_key(|tier| (tier.is_by_word(), !speakers::has_role(&tier.label())));
    let mut owners = FxHashSet::default();
    // For a word, the time at which each interval that has it starts and the next one does.
    let mut said = FxHashMap::<String, Vec<(f64, f64)>>::default();
    tiers.retain(|tier| {
        let ends = tier
            .intervals
            .iter()
            .skip(1)
            .map(|next| next.0)
            .chain([f64::INFINITY]);
        let timed: Vec<_> = (tier.intervals.iter().zip(ends))
            .flat_map(|((start, text), end)| {
                words(text)
                    .into_iter()
                    .map(move |word| (word, (*start, end)))
            })
            .collect();
        let repeated = timed.iter().filter(|(word, (start, _))| {
            let times = said.get(word).map_or(&[][..], Vec::as_slice);
            let before = times.partition_point(|time| time.0 <= start + SLACK);
            before > 0 && *start < times[before - 1].1 + SLACK
        });
        let is_new_owner = owners.insert((tier.owner(), tier.participant.clone()));
        let is_copy = 5 * repeated.count() >= 4 * timed.len();
        // A patient may well repeat the examiner's words.
        let is_kept = if is_new_owner {
            !is_copy || speakers::has_role(&tier.label())
        } else {
            !is_copy && !tier.is_by_word()
        };
        if is_kept {
            for (word, time) in timed {
                let times = said.entry(word).or_default();
                times.insert(times.partition_point(|other| other.0 <= time.0), time);
            }
        }
        is_kept
    });
    tiers
}

/// How far apart, in seconds, two tiers may put the same boundary.
const SLACK: f64 = 0.25;
