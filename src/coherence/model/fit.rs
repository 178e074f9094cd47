//! The features that tell whether a sentence fits where it stands.

use super::flow::Flow;
use super::outline::Channel;
use super::passage::{AFFINITY, MAIN_AFFINITY, MAIN_STANDING, Passage, STANDING};
use super::profile::MOVE_WIDTH;
use super::shape::SHAPE;
use super::ties::could_answer;
use super::vectors::array;
use crate::coherence::referents::Introduction;
use crate::language::cosine;
use crate::learn::mean;

/// The leading features, which ask only about subject matter and so hold in any prose.
pub const TOPICAL: usize =
    5 + 2 * STANDING + 2 * MAIN_STANDING + 2 * AFFINITY + 2 * MAIN_AFFINITY + 4;
pub const FIT: usize = TOPICAL + 5 + 14 + MOVE_WIDTH + SHAPE + 6;

/// The [`FIT`] features of each sentence, row after row.
pub fn features(flow: &Flow) -> Vec<f32> {
    let passage = flow.passage;
    let n = passage.edge();
    let gains: Vec<_> = (0..n).map(|at| flow.best_place(at).1).collect();
    let doubts: Vec<_> = (0..=n).map(|at| doubts(passage, at)).collect();
    let mut rows = Vec::with_capacity(n * FIT);
    for (at, profile) in passage.profiles.iter().enumerate() {
        topical(passage, at, &mut rows);
        rows.extend([at == 0, at == n - 1].map(f32::from));
        rows.push(at as f32 / n as f32);
        // A text states its aim once, so a second sentence with the same move is suspect.
        let likeness = |other: usize| cosine(&profile.rhetoric, &passage.profiles[other].rhetoric);
        rows.extend([0..at, at + 1..n].map(|side| side.map(likeness).fold(0.0, f32::max)));
        rows.extend(placement(flow, at, &gains));
        rows.extend(profile.rhetoric);
        rows.extend(profile.outline.shape);
        rows.extend(doubts[at..=at + 1].as_flattened());
    }
    debug_assert_eq!(rows.len(), n * FIT);
    rows
}

fn topical(passage: &Passage, at: usize, row: &mut Vec<f32>) {
    let n = passage.edge();
    let others = || (0..n).filter(|&other| other != at);
    let length = |at: usize| passage.profiles[at].outline.length as f32;
    row.extend([passage.news, (n as f32).ln(), length(at).ln_1p()]);
    row.push(others().map(length).sum::<f32>().ln_1p());
    row.push(mean(others().map(|other| length(other).ln_1p())));

    let standing = |kind: usize| others().map(move |other| passage.standing[other][kind]);
    row.extend(passage.standing[at]);
    row.extend((0..STANDING).map(|kind| mean(standing(kind))));
    for (kind, own) in passage.standing[at][..MAIN_STANDING].iter().enumerate() {
        let lowest = standing(kind).fold(f32::INFINITY, f32::min);
        row.extend([
            own - lowest,
            standing(kind).filter(|other| other < own).count() as f32 / n as f32,
        ]);
    }

    let affinity = |a: usize, b: usize| passage.affinity.get([a, b]).copied().unwrap_or_default();
    let (before, after) = (at.wrapping_sub(1), at + 1);
    let best = |kind: usize| {
        others()
            .map(|other| affinity(at, other)[kind])
            .fold(0.0, f32::max)
    };
    let [behind, ahead] = [affinity(before, at), affinity(at, after)];
    row.extend((0..AFFINITY).map(best));
    row.extend((0..AFFINITY).map(|kind| behind[kind].max(ahead[kind])));
    row.extend(&behind[..MAIN_AFFINITY]);
    row.extend(&affinity(before, after)[..MAIN_AFFINITY]);

    // What it takes up from before, and what it brings in that is taken up later.
    for channel in [Channel::Stem, Channel::Name] {
        let mut sums = [0f32; 2];
        for repeat in &passage.repeats {
            if repeat.channel == channel && repeat.sentences >> at & 1 == 1 {
                sums[usize::from(repeat.sentences.trailing_zeros() as usize == at)] +=
                    repeat.weight;
            }
        }
        row.extend(sums.map(f32::ln_1p));
    }
}

