//! Meada's method scores as a clinician would. Every sentence here is invented.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use meada::learn::metrics::Confusion;
use meada::recall::learning::{LearningError, Reviewed, learn};
use meada::recall::{Method, Options, RecallError, Score, Scorer, Story, Unit, editor};
use meada::{bundled, study};

fn built_in(id: &str) -> Story {
    let stories = bundled::recall().stories();
    stories.into_iter().find(|story| story.id == id).unwrap()
}

fn scorer(story: Story) -> Scorer {
    Scorer::new(bundled::recall(), story, Method::Meada).unwrap()
}

fn score(story: &Story, text: &str) -> Score {
    scorer(story.clone())
        .score(text, &Options::default())
        .unwrap()
}

/// Each line is a text, a bar, then units that it must earn (+) and must not (-).
fn check(story: &Story, cases: &str) {
    let mut wrong = Vec::new();
    for (text, expected) in cases.lines().filter_map(|line| line.split_once('|')) {
        let units = score(story, text).units;
        for (sign, id) in expected.split_whitespace().map(|item| item.split_at(1)) {
            let unit = &units[story.index_of(id).unwrap()];
            if unit.recalled != (sign == "+") {
                wrong.push(format!(
                    "{}: {sign}{id} has {:.2}",
                    text.trim(),
                    unit.probability
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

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
fn a_denial_earns_nothing() {
    check(
        &built_in("lucia"),
        "
        o carro não passou por buraco nenhum | -BURACO -PASSOU_CAIU
        A Lúcia saiu cedo. O carro não passou por buraco nenhum. | +LUCIA -BURACO -PASSOU_CAIU
        Ela não pegou táxi. Não estava chovendo. | -PEGOU_TAXI -ESTAVA_CHOVENDO
        Lúcia mora no Paraná e não conseguiu chegar a tempo | +PARANA -CONSEGUIU_CHEGAR_TEMPO
        o pneu nem furou | -PNEU_FUROU
        não lembro o nome mas ela pegou um táxi | +PEGOU_TAXI
        furou o pneu não é e ela pegou um táxi | +PNEU_FUROU +PEGOU_TAXI",
    );
    check(
        &built_in("wallet"),
        "
        Ela foi para casa e o telefone não tocou. | +FOI_PARA_SUA_CASA -TELEFONE_TOCOU
        Ninguém achou a carteira. Ela não ficou aliviada. | -ELA_ACHOU_A_CARTEIRA -SENHORA_ALIVIADA
        a senhora não voltou para casa | -FOI_PARA_SUA_CASA",
    );
}

#[test]
fn a_negative_unit_needs_its_negation() {
    check(
        &built_in("wallet"),
        "
        A carteira caiu e ela não viu. | +CARTEIRA_CAIU +ELA_NAO_VIU_A_CARTEIRA_CAIR
        A carteira caiu e ela viu. | +CARTEIRA_CAIU -ELA_NAO_VIU_A_CARTEIRA_CAIR
        ela viu a carteira cair | -ELA_NAO_VIU_A_CARTEIRA_CAIR
        a carteira caiu da bolsa sem ela perceber | +DA_SUA_BOLSA +ELA_NAO_VIU_A_CARTEIRA_CAIR
        no caixa ela tinha como pagar | +NO_CAIXA -NAO_TEM_COMO_PAGAR
        no caixa ela não tinha como pagar | +NAO_TEM_COMO_PAGAR",
    );
}

#[test]
fn the_wrong_name_place_or_day_earns_nothing() {
    check(
        &built_in("lucia"),
        "
        Pegou uma carona com o Paulo, amigo dela, até a rodoviária. | +FOI_CARONA -COM_PEDRO
        foi de carona com seu amigo joão | +FOI_CARONA -COM_PEDRO
        A Luísa mora no interior de São Paulo. | -LUCIA +MORA +INTERIOR -PARANA
        A Maria mora no interior do Pará. | -LUCIA -PARANA
        Numa manhã de terça-feira ela saiu de casa. | -NUMA_MANHA_SEGUNDA +SAIU_DE_CASA
        numa manhã de domingo ela saiu de casa | -NUMA_MANHA_SEGUNDA
        ela achou que ia perder o trem | -ONIBUS",
    );
    check(
        &built_in("wallet"),
        "
        um menino ligou dizendo que achou a carteira | -MENINA +LHE_DISSE
        um senhor foi fazer compras | -SENHORA +ESTAVA_FAZENDO_COMPRAS
        chegou em casa e a campainha tocou | -TELEFONE_TOCOU
        ela ficou muito triste | -SENHORA_ALIVIADA",
    );
}

#[test]
fn the_right_word_in_the_wrong_role_earns_nothing() {
    check(
        &built_in("lucia"),
        "
        o táxi furou o pneu | -PEGOU_TAXI
        Lúcia foi à rodoviária. O táxi furou o pneu. | -PEGOU_TAXI
        essa é a segunda vez que eu conto | -NUMA_MANHA_SEGUNDA",
    );
    check(
        &built_in("wallet"),
        "
        a menina perdeu o telefone | -TELEFONE_TOCOU
        ela achou que alguém tinha pegado a carteira | -ELA_ACHOU_A_CARTEIRA",
    );
}

#[test]
fn only_the_corrected_version_counts() {
    check(
        &built_in("lucia"),
        "
        Foi de carona com o Pedro, não, com o Paulo. | +FOI_CARONA -COM_PEDRO
        Foi de carona com o Paulo, não, com o Pedro. | +FOI_CARONA +COM_PEDRO
        Foi de carona com o Pedro, não com o Paulo. | +COM_PEDRO
        ela pegou um táxi quer dizer um ônibus | -PEGOU_TAXI
        Ela pegou um táxi. Não, não, ela foi a pé. | -PEGOU_TAXI
        Ela pegou um ônibus, aliás, um táxi. | +PEGOU_TAXI
        ela mora no paraná não em santa catarina isso santa catarina | -PARANA",
    );
}

#[test]
fn an_aside_earns_nothing() {
    check(
        &built_in("wallet"),
        "
        A senhora pode repetir? | -SENHORA
        Eu também já perdi a minha carteira. | -SUA_CARTEIRA -CARTEIRA_CAIU
        eu acho que uma senhora foi fazer compras | +SENHORA +ESTAVA_FAZENDO_COMPRAS
        a garota disse eu encontrei a sua carteira | +ELA_ACHOU_A_CARTEIRA",
    );
    check(
        &built_in("lucia"),
        "
        Minha filha mora no Paraná. Eu vim de táxi. | -MORA -PARANA -PEGOU_TAXI
        eu lembro que o pneu furou | +PNEU_FUROU
        ai meu deus o pneu furou | +PNEU_FUROU",
    );
}

#[test]
fn not_remembering_is_evidence_of_nothing() {
    let score = score(
        &built_in("wallet"),
        "Uma menina achou a carteira. Isso eu não lembro.",
    );
    let mut evidence = score.units.iter().flat_map(|unit| &unit.evidence);
    assert!(evidence.all(|span| span.end < 29));
}

#[test]
fn speech_is_understood_as_it_is_transcribed() {
    check(&built_in("lucia"), "
        a luci:: ahn... tava choveno e ela pego um taxi pra ro/ rodoviaria | +LUCIA +ESTAVA_CHOVENDO +PEGOU_TAXI
        ela foi pra rodoviraia ((pegou um táxi imaginário)) | +FOI_RODOVIARIA -PEGOU_TAXI");
    check(
        &built_in("wallet"),
        "uma menininha ligou pra ela | +PEQUENA +MENINA",
    );
}

#[test]
fn near_misses_kept_out_of_training_are_told_from_paraphrases() {
    let files = [
        ("wallet", include_str!("data/near-misses/wallet.tsv")),
        ("lucia", include_str!("data/near-misses/lucia.tsv")),
    ];
    for (id, file) in files {
        let story = built_in(id);
        let mut scorer = scorer(story.clone());
        let mut pairs = Vec::new();
        for case in study::recall::written(&story, file).unwrap() {
            let units = scorer
                .score(&case.text(), &Options::default())
                .unwrap()
                .units;
            pairs.extend((0..units.len()).map(|at| (units[at].recalled, case.has(at))));
        }
        let f1 = Confusion::of(pairs).f1();
        println!("{id}: F1 {f1:.3}");
        assert!(f1 > 0.75, "{id}: {f1}");
    }
}

#[test]
fn a_character_counts_when_first_named_however_late() {
    check(
        &built_in("wallet"),
        "Então a mulher ficou aliviada | +SENHORA +SENHORA_ALIVIADA",
    );
    check(
        &built_in("lucia"),
        "o pneu furou e a lúcia pensou que ia perder o ônibus | +LUCIA",
    );
}

#[test]
fn a_unit_counts_once_and_shows_its_words() {
    let (story, text) = (
        built_in("lucia"),
        "Então o PNEU furou. Furou o pneu, furou mesmo.",
    );
    let score = score(&story, text);
    let unit = &score.units[story.index_of("PNEU_FUROU").unwrap()];
    let mut words: Vec<_> = unit
        .evidence
        .iter()
        .map(|span| span.slice(text).to_lowercase())
        .collect();
    words.sort();
    assert_eq!((score.total, unit.literal), (1.0, true));
    assert_eq!(words, ["furou", "pneu"]);
}

#[test]
fn a_text_that_cannot_be_scored_is_no_zero() {
    let mut scorer = scorer(built_in("wallet"));
    let mut error = |text: &str| scorer.score(text, &Options::default()).err();
    assert_eq!(error(" ... ((silêncio)) ahn"), Some(RecallError::EmptyText));
    for foreign in [
        "A lady went shopping and her wallet fell out of her purse.",
        "Una señora fue de compras y su cartera se cayó del bolso, pero ella no lo vio.",
        "Une dame faisait ses courses et son portefeuille est tombé.",
        "Женщина пошла в магазин и потеряла кошелёк.",
    ] {
        assert_eq!(
            error(foreign),
            Some(RecallError::NotPortuguese),
            "{foreign}"
        );
    }
    assert_eq!(error("não lembro"), None);
    assert_eq!(
        error("ela foi no shopping e an an perdeu a wallet lá"),
        None
    );
    assert!(matches!(
        error(&"ela ".repeat(100_001)),
        Some(RecallError::TextTooLong { .. })
    ));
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

#[test]
fn the_built_in_stories_reach_their_floors() {
    let Some(study) = common::Study::run("recall") else {
        return;
    };
    for (story, per_sentence, per_retelling) in [("Wallet", 0.90, 0.93), ("Lúcia", 0.88, 0.90)] {
        let figure = |name| study.figure("recall", &[name], story);
        assert!(figure("Micro-F1 per sentence") >= per_sentence);
        assert!(figure("F1 per retelling") >= per_retelling);
        assert!(figure("Mean error of the total") <= 0.9);
        assert!(figure("Total for other stories") <= 0.5);
        assert!(figure("Total for the Dog story") <= 0.5);
    }
}

#[test]
fn a_story_left_out_of_training_reaches_its_floors() {
    let Some(study) = common::Study::run("new-story") else {
        return;
    };
    for story in ["wallet", "lucia", "cinderella"] {
        let figure = |reviewed, name| study.figure("new-story", &[story, reviewed], name);
        assert!(figure("0", "F1 per retelling") >= 0.85);
        assert!(figure("0", "Error of the total, share of maximum") <= 0.1);
        assert!(figure("10", "F1 per retelling") >= 0.9);
    }
}
