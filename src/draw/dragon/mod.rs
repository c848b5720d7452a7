//! Pictures of the dragon problem.
//!
//! `curve` shows one curve growing, and `grid` shows several with their squares. [`shapes::Shapes`]
//! holds any points, paths and squares, such as a wrong program's. All three draw SVG through a
//! [`plot::Plot`], and text through a [`text_canvas::TextCanvas`].

mod curve;
pub(super) mod grid;
mod plot;
pub(super) mod shapes;
mod text_canvas;

use super::{Draw, Focus, GridPicture, Illustrate, InputLayout};
use crate::dragon::Input;
use crate::error::Result;

impl Illustrate for Input {
    fn layout(&self) -> InputLayout {
        // N comes first, and then x, y, d and g for each curve.
        InputLayout { words_before_items: 1, words_per_item: 4 }
    }

    fn illustrate<T>(
        &self,
        answer: &str,
        _focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T> {
        // The answer is the count of squares, which may take seconds to work out again.
        let squares = answer.trim().parse().unwrap_or(0);
        Ok(show(&GridPicture { curves: &self.curves, squares }))
    }
}
