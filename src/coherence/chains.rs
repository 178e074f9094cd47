//! Groups mentions into entities: by lemma as in the paper, and by the links that it left open.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{Chain, CoherenceOptions, Link, Mention};
use super::referents::{Anaphor, Introduction, Nominal};
use super::sentences::Sentence;
use crate::language::Language;
use crate::language::syntax::{Id, Role, Word};
use crate::text::normalise;

/// How many sentences back an antecedent is sought.
const SENTENCES_BACK: usize = 2;
/// And how many mentions, which bounds the work on endless sentences.
const MENTIONS_BACK: usize = 80;

/// The chains of a text, in order of first mention.
pub fn chains(
    sentences: &[Sentence],
    options: &CoherenceOptions,
    language: &Language,
) -> Vec<Chain> {
    let id = |lemma: &String| Id::of(&normalise(lemma));
    let mut linker = Linker {
        sentences,
        language,
        separated: options.separated.iter().map(id).collect(),
        nodes: FxHashMap::default(),
        links: Vec::new(),
        groups: UnionFind::new_empty(),
        found: Vec::new(),
        verbs: BTreeMap::new(),
    };
    for (index, sentence) in sentences.iter().enumerate() {
        for noun in &sentence.referents.nouns {
            linker.add_noun(index, noun);
        }
        for anaphor in &sentence.referents.anaphors {
            linker.add_anaphor(index, anaphor);
        }
        for definition in &sentence.referents.definitions {
            linker.link(definition.acronym, definition.head, Link::Acronym);
        }
    }
    for (a, b) in &options.merged {
        linker.merge(id(a), id(b), Link::Writer);
    }
    linker.finish()
}

/// A mention, with the node of the lemma that it stands for.
#[derive(Clone, Copy)]
struct Found<'a> {
    node: usize,
    sentence: usize,
    word: &'a Word,
    role: Role,
    /// Absent for a noun, whose link is its lemma's.
    link: Option<Link>,
    noun: &'a Nominal,
}

struct Linker<'a> {
    sentences: &'a [Sentence],
    language: &'a Language,
    separated: FxHashSet<Id>,
    /// Each noun lemma's node, numbered in order of first mention.
    nodes: FxHashMap<Id, usize>,
    /// What first joined each node to an earlier one.
    links: Vec<Option<Link>>,
    groups: UnionFind<usize>,
    /// Nouns and anaphors, by sentence.
    found: Vec<Found<'a>>,
    /// The verbs that a later noun names, by sentence and place.
    verbs: BTreeMap<(usize, usize), Found<'a>>,
}

impl<'a> Linker<'a> {
    fn add_noun(&mut self, sentence: usize, noun: &'a Nominal) {
        let is_new = !self.nodes.contains_key(&noun.lemma);
        let node = *self.nodes.entry(noun.lemma).or_insert_with(|| {
            self.links.push(None);
            self.groups.new_set()
        });
        let found = Found {
            node,
            sentence,
            word: &self.sentences[sentence].words[noun.at],
            role: noun.role,
            link: None,
            noun,
        };
        if is_new
            && noun.points_back()
            && !self.add_verb(found)
            && noun.introduction == Introduction::Demonstrative
        {
            let synonym = (self.recent(sentence))
                .find(|earlier| noun.is_synonym_of(earlier.noun, self.language));
            if let Some(earlier) = synonym {
                self.link(noun.lemma, earlier.noun.lemma, Link::Synonym);
            }
        }
        self.found.push(found);
    }

    /// Adds the verb that a noun names to the noun's chain, if there is one just before.
    fn add_verb(&mut self, named: Found<'a>) -> bool {
        let mut earlier = (named.sentence.saturating_sub(SENTENCES_BACK)..named.sentence).rev();
        let verb = earlier
            .find_map(|index| Some((index, self.sentences[index].referents.verb_of(named.noun)?)));
        let Some((sentence, at)) = verb else {
            return false;
        };
        let word = &self.sentences[sentence].words[at];
        if self.may_link(word.lemma, named.noun.lemma) {
            let (role, link) = (Role::X, Some(Link::Nominalisation));
            self.verbs.insert(
                (sentence, at),
                Found {
                    sentence,
                    word,
                    role,
                    link,
                    ..named
                },
            );
        }
        true
    }

    fn add_anaphor(&mut self, sentence: usize, anaphor: &Anaphor) {
        let word = &self.sentences[sentence].words[anaphor.at];
        let antecedent = match anaphor.antecedent {
            Some(at) => {
                let nouns = &self.sentences[sentence].referents.nouns;
                let noun = &nouns[nouns.partition_point(|noun| noun.at < at)];
                Some((self.nodes[&noun.lemma], noun))
            }
            // Centering: the nearest sentence, then the highest role, then the first to come.
            None => (self.recent(sentence))
                .filter(|earlier| anaphor.accepts(earlier.role, earlier.noun.agreement))
                .max_by_key(|earlier| {
                    (
                        earlier.sentence,
                        earlier.role,
                        std::cmp::Reverse(earlier.word.span),
                    )
                })
                .map(|earlier| (earlier.node, earlier.noun)),
        };
        let Some((node, noun)) =
            antecedent.filter(|(_, noun)| self.may_link(word.lemma, noun.lemma))
        else {
            return;
        };
        let link = Some(if anaphor.dropped {
            Link::DroppedSubject
        } else {
            Link::Pronoun
        });
        self.found.push(Found {
            node,
            sentence,
            word,
            role: anaphor.role,
            link,
            noun,
        });
    }

    /// The mentions in the sentences just before one, nearest first.
    fn recent(&self, sentence: usize) -> impl Iterator<Item = Found<'a>> + use<'a> {
        let end = self
            .found
            .partition_point(|found| found.sentence < sentence);
        let nearest = self.found[..end].iter().rev().take(MENTIONS_BACK);
        let near = nearest.take_while(|found| sentence - found.sentence <= SENTENCES_BACK);
        near.copied().collect::<Vec<_>>().into_iter()
    }

    fn may_link(&self, a: Id, b: Id) -> bool {
        !self.separated.contains(&a) && !self.separated.contains(&b)
    }

    fn link(&mut self, a: Id, b: Id, link: Link) {
        if self.may_link(a, b) {
            self.merge(a, b, link);
        }
    }

    fn merge(&mut self, a: Id, b: Id, link: Link) {
        if let (Some(&a), Some(&b)) = (self.nodes.get(&a), self.nodes.get(&b))
            && self.groups.union(a, b)
        {
            self.links[a.max(b)].get_or_insert(link);
        }
    }

    fn finish(mut self) -> Vec<Chain> {
        self.found.extend(self.verbs.into_values());
        self.found.sort_by_key(|found| found.word.span);
        let mut places = FxHashMap::default();
        let mut chains: Vec<Chain> = Vec::new();
        for found in &self.found {
            let place = *places
                .entry(self.groups.find_mut(found.node))
                .or_insert(chains.len());
            if place == chains.len() {
                chains.push(Chain::default());
            }
            let (chain, lemma) = (&mut chains[place], found.word.lemma_text());
            if found.link.is_none() && chain.lemma.is_empty() {
                chain.lemma = lemma.to_owned();
            }
            let by_lemma = match chain.lemma == lemma {
                true => Link::Lemma,
                false => self.links[found.node].unwrap_or(Link::Writer),
            };
            chain.mentions.push(Mention {
                span: found.word.span,
                sentence: found.sentence,
                lemma: lemma.to_owned(),
                role: found.role,
                link: found.link.unwrap_or(by_lemma),
            });
        }
        chains
    }
}
