//! Lays out pictures for a terminal. Widths are in columns, of which a Hangul syllable takes two.

use std::fmt::Display;
use unicode_width::UnicodeWidthStr;

use crate::translation::{self, Phrase};

/// No line of a text picture takes more columns.
pub const WIDTH: usize = 100;
/// The columns between two blocks that stand side by side.
const GAP: usize = 5;

/// Breaks a text into lines that fit.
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
    let right_column = width(left) + GAP;
    if right_column + width(right) > WIDTH {
        return format!("{left}\n\n{}", right.trim_start_matches('\n'));
    }
    let height = left.lines().count().max(right.lines().count());
    let (mut left_lines, mut right_lines) = (left.lines(), right.lines());
    let lines = (0..height).map(|_| {
        let left = left_lines.next().unwrap_or("");
        let right = right_lines.next().unwrap_or("");
        let padding = " ".repeat(right_column - left.width());
        format!("{left}{padding}{right}").trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_line_up_by_display_width() {
        assert_eq!(side_by_side("정답\nab", "1\n2\n3"), "정답     1\nab       2\n         3");
    }

    #[test]
    fn blocks_that_do_not_fit_side_by_side_are_stacked() {
        let wide = "x".repeat(WIDTH / 2);
        assert_eq!(side_by_side(&wide, &wide), format!("{wide}\n\n{wide}"));
    }
}
