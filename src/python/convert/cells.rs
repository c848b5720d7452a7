//! Reads a board's map.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::arguments::iterate;
use super::array::{Array, unwrap_table};
use super::small_numbers::SmallNumber;
use crate::dice::{CELL, CELLS, Shape};
use crate::error::Error;

const ROW: SmallNumber = SmallNumber { field: CELL, letters: b"", limit: CELLS };

/// Reads some rows, a 2-D array or a table. Returns the shape, and the cells row by row.
pub fn read(value: &Bound<PyAny>) -> PyResult<(Shape, Vec<u8>)> {
    let value = &unwrap_table(value)?;
    let mut cells = Vec::new();
    if let Some(array) = Array::of(value, 2)? {
        let shape = Shape::new(array.shape[0], array.shape[1])?;
        array.append_bytes(CELL, &mut cells)?;
        return Ok((shape, cells));
    }
    let (mut rows, mut columns) = (0, 0);
    for row in iterate(value, "cells", "rows of numbers")? {
        value.py().check_signals()?;
        ROW.read_many(&row?, "a row of cells", &mut cells)?;
        if rows == 0 {
            columns = cells.len();
            // The first row tells whether the whole is too large, before the rest is read.
            let whole = Shape::new(value.len().unwrap_or(1), columns)?;
            cells.try_reserve_exact(whole.area() - columns).map_err(Box::<Error>::from)?;
        }
        let length = cells.len() - rows * columns;
        if length != columns {
            return Err(PyValueError::new_err(format!(
                "row {rows} has {length} cells, but must have {columns}, as row 0 has"
            )));
        }
        rows += 1;
    }
    Ok((Shape::new(rows, columns)?, cells))
}
