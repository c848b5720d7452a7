//! The search for a fix, as `checking/repair/` calls it, and what the C runner needs of the same trees.

use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::time::{Duration, Instant};

use super::case::PyCase;
use super::diagnosis::{CaseRun, PyDiagnosis, guess_remedies};
use super::input::Kind;
use crate::dice::repair::DiceAdditions;
use crate::dragon::repair::DragonAdditions;
use crate::problem::Remedy;
use crate::repair::{
    self, Additions, Ending, Failure, NoAdditions, Outcome, Output, Run, Runner, Step, Stop,
    Verification,
};
use crate::syntax::Language;
use crate::translation::Phrase;

#[pymodule(submodule, name = "repair")]
pub mod exports {
    #[pymodule_export]
    use super::{
        PyOutcome, PyStep, changed_lines, diff_ranges, find_unset_variables, merge_candidates,
        propose_cleanups, search_fix, transplant, unified_diff,
    };
}

fn language_named(name: &str) -> PyResult<Language> {
    Language::named(name).ok_or_else(|| PyValueError::new_err(format!("unknown language {name:?}")))
}

/// Merge numbered texts of a C++ program into a few that choose between them as they run.
#[pyfunction]
fn merge_candidates(py: Python, texts: Vec<(usize, String)>) -> Vec<(Vec<usize>, String)> {
    py.detach(|| repair::merge_candidates(&texts))
}

/// Each variable that starts with no value: its name, its line, and the text in which it is zero.
#[pyfunction]
fn find_unset_variables(
    language: &str,
    text: &Bound<PyString>,
) -> PyResult<Vec<(String, usize, String)>> {
    let variables =
        repair::find_unset_variables(language_named(language)?, &text.to_string_lossy());
    Ok(variables
        .into_iter()
        .map(|variable| (variable.name, variable.line, variable.zeroed))
        .collect())
}

#[pyfunction]
#[pyo3(signature = (name, old, new, context=3))]
fn unified_diff(name: &Bound<PyString>, old: &str, new: &str, context: usize) -> String {
    repair::unified_diff(&name.to_string_lossy(), old, new, context)
}

/// The lines of the old text that are changed, moved or removed, and those that a new line follows.
#[pyfunction]
fn changed_lines(old: &str, new: &str) -> Vec<usize> {
    repair::changed_lines(old, new)
}

/// Each range in which two lists differ: its start and end in the old list, and then in the new.
#[pyfunction]
fn diff_ranges(
    old: Vec<Bound<PyString>>,
    new: Vec<Bound<PyString>>,
) -> Vec<(usize, usize, usize, usize)> {
    let [old, new] = [&old, &new]
        .map(|items| items.iter().map(|item| item.to_string_lossy()).collect::<Vec<_>>());
    let [old, new] =
        [&old, &new].map(|items| items.iter().map(AsRef::as_ref).collect::<Vec<&str>>());
    let ranges = repair::diff_ranges(&old, &new)
        .into_iter()
        .map(|step| (step.old_range(), step.new_range()));
    ranges.map(|(old, new)| (old.start, old.end, new.start, new.end)).collect()
}

/// Show in an original text a change that was made after other edits had turned it into `base`.
#[pyfunction]
fn transplant(original: &str, base: &str, edited: &str) -> String {
    repair::transplant(original, base, edited)
}

/// One edit: the whole text with it alone, why it is made, and the kind of change.
#[pyclass(name = "Step", module = "dicedragon._native.repair", frozen, get_all)]
#[derive(Clone)]
struct PyStep {
    text: String,
    reason: Phrase,
    hint: Phrase,
    mends: Vec<usize>,
}

impl From<Step> for PyStep {
    fn from(Step { text, reason, hint, mends }: Step) -> Self {
        Self { text, reason, hint, mends }
    }
}

/// How a search ended, and the edits that it found.
#[pyclass(name = "Outcome", module = "dicedragon._native.repair", frozen, get_all)]
struct PyOutcome {
    ending: &'static str,
    text: String,
    steps: Vec<PyStep>,
}

impl From<Outcome> for PyOutcome {
    fn from(Outcome { ending, text, steps }: Outcome) -> Self {
        let ending = match ending {
            Ending::Fixed => "fixed",
            Ending::CleanedUp => "cleaned-up",
            Ending::Unfixed => "unfixed",
            Ending::TimedOut => "cut",
        };
        Self { ending, text, steps: steps.into_iter().map(PyStep::from).collect() }
    }
}

/// Other texts for a source that does not compile because of what was left in its file.
#[pyfunction]
fn propose_cleanups(
    language: &str,
    text: &Bound<PyString>,
    error_line: Option<usize>,
) -> PyResult<Vec<PyStep>> {
    let (language, Ok(text)) = (language_named(language)?, text.to_str()) else {
        return Ok(Vec::new());
    };
    Ok(repair::propose_cleanups(language, text, error_line).into_iter().map(PyStep::from).collect())
}

