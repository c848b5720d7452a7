//! Cleanups for a source that does not compile because of what was left in its file.
//!
//! No candidate of such a program can be screened, so each [`Step`] here is only a proposal: the caller
//! builds it, and goes on from one that builds. Slips in the code's own syntax are left to the compiler's
//! message.

use super::edits::layout::{cut, delete};
use super::headers::add_headers;
use super::{Patch, Step, apply};
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Node, Tree, words};
use crate::translation::phrase;

/// This many plain words in a row are prose. `public static final synchronized void f` has six.
const MIN_ENGLISH_WORDS: usize = 7;

/// A shorter row of signs may be an operator on a line of its own.
const MIN_RULER_LENGTH: usize = 3;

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
    proposals.retain(|(_, patches)| !patches.is_empty());
    let describe = |(reason, patches): (&str, Vec<Patch>)| {
        Some(Step {
            text: apply(text, 0..text.len(), &patches)?,
            reason: phrase!(reason),
            hint: phrase!("change-leftover"),
            mends: Vec::new(),
        })
    };
    proposals.into_iter().filter_map(describe).collect()
}

fn remove_import(import: Node) -> Patch {
    // An `#include` takes in its own line end.
    if import.text().ends_with('\n') { Patch::new(import.range(), "") } else { delete(import) }
}

