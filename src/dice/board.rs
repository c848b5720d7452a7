//! The map with the die on it, and the positions on that map.
//!
//! A [`Board`] is always legal: its cells fit its [`Shape`], and its die is on the map. `rules` follows
//! one command on it, and `run` follows many.

use super::{Die, Direction};
use crate::error::{Error, Field, Limit, Result};
use crate::memory::try_with_capacity;
use crate::translation::phrase;

pub const CELL: Field = Field::new("cell", 0, 255);
pub const CELLS: Limit = Limit { things: "cells", power: 28 };

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub row: i32,
    pub column: i32,
}

impl Position {
    /// The neighbouring position in a direction, which may be off the map.
    pub fn toward(self, direction: Direction) -> Self {
        let (rows, columns) = direction.offset();
        Self { row: self.row + i32::from(rows), column: self.column + i32::from(columns) }
    }
}

impl From<Position> for (i32, i32) {
    fn from(Position { row, column }: Position) -> Self {
        (row, column)
    }
}

/// The size of a map.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    pub rows: i32,
    pub columns: i32,
}

impl Shape {
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        if rows == 0 || columns == 0 {
            let rule = phrase!("error-empty-map", rows = rows, columns = columns);
            return Err(Error::Rule(rule).into());
        }
        CELLS.check(rows as u128 * columns as u128)?;
        Ok(Self { rows: rows as i32, columns: columns as i32 })
    }

    pub fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    pub fn contains(self, Position { row, column }: Position) -> bool {
        (0..self.rows).contains(&row) && (0..self.columns).contains(&column)
    }

    /// Returns the ranges that a start's row and column must be in.
    pub fn start_fields(self) -> [Field; 2] {
        [
            Field::new("start-row", 0, i64::from(self.rows) - 1),
            Field::new("start-column", 0, i64::from(self.columns) - 1),
        ]
    }

    /// Returns the index among the cells of a position that is on the map.
    #[inline(always)]
    pub fn index(self, Position { row, column }: Position) -> usize {
        (row * self.columns + column) as u32 as usize
    }
}

/// A map with a die on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) shape: Shape,
    pub(super) cells: Vec<u8>,
    pub(super) position: Position,
    pub(super) die: Die,
}

impl Board {
    /// Checks the parts of a board. `cells` go row by row, from the north-west corner.
    pub fn new(shape: Shape, cells: Vec<u8>, start: [i64; 2], die: Die) -> Result<Self> {
        let area = shape.area() as i64;
        Field::new("area", area, area).check(cells.len() as i64)?;
        let [rows, columns] = shape.start_fields();
        let row = rows.check(start[0])? as i32;
        let column = columns.check(start[1])? as i32;
        Ok(Self { shape, cells, position: Position { row, column }, die })
    }

    /// Copies the board, with an error where `clone` would abort for lack of memory.
    pub fn try_clone(&self) -> Result<Self> {
        let mut cells = try_with_capacity(self.cells.len())?;
        cells.extend_from_slice(&self.cells);
        Ok(Self { cells, ..*self })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn die(&self) -> Die {
        self.die
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.cells.chunks_exact(self.shape.columns as usize)
    }
}

impl std::ops::IndexMut<Position> for Board {
    fn index_mut(&mut self, position: Position) -> &mut u8 {
        &mut self.cells[self.shape.index(position)]
    }
}

impl std::ops::Index<Position> for Board {
    type Output = u8;

    fn index(&self, position: Position) -> &u8 {
        &self.cells[self.shape.index(position)]
    }
}
