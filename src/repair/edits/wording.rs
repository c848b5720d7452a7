//! Edits that take the wording and the format of an output from the expected text.
//!
//! A text in the program is rewritten to one of the answers' [`OutputTemplate`]s, or to a part of
//! one. A message that is never printed gets a branch of its own.

use similar::TextDiff;

use super::Drafts;
use super::format_string::{FormatCall, FormatString, find_placeholders};
use super::layout::{add_else, delete};
use super::output_templates::{OutputTemplate, find_templates};
use super::separators::separator_of;
use super::types::has_real_variable;
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::wording as cost;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node, ValueKind};

/// The groups that give each wrong text its nearest wording at once, as a part or as a whole line.
const NEAREST: &str = "nearest";
const NEAREST_WHOLE: &str = "nearest whole line";

/// A text of the program that may be printed.
struct Literal<'t> {
    node: Node<'t>,
    format: FormatString<'t>,
    /// Its content, without the line breaks at either end.
    line: &'t str,
}

/// What a literal's line may have to become.
struct Rewording {
    line: String,
    /// The change to the arguments of `printf`, if it must print other values.
    arguments: Option<Patch>,
    /// Whether it is a whole template, and not just a part of one.
    is_whole: bool,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let templates = find_templates(&analysis.answers);
    let literals: Vec<_> =
        analysis.nodes().filter_map(|node| Literal::of(analysis, node)).collect();
    for literal in &literals {
        if remove_prompt(analysis, literal, drafts).is_some() {
            continue;
        }
        reword(analysis, literal, find_rewordings(analysis, literal, &templates), drafts);
        print_variable_for_text(analysis, literal, drafts);
        if templates.is_empty() && !analysis.answers.is_empty() {
            print_only_values(analysis, literal, drafts);
        }
        for message in templates.iter().filter_map(OutputTemplate::message) {
            print_other_message(analysis, literal, message, drafts);
        }
    }
}

impl<'t> Literal<'t> {
    /// Returns `None` for a text that is blank, that is compared, or that serves only for reading.
    fn of(analysis: &Analysis<'t>, node: Node<'t>) -> Option<Self> {
        let format = FormatString::of(node)?;
        let line = format.text(&format.line());
        let is_for_reading = analysis.roles(node) & (Roles::READ | Roles::PRINT) == Roles::READ;
        let is_compared = node.parent().is_comparison() || node.parent().is(Kind::Case);
        let is_output = !is_for_reading && !is_compared && !line.trim().is_empty();
        is_output.then_some(Self { node, format, line })
    }

    /// The call of `printf` whose format it is.
    fn printf(&self) -> Option<FormatCall<'t>> {
        FormatCall::of(self.node.parent().parent())
            .filter(|call| call.name == "printf" && call.literal == self.node)
    }

    fn replace_line(&self, new: &str) -> Patch {
        Patch::new(self.format.line(), new).narrow(self.node.tree.text)
    }

    /// The share of the letters in which it differs from another line.
    fn difference(&self, other: &str) -> f32 {
        1.0 - TextDiff::from_chars(self.line.to_lowercase(), other.to_lowercase()).ratio()
    }
}

/// Whether some text near a node is exactly this line.
fn is_written_near(node: Node, line: &str) -> bool {
    let mut formats = node.nearby().filter_map(FormatString::of);
    formats.any(|format| format.text(&format.line()).trim() == line.trim())
}

/// Lists each template, or part of one, that a text could be. The nearest to it comes first.
fn find_rewordings<'t>(
    analysis: &Analysis<'t>,
    literal: &Literal<'t>,
    templates: &[OutputTemplate],
) -> Vec<Rewording> {
    let placeholders = literal.format.placeholder_texts();
    let mut rewordings = Vec::new();
    for template in templates {
        let is_whole = template.numbers.len() == placeholders.len();
        let lines = template.parts(&placeholders).into_iter().filter(|it| !it.trim().is_empty());
        rewordings.extend(lines.map(|line| Rewording { line, arguments: None, is_whole }));
        if let Some(call) = literal.printf() {
            rewordings.extend(with_other_values(analysis, &call, template));
        }
    }
    rewordings.sort_by(|one, other| {
        literal.difference(&one.line).total_cmp(&literal.difference(&other.line))
    });
    rewordings
}

