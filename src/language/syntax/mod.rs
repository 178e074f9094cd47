//! Tags, lemmas and roles of words in context.
