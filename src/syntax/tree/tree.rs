//! Parsing. The tree is a flat list in the order of the text, so no depth of nesting recurses.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};
use tree_sitter::{ParseOptions, ParseState, Parser, TreeCursor};

use super::{Kind, Node};
use crate::repair::languages::Language;

/// Sound code parses at megabytes a second, but recovering from endless errors could take minutes.
const PATIENCE: Duration = Duration::from_secs(2);

/// About 5,000 lines.
const MOST_NODES: usize = 100_000;
const DEEPEST: usize = 100;
/// The items of one list or call.
const WIDEST: usize = 2_500;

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
    pub bare: String,
    pub language: &'static Language,
    pub(super) entries: Vec<Entry>,
    line_starts: Vec<usize>,
}

impl<'t> Tree<'t> {
    pub fn parse(language: &str, text: &'t str) -> Option<Self> {
        let language = Language::named(language)?;
        let mut parser = Parser::new();
        parser.set_language(&(language.grammar)()).ok()?;
        let began = Instant::now();
        let mut progress = |_: &ParseState| match began.elapsed() < PATIENCE {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let options = ParseOptions::new().progress_callback(&mut progress);
        let mut read = |at: usize, _| text.as_bytes().get(at..).unwrap_or_default();
        let parsed = parser.parse_with_options(&mut read, None, Some(options))?;

        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        let mut tree = Self { text, bare: text.into(), language, entries: Vec::new(), line_starts };
        tree.fill(parsed.walk());
        Some(tree)
    }

    /// `None` unless it is small, shallow and narrow enough for work that looks outwards from every node.
    pub fn tractable(language: &str, text: &'t str) -> Option<Self> {
        Self::parse(language, text).filter(|tree| {
            let is_wide = |it: Node| {
                matches!(it.kind(), Kind::List | Kind::Arguments) && it.parts().count() > WIDEST
            };
            tree.entries.len() <= MOST_NODES
                && !tree.nodes().any(|it| it.depth() > DEEPEST || is_wide(it))
        })
    }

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
            self.bare.replace_range(range, &text.bytes().map(blank).collect::<String>());
            return None;
        }
        if parent.is_some() && (text.is_empty() || name == "line_continuation") {
            return None;
        }
        let mut kind = if node.is_named() { Kind::of(name) } else { Kind::Token };
        let is_number = |text: &str| text.len() < 12 && text.parse::<i64>().is_ok();
        let around = parent.map(|it| self.entries[it].kind);
        let after_dot = matches!(around, Some(Kind::Member | Kind::Call));
        let is_local = parent
            .is_some_and(|it| self.entries[self.entries[it].parent].kind == Kind::Block)
            && around == Some(Kind::Declaration);
        match kind {
            _ if name == "subscript_argument_list" => return parent,
            _ if name == "preproc_arg" => {
                let whole = text.split("//").next()?.trim_end();
                let inner = whole.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
                let value = inner.filter(|it| is_number(it)).unwrap_or(whole);
                range.start += (whole.len() - value.len()) / 2;
                range.end = range.start + value.len();
                kind = if is_number(value) { Kind::Number } else { kind };
            }
            _ if name == "pointer_expression" && text.starts_with('*') => kind = Kind::Member,
            // C++ reads `vector<int> copy(old);` as if it declared a function.
            _ if name == "function_declarator" && is_local => kind = Kind::Declarator,
            Kind::Parameters if around == Some(Kind::Declarator) => kind = Kind::Arguments,
            Kind::Shape if around == Some(Kind::Arguments) => return parent,
            _ if name == "type_identifier" && around == Some(Kind::Arguments) => kind = Kind::Name,
            Kind::Unary if is_number(text) => kind = Kind::Number,
            Kind::For if node.child_by_field_name("right").is_some() => kind = Kind::ForEach,
            Kind::Name if after_dot && matches!(field, "attribute" | "field" | "name") => {
                kind = Kind::Field;
            }
            _ => {}
        }
        let (id, depth) = (self.entries.len(), parent.map_or(0, |it| self.entries[it].depth + 1));
        let parent = parent.unwrap_or(0);
        self.entries.push(Entry { kind, field, range, parent, next: id + 1, depth });
        (kind != Kind::Number && name != "string_content").then_some(id)
    }

    pub fn node(&'t self, id: usize) -> Node<'t> {
        Node { tree: self, id }
    }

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

    pub fn newline(&self) -> &'static str {
        if self.text[self.line_around(0).end..].starts_with("\r\n") { "\r\n" } else { "\n" }
    }
}
