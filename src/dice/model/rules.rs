//! The rules of the problem with every part open to change. `settings` has what each can be set to,
//! and a `ModelRun` follows them.

use super::settings::*;
use super::tables::Tables;
use crate::diagnosis::direction_tables::Steps;
use crate::dice::{Direction, Face};

/// What a program does at each step. An array of two is for the row and the column, and an array of
/// four is for the commands: east, west, north and south.
#[derive(Clone, PartialEq)]
pub struct Rules {
    pub start: Start,
    pub map: Map,
    /// How many commands are left out.
    pub skipped_at_start: usize,
    pub skipped_at_end: usize,
    /// How many commands there is room for.
    pub command_capacity: usize,
    pub steps: Steps,
    /// For the next row and column, the coordinate that the step is added to.
    pub step_origins: [usize; 2],
    /// Whether command 4 indexes past the table of steps.
    pub south_overruns_the_table: bool,
    /// For the row and the column, which coordinate of the next cell is stored in it, if any.
    pub stored: [Option<usize>; 2],
    pub walls: [Wall; 4],
    pub bounds: BoundsTest,
    /// Whether a negative index counts from the end, whatever the bounds style.
    pub wraps: bool,
    pub ignored: Ignored,
    /// The direction that each command rolls the faces in, if it rolls them.
    pub rolls: [Option<Direction>; 4],
    /// How many of the next commands' rolls each command makes too, for want of a `break`.
    pub fall_throughs: [usize; 4],
    /// Whether a roll keeps the two faces that it does not move, which otherwise become 0.
    pub keeps_unmoved_faces: bool,
    pub tables: Tables,
    pub exchange: Exchange,
    pub printed: Printed,
    pub print_time: PrintTime,
}

impl Default for Rules {
    fn default() -> Self {
        let wall = |axis, limit| Wall { axis, limit, slack: 0 };
        Self {
            start: Start::Shifted(0),
            map: Map::AsGiven,
            skipped_at_start: 0,
            skipped_at_end: 0,
            command_capacity: usize::MAX,
            steps: Direction::ALL
                .map(|direction| <[i8; 2]>::from(direction.offset()).map(i32::from)),
            step_origins: [ROW, COLUMN],
            south_overruns_the_table: false,
            stored: [Some(ROW), Some(COLUMN)],
            walls: [
                wall(COLUMN, WallLimit::UnderColumns),
                wall(COLUMN, WallLimit::NotNegative),
                wall(ROW, WallLimit::NotNegative),
                wall(ROW, WallLimit::UnderRows),
            ],
            bounds: BoundsTest::OfTheNextCell,
            wraps: false,
            ignored: Ignored::default(),
            rolls: Direction::ALL.map(Some),
            fall_throughs: [0; 4],
            keeps_unmoved_faces: true,
            tables: Tables::RIGHT,
            exchange: Exchange {
                test: ZeroTest::CellIsZero,
                on_zero: NewNumbers { face: Source::Face, cell: Source::Face },
                on_number: NewNumbers { face: Source::Cell, cell: Source::Number(0) },
                faces: [Face::Bottom; 2],
                places: [Place::Next; 4],
                is_before_the_roll: false,
            },
            printed: Printed::Face(Face::Top),
            print_time: PrintTime::AfterEachMove,
        }
    }
}
