//! ELAN's annotation format (EAF 2.7 to 3.0).

use rustc_hash::FxHashMap;

use super::tiers::{self, Tier};
use crate::formats::xml::{self, Node, attribute};

/// Where an annotation starts: at a time slot, or with the annotation that it refers to.
enum Anchor {
    Slot(String),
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
            time = value.map_or(time + 1e-6, |milliseconds| milliseconds / 1e3);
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
                None => Anchor::Slot(attribute(tag, "TIME_SLOT_REF1").unwrap_or_default()),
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
    let mut starts = FxHashMap::default();
    let mut wordless = FxHashMap::default();
    let mut tiers = Vec::new();
    for Draft {
        mut tier,
        parent,
        annotations,
    } in drafts
    {
        let mut start = 0.0;
        for (id, anchor, text) in annotations {
            let known = match &anchor {
                Anchor::Slot(slot) => slots.get(slot),
                Anchor::Annotation(id) => starts.get(id),
            };
            start = known.copied().unwrap_or(start);
            starts.extend(id.map(|id| (id, start)));
            tier.intervals.push((start, text));
        }
        tier.intervals.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_reference = |text: &str| {
            text.trim().is_empty()
                || !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit())
        };
        let is_wordless = tier.intervals.iter().all(|(_, text)| is_reference(text));
        let inherited = match &parent {
            Some(parent) if !is_wordless && !tier.is_annotation() => wordless.remove(parent),
            Some(_) => None,
            None => Some(None),
        };
        match inherited {
            Some(_) if is_wordless => {
                drop(wordless.insert(tier.name, tier.participant.or(Some(String::new()))))
            }
            Some(owner) => {
                let owner: Option<String> = owner;
                tier.participant = tier
                    .participant
                    .or(owner.filter(|name| !name.is_empty()))
                    .or(parent);
                tiers.push(tier);
            }
            None => {}
        }
    }
    tiers
}
