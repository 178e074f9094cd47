//! The paper's four methods, and the reruns of both papers' experiments.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::Study;
use meada::bundled;
use meada::recall::{Method, Options, Scorer, Story, Unit};

const METHODS: [Method; 4] = [
    Method::Exact,
    Method::Entailment,
    Method::Chunking,
    Method::Sts,
];

fn story_of(units: Vec<Unit>) -> Story {
    let header =
        "format = 1\nid = \"own\"\ntitle = \"Própria\"\n[[unit]]\nid = \"A\"\nlabel = \"a\"";
    Story {
        units,
        ..Story::parse(header).unwrap()
    }
}

/// The evidence of each unit that the text earns.
fn earned(story: &Story, method: Method, text: &str) -> Vec<String> {
    let mut scorer = Scorer::new(bundled::recall(), story.clone(), method).unwrap();
    let options = Options {
        one_sentence_per_line: true,
        ..Options::default()
    };
    let units = scorer.score(text, &options).unwrap().units.into_iter();
    let recalled = units.filter(|unit| unit.recalled).map(|unit| {
        let words: Vec<_> = unit.evidence.iter().map(|span| span.slice(text)).collect();
        format!("{}: {}", unit.id, words.join(" "))
    });
    recalled.collect()
}

#[test]
fn every_method_scores_a_new_story_and_shows_why() {
    let story = story_of(vec![
        Unit::new("CHUVA", "começou a chover"),
        Unit::new("BOLO", "comeram o bolo"),
    ]);
    for method in METHODS {
        assert_eq!(
            earned(&story, method, "Aí COMECOU a chover"),
            ["CHUVA: COMECOU a chover"]
        );
        assert!(
            earned(&story, method, "o ministro assinou o decreto").is_empty(),
            "{method:?}"
        );
    }
}

#[test]
fn only_the_word_list_misses_an_inflection() {
    let story = story_of(vec![Unit::new("BOLO", "comeram o bolo")]);
    let found = METHODS.map(|method| earned(&story, method, "ela comeu o bolo").concat());
    assert_eq!(
        found,
        [
            "",
            "BOLO: comeu o bolo",
            "BOLO: comeu bolo",
            "BOLO: comeu bolo"
        ]
    );
}

#[test]
fn literal_units_and_rejected_wordings_hold_in_every_method() {
    let literal = Unit {
        literal: true,
        ..Unit::new("BOLO", "comeram o bolo")
    };
    let denial = Unit {
        reject: vec!["viu".into()],
        ..Unit::new("VIU", "não viu")
    };
    let story = story_of(vec![literal, denial]);
    for method in METHODS {
        assert!(
            earned(&story, method, "ela comeu o bolo\nela viu").is_empty(),
            "{method:?}"
        );
        assert_eq!(
            earned(&story, method, "comeram o bolo\nela não viu").len(),
            2,
            "{method:?}"
        );
    }
}

#[test]
fn an_unknown_name_or_a_label_of_function_words_matches_only_itself() {
    let story = story_of(vec![
        Unit::new("NOME", "Xuvkzanete"),
        Unit::new("DELA", "com ela"),
    ]);
    for method in METHODS {
        assert_eq!(
            earned(&story, method, "com ela\na Xuvkzanete").len(),
            2,
            "{method:?}"
        );
        assert!(
            earned(&story, method, "com ele\na Wolkzomira").is_empty(),
            "{method:?}"
        );
    }
}

#[test]
fn the_models_cutoffs_are_those_of_todays_keys() {
    let models = bundled::recall();
    let stories = models.stories();
    let keys = stories
        .iter()
        .flat_map(|story| &story.units)
        .map(meada::recall::paper::Key::of);
    let fitted = models.paper.fitted.iter().map(|(key, _)| key);
    assert!(
        fitted.eq(&keys.collect::<Vec<_>>()),
        "run meada train paper"
    );
}

