//! A program's grid, under rules that may be wrong.

mod scan;

use rustc_hash::FxHashSet;
use std::ops::Range;

use super::memory::{Memory, Outside};
use super::variation::{Array, Rules, Test};
use super::{GRID, MAX_COORDINATE, Point};
use crate::problem::Halt;

/// The coordinates that are kept: the grid's, and a margin.
const KEPT: Range<i64> = -13..115;

/// The points of one row, a bit for each of [`KEPT`].
type Row = u128;

fn bit(x: i64) -> Row {
    1 << (x - KEPT.start)
}

fn span(first: i64, last: i64) -> Row {
    (bit(last) - bit(first)) | bit(last)
}

fn points_of(row: Row, y: i64) -> impl Iterator<Item = Point> {
    let rests = std::iter::successors(Some(row), |rest| Some(rest & rest.wrapping_sub(1)));
    let places = rests.take_while(|&rest| rest != 0).map(Row::trailing_zeros);
    places.map(move |place| Point::new(KEPT.start + i64::from(place), y))
}

pub struct Canvas<'a> {
    rules: &'a Rules,
    memory: Memory,
    rows: [Row; 128],
    /// The rows that have a mark are all within this.
    used: Range<i64>,
    /// Only what the rules need: the points marked twice, and each segment's two ends added up.
    repeats: Vec<Point>,
    sides: FxHashSet<Point>,
    pub strayed: bool,
    pub work: usize,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(rules: &'a Rules, memory: Memory) -> Self {
        let (rows, used, repeats) =
            ([0; 128], Range { start: KEPT.end, end: KEPT.start }, Vec::new());
        Self {
            rules,
            memory,
            rows,
            used,
            repeats,
            sides: FxHashSet::default(),
            strayed: false,
            work: 80,
        }
    }

    pub fn clear(&mut self) {
        *self = Self {
            strayed: self.strayed,
            work: self.work + 20,
            ..Self::new(self.rules, self.memory)
        };
    }

    fn row(&self, y: i64) -> Row {
        self.rows.get((y - KEPT.start) as usize).copied().unwrap_or(0)
    }

    fn has(&self, Point { x, y }: Point) -> bool {
        self.row(y) & bit(x) != 0
    }

    fn set(&mut self, y: i64, row: Row) {
        self.rows[(y - KEPT.start) as usize] |= row;
        self.used = self.used.start.min(y)..self.used.end.max(y + 1);
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.used.clone().flat_map(|y| points_of(self.row(y), y))
    }

    /// Whether the program's array has a place for a point.
    pub fn holds(&self, Point { x, y }: Point) -> bool {
        (0..self.rules.sides[0]).contains(&x) && (0..self.rules.sides[1]).contains(&y)
    }

    /// Whether the program's test of some square with this corner would leave the array.
    pub fn is_at_the_edge(&self, point: Point) -> bool {
        let Rules { first, last, corners, .. } = self.rules;
        let is_tried = |at: &Point| {
            (first[0]..=last[0]).contains(&at.x) && (first[1]..=last[1]).contains(&at.y)
        };
        let mut squares =
            corners.iter().flatten().map(|&corner| point.minus(corner)).filter(is_tried);
        squares.any(|at| corners.iter().flatten().any(|&corner| !self.holds(at.plus(corner))))
    }

    fn side(&self, axis: usize) -> i64 {
        self.rules.sides[axis] + self.memory.spare
    }

    /// Whether the program will not even go to a point.
    #[inline]
    pub fn refuses(&mut self, point: Point) -> bool {
        let is_refused = self.memory.outside == Outside::Refused && !GRID.contains(point);
        self.strayed |= is_refused;
        is_refused
    }

    #[inline(always)]
    pub fn mark(&mut self, point: Point) -> Result<(), Halt> {
        let place = match GRID.contains(point) {
            true if self.holds(point) => Some(point),
            true => return Err(Halt::Crash),
            false => self.off_the_grid(point)?,
        };
        let Some(place @ Point { x, y }) = place else { return Ok(()) };
        match self.rules.grid {
            Array::SharedLines(0) if self.has(place) => (),
            Array::SharedLines(0) => (0..=MAX_COORDINATE).for_each(|y| self.set(y, bit(x))),
            Array::SharedLines(_) => self.set(y, span(0, MAX_COORDINATE)),
            Array::Visits if self.has(place) => self.repeats.push(place),
            _ => self.set(y, bit(x)),
        }
        Ok(())
    }

    /// Where the program marks a point that is off the grid, if anywhere.
    #[cold]
    fn off_the_grid(&mut self, point: Point) -> Result<Option<Point>, Halt> {
        self.strayed = true;
        let at = [point.x, point.y];
        let fits = |axis: usize| (0..self.side(axis)).contains(&at[axis]);
        let wraps = |axis: usize| (-self.side(axis)..self.side(axis)).contains(&at[axis]);
        let wrapped = |axis: usize| at[axis].rem_euclid(self.side(axis));
        match self.memory.outside {
            Outside::Crashes if fits(0) && fits(1) => Ok(Some(point)),
            Outside::Wraps if wraps(0) && wraps(1) => Ok(Some(Point::new(wrapped(0), wrapped(1)))),
            Outside::Loose(axis) if fits(1 - axis) => Ok(None),
            Outside::Dropped | Outside::Refused => Ok(None),
            Outside::Counts if at.iter().all(|at| KEPT.contains(at)) => Ok(Some(point)),
            Outside::Counts | Outside::Unknown => Err(Halt::Unknown),
            Outside::Crashes | Outside::Wraps | Outside::Loose(_) => Err(Halt::Crash),
        }
    }

    pub fn note_sides(&mut self, path: &[Point]) {
        if self.rules.test == Test::Sides {
            self.work += 4 * path.len();
            self.sides.extend(path.windows(2).map(|ends| ends[0].plus(ends[1])));
        }
    }
}
