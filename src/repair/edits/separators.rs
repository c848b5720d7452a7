//! Edits to the spaces and line breaks between the values of an output.

use super::format_string::{FormatCall, FormatString};
use super::layout::add_else;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::separators as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node};

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let separator = separator_of(&analysis.answers);
    for node in analysis.nodes().filter(|&node| analysis.has_role(node, Roles::PRINT)) {
        change_separator(node, separator, drafts);
    }
    for the_loop in analysis.statements().filter(|node| node.kind().is_loop()) {
        end_row(analysis, the_loop, drafts);
    }
    if analysis.answers.iter().any(|answer| answer.contains("  ")) {
        for if_statement in analysis.find_all(Kind::If) {
            fill_with_space(analysis, if_statement, drafts);
        }
    }
}

/// What separates the values in the answers, spelled as in a program: a space or a line break.
pub fn separator_of(answers: &[String]) -> &'static str {
    let mut lines = answers.iter().flat_map(|answer| answer.lines());
    if lines.any(|line| line.trim().contains(' ')) { " " } else { "\\n" }
}

/// Separates the values that a format prints one after another, or joins them.
fn change_separator<'t>(node: Node<'t>, separator: &str, drafts: &mut Drafts<'t>) -> Option<()> {
    let format = FormatString::of(node)?;
    let after = format.placeholders.last()?.end..format.content.end;
    let (new, cost) = match format.text(&after) {
        "" => (separator, cost::SEPARATE_VALUES),
        "/n" => ("\\n", cost::WRONG_SLASH),
        " " | "\\n" => ("", cost::JOIN_VALUES),
        _ => return None,
    };
    drafts
        .add(EditKind::Format, node, cost, [Patch::new(after, new)])
        .group(new)
        .because("reason-separator");
    Some(())
}

/// Prints a space wherever an `if` in a loop prints nothing, as a hollow shape of stars needs.
fn fill_with_space<'t>(analysis: &Analysis<'t>, if_statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let mut statements = if_statement.find_all(Kind::ExpressionStatement);
    let prints_in_loop = if_statement.enclosing_loop().is_some()
        && statements.any(|statement| statement.mentions(analysis.dialect.prints));
    if prints_in_loop && if_statement.else_branch().is_none() {
        let space = [analysis.writer.statement(analysis.dialect.print_space)];
        drafts
            .add(
                EditKind::Branch,
                if_statement,
                cost::FILL_WITH_SPACE,
                [add_else(if_statement, &space)],
            )
            .because("reason-missing-message");
    }
}

/// Ends the line after an inner loop that prints a row, or at the end of the outer loop's body.
fn end_row<'t>(analysis: &Analysis<'t>, inner: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(outer) = inner.parent().enclosing_loop() else {
        return;
    };
    if !inner
        .descendants()
        .any(|node| node.is_statement() && node.mentions(analysis.dialect.prints))
    {
        return;
    }
    let end_line = [analysis.writer.statement(analysis.dialect.end_line)];
    let body_end = outer.body().and_then(Slot::end_of);
    let cost = if never_ends_a_line(analysis, outer) {
        cost::END_ROW_WHERE_NONE_ENDS
    } else {
        cost::END_ROW
    };
    for slot in body_end.into_iter().chain([Slot::after(inner)]) {
        drafts.insert(EditKind::Format, inner, slot, cost, &end_line).because("reason-separator");
    }
}

/// Whether a loop prints all on one line, though the answers have several.
fn never_ends_a_line(analysis: &Analysis, the_loop: Node) -> bool {
    let stays_on_line = |print: Node| {
        let call = print.expression().and_then(FormatCall::of);
        call.is_some_and(|call| call.name == "printf" && !print.text().contains("\\n"))
    };
    let statements = the_loop.find_all(Kind::ExpressionStatement);
    statements.filter(|it| it.mentions(analysis.dialect.prints)).all(stays_on_line)
        && analysis.answers.iter().any(|answer| answer.lines().nth(1).is_some())
}
