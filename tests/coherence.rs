//! Coherence through the library, and its floors on the corpus.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use meada::bundled;
use meada::coherence::{
    Analyser, Analysis, CoherenceError, CoherenceOptions, Configuration, Link, Reason, Thread,
};
use meada::language::syntax::Role;

const ABSTRACT: [&str; 7] = [
    "A irrigação de hortaliças consome grande parte da água disponível nas pequenas propriedades rurais.",
    "Este trabalho propõe um sistema de irrigação automática baseado em sensores de umidade do solo.",
    "O sistema lê os sensores a cada hora e aciona a bomba apenas quando a umidade do solo está baixa.",
    "Para avaliar o sistema, foram cultivados dois canteiros de alface, um com irrigação automática e outro com irrigação manual.",
    "O consumo de água e a produção de alface foram medidos em cada canteiro durante três meses.",
    "Os resultados mostraram que a irrigação automática reduziu o consumo de água em 30%, sem perda de produção.",
    "Conclui-se que o sistema é uma alternativa viável para economizar água em pequenas propriedades.",
];
const FOREIGN: &str = "Os poemas do romancista revelam a memória do exílio e a crítica à ditadura.";

fn analyser() -> Analyser {
    Analyser::new(bundled::coherence())
}

fn analyse(text: &str) -> Analysis {
    analyser()
        .analyse(text, &CoherenceOptions::default())
        .unwrap()
}

fn breaks(analysis: &Analysis) -> Vec<usize> {
    let sentences = 0..analysis.sentences.len();
    sentences
        .filter(|&at| !analysis.sentences[at].reasons.is_empty())
        .collect()
}

/// The words and links of the chain that has this lemma.
fn chain<'a>(text: &'a str, options: &CoherenceOptions, lemma: &str) -> Vec<(&'a str, Link)> {
    let analysis = analyser().analyse(text, options).unwrap();
    let chain = analysis
        .chains
        .iter()
        .find(|chain| chain.lemma == lemma)
        .unwrap();
    (chain.mentions.iter())
        .map(|mention| (mention.span.slice(text), mention.link))
        .collect()
}

#[test]
fn good_writing_is_left_alone_and_outscores_its_reverse() {
    let analysis = analyse(&ABSTRACT.join(" "));
    assert_eq!((analysis.problem, analysis.thread), (false, Thread::Holds));
    assert!(breaks(&analysis).is_empty());
    let reversed: Vec<_> = ABSTRACT.into_iter().rev().collect();
    assert!(analysis.order_score > analyse(&reversed.join(" ")).order_score);
}

#[test]
fn labels_and_a_title_do_not_change_the_judgement() {
    let labels = [
        "Introdução: ",
        "Objetivo: ",
        "",
        "Métodos: ",
        "",
        "Resultados: ",
        "Conclusão: ",
    ];
    let lines: Vec<_> = labels
        .iter()
        .zip(ABSTRACT)
        .map(|(label, line)| [label, line].concat())
        .collect();
    let text = format!("Irrigação automática de hortaliças\n\n{}", lines.join("\n"));
    let plain = analyse(&ABSTRACT.join(" "));
    assert_eq!(
        analyse(&text).problem_probability,
        plain.problem_probability
    );
}

#[test]
fn a_foreign_sentence_is_found_with_its_stray_words() {
    let mut sentences = ABSTRACT;
    sentences[4] = FOREIGN;
    let text = sentences.join(" ");
    let analysis = analyse(&text);
    assert_eq!(
        (analysis.thread, breaks(&analysis)),
        (Thread::Breaks, vec![4])
    );
    assert!(analysis.percentile < 10);
    let [Reason::OffTopic { words }, Reason::NoLinkBefore] = &analysis.sentences[4].reasons[..]
    else {
        panic!("{:?}", analysis.sentences[4].reasons);
    };
    assert!(words.iter().all(|word| FOREIGN.contains(word.slice(&text))));
}

#[test]
fn a_misplaced_conclusion_is_sent_to_the_end() {
    let mut sentences = ABSTRACT;
    sentences[1..].rotate_right(1);
    let reasons = &analyse(&sentences.join(" ")).sentences[1].reasons;
    assert_eq!(
        reasons.first(),
        Some(&Reason::BetterElsewhere { after: Some(6) })
    );
}

#[test]
fn an_opening_that_points_back_is_told_what_hangs() {
    let opening = "No entanto, ela não confirmou esses diagnósticos.";
    let text = format!("{opening} {}", ABSTRACT[1..].join(" "));
    let analysis = analyse(&text);
    let hanging = analysis.sentences[0]
        .reasons
        .iter()
        .filter_map(|reason| match reason {
            Reason::ConnectiveWithoutAntecedent { span }
            | Reason::PronounWithoutAntecedent { span }
            | Reason::DemonstrativeWithoutAntecedent { span } => Some(span.slice(&text)),
            _ => None,
        });
    assert_eq!(
        hanging.collect::<Vec<_>>(),
        ["No entanto", "ela", "esses diagnósticos"]
    );
}

#[test]
fn a_text_gives_the_grid_worked_by_hand() {
    let text = "O professor escreveu um livro. O livro foi lido na escola. Os alunos elogiaram o professor.";
    let analysis = analyse(text);
    let nouns = analysis.sentences[1]
        .entities
        .iter()
        .map(|noun| (&*noun.lemma, noun.role));
    assert_eq!(
        nouns.collect::<Vec<_>>(),
        [("livro", Role::O), ("escola", Role::X)]
    );
    // professor S-O, livro OO-, escola -X-, aluno --S
    let [table, ..] = analyser()
        .transitions(text, &CoherenceOptions::default(), 2)
        .unwrap();
    assert_eq!(table.configuration, Configuration::ALL[0]);
    let seen = table.transitions.iter().filter(|row| row.probability > 0.0);
    let seen: Vec<_> = seen.map(|row| (&*row.roles, row.probability)).collect();
    assert_eq!(
        seen,
        ["S-", "OO", "O-", "X-", "-S", "-O", "-X", "--"].map(|roles| (roles, 0.125))
    );
}

