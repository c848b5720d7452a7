//! The methods of every class that draws itself.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use std::path::PathBuf;

use crate::draw::{self, Figure};
use crate::python::errors::{wrong_type, wrong_value};

/// Gives a class its picture methods, from an expression for the `PyResult` of calling `$show`
/// with something that implements `Draw`.
macro_rules! drawable {
    ($class:ty, |$this:ident, $py:pat_param, $show:ident| $body:expr) => {
        const _: () = {
            use pyo3::types::PyDict;

            fn draw<T>(
                $this: &$class,
                $py: Python,
                $show: impl FnOnce(&dyn $crate::draw::Draw) -> T,
            ) -> PyResult<T> {
                $body
            }

            #[pymethods]
            impl $class {
                /// Write the picture to a file: a still as .svg, or a page as .html.
                fn save(&self, path: &Bound<PyAny>) -> PyResult<()> {
                    $crate::python::classes::picture::save(
                        &draw(self, path.py(), |it| it.figure())?,
                        path,
                    )
                }

                #[pyo3(signature = (include=None, exclude=None))]
                fn _repr_mimebundle_<'py>(
                    this: &Bound<'py, Self>,
                    include: Option<&Bound<PyAny>>,
                    exclude: Option<&Bound<PyAny>>,
                ) -> PyResult<Bound<'py, PyDict>> {
                    let _ = (include, exclude); // IPython does the choosing.
                    $crate::python::classes::picture::bundle(
                        this,
                        &draw(this.get(), this.py(), |it| it.figure())?,
                    )
                }

                fn __str__(&self, py: Python) -> PyResult<String> {
                    draw(self, py, |it| it.to_text())
                }
            }
        };
    };
}

pub(in crate::python) use drawable;

pub fn bundle<'py>(value: &Bound<'py, PyAny>, figure: &Figure) -> PyResult<Bound<'py, PyDict>> {
    let text = value.repr()?.to_string();
    [("text/plain", text), ("image/svg+xml", figure.to_svg()), ("text/html", figure.to_html())]
        .into_py_dict(value.py())
}

pub fn save(figure: &Figure, path: &Bound<PyAny>) -> PyResult<()> {
    let file: PathBuf =
        path.extract().map_err(|_| wrong_type("the path", path, "a str or a Path"))?;
    let content = match file.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => figure.to_svg(),
        Some(ending) if ending == "html" || ending == "htm" => figure.to_page(),
        _ => return Err(wrong_value("the path", path, "a name that ends in .svg or .html")),
    };
    // Python's own errors name the file.
    file.into_pyobject(path.py())?.call_method1("write_bytes", (content.as_bytes(),)).map(drop)
}

/// A whole page around some HTML.
#[pyfunction]
pub fn page(title: &str, body: &str) -> String {
    draw::page(title, body)
}
