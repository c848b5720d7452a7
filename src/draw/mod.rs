//! Pictures of every value: SVG, a page with a player, and plain text.
//!
//! However large a value is, its picture is small and quick, and says what it leaves out.

mod board;
mod captioned;
mod contrast;
mod curve;
mod die;
mod film;
mod grid;
mod lattice;
mod legend;
mod page;
mod plain;
mod plot;
mod scene;
mod sketch;
mod still;
mod svg;
mod symbols;
mod trace;

pub use captioned::Captioned;
pub use contrast::Contrasted;
pub use film::{Film, Items};
pub use grid::Curves;
pub use page::page;
pub use trace::Replay;

use crate::dice::{self, Trace};
use crate::dragon;
use crate::error::{NEVER, Result};

pub trait Draw {
    fn film(&self) -> Film;

    /// The picture for a terminal, within 100 columns.
    fn plain(&self) -> String;
}

/// A line of the answer, from 0, at which a picture opens.
#[derive(Clone, Copy)]
pub struct Focus {
    pub line: usize,
    /// Whether to keep only the steps near it, as a report does, of which a course writes thousands.
    pub is_brief: bool,
}

/// How a problem's input is drawn.
pub trait Illustrate {
    fn items(&self) -> Items;

    /// Calls `show` with the picture.
    fn illustrate<T>(
        &self,
        answer: &str,
        focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T>;
}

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
        let trace = Trace::new(self.board.try_clone()?, &self.commands[..traced], NEVER)?;
        let most = if focus.is_some_and(|focus| focus.is_brief) { 100 } else { dice::MAX_COMMANDS };
        Ok(show(&Replay { total, opening, most, ..Replay::of(&trace) }))
    }
}

const MOST_STEPS: usize = dice::STEPS.most() as usize;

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

impl Illustrate for dragon::Input {
    fn items(&self) -> Items {
        Items { after: 1, words_each: 4 }
    }

    fn illustrate<T>(
        &self,
        answer: &str,
        _: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T> {
        Ok(show(&Curves { curves: &self.curves, squares: answer.trim().parse().unwrap_or(0) }))
    }
}
