//! Turns a candidate that passes its screening into the fix that a teacher would write.
//!
//! The first text that passes may hide the slip and not mend it. So each edit is dropped if the rest
//! passes without it, or gives way to a plainer edit that passes in its place. The result is verified.

use super::score::{Score, passes};
use super::{Candidate, Search, Stop, Verification, digest};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::search::{PLAINER_EDITS, VERIFICATION_WORK};
use crate::repair::edits::Change;
use crate::repair::{Edit, Patch};
use crate::syntax::tree::{Kind, Node, words};

/// The edits of a fix, of which some may now change fewer sites than when they were drafted.
pub type Fix<'t> = Vec<Edit<'t>>;

impl<'t> Search<'_, 't> {
    /// Returns the simplest form of a candidate that is verified, if any is.
    pub(super) fn simplify_and_verify(
        &mut self,
        parent: usize,
        candidate: &Candidate,
    ) -> Result<Option<Fix<'t>>, Stop> {
        let whole: Fix = candidate.edits.iter().map(|&rank| self.edits[rank].clone()).collect();
        let simpler = self.simplify(parent, &whole)?;
        for fix in simpler.into_iter().chain([whole]) {
            let Some(text) = self.text_with(&fix) else { continue };
            self.work_done += self.analysis.dialect.search_effort.batch_work + VERIFICATION_WORK;
            let Verification::Fails(run) = self.runner.verify(&text)? else { return Ok(Some(fix)) };
            let case = run.case;
            // From now on that case is among those that measure progress.
            let scores = &mut self.chains[parent].scores;
            if text == candidate.text && scores.iter().all(|score| score.case != case) {
                scores.push(Score::of(case, &run.answer, &run.output));
            }
            self.answers.insert(case, run.answer);
        }
        Ok(None)
    }

    /// Simplifies a fix step by step while it passes the measured cases. Returns `None` if it cannot.
    fn simplify(&mut self, parent: usize, whole: &Fix<'t>) -> Result<Option<Fix<'t>>, Stop> {
        let cases = self.chains[parent].screening_cases(1, usize::MAX);
        let mut simplest = None;
        loop {
            let simpler = self.simpler_fixes(simplest.as_ref().unwrap_or(whole));
            let (mut fixes, mut texts): (Vec<_>, Vec<_>) = simpler
                .into_iter()
                .filter_map(|fix| self.text_with(&fix).map(|text| (fix, text)))
                .filter(|(_, text)| !self.tried_texts.contains(&digest(text)))
                .unzip();
            let results = self.try_texts(&texts, &cases, 1)?;
            let passing =
                results.iter().position(|outputs| passes(&cases, &self.score(&cases, outputs)));
            let Some(first) = passing else { return Ok(simplest) };
            self.tried_texts.insert(digest(&texts.swap_remove(first)));
            simplest = Some(fixes.swap_remove(first));
        }
    }

    /// Lists each way to leave out an edit or one of its places, and then to put a plainer one for it.
    fn simpler_fixes(&self, fix: &Fix<'t>) -> Vec<Fix<'t>> {
        let replacing =
            |index: usize, others: &[Edit<'t>]| [&fix[..index], others, &fix[index + 1..]].concat();
        let (mut shorter, mut plainer) = (Vec::new(), Vec::new());
        for (index, edit) in fix.iter().enumerate() {
            if fix.len() > 1 {
                shorter.push(replacing(index, &[]));
            }
            // If the whole fix is one edit at two sites, each ranks about as well alone and has
            // been tried. An obvious slip is worth mending at every site, even where no case shows it.
            // But an edit that zeroes several variables may include some that need no zeroing.
            let may_shrink = (edit.changes.len() > 2 || fix.len() > 1) && !edit.is_obvious()
                || edit.kind == EditKind::Zero;
            for site_index in (0..edit.changes.len()).filter(|_| may_shrink) {
                let mut smaller = edit.clone();
                smaller.changes.remove(site_index);
                if !smaller.changes.is_empty() {
                    shorter.push(replacing(index, &[smaller]));
                }
            }
            // One slip in several places may have been mended in one, and worked round in the others.
            let wider = self.edits.iter().filter(|other| fix.len() > 1 && other.extends(edit));
            shorter.extend(wider.take(PLAINER_EDITS).map(|other| vec![other.clone()]));
            let alternatives =
                self.edits.iter().filter(|other| self.is_plainer(other, edit)).take(PLAINER_EDITS);
            plainer.extend(alternatives.map(|other| replacing(index, std::slice::from_ref(other))));
        }
        [shorter, plainer].concat()
    }

    /// Whether `other` shows the slip more directly than `edit`, and so is preferred if both pass.
    fn is_plainer(&self, other: &Edit, edit: &Edit) -> bool {
        let (site, other_site) = (edit.changes[0].site, other.changes[0].site);
        let is_in =
            |roles| other.changes.iter().all(|change| self.analysis.has_role(change.site, roles));
        let removes_site = || {
            let mut statements = site.ancestors().filter(|outer| outer.is_statement()).take(2);
            let covers_site =
                |patch: &Patch| patch.range.start <= site.start() && site.end() <= patch.range.end;
            other.changes.len() == 1
                && statements.any(|statement| other_site.statement() == Some(statement))
                && other.patches().any(|patch| patch.text.is_empty() && covers_site(patch))
        };
        match (edit.kind, other.kind) {
            // A larger array may only hide a loop or a test that goes too far.
            (EditKind::Enlarge, EditKind::OffByOne) => is_in(Roles::LOOP | Roles::GUARD),
            // To shift an input may only make up for a comparison with it that is off by one.
            (EditKind::ShiftOrigin, EditKind::OffByOne) => {
                let shifted = || edit.patches().flat_map(|patch| words(&patch.text));
                let comparison = other_site.parent();
                !self.is_expected(edit)
                    && comparison.is_ordering()
                    && comparison.parts().any(|side| shifted().any(|name| name == side.text()))
            }
            // An added clause might merely hide a wrong word in the same statement.
            (EditKind::AddCheck, EditKind::Replace | EditKind::SwapAxes | EditKind::OffByOne) => {
                let is_beside = |change: &Change| change.site.statement() == site.statement();
                other.changes.iter().all(is_beside)
            }
            // A statement that is copied may have belonged in one other place alone.
            (EditKind::Add, EditKind::Move) => site == other_site,
            // To move a statement past another may only have made that one idle.
            (EditKind::Move, EditKind::Delete) => {
                other.changes.len() == 1 && edit.span().contains(&other_site.start())
            }
            (EditKind::Delete | EditKind::Format | EditKind::Add | EditKind::Enlarge, _) => false,
            // If deleting the assignment passes too, the edit only made it do nothing.
            (_, EditKind::Delete)
                if is_in_assignment(site) && other_site.statement() == site.statement() =>
            {
                removes_site()
            }
            // An edit that was not expected may only have made a statement idle, or a test dead.
            (_, EditKind::Delete | EditKind::Logic) => !self.is_expected(edit) && removes_site(),
            _ => false,
        }
    }

    /// Whether an edit is obvious, or just what a diagnosed mistake calls for.
    fn is_expected(&self, edit: &Edit) -> bool {
        let mut remedies = self.chains[0].explanation.diagnosed().into_iter().flatten();
        edit.is_obvious() || remedies.any(|remedy| self.calls_for(remedy, edit))
    }
}

fn is_in_assignment(site: Node) -> bool {
    site.statement().and_then(Node::expression).is_some_and(|action| action.is(Kind::Assignment))
}
