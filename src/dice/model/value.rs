//! What a face or a cell holds in a wrong program, which is not always a digit.

use super::tables::Entries;
use crate::diagnosis::{JUNK, TEXT, Word};

/// The text "0", which was never made a number.
pub const TEXT_ZERO: u8 = 10;
/// A value such as `undefined`, or whatever was in memory.
pub const NOT_A_NUMBER: u8 = 11;
/// A value that prints as nothing, as `undefined` does in a JavaScript `join`.
pub const BLANK: u8 = 12;
/// A word such as `None`.
pub const WORD: u8 = 13;

/// A digit or one of the codes above, with the table entries that brought it to where it is.
/// `inference` blames those entries if the value is printed and is wrong.
#[derive(Clone, Copy)]
pub struct Value {
    pub number: u8,
    pub entries: Entries,
}

impl Value {
    pub fn of(number: u8) -> Self {
        Self { number, entries: 0 }
    }

    /// Records that this value also depends on some more entries.
    pub fn through(self, entries: Entries) -> Self {
        Self { entries: self.entries | entries, ..self }
    }

    /// What is read when this value is printed.
    pub fn word(self) -> Word {
        match self.number {
            TEXT_ZERO => 0,
            NOT_A_NUMBER | BLANK => JUNK,
            WORD => TEXT,
            digit => digit.into(),
        }
    }
}
