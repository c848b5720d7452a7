//! Tells what the code around a match adds to the cost in a rewrite's row, for `rewrites`.

use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::rewrites as cost;
use crate::repair::{Analysis, Context, Rewrite};
use crate::syntax::tree::{Kind, Node, words};

/// How many levels above a node still count as the expression around it.
const EXPRESSION_DEPTH: usize = 4;

/// How many nodes of a statement are searched for work on a list, which is about 25 lines.
const NODES_SEARCHED: usize = 400;

/// How many comparisons a whole test of bounds has.
const COMPLETE_GUARD: usize = 4;

/// Returns what the surroundings add to a rewrite's cost, by the first rule that applies.
pub fn context_cost(analysis: &Analysis, node: Node, rewrite: &Rewrite) -> f32 {
    let (kind, text) = (rewrite.kind, analysis.tree.text);
    let works_on_a_list = || {
        let nodes = node.statement().into_iter().flat_map(Node::descendants);
        nodes.take(NODES_SEARCHED).any(|inner| analysis.has_role(inner, Roles::SEQUENCE))
            || analysis.has_role(node, Roles::COPY)
    };
    let target = node.parent().assignment().map(|(target, _)| target);
    let has_converted_items = |list: Node| {
        ["int(", "Int(", "Number(", "= +"]
            .iter()
            .any(|call| text.contains(&format!("{call}{}[", list.text())))
    };
    let is_unconverted_item =
        || node.is(Kind::Index) && node.parts().next().is_some_and(has_converted_items);
    match rewrite.context {
        _ if is_already_done(node, rewrite) => cost::ALREADY_DONE_EXTRA,
        Context::Print if node.is(Kind::Index) && node.find_all(Kind::Number).next().is_some() => {
            cost::CONSTANT_INDEX_EXTRA
        }
        Context::List
            if kind == EditKind::Alias && target.is_some_and(|target| target.is(Kind::Name)) =>
        {
            cost::SECOND_NAME_EXTRA
        }
        Context::Read if kind == EditKind::Convert && is_unconverted_item() => {
            let is_authors_own = text.contains(rewrite.template.trim_end_matches("$a)"));
            cost::ITEM_LEFT_UNCONVERTED_EXTRA
                + if is_authors_own { cost::AUTHORS_OWN_CONVERSION_EXTRA } else { 0.0 }
        }
        _ if kind == EditKind::Convert && target.is_some_and(has_converted_items) => {
            cost::CONVERTED_LATER_EXTRA
        }
        Context::Object
            if node.function().is_some_and(|function| function.text().starts_with("void")) =>
        {
            cost::IN_VOID_FUNCTION_EXTRA
        }
        Context::Amount if analysis.has_role(node, Roles::READ) => cost::WHILE_READING_EXTRA,
        Context::Guard if node.statement().map(count_comparisons) >= Some(COMPLETE_GUARD) => {
            cost::COMPLETE_GUARD_EXTRA
        }
        Context::Guard if !may_be_a_position(analysis, node) => cost::NOT_A_POSITION_EXTRA,
        Context::Limit if only_changes_strictness(node, rewrite.template) => {
            cost::SAME_AS_OTHER_SIGN_EXTRA
        }
        Context::Unset if is_set_before_use(node) => cost::SET_BEFORE_USE_EXTRA,
        // Work on a list says nothing about the order of a header's parts, nor about the start of a
        // loop that is near no list.
        Context::Header if kind == EditKind::Reorder => 0.0,
        Context::Header if kind == EditKind::ShiftOrigin && !node.is_near_a_list() => 0.0,
        Context::List | Context::Iterated | Context::Header if works_on_a_list() => {
            cost::ON_A_SEQUENCE_EXTRA
        }
        Context::List | Context::Iterated | Context::Header => cost::OFF_A_SEQUENCE_EXTRA,
        _ => 0.0,
    }
}

/// Whether one more or less on a side of a comparison does what a change of its sign does.
fn only_changes_strictness(side: Node, template: &str) -> bool {
    let comparison = side.with_brackets().parent();
    let is_left = side.with_brackets().is_first_child();
    let same_as_other_sign = match (comparison.operator(), is_left) {
        ("<" | ">=", true) | (">" | "<=", false) => "$a - 1",
        _ => "$a + 1",
    };
    comparison.is_ordering() && template == same_as_other_sign
}

/// Whether a comparison may be about a place in a list, and so may be half of a test of bounds.
fn may_be_a_position(analysis: &Analysis, comparison: Node) -> bool {
    let is_position = |name: Node| {
        let is_index = |other: Node| other.text() == name.text() && other.parent().is(Kind::Index);
        analysis.axes.has_counterpart(name.text()) || name.nearby().any(is_index)
    };
    let mut names =
        comparison.descendants().filter(|it| matches!(it.kind(), Kind::Name | Kind::Field));
    comparison.is_near_a_list() && names.any(is_position)
}

/// Whether the next mention of a declared variable assigns to it, whichever branches are taken.
fn is_set_before_use(declared: Node) -> bool {
    let Some(block) = declared.enclosing(Kind::Block) else { return false };
    let mut later = block.find_all(Kind::Name).filter(|name| name.id > declared.id);
    let Some(next) = later.find(|name| name.text() == declared.text()) else { return true };
    // A loop's variable is used only inside the loop, so it does not matter if that is in a branch.
    let is_certain = next.header_loop().is_some()
        || !next.ancestors().any(|outer| outer.is_branch() && block.contains(outer));
    let assignment = next.parent().assignment();
    is_certain
        && assignment
            .is_some_and(|(target, value)| target == next && !value.mentions(&[next.text()]))
}

/// Whether the expression around a node already makes a call that a rewrite would add.
fn is_already_done(node: Node, rewrite: &Rewrite) -> bool {
    let is_expression = |outer: &Node| !outer.is(Kind::Function) && !outer.is_statement();
    let around =
        node.ancestors().take(EXPRESSION_DEPTH).take_while(is_expression).last().unwrap_or(node);
    // Shorter words are holes, or keywords such as `in` and `or`.
    let is_added_call = |word: &&str| {
        word.len() > 2
            && !matches!(*word, "and" | "for" | "range")
            && !rewrite.pattern.contains(word)
    };
    words(rewrite.template)
        .filter(is_added_call)
        .any(|call| words(around.text()).any(|word| word == call))
}

/// Counts the comparisons that a statement has before its block.
fn count_comparisons(statement: Node) -> usize {
    let header = statement.descendants().take_while(|node| !node.is(Kind::Block));
    header.filter(|sign| sign.is(Kind::Token) && sign.parent().is_ordering()).count()
}
