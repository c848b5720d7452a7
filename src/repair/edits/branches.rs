//! The shape of a choice: a missing `break`, `continue` or `else`, or an `if` too many.

use super::layout::{cut, lifted, otherwise, replaced};
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, words};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for branch in study.nodes().filter(|node| node.is_branch()) {
        jumps(study, branch, drafts);
    }
    for test in study.all(Kind::If) {
        let Some(body) = test.labelled(&["consequence"]) else { continue };
        let Some(alternative) = test.labelled(&["alternative"]) else {
            missing_else(study, test, body, drafts);
            continue;
        };
        drafts.add(Deed::Branch, alternative, 7.0, [Patch::new(body.end()..test.end(), "")]);
        let word = test.inside().find(|it| it.id > body.id && !body.contains(*it) && it.is_leaf());
        if let Some((word, next)) =
            word.and_then(|it| Some((it, it.following()?))).filter(|it| it.1.is(Kind::If))
        {
            drafts.add(
                Deed::Branch,
                alternative,
                7.0,
                [Patch::new(word.start()..next.start(), "")],
            );
        }
    }
}

fn jumps<'t>(study: &Study<'t>, branch: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(end) = Slot::end_of(branch) else { return };
    let last = end.anchor.inside().rfind(|it| it.is_statement());
    if last.is_some_and(|it| it == end.anchor && matches!(it.kind(), Kind::Jump | Kind::Return)) {
        return;
    }
    let jump = |word| [study.tree.language.statement(word)];
    let case = branch.outwards().take(2).find(|it| it.is(Kind::Case));
    if let Some(case) = case {
        if case.following().is_some_and(|next| next.is(Kind::Case))
            && !words(case.text()).any(|word| word == "break")
        {
            drafts
                .put(Deed::Jump, end.anchor, end, 1.5, &jump("break"))
                .map(|draft| draft.like("break"));
        }
        return;
    }
    let condition = branch.within(Kind::If).and_then(|it| it.labelled(&["condition"]));
    let cost = if condition.is_some_and(|it| study.plays(it, Roles::GUARD)) { 4.5 } else { 7.5 };
    let is_in_loop =
        branch.outwards().take_while(|it| !it.is(Kind::Function)).any(|it| it.kind().is_loop());
    drafts
        .put(
            Deed::Jump,
            condition.unwrap_or(branch),
            end,
            cost,
            &jump(if is_in_loop { "continue" } else { "return" }),
        )
        .map(|draft| draft.like("jump"));
}

fn missing_else<'t>(study: &Study<'t>, test: Node<'t>, body: Node<'t>, drafts: &mut Drafts<'t>) {
    let (language, inside) = (study.tree.language, body.statements());
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else { return };
    let leaves = matches!(last.kind(), Kind::Jump | Kind::Return);
    if let Some(unwrapped) = replaced(test, test, &lifted(first, last)).filter(|_| !leaves) {
        drafts.add(Deed::Branch, test, 7.0, [unwrapped]);
    }
    // What one branch copies, the other may have to copy back.
    for (target, value) in inside.iter().filter_map(|it| it.action()?.assigns()) {
        if value.kind().is_place() && target.kind().is_place() {
            let back = language.assignment(value.text(), target.text());
            let cost = if study.plays(first, Roles::CELL) { 4.5 } else { 8.0 };
            drafts.add(Deed::Branch, first, cost, [otherwise(test, std::slice::from_ref(&back))]);
            if target.cell().is_some() {
                let zero = language.assignment(target.text(), "0");
                drafts.add(Deed::Branch, first, cost + 0.5, [otherwise(test, &[back, zero])]);
            }
        }
    }
    let (siblings, place) = test.siblings();
    let after = &siblings[place + 1..];
    match after.first() {
        _ if leaves => {}
        Some(&next) if next.is(Kind::If) => {
            let word = if language.has_braces { "else " } else { "el" };
            let cost = if study.plays(first, Roles::CELL) { 3.0 } else { 5.5 };
            drafts.add(Deed::Branch, first, cost, [Patch::insert(next.start(), word)]).like("else");
        }
        _ => {
            let plain = after.iter().take(2).take_while(|it| it.is(Kind::Simple)).count();
            for run in (1..=plain).map(|length| &after[..length]) {
                let statements: Vec<_> = run.iter().map(|&it| lifted(it, it)).collect();
                drafts.add(
                    Deed::Branch,
                    run[0],
                    5.5,
                    [otherwise(test, &statements), cut(run[0], run[run.len() - 1])],
                );
            }
        }
    }
}
