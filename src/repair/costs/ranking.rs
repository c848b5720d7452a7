//! What the rest of a program adds to an edit's cost. Programs are regular, so an edit that ends an
//! oddity is likely to be the fix, and one that makes an oddity is not.

/// Nobody means to write the same clause twice. An edit that ends such a repeat gets as much off.
pub const REPEATED_CLAUSE_EXTRA: f32 = 3.0;

/// `0 <= i < n` is how limits are written, so it is seldom the slip.
pub const BREAKS_HALF_OPEN_EXTRA: f32 = 2.2;
/// A loop that starts at 1 and stops before `n` is a round short.
pub const STARTS_AT_ONE_EXTRA: f32 = -1.0;
/// A loop that looks at the next element must stop one sooner.
pub const LOOKS_AHEAD_EXTRA: f32 = -0.5;

/// A cell that appears once is suspect beside a similar one that appears often.
pub const TO_COMMONER_CELL_EXTRA: f32 = -1.5;
pub const TO_UNSEEN_CELL_EXTRA: f32 = 1.0;

/// What is written for one axis is written alike for the other.
pub const MAKES_SYMMETRY_EXTRA: f32 = -2.5;
pub const BREAKS_SYMMETRY_EXTRA: f32 = 1.2;

/// What is declared is meant to be used.
pub const USES_UNUSED_EXTRA: f32 = -2.0;
pub const LEAVES_UNUSED_EXTRA: f32 = 1.5;

/// A member that is set from a variable of the same name, as in `this.row = row`, is seldom the slip.
pub const BREAKS_SAME_NAME_EXTRA: f32 = 2.5;

/// A statement that should do nothing is better deleted.
pub const SELF_ASSIGNMENT_EXTRA: f32 = 6.0;
