//! A [`Model`] of a program: the right rules with some mistakes in them.

use super::budget::WorkBudget;
use super::evidence::{Evidence, Match};
use super::mistake::{Mistake, Rarity};
use super::rules::{Behaviour, BoundsStyle, Diagnosable, ModelRules};

pub struct Model<P: Diagnosable> {
    pub mistakes: Vec<Mistake<P::Rules>>,
    /// The rules with those mistakes in them.
    pub rules: P::Rules,
    pub bounds_style: BoundsStyle,
}

/// How unlikely a model is, for sorting. Any with a known bounds style goes before any without.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    has_unknown_bounds_style: bool,
    rarity: Rarity,
}

impl<P: Diagnosable> Model<P> {
    /// Makes a model with the first bounds style in which some mistakes reproduce all the evidence.
    pub fn fit(
        mistakes: Vec<Mistake<P::Rules>>,
        evidence: &Evidence<P>,
        budget: &mut WorkBudget,
    ) -> Option<Self> {
        let rules = P::Rules::with_mistakes(&mistakes);
        let bounds_style = evidence.fitting_bounds_styles(&rules, Match::Exact, budget).next()?;
        Some(Self { mistakes, rules, bounds_style })
    }

    pub fn predict(&self, input: &P) -> Option<Behaviour> {
        self.rules.predict(self.bounds_style, input).behaviour
    }

    /// Whether no mistake overwrites another, and each changes the prediction for some run.
    pub fn needs_every_mistake(&self, evidence: &Evidence<P>) -> bool {
        let is_needed = |left_out: usize| {
            let (before, after) = (&self.mistakes[..left_out], &self.mistakes[left_out + 1..]);
            let without = P::Rules::with_mistakes(before.iter().chain(after));
            evidence.facts.iter().any(|fact| {
                let predicted = self.predict(fact.input);
                predicted.is_some()
                    && predicted != without.predict(self.bounds_style, fact.input).behaviour
            })
        };
        let order_is_irrelevant = P::Rules::with_mistakes(self.mistakes.iter().rev()) == self.rules;
        order_is_irrelevant && (0..self.mistakes.len()).all(is_needed)
    }

    pub fn rank(&self) -> Rank {
        Rank {
            has_unknown_bounds_style: self.bounds_style == BoundsStyle::Unknown,
            rarity: self.mistakes.iter().map(|mistake| mistake.rarity).sum(),
        }
    }
}
