//! What usually mends the mistakes that a program for any problem can make: in reading its input, and
//! in its table of steps. Each problem's `remedies` adds its own to these.

use super::EditKind::*;
use super::{Remedy, Roles};

pub const SWAP_WHERE_READ: Remedy = Remedy::new(&[SwapAxes, Reorder], &[Roles::READ, Roles::PASS]);
pub const CONVERT_TO_NUMBERS: Remedy = Remedy::new(&[Convert], &[Roles::READ, Roles::INIT]);
pub const ENLARGE_THE_ARRAY: Remedy = Remedy::new(&[Enlarge], &[Roles::SIZE]);
pub const FOLLOW_EVERY_ITEM: Remedy =
    Remedy::new(&[OffByOne], &[Roles::LOOP, Roles::GUARD, Roles::READ]);
pub const READ_WITHOUT_OFFSET: Remedy =
    Remedy::new(&[Delete, ShiftOrigin, OffByOne], &[Roles::READ, Roles::STEP]);
pub const USE_WHAT_WAS_READ: Remedy =
    Remedy::new(&[Replace, Add, Alias], &[Roles::READ, Roles::PASS]);

pub const CORRECT_ONE_STEP: Remedy = Remedy::new(
    &[FlipSign, Jump, OffByOne, SwapAxes, Replace],
    &[Roles::TABLE, Roles::STEP, Roles::CASE],
);
pub const REORDER_THE_STEPS: Remedy =
    Remedy::new(&[Reorder, FlipSign, SwapAxes], &[Roles::TABLE, Roles::CASE, Roles::STEP]);
