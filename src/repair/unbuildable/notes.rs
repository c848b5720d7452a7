//! Finds what an author wrote for people and left outside comments, and comments it out.

use crate::repair::Patch;
use crate::syntax::tree::{Kind, Tree, words};

/// This many plain words in a row are prose. `public static final synchronized void f` has six.
const MIN_ENGLISH_WORDS: usize = 7;

/// A shorter row of signs may be an operator on a line of its own.
const MIN_DIVIDER_LENGTH: usize = 3;

/// Puts a comment marker before each line of notes that is neither in a comment nor in a text.
pub fn comment_out_notes(tree: &Tree) -> Vec<Patch> {
    let mut code = tree.uncommented.clone();
    for text in tree.root().find_all(Kind::StringLiteral) {
        let blank: String =
            text.text().bytes().map(|byte| if byte == b'\n' { '\n' } else { '"' }).collect();
        code.replace_range(text.range(), &blank);
    }
    let has_sample = code.lines().any(|line| count_numbers(line) > Some(1));
    let is_note = |line: &str| {
        is_prose(line)
            || is_divider(line)
            || is_web_address(line)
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

/// Whether a line is words for people. Code may have non-ASCII names, but never two in a row.
pub fn is_prose(line: &str) -> bool {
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
pub fn is_divider(line: &str) -> bool {
    line.len() >= MIN_DIVIDER_LENGTH && line.chars().all(|sign| "-=*~_".contains(sign))
}

/// Whether a line is a web address. In most languages, all that follows its scheme is a comment.
fn is_web_address(line: &str) -> bool {
    line.starts_with("http:") || line.starts_with("https:")
}

/// How many numbers a line has, if it has nothing else, as in a sample that was pasted into the file.
fn count_numbers(line: &str) -> Option<usize> {
    let is_numbers = line.chars().all(|sign| sign.is_ascii_digit() || sign.is_whitespace());
    is_numbers.then(|| line.split_whitespace().count())
}
