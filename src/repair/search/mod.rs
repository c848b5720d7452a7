//! The search for a fix: best first, over chains of edits, with the running left to a [`Runner`].
//!
//! A [`Chain`] is some edits that have made progress; the first has none. Each round takes the likeliest
//! chain, and `batch` makes [`Candidate`]s of it and one edit more, priced by `clues` and `coverage`.
//! `round` runs them and keeps those that make progress, by their `score`, as new chains. A chain's
//! [`Explanation`] says which mistakes it still has, and so which edits to try next. A candidate that
//! passes is made as simple as it can be by `simplify`, and verified.
//!
//! To *screen* a candidate is to run it on a few cases until it fails, and to *measure* it is to
//! run it on all of its chain's cases.

mod batch;
mod chain;
mod clues;
mod coverage;
mod explanation;
mod round;
mod runner;
mod score;
mod simplify;

#[cfg(test)]
mod tests;

pub use runner::{Failure, Output, Run, Runner, Stop, Verification};

use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::costs::edits::leftovers::STRAY_LINE;
use super::costs::search as cost;
use super::edits::entry_point::NEVER_STARTED;
use super::{Analysis, Edit, apply, reasons};
use crate::problem::{EditKind, Remedy};
use crate::syntax::Language;
use crate::translation::Phrase;
use chain::Chain;
use coverage::Coverage;
use explanation::Explanation;
use score::Score;

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The steps make a program that is verified.
    Fixed,
    /// The steps clear away what hid the program's own logic. The new text should be diagnosed and
    /// searched afresh.
    CleanedUp,
    /// No fix was found. Any steps surely mend something.
    Unfixed,
    /// The wall-clock deadline ended the search before its work was done.
    TimedOut,
}

pub struct Outcome {
    pub ending: Ending,
    /// The program with all the steps made.
    pub text: String,
    pub steps: Vec<Step>,
}

impl Outcome {
    /// The outcome for a program that cannot be searched.
    pub fn unchanged(text: &str) -> Self {
        Self { ending: Ending::Unfixed, text: text.into(), steps: Vec::new() }
    }
}

/// One edit, as a report shows it.
pub struct Step {
    /// The whole text with this edit alone.
    pub text: String,
    pub reason: Phrase,
    /// The kind of change, for a learner who wants only a hint.
    pub hint: Phrase,
    /// The places, in the diagnosis, of the mistakes whose remedy it fits.
    pub mends: Vec<usize>,
}

struct Search<'s, 't> {
    analysis: &'s Analysis<'t>,
    /// Every edit, the likeliest first. Its place here is its rank.
    edits: Vec<Edit<'t>>,
    runner: &'s mut dyn Runner,
    /// The right output of each case, by its number.
    answers: FxHashMap<usize, String>,
    crash_line: Option<usize>,
    coverage: Coverage<'t>,
    chains: Vec<Chain>,
    /// What each edit's own runs add to its cost.
    feedback: Vec<f32>,
    /// The [`digest`] of each text that has been run.
    tried_texts: FxHashSet<u64>,
    /// The [`digest`] of each text that the runner has built, and need not build again.
    built_texts: FxHashSet<u64>,
    work_done: usize,
    /// The work of a run that is stopped at its time limit.
    stopped_run_work: usize,
}

/// A text to try: a chain's edits and one more, or one more for each of its mistakes.
struct Candidate {
    /// Its edits, by rank.
    edits: Vec<usize>,
    /// The summed cost of the edits that it adds to its chain.
    cost: f32,
    text: String,
}

impl Candidate {
    fn last_edit(&self) -> usize {
        self.edits[self.edits.len() - 1]
    }
}

