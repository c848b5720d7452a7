//! Small curves as ready-made columns of bits. A large curve is a chain of them.

use super::{Bounds, Curve, Direction, Point, rules};

/// The last generation that has a stamp.
pub const LARGEST: u8 = 10;
/// No stamp is wider or taller than this.
pub const SIDE: usize = 48;

/// The points of a curve, a word per column, from the top-left corner of its bounds.
pub type Stamp = [u64; SIDE];

static STAMPS: [[Stamp; 4]; LARGEST as usize + 1] = {
    let mut stamps = [[[0; SIDE]; 4]; LARGEST as usize + 1];
    let mut i = 0;
    while i < 4 * stamps.len() {
        stamps[i / 4][i % 4] = carve(Direction::ALL[i % 4], 1 << (i / 4));
        i += 1;
    }
    stamps
};

const fn carve(direction: Direction, segments: usize) -> Stamp {
    let mut points = [Point::ORIGIN; (1 << LARGEST) + 1];
    let mut bounds = Bounds::at(Point::ORIGIN);
    let mut i = 0;
    while i < segments {
        points[i + 1] = points[i].plus(direction.turned(rules::turns(i as u64)).unit());
        bounds = bounds.with(points[i + 1]);
        i += 1;
    }
    let mut stamp = [0; SIDE];
    i = 0;
    while i <= segments {
        let point = points[i].minus(bounds.min);
        stamp[point.x as usize] |= 1 << point.y;
        i += 1;
    }
    stamp
}

/// The stamp of a curve of generation [`LARGEST`] or less.
#[inline(always)]
pub fn of(curve: Curve) -> &'static Stamp {
    &STAMPS[usize::from(curve.generation)][curve.direction as usize]
}

/// Marks what falls into `words` when `columns` are moved down by `down` bits, which is in -64..64.
#[inline(always)]
pub fn press(columns: &[u64], down: i64, words: &mut [u64]) {
    let (left, right) = (down.clamp(0, 63), (-down).clamp(0, 63));
    for (word, column) in words.iter_mut().zip(columns) {
        *word |= column << left >> right;
    }
}
