//! What a name may have been meant to be.

use super::words::Choice;
use crate::repair::deed::Deed;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort};

pub fn choices<'t>(study: &Study<'t>, node: Node<'t>) -> Vec<Choice> {
    let old = node.text();
    let Some(sort) = study.names.sort(old) else { return Vec::new() };
    let is_counter = node.header_of().and_then(Node::counter).is_some_and(|it| it.text() == old);
    let declared = study.names.lookup(old, node, node.start());
    let is_parameter = declared.is_some_and(|it| it.within(Kind::Parameters).is_some());
    let is_stale = study.counters.contains(old)
        && !study.is_from_input(old)
        && !is_parameter
        && !is_loop_variable(node, old)
        && node.parent().is(Kind::Index);
    let cost = |new: &str| match sort {
        _ if is_counter => 8.5,
        _ if study.twins.twin(old) == Some(new) => 4.8,
        _ if study.twins.are_kin(old, new) => 5.5,
        // A counter that is left over from an earlier loop.
        _ if is_stale && is_loop_variable(node, new) => 3.0,
        _ if is_loop_variable(node, old) && is_loop_variable(node, new) => 6.0,
        Sort::Scalar if study.plays(node, Roles::PRINT) => 7.0,
        Sort::Scalar => 8.5,
        _ => 6.5,
    };
    let written = |name| study.names.declared_type(name, node);
    let usable = study.names.usable(node, sort).filter(|new| written(new) == written(old));
    let deed = |new| if study.twins.twin(old) == Some(new) { Deed::Mirror } else { Deed::Replace };
    let mut choices: Vec<_> = usable.map(|new| (new.into(), deed(new), cost(new))).collect();
    // A constant that is right for one array may be too small for another.
    if node.label() == "size"
        || node.parent().text().starts_with('[')
            && study.plays(node, Roles::SIZE)
            && !study.is_from_input(old)
    {
        choices.extend(["1001", "1025"].map(|size| (size.into(), Deed::Grow, 6.0)));
    }
    let is_last =
        matches!(node.parent().kind(), Kind::Arguments | Kind::Assignment | Kind::Declarator)
            && node.parent().parts().last() == Some(node);
    if sort == Sort::Scalar
        && (is_last || node.is_yielded())
        && !study.plays(node, Roles::READ | Roles::LOOP)
    {
        // A counter that is stored is how faces come to be numbered.
        let is_counter = declared.is_some_and(|it| {
            it.header_of().is_some() || it.parent().is(Kind::Clause) || node.is_yielded()
        });
        choices.push(("0".into(), Deed::Zero, if is_counter { 5.0 } else { 8.0 }));
    }
    choices
}

/// Whether a loop around a node counts with a name.
fn is_loop_variable(node: Node, name: &str) -> bool {
    node.outwards().any(|it| it.counter().is_some_and(|it| it.text() == name))
}
