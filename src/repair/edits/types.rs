//! Edits to the types of numbers, and to the formats with which `scanf` and `printf` convert them.

use std::ops::Range;

use super::Drafts;
use super::format_string::FormatString;
use crate::problem::EditKind;
use crate::repair::costs::edits::types as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node};

/// A placeholder of `scanf` or `printf`, with the value that it is for.
struct Conversion<'t> {
    /// Its last letters, such as the `lf` of `%.2lf`.
    letters: Range<usize>,
    argument: Node<'t>,
    is_read: bool,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let mut conversions = Vec::new();
    for call in
        analysis.find_all(Kind::Call).filter(|_| !analysis.dialect.number_formats.is_empty())
    {
        let name = call.child_by_field(&["function"]).map_or("", Node::text);
        let arguments: Vec<_> =
            call.child_by_field(&["arguments"]).into_iter().flat_map(Node::parts).collect();
        let Some(format) = arguments.first().and_then(|&first| FormatString::of(first)) else {
            continue;
        };
        if name == "scanf" {
            read_only_values(arguments[0], &format, drafts);
            pass_addresses(analysis, &arguments[1..], &format, drafts);
        } else if name != "printf" {
            continue;
        }
        for (placeholder, &argument) in format.placeholders.iter().zip(&arguments[1..]) {
            let letters = format.text(placeholder).trim_start_matches(|c: char| !c.is_alphabetic());
            let letters = placeholder.end - letters.len()..placeholder.end;
            conversions.push(Conversion { letters, argument, is_read: name == "scanf" });
        }
    }
    match_formats(analysis, &conversions, drafts);
    widen(analysis, &conversions, drafts);
}

/// Takes the commas and other signs out of a format, which the input would have to match.
fn read_only_values<'t>(node: Node<'t>, format: &FormatString, drafts: &mut Drafts<'t>) {
    if format.fragments().iter().any(|fragment| !fragment.replace("\\n", "").trim().is_empty()) {
        let placeholders: Vec<_> =
            format.placeholders.iter().map(|range| format.text(range)).collect();
        let patch = Patch::new(format.content.clone(), placeholders.join(" "));
        drafts
            .add(EditKind::Convert, node, cost::SIGNS_IN_FORMAT, [patch])
            .group("signs")
            .because("reason-signs-in-format");
    }
}

/// Puts `&` before each variable that `scanf` is handed by value.
fn pass_addresses<'t>(
    analysis: &Analysis<'t>,
    arguments: &[Node<'t>],
    format: &FormatString,
    drafts: &mut Drafts<'t>,
) {
    let is_value = |argument: Node<'t>| match argument.kind() {
        Kind::Name => analysis
            .declaration_of(argument)
            .is_some_and(|name| !name.parent().is(Kind::NameWrapper)),
        kind => kind == Kind::Index,
    };
    let unaddressed =
        (arguments.iter().zip(&format.placeholders)).filter(|&(&argument, placeholder)| {
            is_value(argument) && !format.text(placeholder).ends_with('s')
        });
    let patches: Vec<_> =
        unaddressed.map(|(argument, _)| Patch::insert(argument.start(), "&")).collect();
    if let Some(&first) = arguments.first() {
        drafts
            .add(EditKind::Alias, first, cost::MISSING_ADDRESS, patches)
            .group("address")
            .because("reason-missing-address");
    }
}

/// The node that gives the type of the first variable in an expression.
fn type_of<'t>(analysis: &Analysis<'t>, expression: Node<'t>) -> Option<Node<'t>> {
    let declared = analysis.declaration_of(expression.find_all(Kind::Name).next()?)?;
    declared.ancestors().find_map(|outer| outer.child_by_field(&["type"]))
}

/// The patch that makes a conversion right for a type, unless it is.
fn convert_as(analysis: &Analysis, conversion: &Conversion, type_name: &str) -> Option<Patch> {
    let formats = analysis.dialect.number_formats;
    let wanted = formats.iter().find(|format| format.type_name == type_name)?;
    let (old, new) = (
        &analysis.tree.text[conversion.letters.clone()],
        if conversion.is_read { wanted.read } else { wanted.print },
    );
    let is_for_a_number = formats.iter().any(|format| format.read == old);
    // `printf` takes `%lf` for `%f`.
    let is_right = old == new || !conversion.is_read && old.ends_with('f') && new.ends_with('f');
    (is_for_a_number && !is_right).then(|| Patch::new(conversion.letters.clone(), new))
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

/// Gives one declaration a wider type, or every one that has that type, and converts them as that.
fn widen<'t>(analysis: &Analysis<'t>, conversions: &[Conversion<'t>], drafts: &mut Drafts<'t>) {
    for widening in analysis.dialect.widenings {
        let is_narrow = |node: &Node| {
            node.field() == "type"
                && node.text() == widening.narrow
                && node.header_loop().is_none()
                && node.parent().function_name() != Some("main")
        };
        let all: Vec<_> = analysis.nodes().filter(is_narrow).collect();
        let singles = all.chunks(1).map(|one| (one, widening.cost));
        for (types, cost) in
            singles.chain([(&all[..], widening.cost + cost::EVERY_DECLARATION_EXTRA)])
        {
            let Some(&first) = types.first() else { continue };
            let affected = conversions
                .iter()
                .filter(|it| type_of(analysis, it.argument).is_some_and(|it| types.contains(&it)));
            let patches = (types.iter().map(|node| Patch::new(node.range(), widening.wide))).chain(
                affected.filter_map(|conversion| convert_as(analysis, conversion, widening.wide)),
            );
            drafts.add(EditKind::Convert, first, cost, patches).because("reason-narrow-type");
        }
    }
}
