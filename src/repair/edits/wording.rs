//! Edits that take the wording and the format of an output from the expected text.
//!
//! The lines that recur in the answers, their numbers aside, are [`Template`]s. A text in the
//! program is rewritten to a template, or to a part of one, that has as many numbers as the text has
//! placeholders. No number that varies is ever copied from an answer.

use similar::TextDiff;
use std::collections::BTreeMap;

use super::format_string::FormatString;
use super::layout::add_else;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::wording as cost;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node};

/// Only the commonest templates are offered. A problem has a few messages, and the rest is data.
const MAX_TEMPLATES: usize = 8;

/// Templates are sought in this many lines of each answer, if those are no longer than a sentence.
const LINES_SEARCHED: usize = 20;
const MAX_LINE_BYTES: usize = 200;

/// A number that is the same in this many different lines is a part of their wording.
const MIN_LINES_FOR_CONSTANT: usize = 5;

/// A line of the expected output with its numbers taken out.
struct Template {
    /// What stands before, between and after the numbers.
    fragments: Vec<String>,
    /// How many decimals each number has.
    decimals: Vec<usize>,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let templates = find_templates(&analysis.answers);
    let is_for_reading = |node| analysis.roles(node) & (Roles::READ | Roles::PRINT) == Roles::READ;
    for node in analysis.find_all(Kind::StringLiteral).filter(|&node| !is_for_reading(node)) {
        let Some(format) = FormatString::of(node) else { continue };
        reword(node, &format, &templates, drafts);
        print_other_message(node, &format, &templates, drafts);
        if analysis.has_role(node, Roles::PRINT) {
            change_separator(node, &format, drafts);
        }
    }
    for the_loop in analysis.statements().filter(|node| node.kind().is_loop()) {
        end_row(analysis, the_loop, drafts);
    }
}

/// Splits a line into its numbers, and the fragments around them.
fn split_numbers(mut line: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut fragments, mut numbers) = (Vec::new(), Vec::new());
    let skip_digits = |text: &str| text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    while let Some(first_digit) = line.find(|c: char| c.is_ascii_digit()) {
        let start = first_digit - usize::from(line[..first_digit].ends_with('-'));
        let mut end = line.len() - skip_digits(&line[first_digit..]);
        if let Some(rest) =
            line[end..].strip_prefix('.').filter(|rest| skip_digits(rest) < rest.len())
        {
            end = line.len() - skip_digits(rest);
        }
        fragments.push(&line[..start]);
        numbers.push(&line[start..end]);
        line = &line[end..];
    }
    fragments.push(line);
    (fragments, numbers)
}

fn find_templates(answers: &[String]) -> Vec<Template> {
    let mut lines_by_wording: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for line in answers.iter().flat_map(|answer| answer.lines().take(LINES_SEARCHED)) {
        // These would need an escape in some language's texts.
        if line.len() <= MAX_LINE_BYTES && !line.contains(['"', '\\', '%', '{', '`']) {
            let (fragments, numbers) = split_numbers(line.trim());
            lines_by_wording.entry(fragments).or_default().push(numbers);
        }
    }
    let mut common: Vec<_> =
        lines_by_wording.into_iter().filter(|(_, lines)| lines.len() > 1).collect();
    common.sort_by_key(|(_, lines)| std::cmp::Reverse(lines.len()));
    let templates = common.into_iter().map(|(fragments, lines)| Template::of(&fragments, lines));
    templates.filter(Template::says_something).take(MAX_TEMPLATES).collect()
}

impl Template {
    /// Makes the template of some lines, given their common fragments and each one's numbers.
    fn of(fragments: &[&str], mut lines: Vec<Vec<&str>>) -> Self {
        lines.sort_unstable();
        lines.dedup();
        let mut template = Self { fragments: Vec::new(), decimals: Vec::new() };
        let mut fragment = fragments[0].to_owned();
        for (index, &number) in lines[0].iter().enumerate() {
            if lines.len() >= MIN_LINES_FOR_CONSTANT
                && lines.iter().all(|line| line[index] == number)
            {
                fragment += number;
            } else {
                template.fragments.push(std::mem::take(&mut fragment));
                template
                    .decimals
                    .push(number.split_once('.').map_or(0, |(_, decimals)| decimals.len()));
            }
            fragment += fragments[index + 1];
        }
        template.fragments.push(fragment);
        template
    }

    /// Whether it is more than whole numbers and spaces.
    fn says_something(&self) -> bool {
        self.fragments.iter().any(|fragment| !fragment.trim().is_empty())
            || self.decimals.iter().any(|&decimals| decimals > 0)
    }

    /// Each part of it with as many numbers as there are placeholders, written with those.
    fn write_with(&self, placeholders: &[&str]) -> Vec<String> {
        let write = |(first, fragments): (usize, &[String])| {
            let mut text = fragments[0].clone();
            for (i, placeholder) in placeholders.iter().enumerate() {
                text += &with_decimals(placeholder, self.decimals[first + i]);
                text += &fragments[i + 1];
            }
            text
        };
        self.fragments.windows(placeholders.len() + 1).enumerate().map(write).collect()
    }
}

