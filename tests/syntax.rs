//! The splitter and the analyser with the trained model.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::sync::Arc;

use meada::bundled;
use meada::language::syntax::{Analyser, Determiner, Id, Role, Subject, Syntax, Word};
use meada::model::Model;
use meada::text::{Span, prose};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn analyser() -> Analyser {
    let syntax = Syntax::from_bytes(bundled::SYNTAX).unwrap();
    Analyser::new(bundled::language(), Arc::new(syntax))
}

fn words(sentence: &str) -> Vec<Word> {
    analyser().analyse(sentence, Span::new(0, sentence.len()))
}

/// Each sentence's nouns, as in `solo:S chuva:X`.
fn nouns(text: &str) -> Vec<String> {
    let mut analyser = analyser();
    let sentences = prose::sentences(text).into_iter().map(|sentence| {
        let words = analyser.analyse(text, sentence);
        let nouns = words.iter().filter(|word| word.tag.is_noun());
        let nouns = nouns.map(|noun| format!("{}:{:?}", noun.lemma_text(), noun.role));
        nouns.collect::<Vec<_>>().join(" ")
    });
    sentences.collect()
}

#[test]
fn roles_follow_the_contract() {
    for (sentence, expected) in [
        (
            "As professoras avaliaram os sensores da horta.",
            "professora:S sensor:O horta:X",
        ),
        (
            "A chuva e o vento destroem casas e pontes.",
            "chuva:S vento:S casa:O ponte:O",
        ),
        (
            "As amostras foram coletadas pelos alunos.",
            "amostra:O aluno:X",
        ),
        ("Analisaram-se as plantações.", "plantação:O"),
        (
            "As TICs mudam as escolas, segundo Lima et al. (2010).",
            "tic:S escola:O lima:X",
        ),
    ] {
        assert_eq!(nouns(sentence), [expected]);
    }
}

#[test]
fn finite_verbs_tell_where_their_subject_is() {
    for (sentence, subject) in [
        ("O estudo apresenta três casos.", Subject::Written),
        ("Apresenta também três casos.", Subject::Dropped),
        ("Trata-se de três casos.", Subject::Impersonal),
    ] {
        let subjects: Vec<_> = words(sentence)
            .iter()
            .filter_map(|word| word.subject)
            .collect();
        assert_eq!(subjects, [subject], "{sentence}");
    }
}

#[test]
fn contractions_and_clitics_keep_their_parts() {
    let words = words("Precisamos medi-las nestes três solos.");
    assert_eq!(words[0].person, Some(1));
    assert_eq!(
        (words[1].lemma_text(), words[1].clitic),
        ("medir", Some(Id::of("o")))
    );
    assert_eq!(words[2].lemma, Id::of("este"));
    assert_eq!(
        (words[4].determiner, words[4].role),
        (Some(Determiner::Demonstrative), Role::X)
    );
}

#[test]
fn a_hyphen_at_a_line_end_is_kept_only_if_it_is_the_words() {
    for (pasted, forms) in [
        ("análi-\nse", "análise"),
        ("verificou-\nse", "verificou-se"),
        ("resulta- dos", "resultados"),
        ("matéria-\nprima", "matéria-prima"),
        ("pós-\ngraduação", "pós-graduação"),
        ("micro-\nesferas", "microesferas"),
        ("histórico-\ncultural", "histórico-cultural"),
        ("pré-\ne pós-teste", "pré - e pós-teste"),
    ] {
        let words = words(pasted);
        assert_eq!(
            words
                .iter()
                .map(Word::form_text)
                .collect::<Vec<_>>()
                .join(" "),
            forms
        );
    }
}

#[test]
fn a_paste_from_a_pdf_reads_as_the_clean_text() {
    let clean = "Este artigo descreve a influência do nível da água na produção de arroz. \
        Mediram-se os perfis físicos do solo em três áreas. A matéria-prima é eficaz.";
    let pasted = "RESUMO\r\n\r\nEste artigo des-\r\ncreve a inﬂuˆencia do ńıvel da\r\n´agua na \
        produ¸c˜ao de arroz. Mediram-\r\nse os perﬁs f\u{301}ısicos do\u{a0}solo em tre\u{302}s\r\n\
        áreas. A matéria-\r\nprima é eﬁ\u{ad}caz.\r\nPalavras-chave: Arroz. Solo.";
    assert_eq!(nouns(pasted), nouns(clean));
    assert_eq!(nouns(clean).len(), 3);
}

/// With time that grew as the square, any of these would take minutes.
#[test]
fn long_runs_of_one_thing_end() {
    let mut analyser = analyser();
    for piece in [
        ".",
        "a.",
        "A. ",
        "(a. ",
        "a\n",
        "A\n",
        "\n",
        "a- ",
        "a-\n",
        "A@a.",
        "a-",
        "´a",
        "1. ",
        "1.",
        "Resumo\n",
        "Métodos e ",
        "Descritores: a\n",
        "1 A\n",
        "Solo. ",
        "www.",
        "a@",
        "a. [",
        "1, ",
        " ",
    ] {
        let text = piece.repeat(20_000);
        let mut end = 0;
        for sentence in prose::sentences(&text) {
            assert!(end <= sentence.start && !analyser.analyse(&text, sentence).is_empty());
            end = sentence.end;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn words_lie_in_order_inside_their_sentences(
        text in "([aceoAOSıçﬁİº1 \n\r.:()´˜¸ˆ`↵\u{301}\u{327}\u{ad}-]|-se|Resumo|Métodos|Descritores|et al|www|d'|\\PC){0,40}",
    ) {
        thread_local!(static ANALYSER: std::cell::RefCell<Analyser> = analyser().into());
        let mut end = 0;
        for sentence in prose::sentences(&text) {
            for word in ANALYSER.with_borrow_mut(|analyser| analyser.analyse(&text, sentence)) {
                prop_assert!(end <= word.span.start && sentence.contains(word.span));
                prop_assert!(!word.span.slice(&text).is_empty());
                end = word.span.end;
            }
        }
    }
}

#[test]
fn the_floors_hold_on_the_corpus() {
    let Some(study) = common::Study::run("syntax") else {
        return;
    };
    let thesis = |table, column| study.figure(table, &["petrogold-dev"], column);
    assert!(thesis("syntax", "Noun F1") >= 0.92);
    assert!(thesis("syntax", "Subject-object F1") >= 0.75);
    assert!(thesis("sentences", "F1") >= 0.98);
    assert!(study.figure("pastes", &["Hard wraps"], "Same entities") >= 0.99);
    assert!(study.figure("pastes", &["Hard wraps with hyphens"], "Same entities") >= 0.95);
}
