//! Pictures of the dragon problem.

mod curve;
pub(super) mod grid;
mod plot;
pub(super) mod shapes;
mod text_canvas;

use super::{Draw, Focus, GridPicture, Illustrate, Items};
use crate::dragon;
use crate::error::Result;

impl Illustrate for dragon::Input {
    fn items(&self) -> Items {
        Items { after: 1, words_each: 4 }
    }

    fn illustrate<T>(
        &self,
        answer: &str,
        _: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T> {
        Ok(show(&GridPicture { curves: &self.curves, squares: answer.trim().parse().unwrap_or(0) }))
    }
}
