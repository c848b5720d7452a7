//! A statement copied from elsewhere, with its names adapted.

use super::layout::lifted;
use super::statements::{REACH, fits};
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::{Patch, applied};
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, words};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for statement in
        study.statements().filter(|&it| it.is(Kind::Simple) && !study.plays(it, Roles::READ))
    {
        copies(study, statement, drafts);
        unadapted(statement, drafts);
    }
}

fn copies<'t>(study: &Study<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let (tree, text) = (study.tree, statement.text());
    let target = statement.action().and_then(|it| study.twins.mirrored(it.parts().next()?));
    let is_set = |it: &Node| target.as_ref().is_some_and(|target| it.text().starts_with(target));
    let is_lone = study.plays(statement, Roles::STEP) && !statement.siblings().0.iter().any(is_set);
    if let Some(mirrored) = study.twins.mirrored(statement).filter(|it| !tree.text.contains(it)) {
        let is_one_sided = statement.all(Kind::Name).all(|it| {
            study.twins.twin(it.text()).is_none_or(|twin| !words(text).any(|word| word == twin))
        });
        drafts.put(
            Deed::Add,
            statement,
            Slot::after(statement),
            if is_one_sided && is_lone { 3.5 } else { 8.0 },
            &[mirrored],
        );
    }
    let point = coordinates(study, statement);
    let is_called_for = point.is_some()
        && !study.plays(statement, Roles::COPY | Roles::STEP)
        && !statement
            .parent()
            .within(Kind::If)
            .is_some_and(|it| study.plays(it.labelled(&["condition"]).unwrap_or(it), Roles::CELL));
    let is_called_for = is_called_for || is_mark(statement);
    for slot in Slot::near(statement, REACH) {
        let next = slot
            .anchor
            .following()
            .filter(|it| slot.is_after && it.is_statement())
            .unwrap_or(slot.anchor);
        // The first or the last round of a loop is often left to a line beside it.
        let is_by_its_loop =
            [slot.anchor, next].iter().any(|it| !it.is(Kind::If) && it.contains(statement));
        let is_after_step = slot.is_after
            && study.plays(slot.anchor.action().unwrap_or(slot.anchor), Roles::STEP | Roles::READ);
        let is_in_sibling = slot.body().is_branch()
            && statement.parent().is_branch()
            && slot.body() != statement.parent();
        let is_after_step = is_after_step || slot.anchor == statement && slot.is_after;
        let cost = match (is_called_for, is_by_its_loop, is_after_step || is_in_sibling) {
            (true, true, _) => 4.0,
            (true, false, true) => 5.0,
            (true, false, false) | (false, true, _) => 7.0,
            (false, false, _)
                if is_in_sibling && study.plays(statement, Roles::PRINT | Roles::STEP) =>
            {
                6.0
            }
            (false, false, _) if is_in_sibling => 8.0,
            _ => continue,
        };
        if slot.anchor != statement && fits(study, &[statement], slot) {
            drafts.put(Deed::Add, statement, slot, cost, &[lifted(statement, statement)]);
        }
        let Some((row, column)) = point.filter(|_| is_called_for) else { continue };
        let is_usable = |name: &str| {
            study.names.sort(name) == Some(Sort::Scalar)
                && study.names.lookup(name, slot.anchor.parent(), slot.at()).is_some()
        };
        let usable =
            study.names.around(slot.anchor, Kind::Name).map(Node::text).filter(|it| is_usable(it));
        let twins = usable
            .filter_map(|it| Some((it, study.twins.twin(it).filter(|twin| is_usable(twin))?)));
        let beside = [slot.anchor, next]
            .into_iter()
            .filter(|it| it.kind().is_plain())
            .flat_map(|it| it.all(Kind::Binary));
        let sums = beside.filter_map(|one| {
            let other = one
                .parent()
                .parts()
                .find(|it| Some(it.text()) == study.twins.mirrored(one).as_deref())?;
            Some((one.text(), other.text()))
        });
        for (one, other) in twins.chain(sums) {
            let is_kin = words(row.text()).any(|word| {
                words(one).next().is_some_and(|one| word == one || study.twins.are_kin(word, one))
            });
            let patches = [Patch::new(row.range(), one), Patch::new(column.range(), other)];
            let adapted = applied(tree.text, statement.range(), &patches);
            drafts.put(
                Deed::Add,
                statement,
                slot,
                cost + if is_kin { 0.3 } else { 2.0 },
                adapted.as_slice(),
            );
        }
    }
}

/// A statement is the one before it with 1 for 0, say, but one of its numbers was not changed.
fn unadapted<'t>(statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let (siblings, place) = statement.siblings();
    let Some(model) = place.checked_sub(1).map(|it| siblings[it]) else { return };
    let pairs = || model.inside().zip(statement.inside());
    if !model.inside().map(Node::kind).eq(statement.inside().map(Node::kind)) {
        return;
    }
    let numbers = || pairs().filter(|it| it.0.is(Kind::Number) && it.0.parent().is(Kind::Index));
    let Some((old, new)) = numbers().find(|it| it.0.text() != it.1.text()) else { return };
    for (_, copied) in numbers().filter(|it| it.0.text() == old.text() && it.1.text() == old.text())
    {
        drafts.replace(Deed::Mirror, copied, 3.5, new.text());
    }
}

/// The point that a statement is about: the indices of a cell, or else a pair of twins.
fn coordinates<'t>(study: &Study, statement: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
    statement.inside().find_map(Node::cell).or_else(|| {
        statement.all(Kind::Name).find_map(|one| {
            let twin = study.twins.twin(one.text())?;
            Some((one, statement.all(Kind::Name).find(|it| it.id > one.id && it.text() == twin)?))
        })
    })
}

/// Whether it sets an element to a constant, or adds to a collection.
fn is_mark(statement: Node) -> bool {
    let is_constant = |it: Node| matches!(it.text(), "1" | "true" | "True");
    statement
        .action()
        .and_then(Node::assigns)
        .is_some_and(|it| it.0.is(Kind::Index) && is_constant(it.1))
        || statement.says(&["add", "insert", "emplace", "put", "set"])
}
