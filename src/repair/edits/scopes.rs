//! Edits for a name that means a new variable where an outer one was meant, or the other way round.

use super::layout::delete;
use super::{Drafts, Slot};
use crate::problem::EditKind;
use crate::repair::costs::edits::scopes as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, words};

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis.nodes() {
        match node.kind() {
            Kind::Function => declare_globals(analysis, node, drafts),
            Kind::Declaration if node.is_in_block() => {
                assign_to_outer(analysis, node, drafts);
                drop_hiding_names(analysis, node, drafts);
            }
            Kind::For => declare_loop_variable(analysis, node, drafts),
            _ => {}
        }
    }
}

/// Gives a loop a variable of its own, where it counts with that of a loop around it.
fn declare_loop_variable<'t>(analysis: &Analysis<'t>, the_loop: Node<'t>, drafts: &mut Drafts<'t>) {
    let (Some(variable), Some(start)) = (the_loop.loop_variable(), the_loop.parts().next()) else {
        return;
    };
    let mut outer_variables = the_loop.ancestors().skip(1).filter_map(Node::loop_variable);
    if outer_variables.any(|outer| outer.text() == variable.text()) {
        let keyword = analysis.dialect.declare.split('$').next().unwrap_or_default();
        let patch = Patch::new(start.start()..variable.start(), keyword);
        drafts
            .add(EditKind::Alias, variable, cost::SHARED_LOOP_VARIABLE, [patch])
            .group("loop variable")
            .because("reason-shared-loop-variable");
    }
}

/// Makes an assignment of a declaration that hides another of the same name.
fn assign_to_outer<'t>(analysis: &Analysis<'t>, declaration: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(first) = declaration.parts().find(|part| part.assignment().is_some()) else { return };
    let Some(name) = first.find_all(Kind::Name).next() else { return };
    if analysis
        .names
        .lookup(name.text(), declaration.parent().parent(), declaration.start())
        .is_some()
    {
        let patch = Patch::new(declaration.start()..first.start(), "");
        drafts
            .add(EditKind::Alias, declaration, cost::HIDING_DECLARATION, [patch])
            .group("hiding")
            .because("reason-hides-outer");
    }
}

/// Takes the names that hide outer variables out of a declaration that gives no values.
fn drop_hiding_names<'t>(analysis: &Analysis<'t>, declaration: Node<'t>, drafts: &mut Drafts<'t>) {
    if declaration.parts().any(|part| part.assignment().is_some()) {
        return;
    }
    let hides = |declarator: &Node| {
        let (name, outside) = (words(declarator.text()).next(), declaration.parent().parent());
        name.and_then(|name| analysis.names.lookup(name, outside, declaration.start())).is_some()
    };
    let declarators: Vec<_> = declaration.parts().filter(|it| it.field() == "declarator").collect();
    let kept: Vec<_> = declarators.iter().filter(|it| !hides(it)).map(|it| it.text()).collect();
    let patch = match kept.len() {
        count if count == declarators.len() => return,
        0 => delete(declaration),
        _ => {
            let all = declarators[0].start()..declarators[declarators.len() - 1].end();
            Patch::new(all, kept.join(", "))
        }
    };
    drafts
        .add(EditKind::Alias, declaration, cost::HIDING_WITHOUT_VALUE, [patch])
        .because("reason-hides-outer");
}

/// Declares as global the outer names that a function assigns to: one, a pair of axes, or all.
fn declare_globals<'t>(analysis: &Analysis<'t>, function: Node<'t>, drafts: &mut Drafts<'t>) {
    let body = function.body().filter(|body| body.is(Kind::Block));
    let (Some(template), Some(body)) = (analysis.dialect.declare_global, body) else { return };
    let global_statements = body.statements().into_iter().filter(|node| node.is(Kind::Statement));
    let declared: Vec<_> = (global_statements.chain(function.child_by_field(&["parameters"])))
        .flat_map(|node| words(node.text()))
        .collect();
    let mut names: Vec<_> = (body.find_all(Kind::Assignment))
        .filter_map(|assignment| assignment.parts().next())
        .flat_map(
            |target| if target.is(Kind::List) { target.parts().collect() } else { vec![target] },
        )
        .map(Node::text)
        .filter(|name| analysis.names.lookup(name, function.parent(), usize::MAX).is_some())
        .filter(|name| !declared.contains(name))
        .collect();
    names.sort_unstable();
    names.dedup();
    let Some(slot) = Slot::start_of(body).filter(|_| !names.is_empty()) else { return };
    let pairs = names.iter().filter_map(|name| {
        let counterpart =
            analysis.axes.counterpart(name).filter(|counterpart| name < counterpart)?;
        Some(format!("{name}, {counterpart}"))
    });
    for list in names.iter().map(|&name| name.into()).chain(pairs).chain([names.join(", ")]) {
        let statement = [template.replace("$a", &list)];
        drafts
            .insert(EditKind::Alias, slot.anchor, slot, cost::MISSING_GLOBAL, &statement)
            .because("reason-hides-outer");
    }
}
