//! Undoes an interrupted run, at the cost of the cells that it reached and not of the whole map.
//!
//! `Board::run` calls [`UndoLog::protect`] as it goes, and whoever was interrupted calls
//! [`UndoLog::undo`].

use std::ops::Range;

use super::{Board, Die, Position, Shape};
use crate::error::Result;
use crate::memory::try_with_capacity;

/// The side of a tile, the square of cells that are saved together.
const TILE_SIDE: usize = 64;
/// How far the die may go before more tiles are saved. Until then, protecting is one comparison.
const SAVE_DISTANCE: usize = 32;
/// The most commands that may be followed between two calls of [`UndoLog::protect`].
pub const MAX_UNPROTECTED: usize = 96;

/// Remembers a board as it was: the die, and each tile from just before the die first came near it.
pub struct UndoLog {
    shape: Shape,
    start: Position,
    die: Die,
    /// Where the die was when tiles were last saved.
    saved_around: Position,
    /// Whether each tile of the map has been saved, row by row.
    is_saved: Vec<bool>,
    /// The row and column of each saved tile, in the order of their `cells`.
    tiles: Vec<[usize; 2]>,
    cells: Vec<u8>,
}

impl UndoLog {
    /// Starts a log for a run of that many commands.
    pub fn new(board: &Board, commands: usize) -> Result<Self> {
        let &Board { shape, position: start, die, .. } = board;
        let [down, across] =
            [shape.rows, shape.columns].map(|side| (side as usize).div_ceil(TILE_SIDE));
        let (is_saved, tiles) = (vec![false; down * across], Vec::new());
        // A random walk comes near about one new cell for each command.
        let cells = try_with_capacity(board.cells.len().min(commands))?;
        let mut undo_log = Self { shape, start, die, saved_around: start, is_saved, tiles, cells };
        undo_log.save_around(&board.cells, start);
        Ok(undo_log)
    }

    /// Saves every cell that the next [`MAX_UNPROTECTED`] commands could reach from a position.
    #[inline(always)]
    pub(super) fn protect(&mut self, cells: &[u8], from: Position) {
        let rows_away = from.row.abs_diff(self.saved_around.row);
        let columns_away = from.column.abs_diff(self.saved_around.column);
        if rows_away.max(columns_away) as usize > SAVE_DISTANCE {
            self.save_around(cells, from);
        }
    }

    /// Saves the tiles that the die could reach from a position before this is called again.
    #[cold]
    fn save_around(&mut self, cells: &[u8], saved_around: Position) {
        let tiles_near = |at: i32, side: i32| {
            let at = at as usize;
            let last = side as usize - 1;
            let reach = SAVE_DISTANCE + MAX_UNPROTECTED;
            at.saturating_sub(reach) / TILE_SIDE..=last.min(at + reach) / TILE_SIDE
        };
        let shape = self.shape;
        let across = (shape.columns as usize).div_ceil(TILE_SIDE);
        for row in tiles_near(saved_around.row, shape.rows) {
            for column in tiles_near(saved_around.column, shape.columns) {
                if !std::mem::replace(&mut self.is_saved[row * across + column], true) {
                    self.tiles.push([row, column]);
                    tile_rows(shape, [row, column])
                        .for_each(|range| self.cells.extend(&cells[range]));
                }
            }
        }
        self.saved_around = saved_around;
    }

    /// Puts the board back as it was when the log began.
    pub fn undo(self, board: &mut Board) {
        (board.position, board.die) = (self.start, self.die);
        let mut saved = self.cells.into_iter();
        for range in self.tiles.into_iter().flat_map(|tile| tile_rows(self.shape, tile)) {
            board.cells[range].iter_mut().zip(&mut saved).for_each(|(cell, old)| *cell = old);
        }
    }
}

/// Returns the range of the map's cells that each row of a tile takes.
fn tile_rows(shape: Shape, tile: [usize; 2]) -> impl Iterator<Item = Range<usize>> {
    let (rows, columns) = (shape.rows as usize, shape.columns as usize);
    let [top, left] = tile.map(|place| place * TILE_SIDE);
    let right = columns.min(left + TILE_SIDE);
    (top..rows.min(top + TILE_SIDE)).map(move |row| row * columns + left..row * columns + right)
}
