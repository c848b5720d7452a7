//! Keeps one of two versions that stand in one file: two whole programs, or the sides of a merge conflict.

use crate::repair::Patch;
use crate::repair::edits::layout::cut;
use crate::syntax::tree::{Kind, Node, Tree};

/// The patches that keep the first side of each merge conflict, and those that keep the second.
pub fn resolve_conflicts(text: &str) -> [Vec<Patch>; 2] {
    let (mut first_side, mut second_side) = (Vec::new(), Vec::new());
    let (mut opening, mut divider, mut start) = (None, None, 0);
    for line in text.split_inclusive('\n') {
        let range = start..start + line.len();
        start = range.end;
        if line.starts_with("<<<<<<<") {
            opening = Some(range);
        } else if line.trim_end() == "=======" {
            divider = Some(range);
        } else if line.starts_with(">>>>>>>")
            && let (Some(opening), Some(divider)) = (opening.take(), divider.take())
            && opening.start < divider.start
        {
            let remove = |range| Patch::new(range, "");
            second_side.extend([opening.start..divider.end, range.clone()].map(remove));
            first_side.extend([opening, divider.start..range.end].map(remove));
        }
    }
    [first_side, second_side]
}

/// For a file with two programs that each have a `main`, gives the patches that each remove one.
/// The shorter is removed first, since it is the likelier to be a draft.
pub fn either_solution(tree: &Tree) -> Option<[Patch; 2]> {
    let parts: Vec<_> = tree.root().parts().collect();
    let has_main =
        |part: &Node| part.descendants().any(|node| node.function_name() == Some("main"));
    let first_main = parts.iter().position(has_main)?;
    if !parts[first_main + 1..].iter().any(has_main) {
        return None;
    }
    // If the second has imports of its own, it starts there. Otherwise it needs the first one's.
    let later_import = parts[first_main..].iter().position(|part| part.is(Kind::Import));
    let (first_start, second_start) = match later_import {
        Some(distance) => (0, first_main + distance),
        None => (parts.iter().position(|part| !part.is(Kind::Import))?, first_main + 1),
    };
    let mut removals = [
        cut(parts[second_start], parts[parts.len() - 1]),
        cut(parts[first_start], parts[second_start - 1]),
    ];
    removals.sort_by_key(|patch| patch.range.len());
    Some(removals)
}
