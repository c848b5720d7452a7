//! Syntax trees of the five languages, and what can be asked of them.
//!
//! A [`Language`] parses a source with its tree-sitter grammar. An [`Outline`] answers what building
//! and running a program needs to know, such as its imports and whether it has a `main`. The [`tree`]
//! module gives the same kinds of node in every language, for the search for a fix to edit.

mod language;
mod outline;
pub mod tree;

pub use language::Language;
pub use outline::Outline;
