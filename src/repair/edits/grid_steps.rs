//! Edits for a position that moves over a grid: a move is kept, tested or taken back, and a start is
//! counted from 1. A *refusal* is the branch or the result for a move that is not allowed.

use super::layout::{add_else, copy_text, replace_statements};
use super::statements::names_mean_the_same;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::grid_steps as cost;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct, words};

/// A new position is kept within this many lines of being worked out. A whole step may lie between.
const MAX_STEP_LINES: usize = 40;

/// A move is made within this many statements before its test.
const STATEMENTS_BEFORE_TEST: usize = 6;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis.nodes() {
        match node.kind() {
            Kind::Assignment | Kind::Declarator => {
                _ = store_or_check_position(analysis, node, drafts)
            }
            Kind::If => {
                undo_steps(node, drafts);
                save_and_restore(analysis, node, drafts);
            }
            _ if node.is_in_block() && analysis.has_role(node, Roles::READ) => {
                shift_input(analysis, node, drafts);
            }
            _ => {}
        }
    }
    for statement in analysis.statements().filter(|node| node.kind().is_simple_statement()) {
        if analysis.has_role(statement, Roles::PRINT) {
            skip_print_of_refusal(analysis, statement, drafts);
        }
        if statement.is(Kind::Return) {
            step_only_if_allowed(analysis, statement, drafts);
        }
    }
}

/// After `nx = x + dx` or `nx, ny = step(x, y)`, adds `x = nx` or a test of `nx`, for both axes.
fn store_or_check_position<'t>(
    analysis: &Analysis<'t>,
    assignment: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let statement = assignment.statement().filter(|node| node.kind().is_simple_statement())?;
    let first_item =
        |node: Node<'t>| if node.is(Kind::List) { node.parts().next() } else { Some(node) };
    let (target, value) = assignment.assignment()?;
    let new = first_item(target)?;
    let is_earlier_position = |name: &Node| analysis.axes.are_on_one_axis(name.text(), new.text());
    let old = match first_item(value)? {
        sum if sum.is(Kind::Binary) => sum.parts().next()?,
        call if call.is(Kind::Call) => call.find_all(Kind::Name).find(is_earlier_position)?,
        _ => return None,
    };
    if !old.kind().is_place() || old.text() == new.text() {
        return None;
    }
    let (other_new, other_old) =
        (analysis.axes.for_other_axis(new)?, analysis.axes.for_other_axis(old)?);
    let (new, old, block, writer) = (new.text(), old.text(), statement.parent(), analysis.writer);

    let names_new = |node: Node| words(node.text()).any(|word| word == new);
    let is_kept = (block.descendants().filter_map(Node::assignment))
        .any(|(target, value)| target.text().contains(old) && names_new(value));
    let is_tested = block.descendants().any(|node| node.is_ordering() && names_new(node))
        || !analysis.has_role(statement, Roles::STEP);
    let keep = [writer.assignment(old, new), writer.assignment(&other_old, &other_new)];
    let is_outside = writer.either(&format!("{new} < 0"), &format!("{other_new} < 0"));
    let skip = [writer.if_else(&is_outside, &[writer.statement("continue")], &[])];

    let knows_both = |slot: &Slot| {
        slot.at() >= statement.end()
            && block.contains(slot.anchor)
            && analysis.names.lookup(&other_new, slot.anchor.parent(), slot.at()).is_some()
    };
    for slot in Slot::near(statement, MAX_STEP_LINES).filter(knows_both) {
        let is_refusal =
            slot.body() != block && slot.body().statements().iter().any(|it| it.is(Kind::Jump));
        let is_past_a_test = (slot.anchor.is(Kind::If) || !slot.is_after) && !is_refusal;
        let mut cost = if is_past_a_test { cost::KEEP_AFTER_TEST } else { cost::KEEP_ELSEWHERE };
        if is_kept {
            cost += cost::ALREADY_KEPT_EXTRA;
        }
        drafts.insert(EditKind::Add, statement, slot, cost, &keep).because("reason-keep-position");
        let is_next = slot.is_after && slot.anchor.line() <= statement.line() + 1;
        if is_next && statement.enclosing_loop().is_some() {
            let cost = if is_tested { cost::SECOND_TEST } else { cost::FIRST_TEST };
            drafts.insert(EditKind::AddCheck, statement, slot, cost, &skip);
        }
    }
    Some(())
}

