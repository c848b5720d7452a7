//! A source with what does not matter to a machine taken out.

use rustc_hash::FxHashMap;
use std::fmt::Write;

use super::{Kind, Names, Tree};

/// Each character of a comment becomes a space, so lines and columns stay.
pub fn without_comments(language: &str, text: &str) -> String {
    let Some(Tree { bare, .. }) = Tree::parse(language, text) else { return text.into() };
    text.char_indices().map(|(at, c)| if bare.as_bytes()[at] == b' ' { ' ' } else { c }).collect()
}

/// A text that is equal for programs that are the same but for names, comments and layout.
pub fn fingerprint(language: &str, text: &str) -> String {
    let Some(tree) = Tree::tractable(language, text) else { return text.into() };
    let names = Names::of(&tree);
    let (mut numbers, mut outline) = (FxHashMap::default(), String::new());
    for leaf in tree.nodes().filter(|node| node.is_leaf()) {
        let (word, depth, next) = (leaf.text(), leaf.depth(), numbers.len());
        // A library's names are not the author's choice: `min` is not `max`.
        let _ = match !leaf.is(Kind::Token) && names.is_own(word) {
            true => write!(outline, "{depth}:#{} ", numbers.entry(word).or_insert(next)),
            false => write!(outline, "{depth}:{word} "),
        };
    }
    outline
}
