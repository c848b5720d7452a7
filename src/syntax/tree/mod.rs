//! A source as a tree whose kinds are the same in every language, and what its names mean.

mod expressions;
mod kind;
mod names;
mod node;
mod outline;
mod statements;
mod tree;
mod twins;

pub use kind::Kind;
pub use names::{Names, Sort};
pub use node::Node;
pub use outline::{fingerprint, without_comments};
pub use tree::Tree;
pub use twins::{Twins, axis};

/// The names and numbers in a piece of code.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first of each that read the same.
pub fn distinct<'t>(nodes: impl Iterator<Item = Node<'t>>) -> impl Iterator<Item = Node<'t>> {
    let mut seen = rustc_hash::FxHashSet::default();
    nodes.filter(move |node| seen.insert(squeezed(node.text())))
}

/// A piece of code without its spaces, for comparing.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
