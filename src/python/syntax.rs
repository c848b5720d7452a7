//! What the package's Python code asks about a source, answered from its syntax tree.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::syntax::tree;

#[pymodule(submodule, name = "syntax")]
pub mod exports {
    #[pymodule_export]
    use super::{fingerprint, without_comments};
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
