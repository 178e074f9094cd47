//! Builds the lexicon, the embedding table and the thesaurus.

mod embeddings;
mod lexicon;

use std::collections::BTreeMap;

use anyhow::Result;

use super::{Job, Lab, ModelFile, file_of};
use crate::language::{Embeddings, Language, Thesaurus};
use crate::text::{TokenKind, normalise, tokens};

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[Job {
    name: "language",
    about: "the lexicon, the embedding table and the thesaurus",
    run: train,
}];

/// Occurrences of each form in a million words.
type Frequencies = BTreeMap<String, f32>;

fn train(lab: &Lab) -> Result<Vec<ModelFile>> {
    let frequencies = frequencies(lab)?;
    let synsets = synsets(lab)?;
    let lexicon = lexicon::build(lab, &frequencies)?;
    let embeddings = embeddings::build(lab, &lexicon, &frequencies, &synsets)?;
    let thesaurus = thesaurus(&synsets, &embeddings);
    Ok(vec![file_of(&Language {
        lexicon,
        embeddings: embeddings.table,
        thesaurus,
    })])
}

/// Speech and academic prose count alike, one for each job.
fn frequencies(lab: &Lab) -> Result<Frequencies> {
    let mut spoken = Frequencies::new();
    for line in lab.data.text("lexicons/frequency-pt-br.txt.gz")?.lines() {
        if let Some((form, count)) = line.split_once(' ') {
            spoken.insert(form.to_owned(), count.parse()?);
        }
    }
    let mut written = rustc_hash::FxHashMap::<String, f32>::default();
    for document in lab.abstracts()? {
        for token in tokens(&document.text).filter(|token| token.kind == TokenKind::Word) {
            let form = normalise(token.span.slice(&document.text));
            *written.entry(form.into_owned()).or_default() += 1.0;
        }
    }
    let mut frequencies = Frequencies::new();
    for counts in [spoken, written.into_iter().collect()] {
        let total: f64 = counts.values().map(|&count| f64::from(count)).sum();
        for (form, count) in counts {
            *frequencies.entry(form).or_default() += count * 5e5 / total as f32;
        }
    }
    Ok(frequencies)
}

/// The lemmas of each of OpenWordnet-PT's senses.
fn synsets(lab: &Lab) -> Result<Vec<Vec<String>>> {
    let mut synsets = BTreeMap::<String, Vec<String>>::new();
    for line in lab.data.text("lexicons/openwordnet-pt.tsv.gz")?.lines() {
        if let [sense, "lemma", lemma] = line.split('\t').collect::<Vec<_>>()[..] {
            let lemma = normalise(lemma.strip_suffix("-se").unwrap_or(lemma));
            (synsets.entry(sense.to_owned()).or_default()).push(lemma.into_owned());
        }
    }
    Ok(synsets.into_values().collect())
}

/// Synonyms that lie this far apart share only a rare sense.
const LEAST_SIMILARITY: f32 = 0.2;

fn thesaurus(synsets: &[Vec<String>], built: &embeddings::Built) -> Thesaurus {
    let table: &Embeddings = &built.table;
    let mut pairs = Vec::new();
    for synset in synsets {
        let own = synset.iter().filter(|&lemma| built.owners.contains(lemma));
        let rows: Vec<_> = own.filter_map(|lemma| table.row(lemma)).collect();
        pairs.extend(rows.iter().flat_map(|&a| rows.iter().map(move |&b| (a, b))));
    }
    pairs.retain(|&(a, b)| table.similarity(a, b) >= LEAST_SIMILARITY);
    Thesaurus::new(pairs)
}
