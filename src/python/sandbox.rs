//! `Sandbox` and `Confinement`, for the package's own Python code.

use parking_lot::Mutex;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use std::borrow::Cow;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::work;
use crate::error::Error;
use crate::sandbox::{Confinement, Ending, Outcome, Plan, Role, Sandbox};

#[pymodule(submodule, name = "sandbox")]
pub mod exports {
    #[pymodule_export]
    use super::{PyConfinement, PyOutcome, PySandbox};
}

#[pyclass(name = "Confinement", module = "dicedragon._native.sandbox", frozen)]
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

    /// The user that programs run as, if not ours.
    #[getter]
    fn user(&self) -> Option<u32> {
        self.0.user()
    }

    #[getter]
    fn may_write(&self) -> bool {
        self.0.may_write()
    }

    fn can_start(&self, tool: PathBuf) -> bool {
        self.0.can_start(&tool)
    }
}

#[pyclass(name = "Outcome", module = "dicedragon._native.sandbox", frozen)]
pub struct PyOutcome(Outcome);

#[pymethods]
impl PyOutcome {
    /// "exit" or "signal", with `code`; or the limit that was broken.
    #[getter]
    fn ending(&self) -> &'static str {
        match self.0.usage.ending {
            Ending::Exited(_) => "exit",
            Ending::Signalled(_) => "signal",
            Ending::OverTime => "time",
            Ending::OverMemory => "memory",
            Ending::OverOutput => "output",
            Ending::OverDisk => "disk",
            Ending::OverThreads => "threads",
        }
    }

    #[getter]
    fn code(&self) -> i32 {
        match self.0.usage.ending {
            Ending::Exited(code) | Ending::Signalled(code) => code,
            _ => 0,
        }
    }

    #[getter]
    fn succeeded(&self) -> bool {
        self.0.usage.ending == Ending::Exited(0)
    }

    #[getter]
    fn time(&self) -> f64 {
        self.0.usage.seconds
    }

    #[getter]
    fn memory(&self) -> Option<f64> {
        self.0.usage.megabytes
    }

    #[getter]
    fn stdout(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0.stdout)
    }

    #[getter]
    fn stderr(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0.stderr)
    }

    /// Both streams as they are, since a compiler writes in the system's encoding.
    #[getter]
    fn printed<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &[&self.0.stdout[..], &self.0.stderr].concat())
    }

    #[getter]
    fn last_words(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0.last_words)
    }
}

/// As `running.runner.Plan`.
#[derive(FromPyObject)]
struct GivenPlan {
    command: Vec<OsString>,
    role: String,
    environment: Vec<(OsString, OsString)>,
    calls: Vec<String>,
    megabytes: f64,
    reserve: f64,
    output: u64,
    warning: Option<i32>,
}

#[pyclass(name = "Sandbox", module = "dicedragon._native.sandbox", frozen)]
pub struct PySandbox {
    sandbox: Mutex<Option<Sandbox>>,
    #[pyo3(get)]
    directory: PathBuf,
}

#[pymethods]
impl PySandbox {
    #[new]
    fn new(root: PathBuf, plan: GivenPlan, confinement: Option<&PyConfinement>) -> PyResult<Self> {
        let GivenPlan { command, role, environment, calls, megabytes, reserve, output, warning } =
            plan;
        let role = match role.as_str() {
            "compiler" => Role::Compiler,
            "host" => Role::Host,
            _ => Role::Program,
        };
        let plan = Plan { command, role, environment, calls, megabytes, reserve, output, warning };
        let sandbox = Sandbox::new(root, plan, confinement.map(|it| it.0.clone()))?;
        Ok(Self { directory: sandbox.directory().into(), sandbox: Mutex::new(Some(sandbox)) })
    }

    /// Ends in KeyboardInterrupt soon after `cancelled()` is true, on whichever thread it runs.
    fn run(
        &self,
        py: Python,
        request: &str,
        stdin: &[u8],
        files: Vec<(PathBuf, PyBackedBytes)>,
        seconds: f64,
        cancelled: Py<PyAny>,
    ) -> PyResult<PyOutcome> {
        let files: Vec<_> =
            files.iter().map(|(name, content)| (name.clone(), &content[..])).collect();
        let outcome = work::run(py, true, |signals| {
            let poll = || match Python::attach(|py| cancelled.call0(py)?.is_truthy(py)) {
                Ok(false) => signals(),
                _ => Err(Error::Interrupted.into()),
            };
            let mut sandbox = self.sandbox.lock();
            sandbox.as_mut().map(|it| it.run(request, stdin, &files, seconds, &poll)).transpose()
        })?;
        outcome.map(PyOutcome).ok_or_else(|| PyValueError::new_err("the sandbox is closed"))
    }

    /// Stops whatever it has started.
    fn close(&self, py: Python) {
        py.detach(|| drop(self.sandbox.lock().take()));
    }
}
