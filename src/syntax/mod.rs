//! Syntax trees of the five languages, and what can be asked of them.

pub mod tree;
