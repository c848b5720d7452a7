//! Edits that copy a statement from elsewhere in the program, with its names adapted.
//!
//! A *mark* is a statement that records a point, such as `grid[y][x] = 1` or `seen.add((x, y))`.

use super::layout::copy_text;
use super::statements::{MAX_DISTANCE, names_mean_the_same};
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::copies as cost;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node, ValueKind, words};

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for statement in analysis.statements() {
        if statement.is(Kind::ExpressionStatement) && !analysis.has_role(statement, Roles::READ) {
            copy_for_other_axis(analysis, statement, drafts);
            copy_nearby(analysis, statement, drafts);
            adapt_index(statement, drafts);
        }
    }
}

/// Follows `x += dx` with `y += dy`, if the program does not have that.
fn copy_for_other_axis<'t>(analysis: &Analysis<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let axes = &analysis.axes;
    let Some(copy) = axes.for_other_axis(statement) else { return };
    if analysis.tree.text.contains(&copy) {
        return;
    }
    let other_target =
        statement.expression().and_then(|node| axes.for_other_axis(node.parts().next()?));
    let is_other_set = other_target.is_some_and(|target| {
        statement.siblings().0.iter().any(|sibling| sibling.text().starts_with(&target))
    });
    let has_both_axes = (statement.find_all(Kind::Name))
        .filter_map(|name| axes.counterpart(name.text()))
        .any(|counterpart| words(statement.text()).any(|word| word == counterpart));
    let is_lone_step = analysis.has_role(statement, Roles::STEP) && !is_other_set && !has_both_axes;
    let cost =
        if is_lone_step { cost::LONE_STEP_FOR_OTHER_AXIS } else { cost::OTHER_FOR_OTHER_AXIS };
    drafts
        .insert(EditKind::Add, statement, Slot::after(statement), cost, &[copy])
        .because("reason-other-axis");
}

/// Copies a statement to the slots near it, as it is and, if it marks a point, for other points.
fn copy_nearby<'t>(analysis: &Analysis<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let point = find_point(analysis, statement);
    let depends_on_cell = statement.parent().enclosing(Kind::If).is_some_and(|if_statement| {
        analysis.has_role(if_statement.condition().unwrap_or(if_statement), Roles::CELL)
    });
    let is_mark = marks_or_adds(statement)
        || point.is_some()
            && !analysis.has_role(statement, Roles::COPY | Roles::STEP)
            && !depends_on_cell;
    for slot in Slot::near(statement, MAX_DISTANCE) {
        let Some(cost) = cost_at(analysis, statement, is_mark, slot) else { continue };
        if slot.anchor != statement && names_mean_the_same(analysis, &[statement], slot) {
            drafts.insert(EditKind::Add, statement, slot, cost, &[copy_text(statement, statement)]);
        }
        let Some((row, column)) = point.filter(|_| is_mark) else { continue };
        for (new_row, new_column) in points_at_hand(analysis, slot) {
            let first_word = words(new_row).next().unwrap_or("");
            let keeps_axes = words(row.text())
                .any(|word| word == first_word || analysis.axes.are_on_one_axis(word, first_word));
            let extra = if keeps_axes { cost::SAME_AXES_EXTRA } else { cost::OTHER_AXES_EXTRA };
            let patches =
                [Patch::new(row.range(), new_row), Patch::new(column.range(), new_column)];
            if let Some(adapted) = apply(analysis.tree.text, statement.range(), &patches) {
                drafts.insert(EditKind::Add, statement, slot, cost + extra, &[adapted]);
            }
        }
    }
}

/// The statements on either side of a slot. They are the same if there is only one.
fn neighbours(slot: Slot<'_>) -> [Node<'_>; 2] {
    let next = slot.anchor.next_node().filter(|next| slot.is_after && next.is_statement());
    [slot.anchor, next.unwrap_or(slot.anchor)]
}

