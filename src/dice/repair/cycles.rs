//! An edit for copies that are written as if they all happened at once, so that a face is overwritten
//! before it is read.

use crate::problem::EditKind;
use crate::repair::layout::replace_statements;
use crate::repair::{Analysis, Drafts};
use crate::syntax::tree::{Kind, Node};

/// Copies that form a cycle with no temporary always lose a value.
const SAVE_OVERWRITTEN: f32 = 3.0;

/// A roll may have a statement for each face, even for the two that stay.
const MAX_COPIES: usize = 6;

#[derive(Clone, Copy)]
struct Assignment<'t> {
    statement: Node<'t>,
    target: Node<'t>,
    source: Node<'t>,
}

impl<'t> Assignment<'t> {
    /// Returns `None` unless the statement only copies one place to another.
    fn of(statement: Node<'t>) -> Option<Self> {
        let (target, source) = statement.expression()?.copied_places()?;
        statement.is(Kind::ExpressionStatement).then_some(Self { statement, target, source })
    }
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for statement in analysis.statements().filter(|statement| statement.is_in_block()) {
        let (siblings, index) = statement.siblings();
        let copies: Vec<_> =
            siblings[index..].iter().copied().take(MAX_COPIES).map_while(Assignment::of).collect();
        for length in 2..=copies.len() {
            _ = save_overwritten(analysis, &copies[..length], drafts);
        }
    }
}

/// Writes the copies in the order of their cycle, and keeps aside the value that the first overwrites.
fn save_overwritten<'t>(
    analysis: &Analysis<'t>,
    copies: &[Assignment<'t>],
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let (first, last) = (copies[0].statement, copies[copies.len() - 1].statement);
    let cycle = as_cycle(copies)?;
    let (closing, others) = cycle.split_last()?;
    let (writer, saved) = (analysis.writer, analysis.unused_name("saved"));
    let mut lines = vec![writer.declaration(&saved, closing.source.text())];
    lines.extend(others.iter().map(|copy| copy.statement.text().to_owned()));
    lines.push(writer.assignment(closing.target.text(), &saved));
    // The cases of a switch share one scope, so each needs a block for its variable.
    let text = match first.parent().is(Kind::Case) {
        true => format!("{{\n\t{}\n}}", lines.join("\n\t")),
        false => lines.join("\n"),
    };
    drafts
        .add(
            EditKind::Add,
            closing.source,
            SAVE_OVERWRITTEN,
            replace_statements(first, last, &text),
        )
        .group("save")
        .because("reason-overwritten");
    Some(())
}

/// Orders the copies that change something so that each fills the place that the one before has read.
/// Returns `None` unless they form one cycle.
fn as_cycle<'t>(copies: &[Assignment<'t>]) -> Option<Vec<Assignment<'t>>> {
    let mut remaining: Vec<_> =
        copies.iter().copied().filter(|copy| !copy.target.has_same_code(copy.source)).collect();
    let mut cycle = vec![*remaining.first()?];
    remaining.remove(0);
    while !remaining.is_empty() {
        let read = cycle[cycle.len() - 1].source;
        cycle.push(
            remaining.remove(remaining.iter().position(|copy| copy.target.has_same_code(read))?),
        );
    }
    cycle[cycle.len() - 1].source.has_same_code(cycle[0].target).then_some(cycle)
}
