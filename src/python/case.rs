//! The problems as text: `solve`, and `Case`, which is a parsed input with its answer.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyString, PyTuple, PyType};
use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use super::classes::grid::PyGrid;
use super::classes::picture::picture_methods;
use super::classes::trace::PyTrace;
use super::errors::{quote, wrong_type};
use super::input::{AnyInput, Kind, PythonProblem, for_input, for_kind};
use super::{Reduced, interrupts};
use crate::draw::{CasePicture, Draw, Focus, Illustrate};
use crate::error::{HEAVY_WORK, abridge};
use crate::problem::{Limits, Problem, Shrink};
use crate::translation::phrase;

/// A `str` for Python. Returning a `String` instead would panic where memory runs out.
type PyText<'py> = PyResult<Bound<'py, PyString>>;

/// A picture and a `repr` show no more of an input than this many bytes.
const MAX_BYTES_SHOWN: usize = 10_000;

/// Return exactly what the judge expects for an input, given as str or bytes.
///
/// `problem` is "dice" (14499) or "dragon" (15685). A bad input raises `InputError`.
/// `limits=False` lifts the judge's limits on sizes, values and the grid.
#[pyfunction]
#[pyo3(signature = (problem, text, *, limits=true))]
pub fn solve<'py>(problem: &Bound<'py, PyAny>, text: &Bound<PyAny>, limits: bool) -> PyText<'py> {
    let answer = for_kind!(Kind::of(problem)?, P => answer(text.py(), &parse::<P>(text, limits)?))?;
    PyString::from_bytes(problem.py(), answer.as_bytes())
}

/// A legal input of a problem, with its answer. Immutable.
///
/// It takes what `solve` takes. In place of the text, it also takes the `Trace` or the `DragonGrid`
/// that `simulate` would give.
/// Two cases are equal when their inputs are, whatever their names.
#[pyclass(name = "Case", module = "dicedragon", frozen, eq, hash, generic)]
pub struct PyCase {
    kind: Kind,
    pub input: AnyInput,
    /// What the case is called; "" unless it was given a name.
    #[pyo3(get)]
    name: String,
    answer: String,
}

impl PyCase {
    /// The input as text, which may stop short once it has over `enough` bytes.
    fn text(&self, enough: usize) -> PyResult<String> {
        Ok(for_input!(&self.input, input => input.text(enough))?)
    }

    /// Calls `show` with the picture of the input, its text and its answer.
    fn draw<T>(&self, focus: Option<Focus>, show: impl FnOnce(&dyn Draw) -> T) -> PyResult<T> {
        let (input, answer) = (&self.text(MAX_BYTES_SHOWN)?, &self.answer);
        let layout = for_input!(&self.input, parsed => parsed.layout());
        let show_with_text =
            |picture: &dyn Draw| show(&CasePicture { input, layout, answer, picture });
        Ok(for_input!(&self.input, parsed => parsed.illustrate(answer, focus, show_with_text))?)
    }

    /// Makes a case of an input by solving it.
    pub fn of<P: PythonProblem>(py: Python, name: String, input: P) -> PyResult<Self> {
        Ok(Self { kind: P::KIND, name, answer: answer(py, &input)?, input: input.into_any() })
    }
}

impl PartialEq for PyCase {
    fn eq(&self, other: &Self) -> bool {
        self.input == other.input
    }
}

impl Hash for PyCase {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.input.hash(state);
    }
}

#[pymethods]
impl PyCase {
    #[new]
    #[pyo3(signature = (problem, text, *, name="", limits=true))]
    fn new(
        problem: &Bound<PyAny>,
        text: &Bound<PyAny>,
        name: &str,
        limits: bool,
    ) -> PyResult<Self> {
        let kind = Kind::of(problem)?;
        let written = write_simulation(kind, text)?;
        let text = written.as_ref().map_or(text, Bound::as_any);
        for_kind!(kind, P => Self::of(text.py(), name.into(), parse::<P>(text, limits)?))
    }

