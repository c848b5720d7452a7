//! The ways in which programs differ once a mistake has taken a curve off the grid.
//!
//! None of this is a mistake. Each `BoundsStyle` of the diagnosis stands for one [`OutOfBounds`].

use super::settings::{X, Y};
use crate::diagnosis::BoundsStyle;

/// What an index finds off the grid.
#[derive(Clone, Copy)]
pub struct OutOfBounds {
    pub outside: Outside,
    /// How many more lines the array has than the grid.
    pub spare: i64,
    /// How many of those lines the count goes over.
    pub scanned: i64,
}

/// What happens to a point that is outside the array.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    Crashes,
    /// A negative index counts from the end, as in Python.
    Wraps,
    /// The program tests each point, and goes there without marking it.
    Dropped,
    /// The program tests each point, and does not even go there.
    Refused,
    /// This coordinate may be anything, as an inner index in JavaScript. The other crashes.
    Loose(usize),
    /// The points are a set, and each is tried as a corner.
    StoredInSet,
    /// Nothing is predicted.
    Unknown,
}

/// An array of exactly the grid's size.
const fn exact(outside: Outside) -> OutOfBounds {
    OutOfBounds { outside, spare: 0, scanned: 0 }
}

/// The arrays that programs have, the commonest first.
pub const ALL: &[OutOfBounds] = &[
    exact(Outside::Crashes),
    exact(Outside::Wraps),
    exact(Outside::Dropped),
    exact(Outside::Refused),
    exact(Outside::Loose(X)),
    exact(Outside::Loose(Y)),
    exact(Outside::StoredInSet),
    OutOfBounds { outside: Outside::Crashes, spare: 1, scanned: 0 },
    OutOfBounds { outside: Outside::Crashes, spare: 1, scanned: 1 },
    OutOfBounds { outside: Outside::Wraps, spare: 1, scanned: 0 },
    OutOfBounds { outside: Outside::Wraps, spare: 1, scanned: 1 },
];

/// Finds what a bounds style stands for.
pub fn look_up(bounds_style: BoundsStyle) -> OutOfBounds {
    match bounds_style {
        BoundsStyle::Known(index) => ALL[index],
        BoundsStyle::Unknown => exact(Outside::Unknown),
    }
}
