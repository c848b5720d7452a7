//! Edits for a program that reads the input twice, or reads only the rows that a sample has.

use super::Drafts;
use super::layout::{cut, cut_all, delete};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::rereading as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind, is_only_set};

/// How deep calls are followed to see whether a statement reads or prints.
const CALL_DEPTH: usize = 3;

/// The most statements that read in an abandoned start, which is an earlier attempt left above the
/// solution.
const MAX_ABANDONED_READS: usize = 6;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for block in analysis.find_all(Kind::Block) {
        remove_second_read(analysis, block, drafts);
        remove_abandoned_start(analysis, block, drafts);
        remove_unused_reading(analysis, block, drafts);
        for pair in block.statements().windows(2) {
            _ = read_whole_row(analysis, pair[0], pair[1], drafts);
        }
    }
    keep_one_solution(analysis, drafts);
}

/// Whether some code has a role, itself or in a function that it calls.
fn reaches<'t>(analysis: &Analysis<'t>, code: Node<'t>, role: Roles, depth: usize) -> bool {
    let has_role = |node: Node| match role {
        // Making a reader is not yet reading.
        Roles::READ => {
            node.is(Kind::Call) && node.mentions(analysis.dialect.reads)
                || node.text() == "cin" && node.parent().is(Kind::Binary)
        }
        _ => node.is_statement() && analysis.has_role(node, role),
    };
    code.descendants().any(|node| {
        has_role(node)
            || depth > 0
                && analysis
                    .callee(node)
                    .is_some_and(|function| reaches(analysis, function, role, depth - 1))
    })
}

/// Whether a statement reads the input, itself or in a function that it calls.
pub fn reads<'t>(analysis: &Analysis<'t>, statement: Node<'t>) -> bool {
    reaches(analysis, statement, Roles::READ, CALL_DEPTH)
}

/// Whether a statement prints, itself or in a function that it calls.
pub fn prints<'t>(analysis: &Analysis<'t>, statement: Node<'t>) -> bool {
    reaches(analysis, statement, Roles::PRINT, CALL_DEPTH)
}

/// Removes a statement that reads into the same variables as an earlier one of its block.
fn remove_second_read<'t>(analysis: &Analysis<'t>, block: Node<'t>, drafts: &mut Drafts<'t>) {
    let statements = block.statements().into_iter();
    let reading: Vec<_> =
        statements.filter(|&statement| analysis.has_role(statement, Roles::READ)).collect();
    for pair in reading.windows(2) {
        let target = |statement: Node<'t>| Some(statement.expression()?.assignment()?.0.text());
        // Java makes a new tokenizer for each line, with the same statement.
        let is_repeat = (pair[0].has_same_code(pair[1])
            || target(pair[0]).is_some() && target(pair[0]) == target(pair[1]))
            && !pair[1].text().contains("Tokenizer");
        if is_repeat {
            drafts
                .add(EditKind::Delete, pair[1], cost::SECOND_READ, [delete(pair[1])])
                .group("read")
                .cleans_up("reason-read-twice");
        }
    }
}

/// Keeps the first or the second half of a script that prints an answer and then reads the input again.
fn keep_one_solution<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) -> Option<()> {
    let parts: Vec<_> = analysis.tree.root().parts().collect();
    let has_role =
        |part: Node<'t>, role| part.is_statement() && reaches(analysis, part, role, CALL_DEPTH);
    let find_from =
        |start: usize, role| (start..parts.len()).find(|&index| has_role(parts[index], role));
    let first_read = find_from(0, Roles::READ)?;
    let first_compound =
        (first_read..parts.len()).find(|&index| !parts[index].kind().is_simple_statement())?;
    let first_print = find_from(first_compound, Roles::PRINT)?;
    let second_read = find_from(first_print + 1, Roles::READ)?;
    let first_end = parts[..second_read].iter().rposition(|&part| has_role(part, Roles::PRINT))?;
    let first_start = parts.iter().position(|part| !part.is(Kind::Import))?;
    let cost = if parts[first_read].has_same_code(parts[second_read]) {
        cost::SAME_READING_AGAIN
    } else {
        cost::OTHER_READING_AGAIN
    };
    for (from, to) in [(first_end + 1, parts.len() - 1), (first_start, first_end)] {
        drafts
            .add(EditKind::Delete, parts[from], cost, [cut(parts[from], parts[to])])
            .cleans_up("reason-two-solutions");
    }
    Some(())
}

