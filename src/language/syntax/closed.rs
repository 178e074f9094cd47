//! Articles, pronouns and their contractions, which the lexicon lacks.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Determiner;

/// A lemma, its kind as a determiner, and its forms with their contractions.
const PARADIGMS: [(&str, Determiner, &str); 14] = [
    (
        "o",
        Determiner::Definite,
        "o a os as do da dos das no na nos nas ao à aos às pelo pela pelos pelas",
    ),
    (
        "um",
        Determiner::Indefinite,
        "um uma uns umas num numa nuns numas dum duma duns dumas",
    ),
    (
        "este",
        Determiner::Demonstrative,
        "este esta estes estas deste desta destes destas neste nesta nestes nestas",
    ),
    (
        "esse",
        Determiner::Demonstrative,
        "esse essa esses essas desse dessa desses dessas nesse nessa nesses nessas",
    ),
    (
        "aquele",
        Determiner::Demonstrative,
        "aquele aquela aqueles aquelas daquele daquela daqueles daquelas naquele naquela naqueles naquelas àquele àquela àqueles àquelas",
    ),
    ("tal", Determiner::Demonstrative, "tal tais"),
    ("isto", Determiner::Demonstrative, "isto disto nisto"),
    ("isso", Determiner::Demonstrative, "isso disso nisso"),
    (
        "aquilo",
        Determiner::Demonstrative,
        "aquilo daquilo naquilo àquilo",
    ),
    ("seu", Determiner::Possessive, "seu sua seus suas"),
    ("nosso", Determiner::Definite, "nosso nossa nossos nossas"),
    ("meu", Determiner::Definite, "meu minha meus minhas"),
    (
        "ele",
        Determiner::Other,
        "ele ela eles elas dele dela deles delas nele nela neles nelas",
    ),
    ("lhe", Determiner::Other, "lhe lhes"),
];

/// The lemma of an article or pronoun, and what kind of determiner it would be.
pub fn paradigm(form: &str) -> Option<(&'static str, Determiner)> {
    static FORMS: LazyLock<FxHashMap<&str, (&str, Determiner)>> = LazyLock::new(|| {
        let forms = PARADIGMS.iter().flat_map(|&(lemma, kind, forms)| {
            forms.split(' ').map(move |form| (form, (lemma, kind)))
        });
        forms.collect()
    });
    FORMS.get(form).copied()
}

/// The lemma of a pronoun that a hyphen can join to a verb.
pub fn clitic(form: &str) -> Option<&'static str> {
    Some(match form {
        "se" => "se",
        "o" | "a" | "os" | "as" | "lo" | "la" | "los" | "las" | "no" | "na" | "nas" => "o",
        "lhe" | "lhes" => "lhe",
        "me" => "me",
        "te" => "te",
        "nos" => "nos",
        _ => return None,
    })
}

/// A verb as it is written without its clitic, and the clitic's lemma: *fazê-lo*, *dar-se-á*.
pub fn without_clitic(form: &str) -> Option<(String, &'static str)> {
    let (host, rest) = form.split_once('-')?;
    let (pronoun, tense) = rest.split_once('-').unwrap_or((rest, ""));
    let lemma = clitic(pronoun)?;
    if !matches!(tense, "" | "á" | "ão" | "ia" | "iam" | "ei" | "emos") {
        return None;
    }
    let lost: &[(&str, &str)] = match pronoun {
        "lo" | "la" | "los" | "las" => &[
            ("á", "ar"),
            ("ê", "er"),
            ("í", "ir"),
            ("i", "ir"),
            ("ô", "or"),
            ("mo", "mos"),
        ],
        "nos" => &[("mo", "mos")],
        _ => &[],
    };
    let restored = lost
        .iter()
        .find_map(|(left, whole)| Some([host.strip_suffix(left)?, whole].concat()));
    Some((restored.unwrap_or_else(|| host.to_owned()) + tense, lemma))
}
