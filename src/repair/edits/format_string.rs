//! Splits a quoted text into its words and the placeholders for values, such as `%.2f` or `{x}`, and
//! a call such as `printf` into that text and its values.

use std::ops::Range;

use crate::syntax::tree::{Kind, Node};

pub struct FormatString<'t> {
    source: &'t str,
    /// The bytes between its quotes.
    pub content: Range<usize>,
    pub placeholders: Vec<Range<usize>>,
}

impl<'t> FormatString<'t> {
    /// Returns `None` for any node but a text on one line.
    pub fn of(node: Node<'t>) -> Option<Self> {
        let text = Some(node.text())
            .filter(|text| node.is(Kind::StringLiteral) && !text.contains('\n'))?;
        let opening = text.find(['"', '\'', '`'])?;
        let inner = text[opening + 1..].strip_suffix(&text[opening..=opening])?;
        let start = node.start() + opening + 1;
        let in_source = |range: Range<usize>| start + range.start..start + range.end;
        let placeholders = find_placeholders(inner).into_iter().map(in_source).collect();
        Some(Self { source: node.tree.text, content: start..start + inner.len(), placeholders })
    }

    pub fn text(&self, range: &Range<usize>) -> &'t str {
        &self.source[range.clone()]
    }

    pub fn placeholder_texts(&self) -> Vec<&'t str> {
        self.placeholders.iter().map(|range| self.text(range)).collect()
    }

    /// Its content without the line breaks at either end.
    pub fn line(&self) -> Range<usize> {
        let content = self.text(&self.content);
        let rest = content.trim_start_matches("\\n");
        let start = self.content.end - rest.len();
        start..start + rest.trim_end_matches("\\n").len()
    }

    /// Whether it has anything but placeholders, spaces and line breaks.
    pub fn has_words_or_signs(&self) -> bool {
        self.fragments().iter().any(|fragment| !fragment.replace("\\n", "").trim().is_empty())
    }

    /// What stands before, between and after the placeholders of its line.
    pub fn fragments(&self) -> Vec<&'t str> {
        let line = self.line();
        let starts = std::iter::once(line.start).chain(self.placeholders.iter().map(|it| it.end));
        let ends = self.placeholders.iter().map(|it| it.start).chain([line.end]);
        starts.zip(ends).map(|(start, end)| self.source.get(start..end).unwrap_or("")).collect()
    }
}

/// A call whose first argument is a format.
pub struct FormatCall<'t> {
    pub name: &'t str,
    pub literal: Node<'t>,
    pub format: FormatString<'t>,
    /// The arguments after the format.
    pub values: Vec<Node<'t>>,
}

impl<'t> FormatCall<'t> {
    pub fn of(call: Node<'t>) -> Option<Self> {
        let name =
            call.child_by_field(&["function", "name"]).filter(|_| call.is(Kind::Call))?.text();
        let mut arguments = call.child_by_field(&["arguments"])?.parts();
        let literal = arguments.next()?;
        Some(Self {
            name,
            literal,
            format: FormatString::of(literal)?,
            values: arguments.collect(),
        })
    }

    /// The bytes of its values, with the comma before them.
    pub fn values_range(&self) -> Range<usize> {
        self.literal.end()..self.values.last().unwrap_or(&self.literal).end()
    }
}

/// The bytes of each placeholder in a text that has no quotes around it.
pub fn find_placeholders(text: &str) -> Vec<Range<usize>> {
    let (mut placeholders, mut done) = (Vec::new(), 0);
    while let Some(distance) = text[done..].find(['%', '{', '$']) {
        let at = done + distance;
        let length = placeholder_length(&text[at..]);
        placeholders.extend(length.map(|length| at..at + length));
        done = at + length.unwrap_or(if text[at..].starts_with("%%") { 2 } else { 1 });
    }
    placeholders
}

/// The length of the placeholder that a text starts with, if it starts with one.
fn placeholder_length(text: &str) -> Option<usize> {
    if text.starts_with('{') || text.starts_with("${") {
        return Some(text.find('}')? + 1);
    }
    let rest = text.strip_prefix('%')?.trim_start_matches(|c| "0123456789.-+lh".contains(c));
    rest.starts_with(['d', 'i', 'u', 'f', 'g', 'e', 'c', 's']).then(|| text.len() - rest.len() + 1)
}
