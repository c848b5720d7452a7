//! Draws any curves on an unbounded [`Grid`], and counts and lists its points and squares.
//!
//! The grid keeps a tile of bits wherever a curve has been, so its size follows the area covered.

use fearless_simd::dispatch;
use rustc_hash::FxHashMap;

use super::{Curve, Point, bitmap, rules};
use crate::error::{Limit, Poll, Result};
use crate::simd::level;

pub const SEGMENTS: Limit = Limit { things: "segments", power: 32 };

/// How many bitmaps are drawn, or tiles counted, between two polls: under a millisecond's worth.
const POLL_INTERVAL: usize = 4096;
/// With more curves or a later generation than this, building a grid is worth releasing the GIL.
const MAX_LIGHT_CURVES: usize = 256;
const MAX_LIGHT_GENERATION: u8 = 14;

/// A square of 64 × 64 points, with a word for each column.
type Tile = [u64; 64];
/// A tile's place: its top-left point, divided by 64.
type TileKey = (i32, i32);

/// Some curves, with the points that they visit.
pub struct Grid {
    curves: Vec<Curve>,
    /// The index in `tiles` of each tile that has a point.
    tile_indices: FxHashMap<TileKey, u32>,
    tiles: Vec<Tile>,
    squares: u64,
    points: u64,
}

impl Grid {
    /// Draws the curves and counts. O(curves + segments / 1024) in time, and a bit for each point
    /// of the area covered in memory.
    pub fn new(curves: Vec<Curve>, poll: Poll) -> Result<Self> {
        SEGMENTS.check(curves.iter().map(|curve| u128::from(curve.segments())).sum())?;
        let (tile_indices, tiles) = Default::default();
        let mut grid = Self { curves: Vec::new(), tile_indices, tiles, squares: 0, points: 0 };
        dispatch!(level(), _ => grid.draw(&curves, poll).and_then(|()| grid.count(poll)))?;
        Ok(Self { curves, ..grid })
    }

    /// Whether building takes long enough to be worth letting other threads run.
    pub fn is_heavy(curves: &[Curve]) -> bool {
        curves.len() > MAX_LIGHT_CURVES
            || curves.iter().any(|curve| curve.generation > MAX_LIGHT_GENERATION)
    }

    pub fn curves(&self) -> &[Curve] {
        &self.curves
    }

    pub fn count_squares(&self) -> u64 {
        self.squares
    }

    pub fn count_points(&self) -> u64 {
        self.points
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        let key = i32::try_from(x >> 6).ok().zip(i32::try_from(y >> 6).ok());
        key.is_some_and(|key| self.tile(key)[(x & 63) as usize] >> (y & 63) & 1 == 1)
    }

    /// Visits the top-left corner of each square, in order of x and then y.
    pub fn for_each_square<E>(
        &self,
        visit: impl FnMut(Point) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.for_each(|key| self.squares_of(key), visit)
    }

    /// Visits each point, in order of x and then y.
    pub fn for_each_point<E>(
        &self,
        visit: impl FnMut(Point) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.for_each(|key| *self.tile(key), visit)
    }

    /// Visits the points that `bits` sets in each tile, in order of x and then y.
    fn for_each<E>(
        &self,
        bits: impl Fn(TileKey) -> Tile,
        mut visit: impl FnMut(Point) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut keys: Vec<TileKey> = self.tile_indices.keys().copied().collect();
        keys.sort_unstable();
        for strip in keys.chunk_by(|a, b| a.0 == b.0) {
            let tiles: Vec<Tile> = strip.iter().copied().map(&bits).collect();
            for column in 0..64 {
                for (&(x, y), tile) in strip.iter().zip(&tiles) {
                    let corner = Point::new(i64::from(x) * 64 + column as i64, i64::from(y) * 64);
                    rules::rows_of(tile[column])
                        .try_for_each(|row| visit(corner.plus(Point::new(0, row))))?;
                }
            }
        }
        Ok(())
    }

