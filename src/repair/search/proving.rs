//! From edits that pass their trials to the one fix that is shown.

use super::grade::Grade;
use super::{Bench, Proof, Search, Trial};
use crate::repair::edits::Change;
use crate::repair::patch::applied;

impl<B: Bench> Search<'_, '_, B> {
    /// The most natural of them that is proved, if any is.
    pub(super) fn settle(
        &mut self,
        from: usize,
        mut passing: Vec<Trial>,
    ) -> Option<Option<String>> {
        let weight =
            |trial: &Trial| trial.cost + 0.25 * self.edits[trial.edit].changes.len() as f32;
        passing.sort_by(|a, b| weight(a).total_cmp(&weight(b)));
        passing.reverse();
        while let Some(best) = passing.pop() {
            if let Some(smaller) = self.trimmed(from, best.edit)
                && let Proof::Holds = self.bench.prove(&smaller, self.seconds())?
            {
                return Some(Some(smaller));
            }
            let Proof::Fails(case, (answer, output)) =
                self.bench.prove(&best.text, self.seconds())?
            else {
                return Some(Some(best.text));
            };
            // It is nearly right, and that case is the one to go on with.
            let failed = Grade::of(case, &answer, &output);
            self.answers.insert(case, answer);
            let attempt = &mut self.attempts[from];
            if attempt.grades.iter().all(|it| it.case != case) {
                attempt.grades.push(failed);
            }
            let grade = |it: &Grade| {
                if it.case == case { failed } else { Grade { value: 1.0, has_length: true, ..*it } }
            };
            let next = attempt.then(
                best.edit,
                best.cost,
                attempt.grades.iter().map(grade).collect(),
                None,
            );
            self.attempts.push(next);
            let texts: Vec<_> = passing.iter().map(|trial| trial.text.clone()).collect();
            let mut passes = self.passes(&texts, &[failed])?.into_iter();
            passing.retain(|_| passes.next().unwrap_or(false));
        }
        Some(None)
    }

    /// The text without those of its changes that it passes without, if there are any.
    fn trimmed(&mut self, from: usize, last: usize) -> Option<String> {
        let chain = self.attempts[from].with(last);
        let mut kept: Vec<Vec<Change>> =
            chain.iter().map(|&edit| self.edits[edit].changes.clone()).collect();
        let (whole, cases) = (self.study.tree.text, self.attempts[from].screen(1));
        let text = |edits: &[Vec<Change>]| {
            applied(whole, 0..whole.len(), edits.iter().flatten().flat_map(|it| &it.patches))
                .unwrap_or_default()
        };
        let mut smaller = None;
        loop {
            // A whole edit, or one place of several. Either half of a lone pair ranks about as
            // well as the pair, and has had its own trial.
            let mut fewer = Vec::new();
            for (i, changes) in kept.iter().enumerate().filter(|it| !it.1.is_empty()) {
                let rests = (0..changes.len())
                    .filter(|_| changes.len() > 2)
                    .map(|j| [&changes[..j], &changes[j + 1..]].concat());
                for rest in (kept.iter().filter(|it| !it.is_empty()).count() > 1)
                    .then(Vec::new)
                    .into_iter()
                    .chain(rests)
                {
                    fewer.push(kept.clone());
                    fewer.last_mut()?[i] = rest;
                }
            }
            let texts: Vec<_> = fewer.iter().map(|edits| text(edits)).collect();
            let passing =
                self.passes(&texts, &cases).and_then(|passes| passes.iter().position(|&it| it));
            let Some(i) = passing else { return smaller };
            (kept, smaller) = (fewer.swap_remove(i), Some(texts[i].clone()));
        }
    }

    fn passes(&mut self, texts: &[String], cases: &[Grade]) -> Option<Vec<bool>> {
        let outputs = self.trials(texts, cases, 1)?;
        let passes = |it: &Vec<_>| {
            it.len() == cases.len() && self.grades(cases, it).iter().all(|it| it.is_right())
        };
        Some(outputs.iter().map(passes).collect())
    }
}