fn digest(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

pub fn run<'t>(
    analysis: &Analysis<'t>,
    edits: Vec<Edit<'t>>,
    failure: Failure,
    runner: &mut dyn Runner,
) -> Outcome {
    let Failure { runs, crash_line, is_too_slow, remedies } = failure;
    let explanation = remedies.map(Explanation::Diagnosed).unwrap_or_else(|| {
        let (cases, outputs): (Vec<_>, Vec<_>) =
            runs.iter().map(|run| (run.case, run.output.clone())).unzip();
        Explanation::guess(runner, &cases, &outputs)
    });
    let mut search = Search {
        chains: vec![Chain::empty(measured_scores(&runs), explanation)],
        answers: runs.into_iter().map(|run| (run.case, run.answer)).collect(),
        feedback: vec![0.0; edits.len()],
        coverage: Coverage::of(analysis),
        tried_texts: FxHashSet::default(),
        built_texts: FxHashSet::default(),
        stopped_run_work: if is_too_slow {
            cost::FULL_LIMIT_RUN_WORK
        } else {
            cost::STOPPED_RUN_WORK
        },
        analysis,
        edits,
        runner,
        crash_line,
        work_done: 0,
    };
    if let Some(cleanup) = search.cleanup_of_crash() {
        return search.outcome(Ending::CleanedUp, &[cleanup]);
    }
    loop {
        match search.round() {
            Ok(Some(fix)) => return search.outcome(Ending::Fixed, &fix),
            Ok(None) => {
                // A cleanup restarts the search only if there is no diagnosis, since the left-over
                // may be what prevented one.
                let is_undiagnosed = search.chains[0].explanation.diagnosed().is_none();
                let sure = search.sure_edits();
                if is_undiagnosed && sure.iter().any(|edit| edit.is_cleanup) {
                    return search.outcome(Ending::CleanedUp, &sure);
                }
            }
            Err(Stop::OutOfTime) => return search.outcome(Ending::TimedOut, &[]),
            Err(Stop::Exhausted | Stop::Aborted) => {
                return search.outcome(Ending::Unfixed, &search.sure_edits());
            }
        }
    }
}

/// Scores the runs on which progress is measured: the smallest, and a few that fail.
fn measured_scores(runs: &[Run]) -> Vec<Score> {
    let (mut scores, mut failures) = (Vec::new(), 0);
    for (index, run) in runs.iter().enumerate() {
        let score = Score::of(run.case, &run.answer, &run.output);
        if index < cost::MEASURED_CASES || !score.is_right() && failures < cost::MIN_FAILING_CASES {
            failures += usize::from(!score.is_right());
            scores.push(score);
        }
    }
    scores
}