/// Has a placeholder for a real number show this many decimals.
fn with_decimals(placeholder: &str, decimals: usize) -> String {
    match placeholder.strip_suffix('}') {
        _ if decimals == 0 || placeholder.contains(&format!(".{decimals}")) => placeholder.into(),
        Some(inner) if inner.starts_with('{') => {
            format!("{}:.{decimals}f}}", inner.split(':').next().unwrap_or(inner))
        }
        None if placeholder.ends_with(['f', 'g', 'e']) => format!("%.{decimals}f"),
        _ => placeholder.into(),
    }
}

/// Rewrites a text to each template that it could be. The likest comes first.
fn reword<'t>(
    node: Node<'t>,
    format: &FormatString,
    templates: &[Template],
    drafts: &mut Drafts<'t>,
) {
    let (range, old) = (format.line(), format.text(&format.line()));
    let placeholders: Vec<_> = format.placeholders.iter().map(|range| format.text(range)).collect();
    let mut texts: Vec<_> = templates.iter().flat_map(|it| it.write_with(&placeholders)).collect();
    texts.retain(|new| !new.trim().is_empty() && !old.trim().is_empty());
    let is_expected = texts.iter().any(|new| new.trim() == old.trim());
    let difference =
        |new: &String| 1.0 - TextDiff::from_chars(old.to_lowercase(), new.to_lowercase()).ratio();
    texts.sort_by(|one, other| difference(one).total_cmp(&difference(other)));
    for (index, new) in texts.iter().enumerate().filter(|(_, new)| new.trim() != old.trim()) {
        let base = if is_expected { cost::OTHER_MESSAGE } else { cost::REWORD };
        let cost = base + cost::DIFFERENCE_WEIGHT * difference(new);
        let patch = Patch::new(range.clone(), new).narrow(node.tree.text);
        let draft = drafts.add(EditKind::Format, node, cost, [patch]);
        if is_expected {
            // Two messages that each become the other have changed places.
            let (old, new) = (old.trim(), new.trim());
            draft
                .group(format!("{} or {}", old.min(new), old.max(new)))
                .because("reason-other-message");
        } else if index == 0 {
            draft.group("likest").because("reason-wording");
        } else {
            draft.because("reason-wording");
        }
    }
}

/// Gives an `if` that prints one message an `else` that prints another.
fn print_other_message<'t>(
    node: Node<'t>,
    format: &FormatString,
    templates: &[Template],
    drafts: &mut Drafts<'t>,
) {
    let Some(print) = node.statement().filter(|_| format.placeholders.is_empty()) else { return };
    let Some(test) = print.enclosing(Kind::If).filter(|&test| test != print) else { return };
    if test.child_by_field(&["alternative"]).is_some() {
        return;
    }
    let messages = templates.iter().filter(|it| it.decimals.is_empty()).map(|it| &it.fragments[0]);
    for message in messages.filter(|message| *message != format.text(&format.line())) {
        let other = apply(node.tree.text, print.range(), [&Patch::new(format.line(), message)]);
        let patch = other.map(|other| add_else(test, &[other]));
        drafts
            .add(EditKind::Branch, test, cost::MISSING_MESSAGE, patch)
            .because("reason-missing-message");
    }
}

/// Separates the values that a format prints one after another, or joins them.
fn change_separator<'t>(node: Node<'t>, format: &FormatString, drafts: &mut Drafts<'t>) {
    let Some(last) = format.placeholders.last() else { return };
    let after = last.end..format.content.end;
    let others: &[&str] = match format.text(&after) {
        "" => &["\\n", " "],
        " " | "\\n" => &[""],
        _ => &[],
    };
    for (index, &other) in others.iter().enumerate() {
        let cost =
            if other.is_empty() { cost::JOIN_VALUES } else { cost::SEPARATE_VALUES + index as f32 };
        let patch = Patch::new(after.clone(), other);
        drafts.add(EditKind::Format, node, cost, [patch]).group(other).because("reason-separator");
    }
}

/// Ends the line after an inner loop that prints a row, or at the end of the round around it.
fn end_row<'t>(analysis: &Analysis<'t>, inner: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(outer) = inner.parent().ancestors().find(|outer| outer.kind().is_loop()) else {
        return;
    };
    if !inner
        .descendants()
        .any(|node| node.is_statement() && node.mentions(analysis.dialect.prints))
    {
        return;
    }
    let end_line = [analysis.writer.statement(analysis.dialect.end_line)];
    let round_end = outer.child_by_field(&["body"]).and_then(Slot::end_of);
    for slot in round_end.into_iter().chain([Slot::after(inner)]) {
        drafts
            .insert(EditKind::Format, inner, slot, cost::END_ROW, &end_line)
            .because("reason-separator");
    }
}
