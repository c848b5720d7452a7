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
mod table;
mod trace;
mod words;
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
        diagnosis::{
            catalogue, contrast, diagnose, labels, observe, shrink, unpredicted, unsteady,
        },
        dice::PyDice,
        errors::InputError,
        files::{Lock, decode, yaml_scalars},
        grid::PyGrid,
        output::{first_difference, first_words, surrounds},
        picture::page,
        repair::{
            edited, fingerprint, fix_seconds, search_fix, unified_diff, unset_variables,
            without_comments, woven,
        },
        sandbox::{PyConfinement, PyOutcome, PySandbox},
        statement::Statement,
        step::PyStep,
        suites::{generate, samples, suite},
        trace::PyTrace,
        words::{locale, render, set_locale, speak, width, worded, wrap},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.delattr("__all__") // The package says what is public.
    }
}

/// What `__reduce__` returns: something to call, and its arguments. Stored pickles depend on both.
type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;
