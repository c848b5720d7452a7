//! The small samples of shapes and colours that a figure's legend explains.

use super::svg::{self, INK, Xy};

/// The side of the square in which a sample is drawn.
pub const SWATCH_SIDE: f64 = 18.0;
pub const CENTRE: Xy = (SWATCH_SIDE / 2.0, SWATCH_SIDE / 2.0);

pub fn filled_square(fill: &str) -> String {
    svg::square(CENTRE, SWATCH_SIDE - 4.0, &format!("fill='{fill}'"))
}

pub fn line(colour: &str, width: f64) -> String {
    svg::stroke("M3 9h12", colour, width)
}

pub fn dot() -> String {
    svg::circle(CENTRE, 2.5, &format!("fill='{INK}'"))
}

/// The frame around a cell, a face or a square that a picture points out.
pub fn marker() -> String {
    svg::marker(CENTRE, SWATCH_SIDE - 2.0)
}
