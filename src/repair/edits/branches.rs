//! Edits to the shape of a choice: a missing `break`, `continue` or `else`, or an `if` too many.

use super::layout::{add_else, copy_text, cut, replace_statements};
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::branches as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct, words};

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for branch in analysis.nodes().filter(|node| node.is_branch()) {
        end_with_jump(analysis, branch, drafts);
    }
    for body in analysis.nodes().filter(|node| node.text() == ";" && node.is_body()) {
        drafts
            .replace(EditKind::Delete, body, cost::STRAY_SEMICOLON, "")
            .group("semicolon")
            .because("reason-stray-semicolon");
    }
    for function in analysis.find_all(Kind::Function) {
        return_for_smallest_case(analysis, function, drafts);
    }
    for if_statement in analysis.find_all(Kind::If) {
        let Some(body) = if_statement.child_by_field(&["consequence"]) else { continue };
        match if_statement.child_by_field(&["alternative"]) {
            Some(alternative) => remove_else(if_statement, body, alternative, drafts),
            None => supply_else(analysis, if_statement, body, drafts),
        }
    }
}

/// Ends a case with `break`, or a branch with `continue` or `return`.
fn end_with_jump<'t>(analysis: &Analysis<'t>, branch: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(end) = Slot::end_of(branch) else { return };
    if matches!(end.anchor.kind(), Kind::Jump | Kind::Return) {
        return;
    }
    let jump = |word| [analysis.writer.statement(word)];
    if let Some(case) = branch.ancestors().take(2).find(|outer| outer.is(Kind::Case)) {
        let falls_through = case.next_node().is_some_and(|next| next.is(Kind::Case))
            && !words(case.text()).any(|word| word == "break");
        if falls_through {
            drafts
                .insert(EditKind::Jump, end.anchor, end, cost::MISSING_BREAK, &jump("break"))
                .group("break")
                .because("reason-falls-through");
        }
        return;
    }
    let condition = branch
        .enclosing(Kind::If)
        .and_then(|if_statement| if_statement.child_by_field(&["condition"]));
    let is_guard = condition.is_some_and(|condition| analysis.has_role(condition, Roles::GUARD));
    let cost = if is_guard { cost::JUMP_AFTER_GUARD } else { cost::JUMP_ELSEWHERE };
    let mut in_function = branch.ancestors().take_while(|outer| !outer.is(Kind::Function));
    let word = if in_function.any(|outer| outer.kind().is_loop()) { "continue" } else { "return" };
    drafts
        .insert(EditKind::Jump, condition.unwrap_or(branch), end, cost, &jump(word))
        .group("jump")
        .because("reason-must-leave");

    let sets_a_constant = |(_, value): (Node, Node)| value.is(Kind::Number);
    let has_result = analysis.has_role(end.anchor, Roles::PRINT)
        || end.anchor.expression().and_then(Node::assignment).is_some_and(sets_a_constant);
    if has_result && !analysis.has_role(end.anchor, Roles::CELL | Roles::CASE) {
        let in_loop = (word == "continue").then_some("break");
        let returns = branch.function().into_iter().flat_map(|it| it.find_all(Kind::Return));
        let last_return = returns.last().map(|it| it.text().trim_end_matches(';'));
        for word in in_loop.into_iter().chain(last_return) {
            drafts
                .insert(EditKind::Jump, branch, end, cost::JUMP_AFTER_RESULT, &jump(word))
                .because("reason-must-leave");
        }
    }
}

