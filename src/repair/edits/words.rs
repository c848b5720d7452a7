//! Edits that write one word for another: a number, a name, a sign or a keyword.

use rustc_hash::FxHashMap;

use super::{Drafts, names, numbers};
use crate::problem::{EditKind, Roles};
use crate::repair::Analysis;
use crate::repair::costs::edits::{names::OTHER_AXIS_MEMBER, words as cost};
use crate::syntax::tree::{Kind, Node, ValueKind};

/// How many words of one [`Usage`] are offered for each other.
const MAX_PEERS: usize = 12;

/// How many levels from an assignment its condition is looked for: itself, brackets and a clause.
const CONDITION_DEPTH: usize = 3;

/// A word that may have been meant in the place of another.
pub struct Substitute {
    word: String,
    kind: EditKind,
    cost: f32,
}

impl Substitute {
    pub fn new(word: impl ToString, kind: EditKind, cost: f32) -> Self {
        Self { word: word.to_string(), kind, cost }
    }
}

/// A way in which a word is used. Words that are used alike are peers, and get mixed up.
#[derive(PartialEq, Eq, Hash)]
enum Usage<'t> {
    /// As a member that holds a number.
    Member,
    /// As an index of this kind into the list with this text.
    Index(Kind, &'t str),
    /// As a constant that names a case, such as `EAST`.
    NamedCode,
    CopiedOrPrinted,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let mut peers: FxHashMap<Usage, Vec<Node>> = FxHashMap::default();
    for node in analysis.nodes() {
        let Some(usage) = usage_of(analysis, node) else { continue };
        let known = peers.entry(usage).or_default();
        if known.len() < MAX_PEERS && known.iter().all(|peer| peer.text() != node.text()) {
            known.push(node);
        }
    }
    for node in analysis.nodes() {
        let mut substitutes = match node.kind() {
            Kind::Number => numbers::substitutes(analysis, node),
            Kind::Name | Kind::Field if analysis.names.is_declaration(node) => continue,
            Kind::Name => names::substitutes(analysis, node),
            Kind::Field => (analysis.axes.counterpart(node.text()).into_iter())
                .map(|counterpart| {
                    Substitute::new(counterpart, EditKind::SwapAxes, OTHER_AXIS_MEMBER)
                })
                .collect(),
            Kind::StringLiteral => names::unquoted(analysis, node)
                .into_iter()
                .chain(numbers::next_characters(node))
                .collect(),
            _ => Vec::new(),
        };
        substitutes.extend(confusions(analysis, node));
        if is_dot_for_comma(node) {
            drafts
                .replace(EditKind::Replace, node, cost::DOT_FOR_COMMA, ",")
                .because("reason-dot-for-comma");
        }
        for peer in
            usage_of(analysis, node).and_then(|usage| peers.get(&usage)).into_iter().flatten()
        {
            if !peer.is(Kind::Name)
                || analysis.names.lookup(peer.text(), node, node.start()).is_some()
            {
                substitutes.push(Substitute::new(peer.text(), EditKind::Replace, cost::PEER));
            }
        }
        substitutes.retain(|substitute| substitute.word != node.text());
        substitutes
            .sort_by(|one, other| one.word.cmp(&other.word).then(one.cost.total_cmp(&other.cost)));
        for same_word in substitutes.chunk_by(|one, other| one.word == other.word) {
            substitute(analysis, node, same_word, drafts);
        }
    }
}

/// Drafts the cheapest of the substitutes that write one word, with the kinds of them all.
fn substitute<'t>(
    analysis: &Analysis<'t>,
    node: Node<'t>,
    same_word: &[Substitute],
    drafts: &mut Drafts<'t>,
) {
    let Substitute { word, kind, cost } = &same_word[0];
    let (old, new, axes) = (node.text(), word.as_str(), &analysis.axes);
    let draft = drafts.replace(*kind, node, *cost, new);
    draft.edit.kinds = same_word.iter().map(|substitute| substitute.kind.into()).collect();
    match (old, new) {
        ("==" | "===", "=") => _ = draft.because("reason-compares-for-assigns"),
        ("=", "==" | "===") => _ = draft.because("reason-assigns-for-compares"),
        _ if node.is(Kind::Number) && new.ends_with(['"', '\'']) => {
            draft.because("reason-text-not-number");
        }
        _ => {}
    }
    // The first key joins the same replacement at several sites. The second joins `a` to `b` with
    // `b` to `a`, which makes a swap.
    draft.group(format!("{old} to {new}")).group(format!("{} or {}", old.min(new), old.max(new)));
    if node.is(Kind::Name)
        && axes.counterpart(old).is_some_and(|counterpart| counterpart != new)
        && axes.are_on_one_axis(old, new)
    {
        draft.group(format!(
            "{} and its counterpart to {}",
            axes.pair_name(old),
            axes.pair_name(new)
        ));
    }
}

