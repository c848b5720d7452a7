//! Edits to how a program reads with `scanf`: its format, its arguments, and whether and when it reads.

use super::format_string::FormatCall;
use super::layout::{copy_text, cut};
use super::statements::names_mean_the_same;
use super::types::number_format_of;
use super::{Drafts, Slot};
use crate::problem::EditKind;
use crate::repair::costs::edits::reading as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind};

/// The arguments of a longer call are not reordered, since the moves grow as the square of their
/// number.
const MAX_ARGUMENTS: usize = 8;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    if analysis.dialect.number_formats.is_empty() {
        return;
    }
    for call in analysis.nodes().filter_map(FormatCall::of).filter(|call| call.name == "scanf") {
        read_only_values(&call, drafts);
        read_each_argument(analysis, &call, drafts);
        pass_addresses(analysis, &call, drafts);
        move_argument(&call, drafts);
        read_before_use(analysis, &call, drafts);
    }
    for declaration in analysis.statements().filter(|node| node.is(Kind::Declaration)) {
        read_what_is_never_set(analysis, declaration, drafts);
    }
}

/// Takes the commas and other signs out of a format, which the input would have to match.
fn read_only_values<'t>(call: &FormatCall<'t>, drafts: &mut Drafts<'t>) {
    let format = &call.format;
    if format.has_words_or_signs() {
        let patch = Patch::new(format.content.clone(), format.placeholder_texts().join(" "));
        drafts
            .add(EditKind::Convert, call.literal, cost::SIGNS_IN_FORMAT, [patch])
            .group("signs")
            .because("reason-signs-in-format");
    }
}

/// The format that reads some variables, if the type of each is a known one.
fn format_for<'t>(analysis: &Analysis<'t>, variables: &[Node<'t>]) -> Option<String> {
    let placeholder = |&variable| Some(format!("%{}", number_format_of(analysis, variable)?.read));
    Some(variables.iter().map(placeholder).collect::<Option<Vec<_>>>()?.join(" "))
}

/// Writes a format anew if it has too few or too many placeholders, or decimals as `printf` has.
fn read_each_argument<'t>(analysis: &Analysis<'t>, call: &FormatCall<'t>, drafts: &mut Drafts<'t>) {
    let placeholders = call.format.placeholder_texts();
    let has_decimals = placeholders.iter().any(|placeholder| placeholder.contains('.'));
    if has_decimals || placeholders.len() != call.values.len() {
        let format = format_for(analysis, &call.values);
        let patch = format.map(|format| Patch::new(call.format.content.clone(), format));
        drafts
            .add(EditKind::Convert, call.literal, cost::UNUSABLE_FORMAT, patch)
            .group("format")
            .because("reason-unusable-format");
    }
}

/// Puts `&` before each variable that `scanf` is handed by value.
fn pass_addresses<'t>(analysis: &Analysis<'t>, call: &FormatCall<'t>, drafts: &mut Drafts<'t>) {
    let is_value = |argument: Node<'t>| match argument.without_brackets().kind() {
        Kind::Name => analysis
            .declaration_of(argument.without_brackets())
            .is_some_and(|name| !name.parent().is(Kind::NameWrapper)),
        kind => kind.is_place(),
    };
    let patches = (call.values.iter().zip(call.format.placeholder_texts()))
        .filter(|&(&argument, placeholder)| is_value(argument) && !placeholder.ends_with('s'))
        .map(|(argument, _)| Patch::insert(argument.start(), "&"));
    if let Some(&first) = call.values.first() {
        drafts
            .add(EditKind::Alias, first, cost::MISSING_ADDRESS, patches)
            .group("address")
            .because("reason-missing-address");
    }
}

/// Reads one variable two or more places earlier or later. `swaps` exchanges neighbours.
fn move_argument<'t>(call: &FormatCall<'t>, drafts: &mut Drafts<'t>) {
    let count = call.values.len();
    if count > MAX_ARGUMENTS {
        return;
    }
    let moves = (0..count).flat_map(|from| (0..count).map(move |to| (from, to)));
    for (from, to) in moves.filter(|(from, to)| from.abs_diff(*to) > 1) {
        let mut order = call.values.clone();
        let moved = order.remove(from);
        order.insert(to, moved);
        let changed = call.values.iter().zip(order).filter(|&(&old, new)| old != new);
        let patches = changed.map(|(old, new)| Patch::new(old.range(), new.text()));
        drafts.add(EditKind::Reorder, moved, cost::MOVE_ARGUMENT, patches);
    }
}

