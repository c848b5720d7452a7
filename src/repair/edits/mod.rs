//! Drafts the edits that may repair a program. They know the expected outputs, but not how it fails.
//!
//! A [`Family`] is a function that looks through an [`Analysis`] for one sort of slip and adds
//! [`Drafts`]: edits in one place, each with a kind and a cost. [`draft_all`] calls every family, the
//! problem's own too, and `joint` then makes one [`Edit`] of drafts that do the same in several places.
//!
//! Each file in `FAMILIES` is one family. The others serve them: `layout` places statements,
//! `pattern`, `contexts` and `rewrite_costs` apply the dialects' tables, `names` and `numbers` list
//! substitutes for a word, `format_string` and `output_templates` take apart what is printed and
//! what should be, and `sample_input` is a part of `leftovers`.

mod branches;
mod clauses;
mod comparisons;
mod contexts;
mod copies;
mod discarded;
pub mod entry_point;
mod format_string;
mod formulas;
mod grid_steps;
mod joint;
mod jumps;
pub mod layout;
mod leftovers;
mod loops;
mod missing_cases;
mod names;
mod numbers;
mod output_templates;
mod pattern;
mod places;
mod prints;
mod reading;
mod rereading;
mod rewrite_costs;
mod rewrites;
mod sample_input;
mod saved_values;
mod scopes;
mod separators;
mod statements;
mod swaps;
mod tables;
mod types;
mod undefined;
mod wording;
mod words;

#[cfg(test)]
mod course_tests;
#[cfg(test)]
mod tests;

pub use contexts::find_unset_variables;
pub use layout::Slot;
pub use statements::names_mean_the_same;

use super::analysis::Analysis;
use super::costs::edits as costs;
use super::patch::Patch;
use crate::problem::{EditKind, Remedy};
use crate::syntax::tree::{Kind, Node, without_spaces};

/// No family is started once there are this many edits. It is far more than a search can try.
const ENOUGH_EDITS: usize = 100_000;

pub type Family = for<'t> fn(&Analysis<'t>, &mut Drafts<'t>);

/// The general families. Those that draft the most come last, to be left out of a very long program.
const FAMILIES: &[Family] = &[
    leftovers::draft,
    entry_point::draft,
    rereading::draft,
    undefined::draft,
    discarded::draft,
    prints::draft,
    wording::draft,
    separators::draft,
    reading::draft,
    types::draft,
    swaps::draft,
    clauses::draft,
    comparisons::draft,
    saved_values::draft,
    jumps::draft,
    branches::draft,
    words::draft,
    rewrites::draft,
    tables::draft,
    grid_steps::draft,
    scopes::draft,
    loops::draft,
    places::draft,
    missing_cases::draft,
    formulas::draft,
    copies::draft,
    statements::draft,
];

bitflags::bitflags! {
    /// A set of [`EditKind`]s, since several can come to the same change of the text.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct EditKinds: u32 {
        const _ = !0;
    }
}

impl From<EditKind> for EditKinds {
    fn from(kind: EditKind) -> Self {
        Self::from_bits_retain(1 << kind as u32)
    }
}

/// What an edit does in one place.
#[derive(Clone)]
pub struct Change<'t> {
    /// The node that it changes, or the one that calls for the statement that it adds.
    pub site: Node<'t>,
    pub patches: Vec<Patch>,
}

/// What a person would think of as one correction, though it may be in several places.
#[derive(Clone)]
pub struct Edit<'t> {
    pub changes: Vec<Change<'t>>,
    /// The kind that describes it best.
    pub kind: EditKind,
    /// Every kind that it counts as when it is compared with a remedy.
    pub kinds: EditKinds,
    /// The key of a sentence that says why it is made, if its kind does not say enough.
    pub reason: Option<&'static str>,
    /// Whether it only clears away what is no part of the solution, such as debug prints.
    pub is_cleanup: bool,
    /// How surprising it would be as the fix.
    pub cost: f32,
}

