//! Starts a program whose whole solution is a function that nothing calls.
//!
//! People keep several solutions in one project in that way, and call one of them from another file.

use super::Drafts;
use crate::problem::EditKind;
use crate::repair::costs::edits::leftovers as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, Tree, without_spaces};

pub const NEVER_STARTED: &str = "reason-never-started";

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    if let Some((function, patch)) = start_solution(analysis.tree) {
        drafts.add(EditKind::Add, function, cost::STRAY_LINE, [patch]).cleans_up(NEVER_STARTED);
    }
}

/// Finds the longest function that could be the whole program, and the patch that has it run.
pub fn start_solution<'t>(tree: &'t Tree<'t>) -> Option<(Node<'t>, Patch)> {
    let functions = || tree.root().find_all(Kind::Function);
    if functions().any(is_called_by_the_runtime) {
        return None;
    }
    let solution = functions().filter(|&it| could_be_main(it)).max_by_key(|it| it.text().len())?;
    let header = solution.start()..parameters(solution)?.end();
    let patch = match tree.language {
        Language::C | Language::Cpp => Patch::new(header, "int main()"),
        Language::Java => Patch::new(header, "public static void main(String[] args)"),
        Language::Python => call_at_end(solution, "print", "")?,
        Language::JavaScript => call_at_end(solution, "console.log", ";")?,
    };
    Some((solution, patch))
}

fn is_called_by_the_runtime(function: Node) -> bool {
    function.function_name() == Some("main")
        && match function.tree.language {
            Language::C | Language::Cpp => true,
            Language::Java => is_static(function) && !takes_nothing(function),
            Language::Python | Language::JavaScript => false,
        }
}

fn is_static(function: Node) -> bool {
    let mut header = function.descendants().take_while(|node| !node.is(Kind::Block));
    header.any(|node| node.text() == "static")
}

/// Whether a function needs no arguments, and its name is written nowhere else.
fn could_be_main(function: Node) -> bool {
    let Some(name) = function.function_name() else { return false };
    let mentions = function.tree.nodes().filter(|node| node.is_leaf() && node.text() == name);
    let takes_command_line = parameters(function)
        .is_some_and(|list| without_spaces(list.text()).starts_with("(String[]"));
    // A script's last line can call only a function of its top level.
    let is_script = matches!(function.tree.language, Language::Python | Language::JavaScript);
    let can_be_started = !is_script || function.parent() == function.tree.root();
    (takes_nothing(function) || takes_command_line) && can_be_started && mentions.count() == 1
}

fn parameters(function: Node<'_>) -> Option<Node<'_>> {
    function.descendants().find(|node| node.field() == "parameters")
}

fn takes_nothing(function: Node) -> bool {
    parameters(function).is_some_and(|list| ["()", "(void)"].contains(&list.text()))
}

/// Calls a function on a new last line, and prints its result if it has no print of its own.
fn call_at_end(function: Node, print: &str, line_end: &str) -> Option<Patch> {
    let tree = function.tree;
    let mut call = format!("{}()", function.function_name()?);
    if function.returns_a_value() && !function.text().contains(print) {
        call = format!("{print}({call})");
    }
    let blank_line = tree.newline().repeat(2);
    Some(Patch::insert(tree.text.trim_end().len(), format!("{blank_line}{call}{line_end}")))
}
