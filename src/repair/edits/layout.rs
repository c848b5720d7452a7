//! Makes the patches that add, remove and replace statements in the layout that the program has.
//!
//! A [`Slot`] is a place between statements. The families of edits choose slots and texts, and leave
//! indentation, braces, comments and line ends to this module.

use std::ops::Range;

use crate::repair::{Patch, apply};
use crate::syntax::tree::Node;

/// How many nodes [`Slot::near`] looks through for each line, which bounds its work on very long
/// lines. It looks further forwards, since the nodes inside a statement come after it.
const NODES_PER_LINE_BEFORE: usize = 40;
const NODES_PER_LINE_AFTER: usize = 60;

/// A block that shows the program's indentation is sought among this many nodes of each ancestor.
const NODES_SEARCHED_FOR_INDENT: usize = 200;

/// A place where a statement can go: just before or just after another.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot<'t> {
    pub anchor: Node<'t>,
    pub is_after: bool,
}

impl<'t> Slot<'t> {
    pub fn after(anchor: Node<'t>) -> Self {
        Self { anchor, is_after: true }
    }

    /// The slot before a statement. It is anchored to the previous statement if there is one, so as
    /// not to part a comment from its line.
    pub fn before(anchor: Node<'t>) -> Self {
        let (siblings, index) = anchor.siblings();
        index
            .checked_sub(1)
            .map_or(Self { anchor, is_after: false }, |previous| Self::after(siblings[previous]))
    }

    pub fn start_of(body: Node<'t>) -> Option<Self> {
        body.statements().first().map(|&anchor| Self { anchor, is_after: false })
    }

    pub fn end_of(body: Node<'t>) -> Option<Self> {
        body.statements().last().copied().map(Self::after)
    }

    /// The slots of the same function beside the statements that are within this many lines of a node.
    pub fn near(node: Node<'t>, lines: usize) -> impl Iterator<Item = Self> {
        let (tree, function) = (node.tree, node.parent().function());
        let range = node.line().saturating_sub(lines)..=tree.line(node.end()) + lines;
        let ids = node.id.saturating_sub(NODES_PER_LINE_BEFORE * lines)
            ..tree.nodes().len().min(node.id + NODES_PER_LINE_AFTER * lines);
        let statements = ids
            .map(|id| tree.node(id))
            .filter(|node| node.is_statement() && (node.is_in_block() || node.is_body()));
        let slots = statements.filter(move |statement| statement.function() == function).flat_map(
            |anchor| {
                let is_first = anchor
                    .parent()
                    .children()
                    .find(|child| child.is_in_block())
                    .is_none_or(|first| first == anchor);
                let is_reached = !anchor.kind().is_exit();
                [
                    is_first.then_some(Self { anchor, is_after: false }),
                    is_reached.then_some(Self::after(anchor)),
                ]
            },
        );
        slots.flatten().filter(move |slot| range.contains(&tree.line(slot.at())))
    }

    /// Its offset in the text.
    pub fn at(self) -> usize {
        if self.is_after { self.anchor.end() } else { self.anchor.start() }
    }

    /// The body that it is in.
    pub fn body(self) -> Node<'t> {
        if self.anchor.is_in_block() { self.anchor.parent() } else { self.anchor }
    }

    /// Inserts statements here, adding braces if the body has none. Returns `None` if they need
    /// lines of their own and the anchor shares its line.
    pub fn insert(self, statements: &[String]) -> Option<Vec<Patch>> {
        let Self { anchor, is_after } = self;
        let tree = anchor.tree;
        let has_own_lines = starts_line(anchor)
            || is_after && anchor.is_in_block() && starts_line(anchor.parent().statements()[0]);
        let (added, braces) = if has_own_lines && ends_line(anchor) {
            let text = statements.iter().map(|line| on_new_line(anchor, line)).collect::<String>();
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
            if statements.iter().any(|text| text.contains(['\n', '#']) || text.contains("//")) {
                return None;
            }
            let gap = if tree.language.has_braces() { " " } else { "; " };
            let text = statements.join(gap);
            let added = Patch::insert(
                self.at(),
                if is_after { format!("{gap}{text}") } else { text + gap },
            );
            (added, [Patch::insert(anchor.start(), "{ "), Patch::insert(anchor.end(), " }")])
        };
        let [open, close] = braces;
        Some(if anchor.is_in_block() { vec![added] } else { vec![open, added, close] })
    }
}