/// The patches that keep the first side of each merge conflict, and those that keep the second.
fn resolve_conflicts(text: &str) -> [Vec<Patch>; 2] {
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

/// Puts a comment marker before each line of notes that is neither in a comment nor in a text.
fn comment_out_notes(tree: &Tree) -> Vec<Patch> {
    let mut code = tree.uncommented.clone();
    for text in tree.root().find_all(Kind::StringLiteral) {
        let blank: String =
            text.text().bytes().map(|byte| if byte == b'\n' { '\n' } else { '"' }).collect();
        code.replace_range(text.range(), &blank);
    }
    let has_sample = code.lines().any(|line| count_numbers(line) > Some(1));
    let is_note = |line: &str| {
        is_prose(line)
            || is_ruler(line)
            || is_address(line)
            || has_sample && count_numbers(line) > Some(0)
    };
    let (mut start, mut patches) = (0, Vec::new());
    for line in code.split_inclusive('\n') {
        if is_note(line.trim()) {
            let indent = line.len() - line.trim_start().len();
            patches
                .push(Patch::insert(start + indent, format!("{} ", tree.language.line_comment())));
        }
        start += line.len();
    }
    patches
}

/// Whether a line is words for people. Code may have names in any script, but never two in a row.
fn is_prose(line: &str) -> bool {
    let pieces: Vec<_> = line.split_whitespace().collect();
    let is_foreign = |c: char| !c.is_ascii();
    let has_foreign_pair = pieces
        .windows(2)
        .any(|pair| pair[0].ends_with(is_foreign) && pair[1].starts_with(is_foreign));
    let is_caption = words(line).next().is_some_and(|word| word.contains(is_foreign))
        && !line.contains(['=', '(', ';', '{']);
    let is_word =
        |piece: &&str| piece.trim_end_matches(['.', ',']).chars().all(char::is_alphabetic);
    let is_english = pieces.windows(MIN_ENGLISH_WORDS).any(|run| run.iter().all(is_word))
        && !line.contains(['=', '(', '['])
        && !line.starts_with("return");
    (has_foreign_pair || is_caption || is_english) && !line.ends_with([';', '{', '}'])
}

/// Whether a line only sets two parts of a file apart, as a row of dashes does.
fn is_ruler(line: &str) -> bool {
    line.len() >= MIN_RULER_LENGTH && line.chars().all(|sign| "-=*~_".contains(sign))
}

/// Whether a line is a web address. In most languages, all that follows its scheme is a comment.
fn is_address(line: &str) -> bool {
    line.starts_with("http:") || line.starts_with("https:")
}

/// How many numbers a line has, if it has nothing else, as in a sample that was pasted into the file.
fn count_numbers(line: &str) -> Option<usize> {
    let is_numbers = line.chars().all(|sign| sign.is_ascii_digit() || sign.is_whitespace());
    is_numbers.then(|| line.split_whitespace().count())
}

/// The ways to bring back a program whose `main` is in a comment or under `#if 0`, the last first.
/// People do that to keep several solutions in one project.
fn disabled_programs(tree: &Tree) -> Vec<Vec<Patch>> {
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
            let has_own_line = tree.line_around(at).len() == 2 && at + 2 < text.len();
            Patch::new(at..at + 2 + if has_own_line { tree.newline().len() } else { 0 }, "")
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
        (is_prose(code) || is_ruler(code)) && !code.contains("/*") && !code.contains("*/")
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

/// The patches that remove the second and the first of two programs, each with its own `main`.
fn either_solution(tree: &Tree) -> Option<[Patch; 2]> {
    let parts: Vec<_> = tree.root().parts().collect();
    let has_main =
        |part: &Node| part.descendants().any(|node| node.function_name() == Some("main"));
    let first_main = parts.iter().position(has_main)?;
    parts[first_main + 1..].iter().position(has_main)?;
    // If the second has imports of its own, it starts there. Otherwise it needs the first one's.
    let later_import = parts[first_main..].iter().position(|part| part.is(Kind::Import));
    let (first_start, second_start) = match later_import {
        Some(distance) => (0, first_main + distance),
        None => (parts.iter().position(|part| !part.is(Kind::Import))?, first_main + 1),
    };
    Some([
        cut(parts[second_start], parts[parts.len() - 1]),
        cut(parts[first_start], parts[second_start - 1]),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn propose(language: Language, text: &str, error_line: usize) -> Vec<String> {
        propose_cleanups(language, text, Some(error_line))
            .into_iter()
            .map(|step| step.text)
            .collect()
    }

    #[test]
    fn notes_are_commented_out_but_texts_and_names_in_hangul_are_not() {
        let code = "'''\n이것은 이미 글이다\n'''\n개수 = 1  # 세는 중\nprint('두 낱말', 개수)\n";
        let notes = format!("좌표를 잘 보자\n{code}  this one took me a very long time\n");
        let commented = format!("# 좌표를 잘 보자\n{code}  # this one took me a very long time\n");
        assert_eq!(propose(Language::Python, &notes, 1), [commented]);
        assert!(propose(Language::Python, code, 1).is_empty());
    }

    #[test]
    fn a_row_of_dashes_is_commented_out() {
        let commented = "a = 1\n# ------\nb = 2\n";
        assert_eq!(propose(Language::Python, &commented.replace("# ", ""), 1), [commented]);
    }

    #[test]
    fn an_address_and_a_pasted_sample_are_commented_out() {
        let commented = "// https://example.com/1\nint main() {\n}\n\n// 1\n// 3 3 0 1\n";
        assert_eq!(propose(Language::Cpp, &commented.replace("// ", ""), 1), [commented]);
    }

    #[test]
    fn either_side_of_a_merge_conflict_is_kept() {
        let text = "a = 1\n<<<<<<< HEAD\nb = 2\n=======\nb = 3\n>>>>>>> main\nc = 4\n";
        let sides = ["a = 1\nb = 2\nc = 4\n", "a = 1\nb = 3\nc = 4\n"];
        assert_eq!(propose(Language::Python, text, 2)[..2], sides);
    }

    #[test]
    fn an_import_is_removed_only_if_the_error_is_on_its_line() {
        let text = "#include \"stdafx.h\"\n#include <cstdio>\nint main() {}\n";
        assert_eq!(propose(Language::Cpp, text, 1), ["#include <cstdio>\nint main() {}\n"]);
        assert!(propose(Language::Cpp, text, 3).is_empty());
    }

    #[test]
    fn a_program_that_is_switched_off_is_brought_back() {
        let program = "#include <a>\nint main() {\n}\n";
        assert_eq!(propose(Language::Cpp, &format!("/*{program}*/"), 9), [program]);
        assert_eq!(propose(Language::Cpp, "//#include <a>\n//int main() {\n//}\n", 9), [program]);
        let guarded = |value| format!("#if {value}\n{program}#endif\n");
        assert_eq!(propose(Language::Cpp, &guarded(0), 9), [guarded(1)]);
    }

    #[test]
    fn every_line_of_a_commented_program_is_brought_back_but_not_its_notes() {
        let text = "// by me\n//enum Face {\n//  TOP, // 윗면 입니다\n//};\n// 여기서 시작\n//// old\n//int main() {}\n";
        let restored = "// by me\nenum Face {\n  TOP, // 윗면 입니다\n};\n// 여기서 시작\n// old\nint main() {}\n";
        assert_eq!(propose(Language::Cpp, text, 9), [restored]);
    }

    #[test]
    fn headers_are_added_only_if_the_error_is_at_a_name_that_needs_one() {
        let code = "int main() {\n  memset(a, 0, 4);\n  int sort = pow(2, 3);\n  b = 1;\n}\n";
        let text = format!("#include <iostream>\n{code}");
        let mended = format!("#include <iostream>\n#include <cmath>\n#include <cstring>\n{code}");
        assert_eq!(propose(Language::Cpp, &text, 3), [mended]);
        assert!(propose(Language::Cpp, &text, 5).is_empty());
    }

    #[test]
    fn either_of_two_programs_is_kept() {
        let (first, second) =
            ("#include <a>\nint main() { f(); }\n", "#include <b>\nint main() { g(); }\n");
        assert_eq!(propose(Language::Cpp, &format!("{first}{second}"), 4), [first, second]);
    }
}
