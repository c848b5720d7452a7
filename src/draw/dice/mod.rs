//! Pictures of the dice problem.
//!
//! A [`state::BoardState`] is what there is to see at one moment, and a [`window::Window`] is the
//! part of its map that fits. [`board::BoardPanes`] draws such states into a figure, with the panes
//! of `map` and `die` and the small shapes of `symbols`. [`trace::TracePicture`] makes a frame for each
//! step of a run.

pub(super) mod board;
mod die;
mod map;
pub(super) mod state;
mod symbols;
pub(super) mod trace;
mod window;

use super::{Draw, Focus, Illustrate, InputLayout, TracePicture};
use crate::dice::{Input, MAX_COMMANDS, STEPS, Trace};
use crate::error::{NEVER_INTERRUPT, Result};

const MAX_STEPS: usize = STEPS.max() as usize;
/// How many steps a report's picture keeps around the first wrong line.
const BRIEF_STEPS: usize = 100;

impl Illustrate for Input {
    fn layout(&self) -> InputLayout {
        // The commands follow N, M, x, y, K and the map.
        InputLayout { words_before_items: 5 + self.board.cells().len(), words_per_item: 1 }
    }

    fn illustrate<T>(
        &self,
        _answer: &str,
        focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T> {
        let total_steps = self.commands.len();
        let opening_step = focus.map(|focus| step_that_prints(self, focus.line)).transpose()?;
        // Steps that the picture cannot hold are not traced, since there may be millions.
        let traced = (opening_step.unwrap_or(0) + MAX_COMMANDS).min(total_steps).min(MAX_STEPS);
        let trace = Trace::new(self.board.try_clone()?, &self.commands[..traced], NEVER_INTERRUPT)?;
        let is_brief = focus.is_some_and(|focus| focus.is_brief);
        let max_steps = if is_brief { BRIEF_STEPS } else { MAX_COMMANDS };
        Ok(show(&TracePicture { total_steps, opening_step, max_steps, ..TracePicture::of(&trace) }))
    }
}

/// Finds the step that prints a line of the answer. Lines count from 0, and steps from 1.
fn step_that_prints(input: &Input, line: usize) -> Result<usize> {
    let mut board = input.board.try_clone()?;
    let mut lines_printed = 0;
    let mut first_ignored = None;
    for (step, direction) in (1..=MAX_STEPS).zip(input.commands.directions()) {
        match board.roll(direction) {
            Some(_) if lines_printed == line => return Ok(step),
            Some(_) => lines_printed += 1,
            None => first_ignored = first_ignored.or(Some(step)),
        }
    }
    // A line past the answer's end most likely comes from a command that should have been ignored.
    Ok(first_ignored.unwrap_or(input.commands.len().min(MAX_STEPS)))
}
