//! Adding and removing statements in the layout that the program has.

use std::ops::Range;

use crate::repair::patch::Patch;
use crate::syntax::tree::{Kind, Node};

/// Where a statement can go.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot<'t> {
    pub anchor: Node<'t>,
    pub is_after: bool,
}

impl<'t> Slot<'t> {
    pub fn after(anchor: Node<'t>) -> Self {
        Self { anchor, is_after: true }
    }

    /// It is after the statement before, if there is one, so as not to part a comment from its line.
    pub fn before(anchor: Node<'t>) -> Self {
        let (siblings, place) = anchor.siblings();
        place
            .checked_sub(1)
            .map_or(Self { anchor, is_after: false }, |it| Self::after(siblings[it]))
    }

    pub fn start_of(body: Node<'t>) -> Option<Self> {
        body.statements().first().map(|&anchor| Self { anchor, is_after: false })
    }

    pub fn end_of(body: Node<'t>) -> Option<Self> {
        body.statements().last().copied().map(Self::after)
    }

    /// The slots of the same function beside the statements that are within so many lines of a node.
    pub fn near(node: Node<'t>, lines: usize) -> impl Iterator<Item = Self> {
        let (tree, function) = (node.tree, node.parent().function());
        let range = node.line().saturating_sub(lines)..=tree.line(node.end()) + lines;
        let ids = node.id.saturating_sub(40 * lines)..tree.nodes().len().min(node.id + 60 * lines);
        let statements = ids
            .map(|id| tree.node(id))
            .filter(|it| it.is_statement() && (it.is_listed() || it.is_body()));
        let slots = statements.filter(move |it| it.function() == function).flat_map(|anchor| {
            let is_first =
                anchor.parent().children().find(|it| it.is_listed()).is_none_or(|it| it == anchor);
            let is_reached = !matches!(anchor.kind(), Kind::Jump | Kind::Return);
            [
                is_first.then_some(Self { anchor, is_after: false }),
                is_reached.then_some(Self::after(anchor)),
            ]
        });
        slots.flatten().filter(move |slot| range.contains(&tree.line(slot.at())))
    }

    pub fn at(self) -> usize {
        if self.is_after { self.anchor.end() } else { self.anchor.start() }
    }

    /// The body that it is in.
    pub fn body(self) -> Node<'t> {
        if self.anchor.is_listed() { self.anchor.parent() } else { self.anchor }
    }

    /// `None` if the statements need lines of their own, and the anchor shares its line.
    pub fn filled(self, statements: &[String]) -> Option<Vec<Patch>> {
        let Self { anchor, is_after } = self;
        let tree = anchor.tree;
        let own_lines = starts_line(anchor)
            || is_after && anchor.is_listed() && starts_line(anchor.parent().statements()[0]);
        let (added, braces) = if own_lines && ends_line(anchor) {
            let text = statements.iter().map(|it| on_new_line(anchor, it)).collect::<String>();
            let end = tree.line_around(anchor.end()).end;
            let above = tree.line_around(tree.line_around(anchor.start()).start.saturating_sub(1));
            let added = match is_after {
                true => Patch::insert(end, text),
                false if anchor.line() > 1 => Patch::insert(above.end, text),
                false => return None,
            };
            let header = tree.node(anchor.id.saturating_sub(1));
            (
                added,
                [
                    Patch::insert(header.end(), " {"),
                    Patch::insert(end, on_new_line(anchor.parent(), "}")),
                ],
            )
        } else {
            if statements.iter().any(|it| it.contains(['\n', '#']) || it.contains("//")) {
                return None;
            }
            let gap = if tree.language.has_braces { " " } else { "; " };
            let text = statements.join(gap);
            let added = Patch::insert(
                self.at(),
                if is_after { format!("{gap}{text}") } else { text + gap },
            );
            (added, [Patch::insert(anchor.start(), "{ "), Patch::insert(anchor.end(), " }")])
        };
        let [open, close] = braces;
        Some(if anchor.is_listed() { vec![added] } else { vec![open, added, close] })
    }
}

