//! Rewrites a source without what does not affect its behaviour, so that sources can be compared.

use rustc_hash::FxHashMap;
use std::fmt::Write;

use super::{Kind, Names, Node, Tree};
use crate::syntax::Language;

/// Turns each character of a comment into a space, so that lines and columns stay.
pub fn without_comments(language: &str, text: &str) -> String {
    let tree = Language::named(language).and_then(|language| Tree::parse(language, text));
    let Some(Tree { uncommented, .. }) = tree else { return text.into() };
    let is_blank = |at: usize| uncommented.as_bytes()[at] == b' ';
    text.char_indices().map(|(at, c)| if is_blank(at) { ' ' } else { c }).collect()
}

/// Makes a text that is equal for programs that are the same but for names, comments, layout,
/// imports and the order of their functions.
pub fn fingerprint(language: &str, text: &str) -> String {
    let tree = Language::named(language).and_then(|language| Tree::parse_bounded(language, text));
    let Some(tree) = tree else { return text.into() };
    let names = Names::of(&tree);
    // A library's names are not the author's choice: `min` is not `max`.
    let is_own = |leaf: Node| !leaf.is(Kind::Token) && names.is_own(leaf.text());
    let mut functions: Vec<_> = tree.nodes().filter(|&node| is_free_function(node)).collect();
    let shape = |function: Node| {
        let leaves = leaves_of(function).into_iter();
        leaves.map(|leaf| if is_own(leaf) { "" } else { leaf.text() }).collect::<Vec<_>>().join(" ")
    };
    functions.sort_by_cached_key(|&function| shape(function));

    let (mut numbers, mut fingerprint) = (FxHashMap::default(), String::new());
    let mut next = Some(tree.root());
    while let Some(piece) = next {
        for leaf in leaves_of(piece) {
            let (word, depth, unused_number) = (leaf.text(), leaf.depth(), numbers.len());
            if is_own(leaf) {
                let number = numbers.entry(word).or_insert(unused_number);
                _ = write!(fingerprint, "{depth}:#{number} ");
            } else {
                _ = write!(fingerprint, "{depth}:{word} ");
            }
        }
        // Functions follow in the order in which they are first named, and the others by shape.
        let number_of = |function: Node| numbers.get(function.function_name()?).copied();
        let index =
            (0..functions.len()).min_by_key(|&i| number_of(functions[i]).unwrap_or(usize::MAX));
        next = index.map(|index| functions.remove(index));
    }
    fingerprint
}

/// Whether it defines a function at the top of a file or a class, where the order does not matter.
fn is_free_function(node: Node) -> bool {
    let is_at_top = node.parent().id == 0 || node.parent().is(Kind::Members);
    is_at_top && node.function_name().is_some()
}

/// Whether it only makes names known, as an import and a prototype in C do. A name that is used
/// shows in the fingerprint anyway.
fn is_import_or_prototype(node: Node) -> bool {
    let has_parameters = |part: Node| part.parts().any(|inner| inner.is(Kind::Parameters));
    let is_prototype = node.is(Kind::Declaration)
        && node.parts().any(|part| part.is(Kind::NameWrapper) && has_parameters(part));
    node.is(Kind::Import) || is_prototype
}

/// The words of a piece of code, without the functions that it holds and its imports and prototypes.
fn leaves_of(piece: Node) -> Vec<Node> {
    let (mut leaves, mut next) = (Vec::new(), piece.children().next());
    while let Some(node) = next.filter(|&node| piece.contains(node)) {
        if is_free_function(node) || is_import_or_prototype(node) {
            next = node.next_node();
        } else {
            leaves.extend(node.is_leaf().then_some(node));
            next = node.children().next().or_else(|| node.next_node());
        }
    }
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_become_spaces() {
        let text = "int a; // 한\r\n/* b\n */ char *c = \"// d\";";
        assert_eq!(without_comments("c", text), "int a;     \r\n    \n    char *c = \"// d\";");
        assert_eq!(without_comments("cobol", text), text);
    }

    #[test]
    fn a_fingerprint_ignores_unused_imports_and_the_order_of_functions() {
        let (f, g) = ("def f(a):\n    return a + 1\n", "def g(b):\n    return f(b) * 2\n");
        let python = |text: String| fingerprint("python", &text);
        let original = python(format!("{f}{g}print(g(1))"));
        assert_eq!(python(format!("import os\n{g}{f}print(g(1))")), original);
        assert_ne!(python(format!("{f}{g}print(f(1))")), original);

        let (f, main) = ("int f(int a) { return a; }\n", "int main() { return f(0); }\n");
        let reordered = format!("#include <math.h>\nint f(int a);\n{main}{f}");
        assert_eq!(fingerprint("c", &reordered), fingerprint("c", &format!("{f}{main}")));
    }

    #[test]
    fn a_fingerprint_ignores_names_comments_and_layout_but_nothing_else() {
        let original = "a = 1\nif a:\n    print(min(a, 2))\nprint(a)\n";
        let matches = |text: &str| fingerprint("python", text) == fingerprint("python", original);
        assert!(matches("best=1 # mine\n\nif best:\n\tprint( min(best,2) )\nprint(best)"));
        assert!(!matches(&original.replace("min", "max")));
        assert!(!matches(&original.replace("\nprint", "\n    print")));
    }
}