/// Mends a calculation that comes before its variables are read: the reading moves up, or, if they
/// are declared along with the result, the result gets its value after the reading.
fn read_before_use<'t>(
    analysis: &Analysis<'t>,
    call: &FormatCall<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let read = call.literal.statement()?;
    let variables: Vec<_> = (call.values.iter())
        .filter_map(|value| analysis.declaration_of(value.find_all(Kind::Name).next()?))
        .filter(|&declared| declared.parent().is(Kind::Declaration))
        .collect();
    let is_mention = |name: &Node<'t>| {
        !analysis.names.is_declaration(*name)
            && analysis.declaration_of(*name).is_some_and(|it| variables.contains(&it))
    };
    let first = read.parent().find_all(Kind::Name).find(is_mention)?;
    let first_use = first.ancestors().find(|outer| outer.parent() == read.parent())?;
    if first.id > read.id || is_set_at(analysis, first) {
        return None;
    }
    let patches = if names_mean_the_same(analysis, &[read], Slot::before(first_use)) {
        [Slot::before(first_use).insert(&[copy_text(read, read)])?, vec![cut(read, read)]].concat()
    } else {
        let (target, value) = first.enclosing(Kind::Declarator)?.assignment()?;
        let assignment = analysis.writer.assignment(target.text(), value.text());
        let removal = Patch::new(target.end()..value.end(), "");
        [Slot::after(read).insert(&[assignment])?, vec![removal]].concat()
    };
    drafts
        .add(EditKind::Move, read, cost::READ_BEFORE_USE, patches)
        .because("reason-read-too-late");
    Some(())
}

/// Whether a variable may get a value at this mention, as a whole or in one element.
fn is_set_at(analysis: &Analysis, name: Node) -> bool {
    let is_part = |node: &Node| node.is_first_child() && node.parent().kind().is_place();
    let place = name.ancestors().find(|node| !is_part(node)).unwrap_or(name).with_brackets();
    let is_whole_list = place == name && !analysis.holds(name.text(), ValueKind::Scalar);
    let is_read = name.statement().is_some_and(|it| it.mentions(analysis.dialect.reads));
    place.field() == "left" && place.parent().is(Kind::Assignment)
        || place.parent().is(Kind::Update)
        || place.parent().operator() == "&"
        || is_whole_list
        || is_read
}

/// Reads the variables of a declaration that are used but never get a value, before their first use.
fn read_what_is_never_set<'t>(
    analysis: &Analysis<'t>,
    declaration: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let block = declaration.parent();
    let mentions = |declared: Node<'t>| {
        let names = block.find_all(Kind::Name).filter(move |name| name.id > declared.id);
        names.filter(move |&name| {
            name.text() == declared.text() && analysis.declaration_of(name) == Some(declared)
        })
    };
    let first_use_of = |variables: &[Node<'t>]| {
        let first = variables.iter().flat_map(|&it| mentions(it)).min_by_key(|name| name.id)?;
        first
            .ancestors()
            .find(|outer| outer.parent() == block)
            .filter(|&first_use| first_use != declaration)
    };
    let is_never_set = |name: &Node<'t>| {
        analysis.names.is_declaration(*name)
            && name.enclosing(Kind::Declarator).is_none()
            && mentions(*name).next().is_some()
            && mentions(*name).all(|mention| !is_set_at(analysis, mention))
    };
    let (numbers, lists): (Vec<_>, Vec<_>) =
        (declaration.find_all(Kind::Name).filter(is_never_set))
            .partition(|name| analysis.holds(name.text(), ValueKind::Scalar));
    let mut insert = |first_use: Node<'t>, statement: String| {
        drafts
            .insert(
                EditKind::Add,
                first_use,
                Slot::before(first_use),
                cost::NEVER_READ,
                &[statement],
            )
            .because("reason-never-read");
    };
    if let Some((first_use, format)) = first_use_of(&numbers).zip(format_for(analysis, &numbers)) {
        let addresses: Vec<_> = numbers.iter().map(|name| format!("&{}", name.text())).collect();
        insert(first_use, format!("scanf(\"{format}\", {});", addresses.join(", ")));
    }
    for list in lists {
        let Some((first_use, format)) = first_use_of(&[list]).zip(format_for(analysis, &[list]))
        else {
            continue;
        };
        let sizes = analysis.names.usable(first_use, ValueKind::Scalar);
        for size in sizes.filter(|&size| size != "i" && analysis.is_from_input(size)) {
            let read = format!("scanf(\"{format}\", &{}[i]);", list.text());
            insert(first_use, format!("for (int i = 0; i < {size}; i++) {read}"));
        }
    }
}
