//! The edits that may repair a program. They know nothing of how it fails.

mod branches;
mod cells;
mod clauses;
mod copies;
mod corners;
mod guards;
mod layout;
mod links;
mod names;
mod numbers;
mod pattern;
mod places;
mod prints;
mod rewrites;
mod rounds;
mod scopes;
mod sites;
mod statements;
mod steps;
mod swaps;
mod tables;
mod together;
mod words;

pub use layout::Slot;
pub use sites::unset_variables;

use super::deed::{Deed, Deeds};
use super::patch::Patch;
use super::study::Study;
use crate::syntax::tree::{Kind, Node, squeezed};

/// What an edit does in one place.
#[derive(Clone)]
pub struct Change<'t> {
    /// What it changes, or what calls for the statement that it adds.
    pub site: Node<'t>,
    pub patches: Vec<Patch>,
}

/// What a person would think of as one correction, though it be in several places.
#[derive(Clone)]
pub struct Edit<'t> {
    pub changes: Vec<Change<'t>>,
    pub deeds: Deeds,
    /// How surprising it would be as the fix.
    pub cost: f32,
}

impl Edit<'_> {
    /// Whether it ends an oddity that is nearly always a bug, such as `==` for `=`.
    pub fn is_obvious(&self) -> bool {
        self.cost < 2.15
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> + Clone {
        self.changes.iter().flat_map(|change| &change.patches)
    }
}

/// An edit in one place.
pub struct Draft<'t> {
    change: Change<'t>,
    deeds: Deeds,
    cost: f32,
    /// Drafts that share one of these are the same edit, and are also tried together.
    likeness: Vec<String>,
}

impl Draft<'_> {
    fn like(&mut self, key: impl Into<String>) -> &mut Self {
        self.likeness.push(key.into());
        self
    }
}

#[derive(Default)]
pub struct Drafts<'t>(Vec<Draft<'t>>);

impl<'t> Drafts<'t> {
    fn add(
        &mut self,
        deed: Deed,
        site: Node<'t>,
        cost: f32,
        patches: impl Into<Vec<Patch>>,
    ) -> &mut Draft<'t> {
        let (change, last) = (Change { site, patches: patches.into() }, self.0.len());
        self.0.push(Draft { change, deeds: Deeds::of(deed), cost, likeness: Vec::new() });
        &mut self.0[last]
    }

    fn replace(
        &mut self,
        deed: Deed,
        node: Node<'t>,
        cost: f32,
        text: impl Into<String>,
    ) -> &mut Draft<'t> {
        self.add(deed, node, cost, [Patch::new(node.range(), text)])
    }

    fn swap(&mut self, deed: Deed, one: Node<'t>, other: Node<'t>, cost: f32) -> &mut Draft<'t> {
        self.add(
            deed,
            one,
            cost,
            [Patch::new(one.range(), other.text()), Patch::new(other.range(), one.text())],
        )
    }

    /// Adds statements, unless the layout has no room for them there.
    fn put(
        &mut self,
        deed: Deed,
        site: Node<'t>,
        slot: Slot<'t>,
        cost: f32,
        statements: &[String],
    ) -> Option<&mut Draft<'t>> {
        let beside = slot.body().statements();
        let is_there =
            |new: &String| beside.iter().any(|old| squeezed(old.text()) == squeezed(new));
        let is_moved_on = slot.is_after
            && slot
                .anchor
                .action()
                .is_some_and(|it| it.operator() != "=" && it.is(Kind::Assignment));
        let cost = if statements.iter().any(is_there) && !is_moved_on { cost + 2.5 } else { cost };
        Some(self.add(deed, site, cost, slot.filled(statements)?))
    }
}

pub fn all<'t>(study: &Study<'t>) -> Vec<Edit<'t>> {
    // The slowest to draft come last, since time may run out on a very long program.
    let families = [
        prints::draft,
        swaps::draft,
        clauses::draft,
        branches::draft,
        words::draft,
        rewrites::draft,
        tables::draft,
        corners::draft,
        cells::draft,
        steps::draft,
        guards::draft,
        scopes::draft,
        links::draft,
        rounds::draft,
        places::draft,
        copies::draft,
        statements::draft,
    ];
    let mut edits = Vec::new();
    for family in families {
        let mut drafts = Drafts::default();
        family(study, &mut drafts);
        edits.extend(together::joined(study, &drafts.0));
        edits.extend(drafts.0.into_iter().map(|it| Edit {
            changes: vec![it.change],
            deeds: it.deeds,
            cost: it.cost,
        }));
    }
    edits
}
