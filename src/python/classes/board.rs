//! `Board`, the only class that can change. A lock makes each call on it atomic.

use parking_lot::ReentrantMutex;
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyBytes, PyList, PyTuple};
use std::cell::RefCell;

use super::dice::{DIRECTIONS, PyDice, read_commands};
use super::picture::picture_methods;
use super::trace::PyTrace;
use crate::dice::{Board, CELL, COMMANDS, Die, Direction, Position, STEPS, Shape, Trace, UndoLog};
use crate::error::HEAVY_WORK;
use crate::python::convert::arguments::{index, integer, unpack};
use crate::python::convert::array::Array;
use crate::python::convert::cells;
use crate::python::convert::results::{self, ABRIDGED_ITEMS, list_repr};
use crate::python::errors::wrong_type;
use crate::python::{Reduced, interrupts};

/// A map with a die on it. Rolling changes both.
///
/// `cells` is rows of numbers in 0..255, from north to south, a 2-D array or a DataFrame: 2**28
/// cells at most. `start` is `(row, column)`, and the die is blank unless `dice` is given.
/// `board[row, column]` gets or sets a cell. Threads that share a board take turns, a call each.
#[pyclass(name = "Board", module = "dicedragon", frozen, mapping)]
pub struct PyBoard(ReentrantMutex<RefCell<Board>>);

impl From<Board> for PyBoard {
    fn from(board: Board) -> Self {
        Self(ReentrantMutex::new(RefCell::new(board)))
    }
}

impl PyBoard {
    /// Acts on the board once no other thread does. A signal handler that interrupts a call on this
    /// same board gets an error, where a plain mutex would deadlock.
    #[inline]
    pub fn with<T>(&self, py: Python, act: impl FnOnce(&mut Board) -> PyResult<T>) -> PyResult<T> {
        let guard = self.0.lock_py_attached(py);
        let busy = |_| PyRuntimeError::new_err("the board is in the middle of another call");
        act(&mut *guard.try_borrow_mut().map_err(busy)?)
    }

    /// Reads the key of `board[row, column]`. Negative numbers count from the end.
    fn read_position(&self, key: &Bound<PyAny>) -> PyResult<Position> {
        let [row, column] = unpack(key, "a board's index", "a pair: board[row, column]")?;
        let shape = self.with(key.py(), |board| Ok(board.shape()))?;
        let row = index(&row, shape.rows as u64, "row")? as i32;
        let column = index(&column, shape.columns as u64, "column")? as i32;
        Ok(Position { row, column })
    }

    /// Copies the board, so that the lock need not be held while the copy is used.
    fn snapshot(&self, py: Python) -> PyResult<Board> {
        self.with(py, |board| Ok(board.try_clone()?))
    }

    /// Runs the commands, and converts the top faces for Python. If either step fails or is
    /// interrupted, the board is left as it was.
    fn run_atomically<T>(
        &self,
        given: &Bound<PyAny>,
        convert: impl FnOnce(&[u8]) -> PyResult<T>,
    ) -> PyResult<T> {
        let (py, commands) = (given.py(), read_commands(given, COMMANDS)?);
        self.with(py, |board| {
            let is_heavy = commands.len() >= HEAVY_WORK;
            let mut undo_log = is_heavy.then(|| UndoLog::new(board, commands.len())).transpose()?;
            let tops =
                interrupts::run(py, is_heavy, |poll| board.run(&commands, undo_log.as_mut(), poll));
            let result = tops.and_then(|tops| convert(&tops));
            let Some(undo_log) = undo_log else { return result };
            result
                .and_then(|tops| py.check_signals().map(|()| tops))
                .inspect_err(|_| undo_log.undo(board))
        })
    }
}

#[pymethods]
impl PyBoard {
    #[new]
    #[pyo3(signature = (cells, start=None, *, dice=None), text_signature = "(cells, start=(0, 0), *, dice=None)")]
    fn new(
        cells: &Bound<PyAny>,
        start: Option<&Bound<PyAny>>,
        dice: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let die = dice.map_or(Ok(Die::default()), |dice| {
            let die = dice.cast::<PyDice>().map(|dice| dice.get().0);
            die.map_err(|_| wrong_type("dice", dice, "a Dice"))
        })?;
        let (shape, cells) = cells::read(cells)?;
        let start = start.map_or(PyResult::Ok([0, 0]), |start| {
            let [row, column] = unpack(start, "start", "a pair (row, column)")?;
            let [rows, columns] = shape.start_fields();
            Ok([integer(&row, rows)?, integer(&column, columns)?])
        })?;
        Ok(Board::new(shape, cells, start, die)?.into())
    }

    /// Where the die is: `(row, column)`.
    #[getter]
    fn position(&self, py: Python) -> PyResult<(i32, i32)> {
        self.with(py, |board| Ok(board.position().into()))
    }

    /// `(rows, columns)`.
    #[getter]
    fn shape(&self, py: Python) -> PyResult<(i32, i32)> {
        self.with(py, |board| Ok((board.shape().rows, board.shape().columns)))
    }

