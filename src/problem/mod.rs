//! What a built-in problem provides, and what can be done with any problem that provides it.
//!
//! A problem implements [`Problem`] for the type of its inputs, and with it [`Generate`] and
//! [`Shrink`]. From those come its [`suite`] of cases, and [`shrink()`] for a failing input.
//! `output` compares outputs as the judge does. `remedy` holds the types in which the diagnosis
//! advises the search for a fix, and `common_remedies` the advice that suits any problem. `choices`
//! shrinks the inputs of a course's own generator. Nothing here knows which problems there are.

mod cases;
pub mod choices;
pub mod common_remedies;
mod output;
mod remedy;
mod shrink;

pub use cases::{Generate, NamedInput, samples, suite};
pub use output::{contains_answer, first_difference, words};
pub use remedy::*;
pub use shrink::{BatchResult, Shrink, Size, cuts, shrink, shrink_with};

use std::hash::Hash;

use crate::error::{Poll, Result};
use crate::translation::Phrase;

/// Which limits an input must keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    /// Those of the statement.
    Judge,
    /// Only those of the simulators, which are far wider.
    Wide,
}

impl Limits {
    /// Chooses the one of two values that goes with these limits.
    #[inline]
    pub fn pick<T>(self, judge: T, wide: T) -> T {
        if self == Self::Judge { judge } else { wide }
    }
}

/// A problem is implemented by the type of its inputs, every value of which is legal.
pub trait Problem: Generate + Shrink + Clone + Eq + Hash + Send + Sync + 'static {
    const NAME: &'static str;
    /// Its number on Baekjoon Online Judge.
    const NUMBER: i64;
    /// The judge's own sample inputs.
    const SAMPLES: &'static [&'static str];
    /// The judge's limits on the time and the memory of a run.
    const SECONDS: f64;
    const MEGABYTES: f64 = 512.0;

    /// Reads an input, or says where it first breaks the limits.
    fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Self>;

    /// Writes the input in the statement's layout. It may stop once it has over `enough_bytes`.
    fn text(&self, enough_bytes: usize) -> Result<String>;

    /// Works out exactly what the judge expects to be printed.
    fn answer(&self, poll: Poll) -> Result<String>;

    /// The narrowest limits that the input keeps.
    fn limits(&self) -> Limits;

    /// Whether solving takes long enough to be worth letting other threads run.
    fn is_heavy(&self) -> bool;

    /// Says what the numbers mean, for a report. Each label has its line of the text, from 0.
    fn labels(&self) -> Vec<(usize, Phrase)>;
}

/// How many lines of an input get a label. A report shows no input that is longer.
pub const MAX_LABELS: usize = 100;
