//! Statements that should run only if a move was allowed.

use super::layout::{lifted, replaced};
use super::statements::fits;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, distinct};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for statement in study.statements().filter(|it| it.kind().is_plain()) {
        if study.plays(statement, Roles::PRINT) {
            refusals(study, statement, drafts);
        }
        if statement.is(Kind::Return) {
            verdict(study, statement, drafts);
        }
    }
}

/// A function returns a special value when it refuses, and that is printed like any other.
fn refusals<'t>(study: &Study<'t>, print: Node<'t>, drafts: &mut Drafts<'t>) {
    let language = study.tree.language;
    for name in distinct(print.all(Kind::Name)) {
        let function = study.value_of(name).and_then(|it| study.callee(it));
        let returns = function.into_iter().flat_map(|it| it.all(Kind::Return));
        for refusal in distinct(returns.filter(|&it| study.plays(it, Roles::GUARD))) {
            let special = refusal.parts().next().map_or(language.nothing, Node::text);
            let text = language.choice(
                &format!("{} != {special}", name.text()),
                &[lifted(print, print)],
                &[],
            );
            drafts.add(Deed::Check, print, 3.5, Vec::from_iter(replaced(print, print, &text)));
        }
    }
}

/// A function makes a move, and only then tells whether it was allowed.
fn verdict<'t>(study: &Study<'t>, told: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(test) = told.parts().next().filter(|it| it.inside().any(Node::is_ordering)) else {
        return;
    };
    let (siblings, place) = told.siblings();
    let is_step = |it: &&Node| it.is(Kind::Simple) && study.plays(**it, Roles::STEP);
    let steps =
        &siblings[place - siblings[..place].iter().rev().take_while(is_step).count()..place];
    let (Some(&first), Some(&last)) = (steps.first(), steps.last()) else { return };
    let lines: Vec<_> = steps.iter().map(|&it| lifted(it, it)).collect();
    if fits(study, &[told], Slot::before(first)) {
        let text = study.tree.language.choice(test.text(), &lines, &[]);
        drafts.add(Deed::Retreat, first, 4.0, Vec::from_iter(replaced(first, last, &text)));
    }
}
