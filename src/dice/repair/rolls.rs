//! Prices each edit of a roll by whether it makes that roll valid, and adds larger edits where no
//! small one does. A valid roll loses no face, and some other roll undoes it.

use rustc_hash::FxHashSet;
use std::ops::Range;

use super::permutations::{Moves, Roll, inverse};
use crate::problem::EditKind;
use crate::repair::{Analysis, Change, Edit, Patch, apply};
use crate::syntax::tree::{Tree, words};

/// An edit that makes a roll valid is likely to be the fix, and one that spoils a roll is not.
mod cost {
    /// Two slips in one roll are about as likely as one costly edit, once the two make the roll
    /// valid.
    pub const PAIR: f32 = 3.5;
    pub const PAIR_EDIT_WEIGHT: f32 = 0.1;
    /// A swap changes two faces and a replacement one, so a pair with a swap is harder to follow.
    pub const PAIRED_SWAP_EXTRA: f32 = 0.5;
    /// A roll that is written anew is harder to follow than any pair.
    pub const WHOLE_INVERSE: f32 = 6.5;
    pub const MAKES_VALID_EXTRA: f32 = -4.5;
    pub const STOPS_LOSING_EXTRA: f32 = -3.0;
    pub const NO_BETTER_EXTRA: f32 = 1.0;
    pub const SPOILS_EXTRA: f32 = 3.0;
}

/// An edit further from a roll than this many bytes cannot be on its lines, or on the one before.
const NEAR_BYTES: usize = 100;

/// How many edits of a roll are tried in pairs. A roll of six faces has about this many.
const MAX_PAIRED_EDITS: usize = 150;

enum Validity {
    /// It loses a face, or moves an odd number of them where a true roll moves four.
    Broken,
    /// No other roll undoes it.
    HasNoInverse,
    Valid,
}

/// Adds to each edit the mean of what it does to the validity of the rolls that it touches.
pub fn adjust_costs<'t>(analysis: &Analysis<'t>, edits: &mut Vec<Edit<'t>>) {
    let rolls = Roll::find_all(analysis);
    let larger: Vec<_> =
        rolls.iter().flat_map(|roll| larger_edits(analysis, &rolls, roll, edits)).collect();
    for edit in edits.iter_mut().filter(|edit| !edit.is(EditKind::Jump)) {
        let span = edit.span();
        let is_near = |roll: &&Roll| {
            roll.range.start <= span.end + NEAR_BYTES && span.start <= roll.range.end + NEAR_BYTES
        };
        let extras: Vec<f32> = rolls
            .iter()
            .filter(is_near)
            .filter_map(|roll| extra_cost(analysis.tree, &rolls, roll, edit))
            .collect();
        edit.cost += extras.iter().sum::<f32>() / extras.len().max(1) as f32;
    }
    edits.extend(larger);
}

/// Makes the edits that leave a roll valid, if no single edit does: two joined, or the whole inverse of
/// another roll. Their parts show no progress alone, so no chain would find them.
fn larger_edits<'t>(
    analysis: &Analysis,
    rolls: &[Roll],
    roll: &Roll<'t>,
    edits: &[Edit<'t>],
) -> Vec<Edit<'t>> {
    let is_valid = |moves: &Option<Moves>| matches!(validity(rolls, roll, moves), Validity::Valid);
    let lacks_inverse = |other: &Roll| {
        other.range != roll.range
            && matches!(validity(rolls, other, &other.moves), Validity::HasNoInverse)
    };
    if is_valid(&roll.moves) || !rolls.iter().any(lacks_inverse) || analysis.is_out_of_time() {
        return Vec::new();
    }
    let moves_after = |edit: &Edit| {
        roll.moves_of(&apply(&analysis.tree.uncommented, roll.range.clone(), edit.patches())?)
    };
    let mends = |edit: &Edit| is_valid(&moves_after(edit).filter(|moves| !moves.is_empty()));
    let face_words: FxHashSet<_> =
        rolls.iter().flat_map(|roll| words(&analysis.tree.text[roll.range.clone()])).collect();
    let writes_a_face = |patch: &Patch| words(&patch.text).all(|word| face_words.contains(word));
    let renames_faces = |edit: &&Edit| {
        let span = edit.span();
        (edit.is(EditKind::Replace) || edit.is(EditKind::Reorder))
            && edit.patches().all(writes_a_face)
            && roll.range.start <= span.start
            && span.end <= roll.range.end
    };
    let singles: Vec<_> = edits.iter().filter(renames_faces).take(MAX_PAIRED_EDITS).collect();
    if singles.iter().any(|edit| mends(edit)) {
        return Vec::new();
    }
    let share_of_pair = |edit: &Edit| {
        let swap_extra = if edit.is(EditKind::Reorder) { cost::PAIRED_SWAP_EXTRA } else { 0.0 };
        cost::PAIR_EDIT_WEIGHT * edit.cost + swap_extra
    };
    let join = |one: &Edit<'t>, other: &Edit<'t>| Edit {
        changes: [&one.changes[..], &other.changes].concat(),
        kinds: one.kinds | other.kinds,
        reason: Some("reason-roll-not-undone"),
        cost: cost::PAIR + share_of_pair(one) + share_of_pair(other),
        ..one.clone()
    };
    let with_earlier = |index: usize| singles[..index].iter().map(move |&earlier| (earlier, index));
    let pairs = (0..singles.len())
        .flat_map(with_earlier)
        .map(|(earlier, index)| join(earlier, singles[index]));
    let inverses = rolls
        .iter()
        .filter(|other| lacks_inverse(other))
        .filter_map(|other| write_inverse(roll, other));
    let mut mending: Vec<_> = pairs.chain(inverses).filter(mends).collect();
    // Edits that make the same roll behave alike, so only the cheapest is worth a run.
    mending.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    let mut seen = FxHashSet::default();
    mending.retain(|edit| seen.insert(moves_after(edit)));
    mending
}

