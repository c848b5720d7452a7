//! Which branches the runs reach, learnt from a copy of the program that prints as it enters each.

use rustc_hash::FxHashMap;

use super::Output;
use super::grade::Grade;
use crate::repair::edits::{Edit, Slot};
use crate::repair::patch::applied;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::Node;

const MOST_BRANCHES: usize = 200;

pub struct Reach<'t> {
    branches: Vec<Node<'t>>,
    /// For each case whose run ended, whether it entered each branch.
    entered: FxHashMap<usize, Vec<bool>>,
    is_traced: bool,
}

fn mark(branch: usize) -> String {
    format!("@@{branch}@")
}

impl<'t> Reach<'t> {
    pub fn of(study: &Study<'t>) -> Self {
        let is_marked = |node: &Node| {
            node.is_branch()
                && Slot::start_of(*node).is_some_and(|it| it.filled(&[mark(0)]).is_some())
        };
        let branches = study
            .tree
            .nodes()
            .filter(|&it| !study.plays(it, Roles::RITUAL))
            .filter(is_marked)
            .take(MOST_BRANCHES)
            .collect();
        Self { branches, entered: FxHashMap::default(), is_traced: false }
    }

    /// The copy that prints, the first time that it is asked for.
    pub fn traced(&mut self, study: &Study) -> Option<String> {
        if std::mem::replace(&mut self.is_traced, true) || self.branches.is_empty() {
            return None;
        }
        let (text, language) = (study.tree.text, study.tree.language);
        let patches = self.branches.iter().enumerate().filter_map(|(i, &branch)| {
            Slot::start_of(branch)?
                .filled(&[language.statement(&language.trace.replace("$a", &mark(i)))])
        });
        applied(text, 0..text.len(), &patches.flatten().collect::<Vec<_>>())
    }

    pub fn learn(&mut self, cases: &[Grade], outputs: &[Output]) {
        for (grade, output) in cases.iter().zip(outputs) {
            if let Some(output) = output.as_ref().filter(|it| it.len() < 60_000) {
                let entered = (0..self.branches.len()).map(|i| output.contains(&mark(i)));
                self.entered.insert(grade.case, entered.collect());
            }
        }
    }

    /// For each branch, how much less it goes with failing than code does that every run reaches.
    pub fn innocence(&self, grades: &[Grade]) -> Vec<f32> {
        let runs: Vec<_> = grades
            .iter()
            .filter_map(|it| Some((it.is_right(), self.entered.get(&it.case)?)))
            .collect();
        let failed = runs.iter().filter(|run| !run.0).count() as f32;
        // Ochiai's coefficient.
        let suspicion = |is_in: &dyn Fn(&[bool]) -> bool| {
            let reached = runs.iter().filter(|run| is_in(run.1));
            reached.clone().filter(|run| !run.0).count() as f32
                / (failed * reached.count() as f32).sqrt().max(1.0)
        };
        let usual = suspicion(&|_| true);
        let innocence =
            |i: usize| 3.0 * (usual - suspicion(&|entered| entered[i])) / usual.max(0.5);
        (0..self.branches.len()).map(innocence).collect()
    }

    /// That of the most suspect place that an edit touches.
    pub fn surprise(&self, innocence: &[f32], edit: &Edit) -> f32 {
        let at = |byte: usize| {
            let inner =
                self.branches.iter().rposition(|it| (it.start()..=it.end()).contains(&byte));
            inner.map_or(0.0, |i| innocence[i])
        };
        edit.patches().map(|patch| at(patch.range.start)).fold(f32::INFINITY, f32::min)
    }
}
