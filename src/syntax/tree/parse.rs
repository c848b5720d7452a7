//! Builds a [`Tree`] from what tree-sitter parses, smoothing over the grammars' differences.
//!
//! The tree is a flat list in the order of the text, so no depth of nesting recurses.

use std::ops::Range;
use tree_sitter::TreeCursor;

use super::{Kind, Node};
use crate::syntax::Language;

// The limits of `Tree::parse_bounded`. Its callers look outwards and sideways from every node, so
// their work grows with the depth and the width as well as with the size.

/// The most nodes that a source may have, which is about 5,000 lines.
const MAX_NODES: usize = 100_000;
const MAX_DEPTH: usize = 100;
/// The most items that one list or call may have.
const MAX_ITEMS: usize = 2_500;

/// The length of the longest `i32`, with its sign. No edit changes a longer number.
const MAX_NUMBER_LENGTH: usize = 11;

impl Language {
    /// Whether braces mark its blocks. If not, indentation does, statements end with no sign, and a
    /// variable is declared by assigning to it.
    pub fn has_braces(self) -> bool {
        self != Self::Python
    }

    /// Whether a function may use a name that is declared below it.
    pub(super) fn hoists_names(self) -> bool {
        !matches!(self, Self::C | Self::Cpp)
    }
}

/// What the tree stores of a node. A [`Node`] is a handle to one of these.
pub(super) struct Entry {
    pub kind: Kind,
    pub field: &'static str,
    pub range: Range<usize>,
    pub parent: usize,
    /// The first entry that is not inside this one.
    pub next: usize,
    pub depth: usize,
}

pub struct Tree<'t> {
    pub text: &'t str,
    /// The text with a space for each byte of its comments.
    pub uncommented: String,
    pub language: Language,
    pub(super) entries: Vec<Entry>,
    line_starts: Vec<usize>,
}

impl<'t> Tree<'t> {
    /// Parses a source, errors and all. Returns `None` for one that is mostly errors.
    pub fn parse(language: Language, text: &'t str) -> Option<Self> {
        let parsed = language.parse(text)?;
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        let mut tree =
            Self { text, uncommented: text.into(), language, entries: Vec::new(), line_starts };
        tree.fill(parsed.walk());
        Some(tree)
    }

    /// Parses a source, unless it is too large, deep or wide to analyse node by node.
    pub fn parse_bounded(language: Language, text: &'t str) -> Option<Self> {
        let is_wide = |node: Node| {
            matches!(node.kind(), Kind::List | Kind::Arguments) && node.parts().count() > MAX_ITEMS
        };
        Self::parse(language, text).filter(|tree| {
            tree.entries.len() <= MAX_NODES
                && !tree.nodes().any(|node| node.depth() > MAX_DEPTH || is_wide(node))
        })
    }

    /// Adds an entry for each node under the cursor.
    fn fill(&mut self, mut cursor: TreeCursor) {
        // For each level of the cursor, the entry that its children belong to.
        let mut open: Vec<usize> = Vec::new();
        loop {
            let parent = open.last().copied();
            if let Some(owner) = self.enter(&cursor, parent).filter(|_| cursor.goto_first_child()) {
                open.push(owner);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(owner) = open.pop() else { return };
                cursor.goto_parent();
                // A Python block would otherwise take in the comments that follow it.
                let (next, end) =
                    (self.entries.len(), self.entries[self.entries.len() - 1].range.end);
                let entry = &mut self.entries[owner];
                (entry.next, entry.range.end) = (next, end.max(entry.range.start));
            }
        }
    }

