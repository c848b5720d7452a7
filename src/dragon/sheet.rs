//! The judge's 101 × 101 grid, small enough to live on the stack.

use fearless_simd::dispatch;

use super::{Curve, GRID, rules, stamp};
use crate::simd::level;

const SIDE: usize = GRID.max.x as usize + 1;

/// Two bands of 64 rows, a word per column. A margin lets any stamp be pressed whole, with no branch.
struct Sheet([[u64; SIDE + stamp::SIDE]; 2]);

/// Counts the squares of curves, if they all [`fit`](super::fits) the judge's grid. O(curves).
pub fn count_squares(curves: &[Curve]) -> Option<u64> {
    dispatch!(level(), _ => {
        let mut sheet = Sheet([[0; _]; _]);
        for &curve in curves {
            if !super::fits(curve) {
                return None;
            }
            sheet.press(curve);
        }
        Some(sheet.count())
    })
}

impl Sheet {
    #[inline(always)]
    fn press(&mut self, curve: Curve) {
        let corner = curve.bounds().min;
        let (x, band, down) = (corner.x as usize, corner.y as usize / 64, corner.y & 63);
        stamp::press(stamp::of(curve), down, &mut self.0[band][x..x + stamp::SIDE]);
        // Nothing overflows the lower band, so its overflow may as well go to the upper.
        stamp::press(stamp::of(curve), down - 64, &mut self.0[band ^ 1][x..x + stamp::SIDE]);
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
