//! Edits that swap two things which are in the wrong order.

use super::Drafts;
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::swaps as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, is_second_axis};

/// The items of a longer list are not swapped, since the pairs grow as its square.
const MAX_ITEMS: usize = 8;

/// A name's counterpart is sought on its line and the next, among this many nodes.
const NODES_SEARCHED: usize = 100;

/// Pasted code has its original among this many nodes before it, which is a few lines.
const PASTED_WITHIN_NODES: usize = 100;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis.nodes() {
        if let Some((row, column)) = node.cell().filter(|(row, column)| row.text() != column.text())
        {
            drafts
                .swap(EditKind::SwapAxes, row, column, cost::INDICES_OF_CELL)
                .group("axes")
                .group(format!("axes of {}", node.text()));
        }
        use_other_axis(analysis, node, drafts);
        match node.kind() {
            Kind::Name | Kind::Field => swap_axes(analysis, node, drafts),
            Kind::List | Kind::Arguments => swap_items(analysis, node, drafts),
            Kind::Other if node.is_table() => swap_items(analysis, node, drafts),
            Kind::Assignment => {
                if let Some((target, value)) = node.copied_places() {
                    drafts
                        .swap(EditKind::Reorder, target, value, cost::SIDES_OF_ASSIGNMENT)
                        .group("sides");
                }
            }
            Kind::Binary if matches!(node.operator(), "-" | "<<" | "**" | "%") => {
                if let Some((left, right)) =
                    node.sides().filter(|_| !analysis.has_role(node, Roles::PRINT))
                {
                    drafts.swap(EditKind::Reorder, left, right, cost::OPERANDS).group("operands");
                }
            }
            _ => {}
        }
    }
}

/// Writes a whole comparison or step for the other axis, where it was pasted and left as it was.
fn use_other_axis<'t>(analysis: &Analysis<'t>, node: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_step = node.is(Kind::Assignment) && analysis.has_role(node, Roles::STEP);
    if !is_step && !node.is_comparison() || node.header_loop().is_some() {
        return;
    }
    let swap = |name: Node| Some(Patch::new(name.range(), analysis.axes.counterpart(name.text())?));
    let patches: Vec<_> = node.find_all(Kind::Name).filter_map(swap).collect();
    // One name alone is changed by the family of `words`.
    if patches.len() > 1 {
        let earlier_ids = node.id.saturating_sub(PASTED_WITHIN_NODES)..node.id;
        let mut earlier = earlier_ids.map(|id| node.tree.node(id));
        let is_repeat = earlier.any(|other| other.text() == node.text());
        let cost = cost::PASTED_FROM_OTHER_AXIS + if is_repeat { cost::REPEAT_EXTRA } else { 0.0 };
        drafts.add(EditKind::SwapAxes, node, cost, patches).group("pasted");
    }
}

/// Swaps a name with the next mention of its counterpart, as where `y` is read before `x`.
fn swap_axes<'t>(analysis: &Analysis<'t>, name: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(counterpart) = analysis.axes.counterpart(name.text()) else { return };
    let (tree, parent) = (analysis.tree, name.parent());
    let later = (name.id + 1..tree.nodes().len()).map(|id| tree.node(id));
    let mut near = later.take_while(|node| node.line() <= name.line() + 1).take(NODES_SEARCHED);
    let Some(other) =
        near.find(|node| node.is_leaf() && [counterpart, name.text()].contains(&node.text()))
    else {
        return;
    };
    let declares = analysis.names.is_declaration(name);
    if other.text() != counterpart || declares != analysis.names.is_declaration(other) {
        return;
    }
    let has_listed_values =
        parent.parent().assignment().is_some_and(|(_, value)| value.is(Kind::List));
    let is_unpacked = parent.is(Kind::List) && declares && !has_listed_values;
    let mut cost = if is_unpacked || analysis.has_role(name, Roles::READ) && !parent.is(Kind::Index)
    {
        // If each is only handed on, that is where it gets its meaning.
        let are_handed_on = is_used_once(analysis, name) && is_used_once(analysis, other);
        if are_handed_on { cost::AXES_ELSEWHERE } else { cost::AXES_WHERE_READ }
    } else if parent.is(Kind::Declaration) {
        return;
    } else if name.enclosing(Kind::Parameters).is_some() {
        cost::AXES_AS_PARAMETERS
    } else if analysis.has_role(name, Roles::PASS) {
        cost::AXES_WHERE_PASSED
    } else {
        cost::AXES_ELSEWHERE
    };
    if is_second_axis(name.text()) {
        cost += cost::UNUSUAL_ORDER_EXTRA;
    }
    drafts.swap(EditKind::SwapAxes, name, other, cost).group(format!("swap {counterpart}"));
}

/// Whether a variable is mentioned exactly once after this place, within its loop.
fn is_used_once<'t>(analysis: &Analysis<'t>, name: Node<'t>) -> bool {
    let declaration = |node: Node<'t>| {
        analysis.names.lookup(node.text(), node, node.statement().unwrap_or(node).end())
    };
    let scope = name.enclosing_loop().unwrap_or(analysis.tree.root());
    let later = scope
        .find_all(Kind::Name)
        .filter(|other| other.id > name.id && other.text() == name.text());
    later.filter(|&other| declaration(other) == declaration(name)).take(2).count() == 1
}

/// Swaps any two items of a list, a table or a call.
fn swap_items<'t>(analysis: &Analysis<'t>, list: Node<'t>, drafts: &mut Drafts<'t>) {
    let items = list.entries();
    if items.len() > MAX_ITEMS {
        return;
    }
    let is_table = analysis.has_role(list, Roles::TABLE);
    let cost = if is_table {
        cost::TABLE_ENTRIES
    } else if list.is(Kind::Arguments) && !analysis.has_role(list, Roles::PASS | Roles::READ) {
        cost::LIBRARY_ARGUMENTS
    } else {
        cost::OTHER_ITEMS
    };
    for (i, j) in (0..items.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
        if items[i].text() != items[j].text()
            && items[i].is(Kind::StringLiteral) == items[j].is(Kind::StringLiteral)
        {
            // They are counted from the end, since a table may start with a filler.
            let group = format!("items {} and {}", items.len() - i, items.len() - j);
            let cost = if j == i + 1 { cost } else { cost + cost::NOT_ADJACENT_EXTRA };
            drafts.swap(EditKind::Reorder, items[i], items[j], cost).group(group);
        }
    }
    // A turn the other way takes the minus from one axis to the other.
    if let [one, other] = items[..]
        && one.text().starts_with('-') != other.text().starts_with('-')
        && !is_table
    {
        let negate = |item: Node| match item.text().strip_prefix('-') {
            Some(rest) => Patch::new(item.range(), rest),
            None => Patch::new(item.range(), format!("-{}", item.text())),
        };
        drafts.add(EditKind::FlipSign, list, cost::MINUS_TO_OTHER_AXIS, [one, other].map(negate));
    }
}
