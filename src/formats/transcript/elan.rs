//! ELAN's annotation format (EAF 2.7 to 3.0).

use rustc_hash::FxHashMap;

use super::tiers::{self, Interval, Tier};
use crate::formats::xml::{self, Node, attribute};

/// Where an annotation lies: between two time slots, or on the annotation that it refers to.
enum Anchor {
    Slots([String; 2]),
    Annotation(String),
}

#[derive(Default)]
struct Draft {
    tier: Tier,
    parent: Option<String>,
    annotations: Vec<(Option<String>, Anchor, String)>,
}

pub fn read(text: &str) -> Option<String> {
    let mut slots = FxHashMap::default();
    let mut drafts: Vec<Draft> = Vec::new();
    let (mut time, mut in_value, mut is_elan) = (0.0, false, false);
    xml::walk(text, |node| match node {
        Node::Open("ANNOTATION_DOCUMENT", _) => is_elan = true,
        // Slots are listed in order, so one without a value comes just after the one before it.
        Node::Open("TIME_SLOT", tag) => {
            let value = attribute(tag, "TIME_VALUE").and_then(|value| value.parse::<f64>().ok());
            time = value.map_or(time + 1e-4, |milliseconds| milliseconds / 1e3);
            slots.extend(attribute(tag, "TIME_SLOT_ID").map(|id| (id, time)));
        }
        Node::Open("TIER", tag) => drafts.push(Draft {
            tier: Tier {
                name: attribute(tag, "TIER_ID").unwrap_or_default(),
                participant: attribute(tag, "PARTICIPANT"),
                intervals: Vec::new(),
            },
            parent: attribute(tag, "PARENT_REF"),
            annotations: Vec::new(),
        }),
        Node::Open("ALIGNABLE_ANNOTATION" | "REF_ANNOTATION", tag) => {
            let anchor = match attribute(tag, "ANNOTATION_REF") {
                Some(id) => Anchor::Annotation(id),
                None => Anchor::Slots(
                    ["TIME_SLOT_REF1", "TIME_SLOT_REF2"]
                        .map(|name| attribute(tag, name).unwrap_or_default()),
                ),
            };
            if let Some(draft) = drafts.last_mut() {
                draft
                    .annotations
                    .push((attribute(tag, "ANNOTATION_ID"), anchor, String::new()));
            }
        }
        Node::Open("ANNOTATION_VALUE", _) => in_value = true,
        Node::Close("ANNOTATION_VALUE") => in_value = false,
        Node::Text(text) if in_value => {
            if let Some((.., value)) = drafts
                .last_mut()
                .and_then(|draft| draft.annotations.last_mut())
            {
                *value += text;
            }
        }
        _ => {}
    })?;
    is_elan.then(|| tiers::merge(speech(drafts, &slots)))
}

/// The tiers that hold speech. A dependent tier translates or divides its parent, unless that one
/// only marks the time, with labels such as *ref_012* or none.
fn speech(mut drafts: Vec<Draft>, slots: &FxHashMap<String, f64>) -> Vec<Tier> {
    drafts.sort_by_key(|draft| draft.parent.is_some());
    let mut times = FxHashMap::default();
    // The tiers that only mark the time and whose speech is still to come, with their speakers.
    let mut wordless = FxHashMap::default();
    let mut tiers = Vec::new();
    for Draft {
        mut tier,
        parent,
        annotations,
    } in drafts
    {
        let mut end = 0.0;
        for (id, anchor, text) in annotations {
            let [from, to] = match &anchor {
                Anchor::Slots(ids) => ids.each_ref().map(|id| slots.get(id).copied()),
                Anchor::Annotation(id) => times
                    .get(id)
                    .map_or([None; 2], |&times: &[f64; 2]| times.map(Some)),
            };
            let start = from.unwrap_or(end);
            end = to.unwrap_or(start);
            times.extend(id.map(|id| (id, [start, end])));
            tier.intervals.push(Interval { start, end, text });
        }
        let is_wordless = tier
            .intervals
            .iter()
            .all(|interval| is_reference(&interval.text));
        match parent {
            None if is_wordless => drop(wordless.insert(tier.name, tier.participant)),
            None => tiers.push(tier),
            Some(_) if is_wordless || tier.is_annotation() => {}
            Some(parent) => {
                if let Some(speaker) = wordless.remove(&parent) {
                    tier.participant = tier.participant.or(speaker).or(Some(parent));
                    tiers.push(tier);
                }
            }
        }
    }
    tiers
}

fn is_reference(text: &str) -> bool {
    text.trim().is_empty() || !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit())
}
