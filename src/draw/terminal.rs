//! Laying out text for a terminal, by display width.

use std::fmt::Display;
use unicode_width::UnicodeWidthStr;

use crate::translation::{self, Phrase};

/// No line of a text picture takes more columns.
pub const WIDTH: usize = 100;
const GAP: usize = 5;

pub fn wrap(text: impl Display) -> String {
    translation::wrap(&text.to_string(), WIDTH).join("\n")
}

/// A picture with some sentences under it.
pub fn with_notes(picture: String, notes: impl IntoIterator<Item = Phrase>) -> String {
    notes.into_iter().fold(picture, |text, note| text + "\n" + &wrap(note))
}

/// Two blocks side by side, or one under the other if they would not fit.
pub fn side_by_side(left: &str, right: &str) -> String {
    let width = |block: &str| block.lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
    let column = width(left) + GAP;
    if column + width(right) > WIDTH {
        return format!("{left}\n\n{}", right.trim_start_matches('\n'));
    }
    let (mut lefts, mut rights) = (left.lines(), right.lines());
    let lines = (0..left.lines().count().max(right.lines().count())).map(|_| {
        let (left, right) = (lefts.next().unwrap_or(""), rights.next().unwrap_or(""));
        format!("{left}{}{right}", " ".repeat(column - left.width())).trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}
