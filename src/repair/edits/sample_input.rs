//! Edits for a program that has a sample written into it, and does not read the input.

use super::Drafts;
use super::layout::{cut_all, delete};
use super::rereading::reads;
use crate::problem::EditKind;
use crate::repair::costs::edits::leftovers as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, words};

/// A text of fewer lines of numbers than this is no sample.
const MIN_SAMPLE_LINES: usize = 2;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    restore_commented_code(analysis, drafts);
    restore_quoted_program(analysis, drafts);
    let Some(read_all) = analysis.dialect.read_all else { return };
    for text in analysis
        .find_all(Kind::StringLiteral)
        .filter(|text| !text.parent().is(Kind::ExpressionStatement))
    {
        let content = text.text().trim_matches(['"', '\'', '`']).replace("\\n", "\n");
        let is_numbers = content.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
        if is_numbers && content.trim().lines().count() >= MIN_SAMPLE_LINES {
            drafts
                .replace(EditKind::Replace, text, cost::SAMPLE, read_all)
                .cleans_up("reason-sample");
        }
    }
}

/// Takes the triple quotes from around a program, in a file that has nothing outside them.
fn restore_quoted_program<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    const QUOTES: usize = 3;
    let parts = || analysis.tree.root().parts().filter(|part| !part.is(Kind::Import));
    let is_quoted = |part: Node| {
        ["'''", "\"\"\""].iter().any(|quotes| {
            part.text().starts_with(quotes) && part.text()[QUOTES..].ends_with(quotes)
        })
    };
    let has_reading =
        |part: &Node| words(part.text()).any(|word| analysis.dialect.reads.contains(&word));
    for part in parts().filter(|part| parts().all(is_quoted) && has_reading(part)) {
        let patches = [part.start(), part.end() - QUOTES].map(|at| Patch::new(at..at + QUOTES, ""));
        drafts.add(EditKind::Add, part, cost::SAMPLE, patches).cleans_up("reason-commented-out");
    }
}

/// A line that is all comment.
struct CommentLine<'t> {
    /// The patch that takes its marker away.
    uncomment: Patch,
    content: &'t str,
}

impl CommentLine<'_> {
    fn mentions(&self, names: &[&str]) -> bool {
        self.looks_like_code() && words(self.content).any(|word| names.contains(&word))
    }

    fn looks_like_code(&self) -> bool {
        let content = self.content.trim();
        content.starts_with(|c: char| c.is_ascii_alphabetic() || "_{}[#".contains(c))
            && (content.contains(['=', '('])
                || content.ends_with([':', ';', '{', '}'])
                || is_keyword_line(content))
    }
}

fn is_keyword_line(content: &str) -> bool {
    words(content).next().is_some_and(|word| {
        ["import", "from", "global", "return", "break", "continue"].contains(&word)
    })
}

fn comment_lines<'t>(analysis: &Analysis<'t>) -> Vec<CommentLine<'t>> {
    let (tree, mut start, mut lines) = (analysis.tree, 0, Vec::new());
    for line in tree.text.split_inclusive('\n') {
        let is_all_comment = tree.uncommented[start..start + line.len()].trim().is_empty();
        if let Some(rest) =
            line.trim_start().strip_prefix(tree.language.line_comment()).filter(|_| is_all_comment)
        {
            let content = rest.strip_prefix(' ').unwrap_or(rest);
            let marker =
                start + line.len() - line.trim_start().len()..start + line.len() - content.len();
            lines.push(CommentLine { uncomment: Patch::new(marker, ""), content });
        }
        start += line.len();
    }
    lines
}

/// Takes the code that reads out of its comments, and removes the constants that stood in for it. If
/// the whole program is comments, it restores all of that, in the place of any code that reads nothing.
fn restore_commented_code<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) -> Option<()> {
    let (root, dialect, lines) = (analysis.tree.root(), analysis.dialect, comment_lines(analysis));
    let first = lines.iter().position(|line| line.mentions(dialect.reads))?;
    let live_code: Vec<_> = root.parts().filter(|part| !part.is(Kind::Import)).collect();
    let comments_print = lines.iter().any(|line| line.mentions(dialect.prints));
    if live_code.is_empty() || comments_print && !reads(analysis, root) {
        let code = lines.iter().filter(|line| line.looks_like_code());
        let patches = code.map(|line| line.uncomment.clone()).chain(cut_all(&live_code));
        let reason =
            if live_code.is_empty() { "reason-commented-out" } else { "reason-other-code-runs" };
        drafts.add(EditKind::Add, root, cost::SAMPLE, patches).cleans_up(reason);
    }
    let last = lines.iter().rposition(|line| line.mentions(dialect.reads))?;
    let closing = lines[last + 1..].iter().take_while(|line| line.content.trim() == "}").count();
    let code: Vec<_> = (lines[first..=last + closing].iter())
        .filter(|line| line.looks_like_code() && !line.mentions(dialect.prints))
        .collect();
    let is_restored =
        |name: Node| code.iter().any(|line| words(line.content).any(|word| word == name.text()));
    let stands_in = |statement: &Node| {
        statement.expression().and_then(Node::assignment).is_some_and(|(target, value)| {
            target.find_all(Kind::Name).all(is_restored)
                && value.find_all(Kind::Name).next().is_none()
                && value.find_all(Kind::Number).any(|number| number.text() != "0")
        })
    };
    let constants: Vec<_> = analysis.statements().filter(stands_in).collect();
    let &site = constants.first()?;
    let uncomments = || code.iter().map(|line| line.uncomment.clone());
    let patches = uncomments().chain(constants.iter().copied().map(delete));
    drafts.add(EditKind::Replace, site, cost::SAMPLE, patches).cleans_up("reason-sample");
    // A declaration may have to stay, for the reading to fill.
    if site.is(Kind::Declaration) {
        drafts.add(EditKind::Replace, site, cost::SAMPLE, uncomments()).cleans_up("reason-sample");
    }
    Some(())
}
