//! `Trace` and its iterator. Slices and steps share the recorded run, and copy none of it.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::sync::Arc;

use super::board::{self, PyBoard};
use super::dice::PyDice;
use super::picture::picture_methods;
use super::selection::Selection;
use super::step::PyStep;
use super::trace_table;
use crate::dice::{Die, Input, MAX_COMMANDS, Trace};
use crate::draw::TracePicture;
use crate::python::convert::arguments::{index, search_range};
use crate::python::convert::results::{bytes_of, list_repr};
use crate::python::errors::quote;
use crate::python::{Reduced, interrupts};

/// What a board does under some commands: an immutable sequence with a `Step` for each.
///
/// A slice of a trace is a trace of those steps, and equals a list of them.
#[pyclass(name = "Trace", module = "dicedragon", frozen, sequence)]
#[derive(Clone)]
pub struct PyTrace {
    whole: Arc<Trace>,
    /// The steps of it that this value holds.
    selection: Selection,
}

impl<T: Into<Arc<Trace>>> From<T> for PyTrace {
    fn from(trace: T) -> Self {
        let whole = trace.into();
        Self { selection: Selection::all(whole.steps().len()), whole }
    }
}

impl PyTrace {
    fn is_whole(&self) -> bool {
        self.selection == Selection::all(self.whole.steps().len())
    }

    fn step(&self, place: usize) -> PyStep {
        PyStep { trace: self.whole.clone(), index: self.selection.at(place) }
    }

    /// The problem's input that gives these steps.
    pub fn to_input(&self) -> PyResult<Input> {
        if self.selection.stride != 1 {
            return Err(PyValueError::new_err("a case needs steps that follow one another"));
        }
        let steps = self.selection.span();
        let board = self.whole.board_after(steps.start)?;
        if board.die() != Die::default() {
            let die = PyDice(board.die()).__repr__();
            return Err(PyValueError::new_err(format!(
                "the trace starts with {die}, but a case starts with 0 on every face"
            )));
        }
        let commands = self.whole.steps()[steps].iter().map(|step| step.direction).collect();
        Ok(Input { board, commands })
    }

    /// The commands of the whole run.
    fn commands(&self) -> impl ExactSizeIterator<Item = u8> {
        self.whole.steps().iter().map(|step| step.direction.number())
    }

    /// Where a value is among the selected steps, if it is one of them.
    fn place_of(&self, value: &Bound<PyAny>) -> Option<usize> {
        let step = value.cast::<PyStep>().ok()?.get();
        let Selection { first, stride, length } = self.selection;
        let place = usize::try_from((step.index as isize - first) / stride).ok()?;
        (place < length && self.step(place) == *step).then_some(place)
    }
}

#[pymethods]
impl PyTrace {
    /// A dict per step, for a table such as `pandas.DataFrame(trace.rows())`.
    ///
    /// The keys are step, command, moved, row, column, the six faces, output and line. `step` and
    /// `line` count from 1, as the pictures do; an ignored command has None for the last two.
    /// 2**22 rows at most.
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        trace_table::rows(py, &self.whole, self.selection)
    }

    fn __len__(&self) -> usize {
        self.selection.length
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = key.py();
        if let Ok(slice) = key.cast::<PySlice>() {
            let selection = self.selection.slice(slice)?;
            return Self { selection, ..self.clone() }.into_bound_py_any(py);
        }
        let place = index(key, self.selection.length as u64, "step")?;
        self.step(place as usize).into_bound_py_any(py)
    }

    fn __iter__(&self) -> StepIterator {
        StepIterator { trace: self.clone(), places: Box::new(0..self.selection.length) }
    }

    fn __reversed__(&self) -> StepIterator {
        StepIterator { trace: self.clone(), places: Box::new((0..self.selection.length).rev()) }
    }

    fn __contains__(&self, value: &Bound<PyAny>) -> bool {
        self.place_of(value).is_some()
    }

    /// The index of a step in this trace.
    #[pyo3(signature = (value, start=None, stop=None))]
    fn index(
        &self,
        value: &Bound<PyAny>,
        start: Option<&Bound<PyAny>>,
        stop: Option<&Bound<PyAny>>,
    ) -> PyResult<usize> {
        let search_range = search_range(value.py(), start, stop, self.__len__() as u64)?;
        let place = self.place_of(value).filter(|&place| search_range.contains(&(place as u64)));
        place.ok_or_else(|| PyValueError::new_err(format!("{} is not in the trace", quote(value))))
    }

    /// 1 if the step is in this trace, else 0.
    fn count(&self, value: &Bound<PyAny>) -> usize {
        self.__contains__(value).into()
    }

    fn __eq__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>().map(Bound::get) {
            let end = self.selection.span().end;
            let is_equal =
                self.selection == other.selection && self.whole.agrees_with(&other.whole, end);
            return is_equal.into_bound_py_any(py);
        }
        let Ok(list) = other.cast::<PyList>() else {
            return py.NotImplemented().into_bound_py_any(py);
        };
        let is_in_place = |(place, item)| self.place_of(&item) == Some(place);
        (list.len() == self.selection.length && list.iter().enumerate().all(is_in_place))
            .into_bound_py_any(py)
    }

    fn __hash__(&self) -> u64 {
        let steps = &self.whole.steps()[self.selection.span()];
        FxBuildHasher.hash_one((self.selection, self.whole.start(), steps))
    }

    fn __repr__(&self) -> String {
        let slice = match self.selection.slice_arguments() {
            _ if self.is_whole() => String::new(),
            (start, Some(stop), 1) => format!("[{start}:{stop}]"),
            (start, Some(stop), step) => format!("[{start}:{stop}:{step}]"),
            (start, None, step) => format!("[{start}::{step}]"),
        };
        let board = board::repr(self.whole.start());
        let commands = list_repr(self.commands(), MAX_COMMANDS);
        format!("{board}.trace({commands}){slice}")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Bound<'py, PyTuple>> {
        if !self.is_whole() {
            let slice = py.get_type::<PySlice>().call1(self.selection.slice_arguments())?;
            let arguments = (Self::from(self.whole.clone()), slice).into_pyobject(py)?;
            return Ok((py.import("operator")?.getattr("getitem")?, arguments));
        }
        let start = Bound::new(py, PyBoard::from(self.whole.start().try_clone()?))?;
        let commands = bytes_of(py, &self.commands().collect::<Vec<_>>())?;
        Ok((start.getattr("trace")?, (commands,).into_pyobject(py)?))
    }
}

#[pyclass(name = "trace_iterator", module = "dicedragon")]
struct StepIterator {
    trace: PyTrace,
    places: Box<dyn Iterator<Item = usize> + Send + Sync>,
}

#[pymethods]
impl StepIterator {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<PyStep>> {
        interrupts::check_periodically(py, self.places.size_hint().0)?;
        Ok(self.places.next().map(|place| self.trace.step(place)))
    }
}

picture_methods!(PyTrace, |this, _, show| {
    let span = this.selection.span();
    let stride = this.selection.stride.unsigned_abs();
    // A picture numbers steps from 1. A slice from the first step with stride 1 also shows the
    // starting state, as step 0.
    let first = if span.start == 0 && stride == 1 { 0 } else { span.start + 1 };
    let steps = first..=span.end;
    Ok(show(&TracePicture { steps, stride, ..TracePicture::of(&this.whole) }))
});
