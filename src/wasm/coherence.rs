//! The coherence API, for JavaScript.
