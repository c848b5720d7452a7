//! Tells whether a node is at the [`Context`] where a rewrite makes sense.

use super::loops::grows_while_iterated;
use super::types::has_real_variable;
use crate::problem::Roles;
use crate::repair::{Analysis, Context, Patch, apply};
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, Tree, ValueKind, words};

/// The loop that a name is the variable of, if this is its first mention in the header.
pub fn loop_counted_by(name: Node) -> Option<Node> {
    let the_loop = name.is(Kind::Name).then(|| name.header_loop())?;
    the_loop.filter(|node| node.find_all(Kind::Name).next() == Some(name))
}

pub fn is_at(analysis: &Analysis, node: Node, context: Context) -> bool {
    match context {
        Context::Anywhere | Context::Header => true,
        Context::Limit => is_limit(analysis, node),
        Context::Amount => is_amount(analysis, node),
        Context::Value => is_value(node),
        Context::Formula => is_formula(analysis, node),
        Context::RealFormula => is_formula(analysis, node) && has_real_variable(analysis, node),
        Context::Printed => is_printed(analysis, node),
        Context::BesideSquares => is_beside_squares(analysis, node),
        Context::ListArgument => is_list_argument(analysis, node) == Some(true),
        Context::List => is_list(analysis, node),
        Context::Iterated => node.is_iterated(),
        Context::Growing => grows_while_iterated(node),
        Context::Read => is_read(analysis, node),
        Context::Condition => is_condition(node),
        Context::Guard => analysis.has_role(node, Roles::GUARD),
        Context::Print => analysis.has_role(node, Roles::PRINT),
        Context::UnusedCall => is_unused_call(analysis, node),
        Context::Unset | Context::UnsetList => {
            let name = words(node.text()).next().unwrap_or("");
            let is_scalar = node.is_leaf() && analysis.holds(name, ValueKind::Scalar);
            is_unset(node)
                && !analysis.is_from_input(name)
                && is_scalar == (context == Context::Unset)
        }
        Context::Object => is_object(analysis, node),
    }
}

fn is_unused_call(analysis: &Analysis, node: Node) -> bool {
    let callee = || node.expression().and_then(|call| analysis.callee(call));
    node.is(Kind::ExpressionStatement) && callee().is_some_and(Node::returns_a_value)
}

/// What kind of value a variable holds, or the member that an expression ends in.
fn held_by(analysis: &Analysis, node: Node) -> Option<ValueKind> {
    analysis.names.value_kind(node.descendants().next_back()?.text())
}

fn is_scalar_use(analysis: &Analysis, node: Node) -> bool {
    node.is(Kind::Name)
        && !analysis.names.is_declaration(node)
        && analysis.holds(node.text(), ValueKind::Scalar)
}

fn is_value(node: Node) -> bool {
    let parent = node.parent();
    matches!(parent.kind(), Kind::Assignment | Kind::Declarator) && !node.is_first_child()
        || matches!(parent.kind(), Kind::Arguments | Kind::Return)
        || node.is_iterated()
        || node.is_yielded()
}

/// Whether it may be a number, and is not one that ends in a constant which could be changed instead.
fn may_be_number(analysis: &Analysis, node: Node) -> bool {
    match node.kind() {
        Kind::Name => is_scalar_use(analysis, node),
        Kind::Binary => node.sides().is_some_and(|(left, right)| match node.operator() {
            "*" | "**" => !left.is(Kind::List),
            "+" | "-" => !left.is(Kind::List) && !right.is(Kind::Number),
            _ => false,
        }),
        Kind::Call => !node.is_iterated() && !analysis.has_role(node, Roles::SIZE),
        Kind::Parentheses => node.text().contains("<<"),
        kind => matches!(kind, Kind::Member | Kind::Index),
    }
}

fn is_limit(analysis: &Analysis, node: Node) -> bool {
    let parent = node.parent();
    let is_in_header = analysis.has_role(node, Roles::LOOP) && is_value(node);
    let is_size = analysis.has_role(node, Roles::SIZE)
        && !analysis.has_role(node, Roles::READ)
        && node.is(Kind::Name)
        && !parent.is(Kind::Index);
    let is_what_is_limited = node.is_first_child() && node.is(Kind::Name);
    (parent.is_ordering() && !is_what_is_limited || is_in_header || is_size)
        && may_be_number(analysis, node)
}

fn is_amount(analysis: &Analysis, node: Node) -> bool {
    let (parent, has_role) = (node.parent(), |roles| analysis.has_role(node, roles));
    let is_index = parent.is(Kind::Index) && parent.sides().is_some_and(|(_, index)| index == node);
    let is_shifted =
        parent.is(Kind::Binary) && parent.operator() == "<<" && !has_role(Roles::PRINT);
    let is_computed_value =
        is_value(node) && (has_role(Roles::STEP) || !has_role(Roles::COPY | Roles::PRINT));
    (is_index || is_shifted || is_computed_value)
        && may_be_number(analysis, node)
        && !is_limit(analysis, node)
}

fn is_formula(analysis: &Analysis, node: Node) -> bool {
    let outer = node.with_brackets();
    node.is_arithmetic()
        && (is_value(outer) || outer.parent().is_comparison())
        && !analysis.has_role(node, Roles::LOOP | Roles::SIZE | Roles::SEQUENCE | Roles::READ)
        && node.find_all(Kind::StringLiteral).next().is_none()
}

fn is_printed(analysis: &Analysis, node: Node) -> bool {
    let call = node.parent().parent();
    node.parent().is(Kind::Arguments)
        && call.parent().is_statement()
        && call.mentions(analysis.dialect.prints)
        && may_be_number(analysis, node)
}

