//! The edge of the map: the test of the bounds, and what an index finds beyond it.

use std::ops::RangeInclusive;

use super::{Game, Value};
use crate::dice::memory::{Memory, Style};
use crate::dice::variation::{Bounds, Map, Size, Wall};
use crate::dice::{MAX_SIDE, Position, Shape};
use crate::problem::Halt;

/// The rows and the columns that are within every wall.
pub struct Yard([RangeInclusive<i32>; 2]);

impl Yard {
    pub fn within(walls: &[Wall], shape: Shape) -> Self {
        let mut ends = [[i32::MIN, i32::MAX]; 2];
        for wall in walls {
            let ([first, last], line) = (&mut ends[wall.axis], wall.line(shape));
            match wall.size {
                None => *first = line.max(*first),
                Some(_) => *last = line.min(*last),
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
    fn line(self, Shape { rows, columns }: Shape) -> i32 {
        match self.size {
            None => -self.slack,
            Some(Size::Rows) => rows - 1 + self.slack,
            Some(Size::Columns) => columns - 1 + self.slack,
        }
    }

    /// How far past it a position is.
    fn passed(self, Position { row, column }: Position, shape: Shape) -> i32 {
        let further = [row, column][self.axis] - self.line(shape);
        if self.size.is_some() { further } else { -further }
    }
}

impl Game<'_> {
    pub(super) fn allows(&mut self, old: Position, next: Position) -> Result<bool, Halt> {
        let (rules, shape @ Shape { rows, columns }) = (self.rules, self.shape);
        match rules.bounds {
            Bounds::OfTheNextCell if self.yard.contains(old) || self.yard.contains(next) => {
                return Ok(self.yard.contains(next));
            }
            Bounds::OfTheNextCell => self.strayed = true,
            Bounds::OfTheOldCell => return Ok(self.yard.contains(old)),
            Bounds::OfEitherAxis => {
                return Ok(rules
                    .walls
                    .chunks(2)
                    .any(|two| Yard::within(two, shape).contains(next)));
            }
            Bounds::OfTheIndex => {
                return Ok(
                    (-rows..rows).contains(&next.row) && (-columns..columns).contains(&next.column)
                );
            }
            Bounds::Joined => return Ok(true),
        }
        let style = self.style.ok_or(Halt::Unknown)?;
        let past = |wall: &Wall| (wall.passed(old, shape), wall.passed(next, shape));
        Ok(!rules.walls.iter().map(past).any(|(before, after)| match style {
            Style::EveryWall => after > 0,
            Style::TheWallAhead => after > 0 && after > before,
            Style::ExactlyTheWallAhead => after == 1 && after > before,
            Style::AheadAndBehind => after > 0 && after != before,
        }))
    }

    /// A step that is appended to a position in text. Any that is allowed indexes with such text.
    pub(super) fn follow_as_text(
        &self,
        [down, across]: [i32; 2],
        refuses_no_number: bool,
    ) -> Result<bool, Halt> {
        let Position { row, column } = self.position;
        let fits = |at: i32, step: i32, size: i32| {
            if step < 0 { !refuses_no_number } else { 10 * at + step < size }
        };
        match fits(row, down, self.shape.rows) && fits(column, across, self.shape.columns) {
            true if row == 0 || down < 0 => Err(Halt::Crash),
            true => Err(Halt::Unknown),
            false => Ok(false),
        }
    }

    /// Where the program finds a position among the cells.
    #[inline(always)]
    pub(super) fn index(&mut self, at: Position) -> Result<usize, Halt> {
        match self.rules.map {
            Map::OneShort if at.column == MAX_SIDE - 1 => Err(Halt::Crash),
            _ if self.shape.contains(at) => Ok(self.on_the_map(at)),
            _ => self.off_the_map(at),
        }
    }

    /// Takes a position on the map.
    fn on_the_map(&self, at: Position) -> usize {
        if self.rules.map == Map::SharedRows { at.column as usize } else { self.shape.index(at) }
    }

    #[cold]
    fn off_the_map(&mut self, mut at: Position) -> Result<usize, Halt> {
        let Shape { rows, columns } = self.shape;
        let (array, wraps, filler) = match self.memory {
            Memory::Fitted { spare, wraps } => {
                (Shape { rows: rows + spare, columns: columns + spare }, wraps, 0)
            }
            Memory::Fixed(side) => (Shape { rows: side, columns: side }, false, 0),
            Memory::LooseColumns(filler) => (self.shape, false, filler),
            Memory::Unchecked | Memory::Unknown => (self.shape, false, 0),
        };
        self.strayed = true;
        if (wraps || self.rules.wraps) && at.row >= -array.rows && at.column >= -array.columns {
            let Position { row, column } = wrapped(at, array);
            at = Position { row: at.row.max(row), column: at.column.max(column) };
        }
        let is_near = |at: i32, side: i32| (-1..=side.min(MAX_SIDE - 1)).contains(&at);
        match self.memory {
            _ if self.shape.contains(at) => return Ok(self.on_the_map(at)),
            _ if array.contains(at) => (),
            Memory::LooseColumns(_) if (0..rows).contains(&at.row) => (),
            Memory::Unchecked if is_near(at.row, rows) && is_near(at.column, columns) => (),
            Memory::Unchecked | Memory::Unknown => return Err(Halt::Unknown),
            _ => return Err(Halt::Crash),
        }
        if !self.outside.contains(&at) {
            self.outside.push(at);
            self.cells.push(Value::of(filler));
        }
        let later = self.outside.iter().rev().take_while(|&&other| other != at).count();
        Ok(self.cells.len() - 1 - later)
    }
}

pub fn wrapped(Position { row, column }: Position, shape: Shape) -> Position {
    Position { row: row.rem_euclid(shape.rows), column: column.rem_euclid(shape.columns) }
}
