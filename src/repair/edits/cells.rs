//! What is left out where a cell and a face exchange their values.

use super::layout::replaced;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, distinct};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for statement in study.statements().filter(|it| it.kind().is_plain()) {
        match statement.within(Kind::If).filter(|&it| is_chosen_by_value(study, it)) {
            Some(test) if study.plays(statement, Roles::CELL) => {
                leftovers(study, test, statement, drafts)
            }
            Some(_) => {}
            None if study.plays(statement, Roles::CELL | Roles::COPY) => {
                unconditional(study, statement, drafts)
            }
            None => {}
        }
    }
}

fn is_chosen_by_value(study: &Study, test: Node) -> bool {
    test.labelled(&["condition"]).is_some_and(|it| study.plays(it, Roles::CELL))
}

/// A place is not cleared once its value is taken, or is not written in another branch or list.
fn leftovers<'t>(study: &Study<'t>, test: Node<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let (language, after) = (study.tree.language, Slot::after(statement));
    let copy = statement
        .action()
        .and_then(Node::assigns)
        .filter(|it| it.0.kind().is_place() && it.1.kind().is_place());
    let is_taken =
        |it: &Node| it.is(Kind::Index) && !it.parent().is(Kind::Index) && it.label() != "left";
    let taken = statement.inside().filter(is_taken).chain(copy.map(|it| it.1));
    let meant = statement
        .all(Kind::Name)
        .filter_map(|it| study.value_of(it))
        .filter(|it| it.is(Kind::Index));
    for place in distinct(taken.chain(meant)) {
        let is_tested =
            test.labelled(&["condition"]).is_some_and(|it| it.text().contains(place.text()));
        let (deed, cost) =
            if is_tested || place.cell().is_some() { (Deed::Reset, 3.0) } else { (Deed::Add, 5.5) };
        drafts.put(deed, statement, after, cost, &[language.assignment(place.text(), "0")]);
    }
    let Some((target, value)) = copy else { return };
    let others = test.inside().filter(|it| it.is_branch() && !it.contains(statement));
    for slot in others.take(2).filter_map(Slot::start_of) {
        drafts.put(
            Deed::Add,
            statement,
            slot,
            5.0,
            &[language.assignment(value.text(), target.text())],
        );
    }
    // A die that is kept as two rings has its bottom in both.
    let is_face = |it: &Node| {
        it.sides().is_some_and(|(list, index)| {
            index.is(Kind::Number)
                && study.names.sort(list.text()) == Some(Sort::List)
                && !target.text().starts_with(list.text())
        })
    };
    let faces = study.all(Kind::Index).filter(|&it| study.plays(it, Roles::COPY)).filter(is_face);
    for face in distinct(faces).take(8).filter(|_| value.cell().is_some()) {
        drafts.put(
            Deed::Add,
            statement,
            after,
            6.5,
            &[language.assignment(face.text(), value.text())],
        );
    }
}

/// A cell and a face exchange their values in one way, whatever the cell holds.
fn unconditional<'t>(study: &Study<'t>, first: Node<'t>, drafts: &mut Drafts<'t>) {
    let (language, (siblings, place)) = (study.tree.language, first.siblings());
    let is_exchange = |it: &&Node| {
        it.kind().is_plain()
            && !study.plays(**it, Roles::READ | Roles::PRINT | Roles::STEP | Roles::CALL)
    };
    let length = siblings[place..].iter().take(3).take_while(is_exchange).count();
    for run in (1..=length).map(|length| &siblings[place..place + length]) {
        // The first of three statements that swap sets a temporary.
        let temporary =
            first.action().and_then(Node::assigns).filter(|_| run.len() == 3).map(|it| it.0.text());
        let is_lasting = |it: &Node| it.is_whole_place() && Some(it.text()) != temporary;
        let places: Vec<_> =
            distinct(run.iter().flat_map(|it| it.inside()).filter(is_lasting)).collect();
        let (site, face) = match places[..] {
            [one, other] if one.is_map_cell() => (one, other.text()),
            [one, other] if other.is_map_cell() => (other, one.text()),
            _ => continue,
        };
        let cell = site.text();
        let beside = [place.wrapping_sub(1), place + run.len()]
            .into_iter()
            .filter_map(|it| siblings.get(it));
        if beside.filter(|it| it.kind().is_plain()).any(|it| it.text().contains(cell)) {
            continue;
        }
        let given = [language.assignment(cell, face)];
        let taken = [language.assignment(face, cell), language.assignment(cell, "0")];
        let text = language.choice(&format!("{cell} == 0"), &given, &taken);
        let patch = replaced(first, run[run.len() - 1], &text);
        drafts.add(Deed::Branch, site, 5.5 - 0.3 * run.len() as f32, Vec::from_iter(patch));
    }
}
