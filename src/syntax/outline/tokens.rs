//! The leaves of a syntax tree as a flat list, without comments or code that `#if 0` turns off.

use std::ops::Range;
use tree_sitter::{Node, Tree};

pub struct Token {
    pub kind: TokenKind,
    pub range: Range<usize>,
    /// The line that it starts on, from 1.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Name,
    /// The text between a string's quotes. An interpolation ends one piece and starts the next.
    StringPiece,
    /// A keyword, a sign or a number.
    Other,
}

/// A node and those below it, in the order of the text, leaving out the children of any node that
/// `should_enter` refuses. It keeps no stack of its own, so no depth of nesting overflows one.
pub fn descendants<'t>(
    top: Node<'t>,
    should_enter: impl Fn(Node<'t>) -> bool,
) -> impl Iterator<Item = Node<'t>> {
    let mut cursor = top.walk();
    std::iter::successors(Some(top), move |&node| {
        if !(should_enter(node) && cursor.goto_first_child()) {
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return None;
                }
            }
        }
        Some(cursor.node())
    })
}

/// Lists the tokens of a tree, in the order of the text.
pub fn list(tree: &Tree, text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut disabled_until = 0;
    for node in descendants(tree.root_node(), |node| !is_comment(node)) {
        let (range, line) = (node.byte_range(), node.start_position().row + 1);
        if range.start < disabled_until || range.is_empty() || text.get(range.clone()).is_none() {
            continue;
        }
        if let Some(end) = end_of_disabled_code(node, text) {
            disabled_until = end;
        } else if is_string(node) {
            let pieces = string_pieces(node, text).into_iter();
            tokens.extend(pieces.map(|range| Token { kind: TokenKind::StringPiece, range, line }));
        } else if node.child_count() == 0 && !is_comment(node) && !is_string_part(node) {
            let is_name = node.kind().ends_with("identifier");
            let kind = if is_name { TokenKind::Name } else { TokenKind::Other };
            tokens.push(Token { kind, range, line });
        }
    }
    tokens
}

/// Where the code ends that this node turns off, if it is an `#if 0`.
pub fn end_of_disabled_code(node: Node, text: &str) -> Option<usize> {
    if node.kind() != "preproc_if" {
        return None;
    }
    let condition = text.get(node.child_by_field_name("condition")?.byte_range())?;
    let alternative = node.child_by_field_name("alternative");
    (condition == "0").then(|| alternative.map_or(node.end_byte(), |branch| branch.start_byte()))
}

fn is_comment(node: Node) -> bool {
    node.kind().ends_with("comment")
}

fn is_string(node: Node) -> bool {
    node.is_named() && matches!(node.kind(), "string" | "string_literal" | "template_string")
}

/// Whether it is a quote, an escape or plain text within a string or a character.
fn is_string_part(node: Node) -> bool {
    let kind = node.kind();
    kind.contains("string_") || matches!(kind, "\"" | "'" | "`" | "character" | "escape_sequence")
}

/// The ranges between a string's quotes and its interpolations.
fn string_pieces(string: Node, text: &str) -> Vec<Range<usize>> {
    let children: Vec<_> = string.children(&mut string.walk()).collect();
    let [opening, inside @ .., closing] = &children[..] else { return Vec::new() };
    let (mut pieces, mut start) = (Vec::new(), opening.end_byte());
    for child in inside {
        if matches!(child.kind(), "interpolation" | "template_substitution") {
            pieces.push(start..child.start_byte());
            start = child.end_byte();
        }
    }
    pieces.push(start..closing.start_byte());
    pieces.retain(|piece| text.get(piece.clone()).is_some());
    pieces
}
