//! `Dice`, and the reading of the commands that roll one.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyInt, PyString};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

use super::picture::picture_methods;
use crate::dice::{COMMAND, COMMANDS, Commands, Die, Direction, Face};
use crate::error::{HEAVY_WORK, Limit};
use crate::python::convert::arguments::integer;
use crate::python::convert::small_numbers::SmallNumber;
use crate::python::errors::quote;
use crate::python::{Reduced, interrupts};

pub const DIRECTIONS: SmallNumber =
    SmallNumber { field: COMMAND, letters: Direction::LETTERS, limit: COMMANDS };

type Faces = (u8, u8, u8, u8, u8, u8);

/// A die as it lies: a number in 0..255 on each face, 0 unless given. Immutable.
///
/// Dice are ordered as their `faces` are.
#[pyclass(name = "Dice", module = "dicedragon", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct PyDice(pub Die);

/// An argument that may be left out. Unlike with an `Option`, passing `None` does not leave it out.
struct OptionalFace<'py>(Option<Bound<'py, PyAny>>);

const ABSENT: OptionalFace = OptionalFace(None);

impl<'py> FromPyObject<'_, 'py> for OptionalFace<'py> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(Some(value.to_owned())))
    }
}

#[pymethods]
impl PyDice {
    #[new]
    #[pyo3(
        signature = (top=ABSENT, north=ABSENT, east=ABSENT, west=ABSENT, south=ABSENT, bottom=ABSENT),
        text_signature = "(top=0, north=0, east=0, west=0, south=0, bottom=0)"
    )]
    fn new(
        top: OptionalFace,
        north: OptionalFace,
        east: OptionalFace,
        west: OptionalFace,
        south: OptionalFace,
        bottom: OptionalFace,
    ) -> PyResult<Self> {
        let mut die = Die::default();
        let given = [&top.0, &north.0, &east.0, &west.0, &south.0, &bottom.0];
        for (face, value) in Face::ALL.into_iter().zip(given) {
            if let Some(value) = value {
                die.0[face as usize] = integer(value, face.field())? as u8;
            }
        }
        Ok(Self(die))
    }

    /// The die of the statement's net: 1 on top, 2 north, 3 east, and opposite faces sum to 7.
    #[staticmethod]
    fn standard() -> Self {
        Self(Die::STANDARD)
    }

    /// `(top, north, east, west, south, bottom)`.
    #[getter]
    fn faces(&self) -> Faces {
        self.0.0.into()
    }

    /// The number that faces up.
    #[getter]
    fn top(&self) -> u8 {
        self.0[Face::Top]
    }

    /// The number that faces north.
    #[getter]
    fn north(&self) -> u8 {
        self.0[Face::North]
    }

    /// The number that faces east.
    #[getter]
    fn east(&self) -> u8 {
        self.0[Face::East]
    }

    /// The number that faces west.
    #[getter]
    fn west(&self) -> u8 {
        self.0[Face::West]
    }

    /// The number that faces south.
    #[getter]
    fn south(&self) -> u8 {
        self.0[Face::South]
    }

    /// The number that touches the map.
    #[getter]
    fn bottom(&self) -> u8 {
        self.0[Face::Bottom]
    }

    /// The die after tipping over in a direction, or in each of several.
    ///
    /// A direction is a `Direction`, its letter, or its number or digit (1 east, 2 west, 3 north,
    /// 4 south).
    fn rolled(&self, directions: &Bound<PyAny>) -> PyResult<Py<Self>> {
        let py = directions.py();
        let is_one = directions.is_exact_instance_of::<PyInt>()
            || match directions.cast::<PyString>() {
                Ok(letters) => letters.len()? == 1,
                Err(_) => directions.len().is_err() && !directions.hasattr("__iter__")?,
            };
        if is_one {
            let direction = Direction::from_number(DIRECTIONS.read_one(directions)?);
            return intern(py, self.0.rolled(direction));
        }
        let commands = read_commands(directions, COMMANDS)?;
        let is_heavy = commands.len() >= HEAVY_WORK;
        intern(py, interrupts::run(py, is_heavy, |poll| self.0.rolled_along(&commands, poll))?)
    }

    /// The 24 ways that this die can lie, in a fixed order, starting with itself.
    fn orientations(&self) -> Vec<Self> {
        self.0.orientations().map(Self).collect()
    }

    /// A die with the named faces changed, as in `die.replace(bottom=0)`.
    #[pyo3(signature = (**faces))]
    fn replace(&self, faces: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let mut die = self.0;
        for (name, value) in faces.into_iter().flatten() {
            let text = name.cast::<PyString>()?.to_string_lossy();
            let Some(face) = Face::ALL.into_iter().find(|face| face.name() == text) else {
                let (name, faces) = (quote(&name), Face::ALL.map(Face::name).join(", "));
                return Err(PyTypeError::new_err(format!(
                    "{name} is not a face: they are {faces}"
                )));
            };
            die.0[face as usize] = integer(&value, face.field())? as u8;
        }
        Ok(Self(die))
    }

    pub fn __repr__(&self) -> String {
        let faces = Face::ALL.map(|face| format!("{}={}", face.name(), self.0[face]));
        format!("Dice({})", faces.join(", "))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Faces> {
        Ok((py.get_type::<Self>().into_any(), self.faces()))
    }
}

/// The Python object for a die, which is reused where it can be.
///
/// A die that keeps rolling has only 24 orientations, and making an object for one takes a third of
/// the call's time. So each slot of a small cache keeps the first die that hashes to it.
#[inline]
fn intern(py: Python, die: Die) -> PyResult<Py<PyDice>> {
    static CACHE: [PyOnceLock<Py<PyDice>>; 1024] = [const { PyOnceLock::new() }; _];
    let slot = &CACHE[FxBuildHasher.hash_one(die) as usize % CACHE.len()];
    let cached = slot.get_or_try_init(py, || Py::new(py, PyDice(die)))?;
    if cached.get().0 == die { Ok(cached.clone_ref(py)) } else { Py::new(py, PyDice(die)) }
}

/// Reads commands from a string, an array or any iterable. Those in `bytes` are not copied.
pub fn read_commands<'a>(value: &'a Bound<PyAny>, limit: Limit) -> PyResult<Commands<'a>> {
    if let Ok(bytes) = value.cast::<pyo3::types::PyBytes>() {
        return Ok(Commands::new(bytes.as_bytes())?);
    }
    let mut numbers = Vec::new();
    SmallNumber { limit, ..DIRECTIONS }.read_many(value, "commands", &mut numbers)?;
    Ok(Commands::new(numbers)?)
}

picture_methods!(PyDice, |this, _, show| Ok(show(&this.0)));
