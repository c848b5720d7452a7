//! Lists what a name may have been meant to be, for the family of `words`.

use super::words::Substitute;
use crate::problem::{EditKind, Roles};
use crate::repair::Analysis;
use crate::repair::costs::edits::names as cost;
use crate::syntax::tree::{Kind, Node, ValueKind};

pub fn substitutes<'t>(analysis: &Analysis<'t>, node: Node<'t>) -> Vec<Substitute> {
    let (old, parent) = (node.text(), node.parent());
    let Some(held) = analysis.names.value_kind(old) else { return Vec::new() };
    let type_of = |name| analysis.names.declared_type(name, node);
    let usable = analysis.names.usable(node, held).filter(|new| type_of(new) == type_of(old));
    let mut substitutes: Vec<_> = usable.map(|new| other_name(analysis, node, held, new)).collect();

    // A constant that is right for one array may be too small for another.
    let sizes_a_list = parent.text().starts_with('[') && analysis.has_role(node, Roles::SIZE);
    if node.field() == "size" || sizes_a_list && !analysis.is_from_input(old) {
        let sizes = analysis.additions.array_sizes().iter();
        substitutes
            .extend(sizes.map(|size| Substitute::new(size, EditKind::Enlarge, cost::PROBLEM_SIZE)));
    }

    let is_value = matches!(parent.kind(), Kind::Arguments | Kind::Assignment | Kind::Declarator)
        && parent.parts().last() == Some(node);
    if held == ValueKind::Scalar
        && (is_value || node.is_yielded())
        && !analysis.has_role(node, Roles::READ | Roles::LOOP)
    {
        // `a[i] = i` may have been meant as `a[i] = 0`.
        let is_loop_variable = analysis.declaration_of(node).is_some_and(|declared| {
            declared.header_loop().is_some()
                || declared.parent().is(Kind::ForClause)
                || node.is_yielded()
        });
        let cost =
            if is_loop_variable { cost::ZERO_FOR_LOOP_VARIABLE } else { cost::ZERO_FOR_OTHER };
        substitutes.push(Substitute::new(0, EditKind::Zero, cost));
    }
    substitutes
}

/// Offers a variable for its name in quotes, as `x` for `'x'` in a comparison with a number.
pub fn unquoted(analysis: &Analysis, text: Node) -> Vec<Substitute> {
    let name = text.text().trim_matches(['"', '\'']);
    let is_compared =
        text.parent().is(Kind::Binary) && text.parent().parts().any(|it| it.is(Kind::Number));
    let is_variable = is_compared && analysis.holds(name, ValueKind::Scalar);
    is_variable
        .then(|| Substitute::new(name, EditKind::Replace, cost::QUOTED_NAME))
        .into_iter()
        .collect()
}

/// Offers another name in the place of a node, priced by how much the two have to do with each other.
fn other_name<'t>(
    analysis: &Analysis<'t>,
    node: Node<'t>,
    held: ValueKind,
    new: &str,
) -> Substitute {
    let old = node.text();
    let is_other_axis = analysis.axes.counterpart(old) == Some(new);
    let is_own_header = node.header_loop().is_some_and(|the_loop| counts_with(the_loop, old));
    let is_enclosing_counter = |name| node.ancestors().any(|outer| counts_with(outer, name));
    let is_parameter = || {
        analysis.declaration_of(node).is_some_and(|name| name.enclosing(Kind::Parameters).is_some())
    };
    // An index may be the variable of an earlier loop, which has ended.
    let is_stale = || {
        analysis.loop_variables.contains(old)
            && node.parent().is(Kind::Index)
            && !analysis.is_from_input(old)
            && !is_parameter()
    };
    let is_stepped = node.parent().is(Kind::Update) && !node.parent().parent().is(Kind::Other);
    let are_inputs = || {
        analysis.is_from_input(old)
            && analysis.is_from_input(new)
            && !analysis.axes.has_counterpart(new)
    };
    let cost = match held {
        _ if is_stepped && node.header_loop().is_some_and(|it| counts_with(it, new)) => {
            cost::OWN_LOOP_VARIABLE
        }
        _ if is_own_header => cost::UNRELATED,
        _ if is_other_axis => cost::OTHER_AXIS,
        _ if are_opposites(old, new) && analysis.has_role(node, Roles::PRINT) => {
            cost::OPPOSITE_PRINTED
        }
        _ if analysis.axes.are_on_one_axis(old, new) => cost::SAME_AXIS,
        _ if is_enclosing_counter(new) && is_enclosing_counter(old) => cost::OTHER_LOOP_VARIABLE,
        _ if is_enclosing_counter(new) && is_stale() => cost::STALE_LOOP_VARIABLE,
        _ if is_enclosing_counter(new)
            && node.header_loop().is_some_and(|it| !counts_with(it, new)) =>
        {
            cost::OUTER_LOOP_VARIABLE_AS_LIMIT
        }
        ValueKind::Scalar if is_unused_result(analysis, node, new) => cost::UNUSED_RESULT,
        ValueKind::Scalar if are_inputs() => cost::OTHER_INPUT,
        ValueKind::Scalar if analysis.has_role(node, Roles::PRINT) => cost::OTHER_PRINTED,
        ValueKind::Scalar => cost::UNRELATED,
        _ => cost::OTHER_LIST_OR_FUNCTION,
    };
    Substitute::new(new, if is_other_axis { EditKind::SwapAxes } else { EditKind::Replace }, cost)
}

/// Whether a variable is given a value near a node, and nothing uses it.
fn is_unused_result(analysis: &Analysis, node: Node, name: &str) -> bool {
    let mut targets = node.nearby().filter_map(Node::assignment).map(|(target, _)| target);
    analysis.names.use_count(name) == 0 && targets.any(|target| target.text() == name)
}

/// Whether two names differ only by a word and its opposite, as `min_x` and `max_x` do.
fn are_opposites(one: &str, other: &str) -> bool {
    const OPPOSITES: [(&str, &str); 4] =
        [("top", "bottom"), ("up", "down"), ("min", "max"), ("first", "last")];
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    OPPOSITES
        .iter()
        .any(|&(word, opposite)| one.replace(word, opposite) == other.replace(word, opposite))
}

fn counts_with(the_loop: Node, name: &str) -> bool {
    the_loop.loop_variable().is_some_and(|variable| variable.text() == name)
}
