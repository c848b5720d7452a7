//! What can be asked of an expression.

use std::iter::successors;

use super::{Kind, Node};

impl<'t> Node<'t> {
    pub fn number(self) -> Option<i64> {
        self.text().parse::<i32>().ok().filter(|_| self.is(Kind::Number)).map(i64::from)
    }

    pub fn operator(self) -> &'t str {
        self.children().find(|child| child.is(Kind::Token)).map_or("", Self::text)
    }

    /// Its first and last parts: the sides of an operator, or a list and the index into it.
    pub fn sides(self) -> Option<(Self, Self)> {
        let mut parts = self.parts();
        Some((parts.next()?, parts.last()?))
    }

    /// The target and the value, if it is a plain `=`.
    pub fn assigns(self) -> Option<(Self, Self)> {
        let is_plain = matches!(self.kind(), Kind::Assignment | Kind::Declarator)
            && self.children().any(|child| child.text() == "=");
        self.sides().filter(|_| is_plain)
    }

    /// The row and the column of `a[row][column]`.
    pub fn cell(self) -> Option<(Self, Self)> {
        let (row, column) = self.sides().filter(|_| self.is(Kind::Index))?;
        Some((row.sides().filter(|_| row.is(Kind::Index))?.1, column))
    }

    /// Whether it is a cell that a variable picks, and not a face in the net of a die.
    pub fn is_map_cell(self) -> bool {
        self.cell().is_some_and(|(row, _)| !row.is(Kind::Number))
    }

    /// Whether it is a variable, an element or a member, and no mere part of one or name of a call.
    pub fn is_whole_place(self) -> bool {
        let is_part = self
            .outwards()
            .skip(1)
            .take(3)
            .any(|it| it.is(Kind::Index) || it.label() == "function");
        self.kind().is_place()
            && !self.parent().kind().is_place()
            && !is_part
            && self.label() != "function"
    }

    /// Whether it lists constants: as a list of numbers, an enum or a dictionary does.
    pub fn is_table(self) -> bool {
        let is_number = |it: Self| it.is(Kind::Number);
        let is_entry = |it: &Self| match self.kind() {
            Kind::List => {
                is_number(*it)
                    || it.is(Kind::Declarator)
                    || it.is(Kind::List) && it.parts().all(is_number)
            }
            Kind::Other => {
                it.labelled(&["key", "arguments"]).is_some() && it.inside().any(is_number)
            }
            _ => false,
        };
        self.parts().filter(is_entry).nth(1).is_some()
    }

    /// Whether it is a text such as `"310542"` or `"UEDW"`, whose characters are all different.
    pub fn is_spelled_order(self) -> bool {
        let inner = self.text().trim_matches(['"', '\'']);
        let is_new = |(at, c): (usize, char)| {
            (c.is_ascii_digit() || c.is_ascii_uppercase()) && !inner[..at].contains(c)
        };
        self.is(Kind::Text) && (4..=7).contains(&inner.len()) && inner.char_indices().all(is_new)
    }

    /// The parts of a list, or the values of a dictionary.
    pub fn entries(self) -> Vec<Self> {
        let value = |it: Self| it.labelled(&["key"]).and(it.labelled(&["value"])).unwrap_or(it);
        self.parts().map(value).collect()
    }

    pub fn is_ordering(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "<" | "<=" | ">" | ">=")
    }

    /// Whether it is the length of a list.
    pub fn is_measure(self) -> bool {
        super::words(self.text()).any(|word| matches!(word, "len" | "length" | "size"))
    }

    /// `a`, `b` and `c`, if it is the whole of `a && b && c`.
    pub fn operands(self) -> Vec<Self> {
        let continues = |node: Self| node.is(Kind::Binary) && node.operator() == self.operator();
        if !continues(self) || continues(self.parent()) {
            return Vec::new();
        }
        let links = successors(Some(self), |link| link.parts().next().filter(|&it| continues(it)));
        let mut operands: Vec<_> =
            links.flat_map(Self::parts).filter(|&it| !continues(it)).collect();
        operands.sort_by_key(|operand| operand.id);
        operands
    }
}