    /// Halves each curve until its parts have bitmaps, and draws those.
    #[inline(always)]
    fn draw(&mut self, curves: &[Curve], poll: Poll) -> Result<()> {
        let (mut parts, mut drawn) = (Vec::new(), 0_u32);
        for &curve in curves {
            let mut next = Some(curve);
            while let Some(part) = next {
                if let Some([old, new]) =
                    part.halves().filter(|_| part.generation > bitmap::MAX_GENERATION)
                {
                    parts.push(new);
                    next = Some(old);
                    continue;
                }
                drawn = drawn.wrapping_add(1);
                if drawn % POLL_INTERVAL as u32 == 0 {
                    poll()?;
                }
                self.draw_small(part)?;
                next = parts.pop();
            }
        }
        Ok(())
    }

    /// Draws a small curve into each of the tiles, four at most, that it overlaps.
    #[inline(always)]
    fn draw_small(&mut self, curve: Curve) -> Result<()> {
        let bounds = curve.bounds();
        let columns = &bitmap::of(curve)[..=(bounds.max.x - bounds.min.x) as usize];
        for x in bounds.min.x >> 6..(bounds.max.x >> 6) + 1 {
            for y in bounds.min.y >> 6..(bounds.max.y >> 6) + 1 {
                let corner = bounds.min.minus(Point::new(x * 64, y * 64));
                // The bitmap begins either left of the tile, or some columns into it.
                let (cut, margin) = ((-corner.x).max(0) as usize, corner.x.max(0) as usize);
                let tile = self.tile_mut((x as i32, y as i32))?;
                bitmap::draw_onto(&columns[cut..], corner.y, &mut tile[margin..]);
            }
        }
        Ok(())
    }

    /// Adds up the squares and the points of all the tiles.
    #[inline(always)]
    fn count(&mut self, poll: Poll) -> Result<()> {
        let ones = |tile: &Tile| tile.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        for (done, (&key, &index)) in self.tile_indices.iter().enumerate() {
            if done % POLL_INTERVAL == POLL_INTERVAL - 1 {
                poll()?;
            }
            self.squares += ones(&self.squares_of(key));
            self.points += ones(&self.tiles[index as usize]);
        }
        Ok(())
    }

    /// Finds the squares whose top-left corner is in a tile. Their other corners may be in the next
    /// tiles.
    #[inline(always)]
    fn squares_of(&self, (x, y): TileKey) -> Tile {
        let (here, below) = (self.tile((x, y)), self.tile((x, y + 1)));
        let mut squares = [0; 64];
        for i in 0..63 {
            squares[i] = rules::squares([here[i], below[i]], [here[i + 1], below[i + 1]]);
        }
        if here[63] != 0 {
            let beyond = [self.tile((x + 1, y))[0], self.tile((x + 1, y + 1))[0]];
            squares[63] = rules::squares([here[63], below[63]], beyond);
        }
        squares
    }

    #[inline(always)]
    fn tile(&self, key: TileKey) -> &Tile {
        self.tile_indices.get(&key).map_or(&[0; 64], |&index| &self.tiles[index as usize])
    }

    #[inline(always)]
    fn tile_mut(&mut self, key: TileKey) -> Result<&mut Tile> {
        let index = match self.tile_indices.get(&key) {
            Some(&index) => index as usize,
            None => {
                self.tile_indices.try_reserve(1)?;
                self.tiles.try_reserve(1)?;
                self.tile_indices.insert(key, self.tiles.len() as u32);
                self.tiles.push([0; 64]);
                self.tiles.len() - 1
            }
        };
        Ok(&mut self.tiles[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dragon::small_grid;
    use crate::error::NEVER_INTERRUPT;

    #[test]
    fn both_grids_count_the_known_squares_of_single_curves() {
        let known = [0, 0, 1, 3, 6, 13, 28, 57, 116, 237, 480, 969, 1956];
        for (generation, squares) in (0..).zip(known) {
            let curves = vec![Curve::new([50, 60, 0, generation]).unwrap()];
            assert_eq!(small_grid::count_squares(&curves), (generation <= 10).then_some(squares));
            assert_eq!(Grid::new(curves, NEVER_INTERRUPT).unwrap().count_squares(), squares);
        }
    }
}
