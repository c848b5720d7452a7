//! All that is known of a program before it is edited.

use rustc_hash::{FxHashMap, FxHashSet};
use std::time::{Duration, Instant};

use super::roles::{self, Roles};
use crate::syntax::tree::{Kind, Names, Node, Tree, Twins};

/// In nodes: some 300 lines.
const LONG: usize = 5000;

pub struct Study<'t> {
    pub tree: &'t Tree<'t>,
    pub names: Names<'t>,
    pub twins: Twins<'t>,
    /// The variables of `for` loops.
    pub counters: FxHashSet<&'t str>,
    roles: Vec<Roles>,
    /// The variables that are named where the input is read.
    read: FxHashSet<&'t str>,
    functions: FxHashMap<&'t str, Node<'t>>,
    began: Instant,
    /// For drafting the edits. Ranking them may take as long again.
    time: Duration,
}

impl<'t> Study<'t> {
    pub fn of(tree: &'t Tree, time: Duration) -> Self {
        let began = Instant::now();
        let names = Names::of(tree);
        let twins = Twins::of(tree, &names);
        let mut roles = roles::of_all(tree, &names, &twins);
        let is_index = |node: Node| node.parent().is(Kind::Index) && node.id > node.parent().id + 1;
        let is_read = |node: &Node| {
            node.is(Kind::Name) && roles[node.id].meets(Roles::READ) && !is_index(*node)
        };
        let mut read: FxHashSet<_> = tree.nodes().filter(is_read).map(Node::text).collect();
        for (constant, _) in
            tree.nodes().filter_map(Node::assigns).filter(|it| it.1.number() > Some(1))
        {
            read.remove(constant.text());
        }
        // Most of a very long solution is its author's library, of which it calls little.
        let is_uncalled = |name| name != "main" && names.reads(name) == 0;
        if tree.nodes().len() > LONG && !read.is_empty() {
            for function in tree.nodes().filter(|it| it.function_name().is_some_and(is_uncalled)) {
                function.inside().for_each(|node| roles[node.id] = Roles::RITUAL);
            }
        }
        let functions = tree.nodes().filter_map(|it| Some((it.function_name()?, it))).collect();
        let counters = tree.nodes().filter_map(Node::counter).map(Node::text).collect();
        Self { tree, names, twins, counters, roles, read, functions, began, time }
    }

    pub fn roles(&self, node: Node) -> Roles {
        self.roles[node.id]
    }

    pub fn plays(&self, node: Node, roles: Roles) -> bool {
        self.roles(node).meets(roles)
    }

    pub fn is_from_input(&self, name: &str) -> bool {
        self.read.contains(name) && self.names.is_own(name)
    }

    /// A name like this one that the program does not have.
    pub fn fresh(&self, name: &str) -> String {
        let mut name = name.to_owned();
        while self.names.is_own(&name) {
            name.push('_');
        }
        name
    }

    /// How often a variable is mentioned after this place, within its loop.
    pub fn uses(&self, name: Node<'t>) -> usize {
        let meant =
            |it: Node<'t>| self.names.lookup(it.text(), it, it.statement().unwrap_or(it).end());
        let round = name.outwards().find(|it| it.kind().is_loop()).unwrap_or(self.tree.node(0));
        let later = round.inside().filter(|it| it.id > name.id);
        later
            .filter(|&it| it.is(Kind::Name) && it.text() == name.text() && meant(it) == meant(name))
            .take(9)
            .count()
    }

    /// What a variable was given where it was declared.
    pub fn value_of(&self, name: Node<'t>) -> Option<Node<'t>> {
        let declared = self.names.lookup(name.text(), name, name.start())?;
        declared.parent().assigns().map(|it| it.1)
    }

    /// The program's own function or method that an expression calls.
    pub fn callee(&self, call: Node<'t>) -> Option<Node<'t>> {
        let name = call.labelled(&["function", "name"]).filter(|_| call.is(Kind::Call))?;
        let function = *self.functions.get(name.inside().next_back()?.text())?;
        (!function.contains(call)).then_some(function)
    }

    pub fn is_late(&self) -> bool {
        self.began.elapsed() > self.time
    }

    pub fn is_overdue(&self) -> bool {
        self.began.elapsed() > 2 * self.time
    }

    /// The nodes that are worth editing, for as long as there is time.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'t>> {
        let nodes = self.tree.nodes().take_while(|_| !self.is_late());
        nodes.filter(|&node| !self.plays(node, Roles::RITUAL))
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        self.nodes().filter(move |node| node.is(kind))
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes().filter(|node| node.is_statement() && !node.parent().is(Kind::Members))
    }
}
