//! One round of the search: a batch of candidates is screened on a few cases, and the most promising
//! are measured on many. Those that make progress become chains.

use super::chain::Chain;
use super::explanation::Explanation;
use super::score::{Progress, Score, passes};
use super::simplify::Fix;
use super::{Candidate, Search, Stop, digest};
use crate::repair::costs::search::{self as cost, feedback, promise};

impl<'t> Search<'_, 't> {
    /// Returns the fix, if this round finds it.
    pub(super) fn round(&mut self) -> Result<Option<Fix<'t>>, Stop> {
        self.check_time()?;
        let effort = &self.analysis.dialect.search_effort;
        let has_work_left = self.work_done < effort.total_work;
        let parent = self.likeliest_chain().filter(|_| has_work_left).ok_or(Stop::Exhausted)?;
        let batch = self.next_batch(parent);
        let cases = self.chains[parent]
            .screening_cases(cost::MAX_SCREENING_FAILURES, effort.screening_cases);
        let mut texts: Vec<_> = batch.iter().map(|candidate| candidate.text.clone()).collect();
        // The traced text is built with this batch, so that measuring it needs no compiler.
        texts.extend(self.coverage.traced_text.clone());
        let results = self.try_texts(&texts, &cases, cost::MAX_SCREENING_FAILURES)?;

        let mut promising = Vec::new();
        for (candidate, outputs) in batch.into_iter().zip(results) {
            let scores = self.score(&cases, &outputs);
            let adds_one_edit = candidate.edits.len() == self.chains[parent].edits.len() + 1;
            self.tried_texts.insert(digest(&candidate.text));
            if adds_one_edit {
                self.chains[parent].tried.insert(candidate.last_edit());
            }
            if passes(&cases, &scores) {
                if let Some(fix) = self.simplify_and_verify(parent, &candidate)? {
                    return Ok(Some(fix));
                }
                promising.push((f32::INFINITY, candidate));
            } else if adds_one_edit
                && let Some(promise) = self.promise(parent, &candidate, &cases, &scores)
            {
                promising.push((promise, candidate));
            }
        }
        promising.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        // One mistake can hide from a screening that another is mended, so twice as many are measured
        // if there are several.
        let factor = if self.chains[parent].has_several_mistakes() { 2 } else { 1 };
        let count = cost::MEASURED_CANDIDATES * factor;
        let best = promising.into_iter().take(count);
        self.measure(parent, best.map(|(_, candidate)| candidate).collect())
    }

    /// Chooses the chain to carry on, by its index, unless none may get another edit.
    fn likeliest_chain(&self) -> Option<usize> {
        let unsure = self.chains.iter().filter(|chain| !chain.is_sure);
        let guesses = unsure.map(|chain| chain.tried.len()).sum();
        let priority = |chain: &Chain| {
            chain.priority(self.analysis.dialect.search_effort.first_batch, guesses)
        };
        let is_open = |chain: &Chain| chain.may_grow() && chain.tried.len() < self.edits.len();
        let open = self.chains.iter().enumerate().filter(|(_, chain)| is_open(chain));
        let (likeliest, _) =
            open.min_by(|(_, one), (_, other)| priority(one).total_cmp(&priority(other)))?;
        Some(likeliest)
    }

    /// Learns from a failed candidate's few runs, and tells how much it deserves to be measured.
    fn promise(
        &mut self,
        parent: usize,
        candidate: &Candidate,
        before: &[Score],
        after: &[Score],
    ) -> Option<f32> {
        let edit = candidate.last_edit();
        if after.is_empty() {
            self.feedback[edit] = feedback::DID_NOT_COMPILE_EXTRA;
            return None;
        }
        let progress = Progress::between(before, after);
        self.feedback[edit] =
            if progress.gained < progress.lost { feedback::DID_HARM_EXTRA } else { 0.0 };
        // Another fault can hide the effect of a likely edit from the first few cases.
        let has_several_mistakes = self.chains[parent].has_several_mistakes();
        // Only large discounts make a cost negative.
        let fits_a_remedy_well = candidate.cost < 0.0;
        let is_likely = self.edits[edit].is_obvious() && progress.lost == 0.0
            || has_several_mistakes && fits_a_remedy_well;
        let cases_survived =
            (after.len() as f32 / cost::MAX_SCREENING_FAILURES as f32).ln().max(0.0);
        let promise = progress.gained.min(promise::MAX_GAIN) - promise::LOSS_WEIGHT * progress.lost
            + promise::CASES_SURVIVED_WEIGHT * cases_survived;
        (promise > promise::THRESHOLD || is_likely)
            .then_some(promise - promise::COST_WEIGHT * candidate.cost)
    }

    /// Passes an edit's discount on to those that do the same in more places, and have not been run.
    fn favour_wider_edits(&mut self, rank: usize) {
        let discount = self.feedback[rank];
        for (other, feedback) in self.edits.iter().zip(&mut self.feedback) {
            if *feedback == 0.0 && other.extends(&self.edits[rank]) {
                *feedback = discount;
            }
        }
    }

    /// Runs candidates on all of their chain's cases, and makes chains of those that make progress.
    fn measure(
        &mut self,
        parent: usize,
        candidates: Vec<Candidate>,
    ) -> Result<Option<Fix<'t>>, Stop> {
        let before = self.chains[parent].scores.clone();
        let mut texts: Vec<_> = candidates.iter().map(|candidate| candidate.text.clone()).collect();
        texts.extend(self.coverage.traced_text.take());
        let results = self.try_texts(&texts, &before, before.len())?;
        if let Some(traced) = results.get(candidates.len()) {
            self.coverage.record(&before, traced);
        }
        let cases: Vec<_> = before.iter().map(|score| score.case).collect();
        for (candidate, mut outputs) in candidates.into_iter().zip(results) {
            outputs.resize(before.len(), None);
            let scores = self.score(&before, &outputs);
            // Its screening may have failed by chance.
            if passes(&before, &scores) {
                match self.simplify_and_verify(parent, &candidate)? {
                    Some(fix) => return Ok(Some(fix)),
                    None => continue,
                }
            }
            let (edit, progress) = (candidate.last_edit(), Progress::between(&before, &scores));
            let explanation = Explanation::of(self.runner, &cases, &outputs);
            // An edit that ends one crash shows no progress if the program then crashes further on.
            let progress_may_be_hidden = self.edits[edit].is_obvious()
                && progress.lost == 0.0
                && self.chains[parent].mostly_crashes();
            if progress.gained <= progress.lost
                && !progress_may_be_hidden
                && !explanation.improves_on(&self.chains[parent].explanation)
            {
                self.feedback[edit] = feedback::NO_NET_GAIN_EXTRA;
                continue;
            }
            self.feedback[edit] =
                if progress.share() > 0.0 { feedback::MADE_PROGRESS_EXTRA } else { 0.0 };
            self.favour_wider_edits(edit);
            let mut chain =
                self.chains[parent].extend(candidate, &self.edits[edit], scores, explanation);
            let values =
                |chain: &Chain| chain.scores.iter().map(|score| score.value).collect::<Vec<_>>();
            let alike = self.chains.iter().filter(|other| values(other) == values(&chain)).count();
            if !progress_may_be_hidden {
                chain.cost += cost::chains::SAME_BEHAVIOUR_EXTRA * alike as f32;
            }
            self.chains.push(chain);
        }
        Ok(None)
    }
}
