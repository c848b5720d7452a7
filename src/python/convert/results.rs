//! Builds Python's lists, tuples and bytes from Rust's values, and the lists within a `repr`.
//!
//! A user chooses how large these are, so they raise `MemoryError` where PyO3's own would panic.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};
use pyo3::{PyTypeInfo, ffi};

use crate::error::Limit;
use crate::memory::advise_huge_pages;
use crate::python::interrupts;

/// The most items that a list may have, which is several gigabytes if they are points.
pub const LIST_ITEMS: Limit = Limit { things: "items", power: 26 };
/// Python unpacks its own bytes faster than the stable ABI lets us fill a list longer than this.
const MAX_FILLED_DIRECTLY: usize = 64;
/// How many items an abridged `repr` shows.
pub const ABRIDGED_ITEMS: usize = 6;

/// A list of the numbers.
pub fn list_of<'py>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, PyList>> {
    if numbers.len() <= MAX_FILLED_DIRECTLY {
        PyList::new(py, numbers)
    } else {
        sequence_of(py, numbers)
    }
}

/// A list of the first `count` items. It is refused beforehand if that is past the limit.
pub fn collect_list<'py>(
    py: Python<'py>,
    count: u64,
    items: impl Iterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    LIST_ITEMS.check(count.into())?;
    let list = PyList::empty(py);
    for (iteration, item) in items.take(count as usize).enumerate() {
        interrupts::yield_periodically(py, iteration)?;
        list.append(item)?;
    }
    Ok(list)
}

/// A list or a tuple of the numbers.
pub fn sequence_of<'py, T: PyTypeInfo>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, T>> {
    Ok(py.get_type::<T>().call1((bytes_of(py, numbers)?,))?.cast_into()?)
}

/// A `bytes` object of the numbers.
pub fn bytes_of<'py>(py: Python<'py>, numbers: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    let length = numbers.len();
    // SAFETY: given no data, the call makes a bytes object of this length for its caller to fill.
    unsafe {
        let made = ffi::PyBytes_FromStringAndSize(std::ptr::null(), length as isize);
        let bytes = Bound::from_owned_ptr_or_err(py, made)?;
        let contents = ffi::PyBytes_AsString(made);
        advise_huge_pages::<u8>(std::slice::from_raw_parts_mut(contents.cast(), length));
        contents.copy_from_nonoverlapping(numbers.as_ptr().cast(), length);
        Ok(bytes.cast_into_unchecked())
    }
}

/// Some numbers that become a tuple of ints in Python.
pub struct IntTuple<const N: usize>(pub [i64; N]);

impl<'py, const N: usize> IntoPyObject<'py> for IntTuple<N> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        // SAFETY: each result is checked, and the new tuple takes over each new int.
        unsafe {
            let tuple = Bound::from_owned_ptr_or_err(py, ffi::PyTuple_New(N as isize))?;
            // The garbage collector would in time stop tracking a tuple of ints, but its visits
            // until then are a third of the time of listing a curve.
            ffi::PyObject_GC_UnTrack(tuple.as_ptr().cast());
            for (place, number) in (0..).zip(self.0) {
                let int = Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromLongLong(number))?;
                ffi::PyTuple_SetItem(tuple.as_ptr(), place, int.into_ptr());
            }
            Ok(tuple)
        }
    }
}

/// The items for a `repr`, in brackets: all of them, or the first few if there are over `max_items`.
pub fn list_repr(items: impl ExactSizeIterator<Item: ToString>, max_items: usize) -> String {
    let (shown, rest) =
        if items.len() > max_items { (ABRIDGED_ITEMS, ", ...") } else { (max_items, "") };
    let items: Vec<String> = items.take(shown).map(|item| item.to_string()).collect();
    format!("[{}{rest}]", items.join(", "))
}
