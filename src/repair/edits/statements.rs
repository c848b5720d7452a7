//! Edits that delete and move statements.

use super::layout::{copy_text, cut, delete, indent_like};
use super::loops::empties_an_array;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::statements as cost;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node, ValueKind, without_spaces, words};

/// How many lines a statement may be moved or copied, which is about a screen.
pub const MAX_DISTANCE: usize = 24;

/// How many consecutive statements move together: any few, or more if they end their block.
const MAX_RUN: usize = 3;
const MAX_FINAL_RUN: usize = 8;

/// A statement whose first this many nodes have a jump is an early exit, such as `if (a) continue;`.
const EARLY_EXIT_NODES: usize = 20;

/// A statement is tried at the end of this many of a function's branches.
const MAX_BRANCHES: usize = 3;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for statement in analysis.statements() {
        let (siblings, index) = statement.siblings();
        let is_needed =
            declared_names(analysis, statement).any(|name| analysis.names.use_count(name) > 0);
        if siblings.len() > 1 && !is_needed {
            delete_statement(analysis, statement, drafts);
        }
        let rest = &siblings[index..];
        for length in 1..=rest.len().min(MAX_FINAL_RUN) {
            if (length <= MAX_RUN || length == rest.len()) && length < siblings.len() {
                move_run(analysis, &rest[..length], drafts);
            }
        }
        let previous_call = siblings[..index].last().and_then(|previous| previous.expression());
        if let Some(function) = previous_call.and_then(|call| analysis.callee(call)) {
            move_into_function(analysis, statement, function, drafts);
        }
    }
}

fn delete_statement<'t>(analysis: &Analysis<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    if empties_an_array(analysis, statement) {
        drafts.add(EditKind::Delete, statement, cost::DELETE_CLEAR_OF_ARRAY, [delete(statement)]);
    }
    let text = statement.text();
    let assignment = statement.expression().and_then(Node::assignment);
    let resets = assignment.is_some_and(|(_, value)| value.text() == "0");
    let shifts_input = words(text).all(|word| word == "1" || analysis.is_from_input(word))
        && text.contains(['+', '-']);
    let cost = if shifts_input {
        cost::DELETE_INPUT_SHIFT
    } else if statement.kind().is_loop() || analysis.has_role(statement, Roles::READ | Roles::INIT)
    {
        cost::DELETE_LOOP_READ_OR_INIT
    } else if resets
        || statement.descendants().take(EARLY_EXIT_NODES).any(|node| node.kind().is_exit())
    {
        cost::DELETE_RESET_OR_JUMP
    } else {
        cost::DELETE_OTHER
    };
    // The same statement for the other axis gets the same key.
    let group = without_spaces(text.min(&analysis.axes.swap(text)));
    drafts.add(EditKind::Delete, statement, cost, [delete(statement)]).group(group);
}

fn declared_names<'t>(analysis: &Analysis, statement: Node<'t>) -> impl Iterator<Item = &'t str> {
    let names =
        statement.find_all(Kind::Name).filter(move |_| statement.kind().is_simple_statement());
    let is_declared = move |name: &Node| {
        analysis.names.lookup(name.text(), statement, statement.end()) == Some(*name)
    };
    names.filter(is_declared).map(Node::text)
}

/// Whether every name that some code takes from outside itself means the same at a slot.
pub fn names_mean_the_same<'t>(analysis: &Analysis<'t>, code: &[Node<'t>], slot: Slot<'t>) -> bool {
    code.iter().flat_map(|node| node.find_all(Kind::Name)).all(|name| {
        analysis.declaration_of(name).is_none_or(|declared| {
            code.iter().any(|node| node.contains(declared))
                || Some(declared)
                    == analysis.names.lookup(name.text(), slot.anchor.parent(), slot.at())
        })
    })
}

