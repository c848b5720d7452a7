//! Tries every single mistake on the cheapest runs, to learn what the search should try first.

use std::cmp::Reverse;

use super::budget::WorkBudget;
use super::evidence::{Evidence, Fact, Match};
use super::mistake::{Effect, Mistake, Rarity, USUAL};
use super::rules::{Behaviour, BoundsStyle, Diagnosable, ModelRules};
use super::runs::is_right;

/// The sample has this many of the cheapest runs, which refute nearly every wrong guess.
const SAMPLE_SIZE: usize = 32;
/// It also has a few more expensive failures, for programs that fail only on large inputs.
const EXTRA_FAILURES: usize = 4;
/// This many of the mistakes that explain the most runs are taken for usual ones.
const PROMOTED_MISTAKES: usize = 6;

/// A mistake for the search to try.
#[derive(Clone)]
pub struct CandidateMistake<R: 'static> {
    pub mistake: &'static Mistake<R>,
    /// How rare the search takes it to be, in the light of this program's runs.
    pub rarity: Rarity,
}

/// What [`screen`] hands to the search.
pub struct Screening<'a, P: Diagnosable> {
    /// A part of the evidence, with the facts first that refute the most for their cost.
    pub sample: Evidence<'a, P>,
    /// The listed mistakes, the likeliest first.
    pub candidates: Vec<CandidateMistake<P::Rules>>,
}

/// How useful a fact has been in refuting single mistakes.
struct Usefulness<'e, 'a, P> {
    fact: &'e Fact<'a, P>,
    /// How many mistakes it has refuted, and the work that all its predictions took.
    refuted: usize,
    work: usize,
}

impl<P> Usefulness<'_, '_, P> {
    /// The work for each refutation, lowest first. Refutations are squared, which favours the facts
    /// that end a test at once.
    fn cost(&self) -> usize {
        /// Keeps whole-number division from rounding the costs together.
        const PRECISION: usize = 1000;
        PRECISION * self.work / (1 + self.refuted).pow(2)
    }
}

/// Chooses a sample of the evidence, and sorts the listed mistakes by how much of it each explains.
pub fn screen<'a, P: Diagnosable>(
    evidence: &Evidence<'a, P>,
    budget: &mut WorkBudget,
) -> Screening<'a, P> {
    let (cheap, expensive) = evidence.facts.split_at(evidence.facts.len().min(SAMPLE_SIZE));
    let mut facts: Vec<_> =
        cheap.iter().map(|fact| Usefulness { fact, refuted: 0, work: 0 }).collect();

    let right_score = count_explained(&P::Rules::default(), &mut facts, budget);
    let mut scored = Vec::new();
    for mistake in P::Rules::catalogue() {
        let score = match mistake.effect {
            Effect::Shape => {
                count_explained(&P::Rules::default().with_mistake(mistake), &mut facts, budget)
            }
            Effect::Values => 0,
        };
        scored.push((score, mistake));
    }
    scored.sort_by_key(|&(score, mistake)| (Reverse(score), mistake.rarity));

    let mut candidates = Vec::new();
    for (rank, (score, mistake)) in scored.into_iter().enumerate() {
        let is_promising = rank < PROMOTED_MISTAKES && score > right_score;
        let rarity = if is_promising { USUAL } else { mistake.rarity };
        candidates.push(CandidateMistake { mistake, rarity });
    }
    candidates.sort_by_key(|candidate| candidate.rarity);

    facts.sort_by_key(Usefulness::cost);
    let failures = expensive.iter().filter(|fact| !is_right(fact.input, &fact.seen));
    let sample = facts.iter().map(|each| each.fact).chain(failures.take(EXTRA_FAILURES));
    Screening { sample: Evidence { facts: sample.cloned().collect() }, candidates }
}

/// Counts the facts whose shape some rules explain, and credits those that refute them.
fn count_explained<P: Diagnosable>(
    rules: &P::Rules,
    facts: &mut [Usefulness<P>],
    budget: &mut WorkBudget,
) -> usize {
    let mut explained = 0;
    for Usefulness { fact, refuted, work } in facts {
        let prediction = rules.predict(BoundsStyle::Unknown, fact.input);
        budget.spend(prediction.work);
        *work += prediction.work;
        match prediction.behaviour {
            // Leaving the bounds may well be a crash.
            None => explained += usize::from(fact.seen == Behaviour::Crashes),
            Some(predicted) if Match::Shape.holds::<P::Rules>(&predicted, &fact.seen) => {
                explained += 1
            }
            Some(_) => *refuted += 1,
        }
    }
    explained
}
