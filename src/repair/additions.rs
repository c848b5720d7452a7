//! What a problem may add to the search: edits and rankings that make sense only for its programs.

use super::analysis::Analysis;
use super::dialects::Rewrite;
use super::edits::{Edit, Family};
use crate::syntax::tree::Node;

/// A problem's own knowledge of how its programs go wrong. Every part is optional.
pub trait Additions: Sync {
    /// Families of edits, which are drafted before the general ones.
    fn families(&self) -> &'static [Family] {
        &[]
    }

    /// Rewrites that apply in every language.
    fn rewrites(&self) -> &'static [Rewrite] {
        &[]
    }

    /// The sizes that the problem's limits call for, to offer for an array that is too small.
    fn array_sizes(&self) -> &'static [i64] {
        &[]
    }

    /// Whether a node is a table of constants in a form that only this problem's programs use.
    fn is_table(&self, _node: Node) -> bool {
        false
    }

    /// Makes edits cheaper or costlier by what a right program for this problem looks like. It may
    /// also add edits that combine others.
    fn adjust_costs<'t>(&self, _analysis: &Analysis<'t>, _edits: &mut Vec<Edit<'t>>) {}
}

/// Leaves the search with its general edits alone, as for a course's own problem.
pub struct NoAdditions;

impl Additions for NoAdditions {}
