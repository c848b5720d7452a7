//! From an edit that passes its trial to the fix that is shown.

use super::grade::{Grade, passes};
use super::{Bench, Proof, Search, Trial, digest};
use crate::repair::edits::Change;
use crate::repair::patch::applied;

/// The changes of each edit of a chain.
type Changes<'t> = Vec<Vec<Change<'t>>>;

impl<B: Bench> Search<'_, '_, B> {
    /// Its text, or less of it, if that is proved.
    pub(super) fn settle(&mut self, from: usize, trial: &Trial) -> Option<Option<String>> {
        if let Some(smaller) = self.trimmed(from, &trial.chain)
            && let Proof::Holds = self.bench.prove(&smaller, self.seconds())?
        {
            return Some(Some(smaller));
        }
        let Proof::Fails(case, (answer, output)) = self.bench.prove(&trial.text, self.seconds())?
        else {
            return Some(Some(trial.text.clone()));
        };
        // From now on that case is among those that measure progress.
        if self.attempts[from].grades.iter().all(|it| it.case != case) {
            self.attempts[from].grades.push(Grade::of(case, &answer, &output));
        }
        self.answers.insert(case, answer);
        Some(None)
    }

    /// The text without those of its changes that it passes without, if there are any.
    fn trimmed(&mut self, from: usize, chain: &[usize]) -> Option<String> {
        let mut kept: Changes =
            chain.iter().map(|&edit| self.edits[edit].changes.clone()).collect();
        let (whole, cases) = (self.study.tree.text, self.attempts[from].screen(1, usize::MAX));
        let text = |edits: &Changes| {
            applied(whole, 0..whole.len(), edits.iter().flatten().flat_map(|it| &it.patches))
        };
        let mut smaller = None;
        loop {
            let is_new = |it: &(Changes, String)| !self.seen.contains(&digest(&it.1));
            let fewer = lessened(&kept)
                .into_iter()
                .filter_map(|edits| Some((edits.clone(), text(&edits)?)));
            let (mut fewer, mut texts): (Vec<_>, Vec<_>) = fewer.filter(is_new).unzip();
            let outputs = self.trials(&texts, &cases, 1).unwrap_or_default();
            let is_right = |it: &Vec<_>| passes(&cases, &self.grades(&cases, it));
            let Some(i) = outputs.iter().position(is_right) else { return smaller };
            (kept, smaller) = (fewer.swap_remove(i), Some(texts.swap_remove(i)));
        }
    }
}

/// Each way to leave out a whole edit, or one place of several. Either half of a lone pair ranks
/// about as well as the pair, and has had its own trial.
fn lessened<'t>(edits: &Changes<'t>) -> Vec<Changes<'t>> {
    let mut fewer = Vec::new();
    for (i, changes) in edits.iter().enumerate() {
        if edits.len() > 1 {
            fewer.push([&edits[..i], &edits[i + 1..]].concat());
        }
        for place in (0..changes.len()).filter(|_| changes.len() > 2) {
            let mut rest = edits.clone();
            rest[i].remove(place);
            fewer.push(rest);
        }
    }
    fewer
}
