//! The tokenizer of both problems: it reads whole numbers, with any whitespace between them.
//!
//! Each problem's `text` drives a [`Reader`], and names the [`Field`] that it expects next. The reader
//! first tries a short cut from [`fast`]. Whatever that declines is read the plain way, which is the
//! only place that reports errors, with their line and column.

mod fast;

use fearless_simd::{Level, dispatch};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::error::{Error, Field, Poll, Result};
use crate::memory::try_with_capacity;
use crate::simd::level;
use crate::translation::Phrase;

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// The byte offset at which reading goes on.
    offset: usize,
    /// The byte offset at which the last number began.
    last_offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, last_offset: 0 }
    }

    /// Returns where the last number began, so that [`Reader::locate`] can blame it later.
    pub fn last_offset(&self) -> usize {
        self.last_offset
    }

    /// Returns the most numbers that the rest of the text could hold, so that a false count in a
    /// header allocates nothing.
    pub fn max_numbers_left(&self) -> usize {
        (self.text.len() - self.offset).div_ceil(2)
    }

    /// Reads one number, which must be within the field's range.
    #[inline(always)]
    pub fn number(&mut self, field: Field) -> Result<i64> {
        self.skip_spaces();
        if let Some((value, length)) = self.rest().first_chunk().and_then(fast::number)
            && field.allows(value)
        {
            self.last_offset = self.offset;
            self.offset += length + 1;
            return Ok(value);
        }
        self.any_number(field)
    }

    /// Reads a number for each of two or more fields. Also returns the offset of the first.
    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self, fields: [Field; N]) -> Result<([i64; N], usize)> {
        self.skip_spaces();
        let rest = self.rest();
        let mut first_offset = self.offset;
        let mut padded = [b' '; _];
        let window = rest.first_chunk().unwrap_or_else(|| {
            padded[..rest.len()].copy_from_slice(rest);
            &padded
        });
        if let Some(found) =
            dispatch!(Level::baseline(), simd => fast::numbers::<_, N>(simd, window))
            && (0..N).all(|i| fields[i].allows(found[i].value))
        {
            self.last_offset = first_offset + found[N - 2].end + 1;
            self.offset = self.text.len().min(first_offset + found[N - 1].end + 1);
            return Ok((found.map(|number| number.value), first_offset));
        }
        let mut values = [0; N];
        for i in 0..N {
            values[i] = self.number(fields[i])?;
            if i == 0 {
                first_offset = self.last_offset;
            }
        }
        Ok((values, first_offset))
    }

    /// Reads `count` numbers of a field that fits a byte. `thing` names one of them in an error.
    pub fn bytes(
        &mut self,
        count: usize,
        field: Field,
        thing: &'static str,
        poll: Poll,
    ) -> Result<Vec<u8>> {
        /// How many numbers are read between two polls, which is about a millisecond's worth.
        const POLL_INTERVAL: usize = 1 << 20;
        /// How many numbers are read the plain way when the vector loop stops. That loop reads 32
        /// bytes at a time, so whatever stopped it is among these.
        const PLAIN_RUN: usize = 32;
        let mut values = try_with_capacity(count.min(self.max_numbers_left()) + fast::SPARE_ROOM)?;
        while values.len() < count {
            poll()?;
            let goal = count.min(values.len() + POLL_INTERVAL);
            self.skip_spaces();
            let rest = self.rest();
            self.offset +=
                dispatch!(level(), _ => fast::canonical_digits(rest, field, goal, &mut values));
            while values.len() < goal {
                let rest = self.rest();
                self.offset += dispatch!(level(), simd => {
                    fast::spaced_digits(simd, rest, field, goal, &mut values)
                });
                for index in values.len()..goal.min(values.len() + PLAIN_RUN) {
                    let value = self
                        .number(field)
                        .map_err(|error| add_item_number(error, thing, index, count))?;
                    values.push(value as u8);
                }
            }
        }
        Ok(values)
    }

    /// Fails unless only whitespace is left. `after` says what the input should have ended with.
    pub fn finish(mut self, after: impl FnOnce() -> Phrase) -> Result<()> {
        self.skip_spaces();
        let found = if self.rest().is_empty() { "" } else { self.word() };
        if found.is_empty() {
            return Ok(());
        }
        Err(self.locate(self.last_offset, Error::Extra { after: after(), found: found.into() }))
    }

    /// Gives an error the line and column of an offset.
    #[cold]
    pub fn locate(&self, offset: usize, error: impl Into<Box<Error>>) -> Box<Error> {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for character in self.text[..offset].trim_start_matches('\u{feff}').chars() {
            match (previous, character) {
                ('\r', '\n') => {}
                (_, '\n' | '\r' | '\u{85}' | '\u{2028}') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = character;
        }
        Error::At { line, column, error: error.into() }.into()
    }

    /// Reads a number the plain way, or says what is wrong with the text in its place.
    #[inline(never)]
    fn any_number(&mut self, field: Field) -> Result<i64> {
        let word = self.word();
        let error = match word.parse() {
            Ok(value) if field.allows(value) => return Ok(value),
            Ok(_) => field.refuse(word),
            Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => field.refuse(word),
            Err(_) if word.is_empty() => {
                let end = self.text.trim_end_matches(is_separator).len();
                return Err(self.locate(end, Error::Missing { field }));
            }
            Err(_) => Error::NotANumber { field, found: word.into() }.into(),
        };
        Err(self.locate(self.last_offset, error))
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    #[inline(always)]
    fn skip_spaces(&mut self) {
        while self.text.as_bytes().get(self.offset).is_some_and(u8::is_ascii_whitespace) {
            self.offset += 1;
        }
    }

    /// Takes the next word, which is empty at the end of the text.
    fn word(&mut self) -> &'a str {
        let rest = self.text[self.offset..].trim_start_matches(is_separator);
        let word = rest.split(is_separator).next().unwrap_or(rest);
        self.last_offset = self.text.len() - rest.len();
        self.offset = self.last_offset + word.len();
        word
    }
}

