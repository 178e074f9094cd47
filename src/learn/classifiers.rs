//! The papers' classifiers.
