//! BOJ 14499: a die rolls over a map and copies numbers to and from the cells.

mod board;
mod cases;
mod die;
mod direction;
mod edges;
mod features;
mod game;
mod memory;
mod mistakes;
mod rules;
mod run;
mod smaller;
mod tables;
mod text;
mod trace;
mod undo_log;
mod variation;
mod vector;

pub use board::{Board, CELL, CELLS, Position, Shape};
pub use die::{Die, Face};
pub use direction::{COMMAND, COMMANDS, Commands, Direction};
pub use game::State;
pub use trace::{STEPS, Step, Trace};
pub use undo_log::UndoLog;
pub use variation::Rules;

use crate::error::{HEAVY_WORK, Poll, Result};
use crate::problem::{Limits, Problem};
use crate::random::Random;

/// The judge's limits on each side of the map, on a cell, and on the number of commands.
pub const MAX_SIDE: i32 = 20;
const MAX_CELL: u8 = 9;
pub const MAX_COMMANDS: usize = 1000;

/// A map with a blank die on it, and the commands to follow.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub board: Board,
    pub commands: Commands<'static>,
}

impl Problem for Input {
    const NAME: &'static str = "dice";
    const NUMBER: i64 = 14499;
    const SAMPLES: &'static [&'static str] = &[
        include_str!("samples/1.in"),
        include_str!("samples/2.in"),
        include_str!("samples/3.in"),
        include_str!("samples/4.in"),
    ];
    const SECONDS: f64 = 2.0;

    type Rules = Rules;

    fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Self> {
        text::parse(text, limits, poll)
    }

    fn text(&self, enough: usize) -> Result<String> {
        text::write_input(self, enough)
    }

    fn answer(&self, poll: Poll) -> Result<String> {
        text::write_output(&self.board.try_clone()?.run(&self.commands, None, poll)?)
    }

    fn limits(&self) -> Limits {
        let Self { board, commands } = self;
        let legal = board.shape().rows.max(board.shape().columns) <= MAX_SIDE
            && (1..=MAX_COMMANDS).contains(&commands.len())
            && board.cells().iter().all(|&cell| cell <= MAX_CELL)
            && board[board.position()] == 0;
        if legal { Limits::Judge } else { Limits::Wide }
    }

    fn is_heavy(&self) -> bool {
        self.commands.len() + self.board.cells().len() >= HEAVY_WORK
    }

    fn edges(random: &mut Random) -> Vec<(String, Self)> {
        edges::edges(random)
    }
}
