//! Training and measuring: screening.

mod twins;

pub use twins::twins;

use super::{Job, ModelFile, Report};

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[];

pub const EXPERIMENTS: &[Job<Report>] = &[];
