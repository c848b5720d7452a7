//! A chain of assignments that loses a value.

use super::statements::fits;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::shuffle::Shuffle;
use crate::repair::study::Study;
use crate::syntax::tree::{Node, Sort, squeezed};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for shuffle in Shuffle::all(study).iter().filter(|it| it.loses_a_value()) {
        links(study, &shuffle.statements, drafts);
    }
    for statement in study.statements() {
        overwritten(study, statement, drafts);
    }
}

/// A chain of copies lacks a link.
fn links<'t>(study: &Study<'t>, chain: &[Node<'t>], drafts: &mut Drafts<'t>) {
    let copies: Vec<_> = chain
        .iter()
        .filter_map(|it| it.action()?.assigns())
        .filter(|it| it.0.kind().is_place())
        .collect();
    let (Some(&first), 1..=8) = (chain.first(), copies.len()) else { return };
    let is_set =
        |place: Node| copies.iter().any(|it| squeezed(it.0.text()) == squeezed(place.text()));
    let is_used =
        |place: Node| copies.iter().any(|it| squeezed(it.1.text()) == squeezed(place.text()));
    let unused = copies.iter().map(|it| it.0).filter(|&it| !is_used(it)).map(Node::text);
    let spare = study.names.usable(first, Sort::Scalar).filter(|&it| {
        study
            .names
            .lookup(it, first, first.start())
            .is_some_and(|it| study.plays(it, Roles::COPY) && !study.plays(it, Roles::STEP))
    });
    let values: Vec<_> = unused.chain(spare).collect();
    for target in copies.iter().map(|it| it.1).filter(|&it| !is_set(it)) {
        for (&statement, value) in
            chain.iter().flat_map(|it| values.iter().map(move |value| (it, value)))
        {
            let slot = Slot::after(statement);
            if statement.end() >= target.end() && fits(study, &[target], slot) {
                drafts.put(
                    Deed::Add,
                    first,
                    slot,
                    6.0,
                    &[study.tree.language.assignment(target.text(), value)],
                );
            }
        }
    }
}

/// A later assignment reads what this one has overwritten, and should have its old value.
fn overwritten<'t>(study: &Study<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let assigns = |it: &Node<'t>| it.action()?.assigns();
    let Some((target, _)) = assigns(&statement).filter(|it| it.0.kind().is_place()) else { return };
    let (siblings, place) = statement.siblings();
    let later = siblings[place + 1..].iter().take(5).map_while(assigns);
    let is_same = |one: Node, other: Node| squeezed(one.text()) == squeezed(other.text());
    let mut read: Vec<_> = statement.inside().filter(|it| it.start() > target.end()).collect();
    for (other, value) in later {
        // It closes a circle, as a swap or a turn does.
        let is_circle = read.iter().any(|&it| it.kind().is_place() && is_same(it, other));
        read.extend(value.inside());
        let Some(stale) = value.inside().find(|&it| is_circle && is_same(it, target)) else {
            continue;
        };
        let name = study.fresh("saved");
        let save = study.tree.language.declaration(&name, target.text());
        if let Some(mut patches) = Slot::before(statement).filled(&[save]) {
            patches.push(Patch::new(stale.range(), name));
            drafts.add(Deed::Add, stale, 5.0, patches).like("save");
        }
    }
}
