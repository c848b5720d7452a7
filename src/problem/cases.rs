//! Makes a problem's cases: its samples, and the suite that a solution is checked on.

use rustc_hash::FxHashSet;

use super::{Limits, Problem};
use crate::error::{Field, NEVER_INTERRUPT, Poll, Result};
use crate::random::Random;

/// How many cases a suite has. The designed ones take about 60, and random ones fill the rest.
const SUITE_SIZE: usize = 90;

/// The name that reports call an input by, and the input.
pub type NamedInput<P> = (String, P);

/// The ways in which a problem makes inputs.
pub trait Generate: Sized {
    /// The sizes that a user may fix in a random input.
    const SIZES: &'static [Field];

    /// Draws an input, with a choice or `None` for each of [`Generate::SIZES`]. Users store seeds,
    /// so what a seed gives must never change.
    fn random(random: &mut Random, sizes: &[Option<i64>], poll: Poll) -> Result<Self>;

    /// Draws an input of a few numbers, which would make a good counterexample.
    fn tiny(random: &mut Random) -> Self;

    /// Draws an input that is quick to run, yet large enough to show most faults.
    fn probe(random: &mut Random) -> Self;

    /// Makes the inputs that are designed to show a fault at each limit and in each rule.
    fn edges(random: &mut Random) -> Vec<NamedInput<Self>>;

    /// Draws an input of any size within the judge's limits.
    fn of_any_size(random: &mut Random) -> Result<Self> {
        Self::random(random, &vec![None; Self::SIZES.len()], NEVER_INTERRUPT)
    }
}

/// Parses the statement's sample inputs.
pub fn samples<P: Problem>() -> Result<Vec<NamedInput<P>>> {
    let parse = |(number, text): (u8, &&str)| {
        Ok((format!("sample-{number}"), P::parse(text, Limits::Judge, NEVER_INTERRUPT)?))
    };
    (1..).zip(P::SAMPLES).map(parse).collect()
}

/// Makes the suite of a seed, whose inputs all differ: the samples, the edges, then random ones.
pub fn suite<P: Problem>(seed: u64) -> Result<Vec<NamedInput<P>>> {
    let random = &mut Random::new(seed);
    let mut cases = samples::<P>()?;
    cases.extend(P::edges(random));
    let mut seen = FxHashSet::default();
    cases.retain(|(_, input)| seen.insert(input.clone()));
    let designed = cases.len();
    while cases.len() < SUITE_SIZE {
        let input = P::of_any_size(random)?;
        if seen.insert(input.clone()) {
            cases.push((format!("random-{}", cases.len() - designed + 1), input));
        }
    }
    Ok(cases)
}