impl<'t> Search<'_, 't> {
    /// The program with some edits made, unless they overlap.
    fn text_with<'e>(&self, edits: impl IntoIterator<Item = &'e Edit<'t>>) -> Option<String>
    where
        't: 'e,
    {
        let text = self.analysis.tree.text;
        apply(text, 0..text.len(), edits.into_iter().flat_map(Edit::patches))
    }

    fn check_time(&self) -> Result<(), Stop> {
        if self.analysis.is_out_of_time() { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    /// Has the runner try some texts on the cases of some scores, and counts the work.
    fn try_texts(
        &mut self,
        texts: &[String],
        cases: &[Score],
        max_failures: usize,
    ) -> Result<Vec<Vec<Output>>, Stop> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let numbers: Vec<_> = cases.iter().map(|score| score.case).collect();
        let results = self.runner.try_candidates(texts, &numbers, max_failures)?;
        self.check_time()?;
        let effort = &self.analysis.dialect.search_effort;
        let new_texts = texts.iter().filter(|text| self.built_texts.insert(digest(text))).count();
        if new_texts > 0 {
            self.work_done += effort.batch_work + effort.candidate_work * new_texts;
        }
        for outputs in &results {
            self.work_done += self.work_of_runs(cases, outputs, max_failures);
        }
        Ok(results)
    }

    /// Estimates the work of one text's runs from what they gave, which is the same on any machine.
    fn work_of_runs(&self, cases: &[Score], outputs: &[Output], max_failures: usize) -> usize {
        let work_of_run = |(earlier, output): (&Score, &Output)| match output {
            Some(printed) => 1 + printed.len() / cost::OUTPUT_BYTES_PER_WORK,
            None if earlier.is_crash() => 1,
            None => cost::NEW_CRASH_WORK,
        };
        // Only a broken limit ends a text's runs before it has failed often enough.
        let failures = self.score(cases, outputs).iter().filter(|score| !score.is_right()).count();
        let was_stopped =
            outputs.last() == Some(&None) && failures < max_failures && outputs.len() < cases.len();
        let stop_work = if was_stopped { self.stopped_run_work } else { 0 };
        cases.iter().zip(outputs).map(work_of_run).sum::<usize>() + stop_work
    }

    /// Scores a text's outputs on the cases of some earlier scores.
    fn score(&self, cases: &[Score], outputs: &[Output]) -> Vec<Score> {
        let score = |(earlier, output): (&Score, _)| {
            Score::of(earlier.case, &self.answers[&earlier.case], output)
        };
        cases.iter().zip(outputs).map(score).collect()
    }

    /// Whether an edit has one of a remedy's kinds, in code with one of its roles.
    fn calls_for(&self, remedy: &Remedy, edit: &Edit) -> bool {
        let roles = remedy.roles.iter().copied().collect();
        edit.has_kind_of(remedy)
            && edit.changes.iter().any(|change| self.analysis.has_role(change.site, roles))
    }

    /// The cleanup that ends a crash on every case, if the cause is a left-over line or a missing `main`.
    /// It needs no run to be sure, and a run would not show its progress if something else crashes next.
    fn cleanup_of_crash(&self) -> Option<Edit<'t>> {
        let always_crashes = self.chains[0].scores.iter().all(|score| score.is_crash());
        let deletes_it = |edit: &&Edit| {
            let [change] = &edit.changes[..] else { return false };
            let is_one_line = !change.site.text().contains('\n');
            edit.is_cleanup
                && edit.kind == EditKind::Delete
                && edit.cost <= STRAY_LINE
                && is_one_line
                && Some(change.site.line()) == self.crash_line
        };
        // Only Java crashes for want of a `main`. A script does nothing, and C does not link.
        let lacks_main = self.analysis.tree.language == Language::Java && self.crash_line.is_none();
        let starts_it = |edit: &&Edit| lacks_main && edit.reason == Some(NEVER_STARTED);
        let cleanup = self.edits.iter().find(|edit| deletes_it(edit) || starts_it(edit));
        cleanup.filter(|_| always_crashes).cloned()
    }

    /// The edits of the likeliest chain in which each has surely mended something, if there is one.
    fn sure_edits(&self) -> Vec<Edit<'t>> {
        let sure = self.chains[1..].iter().filter(|chain| chain.is_sure);
        let likeliest = sure.min_by(|one, other| one.cost.total_cmp(&other.cost));
        let ranks = likeliest.into_iter().flat_map(|chain| &chain.edits);
        ranks.map(|&rank| self.edits[rank].clone()).collect()
    }

    fn outcome<'e>(&self, ending: Ending, edits: &'e [Edit<'t>]) -> Outcome {
        let text_with = |edits| self.text_with(edits).expect("these edits have been run together");
        let remedies = self.chains[0].explanation.diagnosed().unwrap_or_default();
        // If the fix has one edit for each mistake, an edit that fits none by its roles must mend the
        // one that no other edit fits.
        let has_edit_for_each = ending == Ending::Fixed && edits.len() == remedies.len();
        let are_unmatched = |remedy: &Remedy, edit: &Edit| {
            !edits.iter().any(|other| self.calls_for(remedy, other))
                && !remedies.iter().any(|other| self.calls_for(other, edit))
        };
        let step = |edit: &'e Edit<'t>| {
            let fits = |remedy| {
                self.calls_for(remedy, edit)
                    || has_edit_for_each && edit.has_kind_of(remedy) && are_unmatched(remedy, edit)
            };
            let fitted = remedies.iter().enumerate().filter(|(_, remedy)| fits(remedy));
            Step {
                text: text_with(std::slice::from_ref(edit)),
                reason: reasons::reason(self.analysis, edit),
                hint: reasons::hint(edit),
                mends: fitted.map(|(index, _)| index).collect(),
            }
        };
        let steps = edits.iter().map(step).collect();
        Outcome { ending, text: text_with(edits), steps }
    }
}
