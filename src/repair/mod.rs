//! Finds a small change that makes a wrong program right. `docs/fixes.md` describes it for users.
//!
//! [`find_fix`] parses a program and gathers an [`Analysis`] of it. `edits` drafts changes, `ranking`
//! orders them, and `search` has a [`Runner`] try the likeliest, alone and in chains, until one is
//! verified. `reasons` then puts each edit into words. Nothing here knows a particular problem: one
//! that has edits of its own hands them in as [`Additions`]. The caller is `src/python/repair.rs`.

mod additions;
mod analysis;
mod costs;
mod dialects;
mod diff;
mod edits;
mod merge;
mod patch;
mod ranking;
mod reasons;
mod roles;
mod search;
mod unbuildable;

#[cfg(test)]
pub mod testing;

// What the bindings call.
pub use diff::{changed_lines, diff_ranges, transplant, unified_diff};
pub use edits::find_unset_variables;
pub use merge::merge_candidates;
pub use search::{Ending, Failure, Outcome, Output, Run, Runner, Step, Stop, Verification};
pub use unbuildable::propose_cleanups;

// What a problem's additions are written with.
pub use additions::{Additions, NoAdditions};
pub use analysis::Analysis;
pub use dialects::{Context, Rewrite, rewrite};
pub use edits::{Change, Drafts, Edit, Family, Slot, layout, names_mean_the_same};
pub use patch::{Patch, apply};

use std::time::Instant;

use crate::syntax::Language;
use crate::syntax::tree::Tree;

/// Searches for a fix to a failing program. The search is bounded by its work, and `deadline` is only
/// a last resort.
pub fn find_fix(
    language: Language,
    text: &str,
    additions: &'static dyn Additions,
    failure: Failure,
    runner: &mut dyn Runner,
    deadline: Instant,
) -> Outcome {
    let Some(tree) = Tree::parse_bounded(language, text) else { return Outcome::unchanged(text) };
    let answers = failure.runs.iter().map(|run| run.answer.clone()).collect();
    let analysis = Analysis::of(&tree, additions, answers, deadline);
    search::run(&analysis, ranking::rank_edits(&analysis), failure, runner)
}
