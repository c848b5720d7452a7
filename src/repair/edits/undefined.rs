//! Edits for a name that is used and never given a value, which only an interpreter lets through.
//!
//! Such a name is misspelt, is left from a renaming that was half done, or lacks its first value.

use similar::TextDiff;

use super::{Drafts, Slot};
use crate::problem::EditKind;
use crate::repair::costs::edits::undefined as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct, is_only_set, words};

/// Two names are spelt alike if they have this share of their letters in common, in order.
const MIN_LIKENESS: f32 = 0.6;

/// A program with more undefined names than this is unfinished.
const MAX_UNDEFINED: usize = 6;

/// An undefined name, and the defined name that it may have been meant to be.
#[derive(Clone, Copy)]
struct Pair<'t> {
    undefined: Node<'t>,
    defined: &'t str,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let undefined = find_undefined(analysis);
    if undefined.len() > MAX_UNDEFINED {
        return;
    }
    for &name in &undefined {
        give_first_value(analysis, name, drafts);
        let partner = undefined.iter().copied().find(|&other| are_one_point(analysis, name, other));
        for defined in analysis.names.usable(name, analysis.names.used_as(name.text())) {
            let pair = Pair { undefined: name, defined };
            let Some(cost) = pair_cost(analysis, pair) else { continue };
            match (partner, analysis.axes.counterpart(defined)) {
                (None, _) => unify(analysis, &[pair], cost, drafts),
                (Some(other), Some(counterpart)) if name.id < other.id => {
                    let pairs = [pair, Pair { undefined: other, defined: counterpart }];
                    unify(analysis, &pairs, cost + cost::BOTH_COORDINATES_EXTRA, drafts);
                }
                _ => {}
            }
        }
    }
}

/// Whether two names are the indices of one cell somewhere, and so are renamed together.
fn are_one_point(analysis: &Analysis, one: Node, other: Node) -> bool {
    let mut cells = analysis.nodes().filter_map(Node::cell);
    one != other
        && cells.any(|(row, column)| {
            [one, other].iter().all(|name| [row.text(), column.text()].contains(&name.text()))
        })
}

/// Finds the first use of each name that the program does not set or import. A function, an object or
/// an error class may come from the library, so it counts only if it is spelt like a defined name.
fn find_undefined<'t>(analysis: &Analysis<'t>) -> Vec<Node<'t>> {
    let Some(built_in) = analysis.dialect.built_in_values else { return Vec::new() };
    let (tree, names) = (analysis.tree, &analysis.names);
    let gives_value = |name: Node| {
        is_only_set(name)
            || name.enclosing(Kind::Import).is_some()
            || name.field() == "name"
            || tree.node(name.id.saturating_sub(1)).text() == "as"
    };
    let is_undefined = |name: &Node<'t>| {
        let is_like_a_defined_name = || {
            let mut defined_names = names.usable(*name, names.used_as(name.text()));
            defined_names.any(|defined| are_spelt_alike(name.text(), defined))
        };
        !names.is_own(name.text())
            && !built_in.contains(&name.text())
            && (!may_be_library(*name) || is_like_a_defined_name())
            && !mentions_of(analysis, name.text()).any(gives_value)
    };
    distinct(analysis.find_all(Kind::Name)).filter(is_undefined).collect()
}

fn may_be_library(name: Node) -> bool {
    name.is_first_child() && matches!(name.parent().kind(), Kind::Call | Kind::Member)
        || name.field() == "constructor"
        || name.text().ends_with("Error")
        || name.text().ends_with("Exception")
}

fn are_spelt_alike(one: &str, other: &str) -> bool {
    TextDiff::from_chars(one.to_lowercase(), other.to_lowercase()).ratio() >= MIN_LIKENESS
}

fn mentions_of<'t>(analysis: &Analysis<'t>, name: &str) -> impl Iterator<Item = Node<'t>> {
    analysis.tree.root().find_all(Kind::Name).filter(move |other| other.text() == name)
}

/// Whether nothing reads a variable. Python's `global` names it, and does not read it.
fn is_unused(analysis: &Analysis, name: &str) -> bool {
    mentions_of(analysis, name).all(|mention| {
        let is_global = words(mention.parent().text()).next() == Some("global");
        is_global || analysis.names.is_declaration(mention)
    })
}

/// The cost of taking two names for one, unless nothing speaks for that.
fn pair_cost(analysis: &Analysis, Pair { undefined, defined }: Pair) -> Option<f32> {
    if are_spelt_alike(undefined.text(), defined) {
        Some(cost::MISSPELT)
    } else if may_be_library(undefined) {
        None
    } else if is_unused(analysis, defined) {
        Some(cost::RENAME_TO_UNUSED)
    } else {
        Some(cost::RENAME_TO_ANY)
    }
}

/// Gives each pair one name throughout. That is the defined one, unless nothing reads it and it is
/// written less often.
fn unify<'t>(analysis: &Analysis<'t>, pairs: &[Pair<'t>], cost: f32, drafts: &mut Drafts<'t>) {
    let mut patches = Vec::new();
    for &Pair { undefined, defined } in pairs {
        let count = |name| mentions_of(analysis, name).count();
        let keeps_undefined =
            is_unused(analysis, defined) && count(defined) < count(undefined.text());
        let (old, new) =
            if keeps_undefined { (defined, undefined.text()) } else { (undefined.text(), defined) };
        patches.extend(mentions_of(analysis, old).map(|name| Patch::new(name.range(), new)));
    }
    drafts.add(EditKind::Replace, pairs[0].undefined, cost, patches).because("reason-two-names");
}

/// Starts a count at 0, before the outermost statement of its function that adds to it.
fn give_first_value<'t>(analysis: &Analysis<'t>, name: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_added_to = name.field() == "left" || name.parent().is(Kind::Update);
    if !is_added_to || analysis.names.used_as(name.text()) != ValueKind::Scalar {
        return;
    }
    let in_function = name.ancestors().take_while(|outer| !outer.is(Kind::Function));
    let Some(outermost) = in_function.filter(|outer| outer.is_in_block()).last() else { return };
    let declaration = [analysis.writer.declaration(name.text(), "0")];
    drafts
        .insert(EditKind::Zero, name, Slot::before(outermost), cost::FIRST_VALUE, &declaration)
        .because("reason-no-first-value");
}
