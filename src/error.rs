//! The errors of the whole crate, and the one place where they are put into words.
//!
//! A [`Field`] or a [`Limit`] states what a number may be, and checking it gives an [`Error`]. Code
//! branches on an error's variant, and `python::errors` turns it into an exception. A [`Poll`] lets
//! long work be interrupted by way of an error.

use std::collections::TryReserveError;
use std::fmt;

use crate::translation::{Phrase, phrase};

pub type Result<T> = std::result::Result<T, Box<Error>>;

/// Called now and then by long work, which stops if it returns an error.
pub type Poll<'a> = &'a dyn Fn() -> Result<()>;

/// The [`Poll`] of work that is never interrupted.
pub const NEVER_INTERRUPT: Poll<'static> = &|| Ok(());

/// Work on at least this many commands, cells or bytes releases the GIL, and polls for Ctrl-C.
pub const HEAVY_WORK: usize = 1 << 16;

/// A number with an inclusive range. Its name is a case of the message `field` in `locales/`.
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

    /// Makes the sentence with this key, about the field and what was found in its place.
    pub fn describe(self, key: &str, found: &str) -> Phrase {
        let field = phrase!("field", name = self.name);
        phrase!(key, field = field, min = self.min, max = self.max, found = found)
    }

    /// Makes the error for a value that is out of range.
    #[cold]
    pub fn refuse(self, found: impl ToString) -> Box<Error> {
        Error::OutOfRange { field: self, found: found.to_string() }.into()
    }

    /// Checks many bytes at once, which is far quicker than checking each.
    pub fn check_all(self, values: &[u8]) -> Result<()> {
        let widen = |(low, high), &value: &u8| (value.min(low), value.max(high));
        let (low, high) = values.iter().fold((u8::MAX, 0), widen);
        if values.is_empty() || self.allows(low.into()) && self.allows(high.into()) {
            return Ok(());
        }
        values.iter().try_for_each(|&value| self.check(value.into()).map(drop))
    }
}

/// A stated limit on how many things there may be: 2 to the given power.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// What is counted, as a case of the message `things` in `locales/`.
    pub things: &'static str,
    pub power: u32,
}

impl Limit {
    /// The largest count that is allowed.
    pub const fn max(self) -> i64 {
        1 << self.power
    }

    #[inline]
    pub fn check(self, count: u128) -> Result<()> {
        if count <= self.max() as u128 {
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
    /// Text goes on after the input has ended.
    Extra {
        after: Phrase,
        found: String,
    },
    TooMany {
        limit: Limit,
        count: u128,
    },
    /// The input breaks a rule that only one problem has, which the phrase states.
    Rule(Phrase),
    /// Adds to another error which item it is in, as in "curve 3 of 5". `index` counts from 1, and
    /// `thing` is a case of the message `thing` in `locales/`.
    Among {
        thing: &'static str,
        index: usize,
        count: usize,
        error: Box<Error>,
    },
    /// Adds to another error its line and column in the text, both counted from 1.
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
        let quoted = |found| format!("{:?}", abridge(found));
        let sentence = match self {
            Self::OutOfRange { field, found } => {
                field.describe("error-out-of-range", &abridge(found))
            }
            Self::NotANumber { field, found } => {
                field.describe("error-not-a-number", &quoted(found))
            }
            Self::Missing { field } => field.describe("error-missing", ""),
            Self::Extra { after, found } => {
                phrase!("error-extra", after = after.clone(), found = quoted(found))
            }
            Self::TooMany { limit, count } => phrase!(
                "error-too-many",
                things = phrase!("things", name = limit.things),
                count = *count,
                power = limit.power,
                most = limit.max(),
            ),
            Self::Rule(rule) => rule.clone(),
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

/// Cuts a text short enough to quote in a message.
pub fn abridge(text: &str) -> String {
    /// Half a terminal's line, which leaves the other half for the message.
    const MAX_CHARACTERS: usize = 40;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
