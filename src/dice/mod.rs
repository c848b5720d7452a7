//! BOJ 14499: a die rolls over a map and copies numbers to and from the cells.
//!
//! This folder's own files are the simulator. An [`Input`] is a [`Board`] and its [`Commands`]; the
//! board follows one command by `rules`, many by `run`, and a [`Trace`] records each step. Three
//! subfolders build on the simulator: `cases` makes and shrinks inputs, `model` simulates wrong
//! programs, and `repair` proposes this problem's own edits.

mod board;
mod die;
mod direction;
mod labels;
mod rules;
mod run;
mod text;
mod trace;
mod undo_log;
mod vector;

mod cases;
pub mod model;
pub mod repair;

pub use board::{Board, CELL, CELLS, Position, Shape};
pub use die::{Die, Face};
pub use direction::{COMMAND, COMMANDS, Commands, Direction};
pub use trace::{STEPS, Step, Trace};
pub use undo_log::UndoLog;

use crate::error::{HEAVY_WORK, Poll, Result};
use crate::problem::{Limits, Problem};
use crate::translation::Phrase;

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

    fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Self> {
        text::parse(text, limits, poll)
    }

    fn text(&self, enough_bytes: usize) -> Result<String> {
        text::write_input(self, enough_bytes)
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

    fn labels(&self) -> Vec<(usize, Phrase)> {
        labels::label_lines(self)
    }
}
