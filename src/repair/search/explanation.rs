//! An [`Explanation`] is what is known of the mistakes that a program, edited or not, still has.

use super::{Output, Runner};
use crate::problem::Remedy;

pub enum Explanation {
    /// These are the remedies of the diagnosed mistakes that are left, which explain all that is wrong.
    Diagnosed(Vec<Remedy>),
    /// These are the remedies of mistakes that would explain the outputs. They only guide the search.
    Guessed(Vec<Remedy>),
    Unknown,
}

impl Explanation {
    /// Explains an edited program's outputs by the diagnosis, or else by a guess.
    pub fn of(runner: &mut dyn Runner, cases: &[usize], outputs: &[Output]) -> Self {
        match runner.remaining_remedies(cases, outputs) {
            Some(remedies) => Self::Diagnosed(remedies),
            None => Self::guess(runner, cases, outputs),
        }
    }

    pub fn guess(runner: &mut dyn Runner, cases: &[usize], outputs: &[Output]) -> Self {
        let remedies = runner.guess_remedies(cases, outputs);
        if remedies.is_empty() { Self::Unknown } else { Self::Guessed(remedies) }
    }

    pub fn remedies(&self) -> &[Remedy] {
        match self {
            Self::Diagnosed(remedies) | Self::Guessed(remedies) => remedies,
            Self::Unknown => &[],
        }
    }

    /// The remedies, if they are more than a guess.
    pub fn diagnosed(&self) -> Option<&[Remedy]> {
        matches!(self, Self::Diagnosed(_)).then(|| self.remedies())
    }

    /// Whether an edit that led here from `before` has surely removed a mistake.
    pub fn surely_improves_on(&self, before: &Self) -> bool {
        matches!((self, before), (Self::Diagnosed(left), Self::Diagnosed(all)) if left.len() < all.len())
    }

    /// Whether it has fewer mistakes than `before`, or explains what nothing did.
    pub fn improves_on(&self, before: &Self) -> bool {
        match (self, before) {
            (Self::Unknown, _) => false,
            (_, Self::Unknown) => true,
            _ => self.remedies().len() < before.remedies().len(),
        }
    }
}
