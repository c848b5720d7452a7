//! What is due before a loop or at the start of each round: a reset, a reversal, a first value.

use super::rewrites::with_variables;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, words};

const ADDING: &[&str] = &["append", "extend", "add", "addAll", "push", "push_back", "emplace_back"];

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for round in study.nodes().filter(|node| node.kind().is_loop()) {
        chores(study, round, drafts);
        lengths(study, round, drafts);
    }
}

fn chores<'t>(study: &Study<'t>, round: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(start) = round.labelled(&["body"]).and_then(Slot::start_of) else { return };
    let is_nested = round.parent().outwards().any(|it| it.kind().is_loop());
    let rarity = if is_nested { 2.0 } else { 0.0 };
    for name in study.names.around(round, Kind::Name).map(Node::text) {
        let Some(declared) = study.names.lookup(name, round, round.start()) else { continue };
        let is_list = study.names.sort(name) == Some(Sort::List);
        let changes = |it: Node| {
            matches!(it.kind(), Kind::Assignment | Kind::Update | Kind::Call)
                && words(it.text()).next() == Some(name)
        };
        let first = declared.parent().assigns().map(|it| it.1).filter(|it| !it.kind().is_place());
        let first =
            first.map(Node::text).or((study.names.sort(name) == Some(Sort::Scalar)).then_some("0"));
        if let Some(first) = first.filter(|it| !it.starts_with('{') && !it.contains('\n'))
            && !study.is_from_input(name)
            && round.inside().any(changes)
        {
            let reset = [study.tree.language.assignment(name, first)];
            let is_grown = is_list && is_grown(study, declared);
            // What is counted up in an inner loop and tested in this one belongs to one round.
            let is_tally = round.all(Kind::Binary).any(|it| {
                let is_test = it.label() == "condition" || it.parent().label() == "condition";
                is_test && words(it.text()).next() == Some(name)
            });
            let rarity = if is_tally && !study.counters.contains(name) { -0.5 } else { rarity };
            drafts.put(
                Deed::Reset,
                declared,
                start,
                if is_grown { 3.5 } else { 5.2 } + rarity,
                &reset,
            );
            drafts.put(Deed::Zero, declared, Slot::before(round), 5.5 + rarity, &reset);
        }
        let is_used = round.all(Kind::Name).any(|it| it.text() == name);
        for &(deed, chore, cost) in study.tree.language.chores.iter().filter(|_| is_list) {
            let is_due = if chore.starts_with("$a[") {
                is_stored_in(declared)
            } else {
                is_grown(study, declared)
            };
            let slots = match (is_due, deed != Deed::Reset) {
                (true, true) if is_used && deed == Deed::Reverse => {
                    vec![(Slot::before(round), 0.0), (Slot::after(round), 0.5)]
                }
                (true, true) if is_used => vec![(Slot::before(round), 0.0)],
                // A list may be filled by a function that the loop calls.
                (true, false) if is_used || !is_nested => {
                    vec![(start, rarity), (Slot::after(round), 2.5)]
                }
                _ => continue,
            };
            for (chore, surprise) in with_variables(study, round, chore) {
                let chore = [study.tree.language.statement(&chore.replace("$a", name))];
                for &(slot, rarity) in &slots {
                    drafts.put(deed, declared, slot, cost + surprise + rarity, &chore);
                }
            }
        }
    }
}

/// A loop measures a list that it adds to, and should have done so once, before it began.
fn lengths<'t>(study: &Study<'t>, round: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_length = |it: &Node| {
        let is_whole =
            matches!(it.kind(), Kind::Call | Kind::Member) && !it.parent().is(Kind::Call);
        is_whole && it.is_measure() && words(it.text()).count() == 2
    };
    let lengths: Vec<_> = round.inside().filter(is_length).collect();
    let Some(first) =
        lengths.first().filter(|_| words(round.text()).any(|word| ADDING.contains(&word)))
    else {
        return;
    };
    let name = study.fresh("length");
    let Some(mut patches) =
        Slot::before(round).filled(&[study.tree.language.declaration(&name, first.text())])
    else {
        return;
    };
    patches.extend(
        lengths
            .iter()
            .filter(|it| it.text() == first.text())
            .map(|it| Patch::new(it.range(), &name)),
    );
    drafts.add(Deed::Move, *first, 4.5, patches);
}

fn mentions(declared: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let scope = declared.outwards().find(|it| matches!(it.kind(), Kind::Block | Kind::Members));
    scope
        .into_iter()
        .flat_map(|it| it.all(Kind::Name))
        .filter(move |it| it.text() == declared.text())
}

fn is_stored_in(list: Node) -> bool {
    mentions(list).any(|it| it.parent().is(Kind::Index) && it.parent().label() == "left")
}

/// Whether it is a list that items are added to, and not an array or some other object.
fn is_grown(study: &Study, list: Node) -> bool {
    mentions(list).filter(|&it| !study.plays(it, Roles::PRINT)).any(|it| {
        let called = it.following().and_then(Node::following).map_or("", Node::text);
        ADDING.contains(&called)
            || it.label() == "left" && it.parent().operator() == "+="
            || it.is_iterated() && !study.plays(list, Roles::TABLE)
    })
}