/// Moves consecutive statements to each slot near them where they can stand and may matter.
fn move_run<'t>(analysis: &Analysis<'t>, run: &[Node<'t>], drafts: &mut Drafts<'t>) {
    let (first, last) = (run[0], run[run.len() - 1]);
    let (tree, own_block) = (analysis.tree, first.parent());
    let declared: Vec<_> =
        run.iter().flat_map(|&statement| declared_names(analysis, statement)).collect();
    let later_uses: Vec<_> = (declared.iter())
        .flat_map(|&declared| {
            own_block.find_all(Kind::Name).filter(move |name| name.text() == declared)
        })
        .filter(|name| name.start() > last.end())
        .collect();
    let (text, removal) = ([copy_text(first, last)], cut(first, last));
    for slot in Slot::near(first, MAX_DISTANCE) {
        let stays_in_block = slot.body() == own_block;
        let is_inside_run = run
            .iter()
            .any(|&moved| moved.contains(slot.anchor) && (moved != slot.anchor || stays_in_block));
        let loses_declaration = |name: &Node| {
            name.start() < slot.at() || tree.language.has_braces() && !slot.body().contains(*name)
        };
        if is_inside_run
            || stays_in_block && !may_interfere(analysis, run, slot)
            || later_uses.iter().any(loses_declaration)
            || !names_mean_the_same(analysis, run, slot)
        {
            continue;
        }
        let Some(mut patches) = slot.insert(&text) else { continue };
        patches.push(removal.clone());
        let passed = if slot.at() <= first.start() {
            slot.at()..first.start()
        } else {
            last.end()..slot.at().max(last.end())
        };
        let lines_passed =
            tree.uncommented[passed].lines().filter(|line| words(line).next().is_some()).count();
        let cost = distance_cost(analysis, first, slot, lines_passed)
            + run_cost(analysis, run, lines_passed);
        if lines_passed == 0 {
            let in_place = indent_like(first, last, slot).filter(|_| !tree.language.has_braces());
            let patches = in_place.map_or_else(|| fuse(tree.text, patches), |patch| vec![patch]);
            drafts.add(EditKind::Move, first, cost, patches).because("reason-wrong-block");
        } else {
            drafts.add(EditKind::Move, first, cost, patches);
        }
    }
}

/// The cost of taking a statement to a slot, by the lines and the blocks that lie between.
fn distance_cost(analysis: &Analysis, statement: Node, slot: Slot, lines_passed: usize) -> f32 {
    let levels = (slot.anchor.ancestors().chain(statement.ancestors()))
        .filter(|body| body.is_body() && body.contains(statement) != body.contains(slot.anchor))
        .count();
    if lines_passed == 0 && is_laid_out_as_inside(statement, slot) {
        return cost::MISSING_BRACES;
    }
    let cost = if lines_passed == 0 {
        cost::REINDENT + cost::REINDENT_LEVEL_EXTRA * levels as f32
    } else {
        cost::MOVE
            + cost::MOVE_DISTANCE_EXTRA * (lines_passed as f32).log2()
            + cost::MOVE_LEVEL_EXTRA * levels as f32
    };
    let enters_loop = slot
        .anchor
        .parent()
        .ancestors()
        .any(|outer| outer.kind().is_loop() && !outer.contains(statement));
    let initializes =
        analysis.has_role(statement, Roles::INIT) && !analysis.has_role(statement, Roles::TABLE);
    let starts_round =
        levels == 1 && (!slot.is_after || analysis.has_role(slot.anchor, Roles::READ));
    match (enters_loop, initializes) {
        (true, true) if starts_round => cost::INIT_TO_START_OF_LOOP,
        (true, true) => cost + cost::INIT_DEEPER_INTO_LOOP_EXTRA,
        (true, false) => cost + cost::INTO_LOOP_EXTRA,
        (false, _) => cost,
    }
}

/// Whether a statement is laid out as if it followed the one statement of a body without braces.
fn is_laid_out_as_inside(statement: Node, slot: Slot) -> bool {
    let column = |node: Node| node.start() - node.tree.line_around(node.start()).start;
    let (body, header) = (slot.anchor, slot.anchor.parent());
    let is_aligned = column(statement) == column(body) && column(body) > column(header);
    slot.is_after && !body.is_in_block() && (is_aligned || statement.line() == body.line())
}

