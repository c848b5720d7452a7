//! The search: best first, over chains of edits, with the running left to a [`Bench`].

mod attempt;
mod batch;
mod bench;
mod clues;
mod grade;
mod proving;
mod reach;
mod remedies;
mod rounds;

pub use bench::{Bench, Failure, Mistake, Output, Proof, Run};

use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Instant;

use super::edits::Edit;
use super::patch::applied;
use super::study::Study;
use attempt::Attempt;
use grade::Grade;
use reach::Reach;

pub enum Finding {
    Fix(String),
    /// A text that is still wrong, but has lost one of its diagnosed mistakes.
    Step(String),
}

struct Search<'s, 't, B> {
    study: &'s Study<'t>,
    edits: Vec<Edit<'t>>,
    bench: &'s mut B,
    deadline: Instant,
    answers: FxHashMap<usize, String>,
    crash_line: Option<usize>,
    reach: Reach<'t>,
    attempts: Vec<Attempt>,
    /// What trials have taught about each edit, as a change to its cost.
    lessons: Vec<f32>,
    /// The [`digest`] of each text that has been run.
    seen: FxHashSet<u64>,
}

/// An attempt's edits and one more, or one for each of its mistakes.
struct Trial {
    chain: Vec<usize>,
    /// Of those that are new.
    cost: f32,
    text: String,
}

impl Trial {
    fn last(&self) -> usize {
        self.chain[self.chain.len() - 1]
    }
}

fn digest(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

pub fn run<'t>(
    study: &Study<'t>,
    edits: Vec<Edit<'t>>,
    failure: Failure,
    deadline: Instant,
    bench: &mut impl Bench,
) -> Option<Finding> {
    let Failure { runs, crash_line, mistakes } = failure;
    let mut failures = 0;
    let grades =
        runs.iter().enumerate().map(|(case, (answer, output))| Grade::of(case, answer, output));
    let grades = grades.filter(|grade| {
        failures += usize::from(!grade.is_right());
        grade.case < study.tree.language.pace.probes || !grade.is_right() && failures <= 6
    });
    let mut search = Search {
        attempts: vec![Attempt::first(grades.collect(), mistakes)],
        answers: runs.into_iter().map(|run| run.0).enumerate().collect(),
        lessons: vec![0.0; edits.len()],
        reach: Reach::of(study),
        seen: FxHashSet::default(),
        study,
        edits,
        bench,
        deadline,
        crash_line,
    };
    while let Some(found) = search.round() {
        if let Some(text) = found {
            return Some(Finding::Fix(text));
        }
    }
    let sound = search.attempts.iter().skip(1).filter(|it| it.is_sound);
    search.text(&sound.min_by(|a, b| a.doubt.total_cmp(&b.doubt))?.chain).map(Finding::Step)
}

impl<B: Bench> Search<'_, '_, B> {
    fn text(&self, chain: &[usize]) -> Option<String> {
        let text = self.study.tree.text;
        applied(text, 0..text.len(), chain.iter().flat_map(|&edit| self.edits[edit].patches()))
    }

    fn seconds(&self) -> f64 {
        self.deadline.saturating_duration_since(Instant::now()).as_secs_f64()
    }

    /// They stop early enough to leave time for a proof.
    fn trials(
        &mut self,
        texts: &[String],
        cases: &[Grade],
        patience: usize,
    ) -> Option<Vec<Vec<Output>>> {
        let seconds = self.seconds() - 0.15 * self.study.tree.language.pace.seconds;
        let cases: Vec<_> = cases.iter().map(|it| it.case).collect();
        match texts {
            [] => Some(Vec::new()),
            _ if seconds <= 0.0 => None,
            _ => self.bench.trials(texts, &cases, patience, seconds),
        }
    }

    fn grades(&self, cases: &[Grade], outputs: &[Output]) -> Vec<Grade> {
        cases
            .iter()
            .zip(outputs)
            .map(|(it, output)| Grade::of(it.case, &self.answers[&it.case], output))
            .collect()
    }
}
