//! A cohort reviewed, exported, compared with a second rater, and saved.

use meada::bundled;
use meada::coherence::Analyser;
use meada::formats::export::{Table, TableCell, TableFormat, retelling_table};
use meada::formats::{self, Agreement, Columns, Content, FormatError, Work, office};

use crate::{read, sample, scored, wallet};

/// The sample, a text that cannot be scored, and a review that takes one point from P01.
fn reviewed() -> Work {
    let table = sample("cohort.csv") + "=P03,imediato,CCL,,,\n";
    let mut work = scored(read("cohort.csv", table).unwrap());
    work.retellings[0].overrides.insert("SENHORA".into(), false);
    work.retellings[0].reviewed = true;
    work
}

fn table(work: &Work) -> Table {
    retelling_table(work, &mut Analyser::new(bundled::coherence())).unwrap()
}

fn total(work: &Work, at: usize) -> f32 {
    work.retellings[at].score.as_ref().unwrap().total
}

#[test]
fn the_export_keeps_automatic_and_reviewed_scores_apart() {
    let work = reviewed();
    let table = table(&work);
    let cell = |row: usize, name: &str| {
        let column = table.columns.iter().position(|column| column.name == name);
        table.rows[row][column.unwrap()].clone()
    };
    let (immediate, delayed) = (total(&work, 0), total(&work, 1));
    assert_eq!(
        [cell(0, "senhora_auto"), cell(0, "senhora_reviewed")],
        [true.into(), false.into()]
    );
    assert_eq!(
        [cell(0, "total_auto"), cell(0, "total_reviewed")],
        [immediate.into(), (immediate - 1.0).into()]
    );
    assert_eq!(
        cell(1, "retained_auto"),
        (100.0 * delayed / immediate).into()
    );
    assert_eq!(
        cell(1, "retained_reviewed"),
        (100.0 * delayed / (immediate - 1.0)).into()
    );
    assert_eq!(
        [cell(3, "total_auto"), cell(3, "words")],
        [0usize.into(), 6usize.into()]
    );
    // An error is no zero.
    assert_eq!(
        [
            cell(4, "scored"),
            cell(4, "total_auto"),
            cell(4, "senhora_auto")
        ],
        [false.into(), TableCell::Empty, TableCell::Empty]
    );
    let is_variable = |name: &str| {
        name.bytes()
            .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'))
    };
    assert!(table.columns.iter().all(|column| is_variable(&column.name)));
}

fn agreement(work: &Work, name: &str, bytes: impl AsRef<[u8]>) -> Result<Agreement, FormatError> {
    let content = formats::decode(name, bytes.as_ref())?;
    formats::agreement(
        work,
        &wallet(),
        &formats::read_ratings(name, &content, &Columns::default(), &wallet())?,
    )
}

#[test]
fn every_export_reads_back_as_what_was_on_the_screen() {
    let work = reviewed();
    let table = table(&work);
    for (name, bytes) in [
        ("a.csv", table.write(TableFormat::Csv)),
        ("b.csv", table.write(TableFormat::CsvExcel)),
        ("c.xlsx", office::write(&table).unwrap()),
    ] {
        let entries = read(name, &bytes).unwrap();
        assert_eq!(entries.len(), 5);
        for (mut entry, retelling) in entries.into_iter().zip(&work.retellings) {
            entry.origin.source = "cohort.csv".into();
            assert_eq!(entry, retelling.entry, "{name}");
        }
        let agreement = agreement(&work, name, bytes).unwrap();
        assert_eq!((agreement.matched, agreement.icc), (4, Some(1.0)), "{name}");
        assert!(
            agreement.units.iter().all(|unit| unit.agreed == 4),
            "{name}"
        );
    }
}

#[test]
fn a_workbook_holds_formulas_as_text_and_a_long_text_in_part() {
    let mut table = table(&reviewed());
    table.rows[0][0] = "é".repeat(40_000).as_str().into();
    let Content::Sheets(sheets) = office::read(&office::write(&table).unwrap()).unwrap() else {
        panic!()
    };
    assert!(sheets[0].csv.contains("\n\"=P03\",") && sheets[0].csv.contains("é […]\","));
}

