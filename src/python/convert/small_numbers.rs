//! Cells and commands: small numbers that come by the thousand.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString};

use super::arguments::{integer, iterate};
use super::array::Array;
use crate::error::{Field, Limit};
use crate::python::errors::{quoted, with_type};
use crate::python::interrupts;

/// A kind of small number, which may also be written as a letter, and then as a digit too.
#[derive(Clone, Copy)]
pub struct SmallNumber {
    pub field: Field,
    /// The letters for `field.min` and up.
    pub letters: &'static [u8],
    /// How many are taken at once.
    pub limit: Limit,
}

impl SmallNumber {
    #[inline]
    pub fn one(self, value: &Bound<PyAny>) -> PyResult<u8> {
        if value.is_exact_instance_of::<PyInt>() || self.letters.is_empty() {
            return Ok(integer(value, self.field)? as u8);
        }
        let refusal =
            |found: String| self.field.describe("error-not-a-direction", &found).to_string();
        if let Ok(text) = value.cast::<PyString>() {
            let number = match text.to_str().map(str::as_bytes) {
                Ok(&[letter]) => self.number_of(letter).filter(|&it| self.field.allows(it.into())),
                _ => None,
            };
            return number.ok_or_else(|| PyValueError::new_err(refusal(quoted(value))));
        }
        integer(value, self.field).map(|number| number as u8).map_err(|error| {
            match error.is_instance_of::<PyTypeError>(value.py()) {
                true => PyTypeError::new_err(refusal(with_type(value))),
                false => error,
            }
        })
    }

    /// Appends the numbers of a string, an array or any iterable, which is called `name`.
    pub fn many(self, value: &Bound<PyAny>, name: &str, numbers: &mut Vec<u8>) -> PyResult<()> {
        let py = value.py();
        if let Ok(list) = value.cast_exact::<PyList>() {
            return self.listed(list, numbers);
        }
        if let Ok(text) = value.cast::<PyString>()
            && !self.letters.is_empty()
            && self.spelled(text.to_string_lossy().as_bytes(), numbers)?
        {
            return Ok(());
        }
        if let Some(array) = Array::of(value, 1)? {
            self.limit.check(numbers.len() as u128 + array.shape[0] as u128)?;
            return array.append_bytes(self.field, numbers);
        }
        for item in iterate(value, name, "an iterable")? {
            interrupts::yield_periodically(py, numbers.len())?;
            self.reserve(numbers, 1)?;
            numbers.push(self.one(&item?)?);
        }
        Ok(())
    }

    fn reserve(self, numbers: &mut Vec<u8>, more: usize) -> crate::error::Result<()> {
        self.limit.check((numbers.len() + more) as u128)?;
        Ok(numbers.try_reserve(more)?)
    }

    fn listed(self, list: &Bound<PyList>, numbers: &mut Vec<u8>) -> PyResult<()> {
        let (py, before, known) = (list.py(), numbers.len(), SmallInts::get(list.py()));
        self.reserve(numbers, list.len())?;
        numbers.resize(before + list.len(), 0);
        for (index, number) in numbers[before..].iter_mut().enumerate() {
            interrupts::yield_periodically(py, index)?;
            *number = match known.recognise(list, index) {
                Some(number) if self.field.allows(number.into()) => number,
                _ => self.one(&list.get_item(index)?)?,
            };
        }
        Ok(())
    }

    /// Appends nothing and returns false unless every character is one of the letters or digits.
    fn spelled(self, text: &[u8], numbers: &mut Vec<u8>) -> PyResult<bool> {
        let before = numbers.len();
        self.reserve(numbers, text.len())?;
        numbers.extend(text.iter().map(|&letter| self.number_of(letter).unwrap_or(u8::MAX)));
        let known = self.field.check_all(&numbers[before..]).is_ok();
        numbers.truncate(if known { numbers.len() } else { before });
        Ok(known)
    }

    #[inline(always)]
    fn number_of(self, letter: u8) -> Option<u8> {
        let letters: &[u8; 4] = self.letters.first_chunk()?;
        // Summed and not searched, so that a string is translated a vector at a time.
        let place =
            (0..4).map(|i| u8::from(letter & !32 == letters[usize::from(i)]) * (i + 1)).sum::<u8>();
        let digit = letter.is_ascii_digit().then(|| letter - b'0');
        place.checked_sub(1).map(|place| place + self.field.min as u8).or(digit)
    }
}

/// Python keeps one object for each of 0..255, so an address is enough to read one. Under the
/// stable ABI that is one call for an item, where counting references and converting is four.
struct SmallInts([Option<(Py<PyInt>, u8)>; 512]);

impl SmallInts {
    fn get(py: Python<'_>) -> &Self {
        static KNOWN: PyOnceLock<SmallInts> = PyOnceLock::new();
        KNOWN.get_or_init(py, || {
            let mut slots = [const { None }; 512];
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
        object.addr() / 32 % 512
    }

    #[inline(always)]
    fn recognise(&self, list: &Bound<PyList>, index: usize) -> Option<u8> {
        // SAFETY: `list` is a list, the call checks the index, and the item is never dereferenced.
        let item = unsafe { ffi::PyList_GetItem(list.as_ptr(), index as isize) };
        match &self.0[Self::slot(item)] {
            Some((object, number)) if object.as_ptr() == item => Some(*number),
            _ => {
                // The list may have shrunk; the caller's own look at it will say so.
                item.is_null().then(|| PyErr::take(list.py()));
                None
            }
        }
    }
}
