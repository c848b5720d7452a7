//! Edits to a condition that lacks one of its clauses, or has them wrongly joined or ordered.

use super::Drafts;
use crate::problem::EditKind;
use crate::repair::costs::edits::clauses as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, without_spaces};

/// A condition with more clauses is not edited, since no test of bounds or corners has so many.
const MAX_CLAUSES: usize = 8;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for condition in analysis.find_all(Kind::Binary) {
        let (operator, clauses) = (condition.operator(), condition.operands());
        let opposite = match operator {
            _ if clauses.len() > MAX_CLAUSES => continue,
            "&&" => Some("||"),
            "||" => Some("&&"),
            "and" => Some("or"),
            "or" => Some("and"),
            "&" | "+" => None,
            _ => continue,
        };
        if let Some(opposite) = opposite {
            let signs = clauses.iter().rev().skip(1).filter_map(|clause| clause.next_node());
            let patches = signs.map(|sign| Patch::new(sign.range(), opposite));
            drafts.add(EditKind::Logic, condition, cost::OTHER_CONNECTIVE, patches);
        }
        test_bounds_first(condition, &clauses, drafts);
        let limits_a_coordinate = |clause: &Node| {
            let first_name = clause.find_all(Kind::Name).next();
            clause.is_ordering()
                && first_name.is_some_and(|name| analysis.axes.has_counterpart(name.text()))
        };
        for clause in clauses.into_iter().filter(limits_a_coordinate) {
            if let Some(other) = analysis.axes.for_other_axis(clause)
                && !without_spaces(condition.text()).contains(&without_spaces(&other))
            {
                let patch = Patch::insert(condition.end(), format!(" {operator} {other}"));
                drafts
                    .add(EditKind::AddCheck, condition, cost::MISSING_AXIS, [patch])
                    .group("clause")
                    .because("reason-other-axis");
            }
        }
    }
}

/// Moves the clauses that look at an element behind those that test its bounds.
fn test_bounds_first<'t>(condition: Node<'t>, clauses: &[Node<'t>], drafts: &mut Drafts<'t>) {
    let has_element = |clause: &Node| clause.find_all(Kind::Index).next().is_some();
    let mut ordered = clauses.to_vec();
    ordered.sort_by_key(has_element);
    let limits_an_index = |test: &Node| {
        let names: Vec<_> = test.find_all(Kind::Name).map(|name| name.text()).collect();
        condition.find_all(Kind::Index).any(|element| element.mentions(&names))
    };
    let is_bounds = |test: &Node| test.is_ordering() && !has_element(test) && limits_an_index(test);
    if ordered.first().is_some_and(is_bounds) {
        let moved = clauses.iter().zip(ordered).filter(|(old, new)| *old != new);
        let patches = moved.map(|(old, new)| Patch::new(old.range(), new.text()));
        drafts
            .add(EditKind::Reorder, condition, cost::BOUNDS_FIRST, patches)
            .group("bounds first")
            .because("reason-bounds-first");
    }
}
