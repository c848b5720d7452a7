//! BOJ 15685: count the unit squares whose corners all lie on dragon curves.
//!
//! This folder's own files are the simulator. An [`Input`] is a list of [`Curve`]s, which are drawn
//! from `bitmap`s onto the judge's `small_grid`, or else onto an unbounded [`Grid`]. Three
//! subfolders build on the simulator: `cases` makes and shrinks inputs, `model` simulates wrong
//! programs, and `repair` proposes this problem's own edits.

mod bitmap;
mod curve;
mod grid;
mod labels;
mod point;
mod rules;
mod small_grid;
mod text;

mod cases;
pub mod model;
pub mod repair;

pub use curve::{Curve, DIRECTION, GENERATION, X, Y};
pub use grid::{Grid, SEGMENTS};
pub use point::{Bounds, Direction, Point};

use crate::error::{Poll, Result};
use crate::problem::{Limits, Problem};
use crate::translation::Phrase;

/// The judge's limits on the number of curves, on a generation, and on every point.
pub const MAX_CURVES: usize = 20;
pub const MAX_GENERATION: u8 = 10;
const MAX_COORDINATE: i64 = 100;
const GRID: Bounds =
    Bounds { min: Point::new(0, 0), max: Point::new(MAX_COORDINATE, MAX_COORDINATE) };

/// Whether a curve keeps the judge's limits.
#[inline]
fn is_within_limits(curve: Curve) -> bool {
    curve.generation() <= MAX_GENERATION && GRID.covers(curve.bounds())
}

/// The curves to draw.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub curves: Vec<Curve>,
}

impl Problem for Input {
    const NAME: &'static str = "dragon";
    const NUMBER: i64 = 15685;
    const SAMPLES: &'static [&'static str] = &[
        include_str!("samples/1.in"),
        include_str!("samples/2.in"),
        include_str!("samples/3.in"),
        include_str!("samples/4.in"),
    ];
    const SECONDS: f64 = 1.0;

    fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Self> {
        text::parse(text, limits, poll)
    }

    fn text(&self, enough_bytes: usize) -> Result<String> {
        // Each curve takes several bytes, so this many curves are more than enough.
        text::write_input(self, enough_bytes)
    }

    fn answer(&self, poll: Poll) -> Result<String> {
        let counted = if self.is_heavy() { None } else { small_grid::count_squares(&self.curves) };
        Ok(text::write_output(match counted {
            Some(squares) => squares,
            None => Grid::new(self.curves.clone(), poll)?.count_squares(),
        }))
    }

    fn limits(&self) -> Limits {
        let legal = (1..=MAX_CURVES).contains(&self.curves.len());
        if legal && self.curves.iter().copied().all(is_within_limits) {
            Limits::Judge
        } else {
            Limits::Wide
        }
    }

    fn is_heavy(&self) -> bool {
        Grid::is_heavy(&self.curves)
    }

    fn labels(&self) -> Vec<(usize, Phrase)> {
        labels::label_lines(self)
    }
}