fn is_beside_squares(analysis: &Analysis, node: Node) -> bool {
    let is_square = |product: Node| {
        product.is(Kind::Binary)
            && product.operator() == "*"
            && product.sides().is_some_and(|(left, right)| left.has_same_code(right))
    };
    let parent = node.parent();
    // A term in brackets is mostly a part of what is squared.
    let is_term = matches!(parent.operator(), "+" | "-") && !parent.parent().is(Kind::Parentheses);
    is_scalar_use(analysis, node)
        && (parent.is_comparison() || parent.is_arithmetic() && is_term)
        && node.nearby().any(is_square)
}

/// Whether an argument's parameter is a list or a pointer.
/// Returns `None` if it is no argument of one of the program's functions.
fn is_list_argument(analysis: &Analysis, node: Node) -> Option<bool> {
    let arguments = Some(node.parent()).filter(|parent| parent.is(Kind::Arguments))?;
    let place = arguments.parts().position(|argument| argument == node)?;
    let parameters = analysis.callee(arguments.parent())?.find_all(Kind::Parameters).next()?;
    Some(parameters.parts().nth(place)?.text().contains(['[', '*']))
}

fn is_list(analysis: &Analysis, node: Node) -> bool {
    let (kind, parent) = (node.kind(), node.parent());
    let is_container = |held| matches!(held, Some(ValueKind::List | ValueKind::Grid));
    let target =
        parent.assignment().and_then(|(target, _)| analysis.names.value_kind(target.text()));
    let is_whole = matches!(kind, Kind::Name | Kind::Member)
        && is_container(held_by(analysis, node))
        || kind.is_place() && is_container(target) && !analysis.has_role(node, Roles::READ);
    let is_iterated = node.is_iterated()
        && matches!(kind, Kind::Index | Kind::Call)
        && !node.text().starts_with("range");
    let is_only_measured = parent.is(Kind::Arguments) && parent.parent().is_length();
    is_value(node) && !is_only_measured && (is_whole || is_iterated)
}

fn is_read(analysis: &Analysis, node: Node) -> bool {
    let reads = analysis.has_role(node, Roles::READ);
    let is_taken_from_list =
        node.is(Kind::Index) && node.cell().is_none() && analysis.has_role(node, Roles::INIT);
    let is_input_variable = is_scalar_use(analysis, node) && analysis.is_from_input(node.text());
    (is_value(node) || node.parent().is(Kind::List)) && (reads || is_taken_from_list)
        || is_input_variable && !reads && node.field() != "left"
}

/// Whether it is a whole condition, other than a comparison whose sign could be changed instead.
fn is_condition(node: Node) -> bool {
    let parent = node.parent();
    let outer = if parent.is(Kind::Parentheses) { parent } else { node };
    let is_comparison = node.is(Kind::Binary) && node.operator().ends_with('=');
    let is_of_if = outer.field() == "condition" && outer.parent().is(Kind::If);
    let is_filter = parent.parent().is(Kind::Comprehension) && parent.operator() == "if";
    !node.is(Kind::Parentheses) && !is_comparison && (is_of_if || is_filter)
}

fn is_object(analysis: &Analysis, node: Node) -> bool {
    let parent = node.parent();
    let is_copy = parent.assignment().is_some_and(|(_, value)| value.kind().is_place())
        || parent.is(Kind::ForEach)
        || parent.parent().is(Kind::Parameters);
    let is_changed = || {
        let function = node.enclosing(Kind::Function).into_iter();
        let mut assignments = function.flat_map(|function| function.find_all(Kind::Assignment));
        assignments.any(|assignment| assignment.text().starts_with(node.text()))
    };
    node.is(Kind::Name)
        && analysis.names.is_declaration(node)
        && is_copy
        && (!analysis.holds(node.text(), ValueKind::Scalar) || is_changed())
}

/// Whether it declares a local variable or array that starts with no value.
fn is_unset(node: Node) -> bool {
    let parent = node.parent();
    let has_no_value = parent.is(Kind::Declaration) && node.field() == "declarator"
        || parent.is(Kind::Declarator) && parent.parts().count() == 1;
    let is_variable =
        matches!(node.kind(), Kind::Name | Kind::Field) || node.child_by_field(&["size"]).is_some();
    let ends_here = |next: Node| matches!(next.text(), "," | ";") || next.line() > node.line();
    let is_scope = |outer: Node| outer.is(Kind::Block) || outer.is(Kind::Members) && outer.id > 0;
    has_no_value
        && is_variable
        && node.next_node().is_none_or(ends_here)
        // A library's containers start empty.
        && !parent.text().contains('<')
        && node.ancestors().skip(1).any(is_scope)
}

/// A variable of C or C++ that starts with no value.
pub struct UnsetVariable {
    pub name: String,
    pub line: usize,
    /// The whole source, with this variable starting at zero.
    pub zeroed: String,
}

/// Each variable costs a copy of the source, so only this many are listed.
const MAX_UNSET_VARIABLES: usize = 64;

/// Lists the unset variables, for the C runner to find which one a sanitizer's finding is about.
pub fn find_unset_variables(language: Language, text: &str) -> Vec<UnsetVariable> {
    let Some(tree) = Tree::parse_bounded(language, text) else { return Vec::new() };
    let describe = |node: Node| {
        let name = node.descendants().find(|inner| inner.is_leaf())?.text().into();
        let zeroed = apply(text, 0..text.len(), [&Patch::insert(node.end(), " = {0}")])?;
        Some(UnsetVariable { name, line: node.line(), zeroed })
    };
    tree.nodes()
        .filter(|&node| is_unset(node))
        .filter_map(describe)
        .take(MAX_UNSET_VARIABLES)
        .collect()
}