/// What the pair judges say of the sentence's place.
fn placement(flow: &Flow, at: usize, gains: &[f32]) -> [f32; 14] {
    let edge = flow.passage.edge();
    let (before, after) = (at.checked_sub(1).unwrap_or(edge), at + 1);
    let link = |a: usize, b: usize| flow.adjacency[[a, b]];
    let others = || (0..edge).filter(|&other| other != at);
    let highest = |values: &mut dyn Iterator<Item = f32>| values.fold(-9.0, f32::max);
    // How strongly it is held to be on the wrong side of each of these sentences.
    let misplaced = |side: std::ops::Range<usize>| {
        let wrongs = side.map(|other| flow.precedence[[at.max(other), at.min(other)]]);
        [
            wrongs
                .clone()
                .map(|wrong| wrong.max(0.0))
                .sum::<f32>()
                .ln_1p(),
            wrongs.fold(-3.0, f32::max),
        ]
    };
    let links = [
        link(before, at),
        link(at, after),
        link(before, after),
        highest(&mut others().map(|other| link(other, at))),
        highest(&mut others().map(|other| link(at, other))),
        link(edge, at),
        link(at, edge),
        mean(others().map(|other| link(other, other + 1))),
        gains[at],
        gains[at] - highest(&mut others().map(|other| gains[other])),
    ];
    array(
        links
            .into_iter()
            .chain(misplaced(0..at))
            .chain(misplaced(after..edge)),
    )
}

/// Whether the sentence has a pronoun, a demonstrative and an acronym that are left hanging.
fn doubts(passage: &Passage, at: usize) -> [f32; 3] {
    if at == passage.edge() {
        return [0.0; 3];
    }
    [
        hanging_pronoun(passage, at).is_some(),
        hanging_demonstrative(passage, at).is_some(),
        early_acronym(passage, at).is_some(),
    ]
    .map(f32::from)
}

/// The place of a pronoun with which no noun of the two sentences before agrees.
pub fn hanging_pronoun(passage: &Passage, at: usize) -> Option<usize> {
    let earlier = &passage.profiles[at.saturating_sub(2)..at];
    let nouns = || {
        earlier
            .iter()
            .flat_map(|profile| &profile.outline.referents.nouns)
    };
    (passage.profiles[at].outline.referents.open_anaphors())
        .find(|anaphor| {
            !anaphor.dropped && !nouns().any(|noun| anaphor.accepts(noun.role, noun.agreement))
        })
        .map(|anaphor| anaphor.at)
}

/// The place of a noun after a demonstrative that nothing earlier could answer.
pub fn hanging_demonstrative(passage: &Passage, at: usize) -> Option<usize> {
    let earlier = || {
        passage.profiles[..at]
            .iter()
            .rev()
            .map(|profile| &profile.outline.referents)
    };
    let mut nouns = passage.profiles[at].outline.referents.nouns.iter();
    let hanging = nouns.find(|noun| match noun.introduction {
        Introduction::Summary => at == 0 && noun.at < 4,
        Introduction::Demonstrative => {
            !earlier().any(|earlier| could_answer(earlier, noun, passage.language))
        }
        _ => false,
    });
    hanging.map(|noun| noun.at)
}

/// The place of an acronym that is first spelt out in a later sentence, and that sentence.
pub fn early_acronym(passage: &Passage, at: usize) -> Option<(usize, usize)> {
    let referents = |at: usize| &passage.profiles[at].outline.referents;
    referents(at)
        .introduced(Introduction::ShortName)
        .find_map(|noun| {
            let defines = |&other: &usize| {
                referents(other)
                    .definitions
                    .iter()
                    .any(|d| d.acronym == noun.lemma)
            };
            let defined_in = (0..passage.edge()).find(defines)?;
            (defined_in > at).then_some((noun.at, defined_in))
        })
}
