//! The part of a map that a picture shows.

use std::ops::Range;

use crate::dice::{MAX_SIDE, Position, Shape};
use crate::translation::{Phrase, phrase};

/// A rectangle of cells that lies wholly on its map.
#[derive(Clone, Copy)]
pub struct Window {
    top_left: Position,
    pub shape: Shape,
}

impl Window {
    /// All of a map that the judge would take, or as much of a larger one around a position.
    pub fn around(centre: Position, map: Shape) -> Self {
        Self::at_most(Shape { rows: MAX_SIDE, columns: MAX_SIDE }, centre, map)
    }

    /// A window no larger than `limit`, as nearly centred on a position as the map's edges allow.
    pub fn at_most(limit: Shape, centre: Position, map: Shape) -> Self {
        let rows = map.rows.min(limit.rows);
        let columns = map.columns.min(limit.columns);
        let row = (centre.row - limit.rows / 2).clamp(0, map.rows - rows);
        let column = (centre.column - limit.columns / 2).clamp(0, map.columns - columns);
        Self { top_left: Position { row, column }, shape: Shape { rows, columns } }
    }

    /// The note that a picture needs if the window leaves some of the map out.
    pub fn note(self, map: Shape) -> Option<Phrase> {
        (self.shape != map).then(|| phrase!("board-part", rows = map.rows, columns = map.columns))
    }

    pub fn rows(self) -> Range<i32> {
        self.top_left.row..self.top_left.row + self.shape.rows
    }

    pub fn columns(self) -> Range<i32> {
        self.top_left.column..self.top_left.column + self.shape.columns
    }

    /// The positions on the map of the window's cells, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Position { row, column }))
    }

    /// A position on the map, counted from the window's top left cell. It may lie outside.
    #[inline]
    pub fn relative(self, Position { row, column }: Position) -> Position {
        Position { row: row - self.top_left.row, column: column - self.top_left.column }
    }

    #[inline]
    pub fn contains(self, position: Position) -> bool {
        self.rows().contains(&position.row) && self.columns().contains(&position.column)
    }

    /// Where a position is among [`Window::positions`].
    #[inline]
    pub fn index(self, position: Position) -> Option<usize> {
        self.contains(position).then(|| self.shape.index(self.relative(position)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_stays_on_the_map_and_holds_its_centre() {
        let map = Shape { rows: 100, columns: 7 };
        for (row, rows) in [(0, 0..20), (50, 40..60), (99, 80..100)] {
            let centre = Position { row, column: 6 };
            let window = Window::around(centre, map);
            assert_eq!((window.rows(), window.columns()), (rows, 0..7));
            assert_eq!(window.index(centre), window.positions().position(|at| at == centre));
        }
    }
}
