//! Tables as people and spreadsheets save them.

use meada::formats::{self, Columns, Entry, Field, FormatError};
use meada::recall::screening::Moment::{Delayed, Immediate};

use crate::{common, read, read_with, sample, utf16, windows_1252, xlsx};

/// What was read, apart from where.
fn content(mut entries: Vec<Entry>) -> Vec<Entry> {
    for entry in &mut entries {
        (entry.origin.source, entry.origin.section, entry.origin.row) = Default::default();
    }
    entries
}

fn brief(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let line = |entry: Entry| {
        let moment = entry
            .moment
            .map_or("", |moment| ["I", "D"][moment as usize]);
        format!(
            "{}/{moment}/{}",
            entry.origin.person,
            entry.text.trim().replace('\n', "+")
        )
    };
    read(name, bytes).unwrap().into_iter().map(line).collect()
}

/// The sample's rows with another separator, and no quotation marks.
fn separated(separator: &str) -> String {
    let rows = formats::read_rows("a.csv", &formats::Content::Text(sample("cohort.csv"))).unwrap();
    rows.iter().map(|row| row.join(separator) + "\n").collect()
}

#[test]
fn a_table_is_the_same_however_it_was_saved() {
    let clean = read("a.csv", sample("cohort.csv")).unwrap();
    let first = &clean[0];
    assert_eq!(
        (clean.len(), &*first.origin.person, first.origin.row),
        (4, "P01", Some(2))
    );
    assert_eq!(
        (first.moment, clean[1].moment),
        (Some(Immediate), Some(Delayed))
    );
    assert_eq!(
        (first.group.as_deref(), first.age, first.schooling),
        (Some("Controle"), Some(72.0), Some(4.5))
    );
    let brazilian = separated(";").replace("4.5", "4,5").replace('\n', "\r\n");
    let titled = format!(
        "Reconto da história, grupo de idosos;;;;;\r\nData:;02/03/2026;;;;\r\n;;;;;\r\n\r\n{brazilian};;;;;\r\nMédia;;;76;;\r\n"
    );
    let header = "ID do paciente;Evocação;Diagnóstico;Idade (anos);Anos de estudo; TRANSCRICAO ";
    let renamed = format!("{header}\n{}", brazilian.split_once('\n').unwrap().1);
    for (name, bytes) in [
        ("excel.csv", windows_1252(&brazilian)),
        ("titled.csv", titled.clone().into_bytes()),
        ("renamed.csv", renamed.into_bytes()),
        ("hinted.csv", format!("sep=;\r\n{brazilian}").into_bytes()),
        (
            "margin.csv",
            format!(";{}", brazilian.replace('\n', ";\n;")).into_bytes(),
        ),
        ("unicode.txt", utf16(&separated("\t"), u16::to_le_bytes)),
        (
            "word.docx",
            crate::docx(&format!("Estudo piloto\n{}", separated("\t"))),
        ),
        (
            "book.xlsx",
            xlsx(&[
                ("Leia-me", "Estas são as notas do nosso estudo"),
                ("Dados", &format!("Estudo\n\n{}", separated("|"))),
            ]),
        ),
    ] {
        assert_eq!(
            content(read(name, bytes).unwrap()),
            content(clean.clone()),
            "{name}"
        );
    }
    assert_eq!(read("a.csv", titled).unwrap()[0].origin.row, Some(6));
}

#[test]
fn rows_of_sentences_make_one_text_for_each_person_and_moment() {
    let table =
        "pessoa;momento;frase\n1;1;ela foi à loja\n;;e voltou\n;2;não lembro\n2;1;caiu\n01;1;tarde";
    assert_eq!(
        brief("a.csv", table),
        [
            "1/I/ela foi à loja+e voltou+tarde",
            "1/D/não lembro",
            "2/I/caiu"
        ]
    );
    let unnamed = "id,texto\n1,ela foi à loja\n1,e voltou\n2,caiu\n2,sumiu";
    assert_eq!(
        brief("a.csv", unnamed),
        ["1//ela foi à loja+e voltou", "2//caiu+sumiu"]
    );
    assert_eq!(
        brief("9_tardio.csv", "sentença\nela foi, sim, à loja\ne voltou"),
        ["9/D/ela foi, sim, à loja+e voltou"]
    );
}

#[test]
fn whole_retellings_are_never_merged() {
    let table = "id,texto\n1,ela foi à loja\n1,ela não voltou\n2,caiu\n3,sumiu";
    assert_eq!(brief("a.csv", table).len(), 4);
    let sessions = "id,visita,texto\n1,pré,ela foi à loja\n1,pós,ela não voltou";
    assert_eq!(brief("a.csv", sessions).len(), 2);
}

