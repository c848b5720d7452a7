//! Edits that add a missing `break`, `continue` or `return`.

use super::layout::add_else;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::jumps as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, words};

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for branch in analysis.nodes().filter(|node| node.is_branch()) {
        let Some(end) = Slot::end_of(branch) else { continue };
        if end.anchor.kind().is_exit() {
            return_for_break(analysis, end.anchor, drafts);
        } else if let Some(case) =
            [branch, branch.parent()].into_iter().find(|node| node.is(Kind::Case))
        {
            end_case(analysis, case, end, drafts);
        } else {
            skip_the_rest(analysis, branch, end, drafts);
            stop_after_result(analysis, branch, end, drafts);
        }
    }
    for if_statement in analysis.find_all(Kind::If) {
        skip_the_rest_otherwise(analysis, if_statement, drafts);
    }
    for statement in analysis.find_all(Kind::ExpressionStatement) {
        return_recursive_result(statement, drafts);
    }
}

/// Ends with `break` a case that runs on into the next.
fn end_case<'t>(analysis: &Analysis<'t>, case: Node<'t>, end: Slot<'t>, drafts: &mut Drafts<'t>) {
    let falls_through = case.next_node().is_some_and(|next| next.is(Kind::Case))
        && !words(case.text()).any(|word| word == "break");
    if falls_through {
        let jump = [analysis.writer.statement("break")];
        drafts
            .insert(EditKind::Jump, end.anchor, end, cost::MISSING_BREAK, &jump)
            .group("break")
            .because("reason-falls-through");
    }
}

/// Writes `continue` for a branch in a loop, and otherwise `return`, unless that would skip nothing.
fn skipping_jump(analysis: &Analysis, branch: Node) -> Option<String> {
    let (exited, jump) = match loop_around(branch) {
        Some(the_loop) => (the_loop, analysis.writer.statement("continue")),
        None => (branch.function()?, return_statement(analysis, branch)),
    };
    has_code_after(branch, exited).then_some(jump)
}

/// Where a test of bounds has no `else`, adds one that skips what follows.
fn skip_the_rest_otherwise<'t>(
    analysis: &Analysis<'t>,
    if_statement: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let condition = if_statement.condition().filter(|&it| analysis.has_role(it, Roles::GUARD))?;
    let branch = if_statement.then_branch().filter(|_| if_statement.else_branch().is_none())?;
    if branch.statements().last()?.kind().is_exit() {
        return None;
    }
    let patch = add_else(if_statement, &[skipping_jump(analysis, branch)?]);
    drafts
        .add(EditKind::Jump, condition, cost::OTHERWISE_AFTER_GUARD, [patch])
        .group("else and jump")
        .because("reason-must-leave");
    Some(())
}

/// Ends a branch with a jump past what follows it.
fn skip_the_rest<'t>(
    analysis: &Analysis<'t>,
    branch: Node<'t>,
    end: Slot<'t>,
    drafts: &mut Drafts<'t>,
) {
    let Some(jump) = skipping_jump(analysis, branch) else { return };
    let condition = branch.enclosing(Kind::If).and_then(Node::condition);
    let is_guard = condition.is_some_and(|condition| analysis.has_role(condition, Roles::GUARD));
    let cost = if is_guard { cost::AFTER_GUARD } else { cost::ELSEWHERE };
    drafts
        .insert(EditKind::Jump, condition.unwrap_or(branch), end, cost, &[jump])
        .group("jump")
        .because("reason-must-leave");
}

/// Leaves the loop or the function from a branch that has printed or settled the answer.
fn stop_after_result<'t>(
    analysis: &Analysis<'t>,
    branch: Node<'t>,
    end: Slot<'t>,
    drafts: &mut Drafts<'t>,
) {
    let sets_a_constant = |(_, value): (Node, Node)| value.is(Kind::Number);
    let has_result = analysis.has_role(end.anchor, Roles::PRINT)
        || end.anchor.expression().and_then(Node::assignment).is_some_and(sets_a_constant);
    if !has_result || analysis.has_role(end.anchor, Roles::CELL | Roles::CASE) {
        return;
    }
    let leave_loop = loop_around(branch).map(|_| analysis.writer.statement("break"));
    let function = branch.function().filter(|&function| has_code_after(branch, function));
    let leave_function = function.and_then(last_return).map(|it| it.text().to_owned());
    for jump in leave_loop.into_iter().chain(leave_function) {
        drafts
            .insert(EditKind::Jump, branch, end, cost::AFTER_RESULT, &[jump])
            .because("reason-must-leave");
    }
}

/// Returns where a branch prints its answer and then leaves only the innermost loop.
fn return_for_break<'t>(analysis: &Analysis<'t>, jump: Node<'t>, drafts: &mut Drafts<'t>) {
    let (siblings, _) = jump.siblings();
    let prints = siblings.iter().any(|&statement| analysis.has_role(statement, Roles::PRINT));
    let leaves_a_loop = jump.text().starts_with("break") && !analysis.has_role(jump, Roles::CASE);
    if prints && leaves_a_loop && jump.function().is_some() {
        drafts
            .replace(
                EditKind::Jump,
                jump,
                cost::RETURN_FOR_BREAK,
                &return_statement(analysis, jump),
            )
            .because("reason-must-leave");
    }
}

/// The innermost loop around a node, within its function.
fn loop_around(node: Node<'_>) -> Option<Node<'_>> {
    let mut in_function = node.ancestors().take_while(|outer| !outer.is(Kind::Function));
    in_function.find(|outer| outer.kind().is_loop())
}

fn last_return(function: Node<'_>) -> Option<Node<'_>> {
    function.find_all(Kind::Return).next_back()
}

/// Writes a `return` that can stand at a node. In a language with braces it repeats the function's
/// last one, since a value may be required.
fn return_statement(analysis: &Analysis, node: Node) -> String {
    match node.function().and_then(last_return) {
        Some(last) if analysis.tree.language.has_braces() => last.text().into(),
        _ => analysis.writer.statement("return"),
    }
}

/// Whether a jump from the end of a branch would skip anything, in the loop or function that it leaves.
fn has_code_after(branch: Node, exited: Node) -> bool {
    let is_followed = |statement: Node| {
        let (siblings, index) = statement.siblings();
        let is_final_return = |next: &Node| {
            exited.is(Kind::Function)
                && next.is(Kind::Return)
                && next.parts().all(|it| it.is(Kind::Number))
        };
        siblings[index + 1..].iter().any(|next| !is_final_return(next))
    };
    let mut inside = branch.ancestors().take_while(|&outer| outer != exited);
    inside.any(|outer| outer.kind().is_loop() || outer.is_statement() && is_followed(outer))
}

/// Returns what a function's call of itself gives, where that is thrown away.
fn return_recursive_result<'t>(statement: Node<'t>, drafts: &mut Drafts<'t>) -> Option<()> {
    let call = statement.expression().filter(|call| call.is(Kind::Call))?;
    let function = statement.function().filter(|function| function.returns_a_value())?;
    if call.child_by_field(&["function", "name"])?.text() == function.function_name()? {
        let patch = Patch::insert(statement.start(), "return ");
        drafts
            .add(EditKind::Jump, statement, cost::UNUSED_RECURSIVE_RESULT, [patch])
            .group("return")
            .because("reason-result-dropped");
    }
    Some(())
}
