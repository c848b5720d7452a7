//! Edits for a roll that loses a face, and the ranking of any edit that touches a roll.

use std::ops::Range;

use super::permutations::{Moves, Roll, inverse};
use crate::problem::EditKind;
use crate::repair::{Analysis, Drafts, Edit, Patch, Slot, apply};
use crate::syntax::tree::{Node, Tree};

/// An edit that makes a roll sound is likely to be the fix, and one that spoils a roll is not.
mod cost {
    pub const SAVE_OVERWRITTEN: f32 = 5.0;
    pub const MAKES_SOUND_EXTRA: f32 = -4.5;
    pub const STOPS_LOSING_EXTRA: f32 = -3.0;
    pub const NO_BETTER_EXTRA: f32 = 1.0;
    pub const SPOILS_EXTRA: f32 = 3.0;
}

/// An overwritten value is missed within this many statements, since a roll moves four faces.
const LATER_STATEMENTS: usize = 5;

/// An edit further from a roll than this many bytes cannot be on its lines, or on the one before.
const NEAR_BYTES: usize = 100;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for statement in analysis.statements() {
        save_overwritten(analysis, statement, drafts);
    }
}

fn assignment_in(statement: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    statement.expression()?.assignment()
}

/// Keeps the old value of what a statement overwrites, for a later assignment that reads it.
fn save_overwritten<'t>(analysis: &Analysis<'t>, statement: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some((target, _)) = assignment_in(statement).filter(|(target, _)| target.kind().is_place())
    else {
        return;
    };
    let (siblings, place) = statement.siblings();
    let later =
        siblings[place + 1..].iter().copied().take(LATER_STATEMENTS).map_while(assignment_in);
    let mut read: Vec<_> =
        statement.descendants().filter(|node| node.start() > target.end()).collect();
    for (later_target, value) in later {
        // Only the assignment that completes a cycle wants the old value, as in a swap or a roll.
        let completes_cycle =
            read.iter().any(|node| node.kind().is_place() && node.has_same_code(later_target));
        read.extend(value.descendants());
        let Some(stale) =
            value.descendants().find(|node| completes_cycle && node.has_same_code(target))
        else {
            continue;
        };
        let name = analysis.unused_name("saved");
        if let Some(mut patches) =
            Slot::before(statement).insert(&[analysis.writer.declaration(&name, target.text())])
        {
            patches.push(Patch::new(stale.range(), name));
            drafts
                .add(EditKind::Add, stale, cost::SAVE_OVERWRITTEN, patches)
                .group("save")
                .because("reason-overwritten");
        }
    }
}

enum Health {
    /// It loses a face, or moves an odd number of them where a true roll moves four.
    Broken,
    /// No other roll undoes it.
    HasNoInverse,
    Sound,
}

/// Adds to each edit the mean of what it does to the health of the rolls that it touches.
pub fn adjust_costs<'t>(analysis: &Analysis<'t>, edits: &mut [Edit<'t>]) {
    let rolls = Roll::find_all(analysis);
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
}

/// Prices what an edit does to one roll, or returns `None` if it leaves that alone.
fn extra_cost(tree: &Tree, rolls: &[Roll], roll: &Roll, edit: &Edit) -> Option<f32> {
    let health = |moves: &Option<Moves>| match moves.as_ref().map(inverse) {
        None => Health::Broken,
        Some(moves) if moves.len() % 2 == 1 => Health::Broken,
        undoing
            if rolls.iter().any(|other| other.range != roll.range && other.moves == undoing) =>
        {
            Health::Sound
        }
        _ => Health::HasNoInverse,
    };
    let range = extent(tree, roll);
    let edited = apply(&tree.uncommented, range.clone(), edit.patches())
        .filter(|text| *text != tree.uncommented[range])?;
    Some(match (health(&roll.moves), health(&roll.moves_of(&edited))) {
        (Health::Sound, _) | (Health::HasNoInverse, Health::Broken) => cost::SPOILS_EXTRA,
        (_, Health::Sound) => cost::MAKES_SOUND_EXTRA,
        (Health::Broken, Health::HasNoInverse) => cost::STOPS_LOSING_EXTRA,
        // If all are broken, it is their form that was not understood.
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
