//! Many texts of a C++ program as one, which holds each piece that they share only once.
//!
//! Where the texts differ in a statement or a number, the woven one chooses as it runs, by the
//! variable `chosen_text`. An edit then costs the compiler a line or two, and not a whole program.

use std::fmt::Write;

use crate::syntax::tree::{Kind, Node, Tree};

/// A text's number, and its version of a piece of the program.
type Strand<'t> = (usize, Node<'t>);

/// The numbers of each group of texts that declare the same things, and their woven text, without
/// comments. A compiler's message names the first text that has the faulty piece, as the file `vN`.
pub fn woven(texts: &[(usize, String)]) -> Vec<(Vec<usize>, String)> {
    let (mut trees, mut groups) = (Vec::new(), Vec::new());
    for (number, text) in texts {
        match Tree::tractable("cpp", text) {
            Some(tree) => trees.push((*number, tree)),
            None => groups.push((vec![*number], format!("{}{text}", mark(*number)))),
        }
    }
    let roots = trees.iter().map(|(number, tree)| (*number, tree.node(0)));
    for version in Version::all(roots) {
        let mut text = mark(version.numbers[0]);
        version.write(&mut text);
        groups.push((version.numbers, text));
    }
    groups
}

fn mark(number: usize) -> String {
    format!("\n#line 1 \"v{number}\"\n")
}

/// A piece as some of the texts have it: they agree on all but what is in its slots.
struct Version<'t> {
    numbers: Vec<usize>,
    /// What stands before, between and after the slots.
    frame: Vec<&'t str>,
    slots: Vec<Vec<Strand<'t>>>,
}

impl<'t> Version<'t> {
    fn all(strands: impl IntoIterator<Item = Strand<'t>>) -> Vec<Self> {
        let mut versions: Vec<Self> = Vec::new();
        for (number, node) in strands {
            let (frame, slots) = split(node);
            let known = versions.iter().position(|it| it.frame == frame).unwrap_or_else(|| {
                let slots = vec![Vec::new(); slots.len()];
                versions.push(Self { numbers: Vec::new(), frame, slots });
                versions.len() - 1
            });
            versions[known].numbers.push(number);
            for (strands, slot) in versions[known].slots.iter_mut().zip(slots) {
                strands.push((number, slot));
            }
        }
        versions
    }

    fn write(&self, text: &mut String) {
        text.push_str(self.frame[0]);
        for (strands, after) in self.slots.iter().zip(&self.frame[1..]) {
            write_slot(strands, text);
            text.push_str(after);
        }
    }
}

fn write_slot(strands: &[Strand], text: &mut String) {
    let (first, node) = strands[0];
    if strands.iter().all(|(_, other)| other.text() == node.text()) {
        return text.push_str(&node.tree.bare[node.range()]);
    }
    let mut versions = Version::all(strands.iter().copied());
    if let [only] = &versions[..] {
        return only.write(text);
    }
    // The commonest goes last, where it needs no test.
    versions.sort_by_key(|version| version.numbers.len());
    let [open, test, then, otherwise, last, close] = match is_value(node) {
        true => ["(", "", " ? (", ") : ", "(", "))"],
        false => ["{", "if (", ") {", "} else ", "{", "}}"],
    };
    text.push_str(open);
    for (i, version) in versions.iter().enumerate() {
        let is_last = i == versions.len() - 1;
        if is_last {
            text.push_str(last);
        } else {
            let tests = version.numbers.iter().map(|number| format!("chosen_text == {number}"));
            _ = write!(text, "{test}{}{then}", tests.collect::<Vec<_>>().join(" || "));
        }
        text.push_str(&mark(version.numbers[0]));
        version.write(text);
        text.push_str(if is_last { close } else { otherwise });
    }
    text.push_str(&mark(first));
}

/// A node's frame, and the outermost slots within it.
fn split(node: Node<'_>) -> (Vec<&str>, Vec<Node<'_>>) {
    let (mut frame, mut slots, mut at) = (Vec::new(), Vec::new(), node.start());
    let mut next = node.children().next();
    while let Some(inner) = next.filter(|&it| node.contains(it)) {
        if is_action(inner) || is_value(inner) {
            frame.push(&node.tree.bare[at..inner.start()]);
            slots.push(inner);
            (at, next) = (inner.end(), inner.following());
        } else {
            next = inner.children().next().or_else(|| inner.following());
        }
    }
    frame.push(&node.tree.bare[at..node.end()]);
    (frame, slots)
}

/// Whether it can go into an `if`, and what follows it means the same.
fn is_action(node: Node) -> bool {
    match node.kind() {
        Kind::Block => !node.parent().is(Kind::Switch),
        Kind::Declaration => false,
        // A macro that stands for the head of a loop is parsed as a statement with no end.
        _ => node.is_listed() && node.text().ends_with([';', '}']),
    }
}

/// Whether it is the first value of an `int` that is no constant, or an entry in a table of them.
fn is_value(node: Node) -> bool {
    use Kind::{Binary, Call, Index, Member, Name, Number, Parentheses, Unary};
    if !matches!(node.kind(), Number | Name | Unary | Binary | Index | Member | Call | Parentheses)
    {
        return false;
    }
    let is_entry = node.parent().is(Kind::List);
    let value = node.outwards().find(|it| !it.parent().is(Kind::List)).unwrap_or(node);
    let declaration = value.parent().parent();
    let says = |word: &str| declaration.children().any(|it| it.text() == word);
    value.label() == "value"
        && declaration.is(Kind::Declaration)
        && says("int")
        && !says("constexpr")
        && (is_entry || !says("const"))
}
