//! Reads cells, commands and directions, which are small numbers that come by the thousand.
//!
//! A list, a string and an array each have a fast path, and any other iterable is read item by item.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString};

use super::arguments::{integer, iterate};
use super::array::Array;
use crate::error::{Field, Limit};
use crate::python::errors::{quote, quote_with_type};
use crate::python::interrupts;

/// A number that fits a byte: a cell, a command or a direction. If it has letters, a string of
/// letters or digits may stand for several.
#[derive(Clone, Copy)]
pub struct SmallNumber {
    pub field: Field,
    /// The four letters that stand for `field.min` and up, or none.
    pub letters: &'static [u8],
    /// How many of them one call accepts.
    pub limit: Limit,
}

impl SmallNumber {
    /// Reads one from an integer, a letter or a digit.
    #[inline]
    pub fn read_one(self, value: &Bound<PyAny>) -> PyResult<u8> {
        if value.is_exact_instance_of::<PyInt>() || self.letters.is_empty() {
            return Ok(integer(value, self.field)? as u8);
        }
        let refusal =
            |found: String| self.field.describe("error-not-a-direction", &found).to_string();
        if let Ok(text) = value.cast::<PyString>() {
            let number = match text.to_str().map(str::as_bytes) {
                Ok(&[letter]) => {
                    self.number_of(letter).filter(|&number| self.field.allows(number.into()))
                }
                _ => None,
            };
            return number.ok_or_else(|| PyValueError::new_err(refusal(quote(value))));
        }
        integer(value, self.field).map(|number| number as u8).map_err(|error| {
            match error.is_instance_of::<PyTypeError>(value.py()) {
                true => PyTypeError::new_err(refusal(quote_with_type(value))),
                false => error,
            }
        })
    }

    /// Appends the numbers of a string, an array or any iterable, which is called `name`.
    pub fn read_many(
        self,
        value: &Bound<PyAny>,
        name: &str,
        numbers: &mut Vec<u8>,
    ) -> PyResult<()> {
        let py = value.py();
        if let Ok(list) = value.cast_exact::<PyList>() {
            return self.read_list(list, numbers);
        }
        if let Ok(text) = value.cast::<PyString>()
            && !self.letters.is_empty()
        {
            return self.read_string(text, numbers);
        }
        if let Some(array) = Array::of(value, 1)? {
            self.limit.check(numbers.len() as u128 + array.shape[0] as u128)?;
            return array.append_bytes(self.field, numbers);
        }
        for item in iterate(value, name, "an iterable")? {
            interrupts::yield_periodically(py, numbers.len())?;
            self.reserve(numbers, 1)?;
            numbers.push(self.read_one(&item?)?);
        }
        Ok(())
    }

    /// Makes room for more numbers, unless they would pass the limit.
    fn reserve(self, numbers: &mut Vec<u8>, more: usize) -> crate::error::Result<()> {
        self.limit.check((numbers.len() + more) as u128)?;
        Ok(numbers.try_reserve(more)?)
    }

    /// Appends the numbers of a list. Most items are recognised by their address alone.
    fn read_list(self, list: &Bound<PyList>, numbers: &mut Vec<u8>) -> PyResult<()> {
        let (py, before) = (list.py(), numbers.len());
        let small_ints = SmallInts::get(py);
        self.reserve(numbers, list.len())?;
        numbers.resize(before + list.len(), 0);
        for (index, number) in numbers[before..].iter_mut().enumerate() {
            interrupts::yield_periodically(py, index)?;
            *number = match small_ints.recognise(list, index) {
                Some(number) if self.field.allows(number.into()) => number,
                _ => self.read_one(&list.get_item(index)?)?,
            };
        }
        Ok(())
    }

    /// Appends the number of each letter or digit. Whitespace between them is skipped.
    fn read_string(self, text: &Bound<PyString>, numbers: &mut Vec<u8>) -> PyResult<()> {
        let (py, text) = (text.py(), text.to_string_lossy());
        if self.read_letters(text.as_bytes(), numbers)? {
            return Ok(());
        }
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            interrupts::yield_periodically(py, numbers.len())?;
            let number = u8::try_from(character).ok().and_then(|letter| self.number_of(letter));
            numbers.push(match number.filter(|&number| self.field.allows(number.into())) {
                Some(number) => number,
                // This gives the error that quotes the character.
                None => self.read_one(character.into_pyobject(py)?.as_any())?,
            });
        }
        Ok(())
    }

    /// Appends the number of each character and returns true, if all are letters or digits that are
    /// allowed. Otherwise it appends nothing.
    fn read_letters(self, text: &[u8], numbers: &mut Vec<u8>) -> PyResult<bool> {
        let before = numbers.len();
        self.reserve(numbers, text.len())?;
        numbers.extend(text.iter().map(|&letter| self.number_of(letter).unwrap_or(u8::MAX)));
        let are_allowed = self.field.check_all(&numbers[before..]).is_ok();
        if !are_allowed {
            numbers.truncate(before);
        }
        Ok(are_allowed)
    }

    /// The number that a letter of either case or a digit stands for. It may be out of range.
    #[inline(always)]
    fn number_of(self, letter: u8) -> Option<u8> {
        let letters: &[u8; 4] = self.letters.first_chunk()?;
        let upper_case = letter & !(b'a' - b'A');
        // Summing the comparisons avoids a branch, so the loop over a string can be vectorised.
        let is_at = |index: u8| u8::from(upper_case == letters[usize::from(index)]);
        let place: u8 = (0..4).map(|index| is_at(index) * (index + 1)).sum();
        let digit = letter.is_ascii_digit().then(|| letter - b'0');
        place.checked_sub(1).map(|place| place + self.field.min as u8).or(digit)
    }
}

/// A hash table from the addresses of Python's ints 0..255 to their values.
///
/// Python keeps one object for each, so an address is enough to read one. Under the stable ABI that
/// is one call for an item of a list, where counting references and converting is four.
struct SmallInts([Option<(Py<PyInt>, u8)>; TABLE_SIZE]);

/// The ints lie one after another, this many bytes apart, so none shares a slot of the table.
const INT_OBJECT_BYTES: usize = 32;
const TABLE_SIZE: usize = 512;

impl SmallInts {
    fn get(py: Python<'_>) -> &Self {
        static KNOWN: PyOnceLock<SmallInts> = PyOnceLock::new();
        KNOWN.get_or_init(py, || {
            let mut slots = [const { None }; TABLE_SIZE];
            for number in (0..=255).rev() {
                let object = PyInt::new(py, number).unbind();
                let slot = Self::slot(object.as_ptr());
                slots[slot] = Some((object, number));
            }
            Self(slots)
        })
    }

    #[inline(always)]
    fn slot(object: *mut ffi::PyObject) -> usize {
        object.addr() / INT_OBJECT_BYTES % TABLE_SIZE
    }

    /// The value of a list's item, if it is one of those ints.
    #[inline(always)]
    fn recognise(&self, list: &Bound<PyList>, index: usize) -> Option<u8> {
        // SAFETY: `list` is a list, the call checks the index, and the item is never dereferenced.
        let item = unsafe { ffi::PyList_GetItem(list.as_ptr(), index as isize) };
        match &self.0[Self::slot(item)] {
            Some((object, number)) if object.as_ptr() == item => Some(*number),
            _ => {
                // The list may have shrunk; the caller's own look at it will say so.
                if item.is_null() {
                    PyErr::take(list.py());
                }
                None
            }
        }
    }
}
