use super::*;

/// Splits `marked`, in which `|` stands where a sentence ends.
#[track_caller]
fn check(marked: &str) {
    let expected: Vec<_> = marked.split('|').map(str::trim).collect();
    assert_eq!(split(&marked.replace('|', "")), expected);
}

fn split(text: &str) -> Vec<&str> {
    sentences(text)
        .into_iter()
        .map(|span| span.slice(text))
        .collect()
}

#[test]
fn abbreviations_initials_and_numbers_end_nothing() {
    check("Lima et al. (2010) e o Prof. Rui mediram 3.5 mm (Fig. 2, p. 14).");
    check("Segundo J. A. Lima, Candida sp. e E. coli crescem, i.e. vivem, no séc. XX.");
    check("A Lei n. 8.080, art. 5, vale na Vale S.A. desde jan. 2001.");
    check("Usamos ASP.Net, java.util.List e www.exemplo.br (ver Lima, 2010. Rocha, 2011) aqui.");
}

#[test]
fn the_same_marks_can_end_a_sentence() {
    check("Seguimos Lima et al.| Os dados vêm de Candida sp.| Faltou vitamina C.| Ratos morreram.");
    check("Ficou a 37 °C.| Amostras, tubos etc.| Tudo na Vale S.A.| Nada em 2010.| 45% saíram.");
    check("Ela disse: “Basta.”| Por quê?| Ninguém sabe...| Foi o fim do mar.| Choveu.");
}

#[test]
fn a_missing_space_or_capital_hides_no_end() {
    check("Vimos os dados.|Pacientes saíram em 2010.|O resto ficou parado.| a obra seguiu.");
    check("choveu.| o rio subiu.");
}

#[test]
fn a_citation_after_the_stop_stays_with_its_sentence() {
    check("O solo cede. (LIMA, 2010).| A água sobe. [3]| Há riscos.1,2| Nada muda.");
}

#[test]
fn lists_and_labels_stay_in_their_sentence() {
    check("1. Medir o solo.| Há duas metas: 1. Medir; 2. Pesar.| Fim.");
    check(
        "Objetivo: medir.| MATERIAL E MÉTODOS\nMedimos tudo\n|Resultados: bons.| Conclusão. Serve.",
    );
    assert_eq!(
        label("Considerações finais: serve."),
        Some(Span::new(0, 23))
    );
    assert_eq!(label("Resultados mostram: serve."), None);
}

#[test]
fn a_heading_is_no_part_of_the_next_sentence_but_a_wrapped_line_is() {
    check("O solo da ilha\n|Medimos o solo de toda a ilha durante dois anos de chuva.");
    check("Medimos o solo de toda a ilha de Santa\nCatarina durante dois anos de muita chuva.");
    check("Choveu em toda a ilha.| O rio\nTavares subiu durante dois anos de muita chuva.");
    check("Medimos o solo de\n\nSanta Catarina e\n\ndo Paraná.");
}

#[test]
fn the_heading_front_matter_and_keywords_are_left_out() {
    let body = "O solo da ilha cede a cada ano. Medimos quanto ele cede.";
    for text in [
        format!("RESUMO\r\n{body}\r\nPalavras-chave: Solo. Ilha.\r\nErosão."),
        format!("Resumo: {body} Palavras chave: solo; ilha"),
        format!("O solo\nAna Lima\n\nResumo\n\n{body}\n\nPALAVRAS-CHAVE\n\nsolo, ilha"),
        format!("\u{feff}2.1 Coleta de dados\n{body}"),
    ] {
        assert_eq!(split(&text), split(body), "{text}");
    }
    check("Resumo é um gênero.| Palavras-chave ajudam a achar textos.");
}
