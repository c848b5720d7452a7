//! What a position lacks: a move kept, tested or taken back, or a start counted from 1.

use super::layout::otherwise;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::{Patch, applied};
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, distinct, words};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for node in study.nodes() {
        match node.kind() {
            Kind::Assignment | Kind::Declarator => _ = arrival(study, node, drafts),
            Kind::If => retreat(study, node, drafts),
            _ if node.is_listed() && study.plays(node, Roles::READ) => offsets(study, node, drafts),
            _ => {}
        }
    }
}

/// `nx = x + dx` is worked out, and then `x` never becomes `nx`, or `nx` is never tested.
fn arrival<'t>(study: &Study<'t>, setting: Node<'t>, drafts: &mut Drafts<'t>) -> Option<()> {
    let (language, statement) =
        (study.tree.language, setting.statement().filter(|it| it.kind().is_plain())?);
    let first = |it: Node<'t>| if it.is(Kind::List) { it.parts().next() } else { Some(it) };
    let (target, value) = setting.assigns()?;
    let (next, from) =
        (first(target)?, first(value).filter(|it| it.is(Kind::Binary))?.parts().next()?);
    let (other_next, other_from) = (study.twins.mirrored(next)?, study.twins.mirrored(from)?);
    let (next, from) =
        (next.text(), from.kind().is_place().then(|| from.text()).filter(|it| *it != next.text())?);

    let block = statement.parent();
    let mentions = |node: Node| words(node.text()).any(|word| word == next);
    let is_kept = block
        .inside()
        .filter_map(Node::assigns)
        .any(|it| it.0.text().contains(from) && mentions(it.1));
    let is_tested = block.inside().any(|it| it.is_ordering() && mentions(it))
        || !study.plays(statement, Roles::STEP);
    let kept = [language.assignment(from, next), language.assignment(&other_from, &other_next)];
    let outside = language.either(&format!("{next} < 0"), &format!("{other_next} < 0"));
    let skip = [language.choice(&outside, &[language.statement("continue")], &[])];

    let is_ready = |slot: &Slot| {
        let has_both = study.names.lookup(&other_next, slot.anchor.parent(), slot.at()).is_some();
        has_both && slot.at() >= statement.end() && block.contains(slot.anchor)
    };
    for slot in Slot::near(statement, 40).filter(is_ready) {
        let is_past_a_test = slot.anchor.is(Kind::If) || !slot.is_after;
        let cost = if is_past_a_test { 3.0 } else { 4.0 } + if is_kept { 5.0 } else { 0.0 };
        drafts.put(Deed::Add, statement, slot, cost, &kept);
        let is_next = slot.is_after && slot.anchor.line() <= statement.line() + 1;
        if is_next && statement.outwards().any(|it| it.kind().is_loop()) {
            drafts.put(Deed::Check, statement, slot, if is_tested { 8.0 } else { 3.5 }, &skip);
        }
    }
    Some(())
}

