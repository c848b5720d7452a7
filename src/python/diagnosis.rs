//! `_native.diagnosis`: shrinking and diagnosis, for `checking.inquiry` and for reports.
//!
//! Python runs the solution, so the long functions here take a callback for that, and release the
//! interpreter while they work. A [`PyDiagnosis`] holds a report's mistakes in their Rust form, for
//! the picture and for `python::repair`.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::case::PyCase;
use super::input::{Kind, PythonProblem, for_input, for_kind};
use crate::diagnosis::{
    self, Access, Diagnosable, Diagnosis, NamedMistake, Overrun, RawRun, RunLog,
};
use crate::draw::Contrastable;
use crate::problem::{self, BatchResult, Problem, Remedy};
use crate::syntax::Language;
use crate::translation::Phrase;

#[pymodule(submodule, name = "diagnosis")]
pub mod exports {
    #[pymodule_export]
    use super::{
        PyContrast, PyDiagnosis, PyNamedMistake, PyOverrun, answers_vary, diagnose, labels,
        observe, shrink,
    };
}

/// How many tiny inputs a real program is tried on before its failure is cut down. Each costs a run.
const TINY_INPUTS: usize = 30;

/// A case, and what a solution printed on it unless it crashed.
pub type CaseRun<'a> = (&'a PyCase, Option<&'a str>);

/// A `checking.extra_runs.Run` from Python: a [`CaseRun`], with what is known of a crash.
#[derive(FromPyObject)]
pub struct PyRun<'py> {
    case: Bound<'py, PyCase>,
    output: Option<String>,
    overrun: Option<Bound<'py, PyOverrun>>,
}

/// What the line of a crash and the length of the array in its message say of a bad index.
#[pyclass(name = "Overrun", module = "dicedragon._native.diagnosis", frozen)]
pub struct PyOverrun(Overrun);

#[pymethods]
impl PyOverrun {
    #[new]
    fn new(
        language: &str,
        text: &Bound<PyString>,
        line: Option<usize>,
        length: Option<i64>,
    ) -> Self {
        let on_line = |(language, line)| Access::on_line(language, &text.to_string_lossy(), line);
        Self(Overrun { access: Language::named(language).zip(line).and_then(on_line), length })
    }
}

/// Converts a run for the core, unless it is of another problem.
fn raw_run<P: PythonProblem>((case, output): CaseRun) -> Option<RawRun<P>> {
    Some(RawRun::new(P::from_any(&case.input)?.clone(), output.map(String::from)))
}

fn raw_runs<P: PythonProblem>(runs: &[PyRun]) -> Vec<RawRun<P>> {
    let convert = |run: &PyRun| {
        let overrun = run.overrun.as_ref().map(|overrun| overrun.get().0).unwrap_or_default();
        Some(RawRun { overrun, ..raw_run((run.case.get(), run.output.as_deref()))? })
    };
    runs.iter().filter_map(convert).collect()
}

fn make_case(py: Python, input: impl PythonProblem) -> PyResult<PyCase> {
    PyCase::of(py, "counterexample".into(), input)
}

/// A Python function of a list of cases. Once it has raised, it is not called again, and
/// [`Callback::finish`] passes the exception on.
struct Callback {
    function: Py<PyAny>,
    error: Option<PyErr>,
}

impl Callback {
    fn new(function: &Bound<PyAny>) -> Self {
        Self { function: function.clone().unbind(), error: None }
    }

    /// Calls the function and converts its result. After an exception, the result is empty.
    fn call<P: PythonProblem, T>(
        &mut self,
        inputs: Vec<P>,
        convert: impl FnOnce(Bound<PyAny>) -> PyResult<Vec<T>>,
    ) -> Vec<T> {
        if self.error.is_some() {
            return Vec::new();
        }
        let result = Python::attach(|py| {
            let cases = inputs.into_iter().map(|input| make_case(py, input));
            convert(self.function.bind(py).call1((cases.collect::<PyResult<Vec<_>>>()?,))?)
        });
        result.unwrap_or_else(|error| {
            self.error = Some(error);
            Vec::new()
        })
    }

