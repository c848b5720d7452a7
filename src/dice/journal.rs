//! Undoing an interrupted run, at the cost of the cells that it reached and not the whole map.

use std::ops::Range;

use super::quick::STRETCH;
use super::{Board, Die, Position, Shape};
use crate::error::Result;
use crate::memory::room_for;

/// The side of a tile, the square of cells that are saved together.
const TILE: usize = 64;
/// How far the die may stray before more tiles are saved.
const LEASH: usize = 32;

/// A board as it was: the die, and each tile from just before the die first came near it.
pub struct Journal {
    shape: Shape,
    start: Position,
    die: Die,
    /// Where the die was when tiles were last saved.
    post: Position,
    is_saved: Vec<bool>,
    /// The row and column of each saved tile, in the order of their `cells`.
    tiles: Vec<[usize; 2]>,
    cells: Vec<u8>,
}

impl Journal {
    /// For a run of that many commands.
    pub fn new(board: &Board, commands: usize) -> Result<Self> {
        let &Board { shape, position: start, die, .. } = board;
        let [down, across] = [shape.rows, shape.columns].map(|side| (side as usize).div_ceil(TILE));
        let (is_saved, tiles) = (vec![false; down * across], Vec::new());
        // A random walk comes near about one new cell for each command.
        let cells = room_for(board.cells.len().min(commands))?;
        let mut journal = Self { shape, start, die, post: start, is_saved, tiles, cells };
        journal.save_around(&board.cells, start);
        Ok(journal)
    }

    /// Saves the cells that are within a [`STRETCH`] of a position.
    #[inline(always)]
    pub(super) fn protect(&mut self, cells: &[u8], from: Position) {
        let strayed = from.row.abs_diff(self.post.row).max(from.column.abs_diff(self.post.column));
        if strayed as usize > LEASH {
            self.save_around(cells, from);
        }
    }

    #[cold]
    fn save_around(&mut self, cells: &[u8], post: Position) {
        let near = |at: i32, side: i32| {
            let (at, last, reach) = (at as usize, side as usize - 1, LEASH + STRETCH);
            at.saturating_sub(reach) / TILE..=last.min(at + reach) / TILE
        };
        let (shape, across) = (self.shape, (self.shape.columns as usize).div_ceil(TILE));
        for row in near(post.row, shape.rows) {
            for column in near(post.column, shape.columns) {
                if !std::mem::replace(&mut self.is_saved[row * across + column], true) {
                    self.tiles.push([row, column]);
                    lines(shape, [row, column]).for_each(|line| self.cells.extend(&cells[line]));
                }
            }
        }
        self.post = post;
    }

    pub fn undo(self, board: &mut Board) {
        (board.position, board.die) = (self.start, self.die);
        let mut saved = self.cells.into_iter();
        for line in self.tiles.into_iter().flat_map(|tile| lines(self.shape, tile)) {
            board.cells[line].iter_mut().zip(&mut saved).for_each(|(cell, old)| *cell = old);
        }
    }
}

/// Where each row of a tile is among the map's cells.
fn lines(shape: Shape, tile: [usize; 2]) -> impl Iterator<Item = Range<usize>> {
    let (rows, columns) = (shape.rows as usize, shape.columns as usize);
    let [top, left] = tile.map(|place| place * TILE);
    let right = columns.min(left + TILE);
    (top..rows.min(top + TILE)).map(move |row| row * columns + left..row * columns + right)
}
