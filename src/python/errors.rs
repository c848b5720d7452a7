//! Turns the core's errors into Python exceptions, and words the errors about a call's arguments.

use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::error::{Error, abridge};

pyo3::create_exception!(
    dicedragon,
    InputError,
    PyValueError,
    "A problem's input breaks its format or its limits. `line` and `column` say where, from 1."
);

impl From<Box<Error>> for PyErr {
    fn from(error: Box<Error>) -> Self {
        let message = error.to_string();
        match *error {
            Error::At { line, column, .. } => Python::attach(|py| {
                let error = InputError::new_err(message);
                let value = error.value(py);
                let placed = value.setattr("line", line).and(value.setattr("column", column));
                placed.err().unwrap_or(error)
            }),
            Error::System(error) => error.into(),
            Error::OutOfMemory => PyMemoryError::new_err(message),
            Error::Interrupted => PyKeyboardInterrupt::new_err(()),
            _ => PyValueError::new_err(message),
        }
    }
}

/// A value's `repr`, short enough for a message.
pub fn quote(value: &Bound<PyAny>) -> String {
    value.repr().map_or("too large to show".into(), |repr| abridge(&repr.to_string()))
}

/// A value's short `repr`, followed by the name of its type.
pub fn quote_with_type(value: &Bound<PyAny>) -> String {
    let kind = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    format!("{} ({kind})", quote(value))
}

/// A `TypeError` that says what `name` is, and what is allowed in its place.
pub fn wrong_type(name: &str, value: &Bound<PyAny>, allowed: &str) -> PyErr {
    PyTypeError::new_err(format!("{name} is {}, but must be {allowed}", quote_with_type(value)))
}

/// A `ValueError` that says what `name` is, and what is allowed in its place.
pub fn wrong_value(name: &str, value: &Bound<PyAny>, allowed: &str) -> PyErr {
    PyValueError::new_err(format!("{name} is {}, but must be {allowed}", quote(value)))
}
