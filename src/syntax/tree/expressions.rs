//! The methods of [`Node`] that ask about an expression.

use std::iter::successors;

use super::{Kind, Node};

/// How many levels above a node its assignment or its index is sought: enough for a wrapper between.
const NEARBY_LEVELS: usize = 3;

impl<'t> Node<'t> {
    /// Its value, if it is a whole number of at most 32 bits.
    pub fn number(self) -> Option<i64> {
        self.text().parse::<i32>().ok().filter(|_| self.is(Kind::Number)).map(i64::from)
    }

    /// Its first keyword or sign, or else an empty text.
    pub fn operator(self) -> &'t str {
        self.children().find(|child| child.is(Kind::Token)).map_or("", Self::text)
    }

    /// Its first and last parts: the sides of an operator, or a list and the index into it.
    pub fn sides(self) -> Option<(Self, Self)> {
        let mut parts = self.parts();
        Some((parts.next()?, parts.last()?))
    }

    /// The target and the value, if it is a plain `=`.
    pub fn assignment(self) -> Option<(Self, Self)> {
        let is_plain = matches!(self.kind(), Kind::Assignment | Kind::Declarator)
            && self.children().any(|child| child.text() == "=");
        self.sides().filter(|_| is_plain)
    }

    /// The target and the source, if it only copies one variable, element or member to another.
    pub fn copied_places(self) -> Option<(Self, Self)> {
        self.assignment()
            .filter(|(target, source)| target.kind().is_place() && source.kind().is_place())
    }

    /// The target and the value of the assignment that it is a side of, looking past a tuple or a
    /// declarator.
    pub fn nearby_assignment(self) -> Option<(Self, Self)> {
        self.ancestors().take(NEARBY_LEVELS).find_map(Self::assignment)
    }

    /// The row and the column of `a[row][column]`.
    pub fn cell(self) -> Option<(Self, Self)> {
        let (row, column) = self.sides().filter(|_| self.is(Kind::Index))?;
        Some((row.sides().filter(|_| row.is(Kind::Index))?.1, column))
    }

    /// Whether it is a cell whose row a variable picks, unlike `net[1][2]`.
    pub fn is_variable_cell(self) -> bool {
        self.cell().is_some_and(|(row, _)| !row.is(Kind::Number))
    }

    /// Whether it is a variable, an element or a member, and neither a part of one nor what is
    /// called.
    pub fn is_whole_place(self) -> bool {
        let is_part = self
            .ancestors()
            .skip(1)
            .take(NEARBY_LEVELS)
            .any(|outer| outer.is(Kind::Index) || outer.field() == "function");
        self.kind().is_place()
            && !self.parent().kind().is_place()
            && !is_part
            && self.field() != "function"
    }

    /// Whether it lists constants: as a list of numbers, an enum or a dictionary does.
    pub fn is_table(self) -> bool {
        let is_number = |node: Self| node.is(Kind::Number);
        let is_entry = |part: &Self| match self.kind() {
            Kind::List => {
                is_number(*part)
                    || part.is(Kind::Declarator)
                    || part.is(Kind::List) && part.parts().all(is_number)
            }
            Kind::Other => {
                part.child_by_field(&["key", "arguments"]).is_some()
                    && part.descendants().any(is_number)
            }
            _ => false,
        };
        self.parts().filter(is_entry).nth(1).is_some()
    }

    /// The parts of a list, or the values of a dictionary.
    pub fn entries(self) -> Vec<Self> {
        let value = |part: Self| {
            part.child_by_field(&["key"]).and(part.child_by_field(&["value"])).unwrap_or(part)
        };
        self.parts().map(value).collect()
    }

    /// Whether it compares by `<`, `<=`, `>` or `>=`.
    pub fn is_ordering(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "<" | "<=" | ">" | ">=")
    }

    /// Whether it tests two values for being equal, or for being different.
    pub fn is_equality(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "==" | "!=" | "===" | "!==")
    }

    /// Whether it compares two values, by their order or for equality.
    pub fn is_comparison(self) -> bool {
        self.is_ordering() || self.is_equality()
    }

    /// Whether it adds, subtracts, multiplies or divides.
    pub fn is_arithmetic(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "+" | "-" | "*" | "/")
    }

    /// The node with all the round brackets that are just around it.
    pub fn with_brackets(self) -> Self {
        self.ancestors().find(|node| !node.parent().is(Kind::Parentheses)).unwrap_or(self)
    }

    /// What is inside the node's round brackets, or the node itself if it has none.
    pub fn without_brackets(self) -> Self {
        let inner = |node: &Self| node.parts().next().filter(|_| node.is(Kind::Parentheses));
        successors(Some(self), inner).last().unwrap_or(self)
    }

    /// Whether the code near it takes an element of a list.
    pub fn is_near_a_list(self) -> bool {
        self.nearby().any(|other| other.is(Kind::Index))
    }

    /// Whether it mentions the length of a list.
    pub fn is_length(self) -> bool {
        super::words(self.text()).any(|word| matches!(word, "len" | "length" | "size"))
    }

    /// The operands `a`, `b` and `c`, if it is the whole of a chain such as `a && b && c`.
    pub fn operands(self) -> Vec<Self> {
        let continues = |node: Self| node.is(Kind::Binary) && node.operator() == self.operator();
        if !continues(self) || continues(self.parent()) {
            return Vec::new();
        }
        let links =
            successors(Some(self), |link| link.parts().next().filter(|&left| continues(left)));
        let mut operands: Vec<_> =
            links.flat_map(Self::parts).filter(|&part| !continues(part)).collect();
        operands.sort_by_key(|operand| operand.id);
        operands
    }
}
