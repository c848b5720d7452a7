//! The tokenizer of both problems: whole numbers, with any whitespace between them.

mod quick;

use fearless_simd::{Level, dispatch};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::error::{Error, Field, Poll, Result};
use crate::memory::room_for;
use crate::simd::level;
use crate::translation::Phrase;

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// Where reading goes on.
    at: usize,
    /// Where the last number began.
    last: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, last: 0 }
    }

    /// The offset of the last number read, for [`Reader::locate`].
    pub fn mark(&self) -> usize {
        self.last
    }

    /// At most this many numbers are left, whatever the text's own header claims.
    pub fn most_left(&self) -> usize {
        (self.text.len() - self.at).div_ceil(2)
    }

    #[inline(always)]
    pub fn number(&mut self, field: Field) -> Result<i64> {
        self.skip_spaces();
        if let Some((value, length)) = self.rest().first_chunk().and_then(quick::number)
            && field.allows(value)
        {
            self.last = self.at;
            self.at += length + 1;
            return Ok(value);
        }
        self.any_number(field)
    }

    /// Reads a number for each of a few fields. Also gives the offset of the first.
    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self, fields: [Field; N]) -> Result<([i64; N], usize)> {
        self.skip_spaces();
        let (rest, mut first, mut padded) = (self.rest(), self.at, [b' '; _]);
        let window = rest.first_chunk().unwrap_or_else(|| {
            padded[..rest.len()].copy_from_slice(rest);
            &padded
        });
        if let Some(found) =
            dispatch!(Level::baseline(), simd => quick::numbers::<_, N>(simd, window))
            && (0..N).all(|i| fields[i].allows(found[i].0))
        {
            self.last = first + found[N - 2].1 + 1;
            self.at = self.text.len().min(first + found[N - 1].1 + 1);
            return Ok((found.map(|(value, _)| value), first));
        }
        let mut values = [0; N];
        for i in 0..N {
            values[i] = self.number(fields[i])?;
            first = if i == 0 { self.last } else { first };
        }
        Ok((values, first))
    }

    /// Reads `count` numbers of a field that fits a byte. `thing` names one of them in an error.
    pub fn bytes(
        &mut self,
        count: usize,
        field: Field,
        thing: &'static str,
        poll: Poll,
    ) -> Result<Vec<u8>> {
        const BLOCK: usize = 1 << 20;
        let mut values = room_for(count.min(self.most_left()) + 16)?;
        while values.len() < count {
            poll()?;
            let goal = count.min(values.len() + BLOCK);
            self.skip_spaces();
            let rest = self.rest();
            self.at += dispatch!(level(), _ => quick::pairs(rest, field, goal, &mut values));
            while values.len() < goal {
                let rest = self.rest();
                self.at += dispatch!(level(), simd => {
                    quick::digits(simd, rest, field, goal, &mut values)
                });
                // Whatever stopped the vector loop is within the next few numbers.
                for index in values.len()..goal.min(values.len() + 32) {
                    let value = self.number(field).map_err(|e| among(e, thing, index, count))?;
                    values.push(value as u8);
                }
            }
        }
        Ok(values)
    }

    /// Fails unless only whitespace is left.
    pub fn finish(mut self, after: impl FnOnce() -> Phrase) -> Result<()> {
        self.skip_spaces();
        let found = if self.rest().is_empty() { "" } else { self.word() };
        if found.is_empty() {
            return Ok(());
        }
        Err(self.locate(self.last, Error::Extra { after: after(), found: found.into() }))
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

    #[inline(never)]
    fn any_number(&mut self, field: Field) -> Result<i64> {
        let word = self.word();
        let error = match word.parse() {
            Ok(value) if field.allows(value) => return Ok(value),
            Ok(_) => field.refuse(word),
            Err(e) if matches!(e.kind(), PosOverflow | NegOverflow) => field.refuse(word),
            Err(_) if word.is_empty() => {
                let end = self.text.trim_end_matches(separates).len();
                return Err(self.locate(end, Error::Missing { field }));
            }
            Err(_) => Error::NotANumber { field, found: word.into() }.into(),
        };
        Err(self.locate(self.last, error))
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline(always)]
    fn skip_spaces(&mut self) {
        while self.text.as_bytes().get(self.at).is_some_and(u8::is_ascii_whitespace) {
            self.at += 1;
        }
    }

    fn word(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start_matches(separates);
        let word = rest.split(separates).next().unwrap_or(rest);
        self.last = self.text.len() - rest.len();
        self.at = self.last + word.len();
        word
    }
}

/// Adds "(curve 3 of 5)" to an error that has its place already.
#[cold]
pub fn among(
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

/// Whitespace, and the invisible characters that come along with text pasted from a page.
fn separates(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}')
}
