//! Cleanups for a source that does not compile because of what was left in its file.
//!
//! No candidate of such a program can be screened, so each [`Step`] here is only a proposal: the caller
//! builds it, and goes on from one that builds. Slips in the code's own syntax are left to the compiler's
//! message.
//!
//! [`propose_cleanups`] gathers them from `versions`, `notes`, `headers`, `disabled` and the edits'
//! `entry_point`.

mod disabled;
mod headers;
mod notes;
mod versions;

#[cfg(test)]
mod tests;

use super::edits::entry_point::{NEVER_STARTED, start_solution};
use super::edits::layout::delete;
use super::reasons::cleanup_hint;
use super::{Patch, Step, apply};
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, Tree};
use crate::translation::phrase;
use disabled::disabled_programs;
use headers::add_headers;
use notes::comment_out_notes;
use versions::{either_solution, resolve_conflicts};

/// Proposes other texts for a source that the compiler refuses at a line, the likeliest first.
pub fn propose_cleanups(language: Language, text: &str, error_line: Option<usize>) -> Vec<Step> {
    let Some(tree) = Tree::parse_bounded(language, text) else { return Vec::new() };
    let is_at_error = |node: &Node| node.is(Kind::Import) && Some(node.line()) == error_line;
    let mut proposals = Vec::from(resolve_conflicts(text).map(|side| ("reason-conflict", side)));
    proposals.push(("reason-notes", comment_out_notes(&tree)));
    proposals.extend(
        tree.nodes()
            .find(is_at_error)
            .map(|import| ("reason-missing-import", vec![remove_import(import)])),
    );
    proposals.extend(error_line.map(|line| ("reason-missing-header", add_headers(&tree, line))));
    proposals.extend(
        either_solution(&tree)
            .into_iter()
            .flatten()
            .map(|patch| ("reason-two-solutions", vec![patch])),
    );
    proposals.extend(
        disabled_programs(&tree).into_iter().map(|patches| ("reason-commented-out", patches)),
    );
    proposals.extend(start_solution(&tree).map(|(_, patch)| (NEVER_STARTED, vec![patch])));
    proposals.retain(|(_, patches)| !patches.is_empty());
    let describe = |(reason, patches): (&str, Vec<Patch>)| {
        Some(Step {
            text: apply(text, 0..text.len(), &patches)?,
            reason: phrase!(reason),
            hint: cleanup_hint(reason),
            mends: Vec::new(),
        })
    };
    proposals.into_iter().filter_map(describe).collect()
}

fn remove_import(import: Node) -> Patch {
    // An `#include` takes in its own line end.
    if import.text().ends_with('\n') { Patch::new(import.range(), "") } else { delete(import) }
}
