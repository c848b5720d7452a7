//! Matches patterns such as `$a + 1` against a tree's words, whatever the spacing.
//!
//! A hole such as `$a` stands for any one node. A [`Match`] remembers what filled each hole, and
//! turns a template with the same holes into patches.

use std::ops::Range;

use crate::repair::patch::Patch;
use crate::syntax::tree::{Kind, Node, without_spaces};

pub struct Match<'t> {
    start: Node<'t>,
    range: Range<usize>,
    holes: Vec<(&'static str, Node<'t>)>,
}

/// Splits the name of a leading hole from the rest of a pattern.
fn hole(pattern: &str) -> Option<(&str, &str)> {
    let name = pattern.strip_prefix('$')?;
    let length = name.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(name.len());
    (length > 0).then(|| name.split_at(length))
}

impl<'t> Match<'t> {
    /// Matches exactly this node.
    pub fn whole(pattern: &'static str, node: Node<'t>) -> Option<Self> {
        Self::new(pattern, node, node, true)
    }

    /// Matches from the start of a node to anywhere within another.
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
        found.consume(pattern, Some(start), within, is_whole).then_some(found)
    }

    /// Matches the rest of a pattern from the node `next` on, backtracking over what fills a hole.
    fn consume(
        &mut self,
        pattern: &'static str,
        next: Option<Node<'t>>,
        within: Node<'t>,
        is_whole: bool,
    ) -> bool {
        let (pattern, next) = (pattern.trim_start(), next.filter(|&node| within.contains(node)));
        if pattern.is_empty() {
            return !is_whole || next.is_none();
        }
        let Some(next) = next else { return false };
        let Some(leaf) = next.descendants().find(|node| node.is_leaf()) else { return false };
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
            return rest.is_some_and(|rest| self.consume(rest, leaf.next_node(), within, is_whole));
        };
        // Each node that starts here may fill the hole. The largest is tried first.
        let starting_here = (next.id..=leaf.id).map(|id| next.tree.node(id));
        for node in starting_here.filter(|node| !node.is(Kind::Token)) {
            if self.get(name).is_some_and(|earlier| earlier.text() != node.text()) {
                continue;
            }
            self.holes.push((name, node));
            self.range.end = node.end();
            if self.consume(rest, node.next_node(), within, is_whole) {
                return true;
            }
            self.holes.pop();
        }
        false
    }

    /// The node that fills a hole.
    pub fn get(&self, name: &str) -> Option<Node<'t>> {
        self.holes.iter().find(|(hole, _)| *hole == name).map(|&(_, node)| node)
    }

    /// Writes a template in its place. What fills the holes stays where it is if it can, so that
    /// its layout is kept and other edits can still reach into it.
    pub fn rewrite(&self, mut template: &str) -> Vec<Patch> {
        let whole = self.start.tree.text;
        let (mut patches, mut pending, mut done) = (Vec::new(), String::new(), self.range.start);
        let mut write = |range: Range<usize>, text: String| {
            if without_spaces(&whole[range.clone()]) != without_spaces(&text)
                || text.contains(['"', '\''])
            {
                patches.push(Patch::new(range, text).narrow(whole));
            }
        };
        while let Some(c) = template.chars().next() {
            let Some((name, rest)) = hole(template) else {
                pending.push(c);
                template = &template[c.len_utf8()..];
                continue;
            };
            template = rest;
            match self.holes.iter().find(|(hole, node)| *hole == name && node.start() >= done) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::repair::patch::apply;
    use crate::syntax::{Language, tree::Tree};

    fn rewrite(text: &str, pattern: &'static str, template: &str) -> Option<String> {
        let tree = Tree::parse(Language::Python, text).unwrap();
        let found = tree.nodes().find_map(|node| Match::whole(pattern, node))?;
        apply(text, 0..text.len(), &found.rewrite(template))
    }

    #[test]
    fn what_fills_a_hole_keeps_its_layout() {
        assert_eq!(
            rewrite("f( 1,2 )+1%4", "$a + $b % $c", "($a + $b) % $c").unwrap(),
            "(f( 1,2 )+1) % 4"
        );
    }

    #[test]
    fn a_pattern_matches_whole_words_and_equal_holes_only() {
        assert_eq!(rewrite("a + 1", "$a + 10", "$a"), None);
        assert_eq!(rewrite("a < b", "$a <= $b", "$a"), None);
        assert_eq!(rewrite("a * b", "$a * $a", "$a"), None);
        assert_eq!(rewrite("b * b", "$a * $a", "1 << $a").unwrap(), "1 << b");
    }
}