pub fn starts_line(node: Node) -> bool {
    node.tree.line_around(node.start()).start + indent(node).len() == node.start()
}

/// A comment may follow.
fn ends_line(node: Node) -> bool {
    let end = node.tree.line_around(node.end()).end.max(node.end());
    node.tree.bare[node.end()..end].trim().is_empty()
}

fn indent(node: Node<'_>) -> &str {
    let line = &node.tree.text[node.tree.line_around(node.start())];
    &line[..line.len() - line.trim_start().len()]
}

/// Text on new lines that are indented as a node's line is. A tab that starts a line is one level.
pub fn on_new_line(level: Node, text: &str) -> String {
    let (tree, indent) = (level.tree, indent(level));
    let deeper = level.outwards().flat_map(|it| it.inside().take(200)).find_map(|inner| {
        let outer = inner
            .parent()
            .parent()
            .statement()
            .filter(|_| inner.is_listed() && starts_line(inner))?;
        self::indent(inner).strip_prefix(self::indent(outer)).filter(|step| !step.is_empty())
    });
    let line = |line: &str| match line.strip_prefix('\t') {
        _ if line.trim().is_empty() => tree.newline().into(),
        Some(rest) => format!("{}{indent}{}{rest}", tree.newline(), deeper.unwrap_or("    ")),
        None => format!("{}{indent}{line}", tree.newline()),
    };
    text.lines().map(line).collect()
}

/// Consecutive statements as they are written, with their last comment and without their indent.
pub fn lifted(first: Node, last: Node) -> String {
    let text = &first.tree.text[extent(first, last)];
    text.lines()
        .map(|line| line.strip_prefix(indent(first)).unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n")
}

fn extent(first: Node, last: Node) -> Range<usize> {
    let is_alone = starts_line(first) && ends_line(last);
    first.start()..if is_alone {
        first.tree.line_around(last.end()).end.max(last.end())
    } else {
        last.end()
    }
}

/// Takes out what [`lifted`] gives, with its lines if it has them to itself.
pub fn cut(first: Node, last: Node) -> Patch {
    let (tree, range) = (first.tree, extent(first, last));
    let line = tree.line_around(first.start());
    let range = if !starts_line(first) || !ends_line(last) {
        let rest = &tree.text[range.end..];
        let gap = rest.len() - rest.trim_start_matches([';', ' ']).len();
        let before = tree.text[..range.start].trim_end_matches([' ', '\t']).len();
        if ends_line(last) { before..range.end } else { range.start..range.end + gap }
    } else if line.start > 0 {
        tree.line_around(line.start - 1).end..range.end
    } else {
        0..tree.text.len().min(range.end + tree.newline().len())
    };
    Patch::new(range, "")
}

/// Deletes a statement. A comment after it stays.
pub fn deleted(statement: Node) -> Patch {
    let comment = &statement.tree.text[statement.end()..extent(statement, statement).end];
    match comment.trim() {
        "" => cut(statement, statement),
        _ => Patch::new(
            statement.start()..statement.end() + comment.len() - comment.trim_start().len(),
            "",
        ),
    }
}

/// Writes lines in the place of consecutive statements, if those have their lines to themselves.
pub fn replaced(first: Node, last: Node, text: &str) -> Option<Patch> {
    let has_room = first.is_listed() && starts_line(first) && ends_line(last);
    has_room.then(|| Patch::new(first.start()..last.end(), on_new_line(first, text).trim_start()))
}

/// Gives an `if` that has none an `else` with these statements.
pub fn otherwise(test: Node, statements: &[String]) -> Patch {
    let body: String = statements.iter().map(|it| format!("\n\t{it}")).collect();
    let end = test.tree.line_around(test.end()).end;
    match (test.tree.language.has_braces, test.text().ends_with('}')) {
        (false, _) => Patch::insert(end, on_new_line(test, &format!("else:{body}"))),
        (true, true) => Patch::insert(
            test.end(),
            format!(" else {{{}", on_new_line(test, &format!("{}\n}}", &body[1..]))),
        ),
        (true, false) => Patch::insert(end, on_new_line(test, &format!("else {{{body}\n}}"))),
    }
}
