//! A chain of edits that has made progress, and may be carried on.

use rustc_hash::FxHashSet;

use super::grade::{Grade, Progress};
use super::{Mistake, Trial};

pub const LONGEST: usize = 3;

pub struct Attempt {
    /// Edits, by their rank.
    pub chain: Vec<usize>,
    /// From the smallest case up.
    pub grades: Vec<Grade>,
    /// The mistakes that are left, if they explain all that is still wrong.
    pub mistakes: Option<Vec<Mistake>>,
    /// The edits that have been tried as the next.
    pub tried: FxHashSet<usize>,
    /// How unlikely it is to be on the way to the fix.
    pub doubt: f32,
    /// Whether it has surely mended something.
    pub is_sound: bool,
}

impl Attempt {
    pub fn first(grades: Vec<Grade>, mistakes: Option<Vec<Mistake>>) -> Self {
        Self {
            chain: Vec::new(),
            grades,
            mistakes,
            tried: FxHashSet::default(),
            doubt: 0.0,
            is_sound: true,
        }
    }

    /// Carried on by a trial, which gave these grades.
    pub(super) fn then(
        &self,
        Trial { chain, cost, .. }: Trial,
        grades: Vec<Grade>,
        mistakes: Option<Vec<Mistake>>,
    ) -> Self {
        let progress = Progress::between(&self.grades, &grades);
        let is_lessened = self.is_lessened(&mistakes);
        let explained = match (&self.mistakes, &mistakes) {
            _ if is_lessened => 4.0,
            (Some(before), None) if before.len() == 1 => -3.0,
            (Some(_), None) => -2.0,
            _ => 0.0,
        };
        let harm = if is_lessened || progress.lost < 0.1 + 0.03 * progress.gained {
            -1.5
        } else {
            (6.0 * progress.lost / progress.gained).min(3.0)
        };
        let merit = explained + 3.5 * progress.share().max(0.0).sqrt() - harm;
        let doubt = self.doubt + 1.8 + 0.45 * cost - merit;
        let is_sound = self.is_sound && is_lessened;
        Self { chain, grades, mistakes, tried: FxHashSet::default(), doubt, is_sound }
    }

    /// Whether these are its own mistakes, less one or more.
    pub fn is_lessened(&self, mistakes: &Option<Vec<Mistake>>) -> bool {
        self.mistakes
            .as_ref()
            .zip(mistakes.as_ref())
            .is_some_and(|(own, left)| left.len() < own.len())
    }

    pub fn with(&self, edit: usize) -> Vec<usize> {
        [self.chain.as_slice(), &[edit]].concat()
    }

    /// It falls behind the others as its likeliest edits are used up. Progress can be luck, and
    /// one lucky edit leads to another, so the edits tried on any such `guesses` count against all.
    pub fn priority(&self, batch: usize, guesses: usize) -> f32 {
        let spent = |tried: usize| (1.0 + tried as f32 / batch as f32).log2();
        self.doubt
            + 1.5 * spent(self.tried.len())
            + if self.is_sound { 0.0 } else { 1.2 * spent(guesses / 3) }
    }

    /// The cases on which to run an edit, so that a wrong one soon shows. First come failing ones
    /// from across the smaller half, of which one is likely to fail by one fault alone. An edit that
    /// mends those by luck then breaks a large case that passed, or fails another.
    pub fn screen(&self, patience: usize, most: usize) -> Vec<Grade> {
        let (passing, failing): (Vec<Grade>, Vec<Grade>) =
            self.grades.iter().partition(|it| it.is_right());
        let spread =
            (0..patience).filter_map(|i| failing.get(i * failing.len() / (2 * patience).max(3)));
        let large =
            (1..=8).flat_map(|i| [passing.iter().nth_back(i - 1), failing.iter().nth_back(i - 1)]);
        let mut seen = FxHashSet::default();
        let order = spread.chain(large.flatten()).chain(&self.grades);
        order.copied().filter(|it| seen.insert(it.case)).take(most).collect()
    }
}
