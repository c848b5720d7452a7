//! What the search for a fix knows of programs that draw dragon curves.
//!
//! [`DragonAdditions`] hands it the slips in turning by quarters, and the edits for a square's `corners`.

mod corners;

use crate::problem::EditKind::{AddCheck, FlipSign, OffByOne, Replace, Wrap};
use crate::repair::Context::{Amount, Anywhere, Value};
use crate::repair::{Additions, Family, Rewrite, rewrite};

pub struct DragonAdditions;

/// A curve has `1 << generation` segments, and people double or square the generation instead. A
/// quarter turn is `(direction + 1) % 4`, and people turn the other way, not at all, or past 3.
/// Those who turn a point leave out a minus, which mirrors it. Four corners that are only
/// compared with each other may all be empty.
const REWRITES: &[Rewrite] = &[
    rewrite(Replace, Anywhere, "2 * $a", "1 << $a", 5.0),
    rewrite(Replace, Anywhere, "$a * 2", "1 << $a", 5.0),
    rewrite(Replace, Anywhere, "$a * $a", "1 << $a", 4.0),
    rewrite(Wrap, Anywhere, "($a - 1) % 4", "($a + 3) % 4", 4.5),
    rewrite(FlipSign, Anywhere, "($a + 1) % $b", "($a + 3) % $b", 5.5),
    rewrite(FlipSign, Anywhere, "($a + 3) % $b", "($a + 1) % $b", 3.0),
    rewrite(FlipSign, Value, "-$a, $b", "-$a, -$b", 5.5),
    rewrite(FlipSign, Value, "$a, -$b", "-$a, -$b", 5.5),
    rewrite(FlipSign, Value, "$a, $b", "-$a, $b", 6.5),
    rewrite(FlipSign, Value, "$a, $b", "$a, -$b", 6.5),
    rewrite(OffByOne, Anywhere, "$a % 4", "($a + 1) % 4", 6.0),
    rewrite(Wrap, Anywhere, "$a % $b", "$a % 4", 3.0),
    rewrite(Wrap, Value, "$a + 1", "($a + 1) % 4", 4.0),
    rewrite(Wrap, Value, "$a + $b", "($a + $b) % 4", 6.5),
    rewrite(Wrap, Value, "$a[$b]", "($a[$b] + 1) % 4", 7.5),
    rewrite(Wrap, Amount, "$a", "$a % 4", 7.5),
    rewrite(AddCheck, Anywhere, "$a == $b == $c == $d", "$a == $b == $c == $d == 1", 2.0)
        .because("reason-all-equal"),
];

impl Additions for DragonAdditions {
    fn families(&self) -> &'static [Family] {
        &[corners::draft]
    }

    fn rewrites(&self) -> &'static [Rewrite] {
        REWRITES
    }

    /// A curve of generation 10 has 1,025 points.
    fn array_sizes(&self) -> &'static [i64] {
        &[1025]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_labelled_fixes_rank_as_well_as_they_did() {
        crate::repair::testing::assert_ranks_hold("dragon", &DragonAdditions);
    }
}