/// The few statements just before a test, among which its move may be.
fn statements_before(if_statement: Node<'_>) -> Vec<Node<'_>> {
    let (siblings, place) = if_statement.siblings();
    siblings[place.saturating_sub(STATEMENTS_BEFORE_TEST)..place].to_vec()
}

/// Where a test refuses a move that is already made, subtracts what was added.
fn undo_steps<'t>(if_statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let steps: Vec<_> =
        statements_before(if_statement).into_iter().filter_map(opposite_step).collect();
    if !steps.is_empty() {
        add_on_refusal(if_statement, cost::UNDO_STEP, &steps, &[], drafts);
    }
}

/// Keeps the position before a move that is made in branches, since no line could undo that.
fn save_and_restore<'t>(analysis: &Analysis<'t>, if_statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let condition = if_statement.condition();
    if !condition.is_some_and(|condition| analysis.has_role(condition, Roles::GUARD)) {
        return;
    }
    let (before, writer) = (statements_before(if_statement), analysis.writer);
    let is_moved = |place: &Node<'t>| {
        let parent = place.parent();
        let is_set =
            parent.is(Kind::Update) || place.field() == "left" && parent.is(Kind::Assignment);
        let declared = analysis.names.lookup(place.text(), *place, if_statement.start());
        let is_new =
            declared.is_some_and(|name| before.iter().any(|statement| statement.contains(name)));
        is_set
            && !is_new
            && (analysis.has_role(*place, Roles::STEP) || parent.assignment().is_none())
    };
    let nodes = before.iter().flat_map(|statement| statement.descendants());
    let moved: Vec<_> = distinct(nodes.filter(is_moved)).collect();
    let [first_moved, _] = moved[..] else { return };
    let Some(&first) = before.iter().find(|statement| statement.contains(first_moved)) else {
        return;
    };
    let (mut saves, mut restores) = (Vec::new(), Vec::new());
    for place in moved.into_iter().map(Node::text) {
        let name = analysis.unused_name(&format!("old_{}", words(place).last().unwrap_or("")));
        saves.push(writer.declaration(&name, place));
        restores.push(writer.assignment(place, &name));
    }
    if let Some(saves) = Slot::before(first).insert(&saves) {
        add_on_refusal(if_statement, cost::SAVE_AND_RESTORE, &restores, &saves, drafts);
    }
}

/// Adds statements to each branch of a test that may be the refusal, along with some other patches.
fn add_on_refusal<'t>(
    if_statement: Node<'t>,
    cost: f32,
    statements: &[String],
    others: &[Patch],
    drafts: &mut Drafts<'t>,
) {
    let Some(condition) = if_statement.condition() else { return };
    let mut add = |cost: f32, patches: &[Patch]| {
        drafts.add(EditKind::UndoMove, condition, cost, [patches, others].concat());
    };
    let is_own_branch =
        |node: &Node| node.is_branch() && node.enclosing(Kind::If) == Some(if_statement);
    for branch in if_statement.descendants().filter(is_own_branch) {
        let leaves = branch.descendants().any(|node| node.kind().is_exit());
        let is_else = if_statement.then_branch() != Some(branch);
        if let Some(patches) = Slot::start_of(branch).and_then(|slot| slot.insert(statements)) {
            add(
                if leaves || is_else { cost } else { cost + cost::IN_ALLOWING_BRANCH_EXTRA },
                &patches,
            );
        }
    }
    if if_statement.else_branch().is_none() {
        add(cost + cost::NEW_ELSE_EXTRA, &[add_else(if_statement, statements)]);
    }
}

