//! Reads MorphoBr and orders each form's readings by how likely they are.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::Frequencies;
use crate::language::{
    Class, Gender, Lexicon, Morphology, Number, Reading, VerbForm, is_function_word,
};
use crate::study::Lab;
use crate::text::normalise;

type Entries = BTreeMap<String, Vec<Reading>>;

pub fn build(lab: &Lab, frequencies: &Frequencies) -> Result<Lexicon> {
    let mut entries = Entries::new();
    for line in lab.data.text("lexicons/morphobr.tsv.gz")?.lines() {
        if let Some((form, reading)) = parse(line) {
            entries.entry(form).or_default().push(reading);
        }
    }
    separate_feminines(&mut entries);
    for readings in entries.values_mut() {
        readings.sort();
        readings.dedup();
    }
    order_by_likelihood(&mut entries, frequencies);
    Ok(Lexicon::new(&entries))
}

fn parse(line: &str) -> Option<(String, Reading)> {
    let (form, analysis) = line.split_once('\t')?;
    let (lemma, tags) = analysis.split_once('+')?;
    let tags: Vec<_> = tags.split('+').collect();
    let has = |tag: &str| tags.contains(&tag);
    let class = match tags[0] {
        "N" => Class::Noun,
        "V" => Class::Verb,
        "A" => Class::Adjective,
        "ADV" => Class::Adverb,
        _ => return None,
    };
    let person = tags.iter().find_map(|tag| tag.parse().ok());
    let verb_form = match tags.get(1).copied() {
        _ if class != Class::Verb => None,
        // These forms repeat those of the present and of the plain infinitive.
        Some("IMP") => return None,
        Some("INF" | "SBJF") if has("SG") && form == lemma => return None,
        Some("INF") => Some(VerbForm::Infinitive),
        Some("GRD") => Some(VerbForm::Gerund),
        Some("PTPST") => Some(VerbForm::Participle),
        _ => Some(VerbForm::Finite { person: person? }),
    };
    let genders = [("M", Gender::Masculine), ("F", Gender::Feminine)];
    let numbers = [("SG", Number::Singular), ("PL", Number::Plural)];
    let morphology = Morphology {
        class,
        gender: genders.iter().find(|pair| has(pair.0)).map(|pair| pair.1),
        number: numbers.iter().find(|pair| has(pair.0)).map(|pair| pair.1),
        verb_form,
        diminutive: has("DIM"),
    };
    let lemma = normalise(lemma).into_owned();
    Some((normalise(form).into_owned(), Reading { lemma, morphology }))
}

/// MorphoBr files *menina* under *menino*. To a clinician they are different words.
fn separate_feminines(entries: &mut Entries) {
    let feminine = |reading: &Reading| {
        let Morphology { class, gender, .. } = reading.morphology;
        class == Class::Noun && gender == Some(Gender::Feminine)
    };
    let mut singulars = BTreeMap::<String, BTreeSet<String>>::new();
    for (form, readings) in entries.iter() {
        for reading in readings.iter().filter(|reading| feminine(reading)) {
            if reading.morphology.number != Some(Number::Plural) && !reading.morphology.diminutive {
                (singulars.entry(reading.lemma.clone()).or_default()).insert(form.clone());
            }
        }
    }
    for (form, readings) in entries {
        for reading in readings.iter_mut().filter(|reading| feminine(reading)) {
            let forms = singulars.get(&reading.lemma);
            let forms = forms.filter(|forms| !forms.contains(&reading.lemma));
            let nearest = (forms.into_iter().flatten())
                .min_by_key(|singular| strsim::levenshtein(singular, form));
            if let Some(singular) = nearest {
                reading.lemma = singular.clone();
            }
        }
    }
}

/// Shares each form's frequency among its readings by expectation maximisation, taking a
/// reading's likelihood as that of its lemma times that of its inflection.
fn order_by_likelihood(entries: &mut Entries, frequencies: &Frequencies) {
    #[derive(Default)]
    struct Counts {
        lemmas: FxHashMap<(String, Class), f32>,
        inflections: FxHashMap<Morphology, f32>,
        classes: FxHashMap<Class, f32>,
    }
    let likelihood = |counts: &Counts, Reading { lemma, morphology }: &Reading| {
        let count = |count: Option<&f32>| count.map_or(1e-3, |count| count + 1e-3);
        count(counts.lemmas.get(&(lemma.clone(), morphology.class)))
            * count(counts.inflections.get(morphology))
            / count(counts.classes.get(&morphology.class))
    };
    let mut counts = Counts::default();
    for _ in 0..4 {
        let mut next = Counts::default();
        for (form, readings) in entries.iter().filter(|(form, _)| !is_function_word(form)) {
            let frequency = frequencies.get(form).copied().unwrap_or(0.0);
            let total: f32 = readings.iter().map(|r| likelihood(&counts, r)).sum();
            for reading in readings {
                let share = frequency * likelihood(&counts, reading) / total;
                let class = reading.morphology.class;
                *(next.lemmas.entry((reading.lemma.clone(), class))).or_default() += share;
                *next.inflections.entry(reading.morphology).or_default() += share;
                *next.classes.entry(class).or_default() += share;
            }
        }
        counts = next;
    }
    for readings in entries.values_mut() {
        readings.sort_by(|a, b| likelihood(&counts, b).total_cmp(&likelihood(&counts, a)));
    }
}
