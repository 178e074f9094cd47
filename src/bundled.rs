//! The trained models, compiled into the program.

use std::sync::{Arc, LazyLock};

use crate::language::Language;
use crate::model::Model;
use crate::{coherence, recall};

pub const LANGUAGE: &[u8] = include_bytes!("../models/language.bin");
pub const RECALL: &[u8] = include_bytes!("../models/recall.bin");
pub const PAPER: &[u8] = include_bytes!("../models/paper.bin");
pub const SCREENING: &[u8] = include_bytes!("../models/screening.bin");
pub const SYNTAX: &[u8] = include_bytes!("../models/syntax.bin");
pub const COHERENCE: &[u8] = include_bytes!("../models/coherence.bin");

const STALE: &str = "the bundled models match the code";

pub fn language() -> Arc<Language> {
    static LOADED: LazyLock<Arc<Language>> =
        LazyLock::new(|| Arc::new(Language::from_bytes(LANGUAGE).expect(STALE)));
    LOADED.clone()
}

pub fn recall() -> &'static recall::Models {
    static LOADED: LazyLock<recall::Models> = LazyLock::new(|| {
        recall::Models::load(language(), [RECALL, PAPER, SCREENING]).expect(STALE)
    });
    &LOADED
}

pub fn coherence() -> &'static coherence::Models {
    static LOADED: LazyLock<coherence::Models> =
        LazyLock::new(|| coherence::Models::load(language(), [SYNTAX, COHERENCE]).expect(STALE));
    &LOADED
}
