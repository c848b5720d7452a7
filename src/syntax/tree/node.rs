//! [`Node`], a handle to one node of a [`Tree`], and the ways to walk from it to the others.

use std::iter::successors;
use std::ops::Range;

use super::parse::Entry;
use super::{Kind, Tree};

/// How many nodes on either side of a node count as near it. This is some 30 lines.
const NEAR: usize = 500;

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree<'t>,
    /// Its place in the order of the text. A node comes before those inside it.
    pub id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.id]
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// Whether it is of this kind.
    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The name that the grammar gives to this child of its parent, such as "condition".
    pub fn field(self) -> &'static str {
        self.entry().field
    }

    pub fn depth(self) -> usize {
        self.entry().depth
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn start(self) -> usize {
        self.entry().range.start
    }

    pub fn end(self) -> usize {
        self.entry().range.end
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    /// Whether two nodes have the same text, spaces aside.
    pub fn has_same_code(self, other: Self) -> bool {
        super::without_spaces(self.text()) == super::without_spaces(other.text())
    }

    /// The number of the line that it starts on, from 1.
    pub fn line(self) -> usize {
        self.tree.line(self.start())
    }

    /// The node around it. The root is its own parent.
    pub fn parent(self) -> Self {
        self.tree.node(self.entry().parent)
    }

    /// Walks outwards: the node itself, its parent, and so on to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| (node.id > 0).then(|| node.parent()))
    }

    /// The innermost node of a kind around it, which may be the node itself.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().next).contains(&other.id)
    }

    /// Walks the node itself and all that is inside it, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.id..self.entry().next).map(move |id| self.tree.node(id))
    }

    /// Its descendants of a kind.
    pub fn find_all(self, kind: Kind) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(move |node| node.is(kind))
    }

    /// Walks the nodes near it in the text, which takes no longer in a long program.
    pub fn nearby(self) -> impl Iterator<Item = Self> {
        let end = self.tree.entries.len().min(self.id + NEAR);
        (self.id.saturating_sub(NEAR)..end).map(move |id| self.tree.node(id))
    }

    pub fn is_first_child(self) -> bool {
        self.id == self.parent().id + 1
    }

    pub fn is_leaf(self) -> bool {
        self.entry().next == self.id + 1
    }

    /// The first node that comes after all of this one.
    pub fn next_node(self) -> Option<Self> {
        (self.entry().next < self.tree.entries.len()).then(|| self.tree.node(self.entry().next))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let first = (!self.is_leaf()).then(|| self.tree.node(self.id + 1));
        successors(first, move |child| child.next_node().filter(|&next| self.contains(next)))
    }

    /// Its children, leaving out keywords and signs.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| !child.is(Kind::Token))
    }

    /// Its first child that has one of these field names.
    pub fn child_by_field(self, fields: &[&str]) -> Option<Self> {
        self.children().find(|child| fields.contains(&child.field()))
    }
}
