//! What a problem must provide. Everything that serves both problems is written against this.

mod effort;
mod slip;
mod tables;
mod variation;

pub use effort::Effort;
pub use slip::*;
pub use tables::*;
pub use variation::*;

use std::hash::Hash;
use std::ops::Range;

use crate::error::{Field, Poll, Result};
use crate::random::Random;
use crate::translation::Phrase;

/// Which limits an input must keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    /// The statement's.
    Judge,
    /// Only the simulators' own.
    Wide,
}

impl Limits {
    #[inline]
    pub fn pick<T>(self, judge: T, wide: T) -> T {
        if self == Self::Judge { judge } else { wide }
    }
}

/// A problem is implemented by the type of its inputs, every value of which is legal.
pub trait Problem:
    Generate + Shrink + Describe + Clone + Eq + Hash + Send + Sync + 'static
{
    const NAME: &'static str;
    /// Its number on Baekjoon Online Judge.
    const NUMBER: i64;
    /// The judge's own sample inputs.
    const SAMPLES: &'static [&'static str];
    /// The judge's limits on a run.
    const SECONDS: f64;
    const MEGABYTES: f64 = 512.0;

    /// The rules as a wrong program may have them.
    type Rules: Variation<Input = Self>;

    fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Self>;

    /// The input in the statement's layout. It may stop short once it has over `enough` bytes.
    fn text(&self, enough: usize) -> Result<String>;

    /// Exactly what the judge expects to be printed.
    fn answer(&self, poll: Poll) -> Result<String>;

    /// The narrowest limits that the input keeps.
    fn limits(&self) -> Limits;

    /// Whether solving takes long enough to be worth letting other threads run.
    fn is_heavy(&self) -> bool;

    /// Named inputs that are designed to show a fault at each limit and each rule.
    fn edges(random: &mut Random) -> Vec<(String, Self)>;
}

pub trait Generate: Sized {
    /// What may be fixed in a random input.
    const SIZES: &'static [Field];

    /// A random input, with a choice or `None` for each of [`Generate::SIZES`]. Users store seeds,
    /// so what a seed gives must never change.
    fn random(random: &mut Random, sizes: &[Option<i64>], poll: Poll) -> Result<Self>;

    /// A random input of a few numbers.
    fn tiny(random: &mut Random) -> Self;

    /// A random input that is quick to run, yet large enough to show most faults. Probes differ
    /// widely in their [`Describe::features`].
    fn probe(random: &mut Random) -> Self;
}

pub trait Shrink {
    /// How many numbers the input has, and then how large they are.
    fn size(&self) -> (usize, u64);

    /// Inputs like this one that may be smaller, and that keep the limits that it keeps.
    fn smaller(&self) -> impl Iterator<Item = Self>;
}

pub trait Describe {
    /// What a failure may depend on, always in the same order. With a `line` of the answer, from 0,
    /// only what happens until it is printed counts. Takes an input within the judge's limits.
    fn features(&self, line: Option<usize>) -> Vec<Feature>;

    /// What the numbers mean, for those lines of the input's text that need it, by line from 0.
    fn labels(&self) -> Vec<(usize, Phrase)>;
}

/// How much an input has of something. What either happens or not is 1 or 0.
pub struct Feature {
    /// The sentence, which takes `passed`, `most` and `least`, for a solution that fails only with
    /// enough of it.
    pub finding: Phrase,
    pub amount: i64,
    /// Nearly any fault needs this much to show, so needing it says nothing.
    pub ordinary: i64,
}

impl Feature {
    pub fn new(finding: Phrase, amount: impl Into<i64>, ordinary: i64) -> Self {
        Self { finding, amount: amount.into(), ordinary }
    }
}

/// Ranges to cut out of `length` items, never all: halves, quarters and so on, each from the end.
pub fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2));
    sizes.take_while(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}
