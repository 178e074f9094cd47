//! Time-aligned tiers, as Praat and ELAN have them, merged into turns.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Turn, write};
use crate::formats::words;
use crate::text::{is_in, speakers};

/// Words in the name of a tier that is about the speech rather than the speech itself.
const ANNOTATION: &str = "phone phones phoneme phonemes fone fones fonema fonemas fonetica silaba \
    silabas syllable syllables tons tones comentario comentarios comment comments nota notas notes \
    obs observacoes traducao translation glosa gloss gesto gestos marker unidades pausas ruido tarefa";

/// Words in a tier's name that tell how it is cut up, and not whose it is.
const GRAIN: &str = "word words palavra palavras phrase phrases frase frases utterance utterances \
    enunciado enunciados sentence sentenca orto transcricao";

/// What aligners write in a silence.
const SILENCES: [&str; 7] = ["sil", "sp", "spn", "<sil>", "<p:>", "<unk>", "<eps>"];

#[derive(Default)]
pub struct Tier {
    pub name: String,
    pub participant: Option<String>,
    pub intervals: Vec<Interval>,
}

/// Its times are in seconds.
pub struct Interval {
    pub start: f64,
    pub end: f64,
    pub text: String,
}

impl Tier {
    pub fn is_annotation(&self) -> bool {
        words(&self.name).iter().any(|word| is_in(ANNOTATION, word))
    }

    fn is_by_word(&self) -> bool {
        let single = self
            .intervals
            .iter()
            .filter(|interval| !interval.text.trim().contains(' '));
        self.intervals.len() > 1 && 10 * single.count() >= 9 * self.intervals.len()
    }

    /// Who speaks, where the name says how the tier is cut up as well: *Ana - words*.
    fn owner(&self) -> Vec<String> {
        let mut owner = words(&self.name);
        owner.retain(|word| !is_in(GRAIN, word));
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
        (tier.intervals).retain(|Interval { text, .. }| {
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
                .map(move |interval| (interval.start, at, &*interval.text))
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

/// Keeps each stretch of speech once, on the tier that cuts it up least and says whose it is.
fn distinct(mut tiers: Vec<Tier>) -> Vec<Tier> {
    tiers.sort_by_cached_key(|tier| (tier.is_by_word(), !speakers::has_role(&tier.label())));
    let (mut owners, mut has_patient) = (FxHashSet::default(), false);
    // For each word, the end of every interval that has it, by its start.
    let mut said = FxHashMap::<String, BTreeMap<i64, i64>>::default();
    tiers.retain(|tier| {
        let timed: Vec<_> = (tier.intervals.iter())
            .flat_map(|interval| {
                let times = [interval.start, interval.end].map(|seconds| (seconds * 1e6) as i64);
                words(&interval.text)
                    .into_iter()
                    .map(move |word| (word, times))
            })
            .collect();
        let overlapping = timed.iter().filter(|(word, [start, end])| {
            let last = said
                .get(word)
                .and_then(|times| times.range(..*end).next_back());
            last.is_some_and(|(_, until)| until > start)
        });
        let is_copy = 5 * overlapping.count() >= 4 * timed.len();
        let is_new_owner = owners.insert((tier.owner(), tier.participant.clone()));
        // A patient who echoes the examiner is still the patient.
        let is_patient = speakers::is_patient(&tier.label())
            && !tier.is_by_word()
            && !std::mem::replace(&mut has_patient, true);
        let is_kept = is_patient || !is_copy && (is_new_owner || !tier.is_by_word());
        for (word, [start, end]) in timed.into_iter().filter(|_| is_kept) {
            said.entry(word).or_default().insert(start, end);
        }
        is_kept
    });
    tiers
}
