//! Sentences as the trainer reads them: numbered spellings, and the outputs wanted for each.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::treebank::Tree;
use crate::language::syntax::{Entry, Head, Id, Tag};
use crate::language::{Gender, Language, Number, Row};
use crate::text::{Span, TokenKind, prose};

const RELATIONS: [&str; 25] = [
    "nsubj",
    "nsubj:pass",
    "obj",
    "obl",
    "obl:agent",
    "nmod",
    "appos",
    "conj",
    "flat:name",
    "root",
    "amod",
    "det",
    "case",
    "mark",
    "cc",
    "cop",
    "aux",
    "aux:pass",
    "acl",
    "acl:relcl",
    "advcl",
    "xcomp",
    "ccomp",
    "fixed",
    "parataxis",
];

/// The model's groups of outputs, then three that only teach it syntax: a word's relation to its
/// head, that of its first conjunct, and its head's side and kind.
pub const GROUPS: [Range<usize>; 8] = {
    let [tag, role, subject, gender, number] = Head::RANGES;
    [tag, role, subject, gender, number, 27..53, 53..67, 67..80]
};
pub const OUTPUTS: usize = 80;
/// How much each group counts in the loss.
pub const WEIGHTS: [f32; 8] = [1.0, 2.0, 0.5, 0.3, 0.3, 0.7, 0.7, 0.5];

/// The probability of each output in 255ths. A group of zeros teaches nothing.
pub type Target = [u8; OUTPUTS];

pub struct Example {
    /// Places in [`Vocabulary::spellings`].
    pub words: Vec<u32>,
    pub targets: Vec<Target>,
}

pub struct Spelling {
    pub features: Vec<Id>,
    pub row: Option<Row>,
}

pub struct Vocabulary<'a> {
    pub language: &'a Language,
    pub spellings: Vec<Spelling>,
    numbers: FxHashMap<String, u32>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(language: &'a Language) -> Self {
        Self {
            language,
            spellings: Vec::new(),
            numbers: FxHashMap::default(),
        }
    }

    fn number(&mut self, token: &str) -> u32 {
        *self.numbers.entry(token.to_owned()).or_insert_with(|| {
            let (entry, features) = Entry::read(&prose::mend(token), self.language);
            self.spellings.push(Spelling {
                features,
                row: entry.row(),
            });
            self.spellings.len() as u32 - 1
        })
    }

    /// A tree's sentence, cut as the analyser cuts it, each token rewritten by `recase`.
    pub fn example(&mut self, tree: &Tree, recase: fn(&str) -> String) -> Example {
        let (words, targets) = prose::tokens(&tree.text)
            .map(|token| {
                let node = node_at(tree, token.span).filter(|&at| {
                    token.kind != TokenKind::Mark || tree.nodes[at].span == token.span
                });
                let target = node.map_or([0; OUTPUTS], |at| target(tree, at));
                (self.number(&recase(token.span.slice(&tree.text))), target)
            })
            .unzip();
        Example { words, targets }
    }

    /// A sentence that awaits its targets.
    pub fn unlabelled(&mut self, sentence: &str) -> Example {
        let words = prose::tokens(sentence).map(|token| self.number(token.span.slice(sentence)));
        Example {
            words: words.collect(),
            targets: Vec::new(),
        }
    }
}

/// The word that stands for a token: a verb without its clitic, or a contraction's last part.
pub fn node_at(tree: &Tree, token: Span) -> Option<usize> {
    let first = tree
        .nodes
        .iter()
        .position(|node| node.span.end > token.start)?;
    let parts = tree.nodes[first..]
        .iter()
        .take_while(|node| node.span == tree.nodes[first].span);
    Some(match tree.nodes[first].tag {
        Tag::Preposition | Tag::Subordinator => first + parts.count() - 1,
        _ => first,
    })
}

fn target(tree: &Tree, at: usize) -> Target {
    fn place<T: PartialEq>(classes: &[T], class: T) -> usize {
        (classes.iter().position(|other| *other == class)).unwrap_or(classes.len())
    }
    let node = &tree.nodes[at];
    let has = |feature: &str| node.features.contains(feature);
    let gender = (has("Gender=Masc").then_some(Gender::Masculine))
        .or(has("Gender=Fem").then_some(Gender::Feminine));
    let number = (has("Number=Sing").then_some(Number::Singular))
        .or(has("Number=Plur").then_some(Number::Plural));
    // The treebanks leave many names and some nouns without gender or number.
    let unmarked = |absent: bool| absent && node.tag.is_noun();
    let head = node.head.map_or(12, |head| {
        let kind = match tree.nodes[head].tag {
            tag if tag.is_verb() => 0,
            tag if tag.is_noun() => 1,
            _ => 2,
        };
        4 * kind + 2 * usize::from(head < at) + usize::from(head.abs_diff(at) > 3)
    });
    let first = &tree.nodes[tree.first_conjunct(at)];
    let classes = [
        Some(place(&Head::TAGS, node.tag)),
        Some(place(&Head::ROLES, tree.role(at))),
        Some(place(&Head::SUBJECTS, tree.subject(at))),
        (!unmarked(gender.is_none())).then(|| place(&Head::GENDERS, gender)),
        (!unmarked(number.is_none())).then(|| place(&Head::NUMBERS, number)),
        Some(place(&RELATIONS, &node.relation)),
        (node.relation == "conj").then(|| place(&RELATIONS[..13], &first.relation)),
        Some(head),
    ];
    let mut target = [0; OUTPUTS];
    for (group, class) in GROUPS.into_iter().zip(classes) {
        if let Some(class) = class {
            target[group][class] = u8::MAX;
        }
    }
    target
}
