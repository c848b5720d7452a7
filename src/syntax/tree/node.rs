//! Finding one's way in a tree.

use std::iter::successors;
use std::ops::Range;

use super::tree::Entry;
use super::{Kind, Tree};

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

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// What its parent calls it, such as "condition".
    pub fn label(self) -> &'static str {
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

    pub fn line(self) -> usize {
        self.tree.line(self.start())
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.tree.node(self.entry().parent)
    }

    /// Itself, and then each node around it.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| (node.id > 0).then(|| node.parent()))
    }

    pub fn within(self, kind: Kind) -> Option<Self> {
        self.outwards().find(|node| node.is(kind))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().next).contains(&other.id)
    }

    /// Itself and all that is inside it.
    pub fn inside(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.id..self.entry().next).map(move |id| self.tree.node(id))
    }

    pub fn all(self, kind: Kind) -> impl DoubleEndedIterator<Item = Self> {
        self.inside().filter(move |node| node.is(kind))
    }

    pub fn is_leaf(self) -> bool {
        self.entry().next == self.id + 1
    }

    /// The first node that comes after all of this one.
    pub fn following(self) -> Option<Self> {
        (self.entry().next < self.tree.entries.len()).then(|| self.tree.node(self.entry().next))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let first = (!self.is_leaf()).then(|| self.tree.node(self.id + 1));
        successors(first, move |child| child.following().filter(|&next| self.contains(next)))
    }

    /// Its children but for keywords and signs.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| !child.is(Kind::Token))
    }

    pub fn labelled(self, labels: &[&str]) -> Option<Self> {
        self.children().find(|child| labels.contains(&child.label()))
    }
}
