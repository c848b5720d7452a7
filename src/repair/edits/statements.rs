//! Statements deleted and moved.

use super::layout::{cut, deleted, lifted};
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::{Patch, applied};
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, squeezed, words};

/// How many lines a statement may travel.
pub const REACH: usize = 24;

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for statement in study.statements() {
        let (siblings, place) = statement.siblings();
        if siblings.len() > 1 && !declares(study, statement).any(|name| study.names.reads(name) > 0)
        {
            let value = statement.action().and_then(Node::assigns).map(|it| it.1);
            // A stray line most often resets something, or leaves early.
            let is_abrupt = value.is_some_and(|it| it.text() == "0")
                || statement
                    .inside()
                    .take(20)
                    .any(|it| matches!(it.kind(), Kind::Jump | Kind::Return));
            let is_shift = words(statement.text()).all(|it| it == "1" || study.is_from_input(it))
                && statement.text().contains(['+', '-']);
            let cost = match () {
                () if is_shift => 4.0,
                () if statement.kind().is_loop()
                    || study.plays(statement, Roles::READ | Roles::FIRST) =>
                {
                    7.5
                }
                () if is_abrupt => 4.4,
                () => 5.5,
            };
            drafts
                .add(Deed::Delete, statement, cost, [deleted(statement)])
                .like(squeezed(statement.text().min(&study.twins.mirrored_text(statement.text()))));
        }
        // One statement, a few, or the rest of a block.
        let (rest, is_whole) = (&siblings[place..], |run: &[Node]| run.len() == siblings.len());
        let runs =
            (1..=rest.len()).filter(|&length| length <= 3 || length == rest.len() && length <= 8);
        for run in runs.map(|length| &rest[..length]).filter(|run| !is_whole(run)) {
            moves(study, run, drafts);
        }
        if let Some(function) =
            place.checked_sub(1).and_then(|before| study.callee(siblings[before].action()?))
        {
            into_function(study, statement, function, drafts);
        }
    }
}

fn declares<'t>(study: &Study, statement: Node<'t>) -> impl Iterator<Item = &'t str> {
    let names = statement.all(Kind::Name).filter(move |_| statement.kind().is_plain());
    names
        .filter(move |&name| {
            study.names.lookup(name.text(), statement, statement.end()) == Some(name)
        })
        .map(Node::text)
}

/// Whether every name that some statements take from outside means the same at a slot.
pub fn fits<'t>(study: &Study<'t>, run: &[Node<'t>], slot: Slot<'t>) -> bool {
    run.iter().flat_map(|it| it.all(Kind::Name)).all(|name| {
        let meant = study.names.lookup(name.text(), name, name.start());
        let meant = meant.filter(|&it| !run.iter().any(|statement| statement.contains(it)));
        meant.is_none() || meant == study.names.lookup(name.text(), slot.anchor.parent(), slot.at())
    })
}

