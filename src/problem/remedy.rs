//! The words in which a mistake tells the search for a fix what usually mends it.
//!
//! Each mistake of a problem declares a [`Remedy`]: some [`EditKind`]s, which say what is done, and
//! some [`Roles`], which say to which code. `repair` gives every candidate edit its kinds and every
//! piece of a program its roles, and tries first the edits that fit a diagnosed mistake's remedy.

use bitflags::bitflags;

/// What an edit does, as someone who describes a fix would put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditKind {
    /// Makes a number or a limit one more or less, as `<=` for `<` does.
    OffByOne,
    /// Makes an array larger.
    Enlarge,
    /// Counts from 1 and not from 0, or the other way.
    ShiftOrigin,
    /// Writes one number, name or element for another.
    Replace,
    /// Writes one axis for the other, as `y` for `x`.
    SwapAxes,
    /// Puts things in another order.
    Reorder,
    /// Writes plus for minus, or turns the other way round.
    FlipSign,
    /// Writes another connective, or the opposite test.
    Logic,
    /// Tests one thing more.
    AddCheck,
    /// Changes which branch a statement is in.
    Branch,
    /// Adds or changes a `break`, a `continue` or a `return`.
    Jump,
    /// Takes a statement out.
    Delete,
    /// Puts a statement elsewhere.
    Move,
    /// Adds a statement.
    Add,
    /// Starts something afresh.
    Reset,
    /// Starts something at 0.
    Zero,
    /// Goes through a list from its other end.
    Reverse,
    /// Copies what was shared, or shares what was copied.
    Alias,
    /// Makes a number of a text.
    Convert,
    /// Takes a remainder.
    Wrap,
    /// Takes a refused move back.
    UndoMove,
    /// Changes what is printed beside the answer.
    Format,
}

bitflags! {
    /// What a piece of a program is for, as far as its syntax shows. It may have several roles.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Roles: u16 {
        /// Reads the input.
        const READ = 1;
        /// Prints, or gathers what is printed.
        const PRINT = 1 << 1;
        /// A list of constants that is written out.
        const TABLE = 1 << 2;
        /// The size of an array, or a constant that may be one.
        const SIZE = 1 << 3;
        /// The header of a loop.
        const LOOP = 1 << 4;
        /// A test of bounds, and the jump that follows from it.
        const GUARD = 1 << 5;
        /// Sets a coordinate.
        const STEP = 1 << 6;
        /// Uses a cell of a grid, or depends on one.
        const CELL = 1 << 7;
        /// Only copies values from place to place.
        const COPY = 1 << 8;
        /// Works on a list as a whole, on a remainder, or on a turn.
        const SEQUENCE = 1 << 9;
        /// Gives a variable its first value.
        const INIT = 1 << 10;
        /// Hands values on: parameters, arguments, or one coordinate set to another.
        const PASS = 1 << 11;
        /// Imports, and other lines that are no part of the solution and are never edited.
        const BOILERPLATE = 1 << 12;
        /// One of several branches that a value selects, such as a direction, or what chooses it.
        const CASE = 1 << 13;
        /// Calls one of the program's own functions.
        const CALL = 1 << 14;
    }
}

/// What usually mends a mistake, and in which code. Both lists have the likeliest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remedy {
    pub kinds: &'static [EditKind],
    pub roles: &'static [Roles],
}

impl Remedy {
    pub const fn new(kinds: &'static [EditKind], roles: &'static [Roles]) -> Self {
        Self { kinds, roles }
    }
}