/// Drafts a text's rewordings. They are cheapest if the answers do not have the text as it stands.
fn reword<'t>(
    analysis: &Analysis<'t>,
    literal: &Literal<'t>,
    rewordings: Vec<Rewording>,
    drafts: &mut Drafts<'t>,
) {
    let old = literal.line.trim();
    let (matches, rewordings): (Vec<_>, Vec<_>) =
        rewordings.into_iter().partition(|it| it.line.trim() == old && it.arguments.is_none());
    let is_whole_line = matches.iter().any(|it| it.is_whole);
    let nearest_whole = rewordings.iter().position(|it| it.is_whole);
    for (index, Rewording { line, arguments, .. }) in rewordings.into_iter().enumerate() {
        let base = match arguments {
            Some(_) if is_whole_line => cost::OTHER_VALUES_OF_WHOLE_LINE,
            Some(_) => cost::OTHER_VALUES,
            None if matches.is_empty() => cost::REWORD,
            None if is_written_near(literal.node, &line) => cost::OTHER_MESSAGE,
            None => cost::UNUSED_MESSAGE,
        };
        let cost = base + cost::DIFFERENCE_WEIGHT * literal.difference(&line);
        let patches = match arguments {
            Some(arguments) => vec![literal.replace_line(&line), arguments],
            None => replace_in_pieces(analysis, literal, &line),
        };
        let draft = drafts.add(EditKind::Format, literal.node, cost, patches);
        let new = line.trim();
        if new == old {
            draft.because("reason-wrong-value-printed");
        } else if is_whole_line {
            // Two messages that each become the other have changed places.
            let pair = format!("{} or {}", old.min(new), old.max(new));
            draft.group(pair).because("reason-other-message");
        } else {
            // An author who words one line wrongly tends to word them all wrongly.
            let groups = [(Some(0), NEAREST), (nearest_whole, NEAREST_WHOLE)];
            for (_, group) in groups.into_iter().filter(|&(place, _)| place == Some(index)) {
                draft.group(group);
            }
            draft.because("reason-wording");
        }
    }
}

/// Writes a line that has a literal's placeholders, with a patch for each piece that differs. The
/// `%d` of a whole number is left for the edit that changes that number's type.
fn replace_in_pieces<'t>(analysis: &Analysis<'t>, literal: &Literal<'t>, line: &str) -> Vec<Patch> {
    let (whole, old_line) = (analysis.tree.text, literal.format.line());
    let values = literal.printf().map_or(Vec::new(), |call| call.values);
    let placeholders = literal.format.placeholders.iter().zip(find_placeholders(line));
    let (mut patches, mut old_done, mut new_done) = (Vec::new(), old_line.start, 0);
    for (index, (old, new)) in placeholders.enumerate() {
        patches.push(Patch::new(old_done..old.start, &line[new_done..new.start]));
        let is_whole_number = whole[old.clone()].ends_with('d')
            && values.get(index).is_some_and(|&value| !has_real_variable(analysis, value));
        if !is_whole_number {
            patches.push(Patch::new(old.clone(), &line[new.clone()]));
        }
        (old_done, new_done) = (old.end, new.end);
    }
    patches.push(Patch::new(old_done..old_line.end, &line[new_done..]));
    patches.retain(|patch| patch.text != whole[patch.range.clone()]);
    patches.into_iter().map(|patch| patch.narrow(whole)).collect()
}

/// Deletes a print that asks for the input: one of words alone, just before a reading, which no
/// answer has. Returns `None` for any other text.
fn remove_prompt<'t>(
    analysis: &Analysis<'t>,
    literal: &Literal<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let print = literal.node.statement().filter(|it| it.is(Kind::ExpressionStatement))?;
    let (siblings, index) = print.siblings();
    let is_prompt = print.mentions(analysis.dialect.prints)
        && !analysis.has_role(print, Roles::READ)
        && analysis.has_role(*siblings.get(index + 1)?, Roles::READ)
        && print.find_all(Kind::Name).all(|name| !analysis.names.is_own(name.text()))
        && analysis.answers.iter().all(|answer| !answer.contains(literal.line.trim()));
    is_prompt.then(|| {
        drafts
            .add(EditKind::Format, print, cost::PROMPT, [delete(print)])
            .group(NEAREST)
            .group(NEAREST_WHOLE);
    })
}

