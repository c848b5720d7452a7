//! What the package's Python code needs for files, and its standard library lacks.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saphyr_parser::{Event, Parser};
use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;

#[pymodule(submodule, name = "files")]
pub mod exports {
    #[pymodule_export]
    use super::{Lock, decode, yaml_scalars};
}

/// The text of a source file or a file name, in whichever encoding it was saved.
#[pyfunction]
pub fn decode(content: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(content, true);
    detector.guess(Some(b"kr"), chardetng::Utf8Detection::Allow).decode(content).0.into_owned()
}

/// The scalars of a YAML text that lie under the key `within`, each with the keys and indices that
/// lead to it. No tree is built, since a class's metadata can be tens of megabytes.
#[pyfunction]
pub fn yaml_scalars(text: &str, within: &str) -> PyResult<Vec<(Vec<String>, String)>> {
    /// An open mapping or sequence: how many nodes it has had, and the key or index of the next.
    struct Open {
        is_mapping: bool,
        nodes: usize,
        key: String,
    }
    let (mut open, mut scalars) = (Vec::<Open>::new(), Vec::new());
    for event in Parser::new_from_str(text) {
        let (event, _) = event.map_err(|error| PyValueError::new_err(error.to_string()))?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                let is_mapping = matches!(event, Event::MappingStart(..));
                open.push(Open { is_mapping, nodes: 0, key: "0".into() });
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => drop(open.pop()),
            Event::Scalar(value, ..) => {
                if let Some(parent) =
                    open.last_mut().filter(|it| it.is_mapping && it.nodes % 2 == 0)
                {
                    parent.key = value.into();
                } else if open.len() <= 8 && open.iter().any(|parent| parent.key == within) {
                    scalars.push((
                        open.iter().map(|parent| parent.key.clone()).collect(),
                        value.into(),
                    ));
                }
            }
            Event::Alias(_) => {}
            _ => continue,
        }
        if let Some(parent) = open.last_mut() {
            parent.nodes += 1;
            if !parent.is_mapping {
                parent.key = parent.nodes.to_string();
            }
        }
    }
    Ok(scalars)
}

/// A lock on a file, which the system releases if the process dies.
#[pyclass(frozen, module = "dicedragon._native.files")]
pub struct Lock {
    file: File,
    path: PathBuf,
}

#[pymethods]
impl Lock {
    /// None while another has it.
    #[staticmethod]
    fn taken(path: PathBuf) -> io::Result<Option<Self>> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.create(true).write(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            other => other?,
        }
        // Its last holder may have removed it since it was opened here.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) == 0 {
            return Ok(None);
        }
        Ok(Some(Self { file, path }))
    }

    fn release(&self) -> io::Result<()> {
        if cfg!(unix) {
            // One that is left behind does no harm.
            let _ = std::fs::remove_file(&self.path);
        }
        self.file.unlock()
    }
}
