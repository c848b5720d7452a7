//! The problems as text: `solve`, and `Case`, which is an input with its answer.
//!
//! A case of a built-in problem is parsed and solved here. One of a course's own problem is given its
//! answer by the package's `Problem`, and so needs none of its author's code afterwards.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};
use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use super::classes::grid::PyGrid;
use super::classes::picture::picture_methods;
use super::classes::trace::PyTrace;
use super::errors::{quote, wrong_type};
use super::input::{AnyInput, Kind, PythonProblem, for_input, for_kind, is_problem_object};
use super::{Reduced, interrupts};
use crate::draw::{CasePicture, Draw, Focus, Illustrate};
use crate::error::{HEAVY_WORK, abridge};
use crate::problem::{Limits, Problem, Shrink, choices};
use crate::translation::phrase;

/// A `str` for Python. Returning a `String` instead would panic where memory runs out.
type PyText<'py> = PyResult<Bound<'py, PyString>>;

/// A picture and a `repr` show no more of an input than this many bytes.
const MAX_BYTES_SHOWN: usize = 10_000;

/// Return exactly what the judge expects for an input, given as str or bytes.
///
/// `problem` is "dice" (14499), "dragon" (15685) or a `Problem`. A bad input raises `InputError`.
/// `limits=False` lifts the judge's limits on sizes, values and the grid.
#[pyfunction]
#[pyo3(signature = (problem, text, *, limits=true))]
pub fn solve<'py>(problem: &Bound<'py, PyAny>, text: &Bound<PyAny>, limits: bool) -> PyText<'py> {
    if is_problem_object(problem)? {
        let case = PyCase::new(problem, text, "", limits)?;
        return case.answer(problem.py());
    }
    let answer = for_kind!(Kind::of(problem)?, P => answer(text.py(), &parse::<P>(text, limits)?))?;
    PyString::from_bytes(problem.py(), answer.as_bytes())
}

/// A legal input of a problem, with its answer. Immutable.
///
/// It takes what `solve` takes. In place of the text, it also takes the `Trace` or the `DragonGrid`
/// that `simulate` would give.
/// Two cases are equal when their problems and inputs are, whatever their names.
#[pyclass(name = "Case", module = "dicedragon", frozen, eq, hash, generic)]
#[derive(Clone)]
pub struct PyCase {
    problem: ProblemName,
    pub input: AnyInput,
    /// What the case is called; "" unless it was given a name.
    #[pyo3(get)]
    name: String,
    answer: String,
}

/// Which problem a case is of.
#[derive(Clone, PartialEq)]
enum ProblemName {
    BuiltIn(&'static str),
    /// A course's own problem. Even a twist's parsed input must not be simulated for its answer.
    Custom(String),
}

impl PyCase {
    /// The input and the answer under their titles, for a case that has no picture.
    fn plain_text(&self) -> PyResult<String> {
        let input = self.input.text(usize::MAX)?;
        let (input, answer) = (input.trim_end(), self.answer.trim_end());
        let input_title = phrase!("panel-input", lines = input.lines().count());
        Ok(format!("{input_title}\n{input}\n\n{}\n{answer}", phrase!("panel-answer")))
    }

    /// Calls `show` with the picture of the input, its text and its answer.
    fn draw<T>(&self, focus: Option<Focus>, show: impl FnOnce(&dyn Draw) -> T) -> PyResult<T> {
        let (input, answer) = (&self.input.text(MAX_BYTES_SHOWN)?, &self.answer);
        let layout =
            for_input!(&self.input, parsed => parsed.layout(), _ => return Err(self.no_picture()));
        let show_with_text =
            |picture: &dyn Draw| show(&CasePicture { input, layout, answer, picture });
        self.illustrate(focus, show_with_text)
    }

    /// Calls `show` with the picture alone.
    fn illustrate<T>(
        &self,
        focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> PyResult<T> {
        for_input!(
            self.simulated_input()?,
            input => Ok(input.illustrate(&self.answer, focus, show)?),
            _ => Err(self.no_picture())
        )
    }

    /// The input, for a simulator or a picture. Those follow the built-in rules, so this raises for
    /// a custom problem.
    fn simulated_input(&self) -> PyResult<&AnyInput> {
        if self._has_picture() { Ok(&self.input) } else { Err(self.no_picture()) }
    }

    fn no_picture(&self) -> PyErr {
        PyValueError::new_err(phrase!("problem-no-picture", problem = self.problem()).to_string())
    }

    /// The name of the built-in problem whose format the input has.
    fn format(&self) -> Option<&'static str> {
        fn name_of<P: Problem>(_: &P) -> &'static str {
            P::NAME
        }
        for_input!(&self.input, input => Some(name_of(input)), _ => None)
    }

    /// Makes a case of an input by solving it.
    pub fn of<P: PythonProblem>(py: Python, name: String, input: P) -> PyResult<Self> {
        let problem = ProblemName::BuiltIn(P::NAME);
        Ok(Self { problem, name, answer: answer(py, &input)?, input: input.into_any() })
    }
}

