//! The methods with which a class draws itself: `save`, `__str__`, and a notebook's display.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use std::path::PathBuf;

use crate::draw::Figure;
use crate::python::errors::{wrong_type, wrong_value};

/// Gives a class those methods. `$body` must call `$show` with the value's picture, which is
/// anything that implements `Draw`, and give what that returns as a `PyResult`.
///
/// If some values of the class have no picture, `if` names the method that says whether one has,
/// and `else` the method that gives its text without one.
macro_rules! picture_methods {
    (
        $class:ty,
        |$this:ident, $py:pat_param, $show:ident| $body:expr
        $(, if $has_picture:ident else $plain_text:ident)?
    ) => {
        const _: () = {
            use pyo3::types::PyDict;
            use $crate::python::classes::picture;

            fn draw<T>(
                $this: &$class,
                $py: Python,
                $show: impl FnOnce(&dyn $crate::draw::Draw) -> T,
            ) -> PyResult<T> {
                $body
            }

            #[pymethods]
            impl $class {
                /// Write the picture to a file: an image as .svg, or a page as .html.
                fn save(&self, path: &Bound<PyAny>) -> PyResult<()> {
                    picture::save(&draw(self, path.py(), |picture| picture.figure())?, path)
                }

                #[pyo3(signature = (include=None, exclude=None))]
                fn _repr_mimebundle_<'py>(
                    this: &Bound<'py, Self>,
                    include: Option<&Bound<PyAny>>,
                    exclude: Option<&Bound<PyAny>>,
                ) -> PyResult<Bound<'py, PyDict>> {
                    let _ = (include, exclude); // IPython does the choosing.
                    $(if !this.get().$has_picture() {
                        return picture::plain_mime_bundle(this);
                    })?
                    let figure = draw(this.get(), this.py(), |picture| picture.figure())?;
                    picture::mime_bundle(this, &figure)
                }

                fn __str__(&self, py: Python) -> PyResult<String> {
                    $(if !self.$has_picture() {
                        return self.$plain_text();
                    })?
                    draw(self, py, |picture| picture.to_text())
                }
            }
        };
    };
}

pub(in crate::python) use picture_methods;

/// The forms of a value among which a notebook chooses.
pub fn mime_bundle<'py>(
    value: &Bound<'py, PyAny>,
    figure: &Figure,
) -> PyResult<Bound<'py, PyDict>> {
    let text = value.repr()?.to_string();
    [("text/plain", text), ("image/svg+xml", figure.to_svg()), ("text/html", figure.to_html())]
        .into_py_dict(value.py())
}

/// The one form that a notebook gets of a value without a picture.
pub fn plain_mime_bundle<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    [("text/plain", value.repr()?)].into_py_dict(value.py())
}

/// Writes a figure in the format that the ending of a path names.
pub fn save(figure: &Figure, path: &Bound<PyAny>) -> PyResult<()> {
    let file: PathBuf =
        path.extract().map_err(|_| wrong_type("the path", path, "a str or a Path"))?;
    let content = match file.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => figure.to_svg(),
        Some(ending) if ending == "html" || ending == "htm" => figure.to_page(),
        _ => return Err(wrong_value("the path", path, "a name that ends in .svg or .html")),
    };
    // Python writes the file, since its errors name the file and Rust's do not.
    file.into_pyobject(path.py())?.call_method1("write_bytes", (content.as_bytes(),)).map(drop)
}
