//! The rules at vector speed.
//!
//! Whether a command is ignored and whether a cell is 0 are both coin tosses to a processor, so
//! neither is a branch here. The [`walk()`] finds the moves, which depend on no cell's value, and a
//! [`Roller`] makes them, with the die in a vector register.

mod walk;

use fearless_simd::{mask8x16, prelude::*, u8x16};

use super::{Board, Die, Direction, Face, Journal};
use walk::walk;

/// How many commands are taken at once.
pub const LANES: usize = 16;

/// How many commands are walked from one origin, so that every offset from it fits a byte.
pub const STRETCH: usize = 6 * LANES;

/// The die's vector holds its faces, and in its last lanes a queue of this many latest tops.
const QUEUE: usize = 8;

/// A roll as a shuffle of that vector: for each lane, the lane that it comes from.
static SHUFFLES: [[u8; LANES]; 4] = {
    const STAY: [u8; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, 0];
    let (mut shuffles, mut i) = ([STAY; 4], 0);
    while i < 16 {
        let (direction, place) = (Direction::ALL[i / 4], i % 4);
        let (shuffle, ring) = (&mut shuffles[direction as usize], Face::ring(direction));
        shuffle[ring[(place + 1) % 4] as usize] = ring[place] as u8;
        shuffle[LANES - 1] = shuffle[Face::Top as usize];
        i += 1;
    }
    shuffles
};

/// Follows checked command numbers, and adds the top after each move to `tops`.
#[inline(always)]
pub fn play<S: Simd>(
    simd: S,
    board: &mut Board,
    commands: &[u8],
    mut journal: Option<&mut Journal>,
    tops: &mut Vec<u8>,
) {
    let (shape, mut position, before) = (board.shape, board.position, tops.len());
    tops.resize(before + commands.len().next_multiple_of(LANES), 0);
    let mut roller = Roller::new(simd, board, &mut tops[before..]);

    // Command 0 goes nowhere, so it counts as ignored.
    let (whole, rest) = commands.as_chunks::<LANES>();
    let padded = [std::array::from_fn(|i| rest.get(i).copied().unwrap_or(0))];
    // On a small map the walls themselves keep every offset small.
    let is_small = shape.rows.max(shape.columns) <= STRETCH as i32;
    let stretches = whole.chunks(if is_small { usize::MAX } else { STRETCH / LANES });
    for stretch in stretches.chain((!rest.is_empty()).then_some(&padded[..])) {
        if let Some(journal) = &mut journal {
            journal.protect(roller.cells, position);
        }
        position = walk(shape, position, stretch, &mut roller);
    }
    let count;
    (board.die, count) = roller.finish();
    board.position = position;
    tops.truncate(before + count);
}

/// Makes moves from a board's position, and notes each top.
struct Roller<'a, S: Simd> {
    die: u8x16<S>,
    cells: &'a mut [u8],
    /// Where the die is among the cells, and how far each direction goes among them.
    at: usize,
    strides: [isize; 4],
    /// The tops of the moves that were `made`, and then the moves that were only `taken`.
    bytes: &'a mut [u8],
    made: usize,
    taken: usize,
}

impl<'a, S: Simd> Roller<'a, S> {
    #[inline(always)]
    fn new(simd: S, board: &'a mut Board, bytes: &'a mut [u8]) -> Self {
        let strides = std::array::from_fn(|number| {
            let (rows, columns) = Direction::from_number(number as u8).offset();
            rows as isize * board.shape.columns as isize + columns as isize
        });
        let die = u8x16::from_fn(simd, |face| board.die.0.get(face).copied().unwrap_or(0));
        let at = board.shape.index(board.position);
        Self { die, cells: &mut board.cells, at, strides, bytes, made: 0, taken: 0 }
    }

    #[inline(always)]
    fn simd(&self) -> S {
        self.die.simd
    }

    /// Takes as many of the first lanes as `moved` has set. It makes only moves that it took
    /// before, so that the processor can walk and roll at once.
    #[inline(always)]
    fn take(&mut self, moves: u8x16<S>, moved: mask8x16<S>) {
        moves.store_slice(&mut self.bytes[self.taken..][..LANES]);
        if self.taken - self.made >= LANES {
            for _ in 0..LANES / QUEUE {
                self.make(QUEUE);
            }
        }
        self.taken += moved.to_bitmask().count_ones() as usize;
    }

    /// Makes the next moves, [`QUEUE`] at most, and puts their tops in their place.
    #[inline(always)]
    fn make(&mut self, count: usize) {
        let moves = &mut self.bytes[self.made..][..count];
        for &number in &*moves {
            let direction = Direction::from_number(number) as usize;
            self.at = self.at.wrapping_add_signed(self.strides[direction]);
            let shuffle = u8x16::from_slice(self.die.simd, &SHUFFLES[direction]);
            let rolled = self.die.swizzle_dyn_within_blocks(shuffle);
            self.die = exchange(rolled, &mut self.cells[self.at]);
        }
        moves.copy_from_slice(&self.die.to_array()[LANES - count..]);
        self.made += count;
    }

    /// The die after all the moves, and their number.
    #[inline(always)]
    fn finish(mut self) -> (Die, usize) {
        while self.made < self.taken {
            self.make(1);
        }
        let faces = self.die.to_array();
        (Die(std::array::from_fn(|face| faces[face])), self.made)
    }
}

/// A cell of 0 gets a copy of the bottom face. Any other gives its number to that face and
/// becomes 0.
#[inline(always)]
fn exchange<S: Simd>(die: u8x16<S>, cell: &mut u8) -> u8x16<S> {
    const BOTTOM: usize = Face::Bottom as usize;
    let others = mask8x16::from_bitmask(die.simd, !(1 << BOTTOM));
    let offered = u8x16::splat(die.simd, *cell);
    let is_zero = offered.simd_eq(0);
    *cell = is_zero.select(die, u8x16::splat(die.simd, 0)).to_array()[BOTTOM];
    (is_zero | others).select(die, offered)
}
