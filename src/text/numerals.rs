//! Numbers in words, so that *56* and *cinquenta e seis* are the same thing said.

const SMALL: &str = "zero um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze \
    quinze dezesseis dezessete dezoito dezenove";
const TENS: &str = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa";
const HUNDREDS: &str = "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos \
    oitocentos novecentos";

/// Every word that [`spell`] gives for a number, but *um*, which is also an article.
pub fn words() -> impl Iterator<Item = &'static str> {
    let words = [SMALL, TENS, HUNDREDS, "cem mil"].into_iter();
    (words.flat_map(str::split_whitespace)).filter(|&word| word != "um")
}

/// The folded words of a whole number under a million, written in digits.
pub fn spell(digits: &str) -> Option<Vec<&'static str>> {
    let digits = digits.strip_suffix(",00").unwrap_or(digits);
    let grouped = digits.split('.').skip(1).all(|group| group.len() == 3);
    let number = digits.replace('.', "").parse().ok()?;
    (grouped && number < 1_000_000).then(|| say(number))
}

fn say(number: usize) -> Vec<&'static str> {
    let word =
        |list: &'static str, at: usize| list.split_whitespace().nth(at).into_iter().collect();
    let (mut words, rest): (Vec<_>, _) = match number {
        0..20 => (word(SMALL, number), 0),
        20..100 => (word(TENS, number / 10 - 2), number % 10),
        100 => (vec!["cem"], 0),
        101..1000 => (word(HUNDREDS, number / 100 - 1), number % 100),
        1000..2000 => (vec!["mil"], number % 1000),
        _ => ([say(number / 1000), vec!["mil"]].concat(), number % 1000),
    };
    if rest > 0 {
        words.push("e");
        words.extend(say(rest));
    }
    words
}

#[cfg(test)]
mod tests {
    use super::spell;

    #[test]
    fn whole_numbers_are_spelt_and_others_left() {
        let spelt = |digits| spell(digits).map(|words| words.join(" "));
        assert_eq!(spelt("56,00").unwrap(), "cinquenta e seis");
        assert_eq!(spelt("2.100").unwrap(), "dois mil e cem");
        assert_eq!(
            [spelt("3,5"), spelt("3.5"), spelt("2a")],
            [None, None, None]
        );
    }
}
