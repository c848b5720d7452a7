//! Pictures of every value: SVG, a page with a player, and plain text.
//!
//! However large a value is, its picture is small and quick, and says what it leaves out.

mod case;
mod contrast;
mod dice;
mod dragon;
mod figure;
mod legend;
mod svg;
mod terminal;

pub use case::CasePicture;
pub use contrast::Contrastable;
pub use dice::trace::TracePicture;
pub use dragon::grid::GridPicture;
pub use figure::{Figure, Items, page};

use crate::error::Result;

pub trait Draw {
    fn figure(&self) -> Figure;

    /// The picture for a terminal, within 100 columns.
    fn to_text(&self) -> String;
}

/// A line of the answer, from 0, at which a picture opens.
#[derive(Clone, Copy)]
pub struct Focus {
    pub line: usize,
    /// Whether to keep only the steps near it, as a report does, of which a course writes thousands.
    pub is_brief: bool,
}

/// How a problem's input is drawn.
pub trait Illustrate {
    fn items(&self) -> Items;

    /// Calls `show` with the picture.
    fn illustrate<T>(
        &self,
        answer: &str,
        focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T>;
}
