//! A sorted map from words to numbers that stays compressed in memory.

use fst::raw::{Fst, Node};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_bytes::ByteBuf;

pub struct Index(Fst<Vec<u8>>);

/// The letters that a plain letter may stand for.
fn accented(letter: char) -> &'static str {
    match letter {
        'a' => "áãâà",
        'c' => "ç",
        'e' => "éê",
        'i' => "í",
        'o' => "óõô",
        'u' => "úü",
        _ => "",
    }
}

impl Index {
    pub fn new(entries: &std::collections::BTreeMap<String, usize>) -> Self {
        let entries = entries.iter().map(|(word, &value)| (word, value as u64));
        Self(Fst::from_iter_map(entries).expect("a BTreeMap is sorted and has no repeats"))
    }

    pub fn get(&self, word: &str) -> Option<usize> {
        self.0.get(word).map(|value| value.value() as usize)
    }

    /// Every word with its value, in order.
    pub fn entries(&self) -> Vec<(String, usize)> {
        let entries = self.0.stream().into_str_vec().unwrap_or_default();
        (entries.into_iter())
            .map(|(word, value)| (word, value as usize))
            .collect()
    }

    /// The words that are `word` with accents added or not. With `slip`, one letter may also have
    /// been dropped, added, changed or swapped, but not the first, which is seldom mistyped.
    pub fn spellings(&self, word: &str, slip: bool) -> Vec<String> {
        let mut found = Vec::new();
        self.walk(self.0.root(), word, slip, &mut String::new(), &mut found);
        found
    }

    fn walk(&self, node: Node, rest: &str, slip: bool, path: &mut String, found: &mut Vec<String>) {
        let Some(letter) = rest.chars().next() else {
            found.extend(node.is_final().then(|| path.clone()));
            return;
        };
        let (tail, started) = (&rest[letter.len_utf8()..], !path.is_empty());
        let mut follow = |letter: char, rest: &str, slip: bool| {
            if let Some(next) = self.step(node, letter) {
                path.push(letter);
                self.walk(next, rest, slip, path, found);
                path.pop();
            }
        };
        for letter in [letter].into_iter().chain(accented(letter).chars()) {
            follow(letter, tail, slip);
        }
        if slip && started {
            for plain in 'a'..='z' {
                for other in [plain].into_iter().chain(accented(plain).chars()) {
                    follow(other, tail, false);
                    follow(other, rest, false);
                }
            }
            self.walk(node, tail, false, path, found);
            if let Some((next, tail)) = tail.split_at_checked(1) {
                self.walk(node, &format!("{next}{letter}{tail}"), false, path, found);
            }
        }
    }

    fn step<'a>(&'a self, node: Node<'a>, letter: char) -> Option<Node<'a>> {
        (letter.encode_utf8(&mut [0; 4]).bytes()).try_fold(node, |node, byte| {
            Some(self.0.node(node.transition_addr(node.find_input(byte)?)))
        })
    }
}

impl Serialize for Index {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_bytes())
    }
}

impl<'de> Deserialize<'de> for Index {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = ByteBuf::deserialize(deserializer)?.into_vec();
        Fst::new(bytes).map(Self).map_err(D::Error::custom)
    }
}
