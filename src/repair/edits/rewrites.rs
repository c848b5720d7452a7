//! Applies the rewrites in the tables of a language and of a problem, each where it makes sense.

use super::Drafts;
use super::contexts::{is_at, loop_counted_by};
use super::pattern::Match;
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::rewrites as cost;
use crate::repair::{Analysis, Context, Patch, Rewrite};
use crate::syntax::tree::{Kind, Node, ValueKind, without_spaces, words};

/// How many levels above a node still count as the expression around it.
const EXPRESSION_DEPTH: usize = 4;

/// How many nodes of a statement are searched for work on a list, which is about 25 lines.
const NODES_SEARCHED: usize = 400;

/// How many comparisons a whole test of bounds has.
const COMPLETE_GUARD: usize = 4;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let rewrites =
        analysis.dialect.rewrites.iter().copied().flatten().chain(analysis.additions.rewrites());
    for node in analysis.nodes().filter(|node| !node.is(Kind::Token) && !node.is(Kind::Block)) {
        for rewrite in rewrites.clone() {
            apply_rewrite(analysis, node, rewrite, drafts);
        }
        index_from_end(analysis, node, drafts);
    }
}

fn apply_rewrite<'t>(
    analysis: &Analysis<'t>,
    node: Node<'t>,
    rewrite: &Rewrite,
    drafts: &mut Drafts<'t>,
) {
    let &Rewrite { kind, context, pattern, template, cost, reason } = rewrite;
    let found = match context {
        Context::Header => {
            loop_counted_by(node).and_then(|the_loop| Match::leading(pattern, node, the_loop))
        }
        _ => Match::whole(pattern, node),
    };
    let Some(found) = found.filter(|_| is_at(analysis, node, context)) else { return };
    if context == Context::UnsetList && has_variable_size(analysis, node) {
        return;
    }
    // All flips of a sign share one group, since reversing a turn may change + to - on one axis and
    // - to + on the other.
    let group =
        if kind == EditKind::FlipSign { "flip".into() } else { format!("{pattern} to {template}") };
    let subject = found.get("a").map_or("", Node::text);
    let cost = cost + context_cost(analysis, node, rewrite);
    let template = match found.get("n").and_then(one_less) {
        Some(less) => template.replace("$n - 1", &less),
        None => template.into(),
    };
    for (template, variable_cost) in fill_variables(analysis, node, &template) {
        let mut patches = found.rewrite(&add_brackets(node, &template));
        patches.extend(add_import(analysis, &template));
        let draft = drafts.add(kind, node, cost + variable_cost, patches);
        draft.group(&group).group(format!("{group} for {subject}"));
        if let Some(reason) = reason {
            draft.because(reason);
        }
    }
}

/// Declares the library's function that a template calls, unless the program has.
fn add_import(analysis: &Analysis, template: &str) -> Option<Patch> {
    let mut imports = analysis.dialect.imports.iter();
    let import = imports.find(|import| words(template).next() == Some(import.function))?;
    let first = analysis.tree.root().find_all(Kind::Import).next().map_or(0, Node::start);
    let is_there =
        without_spaces(&analysis.tree.uncommented).contains(&without_spaces(import.line));
    (!is_there).then(|| Patch::insert(first, format!("{}{}", import.line, analysis.tree.newline())))
}

/// What its surroundings add to the cost of a rewrite.
fn context_cost(analysis: &Analysis, node: Node, rewrite: &Rewrite) -> f32 {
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
            cost::LIKE_OTHER_SIGN_EXTRA
        }
        Context::Unset if is_set_before_use(node) => cost::SET_BEFORE_USE_EXTRA,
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

/// Whether it declares an array whose size is not a constant, which C lets have no first values.
fn has_variable_size(analysis: &Analysis, array: Node) -> bool {
    let sizes = array.descendants().filter(|node| node.field() == "size");
    let mut names = sizes.flat_map(|size| size.find_all(Kind::Name));
    names
        .any(|name| analysis.is_from_input(name.text()) || name.text().contains(char::is_lowercase))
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
    let is_added_call = |word: &&str| {
        word.len() > 2
            && !matches!(*word, "and" | "for" | "range")
            && !rewrite.pattern.contains(word)
    };
    words(rewrite.template)
        .filter(is_added_call)
        .any(|call| words(around.text()).any(|word| word == call))
}

/// Writes one less than an amount as a person would, if that is other than with `- 1` after it.
fn one_less(amount: Node) -> Option<String> {
    let Some((rest, last)) = amount.sides().filter(|_| amount.is(Kind::Binary)) else {
        return Some((amount.number()? - 1).to_string());
    };
    match (amount.operator(), last.number()?) {
        ("+", 1) => Some(rest.text().into()),
        ("-", taken) => Some(format!("{} - {}", rest.text(), taken + 1)),
        _ => None,
    }
}

/// Counts the comparisons that a statement has before its block.
fn count_comparisons(statement: Node) -> usize {
    let header = statement.descendants().take_while(|node| !node.is(Kind::Block));
    header.filter(|sign| sign.is(Kind::Token) && sign.parent().is_ordering()).count()
}

/// Fills a template's `$?` with each variable at hand, and tells what each adds to the cost.
pub fn fill_variables<'t>(
    analysis: &Analysis<'t>,
    at: Node<'t>,
    template: &str,
) -> Vec<(String, f32)> {
    if !template.contains("$?") {
        return vec![(template.into(), 0.0)];
    }
    let extra = |name| if analysis.is_from_input(name) { 0.0 } else { cost::NOT_FROM_INPUT_EXTRA };
    let variables = analysis.names.usable(at, ValueKind::Scalar);
    variables.map(|name| (template.replace("$?", name), extra(name))).collect()
}

/// Gives a template the brackets that it needs in the place of this node.
fn add_brackets(node: Node, template: &str) -> String {
    let is_operand = node.parent().is(Kind::Binary);
    match template {
        "!$a" | "not $a" | "-$a" if node.is(Kind::Binary) => template.replace("$a", "($a)"),
        _ if template.starts_with("1 <<") && is_operand => format!("({template})"),
        _ if template.starts_with("if (") && !node.is_in_block() => format!("{{ {template} }}"),
        _ => template.into(),
    }
}

/// Has a counting loop go through a list from its other end, as `a[n - 1 - i]` does.
fn index_from_end<'t>(analysis: &Analysis<'t>, index: Node<'t>, drafts: &mut Drafts<'t>) {
    if !index.is(Kind::Name)
        || !index.parent().is(Kind::Index)
        || analysis.has_role(index, Roles::CELL)
    {
        return;
    }
    let counts_with_index = |outer: &Node| {
        outer.kind().is_loop()
            && outer.find_all(Kind::Name).next().is_some_and(|name| name.text() == index.text())
    };
    let the_loop = index.ancestors().find(counts_with_index);
    let Some(range) = the_loop.and_then(|node| node.child_by_field(&["condition", "right"])) else {
        return;
    };
    let mut patterns = ["$i < $n", "$i < $n;", "range($n)"].into_iter();
    let Some(limit) = patterns.find_map(|pattern| Match::whole(pattern, range)?.get("n")) else {
        return;
    };
    let is_sequence = analysis.has_role(index, Roles::SEQUENCE);
    let cost =
        if is_sequence { cost::INDEX_FROM_END_OF_SEQUENCE } else { cost::INDEX_FROM_END_ELSEWHERE };
    drafts.add(
        EditKind::Reverse,
        index,
        cost,
        [Patch::insert(index.start(), format!("{} - 1 - ", limit.text()))],
    );
}