/// Rewrites a statement that adds to its own target so that it subtracts, or the other way round.
fn opposite_step(statement: Node) -> Option<String> {
    let assignment = statement.expression().filter(|node| node.is(Kind::Assignment))?;
    let (target, value) = assignment.sides()?;
    let is_target = |place: Node| {
        place.text().starts_with(target.text())
            || target.is(Kind::List) && target.parts().any(|part| part.text() == place.text())
    };
    let flip = |node: Node| {
        let sign = node.children().find(|child| child.is(Kind::Token))?;
        let opposite = match sign.text().chars().next()? {
            '+' => "-",
            '-' => "+",
            _ => return None,
        };
        Some(Patch::new(sign.start()..sign.start() + 1, opposite))
    };
    let sums = (value.find_all(Kind::Binary)).filter(|sum| {
        sum.sides().is_some_and(|(left, _)| left.kind().is_place() && is_target(left))
    });
    let patches: Vec<_> = match flip(assignment) {
        Some(patch) => vec![patch],
        None => sums.filter_map(flip).collect(),
    };
    apply(statement.tree.text, statement.range(), &patches).filter(|_| !patches.is_empty())
}

/// Makes a number that has just been read, or both of a pair, one more or less.
fn shift_input<'t>(analysis: &Analysis<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_read = |name: &&str| {
        analysis.is_from_input(name)
            && analysis.names.use_count(name) > 0
            && analysis.holds(name, ValueKind::Scalar)
            && analysis.names.lookup(name, statement, statement.end()).is_some()
    };
    for name in distinct(statement.find_all(Kind::Name)).map(Node::text).filter(is_read) {
        let mut names = vec![name];
        names.extend(analysis.axes.counterpart(name).filter(is_read));
        names.sort_unstable();
        for (sign, cost) in [("+", cost::INPUT_PLUS_ONE), ("-", cost::INPUT_MINUS_ONE)] {
            let shift = |name| analysis.writer.statement(&format!("{name} {sign}= 1"));
            let shifts: Vec<_> = names.iter().map(shift).collect();
            drafts.insert(EditKind::ShiftOrigin, statement, Slot::after(statement), cost, &shifts);
        }
    }
}

/// Skips the printing of the special value that a function returns when it refuses a move.
fn skip_print_of_refusal<'t>(analysis: &Analysis<'t>, print: Node<'t>, drafts: &mut Drafts<'t>) {
    for name in distinct(print.find_all(Kind::Name)) {
        let Some(function) = analysis.first_value(name).and_then(|call| analysis.callee(call))
        else {
            continue;
        };
        let returns = function.find_all(Kind::Return);
        for refusal in distinct(returns.filter(|&node| analysis.has_role(node, Roles::GUARD))) {
            let special = refusal.parts().next().map_or(analysis.dialect.no_value, Node::text);
            let condition = format!("{} != {special}", name.text());
            let guarded = analysis.writer.if_else(&condition, &[copy_text(print, print)], &[]);
            let patch = replace_statements(print, print, &guarded);
            drafts.add(EditKind::AddCheck, print, cost::SKIP_PRINT_OF_REFUSAL, patch);
        }
    }
}

/// In a function that moves and then returns whether it was allowed to, moves only if it is.
fn step_only_if_allowed<'t>(
    analysis: &Analysis<'t>,
    return_statement: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let condition =
        return_statement.parts().next().filter(|value| value.descendants().any(Node::is_ordering));
    let (siblings, place) = return_statement.siblings();
    let is_step =
        |node: &&Node| node.is(Kind::ExpressionStatement) && analysis.has_role(**node, Roles::STEP);
    let count = siblings[..place].iter().rev().take_while(is_step).count();
    let steps = &siblings[place - count..place];
    let (Some(condition), Some(&first), Some(&last)) = (condition, steps.first(), steps.last())
    else {
        return;
    };
    if names_mean_the_same(analysis, &[return_statement], Slot::before(first)) {
        let lines: Vec<_> = steps.iter().map(|&step| copy_text(step, step)).collect();
        let patch = replace_statements(
            first,
            last,
            &analysis.writer.if_else(condition.text(), &lines, &[]),
        );
        drafts.add(EditKind::UndoMove, first, cost::STEP_ONLY_IF_ALLOWED, patch);
    }
}
