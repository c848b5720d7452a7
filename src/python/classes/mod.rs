//! The simulators' public classes, a file for each.
//!
//! Each class wraps a type of `crate::dice` or `crate::dragon`, and its doc comments are its Python
//! docstrings. `picture` gives every class the methods with which it draws itself.

pub mod board;
pub mod curve;
pub mod dice;
pub mod grid;
pub mod picture;
mod selection;
pub mod step;
pub mod trace;
mod trace_table;
