//! Holds every small curve as a ready-made bitmap, built at compile time.
//!
//! Both grids draw a small curve by shifting its bitmap into place, and a large curve as a chain of
//! small ones.

use super::{Bounds, Curve, Direction, Point, rules};

/// The last generation that has a bitmap.
pub const MAX_GENERATION: u8 = 10;
/// No bitmap is wider or taller than this.
pub const SIDE: usize = 48;

/// The points of a curve, a word per column, from the top-left corner of its bounds.
pub type Bitmap = [u64; SIDE];

/// The bitmap of each curve, by its generation and direction.
static BITMAPS: [[Bitmap; 4]; MAX_GENERATION as usize + 1] = {
    let mut bitmaps = [[[0; SIDE]; 4]; MAX_GENERATION as usize + 1];
    let mut i = 0;
    while i < 4 * bitmaps.len() {
        bitmaps[i / 4][i % 4] = render(Direction::ALL[i % 4], 1 << (i / 4));
        i += 1;
    }
    bitmaps
};

/// Walks a curve from the origin, and marks its points from the corner of its bounds.
const fn render(direction: Direction, segments: usize) -> Bitmap {
    let mut points = [Point::ORIGIN; (1 << MAX_GENERATION) + 1];
    let mut bounds = Bounds::at(Point::ORIGIN);
    let mut i = 0;
    while i < segments {
        points[i + 1] = points[i].plus(direction.turned(rules::turns(i as u64)).unit());
        bounds = bounds.with(points[i + 1]);
        i += 1;
    }
    let mut bitmap = [0; SIDE];
    i = 0;
    while i <= segments {
        let point = points[i].minus(bounds.min);
        bitmap[point.x as usize] |= 1 << point.y;
        i += 1;
    }
    bitmap
}

/// Looks up the bitmap of a curve of generation [`MAX_GENERATION`] or less.
#[inline(always)]
pub fn of(curve: Curve) -> &'static Bitmap {
    &BITMAPS[usize::from(curve.generation)][curve.direction as usize]
}

/// Marks what falls into `words` when `columns` are moved down by `down` bits, which is in -64..64.
#[inline(always)]
pub fn draw_onto(columns: &[u64], down: i64, words: &mut [u64]) {
    let (down, up) = (down.clamp(0, 63), (-down).clamp(0, 63));
    for (word, column) in words.iter_mut().zip(columns) {
        *word |= column << down >> up;
    }
}
