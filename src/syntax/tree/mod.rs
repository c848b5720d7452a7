//! A source as a tree whose kinds of node are the same in every language.
//!
//! A [`Tree`] holds the nodes in the order of the text, and a [`Node`] is a cheap handle to one, with
//! a [`Kind`] and methods that ask about it. [`Names`] tells where each name is declared and how it
//! is used, and [`Axes`] pairs names such as `x` and `y`. The search for a fix is the main caller;
//! grading uses [`fingerprint`] to find programs that are the same.

mod axes;
mod expressions;
mod kind;
mod names;
mod node;
mod normal_forms;
mod parse;
mod statements;

pub use axes::{Axes, is_second_axis};
pub use kind::Kind;
pub use names::{Names, ValueKind, is_only_set};
pub use node::Node;
pub use normal_forms::{fingerprint, without_comments};
pub use parse::Tree;

/// Splits a piece of code into its names and numbers.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Keeps the first of any nodes that read the same.
pub fn distinct<'t>(nodes: impl Iterator<Item = Node<'t>>) -> impl Iterator<Item = Node<'t>> {
    let mut seen = rustc_hash::FxHashSet::default();
    nodes.filter(move |node| seen.insert(without_spaces(node.text())))
}

/// Takes the spaces out of a piece of code, so that it can be compared whatever its layout.
pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