/// The position has moved before a test refuses the move.
fn retreat<'t>(study: &Study<'t>, test: Node<'t>, drafts: &mut Drafts<'t>) {
    let (language, (siblings, place)) = (study.tree.language, test.siblings());
    let Some(condition) = test.labelled(&["condition"]) else { return };
    let before = &siblings[place.saturating_sub(6)..place];
    let mut refuse = |cost: f32, statements: &[String], more: &[Patch]| {
        let branches =
            test.inside().filter(|it| it.is_branch() && it.within(Kind::If) == Some(test));
        let filled = branches.filter_map(|branch| {
            let leaves = branch.inside().any(|it| matches!(it.kind(), Kind::Jump | Kind::Return));
            let is_refusal = leaves || branch.start() > condition.following()?.end() + 1;
            Some((
                Slot::start_of(branch)?.filled(statements)?,
                if is_refusal { cost } else { cost + 2.0 },
            ))
        });
        let added = test
            .labelled(&["alternative"])
            .is_none()
            .then(|| (vec![otherwise(test, statements)], cost + 0.5));
        for (patches, cost) in filled.chain(added) {
            drafts.add(Deed::Retreat, condition, cost, [&patches, more].concat());
        }
    };
    let steps: Vec<_> = before.iter().filter_map(|&it| undone(it)).collect();
    if !steps.is_empty() {
        refuse(3.5, &steps, &[]);
    }

    // A move that is made in branches cannot be undone in a line, so its start is kept.
    let is_moved = |it: &Node| {
        let is_set = it.parent().is(Kind::Update)
            || it.label() == "left" && it.parent().is(Kind::Assignment);
        let declared = study.names.lookup(it.text(), *it, test.start());
        let lasts = declared.is_none_or(|declared| !before.iter().any(|it| it.contains(declared)));
        is_set && lasts && (study.plays(*it, Roles::STEP) || it.parent().assigns().is_none())
    };
    let moved: Vec<_> =
        distinct(before.iter().flat_map(|it| it.inside()).filter(is_moved)).collect();
    let first = before.iter().find(|it| moved.iter().any(|&place| it.contains(place)));
    let (Some(&first), 2, true) = (first, moved.len(), study.plays(condition, Roles::GUARD)) else {
        return;
    };
    let kept =
        |place: &Node| study.fresh(&format!("old_{}", words(place.text()).last().unwrap_or("")));
    let saves: Vec<_> = moved.iter().map(|it| language.declaration(&kept(it), it.text())).collect();
    let returns: Vec<_> =
        moved.iter().map(|it| language.assignment(it.text(), &kept(it))).collect();
    if let Some(saves) = Slot::before(first).filled(&saves) {
        refuse(4.6, &returns, &saves);
    }
}

/// A statement with what it adds to its own target taken away, and the other way round.
fn undone(statement: Node) -> Option<String> {
    let action = statement.action().filter(|it| it.is(Kind::Assignment))?;
    let (target, value) = action.sides()?;
    let is_own = |place: Node| {
        place.text().starts_with(target.text())
            || target.is(Kind::List) && target.parts().any(|it| it.text() == place.text())
    };
    let sums = value
        .all(Kind::Binary)
        .filter(|it| it.sides().is_some_and(|it| it.0.kind().is_place() && is_own(it.0)));
    let flipped = |sum: Node| {
        let sign = sum.children().find(|it| it.is(Kind::Token))?;
        let opposite =
            ["+", "-", "+"].iter().skip_while(|it| !sign.text().starts_with(**it)).nth(1)?;
        Some(Patch::new(sign.start()..sign.start() + 1, *opposite))
    };
    let patches: Vec<_> =
        flipped(action).map_or_else(|| sums.filter_map(flipped).collect(), |it| vec![it]);
    applied(statement.tree.text, statement.range(), &patches).filter(|_| !patches.is_empty())
}

/// A number that has been read, or both of a pair, should be one more or less from there on.
fn offsets<'t>(study: &Study<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_read = |name: &str| {
        study.is_from_input(name)
            && study.names.reads(name) > 0
            && study.names.sort(name) == Some(Sort::Scalar)
            && study.names.lookup(name, statement, statement.end()).is_some()
    };
    for name in distinct(statement.all(Kind::Name)).map(Node::text).filter(|it| is_read(it)) {
        let twin = study.twins.twin(name).filter(|it| is_read(it));
        let names = twin.map_or(vec![name], |twin| vec![name.min(twin), name.max(twin)]);
        for (sign, cost) in [("+", 5.5), ("-", 5.3)] {
            let shifts = names
                .iter()
                .map(|name| study.tree.language.statement(&format!("{name} {sign}= 1")));
            drafts.put(
                Deed::Offset,
                statement,
                Slot::after(statement),
                cost,
                &shifts.collect::<Vec<_>>(),
            );
        }
    }
}
