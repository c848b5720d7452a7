//! What usually mends each kind of mistake, and in which code. Every mistake names one of these, and
//! the search for a fix tries the edits that fit it first.

use crate::problem::EditKind::*;
pub use crate::problem::common_remedies::*;
use crate::problem::{Remedy, Roles};

pub const SWAP_THE_SIZES: Remedy =
    Remedy::new(&[SwapAxes, Reorder], &[Roles::SIZE, Roles::LOOP, Roles::CELL]);
pub const MAKE_EACH_ROW_ANEW: Remedy = Remedy::new(&[Alias], &[Roles::SIZE, Roles::INIT]);

pub const STORE_THE_POSITION: Remedy =
    Remedy::new(&[Add, Alias, Replace], &[Roles::STEP, Roles::PASS]);
pub const RENUMBER_THE_STEPS: Remedy =
    Remedy::new(&[ShiftOrigin, OffByOne], &[Roles::TABLE, Roles::STEP, Roles::READ, Roles::CASE]);

pub const TEST_FOR_NEGATIVES: Remedy = Remedy::new(&[AddCheck], &[Roles::GUARD, Roles::STEP]);
pub const MOVE_A_WALL: Remedy = Remedy::new(&[OffByOne, ShiftOrigin, AddCheck], &[Roles::GUARD]);
pub const COMPARE_THE_OTHER_AXIS: Remedy = Remedy::new(&[SwapAxes, Replace], &[Roles::GUARD]);
pub const CORRECT_THE_BOUNDS_TEST: Remedy =
    Remedy::new(&[Logic, AddCheck, Replace, Jump], &[Roles::GUARD]);

pub const GO_ON_TO_THE_NEXT_COMMAND: Remedy = Remedy::new(&[Jump], &[Roles::GUARD]);
pub const LEAVE_THE_POSITION: Remedy = Remedy::new(
    &[UndoMove, Move, Alias, Replace, FlipSign],
    &[Roles::GUARD, Roles::STEP, Roles::PASS],
);
pub const PRINT_ONLY_AFTER_A_MOVE: Remedy =
    Remedy::new(&[Move, AddCheck, Jump], &[Roles::PRINT, Roles::GUARD, Roles::CALL]);
pub const CLAMP_WITHIN_THE_MAP: Remedy = Remedy::new(&[OffByOne], &[Roles::GUARD, Roles::STEP]);
pub const ACT_ONLY_AFTER_A_MOVE: Remedy =
    Remedy::new(&[Move, AddCheck, Jump], &[Roles::COPY, Roles::CALL, Roles::CASE, Roles::CELL]);

pub const START_AT_ZERO: Remedy = Remedy::new(&[Zero], &[Roles::INIT, Roles::TABLE, Roles::SIZE]);

pub const ROLL_FROM_A_COPY: Remedy = Remedy::new(&[Alias, Reverse, Move, Add], &[Roles::COPY]);
pub const RENUMBER_THE_ROLLS: Remedy =
    Remedy::new(&[ShiftOrigin, OffByOne], &[Roles::COPY, Roles::TABLE, Roles::PASS, Roles::CASE]);
pub const CORRECT_A_ROLL: Remedy = Remedy::new(
    &[Replace, Reorder, Jump, Move, Reverse, Alias, Add, FlipSign],
    &[Roles::COPY, Roles::TABLE, Roles::CASE],
);

pub const CLEAR_THE_CELL: Remedy = Remedy::new(&[Reset, Branch, Alias, Reorder], &[Roles::CELL]);
pub const COPY_TO_THE_CELL: Remedy =
    Remedy::new(&[Branch, Move, Add, Alias, Reorder], &[Roles::CELL]);
pub const KEEP_THE_BOTTOM: Remedy = Remedy::new(&[Delete, Move], &[Roles::CELL]);
pub const TELL_ZERO_APART: Remedy = Remedy::new(&[Branch, Reorder, Replace], &[Roles::CELL]);
pub const ROLL_FIRST: Remedy = Remedy::new(&[Move], &[Roles::CELL, Roles::COPY, Roles::CALL]);
pub const USE_THE_NEW_CELL: Remedy = Remedy::new(&[Replace, Move], &[Roles::CELL, Roles::STEP]);
pub const INDEX_BY_ROW_FIRST: Remedy = Remedy::new(&[SwapAxes], &[Roles::CELL]);
pub const CORRECT_THE_COPY: Remedy = Remedy::new(&[Replace, Logic, OffByOne], &[Roles::CELL]);

pub const KEEP_THE_NUMBERS: Remedy = Remedy::new(
    &[Alias, Convert, Move, Logic],
    &[Roles::COPY, Roles::CELL, Roles::READ, Roles::PASS],
);
pub const MOVE_THE_PRINT: Remedy = Remedy::new(&[Move], &[Roles::PRINT]);
pub const PRINT_THE_TOP: Remedy = Remedy::new(&[Replace], &[Roles::PRINT]);
