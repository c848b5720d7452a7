//! Merges many candidate texts of a C++ program into one, so that they cost one run of the compiler.
//!
//! The merged text holds each piece that the candidates share only once. Where they differ in a
//! statement or a number, it chooses as it runs, by the variable `chosen_text`. The C++ runner calls
//! [`merge_candidates`] for each batch.

use std::fmt::Write;

use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, Tree};

/// A text's number, and its version of a piece of the program.
type Piece<'t> = (usize, Node<'t>);

/// Groups numbered texts that declare the same things, and returns each group's numbers and its
/// merged text, without comments. A compiler's message names the first text that has the faulty
/// piece, as the file `vN`.
pub fn merge_candidates(texts: &[(usize, String)]) -> Vec<(Vec<usize>, String)> {
    let (mut trees, mut groups) = (Vec::new(), Vec::new());
    for (number, text) in texts {
        match Tree::parse_bounded(Language::Cpp, text) {
            Some(tree) => trees.push((*number, tree)),
            None => groups.push((vec![*number], format!("{}{text}", line_directive(*number)))),
        }
    }
    let roots = trees.iter().map(|(number, tree)| (*number, tree.root()));
    for version in Version::all(roots) {
        let mut text = line_directive(version.numbers[0]);
        version.write(&mut text);
        groups.push((version.numbers, text));
    }
    groups
}

/// Makes the compiler blame what follows on the text with this number.
fn line_directive(number: usize) -> String {
    format!("\n#line 1 \"v{number}\"\n")
}

/// A piece as some of the texts have it. They agree on all but what is in its choices, which are the
/// statements and values that can be chosen at run time.
struct Version<'t> {
    numbers: Vec<usize>,
    /// What stands before, between and after the choices.
    frame: Vec<&'t str>,
    choices: Vec<Vec<Piece<'t>>>,
}

impl<'t> Version<'t> {
    /// Groups the texts' forms of one piece by their frames.
    fn all(pieces: impl IntoIterator<Item = Piece<'t>>) -> Vec<Self> {
        let mut versions: Vec<Self> = Vec::new();
        for (number, node) in pieces {
            let (frame, choices) = split(node);
            let known =
                versions.iter().position(|version| version.frame == frame).unwrap_or_else(|| {
                    let choices = vec![Vec::new(); choices.len()];
                    versions.push(Self { numbers: Vec::new(), frame, choices });
                    versions.len() - 1
                });
            versions[known].numbers.push(number);
            for (pieces, choice) in versions[known].choices.iter_mut().zip(choices) {
                pieces.push((number, choice));
            }
        }
        versions
    }

    fn write(&self, text: &mut String) {
        text.push_str(self.frame[0]);
        for (pieces, after) in self.choices.iter().zip(&self.frame[1..]) {
            write_choice(pieces, text);
            text.push_str(after);
        }
    }
}

/// Writes a choice once if all texts agree on it, and otherwise as a choice between its versions.
fn write_choice(pieces: &[Piece], text: &mut String) {
    let (first, node) = pieces[0];
    if pieces.iter().all(|(_, other)| other.text() == node.text()) {
        return text.push_str(&node.tree.uncommented[node.range()]);
    }
    let mut versions = Version::all(pieces.iter().copied());
    if let [only] = &versions[..] {
        return only.write(text);
    }
    // The commonest goes last, where it needs no test.
    versions.sort_by_key(|version| version.numbers.len());
    // This writes `(chosen_text == 1 ? (a) : (b))`, or `{if (chosen_text == 1) {a} else {b}}`.
    let [open, before_test, after_test, after_version, before_last, close] =
        match is_switchable_value(node) {
            true => ["(", "", " ? (", ") : ", "(", "))"],
            false => ["{", "if (", ") {", "} else ", "{", "}}"],
        };
    text.push_str(open);
    for (i, version) in versions.iter().enumerate() {
        let is_last = i == versions.len() - 1;
        if is_last {
            text.push_str(before_last);
        } else {
            let tests = version.numbers.iter().map(|number| format!("chosen_text == {number}"));
            _ = write!(text, "{before_test}{}{after_test}", tests.collect::<Vec<_>>().join(" || "));
        }
        text.push_str(&line_directive(version.numbers[0]));
        version.write(text);
        text.push_str(if is_last { close } else { after_version });
    }
    text.push_str(&line_directive(first));
}

/// Splits a node into its frame and the outermost choices within it.
fn split(node: Node<'_>) -> (Vec<&str>, Vec<Node<'_>>) {
    let (mut frame, mut choices, mut at) = (Vec::new(), Vec::new(), node.start());
    let mut next = node.children().next();
    while let Some(inner) = next.filter(|&inner| node.contains(inner)) {
        if is_switchable_statement(inner) || is_switchable_value(inner) {
            frame.push(&node.tree.uncommented[at..inner.start()]);
            choices.push(inner);
            (at, next) = (inner.end(), inner.next_node());
        } else {
            next = inner.children().next().or_else(|| inner.next_node());
        }
    }
    frame.push(&node.tree.uncommented[at..node.end()]);
    (frame, choices)
}

/// Whether it can go into an `if` without changing what the code after it means.
fn is_switchable_statement(node: Node) -> bool {
    match node.kind() {
        Kind::Block => !node.parent().is(Kind::Switch),
        Kind::Declaration => false,
        // A macro that stands for the head of a loop is parsed as a statement with no end.
        _ => node.is_in_block() && node.text().ends_with([';', '}']),
    }
}

/// Whether it is the first value of a number that is no constant, or an entry in a table of `int`s.
fn is_switchable_value(node: Node) -> bool {
    use Kind::{Binary, Call, Index, Member, Name, Number, Parentheses, Unary};
    if !matches!(node.kind(), Number | Name | Unary | Binary | Index | Member | Call | Parentheses)
    {
        return false;
    }
    let is_entry = node.parent().is(Kind::List);
    let value = node.ancestors().find(|outer| !outer.parent().is(Kind::List)).unwrap_or(node);
    let declaration = value.parent().parent();
    let has_keyword = |word: &str| declaration.children().any(|child| child.text() == word);
    let is_number = ["int", "long", "long long", "long long int", "float", "double"]
        .into_iter()
        .any(has_keyword);
    let has_switchable_type =
        if is_entry { has_keyword("int") } else { is_number && !has_keyword("const") };
    value.field() == "value"
        && declaration.is(Kind::Declaration)
        && !has_keyword("constexpr")
        && has_switchable_type
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_is_accounted_for_however_broken() {
        let program =
            "#define N 3\nint a[N] = {1, 2};\nint main() { if (a[0]) a[1]++; return 0; }\n";
        let texts: Vec<_> =
            crate::repair::testing::garbled(program, 200).into_iter().enumerate().collect();
        let mut numbers: Vec<_> =
            merge_candidates(&texts).into_iter().flat_map(|(numbers, _)| numbers).collect();
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(0..texts.len()));
    }

    #[test]
    fn texts_that_declare_the_same_things_share_one_program() {
        let text = |size: u8, step: &str| format!("int a[{size}]; int main() {{ f(); {step}; }}");
        let merged =
            merge_candidates(&[(0, text(5, "i++")), (1, text(5, "i--")), (2, text(6, "i++"))]);
        let [(shared, program), (alone, _)] = &merged[..] else { panic!("two groups are due") };
        assert_eq!((&shared[..], &alone[..]), (&[0, 1][..], &[2][..]));
        assert_eq!(program.matches("f();").count(), 1);
        assert!(program.contains("if (chosen_text == 0)") && program.contains("i--"));
    }
}
