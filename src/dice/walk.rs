//! Where commands take the die: one that would leave the map is ignored.

use fearless_simd::{i8x16, i8x32, prelude::*, u8x16};

use super::{Board, Direction, Position};

/// How many commands are walked at once.
pub const LANES: usize = 16;

/// The commands that were not ignored, each with the index of the cell that it leads to.
/// `N` is a multiple of [`LANES`].
pub struct Moves<const N: usize> {
    pub cells: [u32; N],
    pub commands: [u8; N],
    pub count: usize,
}

impl<const N: usize> Moves<N> {
    pub fn new() -> Self {
        Self { cells: [0; N], commands: [0; N], count: 0 }
    }

    pub fn push(&mut self, cell: usize, command: u8) {
        (self.cells[self.count], self.commands[self.count]) = (cell as u32, command);
        self.count += 1;
    }
}

/// Moves the board's position along at most `N` commands, and adds the moves made.
#[inline(always)]
pub fn within_the_map<S: Simd, const N: usize>(
    simd: S,
    board: &mut Board,
    commands: &[u8],
    moves: &mut Moves<N>,
) {
    let (shape, mut position, mut count) = (board.shape, board.position, moves.count);
    let (whole, rest) = commands.as_chunks::<LANES>();
    // Command 0 goes nowhere, so it counts as ignored.
    let padded = std::array::from_fn(|i| rest.get(i).copied().unwrap_or(0));
    for i in 0..commands.len().div_ceil(LANES) {
        let commands = u8x16::from_slice(simd, whole.get(i).unwrap_or(&padded));
        let Position { row, column } = position;
        let behind = room(simd, row, column);
        let ahead = room(simd, shape.rows - 1 - row, shape.columns - 1 - column);
        let offsets = clamped_sums(steps(commands), -behind, ahead);

        let (down, across) = (offsets - earlier::<S, 15>(offsets)).split();
        let moved = !(down | across).simd_eq(0);
        let (rows, columns) = offsets.split();
        position.row += i32::from(rows.to_array()[LANES - 1]);
        position.column += i32::from(columns.to_array()[LANES - 1]);

        let (rows, columns) = (rows.compress(moved).to_array(), columns.compress(moved).to_array());
        let here = shape.index(Position { row, column }) as i32;
        for (lane, cell) in moves.cells[count..count + LANES].iter_mut().enumerate() {
            *cell =
                (here + i32::from(rows[lane]) * shape.columns + i32::from(columns[lane])) as u32;
        }
        commands.compress(moved).store_slice(&mut moves.commands[count..count + LANES]);
        count += moved.to_bitmask().count_ones() as usize;
    }
    (board.position, moves.count) = (position, count);
}

/// Each command's change of row in the lower lanes, and of column in the upper.
#[inline(always)]
fn steps<S: Simd>(commands: u8x16<S>) -> i8x32<S> {
    const OFFSETS: [[i8; LANES]; 2] = {
        let (mut table, mut i) = ([[0; LANES]; 2], 0);
        while i < 4 {
            (table[0][i + 1], table[1][i + 1]) = Direction::ALL[i].offset();
            i += 1;
        }
        table
    };
    let rows = i8x16::from_slice(commands.simd, &OFFSETS[0]).swizzle_dyn_within_blocks(commands);
    rows.combine(i8x16::from_slice(commands.simd, &OFFSETS[1]).swizzle_dyn_within_blocks(commands))
}

/// Distances to two walls. One that no lane can reach may as well be just out of reach.
#[inline(always)]
fn room<S: Simd>(simd: S, rows: i32, columns: i32) -> i8x32<S> {
    let rows = i8x16::splat(simd, rows.min(LANES as i32) as i8);
    rows.combine(i8x16::splat(simd, columns.min(LANES as i32) as i8))
}

/// For each half, the running sum of `steps` when it is held between `low` and `high`.
///
/// A step is "add, then clamp", and two of those in a row are again one "add, then clamp". So each
/// lane merges with the lane 1, 2, 4 and 8 before it, and then stands for all the steps so far.
#[inline(always)]
fn clamped_sums<S: Simd>(steps: i8x32<S>, low: i8x32<S>, high: i8x32<S>) -> i8x32<S> {
    #[inline(always)]
    fn merge<S: Simd, const KEPT: usize>([sum, low, high]: [i8x32<S>; 3]) -> [i8x32<S>; 3] {
        [
            earlier::<S, KEPT>(sum) + sum,
            (earlier::<S, KEPT>(low) + sum).max(low).min(high),
            (earlier::<S, KEPT>(high) + sum).max(low).min(high),
        ]
    }
    let [sum, low, high] =
        merge::<S, 8>(merge::<S, 12>(merge::<S, 14>(merge::<S, 15>([steps, low, high]))));
    sum.max(low).min(high)
}

/// In each half, the first `KEPT` lanes moved to the end, with zeros before them.
#[inline(always)]
fn earlier<S: Simd, const KEPT: usize>(lanes: i8x32<S>) -> i8x32<S> {
    i8x32::splat(lanes.simd, 0).slide_within_blocks::<KEPT>(lanes)
}
