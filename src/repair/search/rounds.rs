//! A round of the search: a batch of edits is run, and those that make progress are carried on.

use super::attempt::{Attempt, LONGEST};
use super::grade::{Grade, Progress, passes};
use super::{Bench, Search, Trial, digest};

impl<B: Bench> Search<'_, '_, B> {
    /// The fix, if this round finds it. `None` once there is no time or no edit.
    pub(super) fn round(&mut self) -> Option<Option<String>> {
        let (pace, from) = (&self.study.tree.language.pace, self.likeliest_attempt()?);
        let batch = self.batch(from);
        let screen = self.attempts[from].screen(pace.patience, pace.screened);
        let texts: Vec<_> = batch.iter().map(|trial| trial.text.clone()).collect();
        let outputs = self.trials(&texts, &screen, pace.patience)?;

        let mut promising = Vec::new();
        for (trial, outputs) in batch.into_iter().zip(outputs) {
            let grades = self.grades(&screen, &outputs);
            let is_single = trial.chain.len() == self.attempts[from].chain.len() + 1;
            self.seen.insert(digest(&trial.text));
            self.attempts[from].tried.extend(is_single.then(|| trial.last()));
            if passes(&screen, &grades) {
                if let Some(fix) = self.settle(from, &trial)? {
                    return Some(Some(fix));
                }
                promising.push((f32::INFINITY, trial));
            } else if is_single && let Some(promise) = self.promise(from, &trial, &screen, &grades)
            {
                promising.push((promise, trial));
            }
        }
        promising.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.survey(from, promising.into_iter().take(pace.surveyed).map(|it| it.1).collect())
    }

    fn likeliest_attempt(&self) -> Option<usize> {
        let is_open = |it: &Attempt| it.chain.len() < LONGEST && it.tried.len() < self.edits.len();
        let guesses = self.attempts.iter().filter(|it| !it.is_sound).map(|it| it.tried.len()).sum();
        let priority =
            |i: usize| self.attempts[i].priority(self.study.tree.language.pace.batch, guesses);
        let open = (0..self.attempts.len()).filter(|&i| is_open(&self.attempts[i]));
        open.min_by(|&a, &b| priority(a).total_cmp(&priority(b)))
    }

    /// Learns from an edit's few runs, and tells how much it deserves to be run on all the cases.
    fn promise(
        &mut self,
        from: usize,
        trial: &Trial,
        before: &[Grade],
        after: &[Grade],
    ) -> Option<f32> {
        let progress = Progress::between(before, after);
        self.lessons[trial.last()] = match () {
            () if after.is_empty() => 6.0,
            () if progress.gained < progress.lost => 2.0,
            () => 0.0,
        };
        // Another fault can hide the effect of a likely edit from the first few cases.
        let has_several = self.attempts[from].mistakes.as_ref().is_some_and(|it| it.len() > 1);
        let is_likely = self.edits[trial.last()].is_obvious() && progress.lost == 0.0
            || has_several && trial.cost < 0.0;
        let endurance =
            (after.len() as f32 / self.study.tree.language.pace.patience as f32).ln().max(0.0);
        let promise = progress.gained.min(2.0) - 1.5 * progress.lost + 0.3 * endurance;
        (promise > 0.12 || is_likely && !after.is_empty()).then_some(promise - 0.3 * trial.cost)
    }

    /// Runs edits on all of an attempt's cases. Those that make progress become attempts too.
    fn survey(&mut self, from: usize, trials: Vec<Trial>) -> Option<Option<String>> {
        let before = self.attempts[from].grades.clone();
        let mut texts: Vec<_> = trials.iter().map(|trial| trial.text.clone()).collect();
        texts.extend(self.reach.traced(self.study));
        let outputs = self.trials(&texts, &before, before.len())?;
        if let Some(traced) = outputs.get(trials.len()) {
            self.reach.learn(&before, traced);
        }
        let cases: Vec<_> = before.iter().map(|it| it.case).collect();
        for (trial, mut outputs) in trials.into_iter().zip(outputs) {
            outputs.resize(before.len(), None);
            let grades = self.grades(&before, &outputs);
            // Its first trial may have failed by chance.
            if passes(&before, &grades) {
                return self.settle(from, &trial);
            }
            let (progress, mistakes) =
                (Progress::between(&before, &grades), self.bench.mistakes(&cases, &outputs));
            if progress.gained <= progress.lost && !self.attempts[from].is_lessened(&mistakes) {
                self.lessons[trial.last()] = 1.0;
                continue;
            }
            self.lessons[trial.last()] = if progress.share() > 0.0 { -3.0 } else { 0.0 };
            let mut next = self.attempts[from].then(trial, grades, mistakes);
            // Another way to the same behaviour is seldom the better one.
            let is_same = |it: &&Attempt| {
                it.grades.iter().map(|it| it.value).eq(next.grades.iter().map(|it| it.value))
            };
            next.doubt += 4.0 * self.attempts.iter().filter(is_same).count() as f32;
            self.attempts.push(next);
        }
        Some(None)
    }
}
