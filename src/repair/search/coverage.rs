//! Prices an edit by how much its branch goes with failing runs.
//!
//! Which branches each run enters is learnt from a copy of the program that prints a marker in each.

use rustc_hash::FxHashMap;

use super::Output;
use super::score::Score;
use crate::repair::costs::search::symptoms::UNREACHED_BRANCH_EXTRA;
use crate::repair::{Analysis, Edit, Patch, Slot, apply};
use crate::syntax::tree::Node;

/// Only this many branches get a marker. A solution of a few hundred lines has fewer.
const MAX_BRANCHES: usize = 200;

/// The runner keeps only the start of an output, so a longer one than this may have lost markers.
const MAX_WHOLE_OUTPUT: usize = 60_000;

/// A branch's suspicion is divided by at least this, so that its cost is stable when few runs fail.
const MIN_BASE_SUSPICION: f32 = 0.5;

pub struct Coverage<'t> {
    branches: Vec<Node<'t>>,
    /// The copy that prints the markers, until it is taken to be run.
    pub traced_text: Option<String>,
    /// For each case whose run ended, whether it entered each branch.
    entered: FxHashMap<usize, Vec<bool>>,
}

fn marker(branch: usize) -> String {
    format!("@@{branch}@")
}

impl<'t> Coverage<'t> {
    pub fn of(analysis: &Analysis<'t>) -> Self {
        let (mut branches, mut patches) = (Vec::new(), Vec::<Patch>::new());
        for branch in analysis.nodes().filter(|node| node.is_branch()).take(MAX_BRANCHES) {
            let print = analysis
                .writer
                .statement(&analysis.dialect.print_text.replace("$a", &marker(branches.len())));
            if let Some(inserted) = Slot::start_of(branch).and_then(|slot| slot.insert(&[print])) {
                patches.extend(inserted);
                branches.push(branch);
            }
        }
        let text = analysis.tree.text;
        let traced_text = apply(text, 0..text.len(), &patches).filter(|_| !branches.is_empty());
        Self { branches, traced_text, entered: FxHashMap::default() }
    }

    /// Reads the markers in what the traced copy printed on some cases.
    pub fn record(&mut self, cases: &[Score], outputs: &[Output]) {
        for (score, output) in cases.iter().zip(outputs) {
            if let Some(output) = output.as_ref().filter(|output| output.len() < MAX_WHOLE_OUTPUT) {
                let entered =
                    (0..self.branches.len()).map(|branch| output.contains(&marker(branch)));
                self.entered.insert(score.case, entered.collect());
            }
        }
    }

    /// Prices each branch by how much less it goes with failing than code that every run reaches.
    pub fn branch_costs(&self, scores: &[Score]) -> Vec<f32> {
        let traced =
            || scores.iter().filter_map(|score| Some((score, self.entered.get(&score.case)?)));
        let failures = traced().filter(|(score, _)| !score.is_right()).count() as f32;
        // This is Ochiai's coefficient, for the code that some runs reach.
        let suspicion = |reaches: &dyn Fn(&[bool]) -> bool| {
            let reaching = || traced().filter(|(_, entered)| reaches(entered));
            let failing = reaching().filter(|(score, _)| !score.is_right()).count() as f32;
            failing / (failures * reaching().count() as f32).sqrt().max(1.0)
        };
        let base = suspicion(&|_| true);
        let price = |branch: usize| {
            UNREACHED_BRANCH_EXTRA * (base - suspicion(&|entered| entered[branch]))
                / base.max(MIN_BASE_SUSPICION)
        };
        (0..self.branches.len()).map(price).collect()
    }

    /// The price of the most suspect branch that an edit touches.
    pub fn extra_cost(&self, branch_costs: &[f32], edit: &Edit) -> f32 {
        let cost_at = |offset: usize| {
            let innermost = self
                .branches
                .iter()
                .rposition(|branch| (branch.start()..=branch.end()).contains(&offset));
            innermost.map_or(0.0, |branch| branch_costs[branch])
        };
        edit.patches().map(|patch| cost_at(patch.range.start)).fold(f32::INFINITY, f32::min)
    }
}
