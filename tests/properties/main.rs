//! What must hold for any input. The cases are seeded and few: for a longer search, set
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.
#![cfg(not(target_arch = "wasm32"))]

mod damage;
mod texts;

use std::cell::RefCell;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::LazyLock;

use meada::bundled;
use meada::coherence::{self, Analyser, Analysis, CoherenceOptions};
use meada::formats::export::{TableFormat, abstract_table, retelling_table};
use meada::formats::{self, Abstract, Columns, Entry, ReadFile, Retelling, Work, office};
use meada::language::Language;
use meada::model::Model;
use meada::recall::{self, Method, Options, Score, Scorer, Story};
use meada::text::{self, Span};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use damage::{edits, mutated};
use texts::{SPEECH, abstract_text, respellings, retelling, rough_text};

const METHODS: [Method; 5] = [
    Method::Meada,
    Method::Chunking,
    Method::Sts,
    Method::Entailment,
    Method::Exact,
];

const WORD: &str = "<w:body><w:tr><w:tc><w:p><w:pPr/><w:t>P:</w:t><w:tab/></w:p></w:tc></w:tr>\
    <w:p><w:del><w:t>o</w:t></w:del><w:t>a carteira &amp; a bolsa ca&#237;ram</w:t><w:br/></w:p></w:body>";

thread_local! {
    static SCORERS: RefCell<[Scorer; 5]> = RefCell::new(METHODS.map(|method| Scorer::new(bundled::recall(), wallet().clone(), method).unwrap()));
    static ANALYSER: RefCell<Analyser> = RefCell::new(Analyser::new(bundled::coherence()));
}

fn wallet() -> &'static Story {
    static WALLET: LazyLock<Story> = LazyLock::new(|| bundled::recall().stories().remove(0));
    &WALLET
}

fn score(text: &str, method: usize, one_sentence_per_line: bool) -> Option<Score> {
    let options = Options {
        one_sentence_per_line,
        speaker: None,
    };
    SCORERS.with_borrow_mut(|scorers| scorers[method].score(text, &options).ok())
}

fn analyse(text: &str, options: &CoherenceOptions) -> Option<Analysis> {
    ANALYSER.with_borrow_mut(|analyser| analyser.analyse(text, options).ok())
}

fn slices<'a>(text: &str, spans: impl IntoIterator<Item = &'a mut Span>) -> bool {
    spans
        .into_iter()
        .all(|span| text.get(span.start..span.end).is_some())
}

/// A file of each kind, by name.
fn samples() -> &'static [(String, Vec<u8>)] {
    static SAMPLES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let formats = std::fs::read_dir(root.join("tests/data/formats")).unwrap();
        let others = [
            "tests/data/cohort.csv",
            "tests/data/format-1.meada",
            "models/stories/wallet.toml",
        ];
        let mut paths: Vec<_> = formats
            .map(|file| file.unwrap().path())
            .chain(others.map(|path| root.join(path)))
            .collect();
        paths.sort();
        let mut samples: Vec<_> = paths
            .iter()
            .map(|path| (path.display().to_string(), std::fs::read(path).unwrap()))
            .collect();
        let table = retelling_table(
            &work(&SPEECH[..2].join(". "), ""),
            &mut Analyser::new(bundled::coherence()),
        )
        .unwrap();
        samples.push(("ratings.csv".into(), table.write(TableFormat::CsvExcel)));
        samples.push(("ratings.xlsx".into(), office::write(&table).unwrap()));
        samples
    });
    &SAMPLES
}

fn work(retelling: &str, abstract_text: &str) -> Work {
    let entry = |text: &str| Entry {
        text: text.to_owned(),
        age: Some(70.1),
        ..Entry::default()
    };
    let mut retelling = Retelling::new(entry(retelling), "wallet", Method::Meada);
    retelling.score = score(&retelling.entry.text, 0, false);
    retelling.overrides.insert("MENINA".into(), true);
    let mut text = Abstract::from(entry(abstract_text));
    text.analysis = analyse(&text.text, &text.options);
    Work {
        stories: vec![wallet().clone()],
        retellings: vec![retelling],
        abstracts: vec![text],
        ..Work::default()
    }
}

