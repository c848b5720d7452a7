//! What a sanitizer's report needs from a C or C++ source: how long its arrays are, and which
//! subscripts only compute an address.

use std::iter::successors;
use tree_sitter::Node;

use super::Outline;
use super::c::inner_declarator;

/// How many operators and named constants an array's length may go through. The bound also ends a
/// constant that is defined by itself.
const MAX_LENGTH_DEPTH: usize = 4;

impl Outline {
    /// The first dimension of the array of that name, if all its declarations with a known length agree.
    pub fn array_length(&self, name: &str) -> Option<i64> {
        let is_named =
            |node: Node| inner_declarator(&node).is_some_and(|n| self.text_of(n) == name);
        let mut lengths = (self.nodes())
            .filter(|&node| node.kind() == "array_declarator" && is_named(node))
            .filter_map(|array| {
                self.evaluate(array.child_by_field_name("size")?, MAX_LENGTH_DEPTH)
            });
        let first = lengths.next()?;
        lengths.all(|length| length == first).then_some(first)
    }

    /// Whether an element of a heap block could be larger than the one value that is read from it.
    pub fn has_compound_elements(&self) -> bool {
        let compound = ["struct", "class", "pair", "tuple", "string"];
        let points_to_rows = self.indices_of("(").any(|index| self.token_text(index + 1) == "*");
        points_to_rows || compound.iter().any(|word| self.indices_of(word).next().is_some())
    }

    /// The lines that take the address of an element, as `&grid[101][0]` does. That touches no
    /// element, so it may name the end of an array.
    pub fn address_lines(&self) -> Vec<usize> {
        let rows = |subscript: Node| subscript.start_position().row..=subscript.end_position().row;
        self.address_subscripts().into_iter().flat_map(rows).map(|row| row + 1).collect()
    }

    /// The source with the array of each such subscript wrapped in a call of `function`. No line moves.
    pub fn with_addressed_arrays_wrapped(&self, function: &str) -> String {
        let opening = format!("{function}(");
        let mut insertions = Vec::new();
        for subscript in self.address_subscripts() {
            if let Some(array) = subscript.child_by_field_name("argument") {
                insertions.push((array.start_byte()..array.start_byte(), opening.as_str()));
                insertions.push((array.end_byte()..array.end_byte(), ")"));
            }
        }
        self.replace(insertions)
    }

    /// The subscripts under a unary `&`, but for the arguments of `scanf`, which writes there.
    fn address_subscripts(&self) -> Vec<Node<'_>> {
        let (mut subscripts, mut scanf_end) = (Vec::new(), 0);
        for node in self.nodes() {
            let field = |name| self.field_text(node, name);
            if node.kind() == "call_expression" && field("function").ends_with("scanf") {
                scanf_end = node.end_byte();
            }
            let takes_address = node.kind() == "pointer_expression" && field("operator") == "&";
            if takes_address && node.start_byte() >= scanf_end {
                let operands = successors(Some(node), |outer| match outer.kind() {
                    "parenthesized_expression" => outer.named_child(0),
                    _ => outer.child_by_field_name("argument"),
                });
                let is_subscript = |operand: &Node| operand.kind() == "subscript_expression";
                let operands = operands.skip(1).filter(|n| n.kind() != "parenthesized_expression");
                subscripts.extend(operands.take_while(is_subscript));
            }
        }
        subscripts
    }

    /// The value of an expression of whole numbers and named constants.
    fn evaluate(&self, expression: Node, depth_left: usize) -> Option<i64> {
        let depth_left = depth_left.checked_sub(1)?;
        let operand = |name| self.evaluate(expression.child_by_field_name(name)?, depth_left);
        match expression.kind() {
            "identifier" => self.constant(self.text_of(expression), depth_left),
            "parenthesized_expression" => self.evaluate(expression.named_child(0)?, depth_left),
            "binary_expression" => {
                let (left, right) = (operand("left")?, operand("right")?);
                match self.text_of(expression.child_by_field_name("operator")?) {
                    "+" => left.checked_add(right),
                    "*" => left.checked_mul(right),
                    "<<" => left.checked_shl(right.try_into().ok()?),
                    _ => None,
                }
            }
            // A macro's value is plain text to the grammar, with any comment after it.
            _ => self.text_of(expression).split("//").next()?.trim().parse().ok(),
        }
    }

    /// The value of a macro or of a `const` variable.
    fn constant(&self, name: &str, depth_left: usize) -> Option<i64> {
        let has_name = |node: &Node, field| {
            node.child_by_field_name(field).is_some_and(|declared| self.text_of(declared) == name)
        };
        let definition = self.nodes().find_map(|node| match node.kind() {
            "preproc_def" => has_name(&node, "name").then_some(node),
            "declaration" if self.text_of(node).starts_with("const") => {
                node.named_children(&mut node.walk()).find(|part| has_name(part, "declarator"))
            }
            _ => None,
        })?;
        self.evaluate(definition.child_by_field_name("value")?, depth_left)
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Language, Outline};

    fn outline(text: &str) -> Outline {
        Outline::new(Language::Cpp, text.into())
    }

    #[test]
    fn an_arrays_length_is_worked_out_from_constants() {
        let source = outline(
            "#define N 100 // side\nconst int M = 1 << 3; int n = 2, a[N + 1][5], b[M], c[n];",
        );
        assert_eq!(
            ["a", "b", "c"].map(|name| source.array_length(name)),
            [Some(101), Some(8), None]
        );
    }

    #[test]
    fn only_subscripts_that_compute_an_address_are_wrapped() {
        let source =
            outline("void f() { g(&a[b[0]][1], &(c[2]), d[3]);\nscanf(\"%d\", &a[4][5]); }");
        assert_eq!(
            source.with_addressed_arrays_wrapped("p"),
            "void f() { g(&p(p(a)[b[0]])[1], &(p(c)[2]), d[3]);\nscanf(\"%d\", &a[4][5]); }"
        );
        assert!(source.address_lines().iter().all(|&line| line == 1));
    }
}
