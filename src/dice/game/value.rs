//! What a face or a cell holds in a wrong program.

use crate::dice::tables::Entries;
use crate::problem::{JUNK, TEXT, Word};

/// What a face or a cell may hold besides a digit: "0" that was never made a number, a value such
/// as `undefined`, one that prints as nothing, and a word.
pub const TEXT_ZERO: u8 = 10;
pub const NOT_A_NUMBER: u8 = 11;
pub const BLANK: u8 = 12;
pub const WORD: u8 = 13;

/// A number, with the entries of the tables that brought it to where it is.
#[derive(Clone, Copy)]
pub struct Value {
    pub number: u8,
    pub entries: Entries,
}

impl Value {
    pub fn of(number: u8) -> Self {
        Self { number, entries: 0 }
    }

    pub fn through(self, entries: Entries) -> Self {
        Self { entries: self.entries | entries, ..self }
    }

    pub fn word(self) -> Word {
        match self.number {
            TEXT_ZERO => 0,
            NOT_A_NUMBER | BLANK => JUNK,
            WORD => TEXT,
            digit => digit.into(),
        }
    }
}
