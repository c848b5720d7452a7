//! A trace as the rows of a table.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyList, PyString};

use super::selection::Selection;
use crate::dice::{Face, Step, Trace};
use crate::error::Limit;
use crate::python::convert::results::Ints;
use crate::python::interrupts;

/// A row takes about 500 bytes.
const ROWS: Limit = Limit { things: "rows", power: 22 };

pub fn rows<'py>(py: Python<'py>, trace: &Trace, part: Selection) -> PyResult<Bound<'py, PyList>> {
    ROWS.check(part.length as u128)?;
    let (faces, (low, end)) = (Face::ALL.map(Face::name), part.span());
    let names = [&["step", "command", "moved", "row", "column"][..], &faces, &["output", "line"]];
    let keys = Vec::from_iter(names.concat().into_iter().map(|it| PyString::intern(py, it)));
    // Copies and `Ints` raise MemoryError, where new dicts and ints would panic.
    let (rows, blank) =
        (PyList::empty(py), keys.iter().map(|key| (key, py.None())).into_py_dict(py)?);
    let (mut lines, mut count) = (0, 0);
    for index in (low..end).step_by(part.stride.unsigned_abs()) {
        interrupts::check_periodically(py, rows.len())?;
        (lines, count) = (lines + trace.lines(count..index + 1), index + 1);
        let Step { direction, moved, position, die, .. } = trace.steps()[index];
        let [top, north, east, west, south, bottom] = die.0.map(i64::from);
        let (command, row, column) =
            (direction.number().into(), position.row.into(), position.column.into());
        let numbers = [
            count as i64,
            command,
            0,
            row,
            column,
            top,
            north,
            east,
            west,
            south,
            bottom,
            top,
            lines as i64,
        ];
        let (dict, known) = (blank.copy()?, keys.len() - if moved { 0 } else { 2 });
        for (key, number) in keys[..known].iter().zip(Ints(numbers).into_pyobject(py)?.try_iter()?)
        {
            dict.set_item(key, number?)?;
        }
        dict.set_item(intern!(py, "moved"), moved)?;
        rows.append(dict)?;
    }
    if part.stride < 0 {
        rows.reverse()?;
    }
    Ok(rows)
}
