//! Putting edits in order, before anything is known of how the program fails.

mod habits;
mod rolls;

use rustc_hash::FxHashMap;

use super::edits::{self, Edit};
use super::study::Study;
use habits::Habits;

/// Several times as many as there is time to try.
const MOST_EDITS: usize = 15_000;

/// The distinct edits of a program, the likeliest first.
pub fn ranked<'t>(study: &Study<'t>) -> Vec<Edit<'t>> {
    let habits = Habits::of(study);
    let mut edits = edits::all(study);
    sort(&mut edits);
    edits.truncate(MOST_EDITS);
    edits.retain_mut(|edit| {
        !study.is_overdue() && habits.surprise(edit).map(|surprise| edit.cost += surprise).is_some()
    });
    sort(&mut edits);
    let (mut ranks, mut distinct) = (FxHashMap::default(), Vec::<Edit>::new());
    for edit in edits {
        let mut patches: Vec<_> = edit.patches().cloned().collect();
        patches.sort_by_key(|patch| patch.range.start);
        let rank = *ranks.entry(patches).or_insert(distinct.len());
        match distinct.get_mut(rank) {
            Some(same) => same.deeds = same.deeds.and(edit.deeds),
            None => distinct.push(edit),
        }
    }
    distinct
}

fn sort(edits: &mut [Edit]) {
    edits.sort_by(|a, b| {
        a.cost.total_cmp(&b.cost).then(a.changes[0].site.id.cmp(&b.changes[0].site.id))
    });
}
