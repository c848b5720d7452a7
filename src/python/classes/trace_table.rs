//! Turns a trace into the rows of a table, for `Trace.rows`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyList, PyString};

use super::selection::Selection;
use crate::dice::{Step, Trace};
use crate::error::Limit;
use crate::python::convert::results::IntTuple;
use crate::python::interrupts;

/// The most rows that a table may have. Each takes about 500 bytes.
const ROWS: Limit = Limit { things: "rows", power: 22 };

/// The keys of a row. The last two have the value None for an ignored command.
const COLUMNS: [&str; 13] = [
    "step", "command", "moved", "row", "column", "top", "north", "east", "west", "south", "bottom",
    "output", "line",
];

/// A dict for each selected step. Each is a copy of a blank one that is filled from an [`IntTuple`],
/// since those raise `MemoryError` where new dicts and ints would panic.
pub fn rows<'py>(
    py: Python<'py>,
    trace: &Trace,
    selection: Selection,
) -> PyResult<Bound<'py, PyList>> {
    ROWS.check(selection.length as u128)?;
    let keys = COLUMNS.map(|name| PyString::intern(py, name));
    let blank = keys.iter().map(|key| (key, py.None())).into_py_dict(py)?;
    let rows = PyList::empty(py);
    let (mut steps_done, mut lines_printed) = (0, 0);
    for index in selection.span().step_by(selection.stride.unsigned_abs()) {
        interrupts::check_periodically(py, rows.len())?;
        lines_printed += trace.count_printed_lines(steps_done..index + 1);
        steps_done = index + 1;
        let step = &trace.steps()[index];
        let numbers = IntTuple(numbers_of(step, steps_done, lines_printed)).into_pyobject(py)?;
        let filled_keys = if step.moved { &keys[..] } else { &keys[..keys.len() - 2] };
        let row = blank.copy()?;
        for (key, number) in filled_keys.iter().zip(numbers.try_iter()?) {
            row.set_item(key, number?)?;
        }
        row.set_item(intern!(py, "moved"), step.moved)?;
        rows.append(row)?;
    }
    if selection.stride < 0 {
        rows.reverse()?;
    }
    Ok(rows)
}

/// A number for each of the [`COLUMNS`].
fn numbers_of(step: &Step, number: usize, line: usize) -> [i64; COLUMNS.len()] {
    let (number, line) = (number as i64, line as i64);
    let (command, moved) = (step.direction.number().into(), step.moved.into());
    let (row, column) = (step.position.row.into(), step.position.column.into());
    let [top, north, east, west, south, bottom] = step.die.0.map(i64::from);
    [number, command, moved, row, column, top, north, east, west, south, bottom, top, line]
}
