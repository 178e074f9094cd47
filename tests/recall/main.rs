//! Meada's method scores as a clinician would. Every sentence here is invented.
#![cfg(not(target_arch = "wasm32"))]

mod built_in;
#[path = "../common/mod.rs"]
mod common;
mod own_story;

use meada::bundled;
use meada::recall::{Method, Options, Score, Scorer, Story};

fn built_in(id: &str) -> Story {
    let stories = bundled::recall().stories();
    stories.into_iter().find(|story| story.id == id).unwrap()
}

fn scorer(story: Story) -> Scorer {
    Scorer::new(bundled::recall(), story, Method::Meada).unwrap()
}

fn score(story: &Story, text: &str) -> Score {
    scorer(story.clone())
        .score(text, &Options::default())
        .unwrap()
}

/// Each line is a text, a bar, then units that it must earn (+) and must not (-).
fn check(story: &Story, cases: &str) {
    let mut wrong = Vec::new();
    for (text, expected) in cases.lines().filter_map(|line| line.split_once('|')) {
        let units = score(story, text).units;
        for (sign, id) in expected.split_whitespace().map(|item| item.split_at(1)) {
            let unit = &units[story.index_of(id).unwrap()];
            if unit.recalled != (sign == "+") {
                wrong.push(format!(
                    "{}: {sign}{id} has {:.2}",
                    text.trim(),
                    unit.probability
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn the_built_in_stories_reach_their_floors() {
    let Some(study) = common::Study::run("recall") else {
        return;
    };
    for (story, per_sentence, per_retelling) in [("Wallet", 0.90, 0.93), ("Lúcia", 0.88, 0.90)] {
        let figure = |name| study.figure("recall", &[name], story);
        assert!(figure("Micro-F1 per sentence") >= per_sentence);
        assert!(figure("F1 per retelling") >= per_retelling);
        assert!(figure("Mean error of the total") <= 0.9);
        assert!(figure("Total for other stories") <= 0.5);
        assert!(figure("Total for the Dog story") <= 0.5);
    }
}

#[test]
fn a_story_left_out_of_training_reaches_its_floors() {
    let Some(study) = common::Study::run("new-story") else {
        return;
    };
    for story in ["wallet", "lucia", "cinderella"] {
        let figure = |reviewed, name| study.figure("new-story", &[story, reviewed], name);
        assert!(figure("0", "F1 per retelling") >= 0.85);
        assert!(figure("0", "Error of the total, share of maximum") <= 0.1);
        assert!(figure("10", "F1 per retelling") >= 0.9);
    }
}