    fn finish<T>(self, result: T) -> PyResult<T> {
        self.error.map_or(Ok(result), Err)
    }
}

/// Does some work on a log of runs that `run_more` can add to, while other threads go on.
fn with_run_log<P: PythonProblem + Diagnosable, T: Send>(
    runs: &[PyRun],
    run_more: &Bound<PyAny>,
    work: impl FnOnce(&mut RunLog<P>) -> T + Send,
) -> PyResult<T> {
    let known = raw_runs(runs);
    let mut callback = Callback::new(run_more);
    let result = run_more.py().detach(|| {
        let mut runner =
            |inputs| callback.call(inputs, |runs| Ok(raw_runs(&runs.extract::<Vec<PyRun>>()?)));
        work(&mut RunLog::new(known, &mut runner))
    });
    callback.finish(result)
}

/// One mistake as a report tells it.
#[pyclass(name = "NamedMistake", module = "dicedragon._native.diagnosis", frozen, get_all)]
pub struct PyNamedMistake {
    name: String,
    explanation: Phrase,
    area: &'static str,
    patch: String,
}

impl From<NamedMistake> for PyNamedMistake {
    fn from(NamedMistake { name, explanation, area, patch }: NamedMistake) -> Self {
        Self { name, explanation, area, patch }
    }
}

/// Find the mistakes that account for every run, and a small case on which they crash, if
/// `wants_crash`, or else are wrong. `run_more` runs the solution on a list of cases.
#[pyfunction]
pub fn diagnose(
    problem: &Bound<PyAny>,
    runs: Vec<PyRun>,
    run_more: &Bound<PyAny>,
    wants_crash: bool,
) -> PyResult<(Vec<PyNamedMistake>, Option<PyCase>)> {
    for_kind!(Kind::of(problem)?, P => {
        let work = |log: &mut RunLog<P>| diagnosis::diagnose(log, wants_crash);
        let Some(finding) = with_run_log(&runs, run_more, work)? else {
            return Ok((Vec::new(), None));
        };
        let case = finding.counterexample.map(|input| make_case(problem.py(), input));
        Ok((finding.mistakes.into_iter().map(PyNamedMistake::from).collect(), case.transpose()?))
    })
}

/// State the most telling fact about which runs have passed, if there is one.
#[pyfunction]
pub fn observe(
    problem: &Bound<PyAny>,
    runs: Vec<PyRun>,
    run_more: &Bound<PyAny>,
) -> PyResult<Option<Phrase>> {
    for_kind!(Kind::of(problem)?, P => with_run_log::<P, _>(&runs, run_more, diagnosis::observe))
}

/// Whether some case got two different answers, debug prints aside.
#[pyfunction]
pub fn answers_vary(problem: &Bound<PyAny>, runs: Vec<PyRun>) -> PyResult<bool> {
    for_kind!(Kind::of(problem)?, P => Ok(diagnosis::answers_vary::<P>(raw_runs(&runs))))
}

/// Say what the numbers of a case mean. Each label has its line of the input, from 0.
#[pyfunction]
pub fn labels(case: &PyCase) -> Vec<(usize, Phrase)> {
    for_input!(&case.input, input => input.labels(), _ => Vec::new())
}

/// Find a small failing case, starting from one that fails.
///
/// `try_cases` takes a list of cases, and says of each in turn whether it fails. It need not go on
/// after a failure. If it stops before any, the search ends.
#[pyfunction]
pub fn shrink(case: &PyCase, try_cases: &Bound<PyAny>) -> PyResult<PyCase> {
    fn shrink_input<P: PythonProblem>(input: &P, try_cases: &Bound<PyAny>) -> PyResult<PyCase> {
        let mut callback = Callback::new(try_cases);
        let best = problem::shrink(input.clone(), TINY_INPUTS, |inputs| {
            let failures: Vec<bool> = callback.call(inputs.to_vec(), |list| list.extract());
            BatchResult::from_failures(&failures, inputs.len())
        });
        make_case(try_cases.py(), callback.finish(best)?)
    }
    for_input!(&case.input, input => shrink_input(input, try_cases), _ => Ok(case.clone()))
}

