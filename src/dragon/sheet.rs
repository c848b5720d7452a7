//! The judge's 101 × 101 grid, small enough to live on the stack.

use fearless_simd::{Level, dispatch};

use super::{Curve, GRID, rules, stamp};

const SIDE: usize = GRID.max.x as usize + 1;

/// Counts the squares of curves that keep the judge's limits. O(curves).
pub fn count_squares(curves: &[Curve]) -> u64 {
    dispatch!(Level::new(), _ => {
        // Bands of 64 rows, with margins that let every stamp be pressed whole, with no branch.
        let mut bands = [[0; SIDE + stamp::SIDE]; 3];
        for &curve in curves {
            let corner = curve.bounds().min;
            let (x, band, down) = (corner.x as usize, corner.y as usize / 64, corner.y & 63);
            stamp::press(stamp::of(curve), down, &mut bands[band][x..x + stamp::SIDE]);
            stamp::press(stamp::of(curve), down - 64, &mut bands[band + 1][x..x + stamp::SIDE]);
        }
        let [upper, lower, _] = &bands;
        let mut count = 0;
        for x in 0..SIDE - 1 {
            count += rules::squares([upper[x], lower[x]], [upper[x + 1], lower[x + 1]]).count_ones();
            count += rules::squares([lower[x], 0], [lower[x + 1], 0]).count_ones();
        }
        count.into()
    })
}
