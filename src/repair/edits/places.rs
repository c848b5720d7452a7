//! Edits that write one whole place for another in the code around a cell, such as `a[i][j]` for `t`.
//! A place is a variable or an element, which can be assigned to.

use super::Drafts;
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::places as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, without_spaces};

/// How many levels above a place its condition is looked for: a comparison, a clause and brackets.
const CONDITION_DEPTH: usize = 4;

/// How many nodes of a statement are searched for a cell, which is about eight lines.
const NODES_SEARCHED: usize = 120;

/// How many of the places that are used nearby are offered.
const MAX_OTHERS: usize = 12;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for place in analysis.nodes().filter(|node| node.kind().is_place()) {
        assign_to_cell(analysis, place, drafts);
        if is_operand(place) {
            use_nearby_place(analysis, place, drafts);
        }
    }
}

/// Assigns to a cell, where the program assigns to a variable that only took the cell's value.
fn assign_to_cell<'t>(analysis: &Analysis<'t>, name: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_target = name.field() == "left" && name.parent().assignment().is_some();
    if let Some(cell) =
        analysis.first_value(name).filter(|value| is_target && value.cell().is_some())
    {
        drafts
            .replace(EditKind::Alias, name, cost::CELL_FOR_ITS_COPY, cell.text())
            .group(format!("alias {}", name.text()))
            .because("reason-changes-a-copy");
    }
}

fn is_equality_sign(operator: &str) -> bool {
    matches!(operator, "==" | "!=" | "===" | "!==")
}

/// Whether it is a whole place that is compared for equality, assigned or assigned to.
fn is_operand(node: Node) -> bool {
    let parent = node.parent();
    let is_side = |side: Node| side == node || side == parent && side.is(Kind::List);
    let assignment = node.nearby_assignment();
    node.is_whole_place()
        && (parent.is_equality()
            || assignment.is_some_and(|(target, value)| is_side(target) || is_side(value)))
}

/// Writes another place that is used nearby, or zero, for this one.
fn use_nearby_place<'t>(analysis: &Analysis<'t>, place: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(around) = place.enclosing(Kind::If).or_else(|| place.statement()) else { return };
    let is_on_cell = |node: Node| analysis.has_role(node, Roles::CELL);
    let is_step_read_or_guard =
        analysis.has_role(place, Roles::STEP | Roles::READ | Roles::GUARD) && !is_on_cell(place);
    if analysis.names.is_declaration(place)
        || is_step_read_or_guard
        || !around.descendants().take(NODES_SEARCHED).any(is_on_cell)
    {
        return;
    }
    let (siblings, index) = around.siblings();
    let near = siblings[index.saturating_sub(1)..=index].iter().flat_map(|node| node.descendants());
    let mut others: Vec<_> =
        near.filter(|&node| is_operand(node)).map(Node::text).take(MAX_OTHERS).collect();
    others.sort_unstable();
    others.dedup();
    others.push("0");
    others.retain(|other| without_spaces(other) != without_spaces(place.text()));

    let names_a_cell = |text: &str| text.contains("][");
    let tests_no_cell = place
        .ancestors()
        .take(CONDITION_DEPTH)
        .any(|outer| outer.field() == "condition" && !names_a_cell(outer.text()));
    for other in others {
        let cost = if tests_no_cell && names_a_cell(other) {
            cost::TEST_THE_CELL
        } else {
            cost::OTHER_PLACE
        };
        drafts.replace(EditKind::Replace, place, cost, other);
        // A test of the wrong thing may be the wrong way round too.
        if let Some(sign) =
            place.next_node().filter(|sign| is_equality_sign(sign.text()) && other != "0")
        {
            let opposite = if sign.text().starts_with('!') { "=" } else { "!" };
            let patches = [
                Patch::new(place.range(), other),
                Patch::new(sign.start()..sign.start() + 1, opposite),
            ];
            drafts.add(EditKind::Replace, place, cost + cost::AND_NEGATED_EXTRA, patches);
        }
    }
}
