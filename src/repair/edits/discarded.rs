//! Edits for a statement that works something out and throws it away, and so does nothing.

use super::Drafts;
use crate::problem::EditKind;
use crate::repair::costs::edits::discarded as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind};

/// The library's functions that give a new list or text, and leave their own as it was.
const GIVE_A_COPY: &[&str] = &["reversed", "sorted", "concat", "toReversed", "strip", "trim"];

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for statement in analysis.find_all(Kind::ExpressionStatement) {
        let Some(value) = statement.expression() else { continue };
        match value.kind() {
            Kind::Member => call(value, drafts),
            Kind::Name if analysis.holds(value.text(), ValueKind::Function) => call(value, drafts),
            Kind::Binary if value.is_arithmetic() => _ = keep_result(analysis, value, drafts),
            Kind::Index => _ = keep_result(analysis, value, drafts),
            Kind::Call if gives_a_copy(value) => _ = keep_result(analysis, value, drafts),
            _ => {}
        }
    }
}

fn gives_a_copy(call: Node) -> bool {
    let function = call.child_by_field(&["function", "name"]);
    let name = function.and_then(|function| function.descendants().next_back());
    name.is_some_and(|name| GIVE_A_COPY.contains(&name.text()))
}

/// Calls a function that is only named.
fn call<'t>(function: Node<'t>, drafts: &mut Drafts<'t>) {
    drafts
        .add(EditKind::Add, function, cost::NOT_CALLED, [Patch::insert(function.end(), "()")])
        .group("call")
        .because("reason-not-called");
}

/// Assigns a value to the first of the program's variables, or the element of it, that it is made from.
fn keep_result<'t>(
    analysis: &Analysis<'t>,
    value: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let variable = value.find_all(Kind::Name).find(|name| analysis.names.is_own(name.text()))?;
    let is_part_of_variable = |outer: &Node| {
        let is_called = outer.parent().is(Kind::Call);
        matches!(outer.kind(), Kind::Index | Kind::Member) && *outer != value && !is_called
    };
    let target =
        variable.ancestors().skip(1).take_while(is_part_of_variable).last().unwrap_or(variable);
    let patch = Patch::insert(value.start(), format!("{} = ", target.text()));
    drafts
        .add(EditKind::Add, value, cost::RESULT_NOT_KEPT, [patch])
        .group("keep")
        .because("reason-result-not-kept");
    Some(())
}
