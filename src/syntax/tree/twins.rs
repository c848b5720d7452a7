//! Names that go together. Twins play one part on two axes, as `x` and `y` do. Kin are one thing
//! at two moments, as `x` and `nx` are. People mix up such names far more often than any others.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Names, Node, Tree};

/// Spellings that differ between twins, each pair in its usual order.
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

pub struct Twins<'t> {
    twins: FxHashMap<&'t str, &'t str>,
    kin: FxHashSet<(&'t str, &'t str)>,
}

impl<'t> Twins<'t> {
    pub fn of(tree: &'t Tree, names: &Names) -> Self {
        let is_word =
            |node: &Node| node.is(Kind::Field) || node.is(Kind::Name) && names.is_own(node.text());
        let words: Vec<_> = tree.nodes().filter(is_word).map(Node::text).collect();
        let known: FxHashSet<_> = words.iter().copied().collect();
        let mut found = Self { twins: FxHashMap::default(), kin: FxHashSet::default() };
        for &(one, other) in SPELLINGS {
            for &word in &words {
                let twin =
                    respelled(word, one, other).find_map(|it| known.get(it.as_str()).copied());
                twin.into_iter().for_each(|twin| found.join(word, twin));
            }
        }
        for node in tree.nodes() {
            if let Some((row, column)) = node.cell().filter(|it| is_word(&it.0) && is_word(&it.1)) {
                found.join(row.text(), column.text());
            }
            if let Some((target, value)) = node.assigns().filter(|it| is_word(&it.0)) {
                let from =
                    value.sides().filter(|_| value.is(Kind::Binary)).map_or(value, |it| it.0);
                found.kin.extend([(target.text(), from.text()), (from.text(), target.text())]);
            }
        }
        found
    }

    fn join(&mut self, one: &'t str, other: &'t str) {
        if one != other && !self.twins.contains_key(one) && !self.twins.contains_key(other) {
            self.twins.extend([(one, other), (other, one)]);
        }
    }

    pub fn twin(&self, name: &str) -> Option<&'t str> {
        self.twins.get(name).copied()
    }

    pub fn are_kin(&self, one: &str, other: &str) -> bool {
        let are_spelled_alike = axis(one).is_some() && axis(one) == axis(other);
        let have_twins = self.twin(one).is_some() && self.twin(other).is_some();
        self.kin.contains(&(one, other)) || are_spelled_alike && have_twins
    }

    /// One name for both of a pair.
    pub fn either(&self, name: &'t str) -> &'t str {
        self.twin(name).map_or(name, |twin| twin.min(name))
    }

    /// A node's text as it would be for the other axis, unless that is the same.
    pub fn mirrored(&self, node: Node) -> Option<String> {
        Some(self.mirrored_text(node.text())).filter(|text| text != node.text())
    }

    pub fn mirrored_text(&self, text: &str) -> String {
        self.mirrored_but(text, &FxHashSet::default())
    }

    pub fn mirrored_but(&self, text: &str, kept: &FxHashSet<&str>) -> String {
        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
        let pieces = text
            .split_inclusive(is_gap)
            .map(|piece| piece.split_at(piece.trim_end_matches(is_gap).len()));
        pieces
            .flat_map(|(word, gap)| {
                [self.twin(word).filter(|_| !kept.contains(word)).unwrap_or(word), gap]
            })
            .collect()
    }
}

/// The pair of spellings that a name ends in, and which of the two it is.
pub fn axis(name: &str) -> Option<(usize, bool)> {
    let name = name.to_lowercase();
    SPELLINGS.iter().enumerate().find_map(|(pair, (one, other))| {
        (name.ends_with(one) || name.ends_with(other)).then(|| (pair, name.ends_with(other)))
    })
}

/// The word with one spelling for the other, at its end or its start, in any usual case.
fn respelled(word: &str, one: &str, other: &str) -> impl Iterator<Item = String> {
    let cases =
        |part: &str| [part.into(), part.to_uppercase(), part[..1].to_uppercase() + &part[1..]];
    cases(one).into_iter().zip(cases(other)).flat_map(move |(one, other): (String, String)| {
        let at_end = word.strip_suffix(&one).map(|rest| format!("{rest}{other}"));
        at_end.into_iter().chain(word.strip_prefix(&one).map(|rest| format!("{other}{rest}")))
    })
}
