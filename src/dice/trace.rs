//! Records a run step by step, for players and for looking back.
//!
//! A [`Trace`] holds a [`Step`] for each command, and enough copies of the board to rebuild it after
//! any step.

use std::ops::Range;

use super::{Board, Die, Direction, Face, Position};
use crate::error::{Limit, Poll, Result};
use crate::memory::try_with_capacity;

pub const STEPS: Limit = Limit { things: "steps", power: 26 };

/// On a tiny map, a snapshot's own bookkeeping would outweigh the steps between two of them.
const MIN_SNAPSHOT_INTERVAL: usize = 256;
/// How many steps are recorded between two polls, which is under a millisecond's worth.
const POLL_INTERVAL: usize = 1 << 16;

/// One command, and the state after it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    pub direction: Direction,
    pub moved: bool,
    /// Whether the bottom face took the cell's number, and not the cell a copy of the face's.
    pub took: bool,
    pub position: Position,
    pub die: Die,
    /// The number now in the cell under the die.
    pub cell: u8,
}

impl Step {
    /// What the step prints, unless its command was ignored.
    pub fn output(&self) -> Option<u8> {
        self.moved.then_some(self.die[Face::Top])
    }
}

pub struct Trace {
    steps: Vec<Step>,
    /// The board at the start and after every `interval` steps. The interval is at least the
    /// number of cells, so these take no more than a byte per step.
    snapshots: Vec<Board>,
    interval: usize,
}

impl Trace {
    /// Records checked command numbers as they are followed from `start`. O(cells + commands) in
    /// time and memory.
    pub fn new(start: Board, commands: &[u8], poll: Poll) -> Result<Self> {
        STEPS.check(commands.len() as u128)?;
        let interval = start.cells.len().max(MIN_SNAPSHOT_INTERVAL);
        let mut board = start.try_clone()?;
        let mut snapshots = vec![start];
        let mut steps = try_with_capacity(commands.len())?;
        for chunk in commands.chunks(interval) {
            for &command in chunk {
                if steps.len() % POLL_INTERVAL == 0 {
                    poll()?;
                }
                let direction = Direction::from_number(command);
                let moved = board.roll(direction).is_some();
                let Board { position, die, .. } = board;
                let cell = board[position];
                let took = moved && cell != die[Face::Bottom];
                steps.push(Step { direction, moved, took, position, die, cell });
            }
            if chunk.len() == interval {
                snapshots.push(board.try_clone()?);
            }
        }
        Ok(Self { steps, snapshots, interval })
    }

    pub fn start(&self) -> &Board {
        &self.snapshots[0]
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether both have the same start and the same first `count` steps.
    pub fn agrees_with(&self, other: &Self, count: usize) -> bool {
        std::ptr::eq(self, other)
            || self.start() == other.start() && self.steps[..count] == other.steps[..count]
    }

    /// Counts the lines that some of the steps print.
    pub fn count_printed_lines(&self, steps: Range<usize>) -> usize {
        self.steps[steps].iter().filter(|step| step.moved).count()
    }

    /// Rebuilds the board after the first `count` steps. O(cells).
    pub fn board_after(&self, count: usize) -> Result<Board> {
        let mut board = self.snapshots[count / self.interval].try_clone()?;
        for step in &self.steps[count - count % self.interval..count] {
            (board.position, board.die) = (step.position, step.die);
            board.cells[board.shape.index(step.position)] = step.cell;
        }
        Ok(board)
    }
}
