//! Pictures of the dice problem.

pub(super) mod board;
mod die;
pub(super) mod state;
mod symbols;
pub(super) mod trace;

use super::{Draw, Focus, Illustrate, Items, TracePicture};
use crate::dice::{self, Trace};
use crate::error::{NEVER_INTERRUPT, Result};

impl Illustrate for dice::Input {
    fn items(&self) -> Items {
        Items { after: 5 + self.board.cells().len(), words_each: 1 }
    }

    fn illustrate<T>(
        &self,
        _: &str,
        focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T> {
        let total = self.commands.len();
        let opening = focus.map(|focus| steps_until(self, focus.line)).transpose()?;
        let traced = (opening.unwrap_or(0) + dice::MAX_COMMANDS).min(total).min(MOST_STEPS);
        let trace = Trace::new(self.board.try_clone()?, &self.commands[..traced], NEVER_INTERRUPT)?;
        let most = if focus.is_some_and(|focus| focus.is_brief) { 100 } else { dice::MAX_COMMANDS };
        Ok(show(&TracePicture { total, opening, most, ..TracePicture::of(&trace) }))
    }
}

const MOST_STEPS: usize = dice::STEPS.max() as usize;

/// How many steps it takes to print a line, from 0.
fn steps_until(input: &dice::Input, line: usize) -> Result<usize> {
    let (mut board, mut printed, mut ignored) = (input.board.try_clone()?, 0, None);
    for (count, direction) in (1..=MOST_STEPS).zip(input.commands.directions()) {
        match board.roll(direction) {
            Some(_) if printed == line => return Ok(count),
            Some(_) => printed += 1,
            None => ignored = ignored.or(Some(count)),
        }
    }
    // A line too many most likely comes from a command that should have been ignored.
    Ok(ignored.unwrap_or(input.commands.len().min(MOST_STEPS)))
}
