//! Values on their way out to Python.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};
use pyo3::{PyTypeInfo, ffi};

use crate::memory::advise_huge_pages;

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
        advise_huge_pages::<u8>(std::slice::from_raw_parts_mut(contents.cast(), length));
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
