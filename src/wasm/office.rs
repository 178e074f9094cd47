//! The office API, for JavaScript.
