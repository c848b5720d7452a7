//! What the package's Python code asks about a source, answered from its syntax tree.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::collections::HashMap;

use crate::syntax::{Language, Outline, tree};
use crate::translation::phrase;

#[pymodule(submodule, name = "syntax")]
pub mod exports {
    #[pymodule_export]
    use super::{PyLanguage, PyOutline, PyStringLiteral, fingerprint, without_comments};
}

/// The text with a space for each character of its comments. Lines and columns stay.
#[pyfunction]
pub fn without_comments(language: &str, text: &Bound<PyString>) -> String {
    tree::without_comments(language, &text.to_string_lossy())
}

/// A text that is equal for programs that are the same but for names, comments and layout.
#[pyfunction]
pub fn fingerprint(language: &str, text: &Bound<PyString>) -> String {
    tree::fingerprint(language, &text.to_string_lossy())
}

/// One of the five languages. `Language(name)` takes any name that it goes by.
#[pyclass(name = "Language", module = "dicedragon._native.syntax", frozen)]
pub struct PyLanguage(Language);

#[pymethods]
impl PyLanguage {
    #[new]
    fn new(name: &Bound<PyAny>) -> PyResult<Self> {
        if let Some(language) = Language::named(&name.str()?.to_string_lossy()) {
            return Ok(Self(language));
        }
        let known = Language::ALL.map(Language::name).join(", ");
        let message = phrase!("error-language", found = name.repr()?.to_string(), known = known);
        Err(PyValueError::new_err(message.to_string()))
    }

    #[staticmethod]
    fn all() -> Vec<Self> {
        Language::ALL.map(Self).into()
    }

    /// Guesses the language from the text, and from its Markdown fence's label if it has one.
    /// Returns None if it is no program.
    #[staticmethod]
    #[pyo3(signature = (text, label=None))]
    fn guess(text: &Bound<PyString>, label: Option<&Bound<PyString>>) -> Option<Self> {
        let label = label.map(|label| label.to_string_lossy()).unwrap_or_default();
        Outline::guess_language(&text.to_string_lossy(), &label).map(Self)
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    #[getter]
    fn extensions(&self) -> &'static [&'static str] {
        self.0.extensions()
    }

    #[getter]
    fn line_comment(&self) -> &'static str {
        self.0.line_comment()
    }
}

/// A string literal of a source. `src/syntax/outline/strings.rs` describes its fields.
#[pyclass(name = "StringLiteral", module = "dicedragon._native.syntax", frozen, get_all)]
pub struct PyStringLiteral {
    text: String,
    line: usize,
    callee: String,
    is_prompt: bool,
}

/// A parsed source. `src/syntax/outline/` describes each method.
#[pyclass(name = "Outline", module = "dicedragon._native.syntax", frozen)]
pub struct PyOutline(Outline);

#[pymethods]
impl PyOutline {
    #[new]
    fn new(language: &Bound<PyAny>, text: &Bound<PyString>) -> PyResult<Self> {
        let (py, language) = (text.py(), PyLanguage::new(language)?.0);
        let text = text.to_string_lossy().into_owned();
        Ok(Self(py.detach(|| Outline::new(language, text))))
    }

    fn strings(&self) -> Vec<PyStringLiteral> {
        let strings = self.0.strings().into_iter().map(|string| PyStringLiteral {
            text: string.text.into(),
            line: string.line,
            callee: string.callee.into(),
            is_prompt: string.is_prompt,
        });
        strings.collect()
    }

    fn name_counts(&self) -> HashMap<&str, usize> {
        self.0.name_counts().into_iter().collect()
    }

    fn defined_symbols(&self) -> Vec<&str> {
        self.0.symbols().defined
    }

    fn declared_symbols(&self) -> Vec<&str> {
        self.0.symbols().declared
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn imported_paths(&self) -> Vec<String> {
        self.0.imported_paths()
    }

    fn top_level_functions(&self) -> Vec<&str> {
        self.0.top_level_functions()
    }

    fn is_es_module(&self) -> bool {
        self.0.is_es_module()
    }

    fn package(&self) -> String {
        self.0.package()
    }

    fn with_package(&self, package: &str) -> String {
        self.0.with_package(package)
    }

    fn public_class(&self) -> Option<&str> {
        self.0.public_class()
    }

    fn own_headers(&self) -> Vec<&str> {
        self.0.own_headers()
    }

    fn system_headers(&self) -> Vec<&str> {
        self.0.system_headers()
    }

    fn leading_headers(&self) -> Vec<&str> {
        self.0.leading_headers()
    }

    fn macros(&self) -> Vec<&str> {
        self.0.macros()
    }

    fn has_main(&self) -> bool {
        self.0.has_main()
    }

    fn as_namespace_body(&self) -> String {
        self.0.as_namespace_body()
    }

    fn array_length(&self, name: &str) -> Option<i64> {
        self.0.array_length(name)
    }

    fn has_compound_elements(&self) -> bool {
        self.0.has_compound_elements()
    }

    fn address_lines(&self) -> Vec<usize> {
        self.0.address_lines()
    }

    fn with_addressed_arrays_wrapped(&self, function: &str) -> String {
        self.0.with_addressed_arrays_wrapped(function)
    }
}
