//! Edits to arithmetic that no pattern can express: a fraction's brackets, or a term that is missing.

use super::Drafts;
use crate::problem::EditKind;
use crate::repair::costs::edits::formulas as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind};

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for division in analysis.find_all(Kind::Binary).filter(|node| node.operator() == "/") {
        bracket_fraction(division, drafts);
    }
    for name in analysis.find_all(Kind::Name) {
        add_term(analysis, name, drafts);
    }
}

/// Makes all that stands before a `/` its numerator, all that stands after it its denominator, or both.
fn bracket_fraction<'t>(division: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some((left, right)) = division.sides() else { return };
    let formula = division.ancestors().take_while(|outer| outer.is_arithmetic()).last();
    let formula = formula.unwrap_or(division);
    let brackets = |start, end| vec![Patch::insert(start, "("), Patch::insert(end, ")")];
    let numerator = (formula.start() < left.start()).then(|| brackets(formula.start(), left.end()));
    let denominator = (formula.end() > right.end()).then(|| brackets(right.start(), formula.end()));
    let both = numerator
        .clone()
        .zip(denominator.clone())
        .map(|(numerator, denominator)| [numerator, denominator].concat());
    for (group, patches) in [("both", both), ("numerator", numerator), ("denominator", denominator)]
    {
        drafts
            .add(EditKind::Replace, division, cost::BRACKETS, patches.unwrap_or_default())
            .group(group)
            .because("reason-brackets");
    }
}

/// Offsets a loop's limit, or an index that a loop counts, by an input or another loop's variable.
fn add_term<'t>(analysis: &Analysis<'t>, name: Node<'t>, drafts: &mut Drafts<'t>) {
    let (old, parent) = (name.text(), name.parent());
    if name.is_first_child() || !analysis.holds(old, ValueKind::Scalar) {
        return;
    }
    let loops = name.ancestors().filter(|&outer| Some(outer) != name.header_loop());
    let counters: Vec<_> = loops.filter_map(Node::loop_variable).map(Node::text).collect();
    let is_in_cell = parent.cell().is_some() || parent.parent().cell().is_some();
    let (templates, cost): (&[&str], _) = if parent.is_ordering() && name.header_loop().is_some() {
        (&["$a - $b", "$a + $b", "$a - $b + 1"], cost::TERM_OF_LIMIT)
    } else if parent.is(Kind::Index) && !is_in_cell && counters.contains(&old) {
        (&["$a - $b", "$a + $b", "$b - $a"], cost::TERM_OF_INDEX)
    } else {
        return;
    };
    let is_term =
        |term: &&str| *term != old && (counters.contains(term) || analysis.is_from_input(term));
    for term in analysis.names.usable(name, ValueKind::Scalar).filter(is_term) {
        for template in templates {
            let new = template.replace("$a", old).replace("$b", term);
            drafts.replace(EditKind::Replace, name, cost, &new).because("reason-missing-term");
        }
    }
}
