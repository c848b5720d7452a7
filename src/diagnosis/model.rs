//! Rules with some slips in them, and how they stand up to what a program did.

use super::noise::{Run, Sieve};
use crate::problem::{Behaviour, Effort, Problem, Rarity, Slip, TEXT, Variation, Word};

const FEWEST_ANSWERS: usize = 4;
const OPEN_PER_PREDICTED: usize = 2;

/// What a program answered on each input that it can be told for, the most telling first.
pub struct Evidence<'a, P>(pub Vec<(&'a P, Behaviour)>);

/// How some rules did where no run contradicts them.
pub struct Agreement {
    /// The runs that they have no prediction for.
    pub open: usize,
    strayed: bool,
    /// Whether every run was tried.
    is_whole: bool,
}

/// Whether a predicted output is near enough to a printed one.
pub type Likeness = fn(&[Word], &[Word]) -> bool;

impl<'a, P: Problem> Evidence<'a, P> {
    pub fn of(runs: &'a [Run<P>], sieve: &Sieve) -> Self {
        let mut read: Vec<_> =
            runs.iter().filter_map(|run| Some((run, sieve.read(run)?))).collect();
        // A failure refutes most candidates, and a pass only a few.
        read.sort_by_cached_key(|(run, seen)| run.work * if run.answer == *seen { 6 } else { 1 });
        Self(read.into_iter().map(|(run, seen)| (&run.input, seen)).collect())
    }

    /// `None` if a run contradicts the rules. It gives up if too many runs have no prediction:
    /// `most_open`, and a few for each that has one.
    pub fn agreement(
        &self,
        rules: &P::Rules,
        memory: usize,
        alike: Likeness,
        most_open: usize,
        effort: &mut Effort,
    ) -> Option<Agreement> {
        let (mut open, mut predicted, mut strayed) = (0, 0, false);
        for (input, seen) in &self.0 {
            let prediction = rules.predict(memory, input);
            effort.spend(prediction.work);
            strayed |= prediction.strayed;
            match prediction.behaviour {
                None => open += 1,
                Some(behaviour) if is_like(&behaviour, seen, alike) => predicted += 1,
                Some(_) => return None,
            }
            if open > most_open.saturating_add(OPEN_PER_PREDICTED * predicted) {
                return Some(Agreement { open, strayed, is_whole: false });
            }
        }
        Some(Agreement { open, strayed, is_whole: true })
    }

    /// Whether the program got far enough, often enough, to show anything of its rules.
    pub fn shows_rules(&self) -> bool {
        let is_an_answer =
            |seen: &Behaviour| matches!(seen, Behaviour::Prints(words) if !words.contains(&TEXT));
        self.0.iter().filter(|(_, seen)| is_an_answer(seen)).count() >= FEWEST_ANSWERS
    }

    /// The kinds of memory with which the rules agree with every run, and predict enough of them.
    pub fn memories(
        &self,
        rules: &P::Rules,
        alike: Likeness,
        effort: &mut Effort,
    ) -> impl Iterator<Item = usize> {
        let mut agreement =
            move |memory, most_open| self.agreement(rules, memory, alike, most_open, effort);
        let (count, is_proven) = match agreement(P::Rules::MEMORIES - 1, 2) {
            None => (0, false),
            Some(Agreement { strayed: false, is_whole: true, .. }) => (1, true),
            Some(_) => (P::Rules::MEMORIES - usize::from(rules.misplace_the_edge()), false),
        };
        (0..count)
            .filter(move |&memory| is_proven || agreement(memory, 8).is_some_and(|it| it.is_whole))
    }
}

pub fn is_known<P: Problem>(memory: usize) -> bool {
    memory < P::Rules::MEMORIES - 1
}

pub fn is_like(predicted: &Behaviour, seen: &Behaviour, alike: Likeness) -> bool {
    match (predicted, seen) {
        (Behaviour::Prints(predicted), Behaviour::Prints(seen)) => alike(predicted, seen),
        _ => predicted == seen,
    }
}

pub struct Model<P: Problem> {
    pub slips: Vec<Slip<P::Rules>>,
    pub rules: P::Rules,
    pub memory: usize,
}

pub fn patched<'a, R: Variation>(slips: impl IntoIterator<Item = &'a Slip<R>>) -> R {
    let mut rules = R::default();
    slips.into_iter().for_each(|slip| (slip.patch)(&mut rules));
    rules
}

impl<P: Problem> Model<P> {
    /// With the first kind of memory in which the slips reproduce every run, if there is one.
    pub fn fitting(
        slips: Vec<Slip<P::Rules>>,
        evidence: &Evidence<P>,
        effort: &mut Effort,
    ) -> Option<Self> {
        let rules = patched(&slips);
        let memory = evidence.memories(&rules, <[Word]>::eq, effort).next()?;
        Some(Self { slips, rules, memory })
    }

    pub fn predict(&self, input: &P) -> Option<Behaviour> {
        self.rules.predict(self.memory, input).behaviour
    }

    /// Whether no slip undoes another, and each changes a prediction that a run bears out.
    pub fn needs_every_slip(&self, evidence: &Evidence<P>) -> bool {
        let is_needed = |left_out: usize| {
            let others = self.slips.iter().enumerate().filter(|&(place, _)| place != left_out);
            let without: P::Rules = patched(others.map(|(_, slip)| slip));
            evidence.0.iter().any(|(input, _)| {
                let predicted = self.predict(input);
                predicted.is_some() && predicted != without.predict(self.memory, input).behaviour
            })
        };
        patched(self.slips.iter().rev()) == self.rules && (0..self.slips.len()).all(is_needed)
    }

    /// The lower, the likelier.
    pub fn rank(&self) -> (bool, Rarity) {
        (!is_known::<P>(self.memory), self.slips.iter().map(|slip| slip.rarity).sum())
    }
}

/// The slips that have these ids, unless one is not known.
pub fn slips_of<R: Variation>(ids: &str) -> Option<Vec<Slip<R>>> {
    let listed = |id: &str| R::catalogue().iter().find(|slip| slip.id == id).cloned();
    ids.split_whitespace().map(|id| listed(id).or_else(|| R::inferred(id))).collect()
}
