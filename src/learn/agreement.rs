//! Agreement between two raters.