/// Adds to an error that has its line and column which item it is in, as in "curve 3 of 5".
#[cold]
pub fn add_item_number(
    mut located: Box<Error>,
    thing: &'static str,
    index: usize,
    count: usize,
) -> Box<Error> {
    if let Error::At { line, column, error } = *located {
        let error = Error::Among { thing, index: index + 1, count, error }.into();
        *located = Error::At { line, column, error };
    }
    located
}

/// Whether a character is whitespace, or one of the invisible ones in text pasted from a page.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::NEVER_INTERRUPT;
    use crate::random::Random;
    use crate::translation::phrase;

    const DIGIT: Field = Field::new("cell", 0, 9);
    const ANY: Field = Field::new("cell", -5000, 5000);

    fn place_of(error: &Error) -> (usize, usize) {
        let Error::At { line, column, .. } = error else { panic!("{error:?} has no place") };
        (*line, *column)
    }

    #[test]
    fn numbers_of_any_length_are_read_as_the_standard_library_reads_them() {
        for first in [0, 7, 42, 199, 200, 999, 1000, -3] {
            for separator in [" ", "\n", "\r\n", "  ", "\u{a0}", "\u{200b}"] {
                let text = [first, 100, 3, 10].map(|number| number.to_string()).join(separator);
                let (numbers, _) = Reader::new(&text).numbers([ANY; 4]).unwrap();
                assert_eq!(numbers, [first, 100, 3, 10], "{text:?}");
                assert_eq!(Reader::new(&text).number(ANY).unwrap(), first);
            }
        }
    }

    #[test]
    fn digits_are_the_same_however_they_are_spaced() {
        let random = &mut Random::new(1);
        let digits: Vec<u8> = (0..300).map(|_| random.between(0, 9) as u8).collect();
        for separators in [&[" "][..], &[" ", "\n"], &[" ", "\r\n", "\t "], &[" ", "\u{a0}"]] {
            let spaced = |digit| format!("{digit}{}", random.pick(separators));
            let text: String = digits.iter().map(spaced).collect();
            let read = Reader::new(&text).bytes(digits.len(), DIGIT, "cell", NEVER_INTERRUPT);
            assert_eq!(read.unwrap(), digits);
        }
    }

    #[test]
    fn a_bad_word_is_placed_by_its_line_and_column() {
        for bad in ["x", "10", "-1", "99999999999999999999"] {
            let text = format!("\u{feff}{}\r\n1 {bad} 1", "1 ".repeat(50));
            let read = Reader::new(&text).bytes(53, DIGIT, "cell", NEVER_INTERRUPT);
            assert_eq!(place_of(&read.unwrap_err()), (2, 3));
        }
    }

    #[test]
    fn a_missing_number_is_placed_at_the_end_of_the_last_one() {
        let read = Reader::new("1 2\n\n").numbers([DIGIT; 4]);
        assert_eq!(place_of(&read.unwrap_err()), (1, 4));
    }

    #[test]
    fn only_separators_may_follow_the_input() {
        let finish = |text| Reader::new(text).finish(|| phrase!("error-after-curves", count = 1));
        assert!(finish(" \n\u{feff}").is_ok());
        assert_eq!(place_of(&finish("\n 5").unwrap_err()), (2, 2));
    }
}
