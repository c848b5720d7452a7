//! A program's grid, under rules that may be wrong. This file marks points, and `scan` counts
//! squares.
//!
//! A [`ModelGrid`] also counts the `work` done on it. The weights, here and in the tracer, are rough
//! costs in the units of `Prediction::work`.

mod scan;

use rustc_hash::FxHashSet;
use std::ops::Range;

use super::bounds_styles::{self, OutOfBounds, Outside};
use super::rules::Rules;
use super::settings::{Array, SquareTest, X, Y};
use crate::diagnosis::{Access, BoundsStyle, Halt, Overrun};
use crate::dragon::{GRID, MAX_COORDINATE, Point};

const WORK_TO_START: usize = 80;
const WORK_TO_CLEAR: usize = 20;
const WORK_PER_SIDE: usize = 4;

/// The coordinates that are stored: the grid's, and as wide a margin as a [`Row`] has bits for.
const STORED: Range<i64> = -13..115;
/// An empty range that any row widens to itself.
const NO_ROWS: Range<i64> = Range { start: STORED.end, end: STORED.start };

/// The points of one row, a bit for each of [`STORED`].
type Row = u128;

/// The row that has only the point at `x`.
fn bit(x: i64) -> Row {
    1 << (x - STORED.start)
}

/// The row that has the points from `first` to `last`, inclusive.
fn span(first: i64, last: i64) -> Row {
    (bit(last) - bit(first)) | bit(last)
}

/// Lists the points of the row at `y`.
fn points_of(row: Row, y: i64) -> impl Iterator<Item = Point> {
    let rests = std::iter::successors(Some(row), |rest| Some(rest & rest.wrapping_sub(1)));
    let places = rests.take_while(|&rest| rest != 0).map(Row::trailing_zeros);
    places.map(move |place| Point::new(STORED.start + i64::from(place), y))
}

pub struct ModelGrid<'a> {
    rules: &'a Rules,
    out_of_bounds: OutOfBounds,
    rows: [Row; Row::BITS as usize],
    /// The rows that have a mark are all within this.
    used_rows: Range<i64>,
    /// The points that were marked twice. They are kept only for [`Array::Visits`].
    repeats: Vec<Point>,
    /// Each segment as the sum of its two ends. They are kept only for [`SquareTest::Sides`].
    sides: FxHashSet<Point>,
    /// What is known of a crash on this grid.
    pub overrun: Overrun,
    pub left_bounds: bool,
    pub work: usize,
}

impl<'a> ModelGrid<'a> {
    pub fn new(rules: &'a Rules, bounds_style: BoundsStyle) -> Self {
        Self {
            rules,
            out_of_bounds: bounds_styles::look_up(bounds_style),
            rows: [0; _],
            used_rows: NO_ROWS,
            repeats: Vec::new(),
            sides: FxHashSet::default(),
            overrun: Overrun::default(),
            left_bounds: false,
            work: WORK_TO_START,
        }
    }

    pub fn clear(&mut self) {
        (self.rows, self.used_rows) = ([0; _], NO_ROWS);
        self.repeats.clear();
        self.sides.clear();
        self.work += WORK_TO_CLEAR;
    }

    fn row(&self, y: i64) -> Row {
        self.rows.get((y - STORED.start) as usize).copied().unwrap_or(0)
    }

    fn has(&self, Point { x, y }: Point) -> bool {
        self.row(y) & bit(x) != 0
    }

    /// Marks some more points in the row at `y`.
    fn set(&mut self, y: i64, row: Row) {
        self.rows[(y - STORED.start) as usize] |= row;
        self.used_rows = self.used_rows.start.min(y)..self.used_rows.end.max(y + 1);
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.used_rows.clone().flat_map(|y| points_of(self.row(y), y))
    }

    /// Whether the program's array has a place for a point.
    pub fn holds(&self, Point { x, y }: Point) -> bool {
        (0..self.rules.array_lengths[X]).contains(&x)
            && (0..self.rules.array_lengths[Y]).contains(&y)
    }

