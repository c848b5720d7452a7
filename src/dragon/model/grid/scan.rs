//! Counts the squares on a grid as a program does, a whole row of squares at a time.

use rustc_hash::FxHashSet;

use super::{ModelGrid, Row, STORED, bit, points_of, span};
use crate::diagnosis::{Access, Halt};
use crate::dragon::model::bounds_styles::Outside;
use crate::dragon::model::settings::{Array, SquareTest, Tally, X, Y};
use crate::dragon::{Direction, MAX_COORDINATE, Point};

const WORK_PER_ROW: usize = 6;
const WORK_FOR_A_FLAT_ARRAY: usize = 200;

impl ModelGrid<'_> {
    /// Works out the number that the program prints.
    pub fn count(&mut self) -> Result<i64, Halt> {
        let mut count = 0;
        self.scan(|row, _| count += i64::from(row.count_ones()))?;
        Ok(match self.rules.tally {
            Tally::Plus(more) => count + more,
            Tally::AtMost(most) => count.min(most),
            Tally::Twice(corner) => count + i64::from(self.squares()?.contains(&corner)),
            Tally::LastLine(axis) => {
                let is_last = |at: &&Point| [at.y, at.x][axis] == self.rules.scan_last[1 - axis];
                self.squares()?.iter().filter(is_last).count() as i64
            }
            Tally::OncePerLine(axis) => {
                let lines = self.squares()?.into_iter().map(|at| [at.y, at.x][axis]);
                lines.collect::<FxHashSet<_>>().len() as i64
            }
        })
    }

    /// Lists the top-left corners of the squares that pass the test.
    pub fn squares(&mut self) -> Result<Vec<Point>, Halt> {
        let mut squares = Vec::new();
        self.scan(|row, y| squares.extend(points_of(row, y)))?;
        Ok(squares)
    }

    /// Calls `found` with each row of squares that pass the test, and with its y.
    fn scan(&mut self, mut found: impl FnMut(Row, i64)) -> Result<(), Halt> {
        let (rules, outside) = (self.rules, self.out_of_bounds.outside);
        for &Point { x, y } in &self.repeats {
            self.rows[(y - STORED.start) as usize] &= !bit(x);
        }
        self.fill_the_margin()?;
        let [(left, right), (top, bottom)] = [X, Y].map(|axis| match outside {
            Outside::StoredInSet => (STORED.start + 1, STORED.end - 2),
            _ => (rules.scan_first[axis], rules.scan_last[axis] + self.out_of_bounds.scanned),
        });
        let (tried, columns) = (span(left, right), span(0, self.side(X) - 1));
        // A corner is looked for at most two rows down or one up, so other rows have no square.
        for y in top.max(self.used_rows.start - 2)..=bottom.min(self.used_rows.end) {
            self.work += WORK_PER_ROW;
            // As with `and`, a corner is read only if those before it are marked.
            let (mut passing, mut marked) = (tried, [Row::MAX; 4]);
            for corner in rules.corner_order {
                let Some(offset) = rules.corners[corner] else { continue };
                // This moves each point of a row to the square whose corner it is.
                let at_corner =
                    |row: Row| row.rotate_right(offset.x.rem_euclid(Row::BITS.into()) as u32);
                if passing != 0 && !(0..self.side(Y)).contains(&(y + offset.y)) {
                    self.read_outside(Y, y + offset.y < 0)?;
                }
                let beyond = passing & !at_corner(columns);
                if beyond != 0 {
                    // A square in the left half of the grid can only overrun it at -1.
                    let is_negative = beyond < bit(MAX_COORDINATE / 2);
                    self.read_outside(X, is_negative)?;
                }
                marked[corner] = at_corner(self.row(y + offset.y));
                passing &= marked[corner];
                if passing == 0 && !matches!(rules.square_test, SquareTest::Truth(_)) {
                    break;
                }
            }
            let squares = match rules.square_test {
                SquareTest::AllCorners => passing,
                SquareTest::Truth(table) => tried & satisfy_table(table, marked),
                SquareTest::Sides => filter_squares(passing, y, |at| self.has_four_sides(at)),
                SquareTest::Crossed(offset, axes) => filter_squares(passing, y, |at| {
                    let [x, y] = axes.map(|axis| [at.x, at.y][axis]);
                    self.has(Point::new(x, y).plus(offset))
                }),
            };
            found(squares, y);
        }
        Ok(())
    }

    /// Puts just outside the array what an index there would find.
    fn fill_the_margin(&mut self) -> Result<(), Halt> {
        if let Array::Flat(axis) = self.rules.array {
            let point = |along, line| Point::new([along, line][axis], [line, along][axis]);
            self.work += WORK_FOR_A_FLAT_ARRAY;
            let has = |along, line| self.has(point(along, line));
            // Whatever lies after the array decides a square whose other corners are all marked.
            let edge = MAX_COORDINATE;
            let has_side_on_last_line =
                (0..edge).any(|along| has(along, edge) && has(along + 1, edge));
            let wraps_at_last_point = has(edge, edge) && has(edge, edge - 1) && has(0, edge);
            if has_side_on_last_line || wraps_at_last_point {
                return Err(Halt::Unknown);
            }
            let ends: Vec<_> = (0..MAX_COORDINATE).filter(|&line| has(0, line + 1)).collect();
            for Point { x, y } in ends.into_iter().map(|line| point(MAX_COORDINATE + 1, line)) {
                self.set(y, bit(x));
            }
        } else if self.out_of_bounds.outside == Outside::Wraps {
            let [right, bottom] = [X, Y].map(|axis| self.side(axis) - 1);
            for y in self.used_rows.clone() {
                self.set(y, if self.has(Point::new(right, y)) { bit(-1) } else { 0 });
            }
            if self.row(bottom) != 0 {
                self.set(-1, self.row(bottom));
            }
        }
        Ok(())
    }

    /// Does what the program does when its count reads outside the array along an axis.
    fn read_outside(&mut self, axis: usize, is_negative: bool) -> Result<(), Halt> {
        if matches!(self.rules.array, Array::Flat(_)) {
            return Ok(());
        }
        self.left_bounds = true;
        match self.out_of_bounds.outside {
            Outside::Wraps if is_negative => Ok(()),
            Outside::Loose(loose) if loose == axis => Ok(()),
            Outside::StoredInSet => Ok(()),
            Outside::Unknown => Err(Halt::Unknown),
            _ => Err(self.crash(Access::ReadNeighbours, (!is_negative).then(|| self.side(axis)))),
        }
    }

    fn has_four_sides(&self, corner: Point) -> bool {
        let centre = corner.plus(corner).plus(Point::new(1, 1));
        Direction::ALL.iter().all(|side| self.sides.contains(&centre.plus(side.unit())))
    }
}

/// Keeps the squares of a row that pass a test of their top-left corners.
fn filter_squares(squares: Row, y: i64, passes: impl Fn(Point) -> bool) -> Row {
    points_of(squares, y).filter(|&at| passes(at)).map(|at| bit(at.x)).sum()
}

/// Finds the squares whose corners make a [`SquareTest::Truth`] true.
fn satisfy_table(table: u16, marked: [Row; 4]) -> Row {
    let exactly = |set: usize| {
        let corner = |i: usize| if set >> i & 1 == 1 { marked[i] } else { !marked[i] };
        corner(0) & corner(1) & corner(2) & corner(3)
    };
    (1..16).filter(|set| table >> set & 1 == 1).fold(0, |squares, set| squares | exactly(set))
}
