//! `Step`, which is a view of one command of a shared trace.

use pyo3::prelude::*;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::board::{self, PyBoard};
use super::dice::PyDice;
use super::picture::picture_methods;
use super::trace::PyTrace;
use crate::dice::{MAX_COMMANDS, Step, Trace};
use crate::draw::TracePicture;
use crate::python::Reduced;
use crate::python::convert::results::list_repr;

/// One command of a trace, and the state after it.
#[pyclass(name = "Step", module = "dicedragon", frozen, eq, hash)]
pub struct PyStep {
    pub trace: Arc<Trace>,
    pub index: usize,
}

impl PyStep {
    fn step(&self) -> &Step {
        &self.trace.steps()[self.index]
    }
}

/// Two steps are equal when the same commands led to them from the same start.
impl PartialEq for PyStep {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && self.trace.agrees_with(&other.trace, self.index + 1)
    }
}

impl Hash for PyStep {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.index, self.step()).hash(state);
    }
}

#[pymethods]
impl PyStep {
    /// The command's number: 1 east, 2 west, 3 north, 4 south.
    #[getter]
    fn command(&self) -> u8 {
        self.step().direction.number()
    }

    /// False if the command was ignored.
    #[getter]
    fn moved(&self) -> bool {
        self.step().moved
    }

    /// The number printed, or None if the command was ignored.
    #[getter]
    fn output(&self) -> Option<u8> {
        self.step().output()
    }

    /// Where the die is afterwards: `(row, column)`.
    #[getter]
    fn position(&self) -> (i32, i32) {
        self.step().position.into()
    }

    /// The die afterwards.
    #[getter]
    fn dice(&self) -> PyDice {
        PyDice(self.step().die)
    }

    /// A new board in the state after this step.
    #[getter]
    fn board(&self) -> PyResult<PyBoard> {
        Ok(self.trace.board_after(self.index + 1)?.into())
    }

    fn __repr__(&self) -> String {
        let steps = &self.trace.steps()[..=self.index];
        let commands = list_repr(steps.iter().map(|step| step.direction.number()), MAX_COMMANDS);
        format!("{}.trace({commands})[{}]", board::repr(self.trace.start()), self.index)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (PyTrace, usize)> {
        let getitem = py.import("operator")?.getattr("getitem")?;
        Ok((getitem, (PyTrace::from(self.trace.clone()), self.index)))
    }
}

picture_methods!(PyStep, |this, _, show| {
    let number = this.index + 1;
    Ok(show(&TracePicture { steps: number..=number, ..TracePicture::of(&this.trace) }))
});
