//! What the package's Python code needs for files, and its standard library lacks: guessing an
//! encoding, reading YAML, and a lock that works on every system.

use encoding_rs::Encoding;
use parking_lot::Mutex;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saphyr_parser::{Event, Parser};
use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;

#[pymodule(submodule, name = "files")]
pub mod exports {
    #[pymodule_export]
    use super::{Lock, decode, guess_encoding, yaml_scalars};
}

/// The text of a source file or a file name, in whichever encoding it was saved. Where the bytes
/// leave a doubt, Korean's encodings are preferred.
#[pyfunction]
pub fn decode(content: &[u8]) -> String {
    detect_encoding(content).decode(content).0.into_owned()
}

/// The web's name for the encoding that `decode` reads some bytes in.
#[pyfunction]
pub fn guess_encoding(content: &[u8]) -> &'static str {
    detect_encoding(content).name()
}

fn detect_encoding(content: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(content) {
        return marked;
    }
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(content, true);
    detector.guess(Some(b"kr"), chardetng::Utf8Detection::Allow)
}

/// Scalars that lie deeper than this are skipped, so that copying their paths stays cheap.
const MAX_YAML_DEPTH: usize = 8;

/// A YAML mapping or sequence whose end has not been read yet.
struct OpenCollection {
    is_mapping: bool,
    /// How many nodes it has had. In a mapping, keys and values both count.
    nodes: usize,
    /// The key or the index of the value that comes next.
    key: String,
}

impl OpenCollection {
    fn new(is_mapping: bool) -> Self {
        Self { is_mapping, nodes: 0, key: "0".into() }
    }

    fn expects_key(&self) -> bool {
        self.is_mapping && self.nodes.is_multiple_of(2)
    }

    fn finish_node(&mut self) {
        self.nodes += 1;
        if !self.is_mapping {
            self.key = self.nodes.to_string();
        }
    }
}

/// The scalars of a YAML text, or those under the key `within`, each with the keys and indices that
/// lead to it. No tree is built, since a class's metadata can be tens of megabytes.
#[pyfunction]
#[pyo3(signature = (text, within=None))]
pub fn yaml_scalars(text: &str, within: Option<&str>) -> PyResult<Vec<(Vec<String>, String)>> {
    let mut open = Vec::<OpenCollection>::new();
    let mut scalars = Vec::new();
    for event in Parser::new_from_str(text) {
        let (event, _) = event.map_err(|error| PyValueError::new_err(error.to_string()))?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                open.push(OpenCollection::new(matches!(event, Event::MappingStart(..))));
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => drop(open.pop()),
            Event::Scalar(value, ..) => {
                if let Some(parent) = open.last_mut().filter(|parent| parent.expects_key()) {
                    parent.key = value.into();
                } else if open.len() <= MAX_YAML_DEPTH
                    && within.is_none_or(|key| open.iter().any(|parent| parent.key == key))
                {
                    let path = open.iter().map(|parent| parent.key.clone()).collect();
                    scalars.push((path, value.into()));
                }
            }
            Event::Alias(_) => {}
            _ => continue,
        }
        if let Some(parent) = open.last_mut() {
            parent.finish_node();
        }
    }
    Ok(scalars)
}

#[cfg(windows)]
const SHARE_READ_AND_WRITE: u32 = 3;
#[cfg(windows)]
const SHARING_VIOLATION: i32 = 32;

/// A lock on a file, which the system releases if the process dies.
#[pyclass(frozen, module = "dicedragon._native.files")]
pub struct Lock {
    /// This is None once the lock has been released.
    file: Mutex<Option<File>>,
    path: PathBuf,
}

#[pymethods]
impl Lock {
    /// Takes the lock without waiting, or gives None while another has it.
    #[staticmethod]
    fn try_acquire(path: PathBuf) -> io::Result<Option<Self>> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        // On Windows the file cannot be removed while anyone has it open, nor opened meanwhile.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_WRITE);
        let file = match options.create(true).write(true).truncate(false).open(&path) {
            #[cfg(windows)]
            Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => return Ok(None),
            other => other?,
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            other => other?,
        }
        // Its last holder may have removed the file since it was opened here.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) == 0 {
            return Ok(None);
        }
        Ok(Some(Self { file: Mutex::new(Some(file)), path }))
    }

    /// Gives up the lock by closing its file, and removes that. A file that is left behind, because
    /// another has opened it since, does no harm.
    fn release(&self) {
        // Unix must remove it while it is still locked, and Windows can only once it is closed.
        let file = self.file.lock().take();
        let _still_locked = file.filter(|_| cfg!(unix));
        std::fs::remove_file(&self.path).ok();
    }
}
