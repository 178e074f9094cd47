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

    /// The words that are `word` with accents added or not.
    pub fn with_accents(&self, word: &str) -> Vec<String> {
        let mut paths = vec![(self.0.root(), String::new())];
        for letter in word.chars() {
            let letters = || [letter].into_iter().chain(accented(letter).chars());
            paths = (paths.iter())
                .flat_map(|(node, path)| {
                    letters()
                        .filter_map(move |c| Some((self.step(*node, c)?, format!("{path}{c}"))))
                })
                .collect();
        }
        paths.retain(|(node, _)| node.is_final());
        paths.into_iter().map(|(_, word)| word).collect()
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
