//! `meada recall` and `meada coherence`, as a user runs them.

use std::fs::{create_dir, write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{common, data, docx, sample, utf16};

const ABSTRACT: &str = "Este trabalho propõe um modelo de previsão de chuva.\n\n\
    O modelo usa dados de radar.\nOs dados cobrem dez anos.\n";

/// A folder to run in.
struct Desk(tempfile::TempDir);

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        create_dir(folder.path().join("in")).unwrap();
        for (name, bytes) in files {
            write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &str, input: &str) -> Outcome {
        let mut command = common::meada();
        let output = command
            .current_dir(&self.0)
            .args(arguments.split(' '))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome {
            code: output.status.code().unwrap(),
            out,
            err,
        }
    }
}

impl Outcome {
    fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    fn only(&self) -> Value {
        assert_eq!(
            (self.code, &*self.err, self.out.lines().count()),
            (0, "", 1)
        );
        self.lines().remove(0)
    }
}

#[test]
fn recall_keeps_the_contract_by_every_method() {
    for method in ["meada", "chunking", "sts", "entailment", "exact"] {
        let arguments = format!(
            "recall --story wallet --method {method} --one-sentence-per-line --format jsonl -"
        );
        let line = Desk::with(&[])
            .run(
                &arguments,
                "E: conte\n\nsua carteira caiu da bolsa. sim\n((ri))\n",
            )
            .only();
        assert_eq!(
            (&line["source"], &line["screening"]),
            (&json!("-"), &Value::Null)
        );
        assert_eq!(
            line["total"].as_u64(),
            Some(line["units"].as_array().unwrap().len() as u64)
        );
        assert_eq!(line["sentences"][1]["units"], line["units"]);
        assert_eq!(line["sentences"][2], json!({"text": "((ri))", "units": []}));
    }
}

#[test]
fn a_story_with_reference_groups_gives_a_risk() {
    let line = Desk::with(&[])
        .run(
            "recall --story lucia --format jsonl -",
            "Lúcia mora no Paraná",
        )
        .only();
    assert!((0.0..=1.0).contains(&line["screening"]["risk"].as_f64().unwrap()));
}

#[test]
fn coherence_keeps_the_contract() {
    let desk = Desk::with(&[]);
    let line = desk
        .run(
            "coherence --one-sentence-per-line --format jsonl -",
            ABSTRACT,
        )
        .only();
    assert!(
        line["order_score"].is_number()
            && line["problem"].is_boolean()
            && line["problem_probability"].is_number()
    );
    assert_eq!(line["sentences"].as_array().unwrap().len(), 3);
    let second = &line["sentences"][1];
    assert!(second["break_probability"].is_number());
    assert_eq!(second["text"], "O modelo usa dados de radar.");
    assert_eq!(
        second["entities"][0],
        json!({"lemma": "modelo", "role": "S"})
    );
    assert!(
        desk.run("coherence -", ABSTRACT)
            .out
            .contains("Os dados cobrem dez anos.")
    );
    assert!(
        desk.run("coherence --format csv -", ABSTRACT)
            .out
            .starts_with("person,source,")
    );
}

#[test]
fn an_empty_text_or_a_lone_sentence_is_an_error_and_no_zero() {
    for (arguments, text) in [
        ("recall --story wallet -", " \n"),
        (
            "recall --story wallet --format jsonl -",
            "E: conte a história",
        ),
        ("coherence -", ""),
        ("coherence --format jsonl -", "O modelo usa dados de radar."),
    ] {
        let outcome = Desk::with(&[]).run(arguments, text);
        assert_eq!((outcome.code, &*outcome.out), (1, ""));
        assert!(outcome.err.starts_with("meada: -: "), "{}", outcome.err);
    }
}

#[test]
fn a_bad_file_is_named_and_stops_nothing() {
    let text = sample("formats/plain.txt");
    let desk = Desk::with(&[
        ("in/c.txt", text.as_bytes()),
        ("in/b.docx", b"PK\x03\x04"),
        ("in/a.docx", &docx(&text)),
        ("in/~$a.docx", b"\0"),
        ("in/.DS_Store", b"\0"),
    ]);
    let outcome = desk.run("recall --story wallet --format jsonl gone.txt in", "");
    let sources: Vec<_> = outcome
        .lines()
        .iter()
        .map(|line| line["source"].clone())
        .collect();
    assert_eq!(
        (outcome.code, sources),
        (1, vec![json!("in/a.docx"), json!("in/c.txt")])
    );
    let named: Vec<_> = outcome
        .err
        .lines()
        .map(|line| line.split(": ").nth(1).unwrap())
        .collect();
    assert_eq!(named, ["gone.txt", "in/b.docx"]);
}

#[test]
fn the_speaker_and_the_columns_can_be_chosen() {
    let desk = Desk::with(&[(
        "a.csv",
        "x,y\nela foi ao caixa,\"L1 a carteira caiu\nL2 o telefone tocou\"".as_bytes(),
    )]);
    assert!(
        desk.run("recall --story wallet a.csv", "")
            .err
            .contains("choose among x, y")
    );
    assert!(
        desk.run("recall --story wallet --column text=y a.csv", "")
            .err
            .contains("L1, L2, with --speaker")
    );
    let line = desk
        .run(
            "recall --story wallet --column text=y --speaker l2 --format jsonl a.csv",
            "",
        )
        .only();
    assert_eq!(
        (&line["speaker"], &line["units"]),
        (&json!("L2"), &json!(["TELEFONE_TOCOU"]))
    );
}

#[test]
fn a_story_file_may_be_in_any_encoding_and_beside_its_retellings() {
    let story = "format = 1\nid = \"picnic\"\ntitle = \"Piquenique\"\n[[unit]]\nid = \"CHUVA\"\nlabel = \"começou a chover\"\npoints = 0.5";
    let desk = Desk::with(&[
        ("in/picnic.toml", &utf16(story, u16::to_le_bytes)),
        ("in/1.txt", "aí começou a chover".as_bytes()),
    ]);
    assert_eq!(
        desk.run("recall --story in/picnic.toml --format jsonl in", "")
            .only()["total"],
        0.5
    );
    assert!(
        desk.run("recall --story carteira in", "")
            .err
            .contains("there is no story carteira")
    );
}

#[test]
fn saved_work_exports_as_its_files_did_and_no_input_is_overwritten() {
    let desk = Desk::with(&[("a.csv", sample("cohort.csv").as_bytes())]);
    assert_eq!(
        desk.run("recall --story wallet a.csv -o a.meada", "").code,
        0
    );
    for format in ["table", "jsonl", "json", "csv", "csv-excel"] {
        let direct = desk
            .run(
                &format!("recall --story wallet --format {format} a.csv"),
                "",
            )
            .out;
        assert!(direct.contains("P02"));
        assert_eq!(
            desk.run(&format!("recall --format {format} a.meada"), "")
                .out,
            direct
        );
    }
    assert_eq!(desk.run("recall a.meada -o b.xlsx", "").code, 0);
    assert_eq!(
        desk.run("recall --story wallet --format jsonl b.xlsx", "")
            .lines()
            .len(),
        4
    );
    assert!(
        desk.run("recall --story wallet a.csv -o ./a.csv", "")
            .err
            .contains("would be overwritten")
    );
    assert_eq!(
        std::fs::read_to_string(desk.0.path().join("a.csv")).unwrap(),
        sample("cohort.csv")
    );
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_meada"));
    command
        .args(["recall", "--story", "wallet"])
        .arg(data("cohort.csv"));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &[][..])
    );
}