#[test]
fn the_moment_may_be_a_column_a_sheet_or_a_merged_cell() {
    let expected = ["1/I/ela foi à loja", "1/D/ela não voltou"];
    assert_eq!(
        brief(
            "a.csv",
            "id,Reconto imediato,Reconto tardio\n1,ela foi à loja,ela não voltou"
        ),
        expected
    );
    assert_eq!(
        brief(
            "a.csv",
            "id,tipo,texto\n1,imediato,ela foi à loja\n,tardio,ela não voltou"
        ),
        expected
    );
    let sheets = [
        ("Imediato", "id|texto\n1|ela foi à loja"),
        ("Tardio", "id|texto\n1|ela não voltou"),
    ];
    assert_eq!(brief("a.xlsx", xlsx(&sheets)), expected);
}

#[test]
fn the_only_column_of_prose_is_the_text_with_or_without_a_header() {
    for header in ["", "quem;o que contou\n"] {
        let table =
            format!("{header}Paciente A;ela foi, cedo, à loja\nPaciente B;ela não voltou mais");
        assert_eq!(
            brief("a.csv", table),
            [
                "Paciente A//ela foi, cedo, à loja",
                "Paciente B//ela não voltou mais"
            ]
        );
    }
}

#[test]
fn values_that_look_like_names_make_no_header() {
    let table =
        "Paciente A;imediato;ela foi bem cedo à loja\nPaciente A;tardio;ela não voltou mais";
    assert_eq!(
        brief("a.csv", table),
        [
            "Paciente A/I/ela foi bem cedo à loja",
            "Paciente A/D/ela não voltou mais"
        ]
    );
}

#[test]
fn a_row_with_few_words_or_none_is_still_a_text() {
    assert_eq!(
        brief("a.csv", "id,texto\n1,não lembro\n2,"),
        ["1//não lembro", "2//"]
    );
}

#[test]
fn columns_are_asked_for_when_unclear_and_can_be_remapped() {
    let table = "id,texto 1,texto 2\n1,ela foi à loja,ela não voltou mais";
    let header = ["id", "texto 1", "texto 2"].map(String::from).to_vec();
    assert_eq!(
        read("a.csv", table),
        Err(FormatError::ColumnUnclear {
            header: header.clone()
        })
    );
    let chosen =
        |text: &str| Columns([(Field::Text, text.into()), (Field::Person, "".into())].into());
    let entry = read_with("a.csv", table, &chosen("TEXTO 2"))
        .unwrap()
        .remove(0);
    assert_eq!(
        (&*entry.text, &*entry.origin.person),
        ("ela não voltou mais", "")
    );
    let column = "fala".to_owned();
    assert_eq!(
        read_with("a.csv", table, &chosen("fala")),
        Err(FormatError::ColumnAbsent { column, header })
    );
}

#[test]
fn a_table_that_would_lose_words_names_its_row() {
    assert_eq!(
        read("a.csv", "id,texto\n1,ela foi à loja\n\n2,caiu, e sumiu"),
        Err(FormatError::RowTooLong { row: 4 })
    );
    assert_eq!(
        read("a.csv", "id,texto,grupo\n1,ela foi à loja, e caiu,CCL"),
        Err(FormatError::RowTooLong { row: 2 })
    );
    assert_eq!(
        read("a.csv", "id,texto\n1,\"ela foi à loja\n2,caiu\n"),
        Err(FormatError::QuoteUnclosed { row: 2 })
    );
}

#[test]
fn the_papers_own_files_load_as_they_are() {
    let Some(corpus) = common::corpus("the paper's CSV files") else {
        return;
    };
    let stories = meada::bundled::recall().stories();
    for (battery, story, sentences, timed) in [
        ("abcd", &stories[0], 389, 48),
        ("bale", &stories[1], 348, 0),
    ] {
        let bytes =
            std::fs::read(corpus.join(format!("retellings/{battery}_dataset.csv"))).unwrap();
        let entries = read("a.csv", &bytes).unwrap();
        assert_eq!(entries.len(), 48);
        assert_eq!(
            entries
                .iter()
                .map(|entry| entry.text.lines().count())
                .sum::<usize>(),
            sentences
        );
        assert_eq!(
            entries
                .iter()
                .filter(|entry| entry.moment.is_some())
                .count(),
            timed
        );
        assert!(
            entries
                .iter()
                .all(|entry| entry.group.is_some() && entry.one_sentence_per_line)
        );
        let content = formats::decode("a.csv", &bytes).unwrap();
        let ratings = formats::read_ratings("a.csv", &content, &Columns::default(), story).unwrap();
        assert_eq!(
            ratings
                .iter()
                .map(|rating| rating.labelled.sentences.len())
                .sum::<usize>(),
            sentences
        );
        assert!(
            ratings
                .iter()
                .all(|rating| rating.units.iter().all(Option::is_some))
        );
        let key =
            std::fs::read(corpus.join(format!("retellings/{battery}_sentencas.csv"))).unwrap();
        assert_eq!(read("a.csv", key).unwrap().len(), 1);
    }
}
