//! Edits that remove what is left over from testing on the author's own machine.
//!
//! Such code is often boilerplate that no other family edits, and it usually stops the program before
//! its logic shows. So these edits are cleanups: once one helps, the program is diagnosed afresh.

use super::layout::{cut, delete, unwrap_body};
use super::{Drafts, sample_input};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::leftovers as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, ValueKind, without_spaces, words};

/// The modules of Python's own that solutions import, whether they use them or not.
const USUAL_MODULES: &[&str] = &[
    "sys",
    "os",
    "io",
    "collections",
    "copy",
    "math",
    "itertools",
    "functools",
    "heapq",
    "time",
    "typing",
    "pprint",
];

/// How deep calls are followed to see whether a statement reads or prints.
const CALL_DEPTH: usize = 3;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis.tree.nodes().take_while(|_| !analysis.is_out_of_time()) {
        if let Some(reason) = stray_line_reason(analysis, node) {
            drafts
                .add(EditKind::Delete, node, cost::STRAY_LINE, [delete(node)])
                .group(reason)
                .cleans_up(reason);
        }
    }
    for statement in analysis.statements().filter(|statement| statement.is_in_block()) {
        if statement.kind().is_loop() {
            _ = remove_test_case_loop(analysis, statement, drafts);
        }
    }
    for block in analysis.find_all(Kind::Block) {
        remove_second_read(analysis, block, drafts);
    }
    keep_one_solution(analysis, drafts);
    sample_input::draft(analysis, drafts);
}

/// The reason to remove a line that a judge cannot run, if this node is one.
fn stray_line_reason(analysis: &Analysis, node: Node) -> Option<&'static str> {
    if node.is(Kind::Import) && analysis.tree.language == Language::Python {
        let is_usual =
            words(node.text()).nth(1).is_some_and(|module| USUAL_MODULES.contains(&module));
        let is_used = |name: &str| {
            let mut mentions =
                analysis.tree.root().find_all(Kind::Name).filter(|other| other.text() == name);
            mentions.any(|other| other.enclosing(Kind::Import).is_none())
        };
        return (!is_usual && !words(node.text()).any(is_used)).then_some("reason-unused-import");
    }
    if !node.is(Kind::ExpressionStatement) || node.siblings().0.len() < 2 {
        return None;
    }
    let text = without_spaces(node.text());
    let waits_at_end = text == "input()" && node.next_node().is_none();
    if waits_at_end || node.mentions(&["breakpoint", "set_trace"]) {
        return Some("reason-waits");
    }
    let redirects =
        ["sys.stdin=", "System.setIn(", "freopen("].iter().any(|start| text.starts_with(start));
    let rereads = node.expression().and_then(Node::assignment).is_some()
        && node.mentions(&["StringIO"])
        || text.contains("newStringReader(");
    (redirects || rereads).then_some("reason-other-input")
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

fn reads<'t>(analysis: &Analysis<'t>, statement: Node<'t>) -> bool {
    reaches(analysis, statement, Roles::READ, CALL_DEPTH)
}

/// Runs once what a loop over test cases runs many times. Its body reads and prints, and at most its
/// count is read before it.
fn remove_test_case_loop<'t>(
    analysis: &Analysis<'t>,
    the_loop: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let body = the_loop.child_by_field(&["body"])?;
    if the_loop.parent().ancestors().any(|outer| outer.kind().is_loop())
        || !reads(analysis, body)
        || !reaches(analysis, body, Roles::PRINT, CALL_DEPTH)
    {
        return None;
    }
    let header = &the_loop.text()[..body.start() - the_loop.start()];
    let is_counting =
        |word: &str| analysis.names.is_own(word) && words(header).any(|other| other == word);
    let (siblings, index) = the_loop.siblings();
    let mut patches = Vec::new();
    for &earlier in &siblings[..index] {
        let mut variables =
            words(earlier.text()).filter(|word| analysis.holds(word, ValueKind::Scalar)).peekable();
        if earlier.kind().is_simple_statement()
            && variables.peek().is_some()
            && variables.all(is_counting)
        {
            patches.push(delete(earlier));
        } else if reads(analysis, earlier) {
            return None;
        }
    }
    // The answer may be printed after the number of its test, as in `#1 4`.
    let is_numbered = |print: &Node| {
        analysis.has_role(*print, Roles::PRINT)
            && print.find_all(Kind::Name).any(|name| is_counting(name.text()))
    };
    let numbered = body.find_all(Kind::ExpressionStatement).filter(is_numbered);
    let plain_prints = numbered.filter_map(|print| {
        let is_value = |node: &Node| {
            words(node.text())
                .next()
                .is_some_and(|word| analysis.names.is_own(word) && !is_counting(word))
                && (node.kind().is_place() || node.is(Kind::Call))
        };
        let last = print.descendants().rfind(is_value)?;
        let value = last.ancestors().take_while(|outer| *outer != print).filter(is_value).last()?;
        let text =
            analysis.writer.statement(&analysis.dialect.print_line.replace("$a", value.text()));
        Some(Patch::new(print.range(), text))
    });
    patches.push(unwrap_body(the_loop, body, &plain_prints.collect::<Vec<_>>())?);
    drafts.add(EditKind::Delete, the_loop, cost::TEST_LOOP, patches).cleans_up("reason-test-loop");
    Some(())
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
    let acts =
        |part: Node<'t>, role| part.is_statement() && reaches(analysis, part, role, CALL_DEPTH);
    let first_read = parts.iter().position(|&part| acts(part, Roles::READ))?;
    let first_loop = first_read
        + parts[first_read..].iter().position(|part| !part.kind().is_simple_statement())?;
    let first_print =
        first_loop + parts[first_loop..].iter().position(|&part| acts(part, Roles::PRINT))?;
    let second_read = first_print
        + 1
        + parts[first_print + 1..].iter().position(|&part| acts(part, Roles::READ))?;
    let first_end = parts[..second_read].iter().rposition(|&part| acts(part, Roles::PRINT))?;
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
