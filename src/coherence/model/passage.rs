//! How the sentences of a passage repeat each other. Nothing here depends on their order.

use ndarray::Array2;

use super::kinship::{Kinship, STRANGENESS};
use super::outline::{CHANNELS, Channel};
use super::profile::{Evidence, MOVE_WIDTH, Profile};
use super::shape::SHAPE;
use super::ties::{TIES, ties};
use super::vectors::{array, dot, unit};
use crate::language::Language;
use crate::learn::{mean, sigmoid};

/// The most sentences in a passage. A set of them fits a `u32`.
pub const MAX_SENTENCES: usize = 32;

/// The cosines of topics and of meanings, and the kinship of lemmas.
const LIKENESS: usize = 3;
/// The likenesses, then for each channel the shared terms' evidence and their exclusiveness.
pub const AFFINITY: usize = LIKENESS + 2 * CHANNELS;
/// The leading affinities: the likenesses, lemmas and stems.
pub const MAIN_AFFINITY: usize = LIKENESS + 4;
/// The two cosines with the rest, the strangeness, then four sums for each channel.
pub const STANDING: usize = 2 + STRANGENESS + 4 * CHANNELS;
/// The leading standings, as far as the lemmas'.
pub const MAIN_STANDING: usize = 2 + STRANGENESS + 4;
const SIDE: usize = MOVE_WIDTH + SHAPE + MAIN_STANDING + 1;
/// The features of an ordered pair. They end with the [`ties`].
pub const PAIR: usize = 2 + 2 * SIDE + AFFINITY + 2 * MAIN_AFFINITY + 4 + TIES;

/// A term that several sentences have.
pub struct Repeat {
    pub channel: Channel,
    /// Bit `i` stands for sentence `i`.
    pub sentences: u32,
    pub weight: f32,
}

pub struct Passage<'a> {
    pub profiles: &'a [&'a Profile],
    pub language: &'a Language,
    /// The probability that this is news rather than academic prose.
    pub news: f32,
    /// Of each two sentences.
    pub affinity: Array2<[f32; AFFINITY]>,
    /// Of each sentence with all the others.
    pub standing: Vec<[f32; STANDING]>,
    pub repeats: Vec<Repeat>,
    /// Stems that end one sentence and open another, and stems that open both.
    themes: Array2<[f32; 2]>,
    /// Each sentence's mean affinity with the others.
    usual: Vec<[f32; MAIN_AFFINITY]>,
    /// What a pair's features say of each sentence, and last of the passage's edge.
    sides: Vec<[f32; SIDE]>,
}

/// One sentence's use of a term.
struct Use {
    sentence: usize,
    /// From 0 at the start of the sentence to 1 at its end.
    lateness: f32,
}

/// A sentence's terms of one channel.
#[derive(Clone, Copy, Default)]
struct Tally {
    terms: f32,
    /// The evidence that its terms would give if all were shared.
    possible: f32,
    shared: f32,
    alone: f32,
    /// The shared terms' evidence, more for those that many sentences have.
    central: f32,
}

