//! The judge's 101 × 101 grid, small enough to live on the stack.

use fearless_simd::{Level, dispatch};

use super::{Curve, GRID, Point, rules, stamp};

const SIDE: usize = GRID.max.x as usize + 1;

/// Bands of 64 rows, a word per column. Their margins let any stamp be pressed whole, with no branch.
#[derive(Clone)]
pub struct Sheet([[u64; SIDE + stamp::SIDE]; 3]);

/// Counts the squares of curves that keep the judge's limits. O(curves).
pub fn count_squares(curves: &[Curve]) -> u64 {
    dispatch!(Level::new(), _ => {
        let mut sheet = Sheet::BLANK;
        for &curve in curves {
            sheet.press(curve);
        }
        sheet.count()
    })
}

impl Sheet {
    pub const BLANK: Self = Self([[0; _]; _]);

    #[inline(always)]
    fn press(&mut self, curve: Curve) {
        let corner = curve.bounds().min;
        let (x, band, down) = (corner.x as usize, corner.y as usize / 64, corner.y & 63);
        stamp::press(stamp::of(curve), down, &mut self.0[band][x..x + stamp::SIDE]);
        stamp::press(stamp::of(curve), down - 64, &mut self.0[band + 1][x..x + stamp::SIDE]);
    }

    /// Takes a point of the grid.
    pub fn mark(&mut self, Point { x, y }: Point) {
        self.0[y as usize / 64][x as usize] |= 1 << (y & 63);
    }

    pub fn has(&self, point @ Point { x, y }: Point) -> bool {
        GRID.contains(point) && self.0[y as usize / 64][x as usize] >> (y & 63) & 1 == 1
    }

    #[inline(always)]
    pub fn count(&self) -> u64 {
        let mut count = 0;
        for x in 0..SIDE - 1 {
            let [upper, lower] = self.squares_at(x);
            count += upper.count_ones() + lower.count_ones();
        }
        count.into()
    }

    /// The top-left corners of the squares.
    pub fn squares(&self) -> impl Iterator<Item = Point> {
        (0..SIDE - 1).flat_map(move |x| {
            let words = (0..).step_by(64).zip(self.squares_at(x));
            words.flat_map(move |(top, word)| {
                rules::rows_of(word).map(move |y| Point::new(x as i64, top + y))
            })
        })
    }

    #[inline(always)]
    fn squares_at(&self, x: usize) -> [u64; 2] {
        let [upper, lower, _] = &self.0;
        [
            rules::squares([upper[x], lower[x]], [upper[x + 1], lower[x + 1]]),
            rules::squares([lower[x], 0], [lower[x + 1], 0]),
        ]
    }
}
