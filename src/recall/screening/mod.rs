//! Where a score falls among reference groups, and what that says of impairment.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A story's reference groups.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Reference {}

/// The built-in stories' reference groups.
#[derive(Default, Serialize, Deserialize)]
pub struct ScreeningModel;

impl crate::model::Model for ScreeningModel {
    const NAME: &'static str = "screening";
    const VERSION: u16 = 1;
}

impl ScreeningModel {
    pub fn reference(&self, _story_id: &str) -> Option<Reference> {
        None
    }
}
