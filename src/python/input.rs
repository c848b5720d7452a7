//! The list of built-in problems, and how each one's input looks from Python.
//!
//! A [`Kind`] names a problem, and an [`AnyInput`] holds an input of any. The macros `for_kind` and
//! `for_input` turn those back into types, so that the other bindings are written once, generically.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

use super::classes::grid::{self, PyGrid};
use super::classes::trace::PyTrace;
use super::convert::results::list_of;
use super::errors::{quote, wrong_type};
use super::interrupts;
use crate::problem::Problem;
use crate::translation::phrase;
use crate::{dice, dragon};

/// Which of the built-in problems is meant.
#[derive(Clone, Copy)]
pub enum Kind {
    Dice,
    Dragon,
}

/// An input of any problem.
#[derive(Clone, PartialEq, Hash)]
pub enum AnyInput {
    Dice(dice::Input),
    Dragon(dragon::Input),
    /// An input of a course's own problem, whose format only its author knows.
    Text(String),
}

/// Evaluates an expression with a type name standing for the problem of a [`Kind`].
macro_rules! for_kind {
    ($kind:expr, $problem:ident => $body:expr) => {
        match $kind {
            $crate::python::input::Kind::Dice => {
                type $problem = $crate::dice::Input;
                $body
            }
            $crate::python::input::Kind::Dragon => {
                type $problem = $crate::dragon::Input;
                $body
            }
        }
    };
}

/// Evaluates one expression with whichever parsed input an [`AnyInput`] holds, or another with its
/// plain text.
macro_rules! for_input {
    ($any:expr, $input:ident => $body:expr, $text:pat => $plain:expr) => {
        match $any {
            $crate::python::input::AnyInput::Dice($input) => $body,
            $crate::python::input::AnyInput::Dragon($input) => $body,
            $crate::python::input::AnyInput::Text($text) => $plain,
        }
    };
}

pub(super) use {for_input, for_kind};

impl AnyInput {
    /// The input as text, which may stop short once it has over `enough_bytes`.
    pub fn text(&self, enough_bytes: usize) -> PyResult<String> {
        Ok(for_input!(self, input => input.text(enough_bytes)?, text => text.clone()))
    }
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Dice, Self::Dragon];

    pub fn name(self) -> &'static str {
        for_kind!(self, P => P::NAME)
    }

    pub fn number(self) -> i64 {
        for_kind!(self, P => P::NUMBER)
    }

    /// Finds a problem by its name or its number.
    pub fn of(value: &Bound<PyAny>) -> PyResult<Self> {
        let allowed = || {
            let [first, second] =
                Self::ALL.map(|kind| format!("'{}' ({})", kind.name(), kind.number()));
            phrase!("either", first = first, second = second)
        };
        let numbered = |number: i64| Self::ALL.into_iter().find(|kind| number == kind.number());
        let found = if let Ok(name) = value.cast::<PyString>() {
            let name = name.to_string_lossy();
            let named = Self::ALL.into_iter().find(|kind| name == kind.name());
            named.or_else(|| numbered(name.parse().ok()?))
        } else {
            let refuse = |_| wrong_type("the problem", value, &allowed().to_string());
            numbered(value.extract().map_err(refuse)?)
        };
        found.ok_or_else(|| {
            let refusal = phrase!("error-problem", found = quote(value), known = allowed());
            PyValueError::new_err(refusal.to_string())
        })
    }
}

/// Whether a value is one of the package's `Problem`s, and not a name or a number. The functions
/// that take a problem hand such a call on to its method.
pub fn is_problem_object(value: &Bound<PyAny>) -> PyResult<bool> {
    let is_name = value.is_instance_of::<PyString>() || value.is_instance_of::<PyInt>();
    Ok(!is_name && value.hasattr("is_built_in")?)
}

/// What Python needs of a problem beyond [`Problem`].
pub trait PythonProblem: Problem {
    /// The two lists of parameters that a solving function may have: first that of
    /// [`PythonProblem::args`], and then that of [`PythonProblem::statement_variables`].
    const SIGNATURES: [&'static [&'static str]; 2];

    /// Wraps the input, for code that serves any problem.
    fn into_any(self) -> AnyInput;

    /// Takes the input out, unless it is of another problem.
    fn from_any(any: &AnyInput) -> Option<&Self>;

    /// Makes the arguments of a solving function that takes the statement's own variables, such as
    /// `(n, curves)`. They are made afresh for each call, since a solution may change them.
    fn statement_variables<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>>;

    /// Makes the arguments of a solving function in the short form, such as `(curves,)`, afresh.
    fn args<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>>;

    /// Runs the simulator on the input, and returns what a user can explore.
    fn simulate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
}

impl PythonProblem for dice::Input {
    const SIGNATURES: [&'static [&'static str]; 2] =
        [&["cells", "start", "commands"], &["n", "m", "x", "y", "cells", "commands"]];

    fn into_any(self) -> AnyInput {
        AnyInput::Dice(self)
    }

    fn from_any(any: &AnyInput) -> Option<&Self> {
        if let AnyInput::Dice(input) = any { Some(input) } else { None }
    }

    fn statement_variables<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let dice::Shape { rows, columns } = self.board.shape();
        let dice::Position { row, column } = self.board.position();
        let cells = list_of_rows(py, &self.board)?;
        (rows, columns, row, column, cells, list_of(py, &self.commands)?).into_pyobject(py)
    }

    fn args<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let cells = list_of_rows(py, &self.board)?;
        let start: (i32, i32) = self.board.position().into();
        (cells, start, list_of(py, &self.commands)?).into_pyobject(py)
    }

    fn simulate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let trace = interrupts::run(py, self.is_heavy(), |poll| {
            dice::Trace::new(self.board.try_clone()?, &self.commands, poll)
        })?;
        PyTrace::from(trace).into_bound_py_any(py)
    }
}

/// A board's cells as a list of lists.
fn list_of_rows<'py>(py: Python<'py>, board: &dice::Board) -> PyResult<Bound<'py, PyList>> {
    let rows = PyList::empty(py);
    for row in board.rows() {
        py.check_signals()?;
        rows.append(list_of(py, row)?)?;
    }
    Ok(rows)
}

impl PythonProblem for dragon::Input {
    const SIGNATURES: [&'static [&'static str]; 2] = [&["curves"], &["n", "curves"]];

    fn into_any(self) -> AnyInput {
        AnyInput::Dragon(self)
    }

    fn from_any(any: &AnyInput) -> Option<&Self> {
        if let AnyInput::Dragon(input) = any { Some(input) } else { None }
    }

    fn statement_variables<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.curves.len(), grid::list_of_curves(py, &self.curves)?).into_pyobject(py)
    }

    fn args<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (grid::list_of_curves(py, &self.curves)?,).into_pyobject(py)
    }

    fn simulate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        PyGrid::build(py, self.curves.clone())?.into_bound_py_any(py)
    }
}
