//! The built-in stories: what earns a point, and what does not.

use meada::learn::metrics::Confusion;
use meada::recall::{Options, RecallError};
use meada::study;

use crate::{built_in, check, score, scorer};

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
        ("wallet", include_str!("../data/near-misses/wallet.tsv")),
        ("lucia", include_str!("../data/near-misses/lucia.tsv")),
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
