//! How right a program is on its cases, finely enough to tell progress.

use super::Output;
use crate::diagnosis::{first_difference, words};

/// A case, by its number, and how near a program came to its answer.
#[derive(Clone, Copy)]
pub struct Grade {
    pub case: usize,
    /// 0 for a crash, 1 for the answer, and more in between the longer the output is right.
    pub value: f32,
    /// Whether it printed as many words as the answer has.
    pub has_length: bool,
}

impl Grade {
    pub fn of(case: usize, answer: &str, output: &Output) -> Self {
        let Some(output) = output else { return Self { case, value: 0.0, has_length: true } };
        let (wanted, got) = (words(answer).count(), words(output).count());
        let value = first_difference(answer, output).map_or(1.0, |right| {
            let length = (wanted.min(got) + 1) as f32 / (wanted.max(got) + 1) as f32;
            0.15 + 0.15 * length + 0.3 * right as f32 / wanted.max(got) as f32
        });
        Self { case, value, has_length: wanted == got }
    }

    pub fn is_right(self) -> bool {
        self.value == 1.0
    }

    pub fn is_crash(self) -> bool {
        self.value == 0.0
    }
}

/// Whether a text was run on all these cases, and got each right.
pub fn passes(cases: &[Grade], grades: &[Grade]) -> bool {
    grades.len() == cases.len() && grades.iter().all(|it| it.is_right())
}

/// What an edit did to the grades, on as many cases as it was run on.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub gained: f32,
    pub lost: f32,
    /// What there was to gain.
    pub open: f32,
}

impl Progress {
    pub fn between(before: &[Grade], after: &[Grade]) -> Self {
        let mut progress = Self::default();
        for (old, new) in before.iter().zip(after) {
            progress.gained += (new.value - old.value).max(0.0);
            progress.lost += (old.value - new.value).max(0.0);
            progress.open += 1.0 - old.value;
        }
        progress
    }

    /// The share of the way that it went. Mending one of several faults breaks little, so a loss
    /// counts double.
    pub fn share(self) -> f32 {
        (self.gained - 2.0 * self.lost) / self.open.max(0.01)
    }
}