impl Edit<'_> {
    pub fn is(&self, kind: EditKind) -> bool {
        self.kinds.contains(kind.into())
    }

    /// Whether it is of one of the kinds that a remedy names.
    pub fn has_kind_of(&self, remedy: &Remedy) -> bool {
        remedy.kinds.iter().any(|&kind| self.is(kind))
    }

    /// Whether it ends an oddity that is nearly always a bug, such as `==` for `=`.
    pub fn is_obvious(&self) -> bool {
        self.cost < costs::OBVIOUS
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> + Clone {
        self.changes.iter().flat_map(|change| &change.patches)
    }

    /// Whether it does all that another edit does, and the same in more places.
    pub fn extends(&self, other: &Self) -> bool {
        self.changes.len() > other.changes.len()
            && other.patches().all(|patch| self.patches().any(|own| own == patch))
    }

    /// The bytes from its first patch to its last.
    pub fn span(&self) -> std::ops::Range<usize> {
        let start = self.patches().map(|patch| patch.range.start).min().unwrap_or(0);
        start..self.patches().map(|patch| patch.range.end).max().unwrap_or(0)
    }
}

/// An edit in one place, as a family makes it.
pub struct Draft<'t> {
    edit: Edit<'t>,
    /// Drafts that share one of these keys do the same thing, and are also tried together.
    groups: Vec<String>,
}

impl<'t> Draft<'t> {
    /// Has it tried together with the family's other drafts that get this key.
    pub fn group(&mut self, key: impl Into<String>) -> &mut Self {
        self.groups.push(key.into());
        self
    }

    /// Gives it a reason of its own, as a key of `locales/*/fixes.ftl`.
    pub fn because(&mut self, reason: &'static str) -> &mut Self {
        self.edit.reason = Some(reason);
        self
    }

    /// Marks it as a cleanup, with its reason.
    fn cleans_up(&mut self, reason: &'static str) -> &mut Self {
        self.edit.is_cleanup = true;
        self.because(reason)
    }

    fn site(&self) -> Node<'t> {
        self.edit.changes[0].site
    }
}

/// The drafts of one family. One that has no patches is dropped in the end.
#[derive(Default)]
pub struct Drafts<'t>(Vec<Draft<'t>>);

impl<'t> Drafts<'t> {
    pub fn add(
        &mut self,
        kind: EditKind,
        site: Node<'t>,
        cost: f32,
        patches: impl IntoIterator<Item = Patch>,
    ) -> &mut Draft<'t> {
        let changes = vec![Change { site, patches: patches.into_iter().collect() }];
        let edit =
            Edit { changes, kind, kinds: kind.into(), reason: None, is_cleanup: false, cost };
        let last = self.0.len();
        self.0.push(Draft { edit, groups: Vec::new() });
        &mut self.0[last]
    }

    pub fn replace(
        &mut self,
        kind: EditKind,
        node: Node<'t>,
        cost: f32,
        text: &str,
    ) -> &mut Draft<'t> {
        self.add(kind, node, cost, [Patch::new(node.range(), text)])
    }

    pub fn swap(
        &mut self,
        kind: EditKind,
        one: Node<'t>,
        other: Node<'t>,
        cost: f32,
    ) -> &mut Draft<'t> {
        let patches =
            [Patch::new(one.range(), other.text()), Patch::new(other.range(), one.text())];
        self.add(kind, one, cost, patches)
    }

    /// Adds statements at a slot, if the layout has room for them there.
    pub fn insert(
        &mut self,
        kind: EditKind,
        site: Node<'t>,
        slot: Slot<'t>,
        mut cost: f32,
        statements: &[String],
    ) -> &mut Draft<'t> {
        let neighbours = slot.body().statements();
        let is_there = |new: &String| {
            neighbours.iter().any(|old| without_spaces(old.text()) == without_spaces(new))
        };
        // After `x += 1`, the same statement as before does something new.
        let is_update = |node: Node| node.is(Kind::Assignment) && node.operator() != "=";
        let follows_update = slot.is_after && slot.anchor.expression().is_some_and(is_update);
        if statements.iter().any(is_there) && !follows_update {
            cost += costs::DUPLICATE_EXTRA;
        }
        self.add(kind, site, cost, slot.insert(statements).unwrap_or_default())
    }
}

/// Drafts every edit of a program, in no useful order and with some repeats.
pub fn draft_all<'t>(analysis: &Analysis<'t>) -> Vec<Edit<'t>> {
    let mut edits = Vec::new();
    for family in analysis.additions.families().iter().chain(FAMILIES) {
        if edits.len() >= ENOUGH_EDITS {
            break;
        }
        let mut drafts = Drafts::default();
        family(analysis, &mut drafts);
        drafts.0.retain(|draft| draft.edit.patches().next().is_some());
        drafts.0.truncate(ENOUGH_EDITS);
        edits.extend(joint::join(analysis, &drafts.0));
        edits.extend(drafts.0.into_iter().map(|draft| draft.edit));
    }
    edits
}
