//! Measures how right a program is on its cases, finely enough to tell progress.

use super::Output;
use crate::problem::{first_difference, words};
use crate::repair::costs::search::score as weight;

/// How near a program came to the answer of one case.
#[derive(Clone, Copy)]
pub struct Score {
    /// The case's number.
    pub case: usize,
    /// This is 0 for a crash, 1 for the answer, and in between higher the longer the output is right.
    pub value: f32,
    /// Whether it printed as many words as the answer has. A crash is not held to that.
    pub has_right_length: bool,
}

impl Score {
    pub fn of(case: usize, answer: &str, output: &Output) -> Self {
        let Some(output) = output else { return Self { case, value: 0.0, has_right_length: true } };
        let (wanted, got) = (words(answer).count(), words(output).count());
        let value = first_difference(answer, output).map_or(1.0, |right_words| {
            let length = (wanted.min(got) + 1) as f32 / (wanted.max(got) + 1) as f32;
            let start = right_words as f32 / wanted.max(got) as f32;
            weight::FINISHED + weight::RIGHT_LENGTH * length + weight::RIGHT_START * start
        });
        Self { case, value, has_right_length: wanted == got }
    }

    pub fn is_right(self) -> bool {
        self.value == 1.0
    }

    pub fn is_crash(self) -> bool {
        self.value == 0.0
    }
}

/// Whether a text was run on all these cases, and got each right.
pub fn passes(cases: &[Score], scores: &[Score]) -> bool {
    scores.len() == cases.len() && scores.iter().all(|score| score.is_right())
}

/// What an edit did to the scores, summed over as many cases as it was run on.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub gained: f32,
    pub lost: f32,
    /// What there was to gain.
    possible: f32,
}

impl Progress {
    pub fn between(before: &[Score], after: &[Score]) -> Self {
        let mut progress = Self::default();
        for (old, new) in before.iter().zip(after) {
            progress.gained += (new.value - old.value).max(0.0);
            progress.lost += (old.value - new.value).max(0.0);
            progress.possible += 1.0 - old.value;
        }
        progress
    }

    /// The share of the way to a fix that it went.
    pub fn share(self) -> f32 {
        (self.gained - weight::LOSS_WEIGHT * self.lost) / self.possible.max(f32::EPSILON)
    }
}
