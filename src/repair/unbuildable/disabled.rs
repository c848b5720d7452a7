//! Brings back a program that its author has switched off, by comments or by `#if 0`.

use super::notes::{is_divider, is_prose};
use crate::repair::Patch;
use crate::syntax::tree::Tree;

/// The length of either marker of a block comment.
const BLOCK_MARKER_LENGTH: usize = 2;

/// The ways to bring back a program whose `main` is in a comment or under `#if 0`, the last first.
/// People do that to keep several solutions in one project.
pub fn disabled_programs(tree: &Tree) -> Vec<Vec<Patch>> {
    let text = tree.text;
    let mut ways: Vec<_> = (tree.uncommented.rmatch_indices("#if 0"))
        .filter(|&(at, _)| text[at..].contains("main("))
        .map(|(at, directive)| vec![Patch::new(at..at + directive.len(), "#if 1")])
        .collect();
    if !tree.language.has_braces() || tree.uncommented.contains("main(") {
        return ways;
    }
    let Some(main) = text.rfind("main(") else { return ways };
    let (before, after) = text.split_at(main);
    if text[tree.line_around(main)].trim_start().starts_with("//") {
        ways.push(uncomment_lines(tree));
    } else if let (Some(opening), Some(closing)) = (before.rfind("/*"), after.find("*/")) {
        let remove_marker = |at: usize| {
            let end = at + BLOCK_MARKER_LENGTH;
            let has_own_line =
                tree.line_around(at).len() == BLOCK_MARKER_LENGTH && end < text.len();
            let line_end_length = if has_own_line { tree.newline().len() } else { 0 };
            Patch::new(at..end + line_end_length, "")
        };
        ways.push([opening, main + closing].map(remove_marker).into());
    }
    ways
}

/// Takes one comment marker from each line, from the first that looks like code to the last. Notes
/// keep theirs.
fn uncomment_lines(tree: &Tree) -> Vec<Patch> {
    let marker = tree.language.line_comment();
    let starts = std::iter::once(0).chain(tree.text.match_indices('\n').map(|(at, _)| at + 1));
    let content_at = |start| {
        Some((start, tree.text[tree.line_around(start)].trim_start().strip_prefix(marker)?))
    };
    let lines: Vec<_> = starts.filter_map(content_at).collect();
    let is_note = |content: &str| {
        let code = content.split(marker).next().unwrap_or_default().trim();
        (is_prose(code) || is_divider(code)) && !code.contains("/*") && !code.contains("*/")
    };
    let is_code =
        |&(_, content): &(usize, &str)| content.contains([';', '{', '}', '#']) && !is_note(content);
    let (Some(first), Some(last)) =
        (lines.iter().position(is_code), lines.iter().rposition(is_code))
    else {
        return Vec::new();
    };
    let remove_marker = |&(start, content): &(usize, &str)| {
        let end = tree.line_around(start).end - content.len();
        Patch::new(end - marker.len()..end, "")
    };
    lines[first..=last].iter().filter(|(_, content)| !is_note(content)).map(remove_marker).collect()
}
