//! Tests the bounds as a program does, and finds what its indices reach on the map and beyond it.

use std::ops::RangeInclusive;

use super::ModelRun;
use crate::diagnosis::Halt;
use crate::dice::model::bounds_styles::{OutOfBounds, WallTest};
use crate::dice::model::settings::{BoundsTest, Map, Wall, WallLimit};
use crate::dice::model::value::Value;
use crate::dice::{MAX_SIDE, Position, Shape};

/// The rows and the columns that are within every wall.
pub struct AllowedArea([RangeInclusive<i32>; 2]);

impl AllowedArea {
    pub fn within(walls: &[Wall], shape: Shape) -> Self {
        let mut ends = [[i32::MIN, i32::MAX]; 2];
        for wall in walls {
            let [first, last] = &mut ends[wall.axis];
            let line = wall.last_allowed_line(shape);
            match wall.limit {
                WallLimit::NotNegative => *first = line.max(*first),
                WallLimit::UnderRows | WallLimit::UnderColumns => *last = line.min(*last),
            }
        }
        Self(ends.map(|[first, last]| first..=last))
    }

    fn contains(&self, Position { row, column }: Position) -> bool {
        self.0[0].contains(&row) & self.0[1].contains(&column)
    }
}

impl Wall {
    /// The outermost row or column that it allows.
    fn last_allowed_line(self, Shape { rows, columns }: Shape) -> i32 {
        match self.limit {
            WallLimit::NotNegative => -self.slack,
            WallLimit::UnderRows => rows - 1 + self.slack,
            WallLimit::UnderColumns => columns - 1 + self.slack,
        }
    }

    /// How far past it a position is. Within it, that is 0 or less.
    fn distance_past(self, Position { row, column }: Position, shape: Shape) -> i32 {
        let further = [row, column][self.axis] - self.last_allowed_line(shape);
        if self.limit == WallLimit::NotNegative { -further } else { further }
    }
}

impl ModelRun<'_> {
    /// Whether a move passes the program's test of the bounds.
    pub(super) fn allows(&mut self, old: Position, next: Position) -> Result<bool, Halt> {
        let (rules, shape @ Shape { rows, columns }) = (self.rules, self.shape);
        match rules.bounds {
            BoundsTest::OfTheNextCell
                if self.allowed.contains(old) || self.allowed.contains(next) =>
            {
                return Ok(self.allowed.contains(next));
            }
            BoundsTest::OfTheNextCell => self.left_bounds = true,
            BoundsTest::OfTheOldCell => return Ok(self.allowed.contains(old)),
            BoundsTest::OfEitherAxis => {
                let is_within = |pair: &[Wall]| AllowedArea::within(pair, shape).contains(next);
                return Ok(rules.walls.chunks(2).any(is_within));
            }
            BoundsTest::OfTheIndex => {
                return Ok(
                    (-rows..rows).contains(&next.row) && (-columns..columns).contains(&next.column)
                );
            }
            BoundsTest::WrapsRound => return Ok(true),
        }
        // The die is past a wall already, so it matters which walls the program tests.
        if self.wall_test == WallTest::Unknown {
            return Err(Halt::Unknown);
        }
        let past = |wall: &Wall| (wall.distance_past(old, shape), wall.distance_past(next, shape));
        Ok(!rules.walls.iter().map(past).any(|(before, after)| match self.wall_test {
            WallTest::EveryWall | WallTest::Unknown => after > 0,
            WallTest::TheWallAhead => after > 0 && after > before,
            WallTest::ExactlyTheWallAhead => after == 1 && after > before,
            WallTest::AheadAndBehind => after > 0 && after != before,
        }))
    }

    /// Follows a command where the position is text, so that "1" + 1 is "11". A move that passes
    /// the test then indexes the map with such text, so only an ignored command returns.
    pub(super) fn follow_as_text(
        &self,
        [down, across]: [i32; 2],
        rejects_nan: bool,
    ) -> Result<bool, Halt> {
        let Position { row, column } = self.position;
        let fits = |at: i32, step: i32, size: i32| {
            if step < 0 { !rejects_nan } else { 10 * at + step < size }
        };
        match fits(row, down, self.shape.rows) && fits(column, across, self.shape.columns) {
            // A row such as "01" or "1-1" is no index, but one such as "11" may exist.
            true if row == 0 || down < 0 => Err(Halt::Crash),
            true => Err(Halt::Unknown),
            false => Ok(false),
        }
    }

    /// Returns the index in `cells` that the program reaches for a position.
    #[inline(always)]
    pub(super) fn index(&mut self, at: Position) -> Result<usize, Halt> {
        match self.rules.map {
            Map::OneShort if at.column == MAX_SIDE - 1 => Err(Halt::Crash),
            _ if self.shape.contains(at) => Ok(self.index_on_map(at)),
            _ => self.index_off_map(at),
        }
    }

    /// Returns the index in `cells` of a position on the map.
    fn index_on_map(&self, at: Position) -> usize {
        if self.rules.map == Map::SharedRows { at.column as usize } else { self.shape.index(at) }
    }

    /// Returns the index in `cells` of a position off the map, which gets a new cell if the
    /// program's array has room there.
    #[cold]
    fn index_off_map(&mut self, mut at: Position) -> Result<usize, Halt> {
        let Shape { rows, columns } = self.shape;
        let (array, wraps, filler) = match self.out_of_bounds {
            OutOfBounds::Fitted { spare, wraps } => {
                (Shape { rows: rows + spare, columns: columns + spare }, wraps, 0)
            }
            OutOfBounds::Fixed(side) => (Shape { rows: side, columns: side }, false, 0),
            OutOfBounds::LooseColumns(filler) => (self.shape, false, filler),
            OutOfBounds::Unchecked | OutOfBounds::Unknown => (self.shape, false, 0),
        };
        self.left_bounds = true;
        if (wraps || self.rules.wraps) && at.row >= -array.rows && at.column >= -array.columns {
            let Position { row, column } = wrap(at, array);
            at = Position { row: at.row.max(row), column: at.column.max(column) };
        }
        let is_near = |at: i32, side: i32| (-1..=side.min(MAX_SIDE - 1)).contains(&at);
        match self.out_of_bounds {
            _ if self.shape.contains(at) => return Ok(self.index_on_map(at)),
            _ if array.contains(at) => (),
            OutOfBounds::LooseColumns(_) if (0..rows).contains(&at.row) => (),
            OutOfBounds::Unchecked if is_near(at.row, rows) && is_near(at.column, columns) => (),
            OutOfBounds::Unchecked | OutOfBounds::Unknown => return Err(Halt::Unknown),
            _ => return Err(Halt::Crash),
        }
        if !self.outside.contains(&at) {
            self.outside.push(at);
            self.cells.push(Value::of(filler));
        }
        let added_after = self.outside.iter().rev().take_while(|&&other| other != at).count();
        Ok(self.cells.len() - 1 - added_after)
    }
}

/// Brings a position back in at the far side of the map.
pub fn wrap(Position { row, column }: Position, shape: Shape) -> Position {
    Position { row: row.rem_euclid(shape.rows), column: column.rem_euclid(shape.columns) }
}