/// What the number and the sort of the moved statements add to the cost.
fn run_cost(analysis: &Analysis, run: &[Node], lines_passed: usize) -> f32 {
    let (first, last) = (run[0], run[run.len() - 1]);
    let ends_block = || last.siblings().0.last() == Some(&last);
    match run.len() {
        _ if first.is(Kind::Return) || analysis.has_role(first, Roles::TABLE) => {
            cost::RETURN_OR_TABLE_EXTRA
        }
        _ if run.iter().any(|statement| statement.kind().is_loop()) => cost::WHOLE_LOOP_EXTRA,
        1 => 0.0,
        2 if analysis.axes.for_other_axis(first).as_deref() == Some(last.text()) => {
            cost::NATURAL_RUN_EXTRA
        }
        _ if lines_passed == 0 && ends_block() => cost::NATURAL_RUN_EXTRA,
        length => cost::OTHER_RUN_EXTRA + cost::RUN_STATEMENT_EXTRA * length as f32,
    }
}

/// Moves what follows a call into the function, where an early return skips it.
fn move_into_function<'t>(
    analysis: &Analysis<'t>,
    statement: Node<'t>,
    function: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let Some(body) = function.body().filter(|body| body.is(Kind::Block)) else {
        return;
    };
    let branches = (body.statements().into_iter())
        .filter_map(|if_statement| if_statement.child_by_field(&["consequence", "alternative"]))
        .filter(|branch| branch.is_body());
    for slot in branches.take(MAX_BRANCHES).chain([body]).filter_map(Slot::end_of) {
        if names_mean_the_same(analysis, &[statement], slot)
            && let Some(mut patches) = slot.insert(&[copy_text(statement, statement)])
        {
            patches.push(cut(statement, statement));
            drafts.add(EditKind::Move, statement, cost::INTO_FUNCTION, patches);
        }
    }
}

/// Whether statements could do something else at another slot of their own block.
fn may_interfere(analysis: &Analysis, run: &[Node], slot: Slot) -> bool {
    let (siblings, from) = run[0].siblings();
    let to = siblings.partition_point(|sibling| sibling.start() < slot.at());
    let passed =
        if to <= from { &siblings[to..from] } else { &siblings[(from + run.len()).min(to)..to] };
    let affects = |these: &[Node], those: &[Node]| {
        let is_used = |name: &str| {
            those.iter().flat_map(|other| words(other.text())).any(|word| word == name)
        };
        these.iter().flat_map(|statement| statement.descendants()).any(|node| match node.kind() {
            Kind::Name if analysis.holds(node.text(), ValueKind::Function) => true,
            Kind::Name => may_be_set(analysis, node) && is_used(node.text()),
            kind => kind.is_exit(),
        })
    };
    !passed.is_empty() && (affects(run, passed) || affects(passed, run))
}

fn may_be_set(analysis: &Analysis, name: Node) -> bool {
    let starts_with_name = |outer: &Node| outer.start() == name.start() || outer.is(Kind::List);
    let is_target = name.ancestors().take_while(starts_with_name).any(|outer| {
        outer.field() == "left" && outer.parent().is(Kind::Assignment)
            || outer.is(Kind::ExpressionStatement)
            || outer.parent().is(Kind::Update)
    });
    is_target
        || analysis.names.is_declaration(name)
        || analysis.has_role(name, Roles::READ | Roles::SEQUENCE)
}

/// Makes one narrow patch of several that touch, which leaves more room for other edits.
fn fuse(whole: &str, patches: Vec<Patch>) -> Vec<Patch> {
    let start = patches.iter().map(|patch| patch.range.start).min().unwrap_or(0);
    let end = patches.iter().map(|patch| patch.range.end).max().unwrap_or(0);
    apply(whole, start..end, &patches)
        .map_or(patches, |text| vec![Patch::new(start..end, text).narrow(whole)])
}
