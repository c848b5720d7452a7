//! What each part of the rules can be set to. Most values stand for something that learners write.

use crate::dice::Face;

/// The two axes, as indices of a pair of coordinates.
pub const ROW: usize = 0;
pub const COLUMN: usize = 1;

/// How the start is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Swapped,
    Ignored,
    /// This is added to both coordinates. The statement adds 0.
    Shifted(i32),
    /// It stays text, so that adding a step appends it, and a negative one makes no number.
    Text {
        /// Whether the bounds test rejects what `"1" + -1` gives.
        rejects_nan: bool,
    },
}

/// How the map is read and stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Map {
    AsGiven,
    /// It is read number by number, as M rows of N cells.
    Reshaped,
    /// M lines are read, so a wide map leaves no commands: it crashes, or has none.
    MLines {
        crashes: bool,
    },
    /// The array is M by N, so only a square map fits.
    MadeSideways,
    /// The array has room for only so many rows and columns.
    TooSmall([i32; 2]),
    /// The array is 19 by 19, in C. A 20th row crashes while it is read. A 20th column is read
    /// unnoticed, and crashes only when the die uses it.
    OneShort,
    /// Every row is the same list, which ends up holding the last.
    SharedRows,
    /// The cells stay text. The test for 0 knows only the number, or else only the text.
    Text {
        compares_with_text_zero: bool,
        clears_to_text: bool,
    },
}

/// One of the four tests of the bounds.
#[derive(Clone, Copy, PartialEq)]
pub struct Wall {
    /// The coordinate that is tested, which is [`ROW`] or [`COLUMN`].
    pub axis: usize,
    pub limit: WallLimit,
    /// How many cells further out than its limit the wall stands.
    pub slack: i32,
}

/// What a wall requires of its coordinate.
#[derive(Clone, Copy, PartialEq)]
pub enum WallLimit {
    NotNegative,
    UnderRows,
    UnderColumns,
}

/// What is compared with the walls, to decide whether a command is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum BoundsTest {
    OfTheNextCell,
    OfTheOldCell,
    /// One coordinate within its bounds is enough.
    OfEitherAxis,
    /// Only an index that raises is refused, and in Python a negative one may not.
    OfTheIndex,
    /// The die comes back in at the far side.
    WrapsRound,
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

/// The four accesses to the map in an exchange, as indices of [`Exchange::places`].
pub const TESTED: usize = 0;
pub const COPIED_TO: usize = 1;
pub const TAKEN_FROM: usize = 2;
pub const CLEARED: usize = 3;

/// How numbers are copied between the die and the cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Exchange {
    pub test: ZeroTest,
    /// What is copied if the test finds 0, and if it does not.
    pub on_zero: NewNumbers,
    pub on_number: NewNumbers,
    /// The face that takes part, in each of those two cases.
    pub faces: [Face; 2],
    /// The cell that each access goes to, at [`TESTED`] and the indices after it.
    pub places: [Place; 4],
    pub is_before_the_roll: bool,
}

/// What chooses the branch that is meant for a cell of 0.
#[derive(Clone, Copy, PartialEq)]
pub enum ZeroTest {
    CellIsZero,
    CellIsAtMostOne,
    FaceIsZero,
    FaceIsNotZero,
    Never,
}

/// What the face and the cell become in an exchange.
#[derive(Clone, Copy, PartialEq)]
pub struct NewNumbers {
    pub face: Source,
    pub cell: Source,
}

/// Where the face or the cell gets its new number from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Face,
    Cell,
    Number(u8),
}

/// Which cell an access to the map goes to.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The cell that the command leads to.
    Next,
    /// The cell that the die was on before the command.
    Old,
    /// Where the program takes the die to be, which a move may not have changed.
    Stored,
    Transposed,
}

/// What is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Printed {
    Face(Face),
    TopBeforeTheRoll,
    Cell,
    Zero,
}

/// When it is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum PrintTime {
    AfterEachMove,
    OnlyOnZero,
    OnlyOnANumber,
    OnlyAtTheEnd,
}