const LINKED: &str = "O Sistema Único de Saúde (SUS) atende milhões de pessoas. \
    Uma pesquisadora avaliou o SUS em três cidades. Ela entrevistou os gestores. \
    A avaliação durou dois anos.";

#[test]
fn acronyms_pronouns_and_nominalisations_join_their_chains() {
    let chain = |lemma| chain(LINKED, &CoherenceOptions::default(), lemma);
    assert_eq!(
        chain("sistema"),
        [
            ("Sistema", Link::Lemma),
            ("SUS", Link::Acronym),
            ("SUS", Link::Acronym)
        ]
    );
    assert_eq!(
        chain("pesquisadora"),
        [("pesquisadora", Link::Lemma), ("Ela", Link::Pronoun)]
    );
    assert_eq!(
        chain("avaliação"),
        [
            ("avaliou", Link::Nominalisation),
            ("avaliação", Link::Lemma)
        ]
    );
    assert_eq!(chain("gestor"), [("gestores", Link::Lemma)]);
}

#[test]
fn a_dropped_subject_takes_up_the_last_subject() {
    let text = "Esta tese estuda a pesca no litoral. Descreve as redes dos pescadores. Os barcos são pequenos.";
    let mentions = chain(text, &CoherenceOptions::default(), "tese");
    assert_eq!(
        mentions,
        [("tese", Link::Lemma), ("Descreve", Link::DroppedSubject)]
    );
}

#[test]
fn the_writer_merges_and_separates_entities() {
    let options = CoherenceOptions {
        merged: vec![
            ("gestor".into(), "Pessoa".into()),
            ("ausente".into(), "ano".into()),
        ],
        separated: vec!["sus".into()],
        ..CoherenceOptions::default()
    };
    assert_eq!(chain(LINKED, &options, "sistema").len(), 1);
    assert_eq!(
        chain(LINKED, &options, "pessoa"),
        [("pessoas", Link::Lemma), ("gestores", Link::Writer)]
    );
}

#[test]
fn what_cannot_be_judged_gets_a_reason_and_no_number() {
    let error = |text: &str| {
        analyser()
            .analyse(text, &CoherenceOptions::default())
            .unwrap_err()
    };
    assert!(matches!(
        error(""),
        CoherenceError::TooFewSentences { found: 0, .. }
    ));
    assert!(matches!(
        error(&ABSTRACT[..2].join(" ")),
        CoherenceError::TooFewSentences { found: 2, .. }
    ));
    assert_eq!(
        error("This is the aim. We ran the tests. It was a success."),
        CoherenceError::NotPortuguese
    );
    assert!(matches!(
        error(&"casa ".repeat(100_001)),
        CoherenceError::TooLong { .. }
    ));
    assert!(
        analyser()
            .transitions(LINKED, &CoherenceOptions::default(), 0)
            .is_err()
    );
}

#[test]
fn a_long_text_is_judged_in_stretches_and_its_digression_found() {
    let mut sentences = ABSTRACT.repeat(6);
    assert!(!analyse(&sentences.join(" ")).problem);
    sentences[25] = FOREIGN;
    let analysis = analyse(&sentences.join(" "));
    let probability = |at: usize| analysis.sentences[at].break_probability;
    assert!((0..sentences.len()).all(|at| at == 25 || probability(at) < probability(25)));
}

#[test]
fn odd_lines_each_get_a_result_that_survives_saving() {
    let pieces = [
        "ele",
        "(",
        ")",
        "IBGE",
        "Métodos:",
        "\"",
        "esse",
        "método",
        "avaliá-lo",
        "é",
        "3,5",
        "—",
        ".",
        "😀",
        "a\u{301}",
        "de",
        "\n",
        "\n",
    ];
    let options = CoherenceOptions {
        one_sentence_per_line: true,
        ..CoherenceOptions::default()
    };
    let (mut analyser, mut rng) = (analyser(), fastrand::Rng::with_seed(1));
    for _ in 0..40 {
        let words: Vec<_> = (0..rng.usize(..60))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        let text = format!("Métodos:\n...\nde uma casa\n{}", words.join(" "));
        let mut analysis = analyser.analyse(&text, &options).unwrap();
        assert_eq!(analysis.sentences.len(), meada::text::lines(&text).count());
        let saved = serde_json::to_string(&analysis).unwrap();
        assert_eq!(serde_json::from_str::<Analysis>(&saved).unwrap(), analysis);
        assert!(
            analysis
                .spans_mut()
                .iter()
                .all(|span| !span.slice(&text).is_empty())
        );
    }
}

#[test]
fn the_model_meets_its_floors_outside_training() {
    let Some(study) = common::Study::run("coherence") else {
        return;
    };
    assert!(study.figure("coherence-order", &["news"], "Accuracy") >= 0.90);
    assert!(study.figure("coherence-order", &["abstracts"], "Accuracy") >= 0.92);
    let replaced = |texts, column| study.figure("coherence-breaks", &[texts, "replaced"], column);
    assert!(replaced("abstracts", "AUC") >= 0.87);
    assert!(replaced("abstracts", "Located") >= 0.82);
    assert!(replaced("abstracts", "Damaged flagged") >= 0.68);
    for texts in ["abstracts", "structured abstracts", "journal abstracts"] {
        assert!(replaced(texts, "Intact flagged") <= 0.15);
    }
}
