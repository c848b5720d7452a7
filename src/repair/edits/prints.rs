//! Edits that remove debug prints.

use rustc_hash::FxHashSet;

use super::layout::delete;
use super::{Drafts, Slot};
use crate::problem::EditKind;
use crate::repair::costs::edits::prints as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, words};

/// The answer is printed late, so one of the last this many prints is the one to keep.
const LATE_PRINTS: usize = 8;

/// Removes every print but one and those that read like it, or else a single print.
pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let prints = find_prints(analysis);
    for &kept in prints.iter().rev().take(LATE_PRINTS) {
        let strays: Vec<_> =
            prints.iter().copied().filter(|print| !print.has_same_code(kept)).collect();
        let Some(&first) = strays.first() else { continue };
        let is_plainest = strays.iter().all(|&stray| quoted_words(stray) >= quoted_words(kept));
        let cost = if is_plainest { cost::KEEP_PLAINEST } else { cost::KEEP_ANOTHER };
        drafts
            .add(EditKind::Format, first, cost, strays.into_iter().filter_map(remove))
            .cleans_up("reason-debug-print");
    }
    if prints.len() > 2 {
        for print in prints {
            drafts
                .add(EditKind::Format, print, cost::REMOVE_ONE, remove(print))
                .cleans_up("reason-debug-print");
        }
    }
}

/// Finds the outermost statements that only print, directly or by a function that only prints.
fn find_prints<'t>(analysis: &Analysis<'t>) -> Vec<Node<'t>> {
    let has_printing_body = |function: &Node| {
        let body = function.child_by_field(&["body"]).filter(|body| body.is(Kind::Block));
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

/// Counts the words in a print's texts, of which the answer's has few.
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
    let mut statements = node.descendants().filter(is_simple).peekable();
    statements.peek().is_some() && statements.all(prints)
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
