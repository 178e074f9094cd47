//! Measures of how a retelling was told.
