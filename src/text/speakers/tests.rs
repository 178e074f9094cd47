use super::*;

fn kept_of(text: &str, speaker: Option<&str>) -> String {
    match select(text, speaker) {
        Ok(Selection { kept, .. }) => {
            let turns: Vec<_> = kept.iter().map(|turn| turn.slice(text)).collect();
            turns.join("|")
        }
        Err(error) => error.to_string(),
    }
}

fn kept(text: &str) -> String {
    kept_of(text, None)
}

#[test]
fn every_style_of_label_leaves_the_patients_words() {
    for (examiner, patient) in [
        ("Examinadora:", "Paciente:"),
        ("ENTREVISTADOR:", "ENTREVISTADA:"),
        ("examinador:", "paciente:"),
        ("E:", "P:"),
        ("e:", "p:"),
        ("E1:", "P03:"),
        ("Doc.", "Inf."),
        ("Doc.:", "Inf.:"),
        ("Doc.", "L1"),
        ("*INV:", "*PAR:"),
        ("P:", "R:"),
        ("T:", "P:"),
        ("Pesquisadora:", "Maria:"),
        ("**Terapeuta:**", "**Sujeito:**"),
    ] {
        for gap in ["\n", "\r\n\r\n", " "] {
            let text = format!(
                "{examiner} e a bolsa?{gap}{patient} caiu.{gap}{examiner} onde?{gap}{patient} lá"
            );
            assert_eq!(kept(&text), "caiu.|lá", "{text}");
        }
    }
}

#[test]
fn a_label_that_starts_a_line_needs_no_colon_and_may_have_more_around_it() {
    for (examiner, patient) in [
        ("Entrevistador", "Paciente"),
        ("Entrevistador\n", "Participante\n"),
        ("Examinadora –", "Paciente –"),
        ("E -", "P -"),
        ("E.", "P."),
        ("*INV", "*JOS"),
        ("[Examinador]", "[Paciente]"),
        ("Examinador\t", "José\t"),
        ("[00:01] E:", "[00:07] P:"),
        ("Dra. Ana (0:01):", "Dona Maria da Luz (0:07):"),
        ("- Avaliadora (rindo):", "- Sr. José:"),
        ("E (Ana):", "P (baixo):"),
    ] {
        let text = format!("{examiner} e a bolsa?\n{patient} caiu\nno chão\n{examiner} onde?");
        assert_eq!(kept(&text), "caiu\nno chão", "{text}");
    }
}

#[test]
fn speech_is_not_taken_for_a_label() {
    for text in [
        "ela disse: achei a carteira",
        "Ela disse: achei.\nA menina falou: é sua?",
        "ELA DISSE: ACHEI.\nA MENINA: É SUA?",
        "Lúcia: vou perder o ônibus",
        "Então: ela saiu.\nAí: choveu.",
        "e: a senhora saiu e: voltou",
        "É: ela saiu às 10:30",
        "E:: ela saiu\nca:rro",
        "E... ela saiu\nE depois voltou",
        "Dr. Pedro deu carona\nMédico não era",
        "ela contou ao entrevistador: perdi",
        "ela saiu\npar de sapatos",
        "ela pensou. Lúcia: corra",
        "História boa, a da senhora que perdeu a carteira na loja\ne achou",
    ] {
        let selection = select(text, None).unwrap();
        assert_eq!(selection.kept, [Span::new(0, text.len())], "{text}");
        assert_eq!((selection.speakers.len(), selection.left_out.len()), (0, 0));
    }
    assert_eq!(
        kept("E: e aí?\nP: ela pensou. Lúcia: corra\nela disse: vou"),
        "ela pensou. Lúcia: corra\nela disse: vou"
    );
}

#[test]
fn when_it_is_unclear_who_the_patient_is_it_asks() {
    for text in [
        "L1 conte\nL2 caiu",
        "Ana: conte\nJosé: caiu",
        "ana: conte\njosé: caiu",
        "Ana: conte. José: caiu",
        "A: conte\nB: caiu",
        "P: conte\nMaria: caiu",
        "P: conte\nPaciente: caiu",
        "Paciente 1: caiu\nPaciente 2: sumiu",
        "E: conte\nEntrevistador: caiu",
        "[SPEAKER_00]: conte\n[SPEAKER_01]: caiu",
        "Falante 1\nconte\nFalante 2\ncaiu",
    ] {
        let error = select(text, None).unwrap_err();
        assert!(
            matches!(error, SpeakerError::SpeakerUnclear { speakers } if speakers.len() == 2),
            "{text}"
        );
    }
}

#[test]
fn the_user_may_choose_anyone_who_speaks() {
    let text = "ANA (Investigator):\tconte\nJosé (Participant):\tcaiu";
    assert_eq!(kept_of(text, Some("ana")), "conte");
    assert_eq!(kept_of(text, Some("JOSE")), "caiu");
    assert_eq!(kept_of(text, Some("José (Participant)")), "caiu");
    assert!(kept_of(text, Some("Rui")).starts_with("Rui does not speak here"));
    assert_eq!(kept_of("caiu", Some("Rui")), "caiu");
}

#[test]
fn one_patient_may_have_a_long_and_a_short_label() {
    assert_eq!(
        kept("Examinador: e?\nPaciente: caiu\nE: e?\nP: sumiu\nFilha: a bolsa\nPac.: é"),
        "caiu|sumiu|é"
    );
}

#[test]
fn where_only_the_examiner_is_labelled_the_rest_is_the_patients() {
    assert_eq!(
        kept("Examinadora: conte da bolsa.\nela caiu\nE: e?\nsumiu"),
        "ela caiu|sumiu"
    );
    assert_eq!(
        kept("ela caiu (E: a bolsa?) é [Examinador: onde?] lá"),
        "ela caiu|é|lá"
    );
    assert_eq!(kept("ela caiu. E: a bolsa? é"), "ela caiu.|é");
    assert_eq!(kept("P: ela caiu (E: a bolsa?) é"), "ela caiu|é");
    assert_eq!(kept("INV:\tconte\n\tda bolsa"), "");
}

#[test]
fn a_header_is_not_speech() {
    let text = "História da Lúcia\nPaciente: Lúcia\nExaminadora: Ana\nIdade: 72\n\nela saiu\nObs.: citou o táxi depois";
    assert_eq!(kept(text), "ela saiu");
    assert_eq!(
        kept("Paciente: Maria Lúcia\nReconto: ela saiu cedo"),
        "ela saiu cedo"
    );
    assert_eq!(
        kept("Paciente:\tLúcia\nIdade\t72\nExaminador\tRui\nela saiu"),
        "ela saiu"
    );
    assert_eq!(kept("Paciente: Lúcia\nE: e o que mais?"), "Lúcia");
}

#[test]
fn a_recognisers_subtitle_credit_is_not_speech() {
    let text = "ela saiu. Legendado por Pedro Reis\nvoltou\nLegendas pela comunidade Amara.org";
    assert_eq!(kept(text), "ela saiu.|voltou");
    assert_eq!(select(text, None).unwrap().left_out.len(), 2);
    assert_eq!(
        kept("Obrigada por achar a carteira"),
        "Obrigada por achar a carteira"
    );
}

#[test]
fn any_name_can_be_made_a_label() {
    for name in ["orto@fala: 2", "ela disse", "3", "Nome"] {
        let text = format!("{}conte\n{}caiu", label("INV"), label(name));
        assert_eq!(kept(&text), "caiu", "{text}");
    }
}
