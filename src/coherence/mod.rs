//! Where the thread of a text breaks, and why.
