//! Debug prints removed.

use rustc_hash::FxHashSet;

use super::layout::deleted;
use super::{Drafts, Slot};
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, squeezed, words};

/// Removes every print but one, or but those that read the same.
pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    let printers = study.all(Kind::Function).filter(|function| {
        let body = function.labelled(&["body"]).filter(|body| body.is(Kind::Block));
        body.is_some_and(|body| only_prints(body, &FxHashSet::default()))
    });
    let printers: FxHashSet<_> = printers.filter_map(Node::function_name).collect();
    let is_in_printer = |node: Node| {
        node.outwards().filter_map(Node::function_name).any(|name| printers.contains(name))
    };
    let is_print = |node: Node| node.is_statement() && only_prints(node, &printers);
    let mut prints: Vec<Node> = Vec::new();
    for statement in study.statements().filter(|&it| is_print(it) && !is_in_printer(it)) {
        if prints.last().is_none_or(|last| !last.contains(statement)) {
            prints.push(statement);
        }
    }
    // The answer is printed late, so the last few are the ones to keep.
    for kept in prints.iter().rev().take(8) {
        let is_stray = |print: &&Node| squeezed(print.text()) != squeezed(kept.text());
        let strays: Vec<_> = prints.iter().filter(is_stray).copied().collect();
        let patches: Vec<_> = strays.iter().filter_map(|&stray| silenced(stray)).collect();
        if let Some(&first) = strays.first() {
            // The plainest print is the likeliest to be the answer.
            let is_plainest = strays.iter().all(|stray| noise(*stray) >= noise(*kept));
            drafts.add(Deed::Format, first, if is_plainest { 2.0 } else { 3.5 }, patches);
        }
    }
    for &print in prints.iter().filter(|_| prints.len() > 2) {
        drafts.add(Deed::Format, print, 4.0, Vec::from_iter(silenced(print)));
    }
}

fn noise(print: Node) -> usize {
    print.all(Kind::Text).map(|text| words(text.text()).filter(|word| word.len() > 1).count()).sum()
}

fn only_prints(node: Node, printers: &FxHashSet<&str>) -> bool {
    let prints = |it: Node| {
        it.says(it.tree.language.prints)
            || words(it.text()).next().is_some_and(|name| printers.contains(name))
    };
    let mut plain = node.inside().filter(|it| it.kind().is_plain() && it.is_statement()).peekable();
    plain.peek().is_some()
        && plain.all(|it| it.is(Kind::Simple) && prints(it) && it.all(Kind::Block).next().is_none())
}

/// Deletes a print, with the `else` that holds nothing more.
fn silenced(print: Node) -> Option<Patch> {
    let body = Slot::after(print).body();
    if body.statements().len() > 1 {
        return Some(deleted(print));
    }
    let branch = if body.parent().is(Kind::Else) { body.parent() } else { body };
    let before = branch.parent().parts().take_while(|&it| it != branch).last();
    before
        .filter(|_| branch.label() == "alternative")
        .map(|it| Patch::new(it.end()..branch.end(), ""))
}
