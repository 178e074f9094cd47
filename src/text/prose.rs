//! Sentences of written prose.
