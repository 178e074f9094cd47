//! The closed classes of Portuguese, and telling it from its neighbours by them.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::text::fold;

type Words = LazyLock<FxHashSet<&'static str>>;

/// Articles, prepositions, pronouns, conjunctions, auxiliaries and particles of talk, folded.
static FUNCTION_WORDS: Words = LazyLock::new(|| {
    "o a os as um uma uns umas de do da dos das dum duma em no na nos nas num numa nuns numas ao aos \
     para por pelo pela pelos pelas com sem sob sobre entre ate desde apos contra ante perante \
     eu tu ele ela eles elas voce voces me te se lhe lhes lo la los las mim ti si comigo \
     meu minha meus minhas teu tua seu sua seus suas nosso nossa nossos nossas dele dela deles delas \
     nele nela neles nelas este esta estes estas esse essa esses essas aquele aquela aqueles aquelas \
     isto isso aquilo deste desta destes destas desse dessa desses dessas daquele daquela daqueles \
     daquelas disto disso daquilo neste nesta nestes nestas nesse nessa nesses nessas naquele naquela \
     naqueles naquelas nisto nisso naquilo que quem qual quais cujo cuja cujos cujas onde como quando \
     enquanto porque pois e ou mas porem contudo todavia nem entao ai dai ne assim tambem ja so ainda \
     aqui ali nao nunca muito muita muitos muitas mais menos tao todo toda todos todas tudo cada \
     algum alguma alguns algumas nenhum nenhuma nada \
     ser sou sao somos era eram sendo sido seja sejam sera serao seria seriam \
     estar estou estao estamos estava estavam estando esteve esteja \
     ter tem tenho temos tinha tinham teve tiveram tendo tido teria tenha haver ha havia houve"
        .split_whitespace()
        .collect()
});

/// Common words of English, Spanish, French, Italian and German that Portuguese lacks, folded.
static FOREIGN_WORDS: Words = LazyLock::new(|| {
    "the of and to in is was were that with she her he his it this we on at by from had not when \
     they which are but did went an be been has have then \
     el y del una con su al pero cuando muy fue ella en un habia estaba tenia lo le la los las \
     les des du et est une elle dans qui pour sur pas avec il di che della non gli per \
     der die und ist sie ein eine nicht mit den zu"
        .split_whitespace()
        .collect()
});

/// Whether a form, with or without its accents, belongs to a closed class.
pub fn is_function_word(form: &str) -> bool {
    FUNCTION_WORDS.contains(&*fold(form))
}

/// Whether the first words of a text could be Portuguese. A few foreign terms do no harm.
pub fn is_portuguese<'a>(words: impl Iterator<Item = &'a str>, language: &super::Language) -> bool {
    let (mut count, mut native, mut foreign) = (0, 0, 0);
    let mut others = Vec::new();
    for word in words.take(100).map(fold) {
        count += 1;
        match (
            FUNCTION_WORDS.contains(&*word),
            FOREIGN_WORDS.contains(&*word),
        ) {
            (true, false) => native += 1,
            (false, true) => foreign += 1,
            (false, false) => others.push(word),
            (true, true) => {}
        }
    }
    // Spanish shares about half of its function words with Portuguese.
    let another_language = foreign >= 2 && 2 * foreign > native;
    let known = || {
        native
            + others
                .iter()
                .filter(|word| language.lexicon.contains(word))
                .count()
    };
    !another_language && (count < 4 || 4 * native >= count || 4 * known() >= count)
}
