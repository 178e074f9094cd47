//! A clinician's own story: writing its key, scoring by it and teaching it.

use meada::bundled;
use meada::recall::learning::{LearningError, Reviewed, learn};
use meada::recall::{Story, Unit, editor};

use crate::{built_in, check, common, score};

fn market() -> Story {
    let key = "Dona Célia // costureira // de Olinda // na quinta-feira // comprou um tecido (comprou pano) \
        // azul // por 56 reais // o vendedor esqueceu o troco // ela não reclamou // começou a chover \
        // o vizinho emprestou um guarda-chuva // ela agradeceu";
    Story::new(
        "market",
        "A feira",
        editor::propose_units(bundled::recall(), key),
    )
}

#[test]
fn a_new_story_is_scored_from_its_key_alone() {
    let story = market();
    check(&story, "
        A Célia era costureira lá em Olinda. Na quinta ela comprou um pano azul. | +DONA_CELIA +COSTUREIRA +OLINDA +QUINTA_FEIRA +COMPROU_TECIDO +AZUL
        A Célia era de Recife. Na sexta-feira comprou um pano verde. | -OLINDA -QUINTA_FEIRA +COMPROU_TECIDO -AZUL
        comprou um tecido e pagou cinquenta e seis reais | +CINQUENTA_SEIS_REAIS
        comprou um tecdio e pagou 56 reais | +COMPROU_TECIDO +CINQUENTA_SEIS_REAIS
        comprou um tecido e pagou 55 reais | -CINQUENTA_SEIS_REAIS
        o vendedor esqueceu o troco mas ela nem se queixou | +VENDEDOR_ESQUECEU_TROCO +NAO_RECLAMOU
        o vendedor esqueceu o troco e ela reclamou | -NAO_RECLAMOU
        ela comprou um tecido. aí choveu | +COMECOU_CHOVER
        ela comprou um tecido e não choveu | -COMECOU_CHOVER");
}

#[test]
fn the_keys_own_rules_have_the_last_word() {
    let mut story = market();
    let text =
        "a célia comprou um tecido e aí começou um temporal e o vizinho emprestou uma sombrinha";
    let plain = score(&story, text);
    assert!(plain.units[4].literal && !plain.units[9].literal);
    story.units[4].points = 0.5;
    story.units[9].literal = true;
    story.units[10].reject.push("sombrinha".into());
    assert_eq!((plain.total, score(&story, text).total), (4.0, 1.5));
}

#[test]
fn an_edited_copy_keeps_what_its_untouched_units_learnt() {
    let mut copy = built_in("lucia");
    copy.id = "mine".into();
    copy.units[0] = Unit::new("LUCIA", "Marta");
    let learnt = bundled::recall().recall.learnt(&copy);
    assert!(learnt[0].is_none() && learnt[1..].iter().all(Option::is_some));
    check(
        &copy,
        "a marta mora no paraná | +LUCIA \n a lúcia mora no paraná | -LUCIA +PARANA",
    );
}

#[test]
fn reviews_teach_a_wording_and_leave_no_words_in_the_story_file() {
    let story = market();
    let review = |at: usize| {
        let (ending, unit) = [
            ("e no fim deu um bolo de fubá", Some("AGRADECEU")),
            ("e foi embora", None),
        ][at % 2];
        Reviewed {
            text: format!("a célia comprou um tecido {ending}"),
            speaker: None,
            person: None,
            units: ["DONA_CELIA", "COMPROU_TECIDO"]
                .into_iter()
                .chain(unit)
                .map(String::from)
                .collect(),
        }
    };
    let reviewed: Vec<_> = (0..20).map(review).collect();
    let lesson = learn(bundled::recall(), &story, &reviewed).unwrap();
    assert!(
        lesson.better && lesson.after.f1 == 1.0,
        "{:?}",
        lesson.after
    );
    let file = lesson.story.to_toml();
    assert!(!file.contains("bolo"));
    let reopened = Story::parse(&file).unwrap();
    check(
        &reopened,
        "a célia comprou um tecido e deu um bolo de fubá | +AGRADECEU",
    );
    assert!(matches!(
        learn(bundled::recall(), &story, &reviewed[..3]),
        Err(LearningError::TooFewReviewed { count: 3, .. })
    ));
}

#[test]
fn the_command_line_teaches_a_story_from_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let [key, table] = ["key.toml", "table.csv"].map(|name| folder.path().join(name));
    let units = [
        ("TECIDO", "comprou um tecido"),
        ("AGRADECEU", "ela agradeceu"),
    ];
    let story = Story::new(
        "market",
        "A feira",
        units.map(|(id, label)| Unit::new(id, label)).into(),
    );
    std::fs::write(&key, story.to_toml()).unwrap();
    let rows = (0..24).map(|at| match at % 2 {
        0 => format!("P{at};Controle;comprou um tecido e no fim deu um bolo de fubá;1;1\n"),
        _ => format!("P{at};CCL;comprou um tecido e foi embora;1;0\n"),
    });
    let header = "participante;grupo;transcrição;TECIDO;AGRADECEU\n".to_owned();
    std::fs::write(&table, header + &rows.collect::<String>()).unwrap();

    let mut command = common::meada();
    command
        .args(["train", "--story"])
        .arg(key)
        .arg("--table")
        .arg(table);
    let output = command.assert().success().get_output().stdout.clone();
    let taught = Story::parse(std::str::from_utf8(&output).unwrap()).unwrap();
    assert!(taught.reference.is_some());
    check(
        &taught,
        "comprou um tecido e deu um bolo de fubá | +TECIDO +AGRADECEU",
    );
}

#[test]
fn prose_is_cut_into_units_with_ids_of_their_own() {
    let text = "Célia Prado comprou um tecido na feira de Olinda. Começou a chover, e ela voltou para casa. Começou a chover.";
    let units = editor::propose_units(bundled::recall(), text);
    let labels: Vec<_> = units.iter().map(|unit| &*unit.label).collect();
    assert_eq!(
        labels,
        [
            "Célia Prado",
            "comprou um tecido",
            "na feira de Olinda",
            "Começou a chover",
            "ela voltou para casa",
            "Começou a chover"
        ]
    );
    assert_eq!(
        [&units[3].id, &units[5].id],
        ["COMECOU_CHOVER", "COMECOU_CHOVER_2"]
    );
    assert_eq!(market().units[4].accept, ["comprou pano"]);
    let suggestions = editor::suggest(&bundled::language(), &Unit::new("A", "achou o anel"));
    assert!(
        suggestions.contains(&"encontrou o anel".to_owned()),
        "{suggestions:?}"
    );
}
