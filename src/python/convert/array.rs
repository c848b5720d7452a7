//! Reads integer arrays of any width, byte order and layout, without needing NumPy.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMemoryView, PySlice, PyTuple};

use crate::error::{Error, Field, Result};
use crate::memory::try_with_capacity;
use crate::python::interrupts;

/// An array is copied in blocks of about this many bytes, so that each copy stays in the cache.
const BLOCK_BYTES: usize = 1 << 16;
/// Slicing has a fixed cost, which a block of fewer rows would not repay.
const MIN_BLOCK_ROWS: usize = 64;
/// This is about 4 MB between chances for other threads and for Ctrl-C.
const BLOCKS_PER_YIELD: usize = 64;
/// The integers among the formats of Python's `struct` module. Lower case is signed.
const INTEGER_FORMATS: &str = "bBhHiIlLqQnN";

/// The array behind a table such as a DataFrame, and any other value as it is. A table has no
/// buffer of its own, and iterating over it would give its columns' labels in place of its rows.
pub fn unwrap_table<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let method = intern!(value.py(), "__array__");
    if value.is_instance_of::<PyList>() || !value.hasattr(method)? {
        return Ok(value.clone());
    }
    value.call_method0(method)
}

/// A Python object that holds integers in a buffer.
pub struct Array<'py> {
    /// The array itself or a view of it, either of which can be sliced and has `tobytes`.
    source: Bound<'py, PyAny>,
    pub shape: Vec<usize>,
    pub item_size: usize,
    is_signed: bool,
    is_big_endian: bool,
}

impl<'py> Array<'py> {
    /// Takes a value as an array, if it exports a buffer of integers with that many dimensions.
    pub fn of(value: &Bound<'py, PyAny>, dimensions: usize) -> PyResult<Option<Self>> {
        let py = value.py();
        if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            return Ok(None);
        }
        let Ok(view) = PyMemoryView::from(value) else { return Ok(None) };
        let format: String = view.getattr(intern!(py, "format"))?.extract()?;
        let shape: Vec<usize> = view.getattr(intern!(py, "shape"))?.extract()?;
        let code = format.trim_start_matches(['@', '=', '<', '>', '!']);
        if code.len() != 1 || !INTEGER_FORMATS.contains(code) || shape.len() != dimensions {
            return Ok(None);
        }
        let is_native_big_endian = !format.starts_with('<') && cfg!(target_endian = "big");
        Ok(Some(Self {
            shape,
            item_size: view.getattr(intern!(py, "itemsize"))?.extract()?,
            is_signed: code.starts_with(char::is_lowercase),
            is_big_endian: is_native_big_endian || format.starts_with(['>', '!']),
            // An array gathers its own strided items far faster than a memoryview does.
            source: if value.hasattr(intern!(py, "tobytes"))? { value } else { &view }.clone(),
        }))
    }

    /// Appends the items in row order, each checked against a field that fits a byte.
    pub fn append_bytes(&self, field: Field, values: &mut Vec<u8>) -> PyResult<()> {
        values.try_reserve(self.shape.iter().product()).map_err(Box::<Error>::from)?;
        self.for_each_block(|block| {
            let (before, mut high_bits) = (values.len(), 0);
            self.decode(values, block, |item| {
                high_bits |= item as u64 & !255;
                item as u8
            });
            if high_bits != 0 {
                // Some item does not fit a byte. The block is read again to say which.
                let mut items = Vec::new();
                self.decode(&mut items, block, |item| item);
                items.retain(|&item| u8::try_from(item).is_err());
                return Err(field.refuse(items[0]));
            }
            field.check_all(&values[before..])
        })
    }

    /// The items in row order. One that is too large for an `i64` becomes the largest.
    pub fn integers(&self) -> PyResult<Vec<i64>> {
        let mut values = try_with_capacity(self.shape.iter().product())?;
        self.for_each_block(|block| {
            self.decode(&mut values, block, |item| item.try_into().unwrap_or(i64::MAX));
            Ok(())
        })?;
        Ok(values)
    }

    /// Visits the bytes of a few rows at a time.
    fn for_each_block(&self, mut visit: impl FnMut(&[u8]) -> Result<()>) -> PyResult<()> {
        let py = self.source.py();
        let row_length: usize = self.shape[1..].iter().product();
        let rows = (BLOCK_BYTES / (row_length * self.item_size).max(1)).max(MIN_BLOCK_ROWS);
        for (iteration, first) in (0..self.shape[0]).step_by(rows).enumerate() {
            if iteration % BLOCKS_PER_YIELD == BLOCKS_PER_YIELD - 1 {
                interrupts::yield_now(py)?;
            }
            let slice = || PySlice::new(py, first as isize, (first + rows) as isize, 1);
            let is_whole = self.shape[0] <= rows;
            let block =
                if is_whole { self.source.clone() } else { self.source.get_item(slice())? };
            let block = block.call_method0(intern!(py, "tobytes"))?;
            visit(block.cast::<PyBytes>()?.as_bytes())?;
        }
        Ok(())
    }

    /// Decodes the items of a block, and appends what `convert` makes of each.
    #[inline(always)]
    fn decode<T>(&self, values: &mut Vec<T>, block: &[u8], mut convert: impl FnMut(i128) -> T) {
        macro_rules! read {
            ($($size:literal $signed:literal $type:ty),*) => {
                match (self.item_size, self.is_signed, self.is_big_endian) {
                    $(($size, $signed, big_endian) => {
                        let items = block.as_chunks().0.iter().map(|&b| <$type>::from_le_bytes(b));
                        if big_endian {
                            values.extend(items.map(|item| convert(item.swap_bytes().into())))
                        } else {
                            values.extend(items.map(|item| convert(item.into())))
                        }
                    })*
                    _ => {}
                }
            };
        }
        // Each entry has an item's size in bytes, whether it is signed, and its type.
        read!(
            1 true i8, 2 true i16, 4 true i32, 8 true i64,
            1 false u8, 2 false u16, 4 false u32, 8 false u64
        )
    }
}
