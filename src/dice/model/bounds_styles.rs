//! The ways in which programs differ once a mistake has taken the die off the map.
//!
//! None of this is a mistake. Each `BoundsStyle` of the diagnosis stands for one [`OutOfBounds`]
//! and one [`WallTest`].

use super::value::{BLANK, NOT_A_NUMBER};
use crate::diagnosis::BoundsStyle;
use crate::dice::MAX_SIDE;

/// What an index finds off the map.
#[derive(Clone, Copy)]
pub enum OutOfBounds {
    /// Indices are checked. The array has `spare` more lines than the map, and a negative index may
    /// count from its end, as in Python.
    Fitted { spare: i32, wraps: bool },
    /// Indices are checked, in an array of this side.
    Fixed(i32),
    /// A row crashes, and a column finds this value, as in JavaScript.
    LooseColumns(u8),
    /// C without checks: a cell one step off the map reads 0. Anything further, or at index 20,
    /// cannot be predicted.
    Unchecked,
    /// Nothing is predicted for any index off the map.
    Unknown,
}

/// Which walls a command is tested against. It matters only to a die that is past one already.
#[derive(Clone, Copy, PartialEq)]
pub enum WallTest {
    EveryWall,
    TheWallAhead,
    /// As in `if column == m - 1`.
    ExactlyTheWallAhead,
    AheadAndBehind,
    Unknown,
}

/// The arrays that programs have, the commonest first.
const ARRAYS: [OutOfBounds; 12] = [
    OutOfBounds::Fitted { spare: 0, wraps: false },
    OutOfBounds::Fitted { spare: 0, wraps: true },
    OutOfBounds::Fixed(MAX_SIDE),
    OutOfBounds::Fixed(MAX_SIDE + 1),
    OutOfBounds::LooseColumns(NOT_A_NUMBER),
    OutOfBounds::LooseColumns(BLANK),
    OutOfBounds::LooseColumns(0),
    OutOfBounds::Fitted { spare: 1, wraps: false },
    OutOfBounds::Fitted { spare: 1, wraps: true },
    OutOfBounds::Fixed(MAX_SIDE + 2),
    OutOfBounds::Fixed(MAX_SIDE + 5),
    OutOfBounds::Unchecked,
];
/// This many of the first arrays are tried with the other wall tests too.
const COMMON_ARRAYS: usize = 5;
const OTHER_WALL_TESTS: [WallTest; 3] =
    [WallTest::TheWallAhead, WallTest::ExactlyTheWallAhead, WallTest::AheadAndBehind];

/// How many known bounds styles there are.
pub const COUNT: usize = ARRAYS.len() + OTHER_WALL_TESTS.len() * COMMON_ARRAYS;

/// Finds what a bounds style stands for.
pub fn look_up(bounds_style: BoundsStyle) -> (OutOfBounds, WallTest) {
    match bounds_style {
        BoundsStyle::Unknown => (OutOfBounds::Unknown, WallTest::Unknown),
        BoundsStyle::Known(index) if index < ARRAYS.len() => (ARRAYS[index], WallTest::EveryWall),
        BoundsStyle::Known(index) => {
            let rest = index - ARRAYS.len();
            (ARRAYS[rest % COMMON_ARRAYS], OTHER_WALL_TESTS[rest / COMMON_ARRAYS])
        }
    }
}
