//! Converts Markdown to HTML or TeX, for the statement of a course's own problem.

use pyo3::prelude::*;

use crate::markdown;

#[pymodule(submodule, name = "markdown")]
pub mod exports {
    #[pymodule_export]
    use super::{escape_tex, to_html, to_tex};
}

/// The HTML of some Markdown. Any HTML that it holds is shown as text.
#[pyfunction]
pub fn to_html(text: &str) -> String {
    markdown::to_html(text)
}

/// The TeX of some Markdown.
#[pyfunction]
pub fn to_tex(text: &str) -> String {
    markdown::to_tex(text)
}

/// Escapes the characters that TeX would not print as they are.
#[pyfunction]
pub fn escape_tex(text: &str) -> String {
    markdown::escape_tex(text)
}
