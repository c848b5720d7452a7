//! Everything that can go wrong, and the one place where it is put into words.

use std::collections::TryReserveError;
use std::fmt;

pub type Result<T> = std::result::Result<T, Box<Error>>;

/// Called now and then by long work, which stops if it returns an error.
pub type Poll<'a> = &'a dyn Fn() -> Result<()>;

/// The [`Poll`] of work that is never interrupted.
pub const NEVER: Poll<'static> = &|| Ok(());

/// A number with a name and an inclusive range.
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
        after: String,
        found: String,
    },
    TooMany {
        limit: Limit,
        count: u128,
    },
    /// A rule that only one problem has, in that problem's words.
    Broken(String),
    /// Another error, within the `index`th of `count` things of one kind, from 1.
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
        match self {
            Self::OutOfRange { field: Field { name, min, max }, found } => {
                write!(f, "{name} is {}, but must be in {min}..{max}", abridged(found))
            }
            Self::NotANumber { field: Field { name, min, max }, found } => {
                let found = abridged(found);
                write!(f, "found {found:?}, but expected {name}, a whole number in {min}..{max}")
            }
            Self::Missing { field: Field { name, min, max } } => {
                write!(f, "the input ends here, but expected {name}, in {min}..{max}")
            }
            Self::Extra { after, found } => {
                write!(
                    f,
                    "found {:?}, but expected the input to end after {after}",
                    abridged(found)
                )
            }
            Self::TooMany { limit: limit @ Limit { things, power }, count } => {
                write!(
                    f,
                    "{count} {things} are too many; the limit is 2^{power} = {}",
                    limit.most()
                )
            }
            Self::Broken(rule) => f.write_str(rule),
            Self::Among { thing, index, count, error } => {
                write!(f, "{error} ({thing} {index} of {count})")
            }
            Self::At { line, column, error } => write!(f, "line {line}, column {column}: {error}"),
            Self::System(error) => error.fmt(f),
            Self::OutOfMemory => f.write_str("there is not enough memory for this"),
            Self::Interrupted => f.write_str("interrupted"),
        }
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
