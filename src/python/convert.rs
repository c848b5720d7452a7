//! Python's values in and out, with errors that quote the value and say what is allowed.

use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyDict, PyInt, PyIterator, PyList, PySlice, PyString, PyTuple};
use pyo3::{PyTypeInfo, ffi};

use super::array::Array;
use super::errors::{quoted, wrong_type, wrong_value};
use super::work;
use crate::error::{Field, Limit};
use crate::memory::about_to_fill;

/// An `int` or anything with `__index__`, but not a `bool`.
#[inline]
pub fn integer(value: &Bound<PyAny>, field: Field) -> PyResult<i64> {
    let not_an_integer =
        || wrong_type(field.name, value, &format!("an integer in {}..{}", field.min, field.max));
    if value.is_exact_instance_of::<PyBool>() {
        return Err(not_an_integer());
    }
    match value.extract() {
        Ok(number) => Ok(field.check(number)?),
        Err(e) if e.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(field.refuse(quoted(value)).into())
        }
        Err(e) if e.is_instance_of::<PyTypeError>(value.py()) => Err(not_an_integer()),
        Err(other) => Err(other),
    }
}

/// A place in a sequence of `length` items, counted from the end if negative.
#[inline]
pub fn index(value: &Bound<PyAny>, length: u64, name: &str) -> PyResult<u64> {
    let length = length as i64;
    match value.extract::<i64>() {
        Ok(index) if (-length..length).contains(&index) => {
            Ok(if index < 0 { index + length } else { index } as u64)
        }
        Err(e) if !e.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(wrong_type(name, value, "an integer"))
        }
        _ => Err(PyIndexError::new_err(format!(
            "{name} {} is out of range: there are {length}",
            quoted(value)
        ))),
    }
}

pub fn iterate<'py>(
    value: &Bound<'py, PyAny>,
    name: &str,
    allowed: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    value.try_iter().map_err(|error| match error.is_instance_of::<PyTypeError>(value.py()) {
        true => wrong_type(name, value, allowed),
        false => error,
    })
}

/// Exactly `N` items, as in `a, b = value`.
pub fn unpack<'py, const N: usize>(
    value: &Bound<'py, PyAny>,
    name: &str,
    allowed: &str,
) -> PyResult<[Bound<'py, PyAny>; N]> {
    if let Ok(tuple) = value.cast::<PyTuple>()
        && tuple.len() == N
    {
        let mut items = tuple.iter();
        return Ok(std::array::from_fn(|_| items.next().expect("the tuple has N items")));
    }
    if value.is_instance_of::<PyString>() || value.is_instance_of::<PyDict>() {
        return Err(wrong_type(name, value, allowed));
    }
    let items: Vec<_> = iterate(value, name, allowed)?.take(N + 1).collect::<PyResult<_>>()?;
    items.try_into().map_err(|_| wrong_value(name, value, allowed))
}

/// A kind of small number, which may also be written as a letter.
#[derive(Clone, Copy)]
pub struct Code {
    pub field: Field,
    /// The letters for `field.min` and up.
    pub letters: &'static [u8],
    /// How many are taken at once.
    pub limit: Limit,
}

impl Code {
    #[inline]
    pub fn one(self, value: &Bound<PyAny>) -> PyResult<u8> {
        if value.is_exact_instance_of::<PyInt>() || self.letters.is_empty() {
            return Ok(integer(value, self.field)? as u8);
        }
        let allowed = || {
            format!(
                "one of the letters E, W, N, S or a number in {}..{}",
                self.field.min, self.field.max
            )
        };
        if let Ok(text) = value.cast::<PyString>() {
            let number = match text.to_str().map(str::as_bytes) {
                Ok(&[letter]) => self.number_of(letter),
                _ => None,
            };
            return number.ok_or_else(|| wrong_value(self.field.name, value, &allowed()));
        }
        integer(value, self.field).map(|number| number as u8).map_err(|error| {
            match error.is_instance_of::<PyTypeError>(value.py()) {
                true => wrong_type(self.field.name, value, &allowed()),
                false => error,
            }
        })
    }

    /// Appends the numbers of a string of letters, an array or any iterable, which is called `name`.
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
            work::breathe(py, numbers.len())?;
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
            work::breathe(py, index)?;
            *number = match known.recognise(list, index) {
                Some(number) if self.field.allows(number.into()) => number,
                _ => self.one(&list.get_item(index)?)?,
            };
        }
        Ok(())
    }

    /// Appends nothing and returns false unless every character is one of the letters.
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
        Some(place.checked_sub(1)? + self.field.min as u8)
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

/// Python unpacks its own bytes faster than the stable ABI lets us fill a long list.
pub fn list_of<'py>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, PyList>> {
    if numbers.len() <= 64 { PyList::new(py, numbers) } else { unpacked(py, numbers) }
}

/// A list or a tuple of the numbers.
pub fn unpacked<'py, T: PyTypeInfo>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, T>> {
    Ok(py.get_type::<T>().call1((bytes_of(py, numbers)?,))?.cast_into()?)
}

/// Raises `MemoryError` where `PyBytes::new` would panic.
pub fn bytes_of<'py>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    let length = numbers.len();
    // SAFETY: given no data, the call makes a bytes object of this length for its caller to fill.
    unsafe {
        let made = ffi::PyBytes_FromStringAndSize(std::ptr::null(), length as isize);
        let bytes = Bound::from_owned_ptr_or_err(py, made)?;
        let contents = ffi::PyBytes_AsString(made);
        about_to_fill::<u8>(std::slice::from_raw_parts_mut(contents.cast(), length));
        contents.copy_from_nonoverlapping(numbers.as_ptr().cast(), length);
        Ok(bytes.cast_into_unchecked())
    }
}

/// A tuple of ints. Unlike PyO3's own, it raises `MemoryError` and does not panic.
pub struct Ints<const N: usize>(pub [i64; N]);

impl<'py, const N: usize> IntoPyObject<'py> for Ints<N> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        // SAFETY: each result is checked, and the new tuple takes over each new int.
        unsafe {
            let tuple = Bound::from_owned_ptr_or_err(py, ffi::PyTuple_New(N as isize))?;
            // The collector would itself let go of a tuple of ints, but its visits until then are
            // a third of the time of listing a curve.
            ffi::PyObject_GC_UnTrack(tuple.as_ptr().cast());
            for (place, number) in (0..).zip(self.0) {
                let int = Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromLongLong(number))?;
                ffi::PyTuple_SetItem(tuple.as_ptr(), place, int.into_ptr());
            }
            Ok(tuple)
        }
    }
}

/// The items for a `repr`, in brackets: all of them, or the first few if there are over `most`.
pub fn bracketed(items: impl ExactSizeIterator<Item: ToString>, most: usize) -> String {
    let (shown, rest) = if items.len() > most { (6, ", ...") } else { (most, "") };
    let items: Vec<String> = items.take(shown).map(|item| item.to_string()).collect();
    format!("[{}{rest}]", items.join(", "))
}

/// The indices from `start` to `stop`, as `list.index` takes them.
pub fn window(
    py: Python,
    start: Option<&Bound<PyAny>>,
    stop: Option<&Bound<PyAny>>,
    length: u64,
) -> PyResult<std::ops::Range<u64>> {
    if start.is_none() && stop.is_none() {
        return Ok(0..length);
    }
    let slice = py.get_type::<PySlice>().call1((start, stop))?;
    let slice = slice.cast::<PySlice>()?.indices(length as isize)?;
    Ok(slice.start as u64..slice.stop as u64)
}
