//! Compares two texts for a report: as a unified diff, as the lines to blame, or as ranges.

use similar::{Algorithm, DiffOp, DiffTag, DiffableStr, TextDiff, capture_diff_slices};

/// A diff with `context` unchanged lines around each change.
pub fn unified_diff(name: &str, old: &str, new: &str, context: usize) -> String {
    // `patch` ends a name at its first space, unless a tab follows it.
    let name = if name.contains(' ') { format!("{name}\t") } else { name.into() };
    TextDiff::from_lines(old, new)
        .unified_diff()
        .context_radius(context)
        .header(&name, &name)
        .to_string()
}

/// The ranges in which two lists of lines or words differ.
pub fn diff_ranges(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut steps = capture_diff_slices(Algorithm::Myers, old, new);
    steps.retain(|step| step.tag() != DiffTag::Equal);
    steps
}

/// Splits a text at line ends of any kind, and leaves them out.
fn lines(text: &str) -> Vec<&str> {
    text.tokenize_lines().into_iter().map(|line| line.trim_end_matches(['\r', '\n'])).collect()
}

/// The lines of the old text that are changed, moved or removed, and those that a new line follows.
pub fn changed_lines(old: &str, new: &str) -> Vec<usize> {
    let (old, new) = (lines(old), lines(new));
    let changes = diff_ranges(&old, &new);
    let mut lines: Vec<_> = changes.iter().flat_map(DiffOp::old_range).map(|i| i + 1).collect();
    let removed: Vec<_> = lines.iter().map(|line| old[line - 1].trim()).collect();
    for insertion in changes.iter().filter(|step| step.tag() == DiffTag::Insert) {
        let is_moved = new[insertion.new_range()].iter().all(|line| removed.contains(&line.trim()));
        if !is_moved {
            lines.push(insertion.old_range().start.max(1));
        }
    }
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// Makes in an original text the change that leads from `base` to `edited`, where `base` is the
/// original after some other edits. The result is for showing that one change, and may not run.
pub fn transplant(original: &str, base: &str, edited: &str) -> String {
    let [original, base, edited] = [original, base, edited].map(DiffableStr::tokenize_lines);
    let [original_code, base_code] =
        [&original, &base].map(|lines| lines.iter().map(|line| line.trim()).collect::<Vec<_>>());
    // For each line of the base, the line of the original that it comes from or that follows it.
    let mut origins = Vec::new();
    for step in capture_diff_slices(Algorithm::Myers, &original_code, &base_code) {
        let old = step.old_range();
        origins.extend((0..step.new_range().len()).map(|i| old.end.min(old.start + i)));
    }
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines: Vec<String> = original.iter().map(|&line| line.into()).collect();
    lines.push(String::new());
    for change in diff_ranges(&base, &edited) {
        let anchor =
            change.old_range().start.saturating_sub(usize::from(change.old_range().is_empty()));
        let Some(&origin) = origins.get(anchor) else { continue };
        // The base may have lost a level of indentation, with a loop over test cases.
        let line = original.get(origin).copied().unwrap_or_default();
        let lost_indent = line.get(..indent(line).saturating_sub(indent(base[anchor])));
        for removed in change.old_range() {
            lines[origins[removed]].clear();
        }
        for added in &edited[change.new_range()] {
            lines[origin].extend([lost_indent.unwrap_or_default(), added]);
        }
    }
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_line_blames_the_one_before_and_a_moved_line_only_itself() {
        assert_eq!(changed_lines("a\nb\nc\n", "a\nx\nc\n"), [2]);
        assert_eq!(changed_lines("a\nb\nc\n", "a\nb\nx\nc\n"), [2]);
        assert_eq!(changed_lines("a\nb\nc\nd\n", "b\nc\nd\n  a\n"), [1]);
        assert_eq!(changed_lines("a\rb\rc\r", "a\rb\rx\r"), [3]);
    }

    #[test]
    fn a_later_edit_is_shown_in_the_original_text() {
        let original = "t = read()\nfor _ in t:\n  a\n  b\n";
        let show = |edited| transplant(original, "a\nb\n", edited);
        assert_eq!(show("a\nc\n"), original.replace('b', "c"));
        assert_eq!(show("a\nc\nb\n"), original.replace("  b", "  c\n  b"));
        assert_eq!(show("b\n"), original.replace("  a\n", ""));
    }

    #[test]
    fn a_name_with_a_space_is_ended_by_a_tab() {
        assert!(
            unified_diff("a b.py", "1\n", "2\n", 3).starts_with("--- a b.py\t\n+++ a b.py\t\n")
        );
    }
}
