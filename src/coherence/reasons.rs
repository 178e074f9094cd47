//! Turns the evidence of a break into reasons that a writer can act on.

use super::analysis::{Chain, Reason};
use super::model::fit::{early_acronym, hanging_demonstrative, hanging_pronoun};
use super::model::outline::Channel;
use super::model::passage::Passage;
use super::model::shape::connective;
use super::model::{Damage, Suspicion};
use super::sentences::Sentence;
use crate::language::syntax::{Determiner, Word};
use crate::text::Span;

/// How many sentences away a shared entity still links.
const LINK_REACH: usize = 2;
const OFF_TOPIC_WORDS: usize = 3;
/// A sentence with more than this share of its lemmas in the others is on the topic.
const ON_TOPIC: f32 = 0.2;

/// A sentence at which the thread breaks.
pub struct Break<'a> {
    pub sentence: &'a Sentence,
    pub suspicion: &'a Suspicion,
    pub passage: &'a Passage<'a>,
    /// Its place in the passage.
    pub at: usize,
    /// The number in the text of each of the passage's sentences.
    pub numbers: &'a [usize],
}

impl Break<'_> {
    /// The main reason first. There is always one.
    pub fn reasons(&self, links: &[Links]) -> Vec<Reason> {
        let (suspicion, at) = (self.suspicion, self.at);
        let is_first = suspicion.passage.start + at == 0;
        let elsewhere = (suspicion.better_after).map(|after| Reason::BetterElsewhere {
            after: after.map(|after| self.numbers[after]),
        });
        let main = match suspicion.damage {
            Damage::Replaced => self.off_topic().or(elsewhere),
            Damage::Moved => elsewhere,
            Damage::Removed => None,
        };
        let words = &self.sentence.words;
        let links = links[self.numbers[at]];
        let evidence = [
            main,
            connective(words)
                .filter(|_| is_first)
                .map(|span| Reason::ConnectiveWithoutAntecedent { span }),
            hanging_pronoun(self.passage, at).map(|at| Reason::PronounWithoutAntecedent {
                span: words[at].span,
            }),
            hanging_demonstrative(self.passage, at).map(|at| {
                Reason::DemonstrativeWithoutAntecedent {
                    span: phrase(&words[..=at]),
                }
            }),
            (!is_first && !links.before).then_some(Reason::NoLinkBefore),
            (is_first && !links.after).then_some(Reason::NoLinkAfter),
            early_acronym(self.passage, at).map(|(at, defined_in)| {
                Reason::AcronymBeforeDefinition {
                    span: words[at].span,
                    defined_in: self.numbers[defined_in],
                }
            }),
        ];
        let mut reasons: Vec<_> = evidence.into_iter().flatten().collect();
        if reasons.is_empty() {
            reasons.push(if is_first {
                Reason::NotAnOpening
            } else {
                Reason::AbruptShift
            });
        }
        reasons
    }

    /// The nouns whose absence from the other sentences tells most, common nouns first. A sentence
    /// that shares many of its words with the others is not off the topic, whatever else is wrong.
    fn off_topic(&self) -> Option<Reason> {
        if self.passage.shared_lemmas(self.at) > ON_TOPIC {
            return None;
        }
        let profiles = self.passage.profiles;
        let own = profiles[self.at];
        let is_alone = |key| {
            let terms = profiles.iter().flat_map(|profile| &profile.outline.terms);
            terms.filter(|term| term.key == key).count() == 1
        };
        let mut strays: Vec<_> = (own.outline.terms.iter().zip(&own.evidence))
            .filter(|(term, _)| term.channel == Channel::Stem && is_alone(term.key))
            .map(|(term, evidence)| (&self.sentence.words[usize::from(term.at)], evidence.alone))
            .filter(|(word, _)| word.tag.is_noun())
            .collect();
        strays.sort_by(|a, b| a.0.tag.cmp(&b.0.tag).then(b.1.total_cmp(&a.1)));
        let mut words: Vec<_> = strays
            .iter()
            .take(OFF_TOPIC_WORDS)
            .map(|(word, _)| word.span)
            .collect();
        words.sort();
        (!words.is_empty()).then_some(Reason::OffTopic { words })
    }
}

/// Whether a sentence shares an entity with those just before it, and with those just after.
#[derive(Clone, Copy, Default)]
pub struct Links {
    before: bool,
    after: bool,
}

pub fn links(chains: &[Chain], sentences: usize) -> Vec<Links> {
    let mut links = vec![Links::default(); sentences];
    for [a, b] in chains
        .iter()
        .flat_map(|chain| chain.mentions.array_windows())
    {
        if (1..=LINK_REACH).contains(&(b.sentence - a.sentence)) {
            links[a.sentence].after = true;
            links[b.sentence].before = true;
        }
    }
    links
}

/// From the demonstrative to the noun that ends these words.
fn phrase(words: &[Word]) -> Span {
    let noun = &words[words.len() - 1];
    let mut before = words.iter().rev().skip(1);
    let demonstrative = before.find(|word| word.determiner == Some(Determiner::Demonstrative));
    demonstrative.unwrap_or(noun).span.to(noun.span)
}
