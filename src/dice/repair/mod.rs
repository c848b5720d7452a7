//! What the search for a fix knows of programs that roll a die.
//!
//! [`DiceAdditions`] hands it three families of edits, for the `exchange` between a cell and a face, the
//! `faces`, and `cycles` of copies. `rolls` has it prefer edits that leave each roll one of the die's
//! `permutations`.

mod cycles;
mod exchange;
mod faces;
mod permutations;
mod rolls;

use crate::problem::EditKind::Replace;
use crate::repair::{Additions, Analysis, Context, Edit, Family, Rewrite, rewrite};
use crate::syntax::tree::Node;

const FACES: usize = 6;

pub struct DiceAdditions;

/// Prints the opposite face, for a program that prints the bottom and not the top. The numbers of
/// opposite faces add up to 5 if they count from 0, and otherwise to 7.
const OPPOSITE_FACE: &[Rewrite] = &[
    rewrite(Replace, Context::Print, "$a[$b]", "$a[5 - $b]", 6.5),
    rewrite(Replace, Context::Print, "$a[$b]", "$a[7 - $b]", 6.5),
];

impl Additions for DiceAdditions {
    fn families(&self) -> &'static [Family] {
        &[exchange::draft, faces::draft, cycles::draft]
    }

    fn rewrites(&self) -> &'static [Rewrite] {
        OPPOSITE_FACE
    }

    /// There are up to 1,000 commands, which may be counted from 1.
    fn array_sizes(&self) -> &'static [i64] {
        &[1001]
    }

    fn is_table(&self, node: Node) -> bool {
        faces::is_spelled_order(node)
    }

    fn adjust_costs<'t>(&self, analysis: &Analysis<'t>, edits: &mut Vec<Edit<'t>>) {
        rolls::adjust_costs(analysis, edits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_labelled_fixes_rank_as_well_as_they_did() {
        crate::repair::testing::assert_ranks_hold("dice", &DiceAdditions);
    }
}
