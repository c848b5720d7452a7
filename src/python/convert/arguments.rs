//! Reads single arguments, with errors that quote the value and say what is allowed.

use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyIterator, PySlice, PyString, PyTuple};

use crate::error::Field;
use crate::python::errors::{quote, quote_with_type, wrong_type, wrong_value};

/// Reads a number in a field's range from an `int` or anything with `__index__`, but not a `bool`.
#[inline]
pub fn integer(value: &Bound<PyAny>, field: Field) -> PyResult<i64> {
    let not_an_integer = || {
        PyTypeError::new_err(
            field.describe("error-not-an-integer", &quote_with_type(value)).to_string(),
        )
    };
    if value.is_exact_instance_of::<PyBool>() {
        return Err(not_an_integer());
    }
    match value.extract() {
        Ok(number) => Ok(field.check(number)?),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(field.refuse(quote(value)).into())
        }
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => Err(not_an_integer()),
        Err(other) => Err(other),
    }
}

/// Reads an index into a sequence of `length` items, counted from the end if negative.
#[inline]
pub fn index(value: &Bound<PyAny>, length: u64, name: &str) -> PyResult<u64> {
    let length = length as i64;
    match value.extract::<i64>() {
        Ok(index) if (-length..length).contains(&index) => {
            Ok(if index < 0 { index + length } else { index } as u64)
        }
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(wrong_type(name, value, "an integer"))
        }
        _ => Err(PyIndexError::new_err(format!(
            "{name} {} is out of range: there are {length}",
            quote(value)
        ))),
    }
}

/// Iterates over an argument that is called `name`, or says what is `allowed` in its place.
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

/// Reads exactly `N` items, as in `a, b = value`.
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

/// The indices to search, given the `start` and `stop` that `list.index` takes.
pub fn search_range(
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
