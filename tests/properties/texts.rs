//! Texts to try, from well-formed to rough.

use proptest::prelude::*;
use proptest::sample::select;
use unicode_normalization::UnicodeNormalization;

pub const SPEECH: [&str; 10] = [
    "Uma senhora fazia compras",
    "a carteira dela caiu da bolsa",
    "ela não viu",
    "no caixa não tinha como pagar",
    "aí ela voltou pra casa",
    "o telefone tocou",
    "uma menininha disse: achei a sua carteira",
    "ela ficou aliviada, né",
    "ahn... não lembro ((ri))",
    "o cartão tam/ também sumiu::",
];

const PROSE: [&str; 6] = [
    "Este trabalho propõe um método de classificação de imagens.",
    "O método usa uma Rede Neural Convolucional (RNC).",
    "Ela foi avaliada em três coleções públicas.",
    "No entanto, os resultados dependem da iluminação.",
    "A produção de café cresceu 3,5% no período.",
    "Conclui-se que essa técnica reduz o erro.",
];

/// The marks of every format, and characters that change length when normalised.
pub const MARKS: [&str; 56] = [
    "\n",
    "\r\n",
    "\r",
    "\t",
    " ",
    " ",
    ".",
    "...",
    ":",
    "::",
    ":\t",
    ",",
    ";",
    "\"",
    "'",
    "-",
    "-\n",
    "/",
    "(",
    ")",
    "((",
    "))",
    "[",
    "]",
    "[/]",
    "[: ",
    "<",
    ">",
    "&",
    "*",
    "@",
    "\u{15}",
    "-->",
    "\nE: ",
    "\nP: ",
    " Doc. ",
    " L1 ",
    "(E: ",
    "\nIdade: ",
    "\nReconto tardio\n",
    "Legendas por ",
    "RESUMO",
    "Palavras-chave:",
    "0",
    "1e39",
    "-1",
    "\u{301}",
    "\u{ad}",
    "\u{a0}",
    "\u{feff}",
    "´",
    "ﬁ",
    "İ",
    "½",
    "😀",
    "\u{2028}",
];

/// Enough Portuguese to be scored, among marks and any other characters.
pub fn rough_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        2 => select(&SPEECH[..]).prop_map(|clause| format!(" {clause}")),
        2 => select(&PROSE[..]).prop_map(|sentence| format!("{sentence} ")),
        8 => select(&MARKS[..]).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

pub fn retelling() -> impl Strategy<Value = String> {
    let gap = select(&[". ", ".\n", "\n", ", ", " ", ".\nE: e a menina?\nP: "][..]);
    let clauses = prop::collection::vec((select(&SPEECH[..]), gap), 1..8);
    clauses.prop_map(|clauses| {
        let text: String = clauses.into_iter().flat_map(<[&str; 2]>::from).collect();
        if text.contains("P: ") {
            format!("P: {text}")
        } else {
            text
        }
    })
}

pub fn abstract_text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&PROSE[..]), 3..7).prop_map(|sentences| sentences.join("\n"))
}

/// The same text with its accents decomposed, and with other systems' line ends.
pub fn respellings(text: &str) -> [String; 3] {
    [
        text.nfd().collect(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
    ]
}
