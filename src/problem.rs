//! What a problem must provide. Everything that serves both problems is written against this.

use std::hash::Hash;

use crate::error::{Poll, Result};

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
pub trait Problem: Clone + Eq + Hash + Send + Sync {
    const NAME: &'static str;
    /// Its number on Baekjoon Online Judge.
    const NUMBER: i64;
    /// The judge's own sample inputs.
    const SAMPLES: &'static [&'static str];

    fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Self>;

    /// The input in the statement's layout. It may stop short once it has over `enough` bytes.
    fn text(&self, enough: usize) -> Result<String>;

    /// Exactly what the judge expects to be printed.
    fn answer(&self, poll: Poll) -> Result<String>;

    /// The narrowest limits that the input keeps.
    fn limits(&self) -> Limits;

    /// Whether solving takes long enough to be worth letting other threads run.
    fn is_heavy(&self) -> bool;
}
