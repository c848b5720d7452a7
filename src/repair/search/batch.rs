//! Which edits to try next.

use rustc_hash::FxHashMap;

use super::attempt::{Attempt, LONGEST};
use super::clues::Clues;
use super::{Bench, Mistake, Search, Trial, digest};
use crate::repair::edits::Edit;

/// How many remedies of each mistake are tried together with those of the others.
const REMEDIES: usize = 4;

impl<B: Bench> Search<'_, '_, B> {
    /// The likeliest edits that an attempt has yet to try. A first batch is small, since it often has the fix.
    pub(super) fn batch(&mut self, from: usize) -> Vec<Trial> {
        let (attempt, least) = (&self.attempts[from], self.study.tree.language.pace.batch);
        let mistakes = attempt.mistakes.as_deref().unwrap_or_default();
        let is_first = attempt.tried.is_empty() && attempt.is_sound;
        let size =
            if is_first { least } else { (3 * least + attempt.tried.len() / 2).min(7 * least) };
        let (mut batch, mut useless) = (Vec::new(), Vec::new());
        for (cost, edit) in self.likeliest(attempt, mistakes) {
            match self.trial(attempt.with(edit), cost) {
                Some(trial) => batch.push(trial),
                None => useless.push(edit),
            }
            if batch.len() == size {
                break;
            }
        }
        if is_first && mistakes.len() > 1 {
            batch.extend(self.all_at_once(attempt, mistakes).take(least));
        }
        self.attempts[from].tried.extend(useless);
        batch
    }

    /// A likely remedy for each mistake, which spares a round for each if it is right.
    fn all_at_once(&self, attempt: &Attempt, mistakes: &[Mistake]) -> impl Iterator<Item = Trial> {
        let mut chains = vec![(0.0, attempt.chain.clone())];
        for mistake in mistakes.chunks(1) {
            let remedies = &self.likeliest(attempt, mistake);
            let longer = |(sum, chain): &(f32, Vec<usize>)| {
                let unused = remedies.iter().filter(|it| !chain.contains(&it.1)).take(REMEDIES);
                unused
                    .map(|&(cost, edit)| (sum + cost, [chain, &[edit][..]].concat()))
                    .collect::<Vec<_>>()
            };
            chains = chains.iter().filter(|it| it.1.len() < LONGEST).flat_map(longer).collect();
        }
        chains.sort_by(|a, b| a.0.total_cmp(&b.0));
        chains.into_iter().filter_map(|(cost, chain)| self.trial(chain, cost))
    }

    /// `None` if its edits meet, or it has been run.
    fn trial(&self, chain: Vec<usize>, cost: f32) -> Option<Trial> {
        let text = self.text(&chain).filter(|text| !self.seen.contains(&digest(text)))?;
        Some(Trial { chain, cost, text })
    }

    /// The cost and the rank of each untried edit, as a cure for these mistakes.
    fn likeliest(&self, attempt: &Attempt, mistakes: &[Mistake]) -> Vec<(f32, usize)> {
        let clues = Clues::of(self.study, &attempt.grades, mistakes, self.crash_line);
        let innocence = self.reach.innocence(&attempt.grades);
        let untried = self.edits.iter().enumerate().filter(|it| !attempt.tried.contains(&it.0));
        let cost = |(rank, edit): (usize, &Edit)| {
            let evidence =
                self.lessons[rank] + clues.surprise(edit) + self.reach.surprise(&innocence, edit);
            (edit.cost + evidence, rank)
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
        costs
    }
}