impl PartialEq for PyCase {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem && self.input == other.input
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
        if is_problem_object(problem)? {
            let options = PyDict::new(problem.py());
            options.set_item("name", name)?;
            options.set_item("limits", limits)?;
            let case = problem.call_method("case", (text,), Some(&options))?;
            return Ok(case.cast::<Self>()?.get().clone());
        }
        let kind = Kind::of(problem)?;
        let written = input_text_of_simulation(kind, text)?;
        let text = written.as_ref().map_or(text, Bound::as_any);
        for_kind!(kind, P => Self::of(text.py(), name.into(), parse::<P>(text, limits)?))
    }

    /// "dice", "dragon", or the name of a course's own problem.
    #[getter]
    fn problem(&self) -> &str {
        match &self.problem {
            ProblemName::BuiltIn(name) => name,
            ProblemName::Custom(name) => name,
        }
    }

    /// The input, laid out as the statement lays it out.
    #[getter]
    fn input<'py>(&self, py: Python<'py>) -> PyText<'py> {
        PyString::from_bytes(py, self.input.text(usize::MAX)?.as_bytes())
    }

    /// Exactly what the judge expects to be printed.
    #[getter]
    fn answer<'py>(&self, py: Python<'py>) -> PyText<'py> {
        PyString::from_bytes(py, self.answer.as_bytes())
    }

    /// A solving function's arguments, made afresh: `(cells, start, commands)`, `(curves,)` or, for
    /// a new problem, `(text,)`.
    #[getter]
    fn args<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        for_input!(&self.input, input => input.args(py), text => (text,).into_pyobject(py))
    }

    /// The `Trace` of a dice case, or the `DragonGrid` of a dragon case.
    fn simulate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        for_input!(self.simulated_input()?, input => input.simulate(py), _ => Err(self.no_picture()))
    }

    /// The arguments of a solving function that takes the statement's own variables, made afresh.
    #[getter]
    fn _variables<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        for_input!(&self.input, input => input.statement_variables(py), _ => self.args(py))
    }

    /// Whether the input keeps the judge's limits.
    #[getter]
    fn _is_within_limits(&self) -> bool {
        for_input!(&self.input, input => input.limits() == Limits::Judge, _ => true)
    }

    /// A key by which smaller counterexamples sort first.
    #[getter]
    fn _size(&self) -> (usize, u64) {
        let size =
            for_input!(&self.input, input => input.size(), text => choices::size_of_text(text));
        (size.numbers, size.magnitude)
    }

    #[getter]
    fn _has_picture(&self) -> bool {
        matches!(self.problem, ProblemName::BuiltIn(_))
    }

    /// The picture alone, as text and as HTML, opened where a line of the answer is printed. The
    /// line counts from 0.
    fn _picture_at_index(&self, line: usize) -> PyResult<(String, String)> {
        let both = |picture: &dyn Draw| (picture.to_text(), picture.figure().to_html());
        let focus = Some(Focus { line, is_brief: true });
        self.illustrate(focus, both)
    }

    /// The whole picture, opened at a line of the answer, from 1.
    fn _opened_at_line(this: Py<Self>, line: &Bound<PyAny>) -> PyResult<CaseAtLine> {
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
        let text = self.input.text(MAX_BYTES_SHOWN)?;
        let text = if text.len() > MAX_BYTES_SHOWN { abridge(&text) } else { text };
        if let ProblemName::Custom(problem) = &self.problem {
            // No expression could rebuild it without the problem's code.
            let name = if self.name.is_empty() { String::new() } else { format!(" {}", self.name) };
            return Ok(format!("<Case{name} of {problem}: {}>", PyString::new(py, &text).repr()?));
        }
        let mut repr = format!("Case('{}', {}", self.problem(), PyString::new(py, &text).repr()?);
        if !self.name.is_empty() {
            repr += &format!(", name={}", PyString::new(py, &self.name).repr()?);
        }
        Ok(repr + if self._is_within_limits() { ")" } else { ", limits=False)" })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Bound<'py, PyTuple>> {
        let (class, text) = (py.get_type::<Self>(), self.input(py)?);
        Ok(match &self.problem {
            ProblemName::BuiltIn(problem) => {
                (class.getattr("_restore")?, (problem, text, &self.name).into_pyobject(py)?)
            }
            ProblemName::Custom(problem) => {
                let state = (problem, self.format(), text, &self.name, &self.answer);
                (class.getattr("_with_answer")?, state.into_pyobject(py)?)
            }
        })
    }

    /// Make a case of a course's own problem, whose inputs may be `like` a built-in one's. Stored
    /// pickles depend on this name and these parameters.
    #[classmethod]
    fn _with_answer(
        _class: &Bound<PyType>,
        problem: String,
        like: Option<&Bound<PyAny>>,
        text: &Bound<PyAny>,
        name: String,
        answer: String,
    ) -> PyResult<Self> {
        let input = match like {
            Some(like) => for_kind!(Kind::of(like)?, P => parse::<P>(text, false)?.into_any()),
            None => AnyInput::Text(text.extract()?),
        };
        Ok(Self { problem: ProblemName::Custom(problem), input, name, answer })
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

picture_methods!(PyCase, |this, _, show| this.draw(None, show), if _has_picture else plain_text);

/// The text of the input that a trace or a grid stands for, or `None` for any other value. Going
/// through the text gives it the same checks of the limits, and the same errors, as any input.
fn input_text_of_simulation<'py>(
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
    if !for_kind!(kind, P => P::from_any(&input).is_some()) {
        return Err(wrong_type("the input", value, &format!("an input of {}", kind.name())));
    }
    let text = input.text(usize::MAX)?;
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

/// Solves an input, without the GIL if that takes long.
fn answer(py: Python, input: &impl Problem) -> PyResult<String> {
    interrupts::run(py, input.is_heavy(), |poll| input.answer(poll))
}

/// A case's picture, opened where a line of its answer is printed.
#[pyclass(module = "dicedragon._native", frozen)]
pub struct CaseAtLine {
    case: Py<PyCase>,
    /// The line of the answer, counted from 0.
    line: usize,
}

picture_methods!(CaseAtLine, |this, _, show| {
    let focus = Focus { line: this.line, is_brief: false };
    this.case.get().draw(Some(focus), show)
});
