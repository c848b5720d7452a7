//! One dragon [`Curve`], whose points are worked out when they are asked for and never stored.
//!
//! A table of where each generation ends makes a curve's end and bounds O(1), and any of its points
//! O(generation).

use fearless_simd::dispatch;

use super::{Bounds, Direction, Point, rules};
use crate::error::{Field, Result};
use crate::memory::try_with_capacity;
use crate::simd::level;

pub const X: Field = Field::new("dragon-x", -1_000_000_000, 1_000_000_000);
pub const Y: Field = Field { name: "dragon-y", ..X };
pub const DIRECTION: Field = Field::new("dragon-d", 0, 3);
pub const GENERATION: Field = Field::new("dragon-g", 0, GENERATIONS as i64 - 1);

/// How many generations there are. The next would have more segments than an `i64` counts.
const GENERATIONS: usize = 63;

/// Where a curve from the origin ends, and the box around it.
#[derive(Clone, Copy)]
struct Extent {
    end: Point,
    bounds: Bounds,
}

/// Every curve's extent, by generation and direction. Each is built from the two halves that
/// [`Curve::halves`] describes.
static EXTENTS: [[Extent; 4]; GENERATIONS] = {
    let origin = Bounds::at(Point::ORIGIN);
    let mut table = [[Extent { end: Point::ORIGIN, bounds: origin }; 4]; GENERATIONS];
    let mut i = 0;
    while i < 4 * GENERATIONS {
        let (generation, direction) = (i / 4, i % 4);
        table[generation][direction] = if generation == 0 {
            let end = Direction::ALL[direction].unit();
            Extent { end, bounds: origin.with(end) }
        } else {
            let old = table[generation - 1][direction];
            let new = table[generation - 1][(direction + 3) % 4];
            let end = old.end.minus(new.end);
            Extent { end, bounds: old.bounds.union(new.bounds.moved(end)) }
        };
        i += 1;
    }
    table
};

/// A dragon curve, as a line of the input gives it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Curve {
    pub(super) start: Point,
    pub(super) direction: Direction,
    pub(super) generation: u8,
}

impl Curve {
    /// Checks the numbers `x y d g` of a line of the input.
    #[inline]
    pub fn new([x, y, direction, generation]: [i64; 4]) -> Result<Self> {
        Ok(Self {
            start: Point::new(X.check(x)?, Y.check(y)?),
            direction: Direction::ALL[DIRECTION.check(direction)? as usize],
            generation: GENERATION.check(generation)? as u8,
        })
    }

    /// The numbers `x y d g`, as the input gives them.
    pub fn numbers(self) -> [i64; 4] {
        [self.start.x, self.start.y, self.direction as i64, self.generation.into()]
    }

    pub fn start(self) -> Point {
        self.start
    }

    pub fn generation(self) -> u8 {
        self.generation
    }

    /// The number of segments, which is one less than the number of points.
    pub fn segments(self) -> u64 {
        1 << self.generation
    }

    #[inline]
    pub fn end(self) -> Point {
        self.start.plus(self.extent().end)
    }

    #[inline]
    pub fn bounds(self) -> Bounds {
        self.extent().bounds.moved(self.start)
    }

    #[inline]
    fn extent(self) -> &'static Extent {
        &EXTENTS[usize::from(self.generation)][self.direction as usize]
    }

    /// The same curve at another generation, of 62 at most.
    pub fn at_generation(self, generation: u8) -> Self {
        Self { generation, ..self }
    }

    /// Simplifies the curve for drawing. Returns a curve of generation `detail` or less, and the
    /// length of segment with which it goes through evenly spaced points of this one. This works
    /// because two generations double a curve and turn it once.
    pub fn outline(self, detail: u8) -> (Self, u64) {
        let doublings = self.generation.saturating_sub(detail).div_ceil(2);
        let direction = self.direction.turned(doublings.into());
        (Self { direction, ..self.at_generation(self.generation - 2 * doublings) }, 1 << doublings)
    }

    /// Splits the curve into its old half and its new one, unless it is of generation 0. Each is a
    /// curve of the generation before, and the new half starts at this curve's end.
    #[inline]
    pub fn halves(self) -> Option<[Self; 2]> {
        let old = Self { generation: self.generation.checked_sub(1)?, ..self };
        Some([old, Self { start: self.end(), direction: self.direction.turned(3), ..old }])
    }

    /// The direction of a segment, counted from 0.
    #[inline]
    pub fn heading(self, segment: u64) -> Direction {
        self.direction.turned(rules::turns(segment))
    }

    /// The number of each segment's direction, up to generation 32. O(segments).
    pub fn headings(self) -> Result<Vec<u8>> {
        let mut headings = try_with_capacity(self.segments() as usize)?;
        headings.resize(self.segments() as usize, 0);
        dispatch!(level(), _ => for (segment, heading) in headings.iter_mut().enumerate() {
            *heading = self.heading(u64::from(segment as u32)) as u8;
        });
        Ok(headings)
    }

    /// The point at `index`, which is at most [`Curve::segments`]. O(generation).
    pub fn point(self, mut index: u64) -> Point {
        let mut part = self;
        // Take the shortest curve that reaches the index. The point is in its new half.
        while index > 0 {
            part.generation = index.next_power_of_two().trailing_zeros() as u8;
            index = part.segments() - index;
            (part.start, part.direction) = (part.end(), part.direction.turned(3));
        }
        part.start
    }

    /// The points from `first` on. O(1) each.
    pub fn points_from(self, first: u64) -> impl Iterator<Item = Point> + use<> {
        follow(self.point(first), first..self.segments() + 1, move |segment| self.heading(segment))
    }

    /// The points, last first. O(1) each.
    pub fn points_backwards(self) -> impl Iterator<Item = Point> + use<> {
        let back = move |index: u64| self.heading(index.wrapping_sub(1)).turned(2);
        follow(self.end(), (0..self.segments() + 1).rev(), back)
    }

    /// The indices, two at most and in no order, at which the curve is at `point`. O(generation).
    pub fn visits(self, point: Point) -> impl Iterator<Item = u64> {
        let is_in_bounds = self.bounds().contains(point);
        let back = Direction::Right.turned(4 - self.direction as u32);
        // Segments are horizontal and vertical by turns, so a point can be left in only two ways.
        let leaving = [0, 2].into_iter().filter(move |_| is_in_bounds).filter_map(move |turns| {
            let point = point.minus(self.start).facing(back);
            segment_at(point, turns + parity(point), self.generation)
        });
        leaving.chain((point == self.end()).then_some(self.segments()))
    }
}

