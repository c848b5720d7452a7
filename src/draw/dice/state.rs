//! A board at one moment, and its picture as text.

use std::ops::Range;

use super::die;
use super::window::Window;
use crate::dice::{Die, Face, MAX_SIDE, Position, Shape};
use crate::draw::terminal;
use crate::translation::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub number: u8,
    /// Whether the die has been on it.
    pub is_visited: bool,
}

impl Cell {
    pub fn unvisited(number: u8) -> Self {
        Self { number, is_visited: false }
    }
}

/// The cells and faces that a picture points out.
#[derive(Default)]
pub struct Marks {
    pub cells: Vec<Position>,
    pub faces: Vec<Face>,
}

pub const NO_MARKS: &Marks = &Marks { cells: Vec::new(), faces: Vec::new() };

/// What there is to see of a board at one moment. A wrong program's die may be off the map.
pub struct BoardState<'a> {
    pub shape: Shape,
    pub position: Position,
    pub die: Die,
    /// Looks up a cell of the map, which may be too large to copy for each frame.
    pub cell: &'a dyn Fn(Position) -> Cell,
    pub marks: &'a Marks,
}

impl BoardState<'_> {
    pub fn number_at(&self, position: Position) -> u8 {
        (self.cell)(position).number
    }

    /// The map and the net. The die's cell is in brackets, and what is marked has a star after it.
    pub fn to_text(&self) -> String {
        let widest = Window::around(self.position, self.shape);
        let largest = widest.positions().map(|position| self.number_at(position)).max();
        let digits = |number: i32| number.to_string().len();
        let margin = digits(widest.rows().end - 1).max(digits(self.position.row));
        let width = digits((widest.columns().end - 1).max(largest.unwrap_or(0).into()))
            .max(digits(self.position.column));
        // A row's label has " |" after it, and a cell has a bracket or a space on either side.
        let columns_that_fit = ((terminal::WIDTH - margin - 2) / (width + 2)) as i32;
        let limit = Shape { rows: MAX_SIDE, columns: MAX_SIDE.min(columns_that_fit) };
        let window = Window::at_most(limit, self.position, self.shape);

        let columns = with_coordinate(window.columns(), self.position.column);
        let mut map = format!("{:>margin$}\\y", "x");
        map.extend(columns.iter().map(|column| format!(" {column:>width$} ")));
        for row in with_coordinate(window.rows(), self.position.row) {
            map.truncate(map.trim_end().len());
            map += &format!("\n{row:>margin$} |");
            for &column in &columns {
                map += &self.cell_as_text(Position { row, column }, width);
            }
        }
        let net = format!("\n{}", die::net_as_text(self.die, &self.marks.faces));
        terminal::with_notes(terminal::side_by_side(&map, &net), window.note(self.shape))
    }

    fn cell_as_text(&self, position: Position, width: usize) -> String {
        let (before, after) = if position == self.position { ('[', ']') } else { (' ', ' ') };
        let after = if self.marks.cells.contains(&position) { '*' } else { after };
        let number = self.shape.contains(position).then(|| self.number_at(position).to_string());
        format!("{before}{:>width$}{after}", number.unwrap_or_default())
    }

    /// Says where the die is, and what is on and under it.
    pub fn caption(&self) -> Phrase {
        let Position { row, column } = self.position;
        let top = self.die[Face::Top];
        let under = self.number_at(self.position);
        phrase!("board-caption", row = row, column = column, top = top, under = under)
    }
}

/// The rows or the columns to show, in order: those of the map, and the die's if it is off the map.
fn with_coordinate(on_map: Range<i32>, die: i32) -> Vec<i32> {
    let off_map = (!on_map.contains(&die)).then_some(die);
    let mut coordinates: Vec<_> = on_map.chain(off_map).collect();
    coordinates.sort_unstable();
    coordinates
}
