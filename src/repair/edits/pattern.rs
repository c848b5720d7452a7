//! Patterns such as `$a + 1`, matched against a tree's words whatever the spacing.

use std::ops::Range;

use crate::repair::patch::Patch;
use crate::syntax::tree::{Kind, Node, squeezed};

pub struct Match<'t> {
    start: Node<'t>,
    range: Range<usize>,
    holes: Vec<(&'static str, Node<'t>)>,
}

/// The name of the hole that a pattern starts with, and the rest.
fn hole(pattern: &str) -> Option<(&str, &str)> {
    let name = pattern.strip_prefix('$')?;
    let length = name.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(name.len());
    (length > 0).then(|| name.split_at(length))
}

impl<'t> Match<'t> {
    /// A match of exactly this node.
    pub fn whole(pattern: &'static str, node: Node<'t>) -> Option<Self> {
        Self::new(pattern, node, node, true)
    }

    /// A match that starts at a node and ends anywhere within another.
    pub fn leading(pattern: &'static str, start: Node<'t>, within: Node<'t>) -> Option<Self> {
        Self::new(pattern, start, within, false)
    }

    fn new(
        pattern: &'static str,
        start: Node<'t>,
        within: Node<'t>,
        is_whole: bool,
    ) -> Option<Self> {
        let mut found = Self { start, range: start.start()..start.start(), holes: Vec::new() };
        found.go_on(pattern, Some(start), within, is_whole).then_some(found)
    }

    fn go_on(
        &mut self,
        pattern: &'static str,
        next: Option<Node<'t>>,
        within: Node<'t>,
        is_whole: bool,
    ) -> bool {
        let (pattern, next) = (pattern.trim_start(), next.filter(|&it| within.contains(it)));
        if pattern.is_empty() {
            return !is_whole || next.is_none();
        }
        let Some(next) = next else { return false };
        let Some(leaf) = next.inside().find(|it| it.is_leaf()) else { return false };
        let Some((name, rest)) = hole(pattern) else {
            let word = leaf.text().trim();
            let is_word = |c: char| c.is_alphanumeric() || c == '_';
            // `<` must not match the start of `<=`, nor `1` that of `10`, nor `""` a space.
            let is_cut = |rest: &&str| {
                word.ends_with(is_word) && rest.starts_with(is_word)
                    || rest.starts_with('=') && leaf.parent().is(Kind::Binary)
            };
            let rest = pattern.strip_prefix(word).filter(|rest| !word.is_empty() && !is_cut(rest));
            self.range.end = leaf.end();
            return rest.is_some_and(|rest| self.go_on(rest, leaf.following(), within, is_whole));
        };
        // The nodes that start here, from the largest down.
        (next.id..=leaf.id).map(|id| next.tree.node(id)).filter(|it| !it.is(Kind::Token)).any(
            |node| {
                if self.get(name).is_some_and(|earlier| earlier.text() != node.text()) {
                    return false;
                }
                self.holes.push((name, node));
                self.range.end = node.end();
                self.go_on(rest, node.following(), within, is_whole) || self.holes.pop().is_none()
            },
        )
    }

    pub fn get(&self, name: &str) -> Option<Node<'t>> {
        self.holes.iter().find(|hole| hole.0 == name).map(|hole| hole.1)
    }

    /// Writes a template in its place. What fills the holes stays where it is if it can, so that
    /// its layout is kept and other edits can still reach into it.
    pub fn rewritten(&self, mut template: &str) -> Vec<Patch> {
        let whole = self.start.tree.text;
        let (mut patches, mut pending, mut done) = (Vec::new(), String::new(), self.range.start);
        let mut write = |range: Range<usize>, text: String| {
            if squeezed(&whole[range.clone()]) != squeezed(&text) || text.contains(['"', '\'']) {
                patches.push(Patch::new(range, text).narrowed(whole));
            }
        };
        while let Some(c) = template.chars().next() {
            let Some((name, rest)) = hole(template) else {
                pending.push(c);
                template = &template[c.len_utf8()..];
                continue;
            };
            template = rest;
            match self.holes.iter().find(|hole| hole.0 == name && hole.1.start() >= done) {
                Some((_, node)) => {
                    write(done..node.start(), std::mem::take(&mut pending));
                    done = node.end();
                }
                None => pending += self.get(name).map_or("", Node::text),
            }
        }
        write(done..self.range.end, pending);
        patches
    }
}
