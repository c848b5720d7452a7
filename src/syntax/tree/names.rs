//! [`Names`] tells which names a program declares, where each can be used, and what it holds.
//!
//! It goes by syntax alone. The edits ask it which names could stand in for one another.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Node, Tree};

/// How many levels above a declared name its type is looked for, since declarators nest in C.
const TYPE_DEPTH: usize = 4;

/// How many names on either side of a node count as near it. This is some 40 lines, and bounds the
/// edits of a long program.
const NEAR: usize = 120;

/// What a name holds. It is told from how the name is used, since most of the languages do not say.
/// Only a name of the same kind can stand in for it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ValueKind {
    #[default]
    Scalar,
    /// A list, or any other object.
    List,
    Grid,
    Function,
}

#[derive(Default)]
struct Usage {
    kind: ValueKind,
    use_count: usize,
    is_own: bool,
}

pub struct Names<'t> {
    /// Every name in the order of the text.
    occurrences: Vec<Node<'t>>,
    usage: FxHashMap<&'t str, Usage>,
    /// The first declaration of each name in each scope.
    declared: FxHashMap<(usize, &'t str), Node<'t>>,
}

impl<'t> Names<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut names = Self {
            occurrences: Vec::new(),
            usage: FxHashMap::default(),
            declared: FxHashMap::default(),
        };
        for node in tree.nodes().filter(|node| node.is_leaf() && !node.is(Kind::Token)) {
            let usage = names.usage.entry(node.text()).or_default();
            usage.is_own |= defines_type_or_member(node);
            if !matches!(node.kind(), Kind::Name | Kind::Field) {
                continue;
            }
            usage.kind = usage.kind.max(kind_by_use(node));
            if let Some(scope) = scope(node) {
                usage.is_own = true;
                names.declared.entry((scope.id, node.text())).or_insert(node);
            } else if !is_only_set(node) {
                usage.use_count += 1;
            }
            names.occurrences.push(node);
        }
        names
    }

    /// Whether the program's author chose the name.
    pub fn is_own(&self, name: &str) -> bool {
        self.usage.get(name).is_some_and(|usage| usage.is_own)
    }

    /// What one of the author's own names holds.
    pub fn value_kind(&self, name: &str) -> Option<ValueKind> {
        self.usage.get(name).filter(|usage| usage.is_own).map(|usage| usage.kind)
    }

    /// What a name is used as, whether or not the program defines it.
    pub fn used_as(&self, name: &str) -> ValueKind {
        self.usage.get(name).map(|usage| usage.kind).unwrap_or_default()
    }

    /// How often a name's value is used.
    pub fn use_count(&self, name: &str) -> usize {
        self.usage.get(name).map_or(0, |usage| usage.use_count)
    }

    pub fn is_declaration(&self, name: Node) -> bool {
        scope(name).is_some()
    }

    /// The declaration that a name would refer to at a byte in or just after a node.
    pub fn lookup(&self, name: &str, node: Node<'t>, at: usize) -> Option<Node<'t>> {
        let mut is_in_function = false;
        node.ancestors().find_map(|scope| {
            let is_hoisted = is_in_function && node.tree.language.hoists_names()
                || scope.is(Kind::Comprehension);
            is_in_function |= scope.is(Kind::Function);
            let found = *self.declared.get(&(scope.id, name))?;
            // A name is usable only after its initializer.
            let initializer = found.nearby_assignment().map_or(found, |(_, value)| value);
            (is_hoisted || initializer.end() <= at).then_some(found)
        })
    }

    /// The type of the variable that a name would mean at a node, in a language that says.
    pub fn declared_type(&self, name: &str, node: Node<'t>) -> Option<&'t str> {
        const WHOLE_TYPES: [&str; 6] = ["long", "long long", "short", "char", "size_t", "auto"];
        let declared = self.lookup(name, node, node.start())?;
        let written = declared
            .ancestors()
            .take(TYPE_DEPTH)
            .find_map(|outer| outer.child_by_field(&["type"]))?
            .text();
        // Whole numbers of any width stand in for each other.
        Some(if WHOLE_TYPES.contains(&written) { "int" } else { written })
    }

    /// The distinct names of a kind that are written near a node.
    pub fn around(&self, node: Node, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        let middle = self.occurrences.partition_point(|other| other.id < node.id);
        let near = &self.occurrences
            [middle.saturating_sub(NEAR)..self.occurrences.len().min(middle + NEAR)];
        let mut seen = FxHashSet::default();
        near.iter().copied().filter(move |name| name.is(kind) && seen.insert(name.text()))
    }

    /// The names that hold a kind of value, are written near a node, and are in scope there.
    pub fn usable(&self, node: Node<'t>, kind: ValueKind) -> impl Iterator<Item = &'t str> {
        self.around(node, Kind::Name).map(Node::text).filter(move |name| {
            self.value_kind(name) == Some(kind) && self.lookup(name, node, node.start()).is_some()
        })
    }
}

/// Where a name can be used, if this is its declaration.
fn scope(name: Node) -> Option<Node> {
    let is_wrapped = |node: &Node| match node.parent().kind() {
        Kind::List => true,
        Kind::NameWrapper => matches!(node.field(), "declarator" | "name" | ""),
        _ => false,
    };
    let target = name.ancestors().find(|node| !is_wrapped(node))?;
    let (owner, field) = (target.parent(), target.field());
    let declares_by_assigning = !name.tree.language.has_braces();
    let is_scope = |node: &Node| match node.kind() {
        Kind::Function | Kind::Comprehension | Kind::Members => true,
        Kind::Block | Kind::For | Kind::ForEach => !declares_by_assigning || node.id == 0,
        _ => false,
    };
    let from = match (owner.kind(), field) {
        (Kind::Function, "name" | "declarator") => owner.parent(),
        (Kind::Function, "parameter" | "parameters") | (Kind::Parameters, _) => owner,
        (Kind::Declaration | Kind::Declarator | Kind::ForEach, "declarator" | "name") => owner,
        (Kind::ForEach | Kind::ForClause, "left") => owner,
        (Kind::Assignment, "left") if declares_by_assigning && owner.assignment().is_some() => {
            owner
        }
        _ => return None,
    };
    from.ancestors().find(is_scope)
}

/// Whether it only gets a value here, by `=` or from the input.
pub fn is_only_set(name: Node) -> bool {
    let (parent, before) = (name.parent(), name.tree.node(name.id.saturating_sub(1)).text());
    let is_scanned =
        || name.statement().is_some_and(|statement| statement.mentions(&["scanf", "cin"]));
    parent.assignment().is_some_and(|(target, _)| target == name)
        || matches!(before, "&" | ">>") && is_scanned()
}

/// Whether it names a type or a member that the program defines.
fn defines_type_or_member(name: Node) -> bool {
    let owner = name.parent();
    match name.kind() {
        Kind::Field => {
            name.field() == "key"
                || owner.field() == "left" && owner.parent().assignment().is_some()
        }
        _ => name.field() == "name" && owner.body().is_some(),
    }
}

/// What one use of a name shows that it holds.
fn kind_by_use(name: Node) -> ValueKind {
    let whole =
        if name.is(Kind::Field) && name.parent().is(Kind::Member) { name.parent() } else { name };
    let is_base = |node: Node| {
        let is_first = node.is_first_child();
        is_first && matches!(node.parent().kind(), Kind::Index | Kind::Member)
            || node.field() == "object"
    };
    let parent = whole.parent();
    let value = parent.assignment().filter(|&(target, _)| target == whole).map(|(_, value)| value);
    let is_called = whole.field() == "function" || parent.is(Kind::Call) && whole.field() == "name";
    let is_defined = matches!(whole.field(), "name" | "declarator")
        && parent.children().any(|child| child.is(Kind::Parameters));
    let is_indexed_twice = is_base(whole)
        && parent.is(Kind::Index)
        && parent.parent().cell().is_some()
        && is_base(parent);
    if is_called || is_defined {
        ValueKind::Function
    } else if is_indexed_twice {
        ValueKind::Grid
    } else if is_base(whole)
        || whole.is_iterated()
        || value.is_some_and(makes_a_list)
        || parent.is(Kind::NameWrapper) && name.next_node().is_some_and(|next| next.text() == "[")
    {
        ValueKind::List
    } else {
        ValueKind::Scalar
    }
}

fn makes_a_list(value: Node) -> bool {
    const MAKERS: &[&str] =
        &["list", "deque", "map", "slice", "split", "copy", "clone", "concat", "reversed", "fill"];
    let callee = value
        .child_by_field(&["function", "name"])
        .and_then(|callee| callee.descendants().next_back());
    match value.kind() {
        Kind::List | Kind::Comprehension => true,
        Kind::Binary => value.parts().any(|part| part.is(Kind::List)),
        _ => callee.is_some_and(|callee| MAKERS.contains(&callee.text())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Language;

    #[test]
    fn what_a_name_holds_is_told_from_its_use() {
        let text = "def f(): pass\nn = 1\nrow = [n]\ngrid = f()\nprint(grid[n][n])\n";
        let tree = Tree::parse(Language::Python, text).unwrap();
        let names = Names::of(&tree);
        let kinds = ["n", "row", "grid", "f"].map(|name| names.value_kind(name).unwrap());
        assert!(
            kinds == [ValueKind::Scalar, ValueKind::List, ValueKind::Grid, ValueKind::Function]
        );
        assert!(!names.is_own("print"));
        assert_eq!((names.use_count("n"), names.use_count("row")), (3, 0));
    }

    #[test]
    fn a_name_means_its_innermost_declaration_so_far() {
        let text = "int a;\nvoid f() {\n  a++;\n  int a = 1;\n  a++;\n  b++;\n}\nint b;\n";
        let tree = Tree::parse(Language::C, text).unwrap();
        let names = Names::of(&tree);
        let declaring_line = |update: Node| {
            names.lookup(&update.text()[..1], tree.node(update.id), update.start()).map(Node::line)
        };
        let lines: Vec<_> = tree.root().find_all(Kind::Update).map(declaring_line).collect();
        assert_eq!(lines, [Some(1), Some(4), None]);
    }
}
