//! [`Analysis`] gathers all that is known of a program before it is edited or run.
//!
//! It is built once for a search, and every family of edits and every ranking reads it.

use rustc_hash::{FxHashMap, FxHashSet};
use std::time::Instant;

use super::additions::Additions;
use super::dialects::{Dialect, Writer};
use super::roles::find_roles;
use crate::problem::Roles;
use crate::syntax::tree::{Axes, Kind, Names, Node, Tree, ValueKind};

/// A program of more nodes than this, some 300 lines, is taken to carry its author's library.
const LONG_PROGRAM: usize = 5000;

/// How many nodes are edited at most, some 1,000 lines. They are the last ones, since a library
/// stands before the solution that uses it.
const MAX_EDITABLE_NODES: usize = 20_000;

pub struct Analysis<'t> {
    pub tree: &'t Tree<'t>,
    pub dialect: &'static Dialect,
    pub writer: Writer,
    pub additions: &'static dyn Additions,
    /// The expected output of each case that the search may see.
    pub answers: Vec<String>,
    pub names: Names<'t>,
    pub axes: Axes<'t>,
    pub loop_variables: FxHashSet<&'t str>,
    /// The roles of each node, by its id.
    roles: Vec<Roles>,
    /// The variables that are named where the input is read.
    input_variables: FxHashSet<&'t str>,
    functions: FxHashMap<&'t str, Node<'t>>,
    editable: Vec<Node<'t>>,
    /// A wall-clock deadline, in case drafting is slow on some source.
    deadline: Instant,
}

impl<'t> Analysis<'t> {
    pub fn of(
        tree: &'t Tree,
        additions: &'static dyn Additions,
        answers: Vec<String>,
        deadline: Instant,
    ) -> Self {
        let names = Names::of(tree);
        let axes = Axes::of(tree, &names);
        let mut roles = find_roles(tree, &names, &axes, additions);
        let input_variables = find_input_variables(tree, &roles);
        if tree.nodes().len() > LONG_PROGRAM && !input_variables.is_empty() {
            let is_uncalled = |name| name != "main" && names.use_count(name) == 0;
            let uncalled =
                tree.nodes().filter(|node| node.function_name().is_some_and(is_uncalled));
            for node in uncalled.flat_map(Node::descendants) {
                roles[node.id] = Roles::BOILERPLATE;
            }
        }
        let mut editable: Vec<_> =
            tree.nodes().filter(|node| !roles[node.id].contains(Roles::BOILERPLATE)).collect();
        editable.drain(..editable.len().saturating_sub(MAX_EDITABLE_NODES));
        Self {
            tree,
            dialect: Dialect::of(tree.language),
            writer: Writer(tree.language),
            additions,
            answers,
            names,
            axes,
            loop_variables: tree.nodes().filter_map(Node::loop_variable).map(Node::text).collect(),
            roles,
            input_variables,
            functions: tree
                .nodes()
                .filter_map(|node| Some((node.function_name()?, node)))
                .collect(),
            editable,
            deadline,
        }
    }

    pub fn roles(&self, node: Node) -> Roles {
        self.roles[node.id]
    }

    /// Whether a node has any of these roles.
    pub fn has_role(&self, node: Node, roles: Roles) -> bool {
        self.roles(node).intersects(roles)
    }

    /// Whether a name is one of the author's own, and holds this kind of value.
    pub fn holds(&self, name: &str, kind: ValueKind) -> bool {
        self.names.value_kind(name) == Some(kind)
    }

    pub fn is_from_input(&self, name: &str) -> bool {
        self.input_variables.contains(name) && self.names.is_own(name)
    }

    /// Makes a name like this one that the program does not have.
    pub fn unused_name(&self, name: &str) -> String {
        let mut name = name.to_owned();
        while self.names.is_own(&name) {
            name.push('_');
        }
        name
    }

    /// The declaration that a name refers to.
    pub fn declaration_of(&self, name: Node<'t>) -> Option<Node<'t>> {
        self.names.lookup(name.text(), name, name.start())
    }

    /// What a variable was given where it was declared.
    pub fn first_value(&self, name: Node<'t>) -> Option<Node<'t>> {
        let (_, value) = self.declaration_of(name)?.parent().assignment()?;
        Some(value)
    }

    /// The program's own function or method that an expression calls, unless the call is inside it.
    pub fn callee(&self, call: Node<'t>) -> Option<Node<'t>> {
        let name = call.child_by_field(&["function", "name"]).filter(|_| call.is(Kind::Call))?;
        let function = *self.functions.get(name.descendants().next_back()?.text())?;
        (!function.contains(call)).then_some(function)
    }

    pub fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Walks the nodes that are worth editing.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'t>> {
        self.editable.iter().copied().take_while(|_| !self.is_out_of_time())
    }

    pub fn find_all(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        self.nodes().filter(move |node| node.is(kind))
    }

    /// Walks the statements that are worth editing, which leaves out fields and C's globals.
    pub fn statements(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes().filter(|node| node.is_statement() && !node.parent().is(Kind::Members))
    }
}

/// Finds the names in statements that read, other than indices and constants.
fn find_input_variables<'t>(tree: &'t Tree, roles: &[Roles]) -> FxHashSet<&'t str> {
    let is_index = |node: Node| node.parent().is(Kind::Index) && !node.is_first_child();
    let is_read = |node: &Node| roles[node.id].contains(Roles::READ) && !is_index(*node);
    let mut variables: FxHashSet<_> =
        tree.root().find_all(Kind::Name).filter(is_read).map(Node::text).collect();
    for (target, value) in tree.nodes().filter_map(Node::assignment) {
        if value.number() > Some(1) {
            variables.remove(target.text());
        }
    }
    variables
}