impl<'a> Passage<'a> {
    /// Of at most [`MAX_SENTENCES`].
    pub fn new(profiles: &'a [&'a Profile], language: &'a Language) -> Self {
        let n = profiles.len();
        let mut passage = Self {
            profiles,
            language,
            news: sigmoid(2.0 * mean(profiles.iter().map(|profile| profile.news))),
            affinity: Array2::from_elem((n, n), [0.0; AFFINITY]),
            standing: Vec::new(),
            repeats: Vec::new(),
            themes: Array2::from_elem((n, n), [0.0; 2]),
            usual: Vec::new(),
            sides: Vec::new(),
        };
        let tallies = passage.count_terms();
        let kinship = Kinship::of(profiles);
        passage.scale_affinities(&tallies, &kinship.matches);
        let topics = likeness_to_rest(profiles, |profile| &profile.topic);
        let meanings = likeness_to_rest(profiles, |profile| &profile.outline.meaning);
        for (at, profile) in profiles.iter().enumerate() {
            let sums = tallies[at].iter().flat_map(|tally| {
                let balance = tally.shared - tally.alone;
                [
                    balance.signum() * balance.abs().ln_1p(),
                    tally.shared / (tally.possible + 1.0),
                    tally.alone.ln_1p(),
                    tally.central.ln_1p(),
                ]
            });
            let standing = array(
                [topics[at], meanings[at]]
                    .into_iter()
                    .chain(kinship.strangeness[at])
                    .chain(sums),
            );
            let side = [
                &profile.rhetoric[..],
                &profile.outline.shape,
                &standing[..MAIN_STANDING],
            ];
            passage
                .sides
                .push(array(side.into_iter().flatten().copied()));
            passage.standing.push(standing);
            let others = || (0..n).filter(|&other| other != at);
            let usual = |kind| {
                others()
                    .map(|other| passage.affinity[[at, other]][kind])
                    .sum::<f32>()
            };
            passage.usual.push(std::array::from_fn(|kind| {
                usual(kind) / (n - 1).max(1) as f32
            }));
        }
        passage
            .sides
            .push(std::array::from_fn(|at| f32::from(at == SIDE - 1)));
        passage
    }

    /// The index that stands for what lies before the first sentence and after the last. It is
    /// also the number of sentences.
    pub fn edge(&self) -> usize {
        self.profiles.len()
    }

    /// Appends the [`PAIR`] features of sentence `second` coming after `first`.
    pub fn pair(&self, first: usize, second: usize, row: &mut Vec<f32>) {
        let end = row.len() + PAIR;
        row.extend([self.news, (self.edge() as f32).ln()]);
        row.extend(self.sides[first]);
        row.extend(self.sides[second]);
        if let (Some(a), Some(b)) = (self.profiles.get(first), self.profiles.get(second)) {
            let affinity = &self.affinity[[first, second]];
            row.extend(affinity);
            for usual in [&self.usual[first], &self.usual[second]] {
                row.extend(
                    affinity
                        .iter()
                        .zip(usual)
                        .map(|(value, usual)| value - usual),
                );
            }
            row.extend(self.themes[[first, second]]);
            row.push(self.themes[[second, first]][0]);
            row.push(a.expects.dot(&ndarray::aview1(&b.rhetoric)));
            row.extend(self.ties(first, second));
        }
        row.resize(end, 0.0);
    }

    /// The share of a sentence's lemmas, by their evidence, that some other sentence has too.
    pub fn shared_lemmas(&self, at: usize) -> f32 {
        self.standing[at][2 + STRANGENESS + 1]
    }

    fn ties(&self, first: usize, second: usize) -> [f32; TIES] {
        let [a, b] = [first, second].map(|at| &self.profiles[at].outline.referents);
        ties(a, b, self.language)
    }

    /// Sorts all terms together, so that only the sentences that share one are ever compared.
    fn count_terms(&mut self) -> Vec<[Tally; CHANNELS]> {
        let mut sorted = Vec::new();
        for (sentence, profile) in (0u64..).zip(self.profiles) {
            let terms = (0u64..).zip(&profile.outline.terms);
            sorted
                .extend(terms.map(|(at, term)| u64::from(term.key.0) << 32 | sentence << 16 | at));
        }
        sorted.sort_unstable();
        let unpack = |packed: u64| ((packed >> 16) as u16 as usize, packed as u16 as usize);
        let mut tallies = vec![[Tally::default(); CHANNELS]; self.edge()];
        let mut uses = Vec::new();
        for same in sorted.chunk_by(|a, b| a >> 32 == b >> 32) {
            let (sentence, at) = unpack(same[0]);
            let channel = self.profiles[sentence].outline.terms[at].channel;
            let Evidence { shared, alone } = self.profiles[sentence].evidence[at];
            uses.clear();
            for (sentence, at) in same.iter().map(|&packed| unpack(packed)) {
                let tally = &mut tallies[sentence][channel as usize];
                tally.terms += 1.0;
                tally.possible += shared;
                if same.len() == 1 {
                    tally.alone += alone;
                    continue;
                }
                tally.shared += shared;
                tally.central += shared * (same.len() - 1) as f32 / self.edge() as f32;
                let outline = &self.profiles[sentence].outline;
                let lateness = f32::from(outline.terms[at].at) / outline.length as f32;
                uses.push(Use { sentence, lateness });
            }
            if !uses.is_empty() {
                self.add_repeat(channel, shared, &uses);
            }
        }
        tallies
    }

    fn add_repeat(&mut self, channel: Channel, weight: f32, uses: &[Use]) {
        // A term that only two sentences have ties them more than one that runs through the text.
        let exclusiveness = ((uses.len() - 1) as f32).recip();
        for a in uses {
            for b in uses.iter().filter(|b| b.sentence != a.sentence) {
                let pair = [a.sentence, b.sentence];
                let sums = &mut self.affinity[pair][LIKENESS + 2 * channel as usize..];
                sums[0] += weight;
                sums[1] += exclusiveness;
                if channel == Channel::Stem {
                    let opening = exclusiveness * (1.0 - b.lateness).powi(2);
                    self.themes[pair][0] += opening * a.lateness;
                    self.themes[pair][1] += opening * (1.0 - a.lateness).powi(2);
                }
            }
        }
        self.repeats.push(Repeat {
            channel,
            sentences: uses.iter().map(|one| 1 << one.sentence).sum(),
            weight,
        });
    }

    fn scale_affinities(&mut self, tallies: &[[Tally; CHANNELS]], matches: &Array2<f32>) {
        for a in 0..self.edge() {
            for b in 0..a {
                let mut affinity = self.affinity[[a, b]];
                let [first, second] = [self.profiles[a], self.profiles[b]];
                affinity[0] = dot(&first.topic, &second.topic);
                affinity[1] = dot(&first.outline.meaning, &second.outline.meaning);
                affinity[2] = matches[[a, b]].midpoint(matches[[b, a]]);
                for (channel, sums) in affinity[LIKENESS..]
                    .as_chunks_mut::<2>()
                    .0
                    .iter_mut()
                    .enumerate()
                {
                    let size =
                        (tallies[a][channel].terms + 2.0) * (tallies[b][channel].terms + 2.0);
                    *sums = [sums[0].sqrt() / 2.0, (sums[1] / size.sqrt()).sqrt()];
                }
                self.affinity[[a, b]] = affinity;
                self.affinity[[b, a]] = affinity;
            }
        }
    }
}

/// The cosine of each sentence's unit vector with the sum of the others'.
fn likeness_to_rest<const N: usize>(
    profiles: &[&Profile],
    vector: impl Fn(&Profile) -> &[f32; N],
) -> Vec<f32> {
    let mut sum = ndarray::Array1::zeros(N);
    for profile in profiles {
        sum += &ndarray::aview1(vector(profile));
    }
    let likeness =
        |own: &[f32; N]| dot(own, &unit::<N>(std::array::from_fn(|at| sum[at] - own[at])));
    profiles
        .iter()
        .map(|profile| likeness(vector(profile)))
        .collect()
}