/// The cost of a copy at a slot, unless nothing calls for one there.
fn cost_at(analysis: &Analysis, statement: Node, is_mark: bool, slot: Slot) -> Option<f32> {
    // The first or the last round of a loop is often left to a line beside it.
    let is_beside_its_loop =
        neighbours(slot).iter().any(|other| !other.is(Kind::If) && other.contains(statement));
    let previous = slot.anchor.expression().unwrap_or(slot.anchor);
    let is_after_step = slot.is_after
        && (slot.anchor == statement || analysis.has_role(previous, Roles::STEP | Roles::READ));
    let is_in_other_branch = slot.body().is_branch()
        && statement.parent().is_branch()
        && slot.body() != statement.parent();
    match is_mark {
        true if is_beside_its_loop => Some(cost::MARK_BESIDE_ITS_LOOP),
        true if is_after_step || is_in_other_branch => Some(cost::MARK_AFTER_STEP),
        true => Some(cost::MARK_ELSEWHERE),
        false if is_beside_its_loop => Some(cost::OTHER_BESIDE_ITS_LOOP),
        false if !is_in_other_branch => None,
        false if analysis.has_role(statement, Roles::PRINT | Roles::STEP) => {
            Some(cost::PRINT_OR_STEP_IN_OTHER_BRANCH)
        }
        false => Some(cost::OTHER_IN_OTHER_BRANCH),
    }
}

/// The points that can be named at a slot: pairs of variables, and pairs of sums written beside it.
fn points_at_hand<'t>(analysis: &Analysis<'t>, slot: Slot<'t>) -> Vec<(&'t str, &'t str)> {
    let is_usable = |name: &str| {
        analysis.holds(name, ValueKind::Scalar)
            && analysis.names.lookup(name, slot.anchor.parent(), slot.at()).is_some()
    };
    let variables = (analysis.names.around(slot.anchor, Kind::Name))
        .filter_map(|name| Some((name.text(), analysis.axes.counterpart(name.text())?)))
        .filter(|(one, other)| is_usable(one) && is_usable(other));
    let beside = neighbours(slot).into_iter().filter(|other| other.kind().is_simple_statement());
    let sums = beside.flat_map(|statement| statement.find_all(Kind::Binary)).filter_map(|sum| {
        let counterpart = analysis.axes.for_other_axis(sum)?;
        Some((sum.text(), sum.parent().parts().find(|part| part.text() == counterpart)?.text()))
    });
    variables.chain(sums).collect()
}

/// Mends a statement that copies the one before with, say, 1 for 0, but has one index unchanged.
fn adapt_index<'t>(statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let (siblings, index) = statement.siblings();
    let Some(&previous) = siblings[..index].last() else { return };
    if !previous.descendants().map(Node::kind).eq(statement.descendants().map(Node::kind)) {
        return;
    }
    let indices: Vec<_> = (previous.descendants().zip(statement.descendants()))
        .filter(|(index, _)| index.is(Kind::Number) && index.parent().is(Kind::Index))
        .collect();
    let Some((old, new)) = indices.iter().find(|(old, new)| old.text() != new.text()) else {
        return;
    };
    for &(original, copied) in &indices {
        if original.text() == old.text() && copied.text() == old.text() {
            drafts.replace(EditKind::SwapAxes, copied, cost::INDEX_LEFT_AS_COPIED, new.text());
        }
    }
}

/// The point that a statement is about: the indices of a cell, or else a name and its counterpart.
fn find_point<'t>(analysis: &Analysis, statement: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
    let with_counterpart = |name: Node<'t>| {
        let counterpart = analysis.axes.counterpart(name.text())?;
        let mut later = statement.find_all(Kind::Name).filter(|other| other.id > name.id);
        Some((name, later.find(|other| other.text() == counterpart)?))
    };
    let cell = statement.descendants().find_map(Node::cell);
    cell.or_else(|| statement.find_all(Kind::Name).find_map(with_counterpart))
}

/// Whether it sets an element to true, or adds to a collection.
fn marks_or_adds(statement: Node) -> bool {
    let sets_flag = |(target, value): (Node, Node)| {
        target.is(Kind::Index) && matches!(value.text(), "1" | "true" | "True")
    };
    statement.expression().and_then(Node::assignment).is_some_and(sets_flag)
        || statement.mentions(&["add", "insert", "emplace", "put", "set"])
}
