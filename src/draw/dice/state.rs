//! A board at one moment, and the part of it that fits in a picture.

use super::die;
use crate::dice::{Die, Face, MAX_SIDE, Position, Shape};
use crate::draw::terminal;
use crate::translation::{Phrase, phrase};

/// The part of a map that is shown: all of it if the judge would take it.
#[derive(Clone, Copy)]
pub struct Window {
    corner: Position,
    pub shape: Shape,
}

impl Window {
    pub fn around(position: Position, map: Shape) -> Self {
        Self::of_side(MAX_SIDE, position, map)
    }

    pub fn of_side(side: i32, position: Position, map: Shape) -> Self {
        Self::within(Shape { rows: side, columns: side }, position, map)
    }

    fn within(most: Shape, Position { row, column }: Position, map: Shape) -> Self {
        let shape = Shape { rows: map.rows.min(most.rows), columns: map.columns.min(most.columns) };
        let row = (row - most.rows / 2).clamp(0, map.rows - shape.rows);
        let column = (column - most.columns / 2).clamp(0, map.columns - shape.columns);
        Self { corner: Position { row, column }, shape }
    }

    pub fn area(self) -> usize {
        self.shape.area()
    }

    /// What to say if the map does not fit.
    pub fn note(self, map: Shape) -> Option<Phrase> {
        (self.shape != map).then(|| phrase!("board-part", rows = map.rows, columns = map.columns))
    }

    pub fn rows(self) -> std::ops::Range<i32> {
        self.corner.row..self.corner.row + self.shape.rows
    }

    pub fn columns(self) -> std::ops::Range<i32> {
        self.corner.column..self.corner.column + self.shape.columns
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Position { row, column }))
    }

    /// Where a position is among [`Window::positions`].
    #[inline]
    pub fn index(self, Position { row, column }: Position) -> Option<usize> {
        let within = Position { row: row - self.corner.row, column: column - self.corner.column };
        (self.rows().contains(&row) && self.columns().contains(&column))
            .then(|| self.shape.index(within))
    }
}

/// The cells and faces that a picture points out.
#[derive(Default)]
pub struct Marks {
    pub cells: Vec<Position>,
    pub faces: Vec<Face>,
}

pub const UNMARKED: &Marks = &Marks { cells: Vec::new(), faces: Vec::new() };

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub number: u8,
    pub is_visited: bool,
}

impl Cell {
    pub fn unvisited(number: u8) -> Self {
        Self { number, is_visited: false }
    }
}

/// A board at one moment. A wrong program's die may be off the map.
pub struct BoardState<'a> {
    pub shape: Shape,
    pub position: Position,
    pub die: Die,
    /// A cell's number, and whether the die has been on it.
    pub cell: &'a dyn Fn(Position) -> Cell,
    pub marks: &'a Marks,
}

impl BoardState<'_> {
    /// The map and the net. The die's cell is in brackets, and what is marked has a star after it.
    pub fn to_text(&self) -> String {
        let window = Window::around(self.position, self.shape);
        let digits = |number: i32| number.to_string().len();
        let most =
            window.positions().map(|position| (self.cell)(position).number).max().unwrap_or(0);
        let (margin, width) =
            (digits(window.rows().end - 1), digits((window.columns().end - 1).max(most.into())));
        let columns = MAX_SIDE.min(((terminal::WIDTH - margin - 2) / (width + 2)) as i32);
        let window = Window::within(Shape { rows: MAX_SIDE, columns }, self.position, self.shape);

        let mut map = format!("{:>margin$}\\y", "x");
        map.extend(window.columns().map(|column| format!(" {column:>width$} ")));
        for row in window.rows() {
            map.truncate(map.trim_end().len());
            map += &format!("\n{row:>margin$} |");
            for position in window.columns().map(|column| Position { row, column }) {
                let (open, close) = if position == self.position { ('[', ']') } else { (' ', ' ') };
                let close = if self.marks.cells.contains(&position) { '*' } else { close };
                map += &format!("{open}{:>width$}{close}", (self.cell)(position).number);
            }
        }
        let net = format!("\n{}", die::net(self.die, &self.marks.faces));
        terminal::with_notes(terminal::side_by_side(&map, &net), window.note(self.shape))
    }

    pub fn caption(&self) -> Phrase {
        let (Position { row, column }, top) = (self.position, self.die[Face::Top]);
        let under = (self.cell)(self.position).number;
        phrase!("board-caption", row = row, column = column, top = top, under = under)
    }
}