fn moves<'t>(study: &Study<'t>, run: &[Node<'t>], drafts: &mut Drafts<'t>) {
    let (first, last) = (run[0], run[run.len() - 1]);
    let (tree, home) = (study.tree, first.parent());
    let is_pair = run.len() == 2 && study.twins.mirrored(first).as_deref() == Some(last.text());
    let is_tail = last.siblings().0.last() == Some(&last);
    let declared: Vec<_> = run.iter().flat_map(|&it| declares(study, it)).collect();
    let uses: Vec<_> = match declared.is_empty() {
        true => Vec::new(),
        false => home
            .all(Kind::Name)
            .filter(|it| it.start() > last.end() && declared.contains(&it.text()))
            .collect(),
    };
    let (text, removal) = ([lifted(first, last)], cut(first, last));
    for slot in Slot::near(first, REACH) {
        let passed = if slot.at() <= first.start() {
            slot.at()..first.start()
        } else {
            last.end()..slot.at().max(last.end())
        };
        let passed = &tree.bare[passed];
        let is_inside = run
            .iter()
            .any(|it| it.contains(slot.anchor) && (*it != slot.anchor || slot.body() == home));
        let is_home = slot.body() == home;
        let strands = |it: &Node| {
            it.start() < slot.at() || tree.language.has_braces && !slot.body().contains(*it)
        };
        if is_inside
            || is_home && !may_interfere(study, run, slot)
            || uses.iter().any(strands)
            || !fits(study, run, slot)
        {
            continue;
        }
        let levels = slot
            .anchor
            .outwards()
            .chain(first.outwards())
            .filter(|it| it.is_body() && it.contains(first) != it.contains(slot.anchor))
            .count();
        let crossed = passed.lines().filter(|line| words(line).next().is_some()).count();
        let cost = match (crossed, levels) {
            // In or out of the block beside it: a wrong indent, or a misplaced brace.
            (0, _) => 3.2 + 0.6 * levels as f32,
            _ => 4.2 + 0.6 * (crossed as f32).log2() + 1.1 * levels as f32,
        };
        let bulk = match run.len() {
            _ if first.is(Kind::Return) || study.plays(first, Roles::TABLE | Roles::RITUAL) => 3.0,
            _ if run.iter().any(|it| it.kind().is_loop()) => 2.5,
            1 => 0.0,
            _ if is_pair || is_tail && crossed == 0 => 0.4,
            length => 1.0 + 0.5 * length as f32,
        };
        // A line is more often left outside a branch than outside a loop, unless it starts something afresh.
        let enters_loop =
            slot.anchor.parent().outwards().any(|it| it.kind().is_loop() && !it.contains(first));
        let is_fresh_start = study.plays(first, Roles::FIRST) && !study.plays(first, Roles::TABLE);
        let is_at_start = !slot.is_after || study.plays(slot.anchor, Roles::READ);
        let cost = match (enters_loop, is_fresh_start) {
            (true, true) if is_at_start && levels == 1 => 4.2,
            (true, true) => cost + 2.5,
            (true, false) => cost + 1.0,
            (false, _) => cost,
        };
        let Some(mut patches) = slot.filled(&text) else { continue };
        patches.push(removal.clone());
        drafts.add(
            Deed::Move,
            first,
            cost + bulk,
            if crossed == 0 { fused(tree.text, patches) } else { patches },
        );
    }
}

/// What follows a call may belong inside the function, where an early return would skip it.
fn into_function<'t>(
    study: &Study<'t>,
    statement: Node<'t>,
    function: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let Some(body) = function.labelled(&["body"]).filter(|it| it.is(Kind::Block)) else { return };
    let branches =
        body.statements().into_iter().filter_map(|it| it.labelled(&["consequence", "alternative"]));
    let bodies = branches.filter(|it| it.is_body()).take(3).chain([body]);
    for slot in bodies.filter_map(Slot::end_of).filter(|&it| fits(study, &[statement], it)) {
        if let Some(mut patches) = slot.filled(&[lifted(statement, statement)]) {
            patches.push(cut(statement, statement));
            drafts.add(Deed::Move, statement, 4.5, patches);
        }
    }
}

/// Whether statements can do something else at another slot of their own block.
fn may_interfere(study: &Study, run: &[Node], slot: Slot) -> bool {
    let (siblings, place) = run[0].siblings();
    let to = siblings.partition_point(|it| it.start() < slot.at());
    let passed =
        if to <= place { &siblings[to..place] } else { &siblings[(place + run.len()).min(to)..to] };
    let affects = |one: &[Node], other: &[Node]| {
        one.iter().flat_map(|it| it.inside()).any(|node| match node.kind() {
            Kind::Jump | Kind::Return => true,
            Kind::Name if study.names.sort(node.text()) == Some(Sort::Function) => true,
            Kind::Name => {
                may_be_set(study, node)
                    && other.iter().any(|it| words(it.text()).any(|word| word == node.text()))
            }
            _ => false,
        })
    };
    !passed.is_empty() && (affects(run, passed) || affects(passed, run))
}

fn may_be_set(study: &Study, name: Node) -> bool {
    let is_start = |it: &Node| it.start() == name.start() || it.is(Kind::List);
    let is_target = name.outwards().take_while(is_start).any(|it| {
        it.label() == "left" && it.parent().is(Kind::Assignment)
            || it.is(Kind::Simple)
            || it.parent().is(Kind::Update)
    });
    is_target || study.names.is_declaration(name) || study.plays(name, Roles::READ | Roles::SERIES)
}

/// Patches that touch as one, which for a new indent leaves the statement open to other edits.
fn fused(whole: &str, patches: Vec<Patch>) -> Vec<Patch> {
    let start = patches.iter().map(|it| it.range.start).min().unwrap_or(0);
    let end = patches.iter().map(|it| it.range.end).max().unwrap_or(0);
    applied(whole, start..end, &patches)
        .map_or(patches, |text| vec![Patch::new(start..end, text).narrowed(whole)])
}
