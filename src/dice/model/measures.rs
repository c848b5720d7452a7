//! The sizes of an input at which a program may start to fail.

use super::Rules;
use crate::diagnosis::{Diagnosable, Measure};
use crate::dice::{Input, Shape};
use crate::translation::phrase;

/// A threshold up to these amounts is not reported, since most mistakes need a short walk over a
/// few different numbers to show.
const TRIVIAL_COMMANDS: i64 = 20;
const TRIVIAL_CELL: i64 = 3;
const TRIVIAL_SIDE: i64 = 1;

impl Diagnosable for Input {
    type Rules = Rules;

    fn measures(&self) -> Vec<Measure> {
        let Shape { rows, columns } = self.board.shape();
        let largest_cell = self.board.cells().iter().copied().max().unwrap_or(0);
        vec![
            Measure::new(phrase!("seen-commands"), self.commands.len() as i64, TRIVIAL_COMMANDS),
            Measure::new(phrase!("seen-rows"), rows, TRIVIAL_SIDE),
            Measure::new(phrase!("seen-columns"), columns, TRIVIAL_SIDE),
            Measure::new(phrase!("seen-largest-cell"), largest_cell, TRIVIAL_CELL),
        ]
    }
}
