//! Puts an edit into words, as keys of `locales/*/fixes.ftl`.
//!
//! A reason stands beside the changed lines, so it quotes no code. It must be true of every edit that
//! can get it, so it says what was wrong with the text and never guesses at what the author thought.

use super::edits::entry_point::NEVER_STARTED;
use super::{Analysis, Edit};
use crate::problem::{EditKind, Roles};
use crate::syntax::tree::Node;
use crate::translation::{Phrase, phrase};

/// Says why an edit is made: by its own reason, or else by its kind and the code that it is in.
pub fn reason(analysis: &Analysis, edit: &Edit) -> Phrase {
    let is_in = |roles| edit.changes.iter().all(|change| analysis.has_role(change.site, roles));
    // The sign is inside one side of a comparison, and is not the comparison's own operator.
    let is_in_comparison = || {
        edit.changes
            .iter()
            .all(|change| change.site.parent().ancestors().skip(1).any(Node::is_ordering))
    };
    let particular = edit.reason.or(match edit.kind {
        EditKind::OffByOne if is_in(Roles::LOOP) => Some("reason-loop-range"),
        EditKind::FlipSign if is_in(Roles::LOOP) && is_in_comparison() => Some("reason-loop-range"),
        EditKind::OffByOne if is_in(Roles::GUARD) => Some("reason-bounds"),
        EditKind::SwapAxes | EditKind::Reorder if is_in(Roles::READ) => {
            Some("reason-reading-order")
        }
        EditKind::Reorder if is_in(Roles::TABLE) => Some("reason-table-order"),
        EditKind::Replace if is_in(Roles::PRINT) => Some("reason-wrong-value-printed"),
        EditKind::Replace if is_in(Roles::COPY) => Some("reason-wrong-value-copied"),
        _ => None,
    });
    particular.map_or_else(|| phrase!(format!("reason-{}", key_of(edit.kind))), |key| phrase!(key))
}

/// Says what kind of change is needed, without giving the change away.
pub fn hint(edit: &Edit) -> Phrase {
    match edit.reason {
        Some(reason) if edit.is_cleanup && edit.kind != EditKind::Format => cleanup_hint(reason),
        _ => phrase!(format!("change-{}", key_of(edit.kind))),
    }
}

/// The hint for a cleanup that has this reason.
pub fn cleanup_hint(reason: &str) -> Phrase {
    match reason {
        "reason-missing-header" => phrase!("change-header"),
        NEVER_STARTED => phrase!("change-never-started"),
        _ => phrase!("change-leftover"),
    }
}

fn key_of(kind: EditKind) -> &'static str {
    match kind {
        EditKind::OffByOne => "off-by-one",
        EditKind::Enlarge => "enlarge",
        EditKind::ShiftOrigin => "shift-origin",
        EditKind::Replace => "replace",
        EditKind::SwapAxes => "swap-axes",
        EditKind::Reorder => "reorder",
        EditKind::FlipSign => "flip-sign",
        EditKind::Logic => "logic",
        EditKind::AddCheck => "add-check",
        EditKind::Branch => "branch",
        EditKind::Jump => "jump",
        EditKind::Delete => "delete",
        EditKind::Move => "move",
        EditKind::Add => "add",
        EditKind::Reset => "reset",
        EditKind::Zero => "zero",
        EditKind::Reverse => "reverse",
        EditKind::Alias => "alias",
        EditKind::Convert => "convert",
        EditKind::Wrap => "wrap",
        EditKind::UndoMove => "undo-move",
        EditKind::Format => "format",
    }
}