    /// Adds the cursor's node. Gives the entry for its children, unless they are to be left out.
    fn enter(&mut self, cursor: &TreeCursor, parent: Option<usize>) -> Option<usize> {
        let (node, field) = (cursor.node(), cursor.field_name().unwrap_or(""));
        let (name, mut range) = (node.kind(), node.byte_range());
        let text = self.text.get(range.clone())?;
        if name.ends_with("comment") {
            let blank = |byte| if matches!(byte, b'\r' | b'\n') { byte as char } else { ' ' };
            self.uncommented.replace_range(range, &text.bytes().map(blank).collect::<String>());
            return None;
        }
        if parent.is_some() && (text.is_empty() || name == "line_continuation") {
            return None;
        }
        let mut kind = if node.is_named() { Kind::of(name) } else { Kind::Token };
        let is_number = |text: &str| text.len() <= MAX_NUMBER_LENGTH && text.parse::<i64>().is_ok();
        let parent_kind = parent.map(|id| self.entries[id].kind);
        let may_follow_a_dot = matches!(parent_kind, Some(Kind::Member | Kind::Call));
        let is_in_local_declaration = parent
            .is_some_and(|id| self.entries[self.entries[id].parent].kind == Kind::Block)
            && parent_kind == Some(Kind::Declaration);
        match kind {
            // C++ alone wraps the index of `a[i]` in a node.
            _ if name == "subscript_argument_list" => return parent,
            // The grammars leave the value of `#define N (100)` unparsed.
            _ if name == "preproc_arg" => {
                let whole = text.split("//").next()?.trim_end();
                let inner = whole.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
                let value = inner.filter(|inner| is_number(inner)).unwrap_or(whole);
                range.start += (whole.len() - value.len()) / 2;
                range.end = range.start + value.len();
                kind = if is_number(value) { Kind::Number } else { kind };
            }
            // `*p` can be assigned to, as a member can.
            _ if name == "pointer_expression" && text.starts_with('*') => kind = Kind::Member,
            // C++ reads `vector<int> copy(old);` as if it declared a function.
            _ if name == "function_declarator" && is_in_local_declaration => {
                kind = Kind::Declarator
            }
            Kind::Parameters if parent_kind == Some(Kind::Declarator) => kind = Kind::Arguments,
            Kind::NameWrapper if parent_kind == Some(Kind::Arguments) => return parent,
            _ if name == "type_identifier" && parent_kind == Some(Kind::Arguments) => {
                kind = Kind::Name
            }
            // `-1` is one number.
            Kind::Unary if is_number(text) => kind = Kind::Number,
            // Python calls its `for x in items` a plain `for`.
            Kind::For if node.child_by_field_name("right").is_some() => kind = Kind::ForEach,
            Kind::Name if may_follow_a_dot && matches!(field, "attribute" | "field" | "name") => {
                kind = Kind::Field;
            }
            _ => {}
        }
        let (id, depth) = (self.entries.len(), parent.map_or(0, |id| self.entries[id].depth + 1));
        let parent = parent.unwrap_or(0);
        self.entries.push(Entry { kind, field, range, parent, next: id + 1, depth });
        (kind != Kind::Number && name != "string_content").then_some(id)
    }

    pub fn node(&'t self, id: usize) -> Node<'t> {
        Node { tree: self, id }
    }

    pub fn root(&'t self) -> Node<'t> {
        self.node(0)
    }

    /// Walks every node in the order of the text.
    pub fn nodes(&'t self) -> impl DoubleEndedIterator<Item = Node<'t>> + ExactSizeIterator {
        (0..self.entries.len()).map(|id| self.node(id))
    }

    /// The number of the line that a byte is in, from 1.
    pub fn line(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    /// The line that a byte is in, without its line end.
    pub fn line_around(&self, at: usize) -> Range<usize> {
        let line = self.line(at);
        let (start, next) = (self.line_starts[line - 1], self.line_starts.get(line));
        let text = &self.text[start..next.copied().unwrap_or(self.text.len())];
        start..start + text.trim_end_matches(['\r', '\n']).len()
    }

    /// The line end that the text uses.
    pub fn newline(&self) -> &'static str {
        if self.text[self.line_around(0).end..].starts_with("\r\n") { "\r\n" } else { "\n" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_has_one_shape_in_every_language() {
        let braced = "for (int i = 0; i < n; i++) a[i][j] = -1;";
        let sources = [
            (Language::Python, "for i in range(n):\n    a[i][j] = -1\n".to_owned()),
            (Language::JavaScript, braced.replace("int", "let")),
            (Language::C, format!("void f() {{ {braced} }}")),
            (Language::Cpp, format!("void f() {{ {braced} }}")),
            (Language::Java, format!("class A {{ void f() {{ {braced} }} }}")),
        ];
        for (language, text) in sources {
            let tree = Tree::parse(language, &text).unwrap();
            let the_loop = tree.nodes().find(|node| node.kind().is_loop()).unwrap();
            assert_eq!(the_loop.loop_variable().unwrap().text(), "i");
            let body = the_loop.body().unwrap().statements();
            let (target, value) = body[0].expression().unwrap().assignment().unwrap();
            let (row, column) = target.cell().unwrap();
            assert_eq!((row.text(), column.text(), value.number()), ("i", "j", Some(-1)));
        }
    }

    #[test]
    fn a_source_past_a_limit_is_parsed_but_not_analysed() {
        let deep = format!("x = {}1{};", "(".repeat(20_000), ")".repeat(20_000));
        let chain = format!("x = {}1;", "1+".repeat(20_000));
        let list = |items: usize| format!("x = [{}];", "1,".repeat(items));
        for text in [deep, chain, list(MAX_ITEMS + 1)] {
            assert!(Tree::parse(Language::JavaScript, &text).is_some());
            assert!(Tree::parse_bounded(Language::JavaScript, &text).is_none());
        }
        assert!(Tree::parse_bounded(Language::JavaScript, &list(MAX_ITEMS)).is_some());
    }

    #[test]
    fn lines_are_found_without_their_ends() {
        let tree = Tree::parse(Language::Python, "a = 1\r\nb = 2\r\n").unwrap();
        assert_eq!((tree.line(7), tree.line_around(7), tree.newline()), (2, 7..12, "\r\n"));
    }
}