fn starts_line(node: Node) -> bool {
    node.tree.line_around(node.start()).start + indent(node).len() == node.start()
}

/// Whether nothing but a comment follows a node on its line.
fn ends_line(node: Node) -> bool {
    let end = node.tree.line_around(node.end()).end.max(node.end());
    node.tree.uncommented[node.end()..end].trim().is_empty()
}

fn indent(node: Node<'_>) -> &str {
    let line = &node.tree.text[node.tree.line_around(node.start())];
    &line[..line.len() - line.trim_start().len()]
}

/// One level of indentation, as the nearest nested block has it.
fn indent_step(node: Node<'_>) -> &str {
    let step = node
        .ancestors()
        .flat_map(|outer| outer.descendants().take(NODES_SEARCHED_FOR_INDENT))
        .find_map(|inner| {
            let outer = inner
                .parent()
                .parent()
                .statement()
                .filter(|_| inner.is_in_block() && starts_line(inner))?;
            indent(inner).strip_prefix(indent(outer)).filter(|step| !step.is_empty())
        });
    step.unwrap_or("    ")
}

/// Text on new lines that are indented as a node's line is. A tab that starts a line is one level.
fn on_new_line(level: Node, text: &str) -> String {
    let (tree, indent) = (level.tree, indent(level));
    let step = indent_step(level);
    let line = |line: &str| match line.strip_prefix('\t') {
        _ if line.trim().is_empty() => tree.newline().into(),
        Some(rest) => format!("{}{indent}{}{rest}", tree.newline(), step),
        None => format!("{}{indent}{line}", tree.newline()),
    };
    text.lines().map(line).collect()
}

