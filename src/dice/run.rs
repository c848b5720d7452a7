//! Follows many commands on a board, by the fastest way that the processor has.

use fearless_simd::dispatch;

use super::vector::{self, LANES, STRETCH};
use super::{Board, Commands, Direction, UndoLog};
use crate::error::{Poll, Result};
use crate::memory::try_with_capacity;
use crate::simd::{can_shuffle, level};

/// How many commands are followed between two polls, which is under a millisecond's worth.
const POLL_INTERVAL: usize = 1 << 18;

impl Board {
    /// Follows the commands, and returns the top face after each move made. O(commands).
    ///
    /// An interruption leaves the board part of the way, which an `undo_log` can undo.
    pub fn run(
        &mut self,
        commands: &Commands,
        mut undo_log: Option<&mut UndoLog>,
        poll: Poll,
    ) -> Result<Vec<u8>> {
        let mut tops = try_with_capacity(commands.len().next_multiple_of(LANES))?;
        for block in commands.chunks(POLL_INTERVAL) {
            poll()?;
            let (undo_log, tops) = (undo_log.as_deref_mut(), &mut tops);
            if can_shuffle() {
                dispatch!(level(), simd => vector::run(simd, self, block, undo_log, tops));
            } else {
                self.roll_each(block, undo_log, tops);
            }
        }
        Ok(tops)
    }

    /// Follows commands one by one, for processors that cannot shuffle a vector's bytes.
    fn roll_each(
        &mut self,
        commands: &[u8],
        mut undo_log: Option<&mut UndoLog>,
        tops: &mut Vec<u8>,
    ) {
        for stretch in commands.chunks(STRETCH) {
            if let Some(undo_log) = &mut undo_log {
                undo_log.protect(&self.cells, self.position);
            }
            tops.extend(
                stretch.iter().filter_map(|&number| self.roll(Direction::from_number(number))),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Input;
    use crate::error::NEVER_INTERRUPT;
    use crate::problem::Generate;
    use crate::random::Random;

    /// Maps on both sides of the size at which the walls can be out of a stretch's reach.
    fn inputs() -> impl Iterator<Item = Input> {
        [1, 2, 20, 96, 97, 300].into_iter().flat_map(|side| {
            let sizes = [Some(side), Some(side + 1), Some(3000)];
            (0..5).map(move |seed| {
                Input::random(&mut Random::new(seed), &sizes, NEVER_INTERRUPT).unwrap()
            })
        })
    }

    #[test]
    fn a_run_agrees_with_following_each_command_alone() {
        for Input { mut board, commands } in inputs() {
            let mut plain = board.clone();
            let tops: Vec<_> =
                commands.directions().filter_map(|direction| plain.roll(direction)).collect();
            assert_eq!(board.run(&commands, None, NEVER_INTERRUPT).unwrap(), tops);
            assert!(board == plain);
        }
    }

    #[test]
    fn an_undo_log_restores_the_board() {
        for Input { board: before, commands } in inputs() {
            let mut board = before.clone();
            let mut undo_log = UndoLog::new(&board, commands.len()).unwrap();
            board.run(&commands, Some(&mut undo_log), NEVER_INTERRUPT).unwrap();
            undo_log.undo(&mut board);
            assert!(board == before);
        }
    }
}