/// Walks some segments from a point, and yields the point at which each begins.
fn follow(
    mut next: Point,
    segments: impl Iterator<Item = u64>,
    heading: impl Fn(u64) -> Direction,
) -> impl Iterator<Item = Point> {
    segments.map(move |segment| {
        let after = next.plus(heading(segment).unit());
        std::mem::replace(&mut next, after)
    })
}

/// A point's colour on a chessboard, 0 or 1. Every segment changes it.
fn parity(point: Point) -> u32 {
    (point.x ^ point.y) as u32 & 1
}

/// Finds the segment of the curve `0 0 0 generation` that leaves `from` in the direction `turns`.
///
/// The even points of a curve are the curve of the generation before, enlarged and turned by 45°.
/// Undoing that halves the segment's index, and the bit that drops out is the parity of its start.
fn segment_at(mut from: Point, mut turns: u32, generation: u8) -> Option<u64> {
    let unit = |turns: u32| Direction::Right.turned(turns).unit();
    let times =
        |point: Point, bit: u32| Point::new(point.x * i64::from(bit), point.y * i64::from(bit));
    let mut index = 0;
    for place in 0..generation {
        let odd = parity(from);
        index |= u64::from(odd) << place;
        let even_end = from.plus(times(unit(turns), odd));
        let shrunk = Point::new((even_end.x - even_end.y) >> 1, (even_end.x + even_end.y) >> 1);
        turns = (turns + 4 - parity(shrunk)) % 4;
        from = shrunk.minus(times(unit(turns), odd));
    }
    (from == Point::ORIGIN && turns == 0).then_some(index)
}

impl std::fmt::Display for Curve {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [x, y, direction, generation] = self.numbers();
        write!(f, "{x} {y} {direction} {generation}")
    }
}

impl Bounds {
    /// The box around some curves, or the origin if there are none.
    pub fn around(curves: &[Curve]) -> Self {
        let each = curves.iter().map(|curve| curve.bounds());
        each.reduce(Self::union).unwrap_or(Self::at(Point::ORIGIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Draws a curve as the statement does: each generation appends the turned directions.
    fn plain_points(curve: Curve) -> Vec<Point> {
        let mut directions = vec![curve.direction];
        for _ in 0..curve.generation {
            let new_half: Vec<_> =
                directions.iter().rev().map(|direction| direction.turned(1)).collect();
            directions.extend(new_half);
        }
        let mut points = vec![curve.start];
        for direction in directions {
            points.push(points[points.len() - 1].plus(direction.unit()));
        }
        points
    }

    #[test]
    fn every_short_cut_agrees_with_drawing_the_whole_curve() {
        for numbers in (0..32).map(|index| [5, -3, index % 4, index / 4]) {
            let curve = Curve::new(numbers).unwrap();
            let points = plain_points(curve);
            assert!(curve.points_from(0).eq(points.iter().copied()));
            assert!(curve.points_backwards().eq(points.iter().rev().copied()));
            let bounds = points.iter().fold(Bounds::at(curve.start), |all, &at| all.with(at));
            assert!(bounds.covers(curve.bounds()) && curve.bounds().covers(bounds));
            for (index, &point) in (0..).zip(&points) {
                assert!(curve.point(index) == point);
                assert!(curve.visits(point).any(|visit| visit == index));
            }
        }
    }
}
