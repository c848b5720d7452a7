//! Translation and templates, for the package's own Python code.

use minijinja::value::Serde;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyInt, PyString, PyTuple};
use unicode_width::UnicodeWidthStr;

use super::errors::wrong_value;
use crate::templates;
use crate::translation::{self, Argument, Locale, Phrase};

/// Reads the name of a locale, if one is given.
fn read_locale(value: Option<&Bound<PyAny>>) -> PyResult<Option<Locale>> {
    let known = |value: &Bound<PyAny>| {
        let locale = value.extract::<&str>().ok().and_then(Locale::named);
        locale.ok_or_else(|| wrong_value("the locale", value, "'en' or 'ko'"))
    };
    value.map(known).transpose()
}

/// Choose the language of reports, pictures and input errors: "en", "ko", or None for the system's.
#[pyfunction]
pub fn set_locale(locale: Option<&Bound<PyAny>>) -> PyResult<()> {
    read_locale(locale)?.unwrap_or_else(Locale::of_the_system).set_for_process();
    Ok(())
}

/// The code of this thread's locale: "en" or "ko".
#[pyfunction]
pub fn locale() -> &'static str {
    Locale::current().code()
}

/// Sets the locale of this thread alone, and gives what to restore.
#[pyfunction]
pub fn set_thread_locale(locale: Option<&Bound<PyAny>>) -> PyResult<Option<&'static str>> {
    Ok(Locale::set_for_thread(read_locale(locale)?).map(Locale::code))
}

/// The sentence for a key in the current locale, or None if the catalogue has no such sentence.
#[pyfunction]
pub fn translate(key: String, arguments: &Bound<PyDict>) -> PyResult<Option<String>> {
    let argument = |(name, value): (Bound<PyAny>, Bound<PyAny>)| {
        let value = match value.is_exact_instance_of::<PyInt>().then(|| value.extract()) {
            Some(Ok(number)) => Argument::Number(number),
            _ => Argument::Text(value.str()?.to_string_lossy().into()),
        };
        Ok((name.extract()?, value))
    };
    let arguments = arguments.iter().map(argument).collect::<PyResult<_>>()?;
    Ok(Phrase { key, arguments }.translate())
}

/// A phrase goes to Python as `(key, arguments)`, which `Phrase.from_native` takes.
impl<'py> IntoPyObject<'py> for Phrase {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let argument = |(name, value)| match value {
            Argument::Number(number) => Ok((name, number.into_bound_py_any(py)?)),
            Argument::Text(text) => Ok((name, text.into_bound_py_any(py)?)),
            Argument::Phrase(phrase) => Ok((name, phrase.into_bound_py_any(py)?)),
        };
        let arguments = self.arguments.into_iter().map(argument).collect::<PyResult<Vec<_>>>()?;
        (self.key, arguments.into_py_dict(py)?).into_pyobject(py)
    }
}

/// The lines of a text that is broken to fit a number of columns.
#[pyfunction]
pub fn wrap(text: &Bound<PyString>, width: usize) -> Vec<String> {
    translation::wrap(&text.to_string_lossy(), width)
}

/// How many columns a text takes in a terminal.
#[pyfunction]
pub fn width(text: &Bound<PyString>) -> usize {
    text.to_string_lossy().width()
}

/// Fills a template from a JSON object.
#[pyfunction]
pub fn render(name: &str, context: &str) -> PyResult<String> {
    let context: serde_json::Value =
        serde_json::from_str(context).map_err(|error| PyValueError::new_err(error.to_string()))?;
    templates::render(name, Serde(context))
        .map_err(|error| PyRuntimeError::new_err(error.to_string()))
}
