//! Finding out that a solution is wrong, where, and why. Written once, against [`Problem`].

mod diagnosis;
mod interview;
mod model;
mod naming;
mod noise;
mod observations;
mod output;
mod search;
mod shrink;
mod survey;

pub use diagnosis::diagnose;
pub use interview::{Interview, Reply, unsteady};
pub use naming::{reproducing, unpredicted};
pub use observations::observe;
pub use output::{first_difference, surrounds, words};
pub use shrink::shrink;

use rustc_hash::FxHashSet;

use crate::error::{NEVER_INTERRUPT, Result};
use crate::problem::{Limits, Problem};
use crate::random::Random;

const SUITE_SIZE: usize = 90;

pub fn samples<P: Problem>() -> Result<Vec<(String, P)>> {
    let named = |(number, text): (u8, &&str)| {
        Ok((format!("sample-{number}"), P::parse(text, Limits::Judge, NEVER_INTERRUPT)?))
    };
    (1..).zip(P::SAMPLES).map(named).collect()
}

/// Distinct, named inputs: the samples, then the edges, then random ones.
pub fn suite<P: Problem>(seed: u64) -> Result<Vec<(String, P)>> {
    let random = &mut Random::new(seed);
    let (mut cases, mut seen) = (samples::<P>()?, FxHashSet::default());
    cases.extend(P::edges(random));
    cases.retain(|(_, input)| seen.insert(input.clone()));
    let designed = cases.len();
    while cases.len() < SUITE_SIZE {
        let input = P::random(random, &vec![None; P::SIZES.len()], NEVER_INTERRUPT)?;
        if seen.insert(input.clone()) {
            cases.push((format!("random-{}", cases.len() - designed + 1), input));
        }
    }
    Ok(cases)
}
