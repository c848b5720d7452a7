//! Follows the rules at vector speed, for `Board::run`.
//!
//! A processor cannot predict whether a command is ignored or whether a cell is 0, so neither is a
//! branch here. [`walk()`] finds the commands that move the die, which depend on no cell's value.
//! It hands them to a [`Roller`], which makes the moves with the die in a vector register.

mod walk;

use fearless_simd::{mask8x16, prelude::*, u8x16};

use super::undo_log::{MAX_UNPROTECTED, UndoLog};
use super::{Board, Die, Direction, Face};
use walk::walk;

/// How many commands are taken at once.
pub const LANES: usize = 16;

/// How many commands are walked from one origin, so that every offset from it fits a byte.
pub const STRETCH: usize = 6 * LANES;
const _: () = assert!(STRETCH <= MAX_UNPROTECTED);

/// The die's vector holds its faces, and in its last lanes this many recent tops.
const RECENT_TOPS: usize = 8;

/// Each roll as a shuffle of the die's vector, which names for every lane the lane that it comes
/// from. The same shuffle moves the recent tops on by one, and adds the new top.
static SHUFFLES: [[u8; LANES]; 4] = {
    /// Keeps the faces where they are, and moves the recent tops down by one lane.
    const SHIFT_TOPS: [u8; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, 0];
    let (mut shuffles, mut i) = ([SHIFT_TOPS; 4], 0);
    while i < 16 {
        let (direction, place) = (Direction::ALL[i / 4], i % 4);
        let shuffle = &mut shuffles[direction as usize];
        let ring = Face::ring(direction);
        shuffle[ring[(place + 1) % 4] as usize] = ring[place] as u8;
        shuffle[LANES - 1] = shuffle[Face::Top as usize];
        i += 1;
    }
    shuffles
};

/// Follows checked command numbers, and adds the top after each move to `tops`.
#[inline(always)]
pub fn run<S: Simd>(
    simd: S,
    board: &mut Board,
    commands: &[u8],
    mut undo_log: Option<&mut UndoLog>,
    tops: &mut Vec<u8>,
) {
    let shape = board.shape;
    let mut position = board.position;
    let before = tops.len();
    tops.resize(before + commands.len().next_multiple_of(LANES), 0);
    let mut roller = Roller::new(simd, board, &mut tops[before..]);

    // The last batch is padded with the command 0, which goes nowhere and so counts as ignored.
    let (whole, rest) = commands.as_chunks::<LANES>();
    let padded = [std::array::from_fn(|i| rest.get(i).copied().unwrap_or(0))];
    // On a small map the walls themselves keep every offset small.
    let is_small = shape.rows.max(shape.columns) <= STRETCH as i32;
    let stretches = whole.chunks(if is_small { usize::MAX } else { STRETCH / LANES });
    for stretch in stretches.chain((!rest.is_empty()).then_some(&padded[..])) {
        if let Some(undo_log) = &mut undo_log {
            undo_log.protect(roller.cells, position);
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
    /// The index of the cell under the die.
    at: usize,
    /// What a move in each direction adds to that index.
    strides: [isize; 4],
    /// A queue of moves that turns into the output: making a move replaces it with its top.
    queue: &'a mut [u8],
    /// How many moves have been made, and how many have been queued, those included.
    made: usize,
    queued: usize,
}

impl<'a, S: Simd> Roller<'a, S> {
    #[inline(always)]
    fn new(simd: S, board: &'a mut Board, queue: &'a mut [u8]) -> Self {
        let strides = std::array::from_fn(|number| {
            let (rows, columns) = Direction::from_number(number as u8).offset();
            rows as isize * board.shape.columns as isize + columns as isize
        });
        let die = u8x16::from_fn(simd, |face| board.die.0.get(face).copied().unwrap_or(0));
        let at = board.shape.index(board.position);
        Self { die, cells: &mut board.cells, at, strides, queue, made: 0, queued: 0 }
    }

    #[inline(always)]
    fn simd(&self) -> S {
        self.die.simd
    }

    /// Queues the moves in the first lanes, as many as `moved` has set. It then makes only moves
    /// that were queued before, so that the processor can walk and roll at once.
    #[inline(always)]
    fn enqueue(&mut self, moves: u8x16<S>, moved: mask8x16<S>) {
        moves.store_slice(&mut self.queue[self.queued..][..LANES]);
        if self.queued - self.made >= LANES {
            for _ in 0..LANES / RECENT_TOPS {
                self.make_moves(RECENT_TOPS);
            }
        }
        self.queued += moved.to_bitmask().count_ones() as usize;
    }

    /// Makes the next moves, [`RECENT_TOPS`] at most, and puts their tops in their place.
    #[inline(always)]
    fn make_moves(&mut self, count: usize) {
        let moves = &mut self.queue[self.made..][..count];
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

    /// Makes the moves that are left, and returns the die and the number of all the moves.
    #[inline(always)]
    fn finish(mut self) -> (Die, usize) {
        while self.made < self.queued {
            self.make_moves(1);
        }
        let faces = self.die.to_array();
        (Die(std::array::from_fn(|face| faces[face])), self.made)
    }
}

/// Copies between the bottom face and a cell, with no branch. A cell of 0 gets a copy of the face,
/// and any other gives its number to the face and becomes 0.
#[inline(always)]
fn exchange<S: Simd>(die: u8x16<S>, cell: &mut u8) -> u8x16<S> {
    const BOTTOM: usize = Face::Bottom as usize;
    let others = mask8x16::from_bitmask(die.simd, !(1 << BOTTOM));
    let offered = u8x16::splat(die.simd, *cell);
    let is_zero = offered.simd_eq(0);
    *cell = is_zero.select(die, u8x16::splat(die.simd, 0)).to_array()[BOTTOM];
    (is_zero | others).select(die, offered)
}
