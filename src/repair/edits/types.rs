//! Edits to the types of numbers, and to the formats with which `scanf` and `printf` convert them.

use std::ops::Range;

use super::Drafts;
use super::format_string::FormatCall;
use super::output_templates::decimals_of;
use crate::problem::EditKind;
use crate::repair::costs::edits::types as cost;
use crate::repair::dialects::{NumberFormat, Widening};
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node};

/// A placeholder of `scanf` or `printf`, with the value that it is for.
struct Conversion<'t> {
    /// Its last letters, such as the `lf` of `%.2lf`.
    letters: Range<usize>,
    argument: Node<'t>,
    is_read: bool,
    /// How many decimals to write into it if its value becomes a real number. It is `None` if the
    /// answers have none, or the placeholder reads or has its own.
    decimals: Option<usize>,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let decimals = decimals_of(&analysis.answers);
    let converts = |call: &FormatCall| {
        !analysis.dialect.number_formats.is_empty() && matches!(call.name, "scanf" | "printf")
    };
    let mut conversions = Vec::new();
    for FormatCall { name, format, values, .. } in
        analysis.nodes().filter_map(FormatCall::of).filter(converts)
    {
        for (placeholder, argument) in format.placeholders.iter().zip(values) {
            let (text, is_read) = (format.text(placeholder), name == "scanf");
            let letters = text.trim_start_matches(|c: char| !c.is_alphabetic());
            conversions.push(Conversion {
                letters: placeholder.end - letters.len()..placeholder.end,
                argument,
                is_read,
                decimals: decimals.filter(|_| !is_read && !text.contains('.')),
            });
        }
    }
    match_formats(analysis, &conversions, drafts);
    for widening in analysis.dialect.widenings {
        widen(analysis, widening, decimals.is_some(), &conversions, drafts);
    }
}

/// The node that gives the type of the first variable in an expression, or of a declared name.
fn type_of<'t>(analysis: &Analysis<'t>, expression: Node<'t>) -> Option<Node<'t>> {
    let name = expression.find_all(Kind::Name).next()?;
    let declared =
        if analysis.names.is_declaration(name) { name } else { analysis.declaration_of(name)? };
    declared.ancestors().find_map(|outer| outer.child_by_field(&["type"]))
}

/// How the first variable in an expression is read and printed.
pub fn number_format_of<'t>(
    analysis: &Analysis<'t>,
    expression: Node<'t>,
) -> Option<&'static NumberFormat> {
    let type_name = type_of(analysis, expression)?.text();
    analysis.dialect.number_formats.iter().find(|format| format.type_name == type_name)
}

/// Whether a variable in an expression is declared as a real number.
pub fn has_real_variable<'t>(analysis: &Analysis<'t>, expression: Node<'t>) -> bool {
    let mut types = expression.find_all(Kind::Name).filter_map(|name| type_of(analysis, name));
    types.any(|node| is_real(node.text()))
}

fn is_real(type_name: &str) -> bool {
    matches!(type_name, "float" | "double")
}

/// The patch that makes a conversion right for a type, or `None` if it needs none.
fn convert_as(analysis: &Analysis, conversion: &Conversion, type_name: &str) -> Option<Patch> {
    let formats = analysis.dialect.number_formats;
    let wanted = formats.iter().find(|format| format.type_name == type_name)?;
    let old = &analysis.tree.text[conversion.letters.clone()];
    let new = if conversion.is_read { wanted.read } else { wanted.print };
    let is_for_a_number = formats.iter().any(|format| format.read == old);
    // `printf` takes `%lf` for `%f`.
    let is_right = old == new || !conversion.is_read && old.ends_with('f') && new.ends_with('f');
    let text = match conversion.decimals {
        Some(decimals) if is_real(type_name) => format!(".{decimals}{new}"),
        _ => new.into(),
    };
    (is_for_a_number && !is_right).then(|| Patch::new(conversion.letters.clone(), text))
}

/// Makes a conversion fit the type of its variable.
fn match_formats<'t>(
    analysis: &Analysis<'t>,
    conversions: &[Conversion<'t>],
    drafts: &mut Drafts<'t>,
) {
    for conversion in conversions.iter().filter(|it| it.is_read || it.argument.kind().is_place()) {
        let patch = type_of(analysis, conversion.argument)
            .and_then(|it| convert_as(analysis, conversion, it.text()));
        drafts
            .add(EditKind::Convert, conversion.argument, cost::WRONG_FORMAT, patch)
            .group("format")
            .because("reason-wrong-format");
    }
}

/// Widens the type of one declaration, or of all that have that type, and changes the placeholders
/// of their variables to match.
fn widen<'t>(
    analysis: &Analysis<'t>,
    widening: &Widening,
    has_real_answers: bool,
    conversions: &[Conversion<'t>],
    drafts: &mut Drafts<'t>,
) {
    let is_narrow = |node: &Node| {
        node.field() == "type"
            && node.text() == widening.narrow
            && node.header_loop().is_none()
            && node.parent().function_name() != Some("main")
    };
    let all: Vec<_> = analysis.nodes().filter(is_narrow).collect();
    let singles = all.chunks(1).map(|one| (one, 0.0));
    for (types, extra) in singles.chain([(&all[..], cost::EVERY_DECLARATION_EXTRA)]) {
        let Some(&first) = types.first() else { continue };
        let affected = conversions.iter().filter(|conversion| {
            type_of(analysis, conversion.argument).is_some_and(|node| types.contains(&node))
        });
        let is_meant_real = has_real_answers
            || affected.clone().any(|it| analysis.tree.text[it.letters.clone()].ends_with('f'));
        let makes_real = is_real(widening.wide) && !is_real(widening.narrow);
        let cost = if makes_real && is_meant_real { cost::WHOLE_FOR_REAL } else { widening.cost };
        let patches = (types.iter().map(|node| Patch::new(node.range(), widening.wide)))
            .chain(affected.filter_map(|it| convert_as(analysis, it, widening.wide)));
        drafts.add(EditKind::Convert, first, cost + extra, patches).because("reason-narrow-type");
    }
}
