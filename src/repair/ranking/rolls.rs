//! An edit that makes a roll sound is likely to be the fix, and one that spoils a roll is not.

use std::ops::Range;

use crate::repair::deed::Deed;
use crate::repair::edits::Edit;
use crate::repair::patch::applied;
use crate::repair::shuffle::{Moves, Shuffle, inverse};
use crate::syntax::tree::Tree;

#[derive(PartialEq, PartialOrd)]
enum Health {
    /// It loses a face, or moves an odd number of them.
    Broken,
    /// No other roll undoes it.
    Unmatched,
    Sound,
}

/// Takes the bytes from the edit's first patch to its last.
pub fn surprise(tree: &Tree, shuffles: &[Shuffle], edit: &Edit, span: Range<usize>) -> f32 {
    let health = |moves: &Option<Moves>, own: &Shuffle| match moves.as_ref().map(inverse) {
        None => Health::Broken,
        Some(moves) if moves.len() % 2 == 1 => Health::Broken,
        undoing if shuffles.iter().any(|it| it.range != own.range && it.moves == undoing) => {
            Health::Sound
        }
        _ => Health::Unmatched,
    };
    let is_near =
        |it: &&Shuffle| it.range.start <= span.end + 100 && span.start <= it.range.end + 100;
    let touched = shuffles.iter().filter(is_near).filter(|_| !edit.deeds.has(Deed::Jump));
    let surprises = touched.filter_map(|shuffle| {
        let range = extent(tree, shuffle);
        let after = applied(&tree.bare, range.clone(), edit.patches())
            .filter(|after| *after != tree.bare[range])?;
        Some(match (health(&shuffle.moves, shuffle), health(&shuffle.moves_of(&after), shuffle)) {
            (Health::Sound, _) | (Health::Unmatched, Health::Broken) => 3.0,
            (_, Health::Sound) => -4.5,
            (Health::Broken, Health::Unmatched) => -3.0,
            // If all are broken, it is their form that was not understood.
            _ if shuffles.iter().all(Shuffle::loses_a_value) => 0.0,
            _ => 1.0,
        })
    });
    let surprises: Vec<f32> = surprises.collect();
    surprises.iter().sum::<f32>() / surprises.len().max(1) as f32
}

/// Its bytes, with the line ends around it, since that is where statements are added.
fn extent(tree: &Tree, shuffle: &Shuffle) -> Range<usize> {
    let Range { start, end } = shuffle.range;
    if shuffle.statements.is_empty() || tree.line(start) == 1 {
        return start..end;
    }
    let lines = tree.line_around(tree.line_around(start).start - 1).end..tree.line_around(end).end;
    let is_blank =
        |range: Range<usize>| tree.bare.get(range).is_some_and(|it| it.trim().is_empty());
    if is_blank(lines.start..start) && is_blank(end..lines.end) { lines } else { start..end }
}