/// The right run beside a solution's, as text and as HTML.
#[pyclass(name = "Contrast", module = "dicedragon._native.diagnosis", frozen, get_all)]
pub struct PyContrast {
    title: Phrase,
    text: String,
    html: String,
}

/// What would mend the mistakes that some runs of a built-in problem seem to show.
pub fn guess_remedies(kind: Kind, runs: &[CaseRun]) -> Vec<Remedy> {
    for_kind!(kind, P => {
        diagnosis::guess_remedies::<P>(runs.iter().copied().filter_map(raw_run).collect())
    })
}

/// A [`Diagnosis`] of whichever problem.
trait AnyDiagnosis: Send + Sync {
    fn remedies(&self) -> Vec<Remedy>;
    fn remaining(&self, runs: &[CaseRun]) -> Option<Vec<Remedy>>;
    fn reproduces(&self, runs: &[PyRun]) -> bool;
    fn contrast(&self, run: CaseRun) -> Option<PyContrast>;
}

impl<P: PythonProblem + Contrastable> AnyDiagnosis for Diagnosis<P> {
    fn remedies(&self) -> Vec<Remedy> {
        Diagnosis::remedies(self)
    }

    fn remaining(&self, runs: &[CaseRun]) -> Option<Vec<Remedy>> {
        let runs = runs.iter().copied().filter_map(raw_run).collect();
        Some(Diagnosis::remaining(self, runs)?.remedies())
    }

    fn reproduces(&self, runs: &[PyRun]) -> bool {
        Diagnosis::reproduces(self, raw_runs(runs))
    }

    fn contrast(&self, run: CaseRun) -> Option<PyContrast> {
        let run: RawRun<P> = raw_run(run).filter(|_| self.determines_program_state())?;
        let bounds_style = self.bounds_style_for(run.clone())?;
        let contrast = run.input.contrast(&self.rules(), bounds_style)?;
        Some(PyContrast {
            title: contrast.title,
            text: contrast.text,
            html: contrast.figure.to_html(),
        })
    }
}

/// The mistakes that a report names, as rules that can be run.
#[pyclass(name = "Diagnosis", module = "dicedragon._native.diagnosis", frozen)]
pub struct PyDiagnosis(Box<dyn AnyDiagnosis>);

impl PyDiagnosis {
    /// What usually mends each mistake, in the report's order.
    pub fn remedies(&self) -> Vec<Remedy> {
        self.0.remedies()
    }

    /// The remedies of the fewest mistakes that reproduce the runs of an edited program, if any do.
    pub fn remaining(&self, runs: &[CaseRun]) -> Option<Vec<Remedy>> {
        self.0.remaining(runs)
    }
}

#[pymethods]
impl PyDiagnosis {
    /// Rebuild a diagnosis from the patch of each mistake, unless one is unknown to this release.
    #[staticmethod]
    fn restore(problem: &Bound<PyAny>, patches: Vec<String>) -> PyResult<Option<Self>> {
        for_kind!(Kind::of(problem)?, P => {
            Ok(Diagnosis::<P>::restore(&patches).map(|diagnosis| Self(Box::new(diagnosis))))
        })
    }

    /// Whether no run refutes it.
    fn reproduces(&self, runs: Vec<PyRun>) -> bool {
        self.0.reproduces(&runs)
    }

    /// Draw its run on a case beside the right one, unless that might not be true of a solution
    /// that gave this output, or None for a crash.
    fn contrast(&self, case: &PyCase, output: Option<&str>) -> Option<PyContrast> {
        self.0.contrast((case, output))
    }
}