    /// Whether the program's test of some square with this corner would leave the array.
    pub fn is_at_the_edge(&self, point: Point) -> bool {
        let Rules { scan_first: first, scan_last: last, corners, .. } = self.rules;
        let is_tried = |at: &Point| {
            (first[X]..=last[X]).contains(&at.x) && (first[Y]..=last[Y]).contains(&at.y)
        };
        let mut squares =
            corners.iter().flatten().map(|&corner| point.minus(corner)).filter(is_tried);
        squares.any(|at| corners.iter().flatten().any(|&corner| !self.holds(at.plus(corner))))
    }

    /// How many points the array holds along an axis, with those that the bounds style has to spare.
    fn side(&self, axis: usize) -> i64 {
        self.rules.array_lengths[axis] + self.out_of_bounds.spare
    }

    /// Whether the program will not even go to a point.
    #[inline]
    pub fn refuses(&mut self, point: Point) -> bool {
        let is_refused = self.out_of_bounds.outside == Outside::Refused && !GRID.contains(point);
        self.left_bounds |= is_refused;
        is_refused
    }

    /// Marks a point as the program does. The mark may land elsewhere, or on a whole line.
    #[inline(always)]
    pub fn mark(&mut self, point: Point) -> Result<(), Halt> {
        let place = match GRID.contains(point) {
            true if self.holds(point) => Some(point),
            true => return Err(self.crash(Access::Store, Some(MAX_COORDINATE))),
            false => self.place_off_the_grid(point)?,
        };
        let Some(place @ Point { x, y }) = place else { return Ok(()) };
        match self.rules.array {
            Array::SharedLines(X) if self.has(place) => (),
            Array::SharedLines(X) => (0..=MAX_COORDINATE).for_each(|y| self.set(y, bit(x))),
            Array::SharedLines(_) => self.set(y, span(0, MAX_COORDINATE)),
            Array::Visits if self.has(place) => self.repeats.push(place),
            _ => self.set(y, bit(x)),
        }
        Ok(())
    }

    /// Finds where the program marks a point that is off the grid, if anywhere.
    #[cold]
    fn place_off_the_grid(&mut self, point: Point) -> Result<Option<Point>, Halt> {
        self.left_bounds = true;
        let at = [point.x, point.y];
        let fits = |axis: usize| (0..self.side(axis)).contains(&at[axis]);
        let wraps = |axis: usize| (-self.side(axis)..self.side(axis)).contains(&at[axis]);
        let wrapped = |axis: usize| at[axis].rem_euclid(self.side(axis));
        match self.out_of_bounds.outside {
            Outside::Crashes if fits(X) && fits(Y) => Ok(Some(point)),
            Outside::Wraps if wraps(X) && wraps(Y) => Ok(Some(Point::new(wrapped(X), wrapped(Y)))),
            Outside::Loose(axis) if fits(1 - axis) => Ok(None),
            Outside::Dropped | Outside::Refused => Ok(None),
            Outside::StoredInSet if at.iter().all(|at| STORED.contains(at)) => Ok(Some(point)),
            Outside::StoredInSet | Outside::Unknown => Err(Halt::Unknown),
            Outside::Crashes | Outside::Wraps | Outside::Loose(_) => {
                Err(self.crash(Access::Store, None))
            }
        }
    }

    /// Records how an index crashes the program. `length` is the array's, where the rules fix it.
    fn crash(&mut self, access: Access, length: Option<i64>) -> Halt {
        self.overrun = Overrun { access: Some(access), length };
        Halt::Crash
    }

    /// Records the segments of a path, for a program that tests sides in place of corners.
    pub fn note_sides(&mut self, path: &[Point]) {
        if self.rules.square_test == SquareTest::Sides {
            self.work += WORK_PER_SIDE * path.len();
            self.sides.extend(path.windows(2).map(|ends| ends[0].plus(ends[1])));
        }
    }
}
