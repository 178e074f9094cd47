//! The screening API, for JavaScript.
