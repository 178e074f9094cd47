//! ASSIN 2's entailment pairs as tiny stories: the hypothesis is a unit, and the text retells it.

use anyhow::Result;

use crate::recall::{Labelled, Story, Unit};
use crate::study::Lab;
use crate::study::papers::assin;

/// About as many pairs as the invented stories have sentences.
const PAIRS: usize = 1500;
/// A longer hypothesis is like no unit.
const LONGEST: usize = 8;

pub fn stories(lab: &Lab) -> Result<Vec<(Story, Labelled)>> {
    let pairs = assin::pairs(lab, "assin2-train-only")?.into_iter();
    let stories = pairs.filter_map(|pair| {
        let [text, hypothesis] = <[String; 2]>::try_from(pair.sentences).ok()?;
        // Near pairs that are not entailed often differ by less than a clinician would mind.
        let clear = pair.entailed || pair.similarity < 4.0;
        let story = Story::new("assin", "ASSIN", vec![Unit::new("H", &hypothesis)]);
        let sentences = vec![(text, if pair.entailed { vec![0] } else { Vec::new() })];
        (clear && hypothesis.split(' ').count() <= LONGEST)
            .then_some((story, Labelled { sentences }))
    });
    Ok(stories.take(PAIRS).collect())
}
