//! Turns fastText's coarse vectors for forms into a small table for lemmas.
//!
//! The source has 20,000 rows, and maps every other form to its nearest. A lemma's vector is the
//! mean over its forms, which tells apart lemmas whose commonest forms share a row. It is then
//! drawn toward its synonyms (Faruqui et al. 2015) and projected on the principal components.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use ndarray::{Array1, Array2, Axis};

use super::Frequencies;
use crate::language::{DIMENSIONS, Embeddings, Lexicon, is_function_word};
use crate::learn::{argmax, pca};
use crate::study::Lab;
use crate::text::normalise;

const SOURCE_DIMENSIONS: usize = 300;
/// Lemmas with a row of their own.
const ROWS: usize = 14_000;
/// All lemmas, with those that borrow a row.
const LEMMAS: usize = 32_000;
const SYNONYM_PULL: f32 = 0.35;

pub struct Built {
    pub table: Embeddings,
    /// The lemmas that have a row of their own.
    pub owners: BTreeSet<String>,
}

pub fn build(
    lab: &Lab,
    lexicon: &Lexicon,
    frequencies: &Frequencies,
    synsets: &[Vec<String>],
) -> Result<Built> {
    let (lemmas, mut vectors) = lemma_vectors(lab, lexicon, frequencies)?;
    vectors -= &vectors.mean_axis(Axis(0)).context("there are no vectors")?;
    let vectors = retrofit(&lemmas, unit_rows(vectors), synsets);
    let vectors = unit_rows(vectors.dot(&pca::components(vectors.view(), DIMENSIONS)));
    let (own, borrowed) = vectors.view().split_at(Axis(0), ROWS);
    let mut rows: Vec<_> = (0..ROWS).collect();
    for chunk in borrowed.axis_chunks_iter(Axis(0), 512) {
        rows.extend(
            chunk
                .dot(&own.t())
                .rows()
                .into_iter()
                .map(|cosines| argmax(ROWS, |row| cosines[row])),
        );
    }
    Ok(Built {
        owners: lemmas[..ROWS].iter().cloned().collect(),
        table: Embeddings::new(&lemmas.into_iter().zip(rows).collect(), own),
    })
}

/// The commonest lemmas in order, and their vectors.
fn lemma_vectors(
    lab: &Lab,
    lexicon: &Lexicon,
    frequencies: &Frequencies,
) -> Result<(Vec<String>, Array2<f32>)> {
    let folder = lab.vectors.context("the embedding table needs --vectors")?;
    let bytes = folder.read("fasttext.f32")?;
    let values = bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b));
    let shape = (bytes.len() / 4 / SOURCE_DIMENSIONS, SOURCE_DIMENSIONS);
    let source = unit_rows(Array2::from_shape_vec(shape, values.collect())?);

    let mut sums = BTreeMap::<String, (f32, Array1<f32>)>::new();
    let mut seen = BTreeSet::new();
    // The list runs from common to rare, so a form's first casing is its usual one.
    for (rank, line) in folder.text("fasttext.tsv")?.lines().enumerate() {
        let (form, row) = line.split_once('\t').context("a form without its row")?;
        let form = normalise(form).into_owned();
        let is_word = form.chars().all(|c| c.is_alphabetic() || c == '-');
        if !is_word || !form.starts_with(char::is_alphabetic) || !seen.insert(form.clone()) {
            continue;
        }
        let frequency = frequencies.get(&form).copied().unwrap_or(0.0) + 2e4 / (rank + 100) as f32;
        let reading = lexicon.readings(&form).next();
        let lemma = match reading {
            Some(reading) if !is_function_word(&form) => reading.lemma,
            _ => form,
        };
        let (total, sum) = (sums.entry(lemma)).or_insert((0.0, Array1::zeros(SOURCE_DIMENSIONS)));
        *total += frequency;
        sum.scaled_add(frequency.sqrt(), &source.row(row.parse()?));
    }
    let mut ranked: Vec<_> = sums.into_iter().collect();
    ranked.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
    ranked.truncate(LEMMAS);
    let rows: Vec<_> = ranked.iter().map(|(_, (_, sum))| sum.view()).collect();
    let vectors = unit_rows(ndarray::stack(Axis(0), &rows)?);
    Ok((
        ranked.into_iter().map(|(lemma, _)| lemma).collect(),
        vectors,
    ))
}

/// One step toward the mean of each lemma's synonyms, of which the near ones count most.
fn retrofit(lemmas: &[String], vectors: Array2<f32>, synsets: &[Vec<String>]) -> Array2<f32> {
    let row_of: BTreeMap<_, _> = lemmas.iter().zip(0..).collect();
    let mut pulls = Array2::<f32>::zeros(vectors.dim());
    let mut weights = vec![0.1f32; lemmas.len()];
    for synset in synsets {
        let rows: Vec<usize> = (synset.iter().filter_map(|l| row_of.get(l).copied())).collect();
        for (a, b) in rows.iter().flat_map(|&a| rows.iter().map(move |&b| (a, b))) {
            if a != b {
                let weight = vectors.row(a).dot(&vectors.row(b)).max(0.0);
                pulls.row_mut(a).scaled_add(weight, &vectors.row(b));
                weights[a] += weight;
            }
        }
    }
    let weights = Array1::from(weights).insert_axis(Axis(1));
    unit_rows(vectors + pulls / weights * SYNONYM_PULL)
}

fn unit_rows(mut vectors: Array2<f32>) -> Array2<f32> {
    for mut row in vectors.rows_mut() {
        row /= row.dot(&row).sqrt().max(f32::EPSILON);
    }
    vectors
}