/// Returns consecutive statements as they are written, with their last comment and without their
/// indent.
pub fn copy_text(first: Node, last: Node) -> String {
    let text = &first.tree.text[extent(first, last)];
    text.lines()
        .map(|line| line.strip_prefix(indent(first)).unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The bytes of consecutive statements, with the comment after them if they have their lines to
/// themselves.
fn extent(first: Node, last: Node) -> Range<usize> {
    let is_alone = starts_line(first) && ends_line(last);
    let line_end = first.tree.line_around(last.end()).end.max(last.end());
    let end = if is_alone { line_end } else { last.end() };
    first.start()..end
}

/// Takes out what [`copy_text`] gives, with its lines if it has them to itself.
pub fn cut(first: Node, last: Node) -> Patch {
    let (tree, range) = (first.tree, extent(first, last));
    let line = tree.line_around(first.start());
    let range = if !starts_line(first) || !ends_line(last) {
        let rest = &tree.text[range.end..];
        let gap = rest.len() - rest.trim_start_matches([';', ' ']).len();
        let before = tree.text[..range.start].trim_end_matches([' ', '\t']).len();
        if ends_line(last) { before..range.end } else { range.start..range.end + gap }
    } else if range.end == tree.text.len()
        && tree.text[..line.start].ends_with(&tree.newline().repeat(2))
    {
        // The blank line before the last one stays.
        line.start..range.end
    } else if line.start > 0 {
        tree.line_around(line.start - 1).end..range.end
    } else {
        0..tree.text.len().min(range.end + tree.newline().len())
    };
    Patch::new(range, "")
}

/// Takes out some statements. Neighbours go in one patch, since they share a line end.
pub fn cut_all(statements: &[Node]) -> Vec<Patch> {
    let runs = statements.chunk_by(|one, next| one.next_node() == Some(*next));
    runs.map(|run| cut(run[0], run[run.len() - 1])).collect()
}

/// Deletes a statement. A comment after it stays.
pub fn delete(statement: Node) -> Patch {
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
pub fn replace_statements(first: Node, last: Node, text: &str) -> Option<Patch> {
    let has_room = first.is_in_block() && starts_line(first) && ends_line(last);
    has_room.then(|| Patch::new(first.start()..last.end(), on_new_line(first, text).trim_start()))
}

/// Replaces one indent by another in each line that starts with it. Blank lines stay as they are.
fn change_indent(text: &str, from: &str, to: &str) -> String {
    let change = |line: &str| match line.strip_prefix(from) {
        Some(rest) if !rest.trim().is_empty() => format!("{to}{rest}"),
        _ => line.into(),
    };
    text.split_inclusive('\n').map(change).collect()
}

/// Indents consecutive statements like a slot's, and leaves them on their lines.
pub fn indent_like(first: Node, last: Node, slot: Slot) -> Option<Patch> {
    let (tree, lines) = (first.tree, first.tree.line_around(first.start()).start..last.end());
    let text = change_indent(&tree.text[lines.clone()], indent(first), indent(slot.anchor));
    (starts_line(first) && ends_line(last) && starts_line(slot.anchor))
        .then(|| Patch::new(lines, text).narrow(tree.text))
}

/// Puts what a statement's body holds, with its comments and some patches, in that statement's place.
pub fn unwrap_body(statement: Node, body: Node, patches: &[Patch]) -> Option<Patch> {
    let (tree, &first) = (body.tree, body.statements().first()?);
    let inside = match body.text().starts_with('{') && tree.language.has_braces() {
        true => body.start() + 1..body.end() - 1,
        false => tree.node(body.id - 1).end()..body.end(),
    };
    let text = change_indent(&apply(tree.text, inside, patches)?, indent(first), indent(statement));
    Some(Patch::new(statement.range(), text.trim()))
}

/// Adds an `else` with these statements to an `if` that has none.
pub fn add_else(if_statement: Node, statements: &[String]) -> Patch {
    let body: String = statements.iter().map(|line| format!("\n\t{line}")).collect();
    let end = if_statement.tree.line_around(if_statement.end()).end;
    match (if_statement.tree.language.has_braces(), if_statement.text().ends_with('}')) {
        (false, _) => Patch::insert(end, on_new_line(if_statement, &format!("else:{body}"))),
        (true, true) => Patch::insert(
            if_statement.end(),
            format!(" else {{{}", on_new_line(if_statement, &format!("{}\n}}", &body[1..]))),
        ),
        (true, false) => {
            Patch::insert(end, on_new_line(if_statement, &format!("else {{{body}\n}}")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Language, tree::Tree};

    /// Edits a text at its statement that starts with `a`.
    fn edit(language: Language, text: &str, patches: fn(Node) -> Vec<Patch>) -> String {
        let tree = Tree::parse(language, text).unwrap();
        let statement =
            tree.nodes().find(|node| node.is_statement() && node.text().starts_with('a'));
        apply(text, 0..text.len(), &patches(statement.unwrap())).unwrap()
    }

    #[test]
    fn a_new_statement_gets_the_indent_line_end_and_braces_that_it_needs() {
        let add = |anchor: Node| Slot::after(anchor).insert(&["b();".into()]).unwrap();
        let braced = edit(Language::JavaScript, "if (c)\r\n\ta(); // why\r\n", add);
        assert_eq!(braced, "if (c) {\r\n\ta(); // why\r\n\tb();\r\n}\r\n");
        assert_eq!(edit(Language::JavaScript, "if (c) a();", add), "if (c) { a(); b(); }");
    }

    #[test]
    fn a_deleted_statement_takes_its_line_but_leaves_its_comment() {
        let remove = |statement: Node| vec![delete(statement)];
        assert_eq!(edit(Language::Python, "b()\n\na()\n\nc()\n", remove), "b()\n\n\nc()\n");
        assert_eq!(edit(Language::Python, "b()\na()  # why\n", remove), "b()\n# why\n");
        assert_eq!(edit(Language::Python, "a(); b()\n", remove), "b()\n");
    }
}
