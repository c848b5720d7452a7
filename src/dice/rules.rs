//! The rules, stated once. Every way of moving the die goes through [`play`].
//!
//! Whether a command is ignored and whether a cell is 0 are both coin tosses to a processor, so
//! neither is a branch here. One pass finds the moves, which depend on no cell's value, and a
//! second makes them, with the die in a vector register.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::die::{LATEST, ROLLS, Roll};
use super::walk::{self, Moves};
use super::{Board, Direction, Face, Journal};

/// The statement's rules are the defaults. A mistake overrides them.
pub trait Rules {
    /// Takes the die's position along the commands, and lists the moves that it makes.
    #[inline(always)]
    fn walk<S: Simd, const N: usize>(
        &self,
        simd: S,
        board: &mut Board,
        commands: &[u8],
        moves: &mut Moves<N>,
    ) {
        walk::within_the_map(simd, board, commands, moves);
    }

    /// One move onto a cell. Returns the die.
    #[inline(always)]
    fn tip<S: Simd>(&self, die: u8x16<S>, command: u8, cell: &mut u8) -> u8x16<S> {
        exchange(roll(die, &ROLLS[Direction::from_number(command) as usize]), cell)
    }
}

pub struct Judge;

impl Rules for Judge {}

#[inline(always)]
pub fn roll<S: Simd>(die: u8x16<S>, roll: &Roll) -> u8x16<S> {
    die.swizzle_dyn_within_blocks(u8x16::from_slice(die.simd, roll))
}

/// A cell of 0 gets a copy of the bottom face. Any other gives its number to that face and
/// becomes 0.
#[inline(always)]
pub fn exchange<S: Simd>(die: u8x16<S>, cell: &mut u8) -> u8x16<S> {
    const BOTTOM: usize = Face::Bottom as usize;
    let only_bottom = u8x16::from_fn(die.simd, |face| if face == BOTTOM { 255 } else { 0 });
    let offered = u8x16::splat(die.simd, *cell) & only_bottom;
    let kept = offered.simd_eq(0).select(die, u8x16::splat(die.simd, 0));
    *cell = kept.to_array()[BOTTOM];
    kept | offered
}

/// Follows checked command numbers `N` at a time, and hands the tops of each lot to `print`.
#[inline]
pub fn play<const N: usize>(
    rules: &impl Rules,
    board: &mut Board,
    commands: &[u8],
    mut journal: Option<&mut Journal>,
    mut print: impl FnMut(&[u8]),
) {
    let (mut moves, mut tops) = (Moves::<N>::new(), [0; N]);
    dispatch!(Level::new(), simd => for lot in commands.chunks(N) {
        moves.count = 0;
        rules.walk(simd, board, lot, &mut moves);
        if let Some(journal) = &mut journal {
            journal.protect(&board.cells, &moves.cells[..moves.count]);
        }
        make(simd, rules, board, &moves, &mut tops);
        print(&tops[..moves.count]);
    })
}

#[inline(always)]
fn make<S: Simd, const N: usize>(
    simd: S,
    rules: &impl Rules,
    board: &mut Board,
    moves: &Moves<N>,
    tops: &mut [u8; N],
) {
    let cells = board.cells.as_mut_slice();
    let mut die = u8x16::from_fn(simd, |face| board.die.0.get(face).copied().unwrap_or(0));
    // The die remembers its last eight tops, so they are fetched eight at a time.
    let whole = moves.count / 8;
    let eights = moves.cells.as_chunks::<8>().0.iter().zip(moves.commands.as_chunks::<8>().0);
    for (tops, (&places, &commands)) in tops.as_chunks_mut::<8>().0[..whole].iter_mut().zip(eights)
    {
        for i in 0..8 {
            die = rules.tip(die, commands[i], &mut cells[places[i] as usize]);
        }
        tops.copy_from_slice(&die.to_array()[LATEST - 7..]);
    }
    for i in 8 * whole..moves.count {
        die = rules.tip(die, moves.commands[i], &mut cells[moves.cells[i] as usize]);
        tops[i] = die.to_array()[LATEST];
    }
    board.die.0.copy_from_slice(&die.to_array()[..6]);
}
