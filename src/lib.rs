//! Story recall and abstract coherence for Brazilian Portuguese.
//!
//! The library takes bytes and text and returns plain data: it reads no files and no clock.
//! Each module imports only those listed before it, and the two jobs, [`recall`] and
//! [`coherence`], never import each other.

pub mod model;

pub mod text;

pub mod learn;

pub mod language;

pub mod coherence;
pub mod recall;

pub mod discourse;

pub mod formats;

#[cfg(feature = "bundled")]
pub mod bundled;

#[cfg(feature = "study")]
pub mod study;

#[cfg(any(feature = "web", all(feature = "office", target_arch = "wasm32")))]
pub mod wasm;
