//! The texts that coherence is learnt from and measured on, and which serve which end.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::coherence::MIN_SENTENCES;
use crate::coherence::model::outline::Outline;
use crate::coherence::model::profile::{Profile, Vocabulary};
use crate::coherence::sentences::Sentence;
use crate::language::Language;
use crate::language::syntax::{Analyser, Id, Syntax};
use crate::study::Lab;
use crate::study::lab::Document;
use crate::text::prose;

/// No abstract of these fields is trained on. They are the paper's field and one of each of the
/// health, life, social and human sciences.
const HELD_OUT_FIELDS: [&str; 5] = [
    "Ciencia da Computacao",
    "Odontologia",
    "Aquicultura",
    "Contabilidade",
    "Historia",
];
/// Starts the names of collections that mix fields, and so could hide the held-out ones.
const MIXED_FIELDS: &str = "Teses e dissertacoes";

/// A text's sentences at some stage of reading.
pub struct Text<S> {
    pub id: String,
    /// An abstract's field of study, or the collection of a news story.
    pub field: String,
    /// Shared by the texts that tell one event.
    pub group: String,
    pub is_news: bool,
    pub sentences: Vec<S>,
}

impl<S> Text<S> {
    pub fn refs(&self) -> Vec<&S> {
        self.sentences.iter().collect()
    }

    /// Its own generator, so that no result depends on the order of work.
    pub fn rng(&self, seed: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(Id::of(&self.id).0 ^ seed)
    }
}

/// A number below 100 that depends only on the name.
pub fn lot(name: &str) -> u64 {
    fastrand::Rng::with_seed(Id::of(name).0).u64(..100)
}

/// Documents to learn from, and others never learnt from.
pub struct Split {
    pub train: Vec<Document>,
    pub test: Vec<Document>,
}

/// The model-labelled abstracts are on neither side.
pub fn abstracts(lab: &Lab) -> Result<Split> {
    let labelled: BTreeSet<_> = labels(lab)?.into_keys().collect();
    let mut abstracts = lab.abstracts()?;
    let mut seen = BTreeSet::new();
    abstracts.retain(|text| {
        !text.field.starts_with(MIXED_FIELDS)
            && !labelled.contains(&text.id)
            && seen.insert(Id::of(&text.text))
    });
    let (test, train) =
        (abstracts.into_iter()).partition(|text| HELD_OUT_FIELDS.contains(&text.field.as_str()));
    Ok(Split { train, test })
}

/// About a third of the events are held out.
pub fn news(lab: &Lab) -> Result<Split> {
    let (test, train) = lab
        .news()?
        .into_iter()
        .partition(|text| lot(&text.group) < 33);
    Ok(Split { train, test })
}

/// Whether each model-labelled abstract has a break, by its id.
pub fn labels(lab: &Lab) -> Result<BTreeMap<String, bool>> {
    let table = lab.models.text("examples/abstracts.tsv")?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .comment(Some(b'#'))
        .from_reader(table.as_bytes());
    let rows = reader
        .deserialize()
        .map(|row| row.map(|(id, problem): (String, u8)| (id, problem == 1)));
    Ok(rows.collect::<Result<_, _>>()?)
}

/// The documents of the treebanks whose names start so, one sentence to a paragraph.
pub fn treebank(lab: &Lab, name: &str) -> Result<Vec<Document>> {
    let mut documents = BTreeMap::<String, BTreeMap<usize, String>>::new();
    for path in lab.data.list("treebanks")? {
        if !path.starts_with(&format!("treebanks/{name}")) {
            continue;
        }
        for block in lab.data.text(&path)?.split_terminator("\n\n") {
            let comment = |prefix| block.lines().find_map(|line| line.strip_prefix(prefix));
            let (id, text) = (comment("# sent_id = ").zip(comment("# text = ")))
                .with_context(|| format!("a sentence of {path} lacks its id or text"))?;
            // An id is its document's followed by the sentence's number.
            let document = id.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = id[document.len()..].parse().unwrap_or_default();
            documents
                .entry(document.to_owned())
                .or_default()
                .insert(number, text.to_owned());
        }
    }
    let documents = documents.into_iter().map(|(id, sentences)| Document {
        text: sentences.into_values().collect::<Vec<_>>().join("\n\n"),
        field: String::new(),
        corpus: name.to_owned(),
        group: id.clone(),
        id,
    });
    Ok(documents.collect())
}

/// Parses documents.
pub struct Reader {
    pub language: Arc<Language>,
    syntax: Arc<Syntax>,
}

impl Reader {
    pub fn new(lab: &Lab) -> Result<Self> {
        Ok(Self {
            language: Arc::new(lab.model()?),
            syntax: Arc::new(lab.model()?),
        })
    }

    /// Keeps what `keep` makes of each sentence of prose. Texts under three sentences are left out.
    pub fn read<S: Send>(
        &self,
        documents: &[Document],
        keep: impl Fn(Sentence) -> S + Sync,
    ) -> Vec<Text<S>> {
        // Few and large shares, because each warms up its own parser.
        let share = documents
            .len()
            .div_ceil(rayon::current_num_threads())
            .max(1);
        let texts = documents.par_chunks(share).flat_map_iter(|documents| {
            let mut parser = Analyser::new(self.language.clone(), self.syntax.clone());
            let keep = &keep;
            documents.iter().map(move |document| Text {
                id: document.id.clone(),
                field: [&document.field[..], &document.corpus].concat(),
                group: (if document.group.is_empty() {
                    &document.id
                } else {
                    &document.group
                })
                .clone(),
                is_news: !document.corpus.is_empty(),
                sentences: (prose::sentences(&document.text).into_iter())
                    .map(|span| Sentence::parse(&mut parser, &document.text, span))
                    .filter(Sentence::is_prose)
                    .map(keep)
                    .collect(),
            })
        });
        texts
            .filter(|text| text.sentences.len() >= MIN_SENTENCES)
            .collect()
    }

    pub fn outlines(&self, documents: &[Document]) -> Vec<Text<Outline>> {
        self.read(documents, |sentence| Outline::of(&sentence, &self.language))
    }

    pub fn profiles(&self, documents: &[Document], vocabulary: &Vocabulary) -> Vec<Text<Profile>> {
        self.read(documents, |sentence| {
            vocabulary.profile(Outline::of(&sentence, &self.language))
        })
    }
}

/// The texts of each field.
pub fn by_field<S>(texts: &[Text<S>]) -> BTreeMap<&str, Vec<&Text<S>>> {
    let mut fields = BTreeMap::<_, Vec<_>>::new();
    for text in texts {
        fields.entry(text.field.as_str()).or_default().push(text);
    }
    fields
}

/// Up to `count` different orders of `n` sentences, none the original.
pub fn shuffles(n: usize, count: usize, rng: &mut fastrand::Rng) -> Vec<Vec<usize>> {
    let mut orders = Vec::new();
    for _ in 0..10 * count {
        let mut order: Vec<_> = (0..n).collect();
        rng.shuffle(&mut order);
        if !order.is_sorted() && !orders.contains(&order) {
            orders.push(order);
        }
        if orders.len() == count {
            break;
        }
    }
    orders
}

#[cfg(test)]
mod tests {
    #[test]
    fn three_sentences_have_only_five_other_orders() {
        let mut rng = fastrand::Rng::with_seed(1);
        assert_eq!(super::shuffles(3, 20, &mut rng).len(), 5);
        assert_eq!(super::shuffles(9, 20, &mut rng).len(), 20);
    }
}
