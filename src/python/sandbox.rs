//! `Sandbox` and `Confinement`, for the package's own Python code.

use parking_lot::Mutex;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::work;
use crate::error::Error;
use crate::sandbox::{Confinement, Ending, Limits, Role, Sandbox};

#[pyclass(name = "Confinement", module = "dicedragon._native", frozen)]
pub struct PyConfinement(Arc<Confinement>);

#[pymethods]
impl PyConfinement {
    /// The best that this system offers, or None.
    #[staticmethod]
    fn best(
        py: Python,
        readable: Vec<PathBuf>,
        secret: Vec<PathBuf>,
        needless: Vec<PathBuf>,
    ) -> Option<Self> {
        py.detach(|| Confinement::new(&readable, &secret, &needless)).map(|it| Self(Arc::new(it)))
    }

    #[getter]
    fn guarantees(&self) -> Vec<&'static str> {
        self.0.guarantees()
    }

    /// A path that should be hidden and is not.
    #[getter]
    fn exposed(&self) -> Option<PathBuf> {
        self.0.exposed().map(Into::into)
    }

    fn can_start(&self, tool: PathBuf) -> bool {
        self.0.can_start(&tool)
    }
}

#[pyclass(module = "dicedragon._native", frozen, get_all)]
pub struct Outcome {
    /// "exit" or "signal", with `code`; or the limit that was broken.
    ending: &'static str,
    code: i32,
    time: f64,
    memory: Option<f64>,
    stdout: String,
    stderr: String,
}

#[pyclass(name = "Sandbox", module = "dicedragon._native", frozen)]
pub struct PySandbox {
    sandbox: Mutex<Option<Sandbox>>,
    #[pyo3(get)]
    directory: PathBuf,
}

#[pymethods]
impl PySandbox {
    #[new]
    #[pyo3(signature = (root, command, confinement, *, compiler, memory, output))]
    fn new(
        root: PathBuf,
        command: Vec<OsString>,
        confinement: Option<&PyConfinement>,
        compiler: bool,
        memory: f64,
        output: u64,
    ) -> PyResult<Self> {
        let role = if compiler { Role::Compiler } else { Role::Program };
        let limits = Limits { megabytes: memory, output };
        let sandbox =
            Sandbox::new(root, command, role, limits, confinement.map(|it| it.0.clone()))?;
        Ok(Self { directory: sandbox.directory().into(), sandbox: Mutex::new(Some(sandbox)) })
    }

    /// Ends in KeyboardInterrupt soon after `cancelled()` is true, on whichever thread it runs.
    fn run(
        &self,
        py: Python,
        stdin: &[u8],
        files: Vec<(PathBuf, PyBackedBytes)>,
        seconds: f64,
        cancelled: Py<PyAny>,
    ) -> PyResult<Outcome> {
        let files: Vec<_> =
            files.iter().map(|(name, content)| (name.clone(), &content[..])).collect();
        let outcome = work::run(py, true, |signals| {
            let poll = || match Python::attach(|py| cancelled.call0(py)?.is_truthy(py)) {
                Ok(false) => signals(),
                _ => Err(Error::Interrupted.into()),
            };
            self.sandbox.lock().as_mut().map(|it| it.run(stdin, &files, seconds, &poll)).transpose()
        })?;
        let outcome = outcome.ok_or_else(|| PyValueError::new_err("the sandbox is closed"))?;
        let (ending, code) = match outcome.ending {
            Ending::Exited(code) => ("exit", code),
            Ending::Signalled(signal) => ("signal", signal),
            Ending::OverTime => ("time", 0),
            Ending::OverMemory => ("memory", 0),
            Ending::OverOutput => ("output", 0),
            Ending::OverDisk => ("disk", 0),
            Ending::OverThreads => ("threads", 0),
        };
        let crate::sandbox::Outcome { seconds: time, megabytes: memory, stdout, stderr, .. } =
            outcome;
        Ok(Outcome { ending, code, time, memory, stdout, stderr })
    }

    /// Stops whatever it has started.
    fn close(&self, py: Python) {
        py.detach(|| drop(self.sandbox.lock().take()));
    }
}
