//! Undoing an interrupted run, at the cost of the cells that it reached and not the whole map.

use super::{Board, Die, Position};
use crate::error::Result;
use crate::memory::room_for;

const PAGE: usize = 256;

/// A board as it was: the die, and each page of cells from just before its first change.
pub struct Journal {
    position: Position,
    die: Die,
    is_saved: Vec<bool>,
    pages: Vec<(usize, [u8; PAGE])>,
}

impl Journal {
    /// For a run of that many commands.
    pub fn new(board: &Board, commands: usize) -> Result<Self> {
        let is_saved = vec![false; board.cells.len().div_ceil(PAGE)];
        // A random walk finds a new page about once in 300 commands.
        let pages = room_for(is_saved.len().min(commands / 200))?;
        Ok(Self { position: board.position, die: board.die, is_saved, pages })
    }

    /// Saves whatever is needed before the cells at `indices` change.
    #[inline]
    pub(super) fn protect(&mut self, cells: &[u8], indices: &[u32]) {
        if self.pages.len() == self.is_saved.len() {
            return;
        }
        let (eights, rest) = indices.as_chunks::<8>();
        for eight in eights {
            let is_saved = self.is_saved.as_slice();
            if !eight.iter().fold(true, |all, &index| all & is_saved[index as usize / PAGE]) {
                self.save(cells, eight);
            }
        }
        self.save(cells, rest);
    }

    #[inline(never)]
    fn save(&mut self, cells: &[u8], indices: &[u32]) {
        for page in indices.iter().map(|&index| index as usize / PAGE) {
            if !std::mem::replace(&mut self.is_saved[page], true) {
                let old = &cells[page * PAGE..cells.len().min((page + 1) * PAGE)];
                let mut copy = [0; PAGE];
                copy[..old.len()].copy_from_slice(old);
                self.pages.push((page, copy));
            }
        }
    }

    pub fn undo(self, board: &mut Board) {
        (board.position, board.die) = (self.position, self.die);
        for (page, old) in self.pages {
            board.cells[page * PAGE..].iter_mut().zip(old).for_each(|(cell, old)| *cell = old);
        }
    }
}
