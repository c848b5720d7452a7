//! The swatches of a legend.

use super::svg::{self, INK, Xy};

/// The side of a swatch.
pub const SWATCH: f64 = 18.0;
pub const MIDDLE: Xy = (SWATCH / 2.0, SWATCH / 2.0);

pub fn patch(fill: &str) -> String {
    svg::square(MIDDLE, SWATCH - 4.0, &format!("fill='{fill}'"))
}

pub fn line(colour: &str, width: f64) -> String {
    svg::stroke("M3 9h12", colour, width)
}

pub fn dot() -> String {
    svg::circle(MIDDLE, 2.5, &format!("fill='{INK}'"))
}

/// What stands around a cell, a face or a square that is marked.
pub fn marker() -> String {
    svg::marker(MIDDLE, SWATCH - 2.0)
}