/// Has `printf` print a whole template, with other values than the call has. An output that shows
/// more than its result repeats the input, so the first values are taken from there.
fn with_other_values<'t>(
    analysis: &Analysis<'t>,
    call: &FormatCall<'t>,
    template: &OutputTemplate,
) -> Vec<Rewording> {
    let placeholders = vec!["%d"; template.numbers.len()];
    let line = template.write(0, &placeholders);
    let is_input = |name: &&str| analysis.is_from_input(name);
    let inputs: Vec<_> =
        analysis.names.usable(call.literal, ValueKind::Scalar).filter(is_input).collect();
    let max_kept = call.values.len().min(template.value_count());
    // It keeps as many of its last values as it can, or only the last one.
    let kept_counts = (0..=max_kept).filter(|&kept| kept == max_kept || kept == 1);
    let reword = |kept: usize| {
        let repeated = inputs.get(..template.value_count() - kept)?.iter().copied();
        let results = call.values[call.values.len() - kept..].iter().map(|value| value.text());
        let values: Vec<_> = repeated.chain(results).collect();
        let arguments: Vec<_> = template.numbers.iter().map(|it| values[it.value]).collect();
        let is_new = !call.values.iter().map(|value| value.text()).eq(arguments.iter().copied());
        let text: String = arguments.iter().map(|argument| format!(", {argument}")).collect();
        let arguments = Some(Patch::new(call.values_range(), text));
        is_new.then(|| Rewording { line: line.clone(), arguments, is_whole: true })
    };
    kept_counts.filter_map(reword).collect()
}

/// Takes the words out of a format, where the answers are only numbers.
fn print_only_values<'t>(analysis: &Analysis<'t>, literal: &Literal<'t>, drafts: &mut Drafts<'t>) {
    let format = &literal.format;
    let fragments = format.fragments();
    if format.has_words_or_signs() && !format.placeholders.is_empty() {
        let mut line = format.placeholder_texts().join(" ");
        let ends_with_words = fragments.last().is_some_and(|last| !last.is_empty());
        if ends_with_words && format.line().end == format.content.end && literal.printf().is_some()
        {
            line += separator_of(&analysis.answers);
        }
        let patch = literal.replace_line(&line);
        drafts.add(EditKind::Format, literal.node, cost::ONLY_VALUES, [patch]).group("only values");
    }
}

/// Prints a variable where `printf` has its name in quotes, or an input where it has a number.
fn print_variable_for_text<'t>(
    analysis: &Analysis<'t>,
    literal: &Literal<'t>,
    drafts: &mut Drafts<'t>,
) {
    let Some(call) = literal.printf().filter(|call| call.values.is_empty()) else { return };
    let is_number = literal.line.parse::<i32>().is_ok();
    for name in analysis.names.usable(literal.node, ValueKind::Scalar) {
        let cost = match name == literal.line {
            true => cost::QUOTED_VARIABLE,
            false if is_number && analysis.is_from_input(name) => cost::INPUT_FOR_TEXT,
            false => continue,
        };
        let patches = [
            Patch::new(literal.format.line(), "%d"),
            Patch::new(call.values_range(), format!(", {name}")),
        ];
        drafts
            .add(EditKind::Replace, literal.node, cost, patches)
            .group(format!("{} to {name}", literal.line));
    }
}

/// Gives an `if` that prints one message a branch that prints another: its `else`, or, if it has
/// one and compares two values, a branch for when they are equal.
fn print_other_message<'t>(
    analysis: &Analysis<'t>,
    literal: &Literal<'t>,
    message: &str,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let print = literal.node.statement().filter(|_| message != literal.line)?;
    let if_statement = print.enclosing(Kind::If).filter(|&if_statement| if_statement != print)?;
    let mut patches = vec![Patch::new(literal.format.line(), message)];
    if !literal.format.placeholders.is_empty() {
        patches.push(Patch::new(literal.printf()?.values_range(), ""));
    }
    let other = apply(analysis.tree.text, print.range(), &patches)?;
    let is_unused = !is_written_near(literal.node, message);
    if if_statement.else_branch().is_none() {
        let cost = if is_unused { cost::ELSE_WITH_UNUSED_MESSAGE } else { cost::ELSE_WITH_MESSAGE };
        drafts
            .add(EditKind::Branch, if_statement, cost, [add_else(if_statement, &[other])])
            .because("reason-missing-message");
        return Some(());
    }
    let condition = if_statement.condition()?.without_brackets();
    let (left, right) = condition.sides().filter(|_| is_unused && condition.is_ordering())?;
    let are_equal = format!("{} == {}", left.text(), right.text());
    let patch = add_else_if(analysis, if_statement, &are_equal, &other);
    drafts
        .add(EditKind::Branch, if_statement, cost::EQUAL_CASE, patch)
        .because("reason-equal-values");
    Some(())
}

/// Puts a branch with one statement before the `else` of an `if`.
fn add_else_if(
    analysis: &Analysis,
    if_statement: Node,
    condition: &str,
    statement: &str,
) -> Option<Patch> {
    let tree = analysis.tree;
    let keyword = if_statement.then_branch()?.next_node()?;
    let before = &tree.text[tree.line_around(keyword.start()).start..keyword.start()];
    let gap =
        if before.trim().is_empty() { format!("{}{before}", tree.newline()) } else { " ".into() };
    Some(Patch::insert(keyword.start(), analysis.writer.else_if(condition, statement) + &gap))
}
