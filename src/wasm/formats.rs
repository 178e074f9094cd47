//! The formats API, for JavaScript.
