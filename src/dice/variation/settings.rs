//! What each part of the rules can be set to.

use crate::dice::Face;

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Swapped,
    Ignored,
    Shifted(i32),
    /// It stays text, so that adding a step appends it, and a negative one makes no number.
    Text {
        refuses_no_number: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Map {
    AsGiven,
    /// M rows of N cells, read number by number.
    Reshaped,
    /// M lines are read, so a wide map leaves no commands: it crashes, or has none.
    MLines {
        crashes: bool,
    },
    /// The array is M by N, so only a square map fits.
    MadeSideways,
    /// The array has room for only so many rows and columns.
    Cramped([i32; 2]),
    /// It is one short each way, but C lets the address past a row be filled unnoticed.
    OneShort,
    /// Every row is the same list, which ends up holding the last.
    SharedRows,
    /// The cells stay text. The test for 0 knows only the number, or else only the text.
    Text {
        knows_text: bool,
        clears_to_text: bool,
    },
}

/// One of the four tests of the bounds.
#[derive(Clone, Copy, PartialEq)]
pub struct Wall {
    /// The coordinate that is tested.
    pub axis: usize,
    /// The size that it must be under, or `None` if it must not be negative.
    pub size: Option<Size>,
    /// How many cells further out the wall stands.
    pub slack: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Rows,
    Columns,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bounds {
    OfTheNextCell,
    OfTheOldCell,
    /// One coordinate within its bounds is enough.
    OfEitherAxis,
    /// Only an index that raises is refused, and in Python a negative one may not.
    OfTheIndex,
    /// The die comes back in at the far side.
    Joined,
}

/// What is still done for a command that fails the test of the bounds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ignored {
    /// How many times the step is added to the position, by command.
    pub drift: [i32; 4],
    /// Whether the position is then held within 0..=N and 0..=M.
    pub clamps: bool,
    pub rolls: bool,
    pub exchanges: bool,
    pub prints: bool,
    /// What is printed in place of a face.
    pub marker: Option<u8>,
    pub ends_the_run: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Exchange {
    pub test: Test,
    /// What the face and the cell become if the test finds 0, and if it does not.
    pub on_zero: [Source; 2],
    pub on_number: [Source; 2],
    /// The face that takes part, in each of those two cases.
    pub faces: [Face; 2],
    /// The cell that is tested, copied to, taken from, and cleared.
    pub places: [Place; 4],
    pub is_before_the_roll: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    CellIsZero,
    CellIsAtMostOne,
    FaceIsZero,
    FaceIsNotZero,
    Never,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Face,
    Cell,
    Number(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Next,
    Old,
    /// Where the program takes the die to be, which a move may not have changed.
    Stored,
    Transposed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Printed {
    Face(Face),
    TopBeforeTheRoll,
    Cell,
    Zero,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prints {
    AfterEachMove,
    OnlyOnZero,
    OnlyOnANumber,
    OnlyAtTheEnd,
}
