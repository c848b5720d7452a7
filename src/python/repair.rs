//! Syntax trees and the search for a fix, for the package's own Python code.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::repair::{self, Bench, Failure, Finding, Mistake, Output, Proof, Run};

#[pymodule(submodule, name = "repair")]
pub mod exports {
    #[pymodule_export]
    use super::{edited, fix_seconds, search_fix, unified_diff, unset_variables, woven};
}

/// Numbered texts of a C++ program, as a few that choose between them as they run.
#[pyfunction]
pub fn woven(py: Python, texts: Vec<(usize, String)>) -> Vec<(Vec<usize>, String)> {
    py.detach(|| repair::woven(&texts))
}

/// Each variable that starts with no value: its name, its line, and the text in which it is zero.
#[pyfunction]
pub fn unset_variables(language: &str, text: &Bound<PyString>) -> Vec<(String, usize, String)> {
    repair::unset_variables(language, &text.to_string_lossy())
}

/// The texts that one edit makes of a program, the likeliest first.
#[pyfunction]
pub fn edited(language: &str, text: &str, most: usize) -> Vec<String> {
    repair::edited(language, text, most)
}

#[pyfunction]
pub fn unified_diff(name: &Bound<PyString>, old: &str, new: &str) -> String {
    repair::unified(&name.to_string_lossy(), old, new)
}

/// A Python object with the methods of a [`Bench`], and what it has raised.
struct PyBench(Py<PyAny>, PyResult<()>);

impl PyBench {
    fn call<T>(&mut self, method: &str, arguments: impl for<'py> PyCallArgs<'py>) -> Option<T>
    where
        T: for<'py> FromPyObjectOwned<'py>,
    {
        self.1.as_ref().ok()?;
        let called = Python::attach(|py| {
            self.0
                .bind(py)
                .call_method1(method, arguments)?
                .extract::<Option<T>>()
                .map_err(Into::into)
        });
        called.map_err(|error| self.1 = Err(error)).ok()?
    }
}

impl Bench for PyBench {
    fn trials(
        &mut self,
        texts: &[String],
        cases: &[usize],
        patience: usize,
        seconds: f64,
    ) -> Option<Vec<Vec<Output>>> {
        self.call("trials", (texts, cases, patience, seconds))
    }

    fn prove(&mut self, text: &str, seconds: f64) -> Option<Proof> {
        let failures: Vec<(usize, Run)> = self.call("failures", (text, seconds))?;
        Some(
            failures.into_iter().next().map_or(Proof::Holds, |(case, run)| Proof::Fails(case, run)),
        )
    }

    fn mistakes(&mut self, cases: &[usize], outputs: &[Output]) -> Option<Vec<Mistake>> {
        self.call("mistakes", (cases, outputs))
    }
}

impl FromPyObject<'_, '_> for Mistake {
    type Error = PyErr;

    fn extract(part: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self { area: part.getattr("area")?.extract()?, name: part.getattr("name")?.extract()? })
    }
}

/// How many seconds the search for a fix may take.
#[pyfunction]
pub fn fix_seconds(language: &str) -> f64 {
    repair::bound(language)
}

/// The lines to blame, and the fixed text if one is proved.
#[pyfunction]
pub fn search_fix(
    language: &str,
    text: &Bound<PyString>,
    failure: (Vec<Run>, Option<usize>, Option<Vec<Mistake>>),
    bench: Py<PyAny>,
    seconds: f64,
) -> PyResult<(Vec<usize>, Option<String>)> {
    let (py, (runs, crash_line, mistakes)) = (text.py(), failure);
    let Ok(text) = text.to_str() else { return Ok((Vec::new(), None)) };
    let (failure, mut bench) = (Failure { runs, crash_line, mistakes }, PyBench(bench, Ok(())));
    let finding = py.detach(|| repair::search(language, text, failure, seconds, &mut bench));
    bench.1.map(|()| match finding {
        Some(Finding::Fix(fixed)) => (repair::changed_lines(text, &fixed), Some(fixed)),
        Some(Finding::Step(better)) => (repair::changed_lines(text, &better), None),
        None => (Vec::new(), None),
    })
}
