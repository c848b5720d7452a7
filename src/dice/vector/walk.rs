//! Finds which commands move the die, sixteen at a time. One that would leave the map is ignored.
//!
//! A wide vector here has a lane for each command twice: for its row, and then for its column.

use fearless_simd::{i8x16, i8x32, prelude::*, u8x16, u8x32};

use super::{LANES, Roller, STRETCH};
use crate::dice::{Direction, Position, Shape};

/// Hands the roller the commands that are not ignored, and returns where they take the die.
/// Either the commands or both sides of the map are no longer than a [`STRETCH`].
#[inline(always)]
pub(super) fn walk<S: Simd>(
    shape: Shape,
    Position { row, column }: Position,
    commands: &[[u8; LANES]],
    roller: &mut Roller<S>,
) -> Position {
    let simd = roller.simd();
    let (south, east) = (shape.rows - 1 - row, shape.columns - 1 - column);
    let (down, across) = if row.min(column).min(south).min(east) >= STRETCH as i32 {
        walk_freely(commands, roller)
    } else {
        walk_between_walls(
            [-distances(simd, row, column), distances(simd, south, east)],
            commands,
            roller,
        )
    };
    Position { row: row + i32::from(down), column: column + i32::from(across) }
}

/// Walks where no wall is within reach. Returns the change of row and of column.
#[inline(always)]
fn walk_freely<S: Simd>(batches: &[[u8; LANES]], roller: &mut Roller<S>) -> (i8, i8) {
    let mut sum = i8x32::splat(roller.simd(), 0);
    for batch in batches {
        let commands = u8x16::from_slice(sum.simd, batch);
        roller.enqueue(commands, !commands.simd_eq(0));
        sum += steps(commands);
    }
    let (down, across) = sum.split();
    (down.reduce_sum(), across.reduce_sum())
}

/// Walks between walls, given as offsets from the start. Returns the change of row and of column.
#[inline(always)]
fn walk_between_walls<S: Simd>(
    walls: [i8x32<S>; 2],
    batches: &[[u8; LANES]],
    roller: &mut Roller<S>,
) -> (i8, i8) {
    let simd = roller.simd();
    let mut here = i8x32::splat(simd, 0);
    for batch in batches {
        let commands = u8x16::from_slice(simd, batch);
        // Seen from a die that no wall stops, it is the walls that move.
        let sums = prefix_sums(steps(commands));
        let path = sums + prefix_clamps(here, [walls[0] - sums, walls[1] - sums]);
        let (down, across) = (path - here.slide_within_blocks::<15>(path)).split();
        let moved = !(down | across).simd_eq(0);
        here = path.swizzle_dyn_within_blocks(u8x32::splat(simd, LANES as u8 - 1));
        roller.enqueue(commands.compress(moved), moved);
    }
    (here.to_array()[0], here.to_array()[LANES])
}

/// Looks up each command's change of row and of column.
#[inline(always)]
fn steps<S: Simd>(commands: u8x16<S>) -> i8x32<S> {
    const OFFSETS: [i8; 2 * LANES] = {
        let (mut table, mut i) = ([0; 2 * LANES], 0);
        while i < 4 {
            (table[i + 1], table[LANES + i + 1]) = Direction::ALL[i].offset();
            i += 1;
        }
        table
    };
    i8x32::from_slice(commands.simd, &OFFSETS).swizzle_dyn_within_blocks(commands.combine(commands))
}

/// Spreads the distances to two walls over the lanes. A wall that is out of reach is put just out
/// of reach, so that its distance fits a byte.
#[inline(always)]
fn distances<S: Simd>(simd: S, rows: i32, columns: i32) -> i8x32<S> {
    let rows = i8x16::splat(simd, rows.min(STRETCH as i32) as i8);
    rows.combine(i8x16::splat(simd, columns.min(STRETCH as i32) as i8))
}

/// Computes prefix sums: each lane adds the lane 1, 2, 4 and 8 before it.
#[inline(always)]
fn prefix_sums<S: Simd>(mut sums: i8x32<S>) -> i8x32<S> {
    let zeros = i8x32::splat(sums.simd, 0);
    sums += zeros.slide_within_blocks::<15>(sums);
    sums += zeros.slide_within_blocks::<14>(sums);
    sums += zeros.slide_within_blocks::<12>(sums);
    sums + zeros.slide_within_blocks::<8>(sums)
}

/// Computes where a value ends up, from `start`, as it is clamped by each lane's walls in turn.
///
/// Two clamps in a row are again one clamp, so lanes merge as in [`prefix_sums`].
#[inline(always)]
fn prefix_clamps<S: Simd>(start: i8x32<S>, walls: [i8x32<S>; 2]) -> i8x32<S> {
    #[inline(always)]
    fn merge<S: Simd, const KEPT: usize>([low, high]: [i8x32<S>; 2]) -> [i8x32<S>; 2] {
        let least = i8x32::splat(low.simd, i8::MIN);
        let most = i8x32::splat(low.simd, i8::MAX);
        [
            least.slide_within_blocks::<KEPT>(low).max(low),
            most.slide_within_blocks::<KEPT>(high).max(low).min(high),
        ]
    }
    let [low, high] = merge::<S, 8>(merge::<S, 12>(merge::<S, 14>(merge::<S, 15>(walls))));
    start.max(low).min(high)
}