/// A `CandidateRunner` of `checking/repair/runner.py`, as the search's [`Runner`].
struct PyRunner<'a> {
    runner: Py<PyAny>,
    /// The problem, if it is built in.
    kind: Option<Kind>,
    diagnosis: Option<&'a PyDiagnosis>,
    /// What it has raised, which ends the search and is raised again afterwards.
    error: Option<PyErr>,
}

impl PyRunner<'_> {
    fn call<T>(&mut self, method: &str, arguments: impl for<'py> PyCallArgs<'py>) -> Result<T, Stop>
    where
        T: for<'py> FromPyObjectOwned<'py>,
    {
        if self.error.is_some() {
            return Err(Stop::Aborted);
        }
        let result = Python::attach(|py| {
            self.runner.bind(py).call_method1(method, arguments)?.extract().map_err(Into::into)
        });
        result.map_err(|error| {
            self.error = Some(error);
            Stop::Aborted
        })
    }

    /// Hands some outputs to a function, each with the case that has its number.
    fn with_runs<T>(
        &mut self,
        cases: &[usize],
        outputs: &[Output],
        function: impl FnOnce(&[CaseRun]) -> T,
    ) -> Option<T> {
        let cases: Vec<Py<PyCase>> = self.call("cases_numbered", (cases,)).ok()?;
        let runs = cases.iter().zip(outputs).map(|(case, output)| (case.get(), output.as_deref()));
        Some(function(&runs.collect::<Vec<_>>()))
    }
}

impl Runner for PyRunner<'_> {
    fn try_candidates(
        &mut self,
        texts: &[String],
        cases: &[usize],
        max_failures: usize,
    ) -> Result<Vec<Vec<Output>>, Stop> {
        self.call("try_candidates", (texts, cases, max_failures))
    }

    fn verify(&mut self, text: &str) -> Result<Verification, Stop> {
        let (passes, failure): (bool, Option<PyRun>) = self.call("verify", (text,))?;
        match failure {
            Some(run) => Ok(Verification::Fails(run.into())),
            None if passes => Ok(Verification::Passes),
            // It failed a hidden case, from which the search must not learn.
            None => Err(Stop::Aborted),
        }
    }

    fn remaining_remedies(&mut self, cases: &[usize], outputs: &[Output]) -> Option<Vec<Remedy>> {
        let diagnosis = self.diagnosis?;
        self.with_runs(cases, outputs, |runs| diagnosis.remaining(runs))?
    }

    fn guess_remedies(&mut self, cases: &[usize], outputs: &[Output]) -> Vec<Remedy> {
        let Some(kind) = self.kind else { return Vec::new() };
        self.with_runs(cases, outputs, |runs| guess_remedies(kind, runs)).unwrap_or_default()
    }
}

/// The `Run` of `checking/repair/runner.py`.
#[derive(FromPyObject)]
struct PyRun {
    case: usize,
    answer: String,
    output: Output,
}

impl From<PyRun> for Run {
    fn from(PyRun { case, answer, output }: PyRun) -> Self {
        Self { case, answer, output }
    }
}

/// How a program fails, as the `Failure` of `checking/repair/runner.py` has it.
#[derive(FromPyObject)]
struct PyFailure {
    runs: Vec<PyRun>,
    crash_line: Option<usize>,
    is_too_slow: bool,
    diagnosis: Option<Py<PyDiagnosis>>,
}

/// What a built-in problem adds to the search. Any other problem adds nothing.
fn additions_of(kind: Option<Kind>) -> &'static dyn Additions {
    match kind {
        Some(Kind::Dice) => &DiceAdditions,
        Some(Kind::Dragon) => &DragonAdditions,
        None => &NoAdditions,
    }
}

/// Search for a fix. `seconds` is only a last resort.
#[pyfunction]
fn search_fix(
    problem: &str,
    language: &str,
    text: &Bound<PyString>,
    failure: PyFailure,
    runner: Py<PyAny>,
    seconds: f64,
) -> PyResult<PyOutcome> {
    let (py, language) = (text.py(), language_named(language)?);
    let Ok(text) = text.to_str() else {
        return Ok(Outcome::unchanged(&text.to_string_lossy()).into());
    };
    let deadline = Instant::now() + Duration::try_from_secs_f64(seconds).unwrap_or_default();
    let PyFailure { runs, crash_line, is_too_slow, diagnosis } = failure;
    let diagnosis = diagnosis.as_ref().map(Py::get);
    let runs = runs.into_iter().map(Run::from).collect();
    let failure =
        Failure { runs, crash_line, is_too_slow, remedies: diagnosis.map(PyDiagnosis::remedies) };
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == problem);
    let mut runner = PyRunner { runner, kind, diagnosis, error: None };
    let outcome = py.detach(|| {
        repair::find_fix(language, text, additions_of(kind), failure, &mut runner, deadline)
    });
    runner.error.map_or(Ok(outcome.into()), Err)
}
