//! One whole place for another, such as `a[i]` for `t`.

use super::statements::fits;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, distinct, squeezed};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for node in study.nodes().filter(|node| node.kind().is_place()) {
        alias(study, node, drafts);
        places(study, node, drafts);
        faces(study, node, drafts);
    }
}

/// A variable that took the value of a cell is assigned to, as if it were that cell.
fn alias<'t>(study: &Study<'t>, name: Node<'t>, drafts: &mut Drafts<'t>) {
    let cell = study.value_of(name).filter(|it| it.cell().is_some());
    if let Some(cell) = cell.filter(|_| name.label() == "left" && name.parent().assigns().is_some())
    {
        drafts.replace(Deed::Alias, name, 2.0, cell.text()).like(format!("alias {}", name.text()));
    }
}

/// A whole place such as `a[i]` for another that is used nearby, or for zero.
fn places<'t>(study: &Study<'t>, node: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_operand = |it: &Node| {
        let is_compared = it.parent().is(Kind::Binary)
            && matches!(it.parent().operator(), "==" | "!=" | "===" | "!==");
        let sides = it.outwards().take(3).find_map(Node::assigns);
        let is_side = sides.is_some_and(|sides| {
            [sides.0, sides.1]
                .iter()
                .any(|&side| side == *it || side == it.parent() && side.is(Kind::List))
        });
        it.is_whole_place() && (is_compared || is_side)
    };
    let Some(around) =
        is_operand(&node).then(|| node.within(Kind::If).or_else(|| node.statement())).flatten()
    else {
        return;
    };
    let is_about_cells = || around.inside().take(120).any(|it| study.plays(it, Roles::CELL));
    if study.names.is_declaration(node)
        || study.plays(node, Roles::STEP | Roles::READ | Roles::GUARD)
            && !study.plays(node, Roles::CELL)
        || !is_about_cells()
    {
        return;
    }
    let (siblings, place) = around.siblings();
    let near = siblings[place.saturating_sub(1)..=place].iter().flat_map(|it| it.inside());
    let mut others: Vec<_> = near.filter(is_operand).map(Node::text).take(12).collect();
    others.sort_unstable();
    others.dedup();
    for other in others.into_iter().chain(["0"]).filter(|it| squeezed(it) != squeezed(node.text()))
    {
        // Branches that work on a cell are usually chosen by that cell.
        let is_blind = node
            .outwards()
            .take(4)
            .any(|it| it.label() == "condition" && !it.text().contains("]["));
        let cost = if is_blind && other.contains("][") { 4.5 } else { 6.5 };
        drafts.replace(Deed::Replace, node, cost, other);
        // A test of the wrong thing may be the wrong way round too.
        let sign = node.following().filter(|it| matches!(it.text(), "==" | "!=" | "===" | "!=="));
        if let Some(sign) = sign.filter(|_| other != "0") {
            let opposite = if sign.text().starts_with('!') { "=" } else { "!" };
            let patches = [
                Patch::new(node.range(), other),
                Patch::new(sign.start()..sign.start() + 1, opposite),
            ];
            drafts.add(Deed::Replace, node, cost + 0.2, patches);
        }
    }
}

/// In a roll, a place of one form for one of another. Those of one form differ by a mere word.
fn faces<'t>(study: &Study<'t>, node: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_moved = |it: &Node| {
        it.is_whole_place()
            && study.plays(*it, Roles::COPY)
            && !study.plays(*it, Roles::STEP | Roles::LOOP | Roles::CELL)
            && (!it.is(Kind::Name) || study.names.sort(it.text()) == Some(Sort::Scalar))
    };
    if !is_moved(&node) || study.names.is_declaration(node) {
        return;
    }
    let around = node.function().unwrap_or(study.tree.node(0));
    let is_usable = |it: &Node| {
        it.kind() != node.kind()
            && fits(study, &[*it], Slot::before(node.statement().unwrap_or(node)))
    };
    for other in distinct(around.inside().take(3000).filter(is_moved).filter(is_usable)).take(8) {
        drafts.replace(Deed::Replace, node, 6.0, other.text());
    }
}
