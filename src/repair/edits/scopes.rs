//! A name that means a new variable where an outer one was meant, or the other way round.

use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, words};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for node in study.nodes() {
        match node.kind() {
            Kind::Function => sharing(study, node, drafts),
            Kind::Declaration if node.is_listed() => hiding(study, node, drafts),
            Kind::For => reuse(study, node, drafts),
            _ => {}
        }
    }
}

/// A loop counts with the variable of a loop around it.
fn reuse<'t>(study: &Study<'t>, round: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(counter) = round.counter() else { return };
    let is_same = |outer: Node| outer.counter().is_some_and(|it| it.text() == counter.text());
    let Some(start) = round.parts().next().filter(|_| round.outwards().skip(1).any(is_same)) else {
        return;
    };
    let declare = study.tree.language.declare.split('$').next().unwrap_or_default();
    drafts
        .add(Deed::Alias, counter, 1.5, [Patch::new(start.start()..counter.start(), declare)])
        .like("reuse");
}

/// A declaration hides another of the same name, and should be an assignment.
fn hiding<'t>(study: &Study<'t>, declaration: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(first) = declaration.parts().find(|it| it.assigns().is_some()) else { return };
    let Some(name) = first.all(Kind::Name).next() else { return };
    if study.names.lookup(name.text(), declaration.parent().parent(), declaration.start()).is_some()
    {
        let bare = Patch::new(declaration.start()..first.start(), "");
        drafts.add(Deed::Alias, declaration, 2.0, [bare]).like("hiding");
    }
}

/// A function assigns to what it means to share with the rest of the program.
fn sharing<'t>(study: &Study<'t>, function: Node<'t>, drafts: &mut Drafts<'t>) {
    let (Some(share), Some(body)) = (study.tree.language.share, function.labelled(&["body"]))
    else {
        return;
    };
    let targets = body.all(Kind::Assignment).filter_map(|it| it.parts().next());
    let targets =
        targets.flat_map(|it| if it.is(Kind::List) { it.parts().collect() } else { vec![it] });
    let is_outer = |name: &&str| study.names.lookup(name, function.parent(), usize::MAX).is_some();
    let mut names: Vec<_> = targets.map(Node::text).filter(is_outer).collect();
    names.sort_unstable();
    names.dedup();
    let said = body
        .statements()
        .into_iter()
        .filter(|it| it.is(Kind::Statement))
        .chain(function.labelled(&["parameters"]));
    let said: Vec<_> = said.flat_map(|it| words(it.text())).collect();
    names.retain(|name| !said.contains(name));
    let Some(slot) = Slot::start_of(body).filter(|_| body.is(Kind::Block) && !names.is_empty())
    else {
        return;
    };
    let pairs = names.iter().filter_map(|name| {
        Some(format!("{name}, {}", study.twins.twin(name).filter(|twin| name < twin)?))
    });
    for list in names.iter().map(|&name| name.into()).chain(pairs).chain([names.join(", ")]) {
        drafts.put(Deed::Alias, slot.anchor, slot, 3.5, &[share.replace("$a", &list)]);
    }
}
