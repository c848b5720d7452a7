//! Everything that can go wrong, and the one place where it is put into words.

use std::collections::TryReserveError;
use std::fmt;

use crate::translation::{Phrase, phrase};

pub type Result<T> = std::result::Result<T, Box<Error>>;

/// Called now and then by long work, which stops if it returns an error.
pub type Poll<'a> = &'a dyn Fn() -> Result<()>;

/// The [`Poll`] of work that is never interrupted.
pub const NEVER: Poll<'static> = &|| Ok(());

/// From this many commands, cells or bytes on, work is worth polling and letting other threads run.
pub const HEAVY: usize = 1 << 16;

/// A number with an inclusive range. Its name is a case of `field` in the catalogues.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub min: i64,
    pub max: i64,
}

impl Field {
    pub const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max }
    }

    #[inline]
    pub fn allows(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    #[inline]
    pub fn check(self, value: i64) -> Result<i64> {
        if self.allows(value) { Ok(value) } else { Err(self.refuse(value)) }
    }

    /// A sentence about this field, and what was found in its place.
    pub fn told(self, key: &str, found: &str) -> Phrase {
        let field = phrase!("field", name = self.name);
        phrase!(key, field = field, min = self.min, max = self.max, found = found)
    }

    #[cold]
    pub fn refuse(self, found: impl ToString) -> Box<Error> {
        Error::OutOfRange { field: self, found: found.to_string() }.into()
    }

    /// Checks a run of bytes at vector speed.
    pub fn check_all(self, values: &[u8]) -> Result<()> {
        let (low, high) = values.iter().fold((255, 0), |(l, h), &v| (v.min(l), v.max(h)));
        if values.is_empty() || self.allows(low.into()) && self.allows(high.into()) {
            return Ok(());
        }
        values.iter().try_for_each(|&value| self.check(value.into()).map(drop))
    }
}

/// A stated limit on how many things there may be: 2 to the given power.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// A case of `things` in the catalogues.
    pub things: &'static str,
    pub power: u32,
}

impl Limit {
    pub const fn most(self) -> i64 {
        1 << self.power
    }

    #[inline]
    pub fn check(self, count: u128) -> Result<()> {
        if count <= self.most() as u128 {
            Ok(())
        } else {
            Err(Error::TooMany { limit: self, count }.into())
        }
    }
}

#[derive(Debug)]
pub enum Error {
    OutOfRange {
        field: Field,
        found: String,
    },
    NotANumber {
        field: Field,
        found: String,
    },
    Missing {
        field: Field,
    },
    Extra {
        after: Phrase,
        found: String,
    },
    TooMany {
        limit: Limit,
        count: u128,
    },
    /// A rule that only one problem has, in that problem's words.
    Broken(Phrase),
    /// Another error, within the `index`th of `count` things, from 1. `thing` is a case of `thing`
    /// in the catalogues.
    Among {
        thing: &'static str,
        index: usize,
        count: usize,
        error: Box<Error>,
    },
    /// Another error, at a place in a text, from 1.
    At {
        line: usize,
        column: usize,
        error: Box<Error>,
    },
    System(std::io::Error),
    OutOfMemory,
    Interrupted,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |found| format!("{:?}", abridged(found));
        let sentence = match self {
            Self::OutOfRange { field, found } => field.told("error-out-of-range", &abridged(found)),
            Self::NotANumber { field, found } => field.told("error-not-a-number", &quoted(found)),
            Self::Missing { field } => field.told("error-missing", ""),
            Self::Extra { after, found } => {
                phrase!("error-extra", after = after.clone(), found = quoted(found))
            }
            Self::TooMany { limit, count } => phrase!(
                "error-too-many",
                things = phrase!("things", name = limit.things),
                count = *count,
                power = limit.power,
                most = limit.most(),
            ),
            Self::Broken(rule) => rule.clone(),
            Self::Among { thing, index, count, error } => phrase!(
                "error-among",
                thing = phrase!("thing", name = *thing),
                index = *index,
                count = *count,
                error = error.to_string(),
            ),
            Self::At { line, column, error } => {
                phrase!("error-at", line = *line, column = *column, error = error.to_string())
            }
            Self::System(error) => return error.fmt(f),
            Self::OutOfMemory => phrase!("error-out-of-memory"),
            Self::Interrupted => phrase!("error-interrupted"),
        };
        sentence.fmt(f)
    }
}

impl From<std::io::Error> for Box<Error> {
    fn from(error: std::io::Error) -> Self {
        Error::System(error).into()
    }
}

impl From<TryReserveError> for Box<Error> {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory.into()
    }
}

/// Text cut short enough to quote in a message.
pub fn abridged(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
