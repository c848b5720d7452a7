//! The sizes of an input at which a program may start to fail.

use super::Rules;
use crate::diagnosis::{Diagnosable, Measure};
use crate::dragon::{Bounds, Input, MAX_COORDINATE};
use crate::translation::phrase;

/// Few inputs stay within the first half of the grid, so that they pass is no clue.
const ORDINARY_REACH: i64 = MAX_COORDINATE / 2;

impl Diagnosable for Input {
    type Rules = Rules;

    fn measures(&self) -> Vec<Measure> {
        let reach = Bounds::around(&self.curves).max;
        let generation = self.curves.iter().map(|curve| curve.generation()).max().unwrap_or(0);
        vec![
            Measure::new(phrase!("seen-curves"), self.curves.len() as i64, 1),
            Measure::new(phrase!("seen-generation"), generation, 0),
            Measure::new(phrase!("seen-reach", axis = "x"), reach.x, ORDINARY_REACH),
            Measure::new(phrase!("seen-reach", axis = "y"), reach.y, ORDINARY_REACH),
        ]
    }
}
