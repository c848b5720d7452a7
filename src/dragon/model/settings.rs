//! What each part of the rules can be set to. Most values stand for something that learners write.

use crate::dragon::Point;

/// The two axes, as indices of a pair of coordinates.
pub const X: usize = 0;
pub const Y: usize = 1;

/// How the four numbers of a curve are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// This is added to both coordinates. The statement adds 0.
    Shifted(i64),
    StartSwapped,
    DirectionIgnored,
    /// Adding 1 to the first direction appends the digit.
    DirectionAsText,
    DirectionAndGenerationSwapped,
}

/// Which directions a generation turns and appends.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// All of them, last first, as the statement has it.
    Reversed,
    Forward,
    /// The list itself is reversed, and not a copy.
    ReversedInPlace,
    /// The new half is put before the old one.
    Prepended,
    /// The new half takes the place of the old one.
    Replaced,
    /// The index counts back from an end that moves as the list grows.
    FromAMovingEnd,
    /// Each step turns `list[-1]`, which is what the step before has appended.
    AlwaysTheNewest,
    /// The list is read at the indices 0, -1, -2 and so on.
    FromIndexZero,
    /// `range(length - 1, -2, -1)`, which reads the index -1 too.
    OnPastTheFirst,
    /// `range(length, 0, -1)`, which crashes at once.
    FromPastTheLast,
    OnlyTheLast,
    OnlyTheFirst,
    Nothing,
    /// Points are rotated, but appended first to last, so the next pivot is not the end.
    PointsForward {
        with_the_pivot: bool,
    },
    /// Each point is rotated about the one that was appended just before.
    PointsAboutAMovingEnd,
}

/// How the list of directions is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Walk {
    Once,
    /// Every step is taken from the start.
    Unmoving,
    WithoutTheFirstStep,
    /// It reads past the last direction, and finds 0.
    OnToAZero,
    /// Each generation takes all its steps, and not just the new ones.
    AgainEachGeneration {
        from_zero: bool,
    },
    MarkingOnlyTheEnds,
}

/// A test of each point after the start, which lets only these coordinates be marked.
#[derive(Clone, Copy, PartialEq)]
pub struct RangeTest {
    pub first: i64,
    pub last: i64,
    pub out_of_range: OutOfRange,
}

/// What a walk does at a point that fails a [`RangeTest`].
#[derive(Clone, Copy, PartialEq)]
pub enum OutOfRange {
    /// It goes there without marking the point.
    GoesOn,
    /// It stays where it is, and takes the next step from there.
    Stays,
    Ends,
}

/// Which of a curve's points are left unmarked.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Unmarked {
    pub first: bool,
    pub second: bool,
    pub last: bool,
}

/// A point that is marked though no curve goes through it.
#[derive(Clone, Copy, PartialEq)]
pub enum StrayMark {
    Origin,
    /// It is marked in place of the start.
    StartTransposed,
}

/// What one curve leaves for the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Carried {
    Directions(KeptDirections),
    Position,
}

/// How a program goes on with a list of directions that it has not emptied.
#[derive(Clone, Copy, PartialEq)]
pub struct KeptDirections {
    /// There is a list for each first direction, and not one that each is appended to.
    pub is_by_direction: bool,
    /// Generation g turns the first 2^g directions, however many there are.
    pub counts_by_generation: bool,
    /// The old directions are walked too.
    pub is_walked: bool,
}

/// How the grid is stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Array {
    /// Each point is marked or not, as the statement has it.
    Marks,
    /// Visits are added up, and only exactly one counts.
    Visits,
    /// Its lines, which run along this axis, are all one list.
    SharedLines(usize),
    /// Its lines, which run along this axis, lie end to end, and no index is checked.
    Flat(usize),
}

/// What makes a square count.
#[derive(Clone, Copy, PartialEq)]
pub enum SquareTest {
    AllCorners,
    /// A truth table with a bit for each set of marked corners, which is itself a mask of four
    /// bits.
    Truth(u16),
    /// A segment must run along each of its four sides.
    Sides,
    /// One corner uses the wrong loop variables, as in `grid[i + 1][i + 1]`. This holds its offset,
    /// and the axes that supply its x and its y.
    Crossed(Point, [usize; 2]),
}

/// When the squares are counted.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    AtTheEnd,
    AfterEachCurve,
    EachCurveApart,
    OnlyTheLastCurve,
}

/// How the squares that pass the test make the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Tally {
    /// This is added to their number. The statement adds 0.
    Plus(i64),
    AtMost(i64),
    /// At most one square counts in each line along this axis.
    OncePerLine(usize),
    /// Only the last line along this axis counts.
    LastLine(usize),
    /// The square with this top-left corner counts twice.
    Twice(Point),
}
