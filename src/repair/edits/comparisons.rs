//! Edits to comparisons that are chained as in mathematics, or that all treat equal values wrongly.

use super::Drafts;
use crate::problem::EditKind;
use crate::repair::costs::edits::comparisons as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node};

/// Fewer comparisons than this are changed one by one, or in pairs.
const MIN_COMPARISONS: usize = 3;

/// Each strict comparison, with the one that also holds for equal values.
const STRICT_AND_INCLUSIVE: [(&str, &str); 2] = [("<", "<="), (">", ">=")];

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    if analysis.tree.language.has_braces() {
        for comparison in analysis.find_all(Kind::Binary) {
            unchain(comparison, drafts);
        }
    }
    change_all_signs(analysis, STRICT_AND_INCLUSIVE, drafts);
    change_all_signs(analysis, STRICT_AND_INCLUSIVE.map(|(old, new)| (new, old)), drafts);
}

/// The comparison before this one, if the two are chained as in `a < b < c` or `a == b == c`.
fn previous_link(comparison: Node<'_>) -> Option<Node<'_>> {
    let tests_equal = |node: Node| node.is(Kind::Binary) && node.operator().starts_with("==");
    let (left, _) = comparison.sides()?;
    let is_chained = comparison.is_ordering() && left.is_ordering()
        || tests_equal(comparison) && tests_equal(left);
    is_chained.then_some(left)
}

/// Writes a whole chain such as `a < b < c` as `a < b && b < c`.
fn unchain<'t>(chain: Node<'t>, drafts: &mut Drafts<'t>) {
    if previous_link(chain.parent()) == Some(chain) {
        return;
    }
    let links = std::iter::successors(previous_link(chain), |&link| previous_link(link));
    let patches = links
        .filter_map(Node::sides)
        .map(|(_, middle)| Patch::insert(middle.end(), format!(" && {}", middle.text())));
    drafts
        .add(EditKind::AddCheck, chain, cost::CHAINED, patches)
        .group("chain")
        .because("reason-chained-comparison");
}

/// Changes the signs of all the comparisons outside the headers of loops, each from old to new.
fn change_all_signs<'t>(
    analysis: &Analysis<'t>,
    changes: [(&str, &str); 2],
    drafts: &mut Drafts<'t>,
) {
    let change = |sign: Node<'t>| {
        let (_, new) = changes.iter().find(|(old, _)| *old == sign.text())?;
        let is_test = sign.parent().is_ordering() && sign.header_loop().is_none();
        is_test.then(|| (sign, Patch::new(sign.range(), *new)))
    };
    let (signs, patches): (Vec<_>, Vec<_>) =
        analysis.find_all(Kind::Token).filter_map(change).unzip();
    let considers_equality = |test: Node| {
        test.is_comparison() && test.operator().ends_with('=') && test.header_loop().is_none()
    };
    if signs.len() >= MIN_COMPARISONS {
        // Tests of a list's bounds are rightly strict.
        let may_be_meant = signs[0].is_near_a_list() || analysis.nodes().any(considers_equality);
        let cost = if may_be_meant { cost::EVERY_EQUAL_CASE } else { cost::NO_EQUAL_CASE };
        drafts.add(EditKind::OffByOne, signs[0], cost, patches).because("reason-equal-values");
    }
}
