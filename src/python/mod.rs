//! The extension module: conversions and thin wrappers. No rule of either problem lives here.

mod arguments;
mod array;
mod board;
mod case;
mod code;
mod curve;
mod diagnosis;
mod dice;
mod errors;
mod files;
mod grid;
mod input;
mod map;
mod output;
mod part;
mod picture;
mod repair;
mod results;
mod sandbox;
mod statement;
mod step;
mod suites;
mod syntax;
mod table;
mod trace;
mod translation;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        board::PyBoard,
        case::{PyCase, solve},
        curve::{PyCurve, bounds_class},
        diagnosis::exports as diagnosis,
        dice::PyDice,
        errors::InputError,
        files::exports as files,
        grid::PyGrid,
        output::{first_difference, first_words, surrounds},
        picture::page,
        repair::exports as repair,
        sandbox::exports as sandbox,
        statement::Statement,
        step::PyStep,
        suites::{generate, samples, suite},
        syntax::exports as syntax,
        trace::PyTrace,
        translation::{locale, render, set_locale, set_thread_locale, translate, width, wrap},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        // Python can only import from a part of an extension module that it finds in `sys.modules`.
        let modules = module.py().import("sys")?.getattr("modules")?;
        for name in ["diagnosis", "files", "repair", "sandbox", "syntax"] {
            let part = module.getattr(name)?;
            part.delattr("__all__")?;
            modules.set_item(format!("dicedragon._native.{name}"), part)?;
        }
        module.delattr("__all__") // The package says what is public.
    }
}

/// What `__reduce__` returns: something to call, and its arguments. Stored pickles depend on both.
type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;
