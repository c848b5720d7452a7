//! Edits that remove debug prints, or print the answer of a program that prints nothing.

use rustc_hash::FxHashSet;

use super::layout::delete;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::prints as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct, words};

/// How many prints are tried as the answer's. Those with the fewest words go first, and among
/// equals the later one.
const PRINTS_TRIED: usize = 8;

/// Removes every print but one and those that read like it, or else a single print.
pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let prints = find_prints(analysis);
    if !analysis.tree.nodes().any(|node| analysis.dialect.prints.contains(&node.text())) {
        _ = print_answer(analysis, drafts);
    }
    let mut likeliest: Vec<_> = prints.iter().copied().rev().collect();
    likeliest.sort_by_key(|&print| quoted_words(print));
    for kept in distinct(likeliest.into_iter()).take(PRINTS_TRIED) {
        let strays: Vec<_> =
            prints.iter().copied().filter(|print| !reads_like(*print, kept)).collect();
        let Some(&first) = strays.first() else { continue };
        let is_plainest = strays.iter().all(|&stray| quoted_words(stray) >= quoted_words(kept));
        let cost = if is_plainest { cost::KEEP_PLAINEST } else { cost::KEEP_ANOTHER };
        drafts
            .add(EditKind::Format, first, cost, strays.into_iter().filter_map(remove))
            .cleans_up("reason-debug-print");
    }
    // With only two prints, to remove one is to keep the other, which is drafted above.
    if prints.len() > 2 {
        for print in prints {
            drafts
                .add(EditKind::Format, print, cost::REMOVE_ONE, remove(print))
                .cleans_up("reason-debug-print");
        }
    }
}

/// Whether two prints are the same, or show an element of the same list, as the answer's do in the
/// branches for different moves.
fn reads_like(one: Node, other: Node) -> bool {
    let list_of = |print: Node| {
        let element = print.find_all(Kind::Index).next().filter(|_| print.parent().is_branch())?;
        Some(element.sides()?.0.text().to_owned())
    };
    let has_same_length = words(one.text()).count() == words(other.text()).count();
    one.has_same_code(other)
        || has_same_length && list_of(one).is_some() && list_of(one) == list_of(other)
}

/// Prints the value of the program's last statement, or one of its variables after that. These get no
/// reason of their own, since to print anything looks like progress, and must never count as sure.
fn print_answer<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) -> Option<()> {
    let main =
        analysis.find_all(Kind::Function).find(|function| function.function_name() == Some("main"));
    let body = main.and_then(Node::body).unwrap_or(analysis.tree.root());
    let last = body.statements().into_iter().rfind(|statement| !statement.is(Kind::Return))?;
    let print = |value: &str| analysis.writer.print_line(value);
    if let Some(value) =
        last.expression().filter(|value| matches!(value.kind(), Kind::Call | Kind::Name))
    {
        drafts.replace(EditKind::Add, last, cost::PRINT_LAST_VALUE, &print(value.text()));
    }
    for variable in analysis.names.usable(last, ValueKind::Scalar) {
        drafts.insert(
            EditKind::Add,
            last,
            Slot::after(last),
            cost::PRINT_VARIABLE,
            &[print(variable)],
        );
    }
    Some(())
}

/// Finds the outermost statements that only print, directly or by a function that only prints.
fn find_prints<'t>(analysis: &Analysis<'t>) -> Vec<Node<'t>> {
    let has_printing_body = |function: &Node| {
        let body = function.body().filter(|body| body.is(Kind::Block));
        body.is_some_and(|body| only_prints(analysis, body, &FxHashSet::default()))
    };
    let printers: FxHashSet<_> = analysis
        .find_all(Kind::Function)
        .filter(has_printing_body)
        .filter_map(Node::function_name)
        .collect();
    let mut prints: Vec<Node> = Vec::new();
    for statement in analysis.statements() {
        let mut functions = statement.ancestors().filter_map(Node::function_name);
        if only_prints(analysis, statement, &printers)
            && !functions.any(|name| printers.contains(name))
            && prints.last().is_none_or(|last| !last.contains(statement))
        {
            prints.push(statement);
        }
    }
    prints
}

/// Counts the words in a print's texts. The print of the answer has few, and a debug print has
/// labels.
fn quoted_words(print: Node) -> usize {
    print
        .find_all(Kind::StringLiteral)
        .flat_map(|text| words(text.text()))
        .filter(|word| word.len() > 1)
        .count()
}

fn only_prints(analysis: &Analysis, node: Node, printers: &FxHashSet<&str>) -> bool {
    let prints = |statement: Node| {
        let calls_printer =
            words(statement.text()).next().is_some_and(|name| printers.contains(name));
        statement.is(Kind::ExpressionStatement)
            && (calls_printer || statement.mentions(analysis.dialect.prints))
            && statement.find_all(Kind::Block).next().is_none()
    };
    let is_simple = |inner: &Node| inner.kind().is_simple_statement() && inner.is_statement();
    // A function may keep a line in a variable of its own before it prints that.
    let only_prepares = |statement: Node| {
        let target = statement.expression().and_then(Node::assignment).map(|(target, _)| target);
        node.parent().is(Kind::Function)
            && target.is_some_and(|target| analysis.names.is_declaration(target))
            && !analysis.has_role(statement, Roles::READ | Roles::CALL)
    };
    let statements = || node.descendants().filter(is_simple);
    statements().any(prints)
        && statements().all(|statement| prints(statement) || only_prepares(statement))
}

/// Deletes a print, with the `else` that holds nothing more. Any other body must keep a statement.
fn remove(print: Node) -> Option<Patch> {
    let body = Slot::after(print).body();
    if body.statements().len() > 1 {
        return Some(delete(print));
    }
    let branch = if body.parent().is(Kind::Else) { body.parent() } else { body };
    let before = branch.parent().parts().take_while(|&part| part != branch).last()?;
    (branch.field() == "alternative").then(|| Patch::new(before.end()..branch.end(), ""))
}