    /// "dice" or "dragon".
    #[getter]
    fn problem(&self) -> &'static str {
        self.kind.name()
    }

    /// The input, laid out as the statement lays it out.
    #[getter]
    fn input<'py>(&self, py: Python<'py>) -> PyText<'py> {
        PyString::from_bytes(py, self.text(usize::MAX)?.as_bytes())
    }

    /// Exactly what the judge expects to be printed.
    #[getter]
    fn answer<'py>(&self, py: Python<'py>) -> PyText<'py> {
        PyString::from_bytes(py, self.answer.as_bytes())
    }

    /// A solving function's arguments, made afresh: `(cells, start, commands)` or `(curves,)`.
    #[getter]
    fn args<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        for_input!(&self.input, input => input.args(py))
    }

    /// The `Trace` of a dice case, or the `DragonGrid` of a dragon case.
    fn simulate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        for_input!(&self.input, input => input.simulate(py))
    }

    /// The arguments of a solving function that takes the statement's own variables, made afresh.
    #[getter]
    fn _variables<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        for_input!(&self.input, input => input.variables(py))
    }

    /// Whether the input keeps the judge's limits.
    #[getter]
    fn _is_within_limits(&self) -> bool {
        for_input!(&self.input, input => input.limits()) == Limits::Judge
    }

    /// A key by which smaller counterexamples sort first.
    #[getter]
    fn _size(&self) -> (usize, u64) {
        let size = for_input!(&self.input, input => input.size());
        (size.numbers, size.magnitude)
    }

    /// The picture alone, as text and as HTML, opened where a line of the answer, from 0, is printed.
    fn _picture_at(&self, line: usize) -> PyResult<(String, String)> {
        let both = |picture: &dyn Draw| (picture.to_text(), picture.figure().to_html());
        let focus = Some(Focus { line, is_brief: true });
        Ok(for_input!(&self.input, input => input.illustrate(&self.answer, focus, both))?)
    }

    /// The whole picture, opened at a line of the answer, from 1.
    fn _opened_at(this: Py<Self>, line: &Bound<PyAny>) -> PyResult<CaseAtLine> {
        let count = this.get().answer.lines().count();
        match line.extract::<usize>() {
            Ok(line) if (1..=count).contains(&line) => {
                Ok(CaseAtLine { case: this, line: line - 1 })
            }
            _ => {
                let refusal = phrase!("error-no-such-line", line = quote(line), count = count);
                Err(PyValueError::new_err(refusal.to_string()))
            }
        }
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let text = self.text(MAX_BYTES_SHOWN)?;
        let text = if text.len() > MAX_BYTES_SHOWN { abridge(&text) } else { text };
        let mut repr = format!("Case('{}', {}", self.problem(), PyString::new(py, &text).repr()?);
        if !self.name.is_empty() {
            repr += &format!(", name={}", PyString::new(py, &self.name).repr()?);
        }
        Ok(repr + if self._is_within_limits() { ")" } else { ", limits=False)" })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> Reduced<'py, (&'static str, Bound<'py, PyString>, String)> {
        let state = (self.problem(), self.input(py)?, self.name.clone());
        Ok((py.get_type::<Self>().getattr("_restore")?, state))
    }

    /// Rebuilds a pickled case. Stored pickles depend on this name and these parameters.
    #[classmethod]
    fn _restore(
        _class: &Bound<PyType>,
        problem: &Bound<PyAny>,
        text: &Bound<PyAny>,
        name: &str,
    ) -> PyResult<Self> {
        Self::new(problem, text, name, false)
    }
}

/// The text of the input that a trace or a grid stands for, or `None` for any other value. Going
/// through the text gives it the same checks of the limits, and the same errors, as any input.
fn write_simulation<'py>(
    kind: Kind,
    value: &Bound<'py, PyAny>,
) -> PyResult<Option<Bound<'py, PyString>>> {
    let input = if let Ok(trace) = value.cast::<PyTrace>() {
        trace.get().to_input()?.into_any()
    } else if let Ok(grid) = value.cast::<PyGrid>() {
        grid.get().to_input().into_any()
    } else {
        return Ok(None);
    };
    if !for_kind!(kind, P => P::within(&input).is_some()) {
        return Err(wrong_type("the input", value, &format!("an input of {}", kind.name())));
    }
    let text = for_input!(&input, input => input.text(usize::MAX))?;
    PyString::from_bytes(value.py(), text.as_bytes()).map(Some)
}

/// Parses an input that is given as `str` or `bytes`.
fn parse<P: Problem>(value: &Bound<PyAny>, limits: bool) -> PyResult<P> {
    let py = value.py();
    let bytes: PyBackedBytes;
    let text: Cow<str> = if let Ok(text) = value.cast::<PyString>() {
        text.to_string_lossy()
    } else {
        bytes =
            value.extract().map_err(|_| wrong_type("the input", value, "text, as str or bytes"))?;
        encoding_rs::UTF_8.decode(&bytes).0
    };
    let limits = if limits { Limits::Judge } else { Limits::Wide };
    interrupts::run(py, text.len() >= HEAVY_WORK, |poll| P::parse(&text, limits, poll))
}

fn answer(py: Python, input: &impl Problem) -> PyResult<String> {
    interrupts::run(py, input.is_heavy(), |poll| input.answer(poll))
}

picture_methods!(PyCase, |this, _, show| this.draw(None, show));

/// A case's picture, opened where a line of its answer is printed.
#[pyclass(module = "dicedragon._native", frozen)]
pub struct CaseAtLine {
    case: Py<PyCase>,
    /// From 0.
    line: usize,
}

picture_methods!(CaseAtLine, |this, _, show| {
    let focus = Focus { line: this.line, is_brief: false };
    this.case.get().draw(Some(focus), show)
});
