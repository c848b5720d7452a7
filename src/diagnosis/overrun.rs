//! What is known of an index that went past the end of an array and crashed a program.
//!
//! Two mistakes can crash on exactly the same inputs: a grid that is one too small, and a count that
//! goes one too far. The line of the crash and the length in its message tell them apart. A real
//! crash and a model's are each described by an [`Overrun`], and the two must not contradict.

use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, Tree};

/// What a program was doing with a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// It stored into a cell.
    Store,
    /// It read the cells next to one, as the test of a square does.
    ReadNeighbours,
}

/// What is known of an index that crashed a program. The default knows nothing, and so contradicts
/// nothing.
#[derive(Clone, Copy, Default)]
pub struct Overrun {
    pub access: Option<Access>,
    /// The length of the array that the index was too large for.
    pub length: Option<i64>,
}

impl Overrun {
    pub fn contradicts(self, other: Self) -> bool {
        fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
            one.zip(other).is_some_and(|(one, other)| one != other)
        }
        differ(self.access, other.access) || differ(self.length, other.length)
    }
}

impl Access {
    /// Tells what a line of a source does with a grid, if it plainly does just one of the two.
    pub fn on_line(language: Language, text: &str, line: usize) -> Option<Self> {
        let tree = Tree::parse_bounded(language, text)?;
        let cells = tree.nodes().filter(|node| node.is_variable_cell() && node.line() == line);
        let (stored, read): (Vec<_>, Vec<_>) = cells.partition(|&cell| is_stored_into(cell));
        match (stored.is_empty(), &read[..]) {
            (false, []) => Some(Self::Store),
            (true, [cell]) if is_one_step_away(*cell) => Some(Self::ReadNeighbours),
            (true, [first, others @ ..]) if others.iter().any(|it| !it.has_same_code(*first)) => {
                Some(Self::ReadNeighbours)
            }
            _ => None,
        }
    }
}

fn is_stored_into(cell: Node) -> bool {
    let parent = cell.parent();
    matches!(parent.kind(), Kind::Assignment | Kind::Update) && parent.parts().next() == Some(cell)
}

/// Whether an index of a cell has a form such as `i + 1` or `i - 1`.
fn is_one_step_away(cell: Node) -> bool {
    let is_offset = |index: Node| {
        index.is(Kind::Binary) && index.sides().is_some_and(|(_, step)| step.number() == Some(1))
    };
    cell.cell().is_some_and(|(row, column)| is_offset(row) || is_offset(column))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_taken_for_a_store_or_a_test_of_neighbours_only_if_it_plainly_is_one() {
        for (line, access) in [
            ("grid[y][x] = 1", Some(Access::Store)),
            ("grid[y + 1][x] += 1", Some(Access::Store)),
            ("count += grid[i][j] and grid[i + 1][j]", Some(Access::ReadNeighbours)),
            ("if grid[i][j + 1]: pass", Some(Access::ReadNeighbours)),
            ("if not grid[y][x]: pass", None),
            ("grid[y][x] = grid[y][x] + 1", None),
            ("x += steps[d]", None),
        ] {
            let text = format!("grid[a][b] = 0\n{line}\n");
            assert_eq!(Access::on_line(Language::Python, &text, 2), access, "{line}");
        }
    }
}
