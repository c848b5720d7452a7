//! Undoing an interrupted run, at the cost of the cells that it reached and not the whole map.

use super::{Board, Die, Position};

const PAGE: usize = 256;

/// A board as it was: the die, and each page of cells from just before its first change.
pub struct Journal {
    position: Position,
    die: Die,
    is_saved: Vec<bool>,
    pages: Vec<(usize, [u8; PAGE])>,
}

impl Journal {
    pub fn new(board: &Board) -> Self {
        let is_saved = vec![false; board.cells.len().div_ceil(PAGE)];
        Self { position: board.position, die: board.die, is_saved, pages: Vec::new() }
    }

    /// Saves whatever is needed before the cells at `indices` change.
    #[inline]
    pub(super) fn protect(&mut self, cells: &[u8], indices: &[u32]) {
        if self.pages.len() == self.is_saved.len() {
            return;
        }
        for &index in indices {
            let page = index as usize / PAGE;
            if !self.is_saved[page] {
                self.save(cells, page);
            }
        }
    }

    #[cold]
    fn save(&mut self, cells: &[u8], page: usize) {
        let old = &cells[page * PAGE..cells.len().min((page + 1) * PAGE)];
        let mut copy = [0; PAGE];
        copy[..old.len()].copy_from_slice(old);
        self.pages.push((page, copy));
        self.is_saved[page] = true;
    }

    pub fn undo(self, board: &mut Board) {
        (board.position, board.die) = (self.position, self.die);
        for (page, old) in self.pages {
            board.cells[page * PAGE..].iter_mut().zip(old).for_each(|(cell, old)| *cell = old);
        }
    }
}
