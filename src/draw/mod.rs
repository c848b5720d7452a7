//! Pictures of every value, as SVG, as a page with a player, and as text for a terminal.
//!
//! A value that can be shown implements [`Draw`], which gives its text and its [`Figure`]. A figure
//! is a list of frames that knows neither problem, and `figure/` turns it into SVG or HTML. `dice/`
//! and `dragon/` make the figures of each problem out of the shapes in `svg`, and implement
//! [`Illustrate`] for its input. `contrast/` puts a wrong run beside the right one.
//!
//! `src/python/` is the only caller. However large a value is, its picture is small and quick to
//! make, and says what it leaves out.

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
pub use figure::{Figure, InputLayout};

use crate::error::Result;

/// A value that can be shown.
pub trait Draw {
    /// The picture for a notebook, a page or a file.
    fn figure(&self) -> Figure;

    /// The picture for a terminal, within 100 columns.
    fn to_text(&self) -> String;
}

/// The moment at which the picture of an input opens.
#[derive(Clone, Copy)]
pub struct Focus {
    /// The line of the answer that is printed at that moment, from 0.
    pub line: usize,
    /// Whether to keep only the steps near it. A report does, since a course writes thousands.
    pub is_brief: bool,
}

/// How a problem's input is drawn.
pub trait Illustrate {
    /// Where the commands or curves are in the input's text, so that a player can link to them.
    fn layout(&self) -> InputLayout;

    /// Calls `show` with the picture, which borrows from values that are made for the call.
    fn illustrate<T>(
        &self,
        answer: &str,
        focus: Option<Focus>,
        show: impl FnOnce(&dyn Draw) -> T,
    ) -> Result<T>;
}
