//! Prices an edit by the way that a program fails: its diagnosed mistakes, its crashes, and the length
//! of its output.

use super::score::Score;
use crate::problem::{Remedy, Roles};
use crate::repair::costs::search::{remedy as discount, symptoms as cost};
use crate::repair::{Analysis, Edit};
use crate::syntax::tree::{Kind, Node};

/// How many nodes of a statement are searched for a name from the crash line.
const NODES_SEARCHED: usize = 60;

pub struct Clues<'c, 't> {
    analysis: &'c Analysis<'t>,
    remedies: &'c [Remedy],
    crashes: bool,
    /// The names on the line where it crashes.
    crash_names: Vec<Node<'t>>,
    has_wrong_length: bool,
}

impl<'c, 't> Clues<'c, 't> {
    pub fn of(
        analysis: &'c Analysis<'t>,
        scores: &[Score],
        remedies: &'c [Remedy],
        crash_line: Option<usize>,
    ) -> Self {
        let crashes = scores.iter().any(|score| score.is_crash());
        let names = analysis.tree.root().find_all(Kind::Name);
        let crash_names = names.filter(|name| crashes && Some(name.line()) == crash_line).collect();
        let has_wrong_length = scores.iter().any(|score| !score.has_right_length);
        Self { analysis, remedies, crashes, crash_names, has_wrong_length }
    }

    /// What the clues add to an edit's cost, as the mean over its places.
    pub fn extra_cost(&self, edit: &Edit) -> f32 {
        let least_discount = if edit.is_obvious() { discount::OBVIOUS } else { 0.0 };
        let at_each_site = edit.changes.iter().map(|change| {
            let roles = self.analysis.roles(change.site);
            let discounts = self.remedies.iter().map(|remedy| remedy_discount(remedy, edit, roles));
            self.symptom_cost(change.site) - discounts.fold(least_discount, f32::max)
        });
        at_each_site.sum::<f32>() / edit.changes.len() as f32
    }

    fn symptom_cost(&self, site: Node) -> f32 {
        let has_role = |roles| self.analysis.has_role(site, roles);
        let mut extra = 0.0;
        if self.crashes && has_role(Roles::SIZE | Roles::LOOP | Roles::GUARD) {
            extra += cost::LIMIT_WHEN_CRASHING_EXTRA;
        }
        if self.is_near_crash(site) {
            extra += cost::NEAR_CRASH_EXTRA;
        }
        if !self.crashes && has_role(Roles::SIZE) && site.is(Kind::Number) {
            extra += cost::SIZE_WITHOUT_CRASH_EXTRA;
        }
        if self.has_wrong_length && has_role(Roles::GUARD | Roles::PRINT) {
            extra += cost::GUARD_OR_PRINT_WHEN_LENGTH_IS_WRONG_EXTRA;
        }
        if !self.has_wrong_length && !self.crashes && has_role(Roles::GUARD) {
            extra += cost::GUARD_WHEN_LENGTH_IS_RIGHT_EXTRA;
        }
        extra
    }

    /// Whether a node is on the crash line, or in a statement that shares a name with it.
    fn is_near_crash(&self, site: Node) -> bool {
        let Some(first) = self.crash_names.first() else { return false };
        let is_shared = |node: Node| {
            node.is(Kind::Name) && self.crash_names.iter().any(|name| name.text() == node.text())
        };
        let statement = site.statement().into_iter().flat_map(Node::descendants);
        first.line() == site.line()
            || statement
                .take_while(|node| !node.is(Kind::Block))
                .take(NODES_SEARCHED)
                .any(is_shared)
    }
}

/// How much likelier a remedy makes an edit to code with these roles.
fn remedy_discount(remedy: &Remedy, edit: &Edit, roles: Roles) -> f32 {
    let by_position = |index: usize| discount::FIRST - discount::LATER * index as f32;
    let for_kind = remedy.kinds.iter().position(|&kind| edit.is(kind)).map(by_position);
    let for_role = remedy.roles.iter().position(|&role| roles.intersects(role)).map(by_position);
    match (for_kind, for_role) {
        (None, Some(for_role)) => for_role - discount::ROLE_ALONE,
        _ => for_kind.unwrap_or(0.0) + for_role.unwrap_or(0.0),
    }
}
