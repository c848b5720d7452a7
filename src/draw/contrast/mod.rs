//! Draws the right run beside the run of a diagnosed model, open at the first step where they
//! differ.
//!
//! Each problem implements [`Contrastable`] in a file here, and `python::diagnosis` asks for the
//! [`Contrast`] that a report shows. In these files `right` is the correct run, and `yours` the
//! model's, as the report calls them.

mod dice;
mod dragon;

use super::{Figure, legend, terminal};
use crate::diagnosis::{BoundsStyle, Diagnosable};
use crate::translation::{Phrase, paragraph, phrase};

/// The pictures of the right run and of a model's.
pub struct Contrast {
    pub title: Phrase,
    /// The first step that differs, for a terminal.
    pub text: String,
    /// Every step, for a page.
    pub figure: Figure,
}

/// A problem whose models can be drawn.
pub trait Contrastable: Diagnosable {
    /// Draws both runs on an input within the judge's limits, unless the pictures would
    /// never differ.
    fn contrast(&self, rules: &Self::Rules, bounds_style: BoundsStyle) -> Option<Contrast>;
}

/// Makes a figure with a view for each of the two runs: the correct one is side 0, and the model's
/// is side 1.
fn two_sided_figure<V>(mut view: impl FnMut(&mut Figure, usize) -> V) -> (Figure, [V; 2]) {
    let mut figure = Figure::new(phrase!("contrast-heading"));
    let sides = [(0, phrase!("contrast-right")), (1, phrase!("contrast-yours"))];
    let views = sides.map(|(side, name)| {
        figure.add_group(name);
        view(&mut figure, side)
    });
    figure.add_legend(legend::marker(), phrase!("contrast-legend"));
    (figure, views)
}

/// Lays out two pictures in text, with what they show below them.
fn side_by_side(
    [right, yours]: [String; 2],
    sentences: impl IntoIterator<Item = Phrase>,
) -> String {
    let right = format!("{}\n{}", phrase!("contrast-right"), right.trim_end());
    let yours = format!("{}\n{}", phrase!("contrast-yours"), yours.trim_end());
    terminal::with_notes(terminal::side_by_side(&right, &yours), [paragraph(sentences)])
}
