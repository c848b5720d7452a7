//! Edits that remove what is left over from testing on the author's own machine.
//!
//! Such code is often boilerplate that no other family edits, and it usually stops the program before
//! its logic shows. So these edits are cleanups: once one helps, the program is diagnosed afresh.

use super::layout::{delete, unwrap_body};
use super::rereading::{prints, reads};
use super::{Drafts, sample_input};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::leftovers as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, ValueKind, without_spaces, words};

/// Standard modules of Python that solutions import, whether they use them or not.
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

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis.tree.nodes().take_while(|_| !analysis.is_out_of_time()) {
        if let Some(reason) = stray_line_reason(node) {
            drafts
                .add(EditKind::Delete, node, cost::STRAY_LINE, [delete(node)])
                .group(reason)
                .cleans_up(reason);
        }
        match node.kind() {
            Kind::Import => _ = remove_import(analysis, node, drafts),
            Kind::StringLiteral => split_at_line_feeds(node, drafts),
            _ => {}
        }
    }
    for statement in analysis.statements().filter(|statement| statement.is_in_block()) {
        if statement.kind().is_loop() {
            _ = remove_test_case_loop(analysis, statement, drafts);
        }
    }
    sample_input::draft(analysis, drafts);
}

/// The reason to remove a line that a judge cannot run, if this node is one.
fn stray_line_reason(node: Node) -> Option<&'static str> {
    let idle_loops = ["while(1);", "while(true);", "while(1){}", "while(true){}", "for(;;);"];
    if node.kind().is_loop() && idle_loops.contains(&without_spaces(node.text()).as_str()) {
        return Some("reason-holds-console");
    }
    if !node.is(Kind::ExpressionStatement) || node.siblings().0.len() < 2 {
        return None;
    }
    let text = without_spaces(node.text());
    let waits_at_end = text == "input()" && node.next_node().is_none();
    if waits_at_end || node.mentions(&["breakpoint", "set_trace"]) {
        return Some("reason-waits");
    }
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let reopens_output = text.starts_with("freopen(") && node.mentions(&["stdout"]);
    if reopens_output || starts_with_any(&["sys.stdout=", "System.setOut("]) {
        return Some("reason-other-output");
    }
    let redirects = starts_with_any(&["sys.stdin=", "System.setIn(", "freopen("]);
    let rereads = node.expression().and_then(Node::assignment).is_some()
        && node.mentions(&["StringIO"])
        || text.contains("newStringReader(");
    (redirects || rereads).then_some("reason-other-input")
}

/// Removes an import that the judge may not have, along with the debug prints that use it, unless
/// other code uses it too.
fn remove_import<'t>(
    analysis: &Analysis<'t>,
    import: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let module = words(import.text()).nth(1)?;
    // In the other languages a missing import stops the build, which `unbuildable` deals with.
    if analysis.tree.language != Language::Python || USUAL_MODULES.contains(&module) {
        return None;
    }
    let is_use = |name: &Node| {
        name.enclosing(Kind::Import).is_none()
            && words(import.text()).any(|word| word == name.text())
    };
    let uses = analysis.tree.root().find_all(Kind::Name).filter(is_use);
    let mut users: Vec<_> = uses.filter_map(Node::statement).collect();
    users.dedup();
    let is_print =
        |user: &Node| user.is(Kind::ExpressionStatement) && user.mentions(analysis.dialect.prints);
    if !users.iter().all(is_print) {
        return None;
    }
    let (cost, reason) = match users.is_empty() {
        true => (cost::STRAY_LINE, "reason-unused-import"),
        false => (cost::IMPORT_FOR_PRINTS, "reason-import-for-prints"),
    };
    let patches = [import].into_iter().chain(users).map(delete);
    drafts.add(EditKind::Delete, import, cost, patches).group("import").cleans_up(reason);
    Some(())
}

/// Splits the input at the judge's line ends, where the program splits it at those of Windows.
fn split_at_line_feeds<'t>(text: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_separator = text.enclosing(Kind::Call).is_some_and(|call| call.mentions(&["split"]));
    if text.text().trim_matches(['"', '\'', '`']) == r"\r\n" && is_separator {
        let line_feed = text.text().replace(r"\r", "");
        drafts
            .replace(EditKind::Replace, text, cost::STRAY_LINE, &line_feed)
            .cleans_up("reason-windows-line-ends");
    }
}

/// Replaces a loop over test cases by its body. Such a loop reads and prints in its body, and nothing
/// but its count is read before it.
fn remove_test_case_loop<'t>(
    analysis: &Analysis<'t>,
    the_loop: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let body = the_loop.body()?;
    if the_loop.parent().enclosing_loop().is_some()
        || !reads(analysis, body)
        || !prints(analysis, body)
    {
        return None;
    }
    let header = &the_loop.text()[..body.start() - the_loop.start()];
    let is_in_header =
        |word: &str| analysis.names.is_own(word) && words(header).any(|other| other == word);
    let (siblings, index) = the_loop.siblings();
    let mut patches = Vec::new();
    for &earlier in &siblings[..index] {
        let names = earlier.find_all(Kind::Name).map(Node::text);
        let mut variables = names.filter(|name| analysis.holds(name, ValueKind::Scalar)).peekable();
        if earlier.kind().is_simple_statement()
            && variables.peek().is_some()
            && variables.all(is_in_header)
        {
            patches.push(delete(earlier));
        } else if reads(analysis, earlier) {
            return None;
        }
    }
    // The number of the test may be printed before the answer, as in `#1 4`, or on its own.
    let is_numbered = |print: &Node| {
        analysis.has_role(*print, Roles::PRINT)
            && print.find_all(Kind::Name).any(|name| is_in_header(name.text()))
    };
    let numbered = body.find_all(Kind::ExpressionStatement).filter(is_numbered);
    let plain_prints = numbered.filter_map(|print| {
        let is_stream = |node: Node| node.start() == print.start();
        let is_value = |node: &Node| {
            (node.kind().is_place() || node.is(Kind::Call))
                && words(node.text()).next().is_some_and(|word| analysis.names.is_own(word))
                && !node.find_all(Kind::Name).any(|name| is_in_header(name.text()))
                && !is_stream(*node)
        };
        let Some(last) = print.descendants().rfind(is_value) else { return Some(delete(print)) };
        let value = last.ancestors().take_while(|outer| *outer != print).filter(is_value).last()?;
        let text = analysis.writer.print_line(value.text());
        Some(Patch::new(print.range(), text))
    });
    patches.push(unwrap_body(the_loop, body, &plain_prints.collect::<Vec<_>>())?);
    drafts.add(EditKind::Delete, the_loop, cost::TEST_LOOP, patches).cleans_up("reason-test-loop");
    Some(())
}
