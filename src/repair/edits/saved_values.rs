//! The edit for a swap of two values that saves one of them and then does not use it.

use super::Drafts;
use crate::problem::EditKind;
use crate::repair::Analysis;
use crate::repair::costs::edits::saved_values as cost;
use crate::syntax::tree::{Kind, Node};

/// Ends `t = a; a = b; b = a;` with `b = t;`.
pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for block in analysis.find_all(Kind::Block) {
        let assignment = |statement: Node<'t>| statement.expression()?.assignment();
        let assignments: Vec<_> = block.statements().into_iter().map(assignment).collect();
        for three in assignments.windows(3) {
            if let &[Some((temporary, saved)), Some((first, second)), Some((target, value))] = three
                && saved.has_same_code(first)
                && target.has_same_code(second)
                && value.has_same_code(first)
            {
                drafts
                    .replace(EditKind::Replace, value, cost::SAVED_VALUE, temporary.text())
                    .group("exchange")
                    .because("reason-saved-value");
            }
        }
    }
}
