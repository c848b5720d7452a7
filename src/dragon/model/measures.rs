//! The sizes of an input at which a program may start to fail.

use super::Rules;
use crate::diagnosis::{Diagnosable, Measure};
use crate::dragon::{Bounds, Input, MAX_COORDINATE};
use crate::translation::phrase;

/// A threshold in the first half of the grid is not reported: few inputs stay there, so their
/// passing may be chance.
const TRIVIAL_REACH: i64 = MAX_COORDINATE / 2;
/// No input has fewer curves, or a lower generation.
const MIN_CURVES: i64 = 1;
const MIN_GENERATION: i64 = 0;

impl Diagnosable for Input {
    type Rules = Rules;

    fn measures(&self) -> Vec<Measure> {
        let reach = Bounds::around(&self.curves).max;
        let generation = self.curves.iter().map(|curve| curve.generation()).max().unwrap_or(0);
        vec![
            Measure::new(phrase!("seen-curves"), self.curves.len() as i64, MIN_CURVES),
            Measure::new(phrase!("seen-generation"), generation, MIN_GENERATION),
            Measure::new(phrase!("seen-reach", axis = "x"), reach.x, TRIVIAL_REACH),
            Measure::new(phrase!("seen-reach", axis = "y"), reach.y, TRIVIAL_REACH),
        ]
    }
}