    /// The die as it lies now.
    #[getter]
    fn dice(&self, py: Python) -> PyResult<PyDice> {
        self.with(py, |board| Ok(PyDice(board.die())))
    }

    /// The map as it is now: a tuple of rows, each a tuple.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (board, rows) = (self.snapshot(py)?, PyList::empty(py));
        for row in board.rows() {
            py.check_signals()?;
            rows.append(results::sequence_of::<PyTuple>(py, row)?)?;
        }
        rows.as_sequence().to_tuple()
    }

    /// Follow one command. Return the top face, or None if the die would leave the map.
    ///
    /// A command is a `Direction`, its letter, or its number or digit (1 east, 2 west, 3 north,
    /// 4 south).
    fn roll(&self, direction: &Bound<PyAny>) -> PyResult<Option<u8>> {
        let command = Direction::from_number(DIRECTIONS.read_one(direction)?);
        self.with(direction.py(), |board| Ok(board.roll(command)))
    }

    /// Follow each command, and return what the judge prints: the top face after every move made.
    fn run<'py>(&self, commands: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        self.run_atomically(commands, |tops| results::list_of(commands.py(), tops))
    }

    /// `run` in bulk: a byte (1..4) per command in, and a byte per move made out.
    fn run_bytes<'py>(&self, commands: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
        if !commands.is_instance_of::<PyBytes>()
            && let Some(Array { item_size: size @ 2.., .. }) = Array::of(commands, 1)?
        {
            return Err(PyTypeError::new_err(format!(
                "the items of commands are {size} bytes wide, but run_bytes takes a byte each; \
                 convert them to uint8, or call run"
            )));
        }
        self.run_atomically(commands, |tops| results::bytes_of(commands.py(), tops))
    }

    /// Record what each command would do, as a sequence of steps. The board is unchanged.
    fn trace(&self, commands: &Bound<PyAny>) -> PyResult<PyTrace> {
        let (py, commands) = (commands.py(), read_commands(commands, STEPS)?);
        let start = self.snapshot(py)?;
        let is_heavy = commands.len() + start.cells().len() >= HEAVY_WORK;
        Ok(interrupts::run(py, is_heavy, |poll| Trace::new(start, &commands, poll))?.into())
    }

    /// An independent board in the same state.
    fn copy(&self, py: Python) -> PyResult<Self> {
        Ok(self.snapshot(py)?.into())
    }

    fn __getitem__(&self, key: &Bound<PyAny>) -> PyResult<u8> {
        let position = self.read_position(key)?;
        self.with(key.py(), |board| Ok(board[position]))
    }

    fn __setitem__(&self, key: &Bound<PyAny>, value: &Bound<PyAny>) -> PyResult<()> {
        let position = self.read_position(key)?;
        let number = integer(value, CELL)? as u8;
        self.with(key.py(), |board| {
            board[position] = number;
            Ok(())
        })
    }

    fn __delitem__(&self, _key: &Bound<PyAny>) -> PyResult<()> {
        Err(PyTypeError::new_err("a board's cell cannot be deleted; set it to 0"))
    }

    fn __eq__(&self, py: Python, other: &Self) -> PyResult<bool> {
        // Holding both locks could deadlock with a thread that compares the other way round.
        let theirs = other.snapshot(py)?;
        self.with(py, |board| Ok(*board == theirs))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        self.with(py, |board| Ok(repr(board)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Bound<'py, PyTuple>> {
        let state = self.with(py, |board| {
            let cells = results::bytes_of(py, board.cells())?;
            let start: (i32, i32) = board.position().into();
            Ok((board.shape().columns, cells, start, PyDice(board.die())))
        })?;
        Ok((py.get_type::<Self>().getattr("_restore")?, state.into_pyobject(py)?))
    }

    /// Rebuilds a pickled board. Stored pickles depend on this name and these parameters.
    #[classmethod]
    fn _restore(
        _class: &Bound<pyo3::types::PyType>,
        columns: usize,
        cells: &[u8],
        start: [i64; 2],
        dice: &PyDice,
    ) -> PyResult<Self> {
        let shape = Shape::new(cells.len() / columns.max(1), columns)?;
        Ok(Board::new(shape, cells.to_vec(), start, dice.0)?.into())
    }
}

/// The call that rebuilds a board, unless its map is too large to write out.
pub fn repr(board: &Board) -> String {
    const MAX_CELLS_IN_FULL: usize = 2500;
    let max_items =
        if board.cells().len() > MAX_CELLS_IN_FULL { ABRIDGED_ITEMS } else { usize::MAX };
    let cells = list_repr(board.rows().map(|row| list_repr(row.iter(), max_items)), max_items);
    let Position { row, column } = board.position();
    let dice = match board.die() {
        die if die == Die::default() => String::new(),
        die => format!(", dice={}", PyDice(die).__repr__()),
    };
    format!("Board({cells}, start=({row}, {column}){dice})")
}

picture_methods!(PyBoard, |this, py, show| this.with(py, |board| Ok(show(board))));