#[test]
fn a_second_rater_is_compared_unit_by_unit() {
    let work = reviewed();
    let table = "Avaliadora 2\n\nsujeito;momento;Senhora;uma menina;MENINA;total\n\
        p2;Tardio;;;;0\np1;Imediato;x;;;6\np1;Tardio;;;;2\np2;Imediato;;;X;2\np9;Imediato;x;;;1";
    let agreement = agreement(&work, "b.csv", table).unwrap();
    assert_eq!(
        (agreement.matched, agreement.unmatched[0].row),
        (4, Some(8))
    );
    let unit = |id: &str| {
        agreement
            .units
            .iter()
            .find(|unit| unit.id == id)
            .map(|unit| (unit.rated, unit.kappa))
    };
    assert_eq!(unit("MENINA"), Some((4, Some(1.0))));
    assert_eq!(unit("NO_CAIXA"), Some((0, None)));
    let first = &agreement.totals[1];
    assert_eq!(
        (first.retelling, first.first, first.second),
        (0, total(&work, 0) - 1.0, 6.0)
    );
    let sum: f32 = (0..4).map(|at| total(&work, at)).sum();
    assert_eq!(
        agreement.bland_altman.unwrap().bias,
        (sum - 1.0 - 10.0) / 4.0
    );
}

#[test]
fn a_second_raters_table_that_cannot_be_used_says_why() {
    let work = reviewed();
    let error = |table: &str| agreement(&work, "b.csv", table).unwrap_err();
    assert_eq!(error("id,idade\nP01,70"), FormatError::RatingsAbsent);
    // Without a moment, it could be either retelling.
    assert_eq!(error("id,total\nP01,3"), FormatError::RatingsUnmatched);
    assert_eq!(
        error("id,SENHORA\nP01,talvez").to_string(),
        "row 2, column \"SENHORA\": \"talvez\" is not a score"
    );
}

#[test]
fn saved_work_gives_the_labels_of_what_was_reviewed() {
    let content = formats::decode("a.meada", &reviewed().save().unwrap()).unwrap();
    let ratings =
        formats::read_ratings("a.meada", &content, &Columns::default(), &wallet()).unwrap();
    let [rating] = &ratings[..] else {
        panic!("only one was reviewed")
    };
    assert_eq!(rating.units[..2], [Some(false), Some(true)]);
    assert!(!rating.labelled.has(0) && rating.labelled.has(1));
}

#[test]
fn damaged_or_newer_work_is_named_as_such() {
    let saved = String::from_utf8(reviewed().save().unwrap()).unwrap();
    let open = |json: &str| Work::open_file(json.as_bytes()).map(drop);
    assert_eq!(open(&saved), Ok(()));
    assert_eq!(
        open(r#"{"format": 2, "retellings": "other"}"#),
        Err(FormatError::WorkNewer { format: 2 })
    );
    for damaged in [
        &saved[..saved.len() - 1],
        "",
        "{}",
        &saved.replace("\"end\":", "\"end\":99"),
        &saved.replacen("SENHORA", "DAMA", 1),
    ] {
        assert_eq!(open(damaged), Err(FormatError::WorkDamaged));
    }
}

#[test]
fn a_text_edited_since_its_score_is_saved_without_it() {
    let mut work = reviewed();
    work.retellings[0].entry.text = "é".into();
    let reopened = Work::open_file(&work.clone().save().unwrap()).unwrap();
    work.retellings[0].score = None;
    assert_eq!(reopened, work);
}

/// The sample is never rewritten: if this fails, users' files have stopped opening.
#[test]
fn work_saved_in_format_1_opens_with_its_scores_as_they_were() {
    let work = Work::open_file(sample("format-1.meada").as_bytes()).unwrap();
    let table = table(&work);
    let column = |name: &str| -> Vec<_> {
        let at = table.columns.iter().position(|column| column.name == name);
        table
            .rows
            .iter()
            .map(|row| row[at.unwrap()].clone())
            .collect()
    };
    let cells = |values: [Option<f32>; 4]| values.map(TableCell::from);
    assert_eq!(
        column("total_auto"),
        cells([Some(3.0), Some(2.0), None, Some(4.0)])
    );
    assert_eq!(
        column("total_reviewed"),
        cells([Some(3.0), Some(3.0), None, Some(4.0)])
    );
    assert_eq!(column("retained_reviewed")[1], 100f32.into());
    assert_eq!(column("z")[0], 1f32.into());
    let first = &work.retellings[0];
    let evidence = &first.score.as_ref().unwrap().units[0].evidence;
    assert!(
        evidence
            .last()
            .unwrap()
            .slice(&first.entry.text)
            .ends_with("temporal")
    );
    assert_eq!(
        (&*first.version, first.entry.schooling),
        ("0.1.0+00000000", Some(4.5))
    );
    let analysis = work.abstracts[0].analysis.as_ref().unwrap();
    assert_eq!((analysis.order_score, analysis.sentences.len()), (0.25, 4));
    assert!(work.stories.iter().all(|story| story.check().is_ok()));
    assert_eq!(Work::open_file(&work.clone().save().unwrap()), Ok(work));
}