fn zip(parts: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Does with a file all that the program would.
fn use_file(name: &str, bytes: &[u8]) -> Option<()> {
    let (content, columns) = (formats::decode(name, bytes).ok()?, Columns::default());
    formats::read_ratings(name, &content, &columns, wallet()).ok();
    match formats::read(name, &content, &columns).ok()? {
        ReadFile::Texts { entries, .. } => {
            for Entry {
                text,
                one_sentence_per_line,
                ..
            } in entries
            {
                let mut score = score(&text, 0, one_sentence_per_line);
                assert!(slices(&text, score.iter_mut().flat_map(Score::spans_mut)));
            }
        }
        ReadFile::Story { story } => {
            let mut scorer = Scorer::new(bundled::recall(), story, Method::Meada).unwrap();
            scorer.score(SPEECH[0], &Options::default()).unwrap();
        }
        ReadFile::Work => {
            let work = Work::open_file(bytes).ok()?;
            abstract_table(&work.abstracts);
            retelling_table(&work, &mut Analyser::new(bundled::coherence())).ok()?;
        }
    }
    Some(())
}

/// The environment has the last word, as it does over proptest's own defaults.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn recall_takes_any_text_and_its_spans_slice_it(text in rough_text(), method in 0..5usize, by_line: bool) {
        if let Some(mut score) = score(&text, method, by_line) {
            prop_assert!(slices(&text, score.spans_mut()));
            prop_assert!(score.units.iter().all(|unit| (0.0..=1.0).contains(&unit.probability)));
            prop_assert!(!by_line || score.sentences.len() == text::lines(&text).count());
        }
    }

    #[test]
    fn coherence_takes_any_text_and_corrections_and_its_spans_slice_it(
        text in rough_text(),
        one_sentence_per_line: bool,
        splits in prop::collection::vec(0..400usize, 0..3),
        joins in prop::collection::vec(0..400usize, 0..3),
    ) {
        let options = CoherenceOptions { one_sentence_per_line, splits, joins, ..Default::default() };
        if let Some(mut analysis) = analyse(&text, &options) {
            prop_assert!(slices(&text, analysis.spans_mut()));
            prop_assert!(analysis.order_score.is_finite() && (0.0..=1.0).contains(&analysis.problem_probability));
            prop_assert!(!one_sentence_per_line || analysis.sentences.len() == text::lines(&text).count());
        }
    }

    #[test]
    fn case_accent_form_and_line_ends_change_no_unit(text in retelling(), method in 0..5usize, by_line: bool) {
        let units = |text: &str| -> Vec<_> {
            score(text, method, by_line).unwrap().units.iter().map(|unit| unit.probability).collect()
        };
        for other in respellings(&text).into_iter().chain([text.to_uppercase(), text.to_lowercase()]) {
            prop_assert_eq!(units(&other), units(&text), "{:?}", other);
        }
    }

    /// Capitals are left alone: in prose they tell names, acronyms and the starts of sentences.
    #[test]
    fn accent_form_and_line_ends_change_no_analysis(text in abstract_text()) {
        let figures = |text: &str| {
            let analysis = analyse(text, &CoherenceOptions::default()).unwrap();
            (analysis.order_score, analysis.problem_probability, analysis.grid)
        };
        for other in respellings(&text) {
            prop_assert_eq!(figures(&other), figures(&text), "{:?}", other);
        }
    }

    #[test]
    fn saving_and_reopening_changes_nothing(retelling in rough_text(), abstract_text in rough_text()) {
        let work = work(&retelling, &abstract_text);
        prop_assert_eq!(Work::open_file(&work.clone().save().unwrap()), Ok(work));
    }

    #[test]
    fn any_text_under_any_name_is_read_or_refused(sample: Index, text in rough_text()) {
        use_file(&sample.get(samples()).0, text.as_bytes());
    }

    #[test]
    fn a_damaged_file_of_each_kind_is_read_or_refused(edits in edits()) {
        for (name, bytes) in samples() {
            use_file(name, &mutated(bytes, &edits));
        }
    }

    #[test]
    fn an_office_file_with_damaged_xml_is_read_or_refused(edits in edits(), part: Index) {
        let (name, workbook) = samples().last().unwrap();
        let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
        let chosen = part.index(archive.len());
        let parts = (0..archive.len()).map(|at| {
            let mut part = archive.by_index(at).unwrap();
            let xml = std::io::read_to_string(&mut part).unwrap();
            let name = String::from_utf8_lossy(part.name_raw()).into_owned();
            (name, mutated(xml.as_bytes(), if at == chosen { &edits } else { &[] }))
        });
        use_file(name, &zip(parts));
        use_file("a.docx", &zip([("word/document.xml".into(), mutated(WORD.as_bytes(), &edits))]));
    }

    #[test]
    fn a_damaged_model_is_refused(edits in edits(), which in 0..6usize) {
        use bundled::{COHERENCE, LANGUAGE, PAPER, RECALL, SCREENING, SYNTAX};
        let mut files = [LANGUAGE, RECALL, PAPER, SCREENING, SYNTAX, COHERENCE];
        let damaged = mutated(files[which], &edits);

        let is_whole = std::mem::replace(&mut files[which], &damaged) == damaged;
        let loads = match which {
            0 => Language::from_bytes(files[0]).is_ok(),
            1..=3 => recall::Models::load(bundled::language(), [files[1], files[2], files[3]]).is_ok(),
            _ => coherence::Models::load(bundled::language(), [files[4], files[5]]).is_ok(),
        };
        prop_assert_eq!(loads, is_whole);
    }
}

#[test]
fn every_sample_is_usable_before_it_is_damaged() {
    for (name, bytes) in samples() {
        assert_eq!(use_file(name, bytes), Some(()), "{name}");
    }
}
