//! What usually mends each kind of mistake, and in which code. Every mistake names one of these, and
//! the search for a fix tries the edits that fit it first.

use crate::problem::EditKind::*;
pub use crate::problem::common_remedies::*;
use crate::problem::{Remedy, Roles};

pub const REVERSE_THE_LIST: Remedy =
    Remedy::new(&[Reverse, Move], &[Roles::SEQUENCE, Roles::LOOP, Roles::INIT]);
pub const TURN_THE_OTHER_WAY: Remedy =
    Remedy::new(&[FlipSign], &[Roles::SEQUENCE, Roles::STEP, Roles::TABLE, Roles::CASE]);
pub const GROW_FROM_A_COPY: Remedy = Remedy::new(&[Alias], &[Roles::SEQUENCE, Roles::COPY]);
pub const TAKE_MODULO_4: Remedy = Remedy::new(&[Wrap], &[Roles::SEQUENCE]);
pub const CORRECT_THE_REVERSAL: Remedy = Remedy::new(
    &[OffByOne, ShiftOrigin, Move, Alias],
    &[Roles::SEQUENCE, Roles::LOOP, Roles::INIT],
);
pub const CORRECT_THE_TURN: Remedy = Remedy::new(
    &[Replace, FlipSign, Wrap, Jump, SwapAxes, OffByOne],
    &[Roles::SEQUENCE, Roles::TABLE, Roles::STEP, Roles::CASE],
);

pub const DRAW_GENERATION_0: Remedy =
    Remedy::new(&[Add, Delete, Move], &[Roles::CELL, Roles::GUARD, Roles::INIT]);
pub const MAKE_ROOM_FOR_A_CURVE: Remedy =
    Remedy::new(&[Enlarge, OffByOne], &[Roles::SIZE, Roles::LOOP]);
pub const CORRECT_THE_LOOP_COUNT: Remedy = Remedy::new(&[OffByOne], &[Roles::LOOP, Roles::GUARD]);

pub const MARK_THE_END: Remedy = Remedy::new(&[Add, OffByOne, Move], &[Roles::CELL, Roles::LOOP]);
pub const MARK_THE_POINT: Remedy = Remedy::new(&[Add], &[Roles::CELL, Roles::SEQUENCE]);
pub const SWAP_THE_INDICES: Remedy = Remedy::new(&[SwapAxes], &[Roles::CELL, Roles::PASS]);
pub const WALK_THE_RIGHT_STEPS: Remedy = Remedy::new(&[OffByOne], &[Roles::LOOP]);
pub const MARK_EACH_STEP: Remedy =
    Remedy::new(&[Move, Add, Replace, Reset], &[Roles::CELL, Roles::STEP]);

pub const START_EACH_CURVE_AFRESH: Remedy =
    Remedy::new(&[Reset, Alias, Move], &[Roles::INIT, Roles::SEQUENCE]);

pub const MAKE_EACH_LINE_ANEW: Remedy = Remedy::new(&[Alias], &[Roles::SIZE]);
pub const SET_THE_MARK: Remedy = Remedy::new(&[Replace, OffByOne], &[Roles::CELL]);
pub const ENLARGE_THE_GRID: Remedy =
    Remedy::new(&[Enlarge, OffByOne], &[Roles::SIZE, Roles::GUARD, Roles::LOOP]);

pub const SCAN_TO_99: Remedy =
    Remedy::new(&[OffByOne, Enlarge], &[Roles::LOOP, Roles::GUARD, Roles::SIZE]);
pub const CORRECT_THE_SCAN: Remedy = Remedy::new(&[OffByOne], &[Roles::LOOP, Roles::GUARD]);

pub const CORRECT_THE_CORNERS: Remedy =
    Remedy::new(&[Replace, AddCheck, Logic, OffByOne, ShiftOrigin], &[Roles::CELL, Roles::TABLE]);

pub const START_THE_COUNT_AT_ZERO: Remedy = Remedy::new(&[Zero], &[Roles::INIT]);
pub const CORRECT_THE_TOTAL: Remedy =
    Remedy::new(&[Move, Reset, Delete, Jump, Replace], &[Roles::PRINT, Roles::INIT, Roles::CELL]);