#[test]
fn each_method_reaches_the_papers_micro_f1() {
    let Some(study) = Study::run("units") else {
        return;
    };
    for story in ["wallet", "lucia"] {
        let f1 = |method, on| study.figure(&format!("units-{story}"), &[method, on], "Micro F1");
        for method in ["Exact", "Entailment", "Chunking", "STS"] {
            for ours in ["70/30 test", "10 folds"] {
                assert!(
                    f1(method, ours) >= f1(method, "paper's test"),
                    "{story}, {method}, {ours}"
                );
            }
        }
        for method in ["Chunking", "STS"] {
            assert_eq!(
                study.figure("cutoffs", &[story, method], "Sweep worse"),
                0.0
            );
        }
    }
}

#[test]
fn sts_follows_assins_judges() {
    let Some(study) = Study::run("assin") else {
        return;
    };
    assert!(study.figure("assin", &["ASSIN 1 pt-BR"], "STS Pearson") >= 0.65);
}

/// Runs a part on files of the researcher's own, with no corpus, and gives its tables as one text.
fn own_study(part: &str, files: &[(&str, &str, String)]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = common::meada();
    command.args(["study", part]);
    for (option, name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
        command.arg(option).arg(folder.path().join(name));
    }
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    match output.status.success() {
        true => Ok(text(&output.stdout)),
        false => Err(text(&output.stderr)),
    }
}

#[test]
fn a_researchers_own_retellings_fill_tables_6_to_9() {
    let story = story_of(vec![
        Unit::new("CHUVA", "começou a chover"),
        Unit::new("BOLO", "comeram o bolo"),
    ]);
    let mut table = "pessoa;grupo;sentença;CHUVA;BOLO\n".to_owned();
    for person in 1..=4 {
        table += &format!(
            "{person};Controle;aí começou a chover;1;0\n{person};Controle;eles comeram o bolo;0;1\n"
        );
        table += &format!("{person};CCL;começou a chover;1;0\n{person};CCL;não sei o resto;0;0\n");
    }
    let run = |part, table: &str| {
        own_study(
            part,
            &[
                ("--story", "a.toml", story.to_toml()),
                ("--table", "a.csv", table.to_owned()),
            ],
        )
    };
    let units = run("units", &table).unwrap();
    assert!(
        units.contains("| Chunking | 10 folds | 1.000 | 1.000 | 1.000 | 1.000 |"),
        "{units}"
    );
    let diagnosis = run("diagnosis", &table).unwrap();
    assert!(
        diagnosis.contains("| Exact | Linear SVM | 8 | | 1.000 | 1.000 |"),
        "{diagnosis}"
    );
    assert!(
        run("diagnosis", &table.replace("CCL", "B"))
            .unwrap_err()
            .contains("the group \"B\"")
    );
    assert!(
        run("units", &table.replace("BOLO", "DOCE"))
            .unwrap_err()
            .contains("no mark for BOLO")
    );
}

#[test]
fn a_researchers_own_texts_fill_experiment_2() {
    let nouns = [
        "modelo", "sistema", "método", "programa", "processo", "projeto", "estudo", "teste",
    ];
    let text =
        |[a, b, c]: [&str; 3]| format!("O {a} é novo. O {b} funciona bem. O {c} custa pouco.");
    let mut table = "resumo,problema\nUma frase só.,0\n".to_owned();
    for (at, noun) in nouns.into_iter().enumerate() {
        let wandering = [0, 1, 2].map(|step| nouns[(at + step) % nouns.len()]);
        table += &format!("{},0\n{},1\n", text([noun; 3]), text(wandering));
    }
    let report = own_study("linearity", &[("--table", "a.csv", table)]).unwrap();
    assert!(
        report.contains("16 texts, 8 with a problem; 1 left out"),
        "{report}"
    );
    assert!(
        report.contains("| Syntax- Salience+ TT- | C4.5 | 1.000 | 1.000 |"),
        "{report}"
    );
}
