//! Edits to the shape of a choice: a missing `else`, an `if` too many, or tests out of order.

use super::Drafts;
use super::layout::{add_else, copy_text, cut, replace_statements};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::branches as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node};

/// A longer chain of `else if`s lists cases that exclude each other, so it is not reordered.
const MAX_CHAIN: usize = 5;

/// How many of the statements after an `if` may move into a new `else`. Two copy a value and clear
/// it.
const MAX_MOVED_TO_ELSE: usize = 2;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for body in analysis.nodes().filter(|node| node.text() == ";" && node.is_body()) {
        drafts
            .replace(EditKind::Delete, body, cost::STRAY_SEMICOLON, "")
            .group("semicolon")
            .because("reason-stray-semicolon");
    }
    for if_statement in analysis.find_all(Kind::If) {
        let Some(body) = if_statement.then_branch() else { continue };
        move_test_to_front(analysis, if_statement, drafts);
        match if_statement.else_branch() {
            Some(alternative) => {
                remove_else(if_statement, body, alternative, drafts);
                _ = drop_last_test(alternative, drafts);
            }
            None => supply_else(analysis, if_statement, body, drafts),
        }
    }
}

/// Moves the branch of an `else if` to the front of its chain, since an earlier test takes its cases.
fn move_test_to_front<'t>(analysis: &Analysis<'t>, last: Node<'t>, drafts: &mut Drafts<'t>) {
    let previous = |if_statement: &Node<'t>| {
        let alternative = if if_statement.parent().is(Kind::Else) {
            if_statement.parent()
        } else {
            *if_statement
        };
        (alternative.field() == "alternative").then(|| alternative.parent())
    };
    let branch = |if_statement: Node<'t>| {
        let (condition, body) = (if_statement.condition()?, if_statement.then_branch()?);
        // Tests of one variable for different codes exclude each other, so their order is free.
        let is_code = analysis.has_role(condition, Roles::CASE)
            && condition.find_all(Kind::Binary).count() == 1;
        (!is_code).then(|| condition.start()..body.end())
    };
    let chain = std::iter::successors(Some(last), previous).take(MAX_CHAIN + 1);
    let Some(branches) = chain.map(branch).collect::<Option<Vec<_>>>() else { return };
    if (2..=MAX_CHAIN).contains(&branches.len()) {
        // They are listed from the last to the first, and each gets the text of the one before it.
        let earlier = branches.iter().cycle().skip(1);
        let patches = (branches.iter().zip(earlier))
            .map(|(old, new)| Patch::new(old.clone(), &analysis.tree.text[new.clone()]));
        drafts.add(EditKind::Reorder, last, cost::TEST_FIRST, patches).because("reason-test-first");
    }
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

/// Makes a plain `else` of the `else if` that ends a choice between two branches.
fn drop_last_test<'t>(alternative: Node<'t>, drafts: &mut Drafts<'t>) -> Option<()> {
    let is_wrapped = alternative.is(Kind::Else) && alternative.condition().is_none();
    let test = if is_wrapped { alternative.parts().next()? } else { alternative };
    let (condition, body) = (test.condition()?, test.then_branch()?);
    if test.else_branch().is_some() {
        return None;
    }
    let patch = match test.tree.language.has_braces() {
        true => Patch::new(test.start()..body.start(), ""),
        false => Patch::new(test.start()..condition.end(), "else"),
    };
    drafts
        .add(EditKind::Branch, condition, cost::NEEDLESS_LAST_TEST, [patch])
        .group("last test")
        .because("reason-every-other-case");
    Some(())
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
        inside.iter().filter_map(|statement| statement.expression()?.copied_places())
    {
        let mut added = vec![writer.assignment(value.text(), target.text())];
        let cost = if is_on_cell { cost::COPY_BACK_TO_CELL } else { cost::COPY_BACK_ELSEWHERE };
        drafts
            .add(EditKind::Branch, first, cost, [add_else(if_statement, &added)])
            .group("copy back")
            .because("reason-other-case");
        if target.cell().is_some() {
            added.push(writer.assignment(target.text(), "0"));
            let cost = cost + cost::COPY_BACK_AND_CLEAR_EXTRA;
            drafts
                .add(EditKind::Branch, first, cost, [add_else(if_statement, &added)])
                .group("copy back and clear")
                .because("reason-other-case");
        }
    }
    if last.kind().is_exit() {
        return;
    }
    let unwrapped = replace_statements(if_statement, if_statement, &copy_text(first, last));
    drafts
        .add(EditKind::Branch, if_statement, cost::REMOVE_IF_OR_ELSE, unwrapped)
        .because("reason-needless-test");

    let (siblings, index) = if_statement.siblings();
    let after = &siblings[index + 1..];
    if let Some(next) = after.first().filter(|next| next.is(Kind::If)) {
        // In Python, `el` turns the `if` into an `elif`.
        let word = if analysis.tree.language.has_braces() { "else " } else { "el" };
        let cost = if is_on_cell { cost::ELSE_IF_ON_CELL } else { cost::ELSE_ELSEWHERE };
        drafts
            .add(EditKind::Branch, first, cost, [Patch::insert(next.start(), word)])
            .group("else")
            .because("reason-only-otherwise");
    }
    let movable = after
        .iter()
        .take(MAX_MOVED_TO_ELSE)
        .take_while(|next| next.is(Kind::ExpressionStatement))
        .count();
    for run in (1..=movable).map(|length| &after[..length]) {
        let texts: Vec<_> = run.iter().map(|&statement| copy_text(statement, statement)).collect();
        let patches = [add_else(if_statement, &texts), cut(run[0], run[run.len() - 1])];
        drafts
            .add(EditKind::Branch, run[0], cost::ELSE_ELSEWHERE, patches)
            .group(format!("else for {} statements", run.len()))
            .because("reason-only-otherwise");
    }
}
