//! Puts an edit into words, as keys of `locales/*/fixes.ftl`.
//!
//! A reason stands beside the changed lines, so it quotes no code. It must be true of every edit that
//! can get it, so it says what was wrong with the text and never guesses at what the author thought.

use super::{Analysis, Edit};
use crate::problem::{EditKind, Roles};
use crate::translation::{Phrase, phrase};

/// Says why an edit is made: by its own reason, or else by its kind and the code that it is in.
pub fn reason(analysis: &Analysis, edit: &Edit) -> Phrase {
    let is_in = |roles| edit.changes.iter().all(|change| analysis.has_role(change.site, roles));
    let particular = edit.reason.or(match edit.kind {
        EditKind::OffByOne if is_in(Roles::LOOP) => Some("reason-loop-range"),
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
    let is_leftover = edit.is_cleanup && edit.kind != EditKind::Format;
    phrase!(format!("change-{}", if is_leftover { "leftover" } else { key_of(edit.kind) }))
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
