//! The extension module `dicedragon._native`. No rule of either problem lives here.
//!
//! `classes` has the simulators' public classes, and `case` and `suites` have the problems as text.
//! Each serves both problems through `input`. `convert`, `errors` and `interrupts` are what they
//! all share. Every other file offers one part of the crate to the package's own Python code.

mod built_in_info;
mod case;
mod choices;
mod classes;
mod convert;
mod diagnosis;
mod errors;
mod files;
mod input;
mod interrupts;
mod markdown;
mod output;
mod repair;
mod sandbox;
mod suites;
mod syntax;
mod translation;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        built_in_info::BuiltInInfo,
        case::{PyCase, solve},
        choices::shrink_choices,
        classes::board::PyBoard,
        classes::curve::{PyCurve, bounds_class},
        classes::dice::PyDice,
        classes::grid::PyGrid,
        classes::step::PyStep,
        classes::trace::PyTrace,
        diagnosis::exports as diagnosis,
        errors::InputError,
        files::exports as files,
        markdown::exports as markdown,
        output::{contains_answer, first_difference, first_words},
        repair::exports as repair,
        sandbox::exports as sandbox,
        suites::{generate, read_seed, samples, suite},
        syntax::exports as syntax,
        translation::{locale, render, set_locale, set_thread_locale, translate, width, wrap},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        // Python can only import from a part of an extension module that it finds in `sys.modules`.
        let modules = module.py().import("sys")?.getattr("modules")?;
        for name in ["diagnosis", "files", "markdown", "repair", "sandbox", "syntax"] {
            let part = module.getattr(name)?;
            part.delattr("__all__")?;
            modules.set_item(format!("dicedragon._native.{name}"), part)?;
        }
        module.delattr("__all__") // The package says what is public.
    }
}

/// What `__reduce__` returns: something to call, and its arguments. Stored pickles depend on both.
type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;
