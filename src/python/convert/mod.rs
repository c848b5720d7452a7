//! Conversions between Python's values and Rust's, which all the classes share.
//!
//! On the way in, `arguments` reads single values, `small_numbers` reads commands and cells in bulk,
//! `cells` reads a whole map, and `array` reads NumPy's arrays for both. On the way out, `results`
//! builds lists, tuples and bytes.

pub mod arguments;
pub mod array;
pub mod cells;
pub mod results;
pub mod small_numbers;
