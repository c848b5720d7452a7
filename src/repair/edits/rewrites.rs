//! Applies the rewrites in the tables of a language and of a problem, each where it makes sense.

use super::Drafts;
use super::contexts::{is_at, loop_counted_by};
use super::pattern::Match;
use super::rewrite_costs::context_cost;
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::rewrites as cost;
use crate::repair::{Analysis, Context, Patch, Rewrite};
use crate::syntax::tree::{Kind, Node, ValueKind, without_spaces, words};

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

/// Includes the header of the library function that a template calls, unless the program does.
fn add_import(analysis: &Analysis, template: &str) -> Option<Patch> {
    let mut imports = analysis.dialect.imports.iter();
    let import = imports.find(|import| words(template).next() == Some(import.function))?;
    let first = analysis.tree.root().find_all(Kind::Import).next().map_or(0, Node::start);
    let is_there =
        without_spaces(&analysis.tree.uncommented).contains(&without_spaces(import.line));
    (!is_there).then(|| Patch::insert(first, format!("{}{}", import.line, analysis.tree.newline())))
}

/// Whether it declares an array whose size is not a constant, which C forbids to initialize.
fn has_variable_size(analysis: &Analysis, array: Node) -> bool {
    let sizes = array.descendants().filter(|node| node.field() == "size");
    let mut names = sizes.flat_map(|size| size.find_all(Kind::Name));
    names
        .any(|name| analysis.is_from_input(name.text()) || name.text().contains(char::is_lowercase))
}

/// Simplifies one less than an amount, as `n` for `n + 1`. Returns `None` if it needs a `- 1`.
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