/// Removes the first statements of a block that read, and those that work on what they read, if the
/// rest of the program uses none of it.
fn remove_abandoned_start<'t>(analysis: &Analysis<'t>, block: Node<'t>, drafts: &mut Drafts<'t>) {
    let (mut abandoned, mut variables, mut read_count) = (Vec::new(), Vec::new(), 0);
    for statement in block.statements() {
        let is_reading = reads(analysis, statement);
        let is_still_used = |variable: &&str| is_used_from(analysis, variable, statement);
        if is_reading && !variables.is_empty() && !variables.iter().any(is_still_used) {
            drafts
                .add(EditKind::Delete, abandoned[0], cost::ABANDONED_START, cut_all(&abandoned))
                .cleans_up("reason-abandoned-start");
        }
        read_count += usize::from(is_reading);
        if read_count > MAX_ABANDONED_READS {
            return;
        }
        let names = || statement.find_all(Kind::Name);
        if is_reading || names().any(|name| variables.contains(&name.text())) {
            let is_filled = |name: &Node| {
                analysis.is_from_input(name.text()) || analysis.names.is_declaration(*name)
            };
            let filled = names().filter(|name| is_filled(name) && !is_reader(analysis, *name));
            variables.extend(filled.map(Node::text));
            abandoned.push(statement);
        }
    }
}

/// Removes a loop that reads, if no list that it fills is used and a later loop reads too.
fn remove_unused_reading<'t>(analysis: &Analysis<'t>, block: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_reading_loop = |node: &Node<'t>| node.kind().is_loop() && reads(analysis, *node);
    let loops: Vec<_> = block.statements().into_iter().filter(is_reading_loop).collect();
    for pair in loops.windows(2) {
        let (earlier, later) = (pair[0], pair[1]);
        // A list may store the input, and so may a function of the program that the loop calls.
        let may_keep_input = |name: &Node| {
            analysis.names.value_kind(name.text()) >= Some(ValueKind::List)
                && !is_reader(analysis, *name)
                || analysis.callee(name.parent()).is_some()
        };
        let mut keepers = earlier.find_all(Kind::Name).filter(may_keep_input);
        let after_earlier = earlier.next_node().unwrap_or(later);
        if !keepers.any(|keeper| is_used_from(analysis, keeper.text(), after_earlier)) {
            drafts
                .add(EditKind::Delete, earlier, cost::UNUSED_READING, [cut(earlier, earlier)])
                .cleans_up("reason-unused-reading");
        }
    }
}

/// Whether a name stands for a means of reading, such as `input` or a scanner, and not for a value.
fn is_reader(analysis: &Analysis, name: Node) -> bool {
    let parent = name.parent();
    let has_reading_method = matches!(parent.kind(), Kind::Member | Kind::Call)
        && name.is_first_child()
        && parent.mentions(analysis.dialect.reads);
    has_reading_method || analysis.holds(name.text(), ValueKind::Function)
}

/// Whether a variable's value may be used at or after a statement: whether it is mentioned there
/// before it gets a new one.
fn is_used_from(analysis: &Analysis, variable: &str, statement: Node) -> bool {
    let mut names = analysis.tree.root().find_all(Kind::Name);
    let next = names.find(|name| name.id >= statement.id && name.text() == variable);
    next.is_some_and(|name| !is_only_set(name) && !analysis.names.is_declaration(name))
}

/// Keeps a line of the input whole, where it is unpacked into names only to be put together again.
fn read_whole_row<'t>(
    analysis: &Analysis<'t>,
    unpacking: Node<'t>,
    next: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let (names, row) = unpacking.expression()?.assignment()?;
    if !names.is(Kind::List) || !analysis.has_role(unpacking, Roles::READ) {
        return None;
    }
    let has_same_items =
        |list: &Node| list.parts().map(Node::text).eq(names.parts().map(Node::text));
    let repacked = next.find_all(Kind::List).find(has_same_items)?;
    let is_lazy = row.text().starts_with("map(");
    let whole = if is_lazy { format!("list({})", row.text()) } else { row.text().into() };
    let patches = [delete(unpacking), Patch::new(repacked.range(), whole)];
    drafts
        .add(EditKind::Replace, unpacking, cost::WHOLE_ROW, patches)
        .cleans_up("reason-whole-row");
    Some(())
}