/// Writes the inverse of another roll in the place of a roll that has the same form.
fn write_inverse<'t>(roll: &Roll<'t>, other: &Roll) -> Option<Edit<'t>> {
    let text = other.inverse_text().filter(|_| other.statements.len() == roll.statements.len())?;
    let patches = vec![Patch::new(roll.range.clone(), text)];
    Some(Edit {
        changes: vec![Change { site: roll.site, patches }],
        kind: EditKind::Replace,
        kinds: EditKind::Replace.into(),
        reason: Some("reason-roll-not-undone"),
        is_cleanup: false,
        cost: cost::WHOLE_INVERSE,
    })
}

/// How valid a roll would be among the others, if it made these moves.
fn validity(rolls: &[Roll], roll: &Roll, moves: &Option<Moves>) -> Validity {
    let is_made_by_another = |undoing: &Moves| {
        rolls.iter().any(|other| other.range != roll.range && other.moves.as_ref() == Some(undoing))
    };
    match moves.as_ref().map(inverse) {
        None => Validity::Broken,
        Some(moves) if moves.len() % 2 == 1 => Validity::Broken,
        Some(undoing) if is_made_by_another(&undoing) => Validity::Valid,
        _ => Validity::HasNoInverse,
    }
}

/// Prices what an edit does to one roll, or returns `None` if it leaves that alone.
fn extra_cost(tree: &Tree, rolls: &[Roll], roll: &Roll, edit: &Edit) -> Option<f32> {
    let validity = |moves: &Option<Moves>| validity(rolls, roll, moves);
    let range = extent(tree, roll);
    let edited = apply(&tree.uncommented, range.clone(), edit.patches())
        .filter(|text| *text != tree.uncommented[range])?;
    Some(match (validity(&roll.moves), validity(&roll.moves_of(&edited))) {
        (Validity::Valid, _) | (Validity::HasNoInverse, Validity::Broken) => cost::SPOILS_EXTRA,
        (_, Validity::Valid) => cost::MAKES_VALID_EXTRA,
        (Validity::Broken, Validity::HasNoInverse) => cost::STOPS_LOSING_EXTRA,
        // If every roll seems to lose a value, they are probably in a form that was misread.
        _ if rolls.iter().all(Roll::loses_a_value) => 0.0,
        _ => cost::NO_BETTER_EXTRA,
    })
}

/// The bytes of a roll, with the line ends around it, since that is where statements are added.
fn extent(tree: &Tree, roll: &Roll) -> Range<usize> {
    let Range { start, end } = roll.range;
    if roll.statements.is_empty() || tree.line(start) == 1 {
        return start..end;
    }
    let lines = tree.line_around(tree.line_around(start).start - 1).end..tree.line_around(end).end;
    let is_blank = |range: Range<usize>| {
        tree.uncommented.get(range).is_some_and(|text| text.trim().is_empty())
    };
    if is_blank(lines.start..start) && is_blank(end..lines.end) { lines } else { start..end }
}
