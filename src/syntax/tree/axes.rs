//! Pairs the names of a program that play one part on two axes, as `x` and `y` do.
//!
//! People mix up such counterparts far more often than any other names. Next come names on the same
//! axis, as `x` and `nx` are. The edits ask [`Axes`] about both.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Names, Node, Tree};

/// The spellings that differ between counterparts, each pair in its usual order.
const SPELLINGS: &[(&str, &str)] = &[
    ("first", "second"),
    ("row", "column"),
    ("row", "col"),
    ("height", "width"),
    ("x", "y"),
    ("r", "c"),
    ("n", "m"),
    ("i", "j"),
    ("h", "w"),
];

pub struct Axes<'t> {
    counterparts: FxHashMap<&'t str, &'t str>,
    /// The pairs of names of which one is set from the other, in both orders.
    derived: FxHashSet<(&'t str, &'t str)>,
}

impl<'t> Axes<'t> {
    /// Pairs names by their spelling, and then by being the two indices of a cell.
    pub fn of(tree: &'t Tree, names: &Names) -> Self {
        let is_name =
            |node: Node| node.is(Kind::Field) || node.is(Kind::Name) && names.is_own(node.text());
        let written: Vec<_> = tree.nodes().filter(|&node| is_name(node)).map(Node::text).collect();
        let known: FxHashSet<_> = written.iter().copied().collect();
        let mut axes = Self { counterparts: FxHashMap::default(), derived: FxHashSet::default() };
        for &(one, other) in SPELLINGS {
            for &name in &written {
                let mut spellings = respellings(name, one, other);
                if let Some(counterpart) = spellings.find_map(|text| known.get(text.as_str())) {
                    axes.pair(name, counterpart);
                }
            }
        }
        for node in tree.nodes() {
            if let Some((row, column)) = node.cell()
                && is_name(row)
                && is_name(column)
            {
                axes.pair(row.text(), column.text());
            }
            if let Some((target, value)) = node.assignment()
                && is_name(target)
            {
                let operands = value.sides().filter(|_| value.is(Kind::Binary));
                let source = operands.map_or(value, |(left, _)| left);
                let (target, source) = (target.text(), source.text());
                axes.derived.extend([(target, source), (source, target)]);
            }
        }
        axes
    }

    fn pair(&mut self, one: &'t str, other: &'t str) {
        if one != other && !self.has_counterpart(one) && !self.has_counterpart(other) {
            self.counterparts.extend([(one, other), (other, one)]);
        }
    }

    /// The name that plays the same part on the other axis.
    pub fn counterpart(&self, name: &str) -> Option<&'t str> {
        self.counterparts.get(name).copied()
    }

    pub fn has_counterpart(&self, name: &str) -> bool {
        self.counterparts.contains_key(name)
    }

    /// Whether two names are one quantity at two moments, as `x` and `nx` are.
    pub fn are_on_one_axis(&self, one: &str, other: &str) -> bool {
        let end_alike = axis_suffix(one).is_some() && axis_suffix(one) == axis_suffix(other);
        self.derived.contains(&(one, other))
            || end_alike && self.has_counterpart(one) && self.has_counterpart(other)
    }

    /// One name that stands for both a name and its counterpart.
    pub fn pair_name(&self, name: &'t str) -> &'t str {
        self.counterpart(name).map_or(name, |counterpart| counterpart.min(name))
    }

    /// A node's text as it would be for the other axis, unless that is the same.
    pub fn for_other_axis(&self, node: Node) -> Option<String> {
        Some(self.swap(node.text())).filter(|text| text != node.text())
    }

    /// Writes each name's counterpart in its place.
    pub fn swap(&self, text: &str) -> String {
        self.swap_except(text, &FxHashSet::default())
    }

    /// Writes each name's counterpart in its place, but leaves the `kept` names alone.
    pub fn swap_except(&self, text: &str, kept: &FxHashSet<&str>) -> String {
        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
        let mut swapped = String::new();
        for piece in text.split_inclusive(is_gap) {
            let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
            let counterpart = self.counterpart(word).filter(|_| !kept.contains(word));
            swapped.extend([counterpart.unwrap_or(word), gap]);
        }
        swapped
    }
}

/// Whether a name is spelled like the one that usually comes second, as `y` and `col` are.
pub fn is_second_axis(name: &str) -> bool {
    axis_suffix(name).is_some_and(|suffix| SPELLINGS.iter().any(|&(_, second)| second == suffix))
}

/// The spelling of an axis that a name ends in.
fn axis_suffix(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    SPELLINGS.iter().flat_map(|&(one, other)| [other, one]).find(|suffix| name.ends_with(suffix))
}

/// A name with one spelling for the other, at its end or its start, in any usual case.
fn respellings(name: &str, one: &str, other: &str) -> impl Iterator<Item = String> {
    let cases =
        |part: &str| [part.into(), part.to_uppercase(), part[..1].to_uppercase() + &part[1..]];
    cases(one).into_iter().zip(cases(other)).flat_map(move |(one, other): (String, String)| {
        let at_end = name.strip_suffix(&one).map(|rest| format!("{rest}{other}"));
        at_end.into_iter().chain(name.strip_prefix(&one).map(|rest| format!("{other}{rest}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Language;

    #[test]
    fn names_are_paired_by_spelling_and_by_indexing_one_cell() {
        let text = "curX = curY = a = b = 0\nnextX = curX + 1\ngrid[a][b] = 1\n";
        let tree = Tree::parse(Language::Python, text).unwrap();
        let axes = Axes::of(&tree, &Names::of(&tree));
        assert_eq!(axes.swap("grid[a][curY + 1]"), "grid[b][curX + 1]");
        assert_eq!(axes.counterpart("nextX"), None);
        assert!(axes.are_on_one_axis("curX", "nextX"));
        assert!(!axes.are_on_one_axis("curY", "nextX"));
    }
}
