//! The map with the die on it.

use fearless_simd::dispatch;

use super::quick::{self, LANES, STRETCH};
use super::{Commands, Die, Direction, Journal};
use crate::error::{Error, Field, Limit, Poll, Result};
use crate::memory::room_for;
use crate::simd::{can_shuffle, level};
use crate::translation::phrase;

pub const CELL: Field = Field::new("cell", 0, 255);
pub const CELLS: Limit = Limit { things: "cells", power: 28 };

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub row: i32,
    pub column: i32,
}

impl Position {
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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    pub rows: i32,
    pub columns: i32,
}

impl Shape {
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        if rows == 0 || columns == 0 {
            let rule = phrase!("error-empty-map", rows = rows, columns = columns);
            return Err(Error::Broken(rule).into());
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

    /// The ranges of a start's row and column.
    pub fn start_fields(self) -> [Field; 2] {
        [
            Field::new("start-row", 0, i64::from(self.rows) - 1),
            Field::new("start-column", 0, i64::from(self.columns) - 1),
        ]
    }

    /// Where a position on the map is among the cells.
    #[inline(always)]
    pub fn index(self, Position { row, column }: Position) -> usize {
        (row * self.columns + column) as u32 as usize
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) shape: Shape,
    pub(super) cells: Vec<u8>,
    pub(super) position: Position,
    pub(super) die: Die,
}

impl Board {
    /// `cells` go row by row, from the north-west corner.
    pub fn new(shape: Shape, cells: Vec<u8>, start: [i64; 2], die: Die) -> Result<Self> {
        let area = shape.area() as i64;
        Field::new("area", area, area).check(cells.len() as i64)?;
        let [rows, columns] = shape.start_fields();
        let (row, column) = (rows.check(start[0])? as i32, columns.check(start[1])? as i32);
        Ok(Self { shape, cells, position: Position { row, column }, die })
    }

    pub fn try_clone(&self) -> Result<Self> {
        let mut cells = room_for(self.cells.len())?;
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

    /// Follows the commands, and returns the top face after each move made. O(commands).
    ///
    /// An interruption leaves the board part of the way, which a `journal` can undo.
    pub fn run(
        &mut self,
        commands: &Commands,
        mut journal: Option<&mut Journal>,
        poll: Poll,
    ) -> Result<Vec<u8>> {
        let mut tops = room_for(commands.len().next_multiple_of(LANES))?;
        for block in commands.chunks(1 << 18) {
            poll()?;
            let (journal, tops) = (journal.as_deref_mut(), &mut tops);
            if can_shuffle() {
                dispatch!(level(), simd => quick::play(simd, self, block, journal, tops));
            } else {
                self.roll_each(block, journal, tops);
            }
        }
        Ok(tops)
    }

    fn roll_each(
        &mut self,
        commands: &[u8],
        mut journal: Option<&mut Journal>,
        tops: &mut Vec<u8>,
    ) {
        for stretch in commands.chunks(STRETCH) {
            if let Some(journal) = &mut journal {
                journal.protect(&self.cells, self.position);
            }
            tops.extend(stretch.iter().filter_map(|&it| self.roll(Direction::from_number(it))));
        }
    }
}

impl std::ops::Index<Position> for Board {
    type Output = u8;

    fn index(&self, position: Position) -> &u8 {
        &self.cells[self.shape.index(position)]
    }
}
