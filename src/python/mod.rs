//! The extension module: conversions and thin wrappers. No rule of either problem lives here.

mod arguments;
mod array;
mod board;
mod case;
mod checking;
mod code;
mod curve;
mod dice;
mod errors;
mod files;
mod grid;
mod input;
mod picture;
mod results;
mod sandbox;
mod trace;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        board::PyBoard,
        case::{PyCase, solve},
        checking::{
            Statement, diagnose, first_difference, foresee, generate, samples, shrink, suite,
            surrounds,
        },
        curve::{PyCurve, bounds_class},
        dice::PyDice,
        errors::InputError,
        files::{decode, yaml_scalars},
        grid::PyGrid,
        picture::page,
        sandbox::{Outcome, PyConfinement, PySandbox},
        trace::{PyStep, PyTrace},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.delattr("__all__") // The package says what is public.
    }
}

/// What `__reduce__` returns: something to call, and its arguments. Stored pickles depend on both.
type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;
