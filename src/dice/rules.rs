//! The rules for one command, stated plainly. `vector` follows the same rules for many at once.

use std::hint::select_unpredictable;

use super::{Board, Direction, Face};

impl Board {
    /// Follows one command. Returns the top face, or `None` if the command is ignored. O(1).
    #[inline]
    pub fn roll(&mut self, direction: Direction) -> Option<u8> {
        let next = self.position.toward(direction);
        if !self.shape.contains(next) {
            return None;
        }
        self.position = next;
        self.die.roll(direction);
        let bottom = &mut self.die.0[Face::Bottom as usize];
        let cell = &mut self.cells[self.shape.index(next)];
        (*bottom, *cell) = select_unpredictable(*cell == 0, (*bottom, *bottom), (*cell, 0));
        Some(self.die[Face::Top])
    }
}
