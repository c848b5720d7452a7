//! Which names a program declares, where each can be used, and what sort of thing it is.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Node, Tree};

/// How many names on either side of a place count as near it.
const NEAR: usize = 120;

/// Told from how a name is used, since most of the languages do not say. Only a name of the same
/// sort can stand in for it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    #[default]
    Scalar,
    /// Or any other object.
    List,
    Grid,
    Function,
}

#[derive(Default)]
struct Usage {
    sort: Sort,
    reads: usize,
    is_own: bool,
}

pub struct Names<'t> {
    /// Every name in the order of the text.
    written: Vec<Node<'t>>,
    usage: FxHashMap<&'t str, Usage>,
    /// The first declaration of each name in each scope.
    declared: FxHashMap<(usize, &'t str), Node<'t>>,
}

impl<'t> Names<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut names = Self {
            written: Vec::new(),
            usage: FxHashMap::default(),
            declared: FxHashMap::default(),
        };
        for node in tree.nodes().filter(|node| node.is_leaf() && !node.is(Kind::Token)) {
            let usage = names.usage.entry(node.text()).or_default();
            usage.is_own |= is_member(node);
            if !matches!(node.kind(), Kind::Name | Kind::Field) {
                continue;
            }
            usage.sort = usage.sort.max(sort_by_use(node));
            if let Some(scope) = scope(node) {
                usage.is_own = true;
                names.declared.entry((scope.id, node.text())).or_insert(node);
            } else if !is_filled(node) {
                usage.reads += 1;
            }
            names.written.push(node);
        }
        names
    }

    /// Whether the program's author chose the name.
    pub fn is_own(&self, name: &str) -> bool {
        self.usage.get(name).is_some_and(|usage| usage.is_own)
    }

    pub fn sort(&self, name: &str) -> Option<Sort> {
        self.usage.get(name).filter(|usage| usage.is_own).map(|usage| usage.sort)
    }

    pub fn reads(&self, name: &str) -> usize {
        self.usage.get(name).map_or(0, |usage| usage.reads)
    }

    pub fn is_declaration(&self, name: Node) -> bool {
        scope(name).is_some()
    }

    /// The declaration that a name would refer to at a byte in or just after a node.
    pub fn lookup(&self, name: &str, node: Node<'t>, at: usize) -> Option<Node<'t>> {
        let mut is_deferred = false;
        node.outwards().find_map(|scope| {
            let is_hoisted =
                is_deferred && node.tree.language.hoists || scope.is(Kind::Comprehension);
            is_deferred |= scope.is(Kind::Function);
            let found = *self.declared.get(&(scope.id, name))?;
            let ready = found.outwards().take(3).find_map(Node::assigns).map_or(found, |it| it.1);
            (is_hoisted || ready.end() <= at).then_some(found)
        })
    }

    /// The type of the variable that a name would mean at a node, in a language that says.
    pub fn declared_type(&self, name: &str, node: Node<'t>) -> Option<&'t str> {
        let declared = self.lookup(name, node, node.start())?;
        let written = declared.outwards().take(4).find_map(|it| it.labelled(&["type"]))?.text();
        // Whole numbers of any width stand in for each other.
        Some(if ["long", "long long", "short", "char", "size_t", "auto"].contains(&written) {
            "int"
        } else {
            written
        })
    }

    /// The distinct names of a kind that are written near a node.
    pub fn around(&self, node: Node, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        let middle = self.written.partition_point(|other| other.id < node.id);
        let near =
            &self.written[middle.saturating_sub(NEAR)..self.written.len().min(middle + NEAR)];
        let mut seen = FxHashSet::default();
        near.iter().copied().filter(move |name| name.is(kind) && seen.insert(name.text()))
    }

    /// The names of a sort that are written near a node, and can be used there.
    pub fn usable(&self, node: Node<'t>, sort: Sort) -> impl Iterator<Item = &'t str> {
        self.around(node, Kind::Name).map(Node::text).filter(move |name| {
            self.sort(name) == Some(sort) && self.lookup(name, node, node.start()).is_some()
        })
    }
}

/// Where a name can be used, if this is its declaration.
fn scope(name: Node) -> Option<Node> {
    let is_wrapped = |node: &Node| match node.parent().kind() {
        Kind::List => true,
        Kind::Shape => matches!(node.label(), "declarator" | "name" | ""),
        _ => false,
    };
    let target = name.outwards().find(|node| !is_wrapped(node))?;
    let (owner, label) = (target.parent(), target.label());
    let declares_by_use = !name.tree.language.has_braces;
    let is_scope = |node: &Node| match node.kind() {
        Kind::Function | Kind::Comprehension | Kind::Members => true,
        Kind::Block | Kind::For | Kind::ForEach => !declares_by_use || node.id == 0,
        _ => false,
    };
    let from = match (owner.kind(), label) {
        (Kind::Function, "name" | "declarator") => owner.parent(),
        (Kind::Function, "parameter" | "parameters") | (Kind::Parameters, _) => owner,
        (Kind::Declaration | Kind::Declarator | Kind::ForEach, "declarator" | "name") => owner,
        (Kind::ForEach | Kind::Clause, "left") => owner,
        (Kind::Assignment, "left") if declares_by_use && owner.assigns().is_some() => owner,
        _ => return None,
    };
    from.outwards().find(is_scope)
}

/// Whether it only gets a value here, by `=` or from the input.
fn is_filled(name: Node) -> bool {
    let (parent, before) = (name.parent(), name.tree.node(name.id.saturating_sub(1)).text());
    let is_scanned = || name.statement().is_some_and(|it| it.says(it.tree.language.reads));
    parent.assigns().is_some_and(|(target, _)| target == name)
        || matches!(before, "&" | ">>") && is_scanned()
}

/// Whether it names a type or a member that the program defines.
fn is_member(name: Node) -> bool {
    let owner = name.parent();
    match name.kind() {
        Kind::Field => {
            name.label() == "key" || owner.label() == "left" && owner.parent().assigns().is_some()
        }
        _ => name.label() == "name" && owner.labelled(&["body"]).is_some(),
    }
}

fn sort_by_use(name: Node) -> Sort {
    let whole =
        if name.is(Kind::Field) && name.parent().is(Kind::Member) { name.parent() } else { name };
    let is_base = |node: Node| {
        let is_first = node.id == node.parent().id + 1;
        is_first && matches!(node.parent().kind(), Kind::Index | Kind::Member)
            || node.label() == "object"
    };
    let parent = whole.parent();
    let value = parent.assigns().filter(|it| it.0 == whole).map(|it| it.1);
    let is_called = whole.label() == "function" || parent.is(Kind::Call) && whole.label() == "name";
    let is_defined = matches!(whole.label(), "name" | "declarator")
        && parent.children().any(|it| it.is(Kind::Parameters));
    if is_called || is_defined {
        Sort::Function
    } else if is_base(whole)
        && parent.is(Kind::Index)
        && parent.parent().cell().is_some()
        && is_base(parent)
    {
        Sort::Grid
    } else if is_base(whole)
        || whole.is_iterated()
        || value.is_some_and(makes_a_list)
        || parent.is(Kind::Shape) && name.following().is_some_and(|it| it.text() == "[")
    {
        Sort::List
    } else {
        Sort::Scalar
    }
}

fn makes_a_list(value: Node) -> bool {
    const MAKERS: &[&str] =
        &["list", "deque", "map", "slice", "split", "copy", "clone", "concat", "reversed", "fill"];
    let callee = value.labelled(&["function", "name"]).and_then(|it| it.inside().next_back());
    match value.kind() {
        Kind::List | Kind::Comprehension => true,
        Kind::Binary => value.parts().any(|it| it.is(Kind::List)),
        _ => callee.is_some_and(|it| MAKERS.contains(&it.text())),
    }
}
