//! A round of the search: which edits to try next, and what to make of their runs.

use rustc_hash::FxHashMap;

use super::attempt::{Attempt, LONGEST};
use super::clues::Clues;
use super::grade::Progress;
use super::{Bench, Search, Trial};
use crate::repair::edits::Edit;

impl<B: Bench> Search<'_, '_, B> {
    /// Tries a batch of edits on the likeliest attempt. `None` once there is no time or no edit.
    pub(super) fn round(&mut self) -> Option<Option<String>> {
        let pace = &self.study.tree.language.pace;
        let open = self
            .attempts
            .iter()
            .enumerate()
            .filter(|(_, it)| it.chain.len() < LONGEST && it.tried.len() < self.edits.len());
        let guesses = self.attempts.iter().filter(|it| !it.is_sound).map(|it| it.tried.len()).sum();
        let priority = |attempt: &Attempt| attempt.priority(pace.batch, guesses);
        let (from, _) = open.min_by(|a, b| priority(a.1).total_cmp(&priority(b.1)))?;
        let batch = self.batch(from);
        let screen = self.attempts[from].screen(pace.patience);
        let texts: Vec<_> = batch.iter().map(|trial| trial.text.clone()).collect();
        let outputs = self.trials(&texts, &screen, pace.patience)?;

        let (mut passing, mut promising) = (Vec::new(), Vec::new());
        let has_several = self.attempts[from].mistakes.as_ref().is_some_and(|it| it.len() > 1);
        for (trial, outputs) in batch.into_iter().zip(outputs) {
            let grades = self.grades(&screen, &outputs);
            let progress = Progress::between(&screen, &grades);
            self.lessons[trial.edit] = match () {
                () if grades.is_empty() => 6.0,
                () if progress.gained < progress.lost => 2.0,
                () => 0.0,
            };
            // Another fault can hide the effect of a likely edit from the first few cases.
            let is_likely = self.edits[trial.edit].is_obvious() && progress.lost == 0.0
                || has_several && trial.cost < 0.0;
            let is_masked = is_likely && !grades.is_empty();
            let endurance = (grades.len() as f32 / pace.patience as f32).ln().max(0.0);
            let promise = progress.gained.min(2.0) - 1.5 * progress.lost + 0.3 * endurance;
            if grades.len() == screen.len() && grades.iter().all(|it| it.is_right()) {
                passing.push(trial);
            } else if promise > 0.12 || is_masked {
                promising.push((promise - 0.3 * trial.cost, trial));
            }
        }
        if let Some(text) = self.settle(from, passing)? {
            return Some(Some(text));
        }
        promising.sort_by(|a, b| b.0.total_cmp(&a.0));
        let promising = promising.into_iter().take(pace.surveyed).map(|it| it.1);
        let passing = self.survey(from, promising.collect())?;
        self.settle(from, passing)
    }

    /// The likeliest edits that an attempt has yet to try.
    fn batch(&mut self, from: usize) -> Vec<Trial> {
        let attempt = &self.attempts[from];
        let mistakes = attempt.mistakes.as_deref().unwrap_or_default();
        let clues = Clues::of(self.study, &attempt.grades, mistakes, self.crash_line);
        let innocence = self.reach.innocence(&attempt.grades);
        let untried = self.edits.iter().enumerate().filter(|it| !attempt.tried.contains(&it.0));
        let cost = |(rank, edit): (usize, &Edit)| {
            (
                edit.cost
                    + self.lessons[rank]
                    + clues.surprise(edit)
                    + self.reach.surprise(&innocence, edit),
                rank,
            )
        };
        let mut costs: Vec<_> = untried.map(cost).collect();
        costs.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Many ways of doing one thing to one statement share its chance among them.
        let mut crowds = FxHashMap::default();
        for (cost, edit) in &mut costs {
            let Edit { changes, deeds, .. } = &self.edits[*edit];
            let crowd = crowds
                .entry((changes[0].site.statement().map(|it| it.id), *deeds))
                .or_insert(0.0f32);
            *crowd += 1.0;
            *cost += 0.6 * crowd.log2();
        }
        costs.sort_by(|a, b| a.0.total_cmp(&b.0));

        let least = self.study.tree.language.pace.batch;
        let size = if self.seen.is_empty() {
            least
        } else {
            (3 * least + attempt.tried.len() / 2).min(7 * least)
        };
        let mut batch = Vec::new();
        for (cost, edit) in costs {
            self.attempts[from].tried.insert(edit);
            let mut chain = self.attempts[from].with(edit);
            let text = self.text(&chain);
            chain.sort_unstable();
            batch.extend(text.filter(|_| self.seen.insert(chain)).map(|text| Trial {
                edit,
                cost,
                text,
            }));
            if batch.len() == size {
                break;
            }
        }
        batch
    }

    /// Runs edits on all of an attempt's cases. Those that make progress become attempts too.
    /// It gives back any that pass after all, since a trial can fail by chance.
    fn survey(&mut self, from: usize, trials: Vec<Trial>) -> Option<Vec<Trial>> {
        let before = self.attempts[from].grades.clone();
        let mut texts: Vec<_> = trials.iter().map(|trial| trial.text.clone()).collect();
        if !std::mem::replace(&mut self.is_traced, true) {
            texts.extend(self.reach.traced(self.study));
        }
        let mut outputs = self.trials(&texts, &before, before.len())?;
        for traced in outputs.drain(trials.len()..) {
            self.reach.learn(&before, &traced);
        }
        let cases: Vec<_> = before.iter().map(|it| it.case).collect();
        let mut passing = Vec::new();
        for (trial, mut outputs) in trials.into_iter().zip(outputs) {
            outputs.resize(before.len(), None);
            let grades = self.grades(&before, &outputs);
            let progress = Progress::between(&before, &grades);
            if grades.iter().all(|it| it.is_right()) {
                passing.push(trial);
                continue;
            }
            let mistakes = self.bench.mistakes(&cases, &outputs);
            if progress.gained <= progress.lost && !self.attempts[from].is_lessened(&mistakes) {
                self.lessons[trial.edit] = 1.0;
                continue;
            }
            let mut next = self.attempts[from].then(trial.edit, trial.cost, grades, mistakes);
            // Another way to the same behaviour is seldom the better one.
            let is_same = |it: &&Attempt| {
                it.grades.iter().map(|it| it.value).eq(next.grades.iter().map(|it| it.value))
            };
            next.doubt += 4.0 * self.attempts.iter().filter(is_same).count() as f32;
            self.lessons[trial.edit] = if progress.share() > 0.0 { -3.0 } else { 0.0 };
            self.attempts.push(next);
        }
        Some(passing)
    }
}
