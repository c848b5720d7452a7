//! Counts squares on the judge's 101 × 101 grid, which is small enough to live on the stack.
//!
//! This is the quick way to an answer. Anything that does not fit goes to the unbounded `Grid`.

use fearless_simd::dispatch;

use super::{Curve, GRID, bitmap, rules};
use crate::simd::level;

const SIDE: usize = GRID.max.x as usize + 1;

/// The points, in two bands of 64 rows with a word for each column. A margin on the right lets any
/// bitmap be drawn whole, with no branch.
struct SmallGrid([[u64; SIDE + bitmap::SIDE]; 2]);

/// Counts the squares of curves, if they all fit the judge's grid. O(curves).
pub fn count_squares(curves: &[Curve]) -> Option<u64> {
    dispatch!(level(), _ => {
        let mut grid = SmallGrid([[0; _]; _]);
        for &curve in curves {
            if !super::is_within_limits(curve) {
                return None;
            }
            grid.draw(curve);
        }
        Some(grid.count())
    })
}

impl SmallGrid {
    #[inline(always)]
    fn draw(&mut self, curve: Curve) {
        let corner = curve.bounds().min;
        let x = corner.x as usize;
        let band = corner.y as usize / 64;
        let down = corner.y & 63;
        bitmap::draw_onto(bitmap::of(curve), down, &mut self.0[band][x..x + bitmap::SIDE]);
        // The rest of the bitmap goes to the other band. A curve that begins in the lower band has
        // no rest, so this needs no branch.
        bitmap::draw_onto(bitmap::of(curve), down - 64, &mut self.0[band ^ 1][x..x + bitmap::SIDE]);
    }

    #[inline(always)]
    fn count(&self) -> u64 {
        let ([upper, lower], mut count) = (&self.0, 0);
        for x in 0..SIDE - 1 {
            let above = rules::squares([upper[x], lower[x]], [upper[x + 1], lower[x + 1]]);
            let below = rules::squares([lower[x], 0], [lower[x + 1], 0]);
            count += u64::from(above.count_ones()) + u64::from(below.count_ones());
        }
        count
    }
}
