//! The bindings of `src/sandbox/`, under the same names. The package's `running/sandboxes/` calls
//! them to confine and run a process.

use parking_lot::Mutex;
use pyo3::exceptions::{PyBaseException, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::interrupts;
use crate::error::Error;
use crate::sandbox::{self, Command, Confinement, Ending, Limits, Outcome, Role, Sandbox};

#[pymodule(submodule, name = "sandbox")]
pub mod exports {
    #[pymodule_export]
    use super::{
        CancelledError, PyConfinement, PyOutcome, PySandbox, fork_server_files, stack_bytes,
    };
}

pyo3::create_exception!(
    dicedragon._native.sandbox,
    CancelledError,
    PyBaseException,
    "Ends work whose result is no longer wanted. It is no Exception, so none takes it for a fault."
);

/// The contents of the compiled fork server's files, by file name.
#[pyfunction]
fn fork_server_files() -> BTreeMap<&'static str, &'static [u8]> {
    sandbox::FORK_SERVER_FILES.iter().copied().collect()
}

/// The size of the main thread's stack in a sandbox's process.
#[pyfunction]
fn stack_bytes() -> u64 {
    sandbox::stack_bytes()
}

#[pyclass(name = "Confinement", module = "dicedragon._native.sandbox", frozen)]
pub struct PyConfinement(Arc<Confinement>);

#[pymethods]
impl PyConfinement {
    /// The best confinement that this system offers, or None.
    #[staticmethod]
    fn best(
        py: Python,
        readable: Vec<PathBuf>,
        secret: Vec<PathBuf>,
        unneeded: Vec<PathBuf>,
    ) -> Option<Self> {
        py.detach(|| Confinement::new(&readable, &secret, &unneeded)).map(Arc::new).map(Self)
    }

    #[getter]
    fn guarantees(&self) -> Vec<String> {
        self.0.guarantees()
    }

    #[getter]
    fn exposed_path(&self) -> Option<PathBuf> {
        self.0.exposed_path().map(Into::into)
    }

    #[getter]
    fn user(&self) -> Option<u32> {
        self.0.user()
    }

    #[getter]
    fn may_write(&self) -> bool {
        self.0.may_write()
    }

    fn can_reach(&self, path: PathBuf) -> bool {
        self.0.can_reach(&path)
    }
}

#[pyclass(name = "Outcome", module = "dicedragon._native.sandbox", frozen)]
pub struct PyOutcome(Outcome);

#[pymethods]
impl PyOutcome {
    /// How the run ended: "exit" or "signal", with its number in `code`, or the broken limit.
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

    /// The exit status or the signal's number.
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

    /// The run's time in seconds.
    #[getter]
    fn time(&self) -> f64 {
        self.0.usage.seconds
    }

    /// The peak memory in MB, where it can be measured.
    #[getter]
    fn memory(&self) -> Option<f64> {
        self.0.usage.peak_megabytes
    }

    #[getter]
    fn stdout(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0.printed.stdout)
    }

    #[getter]
    fn stderr(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0.printed.stderr)
    }

    /// Both streams as bytes, since a compiler writes in the system's encoding.
    #[getter]
    fn printed<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &[&self.0.printed.stdout[..], &self.0.printed.stderr].concat())
    }

    /// The stack trace that a run printed on being signalled, after it went over its time.
    #[getter]
    fn traceback(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0.printed.traceback)
    }
}

impl FromPyObject<'_, '_> for Limits {
    type Error = PyErr;

    fn extract(limits: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self {
            megabytes: limits.getattr("megabytes")?.extract()?,
            output_bytes: limits.getattr("output_bytes")?.extract()?,
            reserved_megabytes: limits.getattr("reserved_megabytes")?.extract()?,
        })
    }
}

impl FromPyObject<'_, '_> for Command {
    type Error = PyErr;

    fn extract(command: Borrowed<PyAny>) -> PyResult<Self> {
        type Environment = Vec<(OsString, OsString)>;
        let role = match command.getattr("role")?.extract::<&str>()? {
            "tool" => Role::Tool,
            "host" => Role::Host,
            _ => Role::Program,
        };
        Ok(Self {
            arguments: command.getattr("arguments")?.extract()?,
            role,
            environment: command.getattr("environment")?.extract::<Environment>()?,
            limits: command.getattr("limits")?.extract()?,
            traceback_signal: command.getattr("traceback_signal")?.extract()?,
        })
    }
}

#[pyclass(name = "Sandbox", module = "dicedragon._native.sandbox", frozen)]
pub struct PySandbox {
    /// This is `None` once it is closed.
    sandbox: Mutex<Option<Sandbox>>,
    #[pyo3(get)]
    working_directory: PathBuf,
    #[pyo3(get)]
    scratch_folder: PathBuf,
}

#[pymethods]
impl PySandbox {
    #[new]
    fn new(root: PathBuf, command: Command, confinement: Option<&PyConfinement>) -> PyResult<Self> {
        let sandbox = Sandbox::new(root, command, confinement.map(|shared| shared.0.clone()))?;
        Ok(Self {
            working_directory: sandbox.working_directory().into(),
            scratch_folder: sandbox.scratch_folder().into(),
            sandbox: Mutex::new(Some(sandbox)),
        })
    }

    /// Starts the fork server, if the command has one, without waiting for it to be ready.
    fn start_fork_server(&self, py: Python) -> PyResult<()> {
        py.detach(|| self.sandbox.lock().as_mut().map(Sandbox::start_fork_server).transpose())?;
        Ok(())
    }

    /// Runs the command once. It raises CancelledError soon after `is_cancelled()` is true.
    fn run(
        &self,
        py: Python,
        request: &str,
        stdin: &[u8],
        files: Vec<(PathBuf, PyBackedBytes)>,
        seconds: f64,
        is_cancelled: Py<PyAny>,
    ) -> PyResult<PyOutcome> {
        let files: Vec<_> =
            files.iter().map(|(name, content)| (name.clone(), &content[..])).collect();
        let reason_to_stop = Mutex::new(None);
        let outcome = interrupts::run(py, true, |check_signals| {
            let poll = || {
                let answer = Python::attach(|py| is_cancelled.call0(py)?.is_truthy(py));
                *reason_to_stop.lock() = match answer {
                    Ok(false) => return check_signals(),
                    Ok(true) => Some(CancelledError::new_err(())),
                    // A signal handler that ran during the call has raised this.
                    Err(error) => Some(error),
                };
                Err(Error::Interrupted.into())
            };
            let mut sandbox = self.sandbox.lock();
            sandbox
                .as_mut()
                .map(|open| open.run(request, stdin, &files, seconds, &poll))
                .transpose()
        });
        if let Some(error) = reason_to_stop.into_inner() {
            return Err(error);
        }
        outcome?.map(PyOutcome).ok_or_else(|| PyValueError::new_err("the sandbox is closed"))
    }

    /// Stops every process that this sandbox has started.
    fn close(&self, py: Python) {
        py.detach(|| drop(self.sandbox.lock().take()));
    }
}
