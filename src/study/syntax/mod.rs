//! Training and measuring: syntax.

use super::{Job, ModelFile, Report};

pub const TRAINERS: &[Job<Vec<ModelFile>>] = &[];

pub const EXPERIMENTS: &[Job<Report>] = &[];
