//! What each piece of a program is for, as far as its syntax shows.

mod reader;

pub use reader::of_all;

use std::ops::BitOr;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Roles(u16);

impl Roles {
    pub const NONE: Self = Self(0);
    /// Reads the input.
    pub const READ: Self = Self(1);
    /// Prints, or gathers what is printed.
    pub const PRINT: Self = Self(1 << 1);
    /// A list of numbers written out.
    pub const TABLE: Self = Self(1 << 2);
    /// The size of an array, or a constant that may be one.
    pub const SIZE: Self = Self(1 << 3);
    /// The header of a loop.
    pub const LOOP: Self = Self(1 << 4);
    /// A test of bounds, and the jump that follows from it.
    pub const GUARD: Self = Self(1 << 5);
    /// Sets a coordinate.
    pub const STEP: Self = Self(1 << 6);
    /// Uses a cell of a grid, or depends on one.
    pub const CELL: Self = Self(1 << 7);
    /// Only moves values about.
    pub const COPY: Self = Self(1 << 8);
    /// Works on a list as a whole, on a remainder, or on a turn.
    pub const SERIES: Self = Self(1 << 9);
    /// Gives a variable its first value.
    pub const FIRST: Self = Self(1 << 10);
    /// Hands values on: parameters, arguments, or one coordinate set to another.
    pub const PASS: Self = Self(1 << 11);
    /// Imports, and other lines that are no part of the solution.
    pub const RITUAL: Self = Self(1 << 12);

    /// One of the branches for the four directions, or what chooses it.
    pub const WAY: Self = Self(1 << 13);
    /// Calls one of the program's own functions.
    pub const CALL: Self = Self(1 << 14);

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Roles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