/// Has a function of one number that returns constants, such as a test for primes, deal with the
/// numbers below 2 first.
fn return_for_smallest_case<'t>(
    analysis: &Analysis<'t>,
    function: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let parameters = function.find_all(Kind::Parameters).next()?;
    let [parameter] = parameters.find_all(Kind::Name).collect::<Vec<_>>()[..] else { return None };
    let start =
        Slot::start_of(function.child_by_field(&["body"]).filter(|body| body.is(Kind::Block))?)?;
    let is_constant = |node: &Node| {
        let is_result = node.parent().is(Kind::Return) || node.parent().assignment().is_some();
        is_result && ["0", "1", "true", "false", "True", "False"].contains(&node.text())
    };
    function
        .find_all(Kind::Return)
        .next()
        .filter(|_| analysis.holds(parameter.text(), ValueKind::Scalar))?;
    for constant in distinct(function.descendants().filter(is_constant)) {
        let result = [analysis.writer.statement(&format!("return {}", constant.text()))];
        let if_statement =
            [analysis.writer.if_else(&format!("{} < 2", parameter.text()), &result, &[])];
        drafts
            .insert(EditKind::AddCheck, parameter, start, cost::SMALLEST_CASE, &if_statement)
            .because("reason-smallest-case");
    }
    Some(())
}

/// Removes a whole `else`, or only the word before another `if`.
fn remove_else<'t>(
    if_statement: Node<'t>,
    body: Node<'t>,
    alternative: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let mut remove = |range| {
        drafts.add(EditKind::Branch, alternative, cost::REMOVE_IF_OR_ELSE, [Patch::new(range, "")]);
    };
    remove(body.end()..if_statement.end());
    let is_after_body = |node: &Node| node.id > body.id && !body.contains(*node) && node.is_leaf();
    if let Some(keyword) = if_statement.descendants().find(is_after_body)
        && let Some(next) = keyword.next_node().filter(|next| next.is(Kind::If))
    {
        remove(keyword.start()..next.start());
    }
}

/// Edits an `if` that has no `else`: it may need one, or may itself be needless.
fn supply_else<'t>(
    analysis: &Analysis<'t>,
    if_statement: Node<'t>,
    body: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let (writer, inside) = (analysis.writer, body.statements());
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else { return };
    let is_on_cell = analysis.has_role(first, Roles::CELL);

    // What one branch copies, the other may have to copy back.
    for (target, value) in
        inside.iter().filter_map(|statement| statement.expression()?.assignment())
    {
        if value.kind().is_place() && target.kind().is_place() {
            let mut added = vec![writer.assignment(value.text(), target.text())];
            let cost = if is_on_cell { cost::COPY_BACK_TO_CELL } else { cost::COPY_BACK_ELSEWHERE };
            drafts
                .add(EditKind::Branch, first, cost, [add_else(if_statement, &added)])
                .because("reason-other-case");
            if target.cell().is_some() {
                added.push(writer.assignment(target.text(), "0"));
                let cost = cost + cost::COPY_BACK_AND_CLEAR_EXTRA;
                drafts
                    .add(EditKind::Branch, first, cost, [add_else(if_statement, &added)])
                    .because("reason-other-case");
            }
        }
    }
    if matches!(last.kind(), Kind::Jump | Kind::Return) {
        return;
    }
    let unwrapped = replace_statements(if_statement, if_statement, &copy_text(first, last));
    drafts
        .add(EditKind::Branch, if_statement, cost::REMOVE_IF_OR_ELSE, unwrapped)
        .because("reason-needless-test");

    let (siblings, index) = if_statement.siblings();
    let after = &siblings[index + 1..];
    if let Some(next) = after.first().filter(|next| next.is(Kind::If)) {
        let word = if analysis.tree.language.has_braces() { "else " } else { "el" };
        let cost = if is_on_cell { cost::ELSE_IF_ON_CELL } else { cost::ELSE_ELSEWHERE };
        drafts
            .add(EditKind::Branch, first, cost, [Patch::insert(next.start(), word)])
            .group("else")
            .because("reason-only-otherwise");
    }
    let movable =
        after.iter().take(2).take_while(|next| next.is(Kind::ExpressionStatement)).count();
    for run in (1..=movable).map(|length| &after[..length]) {
        let texts: Vec<_> = run.iter().map(|&statement| copy_text(statement, statement)).collect();
        let patches = [add_else(if_statement, &texts), cut(run[0], run[run.len() - 1])];
        drafts
            .add(EditKind::Branch, run[0], cost::ELSE_ELSEWHERE, patches)
            .because("reason-only-otherwise");
    }
}