/// Whether it is a dot with a space after it, as a comma is written.
fn is_dot_for_comma(node: Node) -> bool {
    node.text() == "." && node.tree.text[node.end()..].starts_with(' ')
}

fn usage_of<'t>(analysis: &Analysis, node: Node<'t>) -> Option<Usage<'t>> {
    let (word, parent) = (node.text(), node.parent());
    let is_scalar = || analysis.holds(word, ValueKind::Scalar);
    let is_coordinate = || node.is(Kind::Name) && analysis.axes.has_counterpart(word);
    let is_constant =
        || !word.contains(char::is_lowercase) && !is_coordinate() && !analysis.is_from_input(word);
    match node.kind() {
        Kind::Field if is_scalar() && parent.is(Kind::Member) => Some(Usage::Member),
        Kind::Number | Kind::StringLiteral | Kind::Name if parent.is(Kind::Index) => {
            let (list, index) = parent.sides()?;
            (index == node && !is_coordinate()).then(|| Usage::Index(node.kind(), list.text()))
        }
        Kind::Name if is_scalar() && is_constant() && analysis.has_role(node, Roles::CASE) => {
            Some(Usage::NamedCode)
        }
        Kind::Name if is_scalar() && !analysis.has_role(node, Roles::STEP) => {
            analysis.has_role(node, Roles::COPY | Roles::PRINT).then_some(Usage::CopiedOrPrinted)
        }
        _ => None,
    }
}

/// Lists the words that the language's table says are confused with this one.
fn confusions(analysis: &Analysis, node: Node) -> Vec<Substitute> {
    let is_sign = node.is(Kind::Token) && !node.text().starts_with(char::is_alphabetic);
    let is_operator =
        matches!(node.parent().kind(), Kind::Binary | Kind::Assignment | Kind::Update);
    if !node.is_leaf() || is_sign && !is_operator {
        return Vec::new();
    }
    let table = analysis.dialect.confusions.iter().copied().flatten();
    let substitutes = table.filter_map(|confusion| {
        let index = confusion.words.iter().position(|&word| word == node.text())?;
        let new = confusion.words[1 - index];
        Some(Substitute::new(
            new,
            confusion.kind,
            confusion_cost(analysis, node, new, confusion.cost)?,
        ))
    });
    substitutes.collect()
}

/// Adjusts the table's cost to the direction and the place, or rules the substitute out there.
fn confusion_cost(analysis: &Analysis, node: Node, new: &str, cost: f32) -> Option<f32> {
    let parent = node.parent();
    let is_statement = parent.parent().is(Kind::ExpressionStatement);
    let is_tested =
        || parent.ancestors().take(CONDITION_DEPTH).any(|outer| outer.field() == "condition");
    let is_in_loop = || parent.enclosing_loop().is_some();
    match (node.text(), new) {
        ("==" | "===", "=") => is_statement.then_some(cost::COMPARISON_OR_ASSIGNMENT),
        ("=", "==" | "===") => is_tested().then_some(cost::COMPARISON_OR_ASSIGNMENT),
        ("=", _) if parent.parts().next()?.is(Kind::List) => None,
        ("=", _) => Some(cost + cost::FROM_PLAIN_ASSIGNMENT_EXTRA),
        ("&&" | "||" | "and" | "or", _) if parent.operands().len() != 2 => {
            Some(cost + cost::ONE_OF_SEVERAL_EXTRA)
        }
        ("<", "<=") | (">", ">=") if !node.is_near_a_list() => {
            Some(cost + cost::TO_INCLUSIVE_EXTRA)
        }
        ("<=", "<") if !node.is_near_a_list() => Some(cost),
        ("<=", "<") | (">", ">=") => Some(cost + cost::TO_HALF_OPEN_EXTRA),
        ("continue", _) | ("<", "<=") => Some(cost + cost::FROM_USUAL_FORM_EXTRA),
        ("of", _) => Some(cost + cost::FROM_OF_EXTRA),
        ("<<" | ">>", _) if analysis.has_role(node, Roles::READ | Roles::PRINT) => None,
        ("return", _) if parent.parts().count() > 0 || !is_in_loop() => None,
        ("++" | "--", _) if node.header_loop().is_some() => {
            let limit = node.header_loop()?.condition()?;
            let suited_sign = if new == "--" { '>' } else { '<' };
            limit.operator().starts_with(suited_sign).then_some(cost::STEP_TOWARDS_LIMIT)
        }
        _ => Some(cost),
    }
}
