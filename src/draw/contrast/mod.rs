//! Draws the right run beside the run of a diagnosed model, open at the first step where they
//! differ.
//!
//! Each problem implements [`Contrastable`] in a file here, and `python::diagnosis` asks for the
//! [`Contrast`] that a report shows.

mod dice;
mod dragon;

use super::{Figure, legend, terminal};
use crate::diagnosis::{BoundsStyle, Diagnosable};
use crate::translation::{Phrase, paragraph, phrase};

pub struct Contrast {
    pub title: Phrase,
    /// The first step that differs, for a terminal.
    pub text: String,
    /// Every step, for a page.
    pub figure: Figure,
}

pub trait Contrastable: Diagnosable {
    /// Draws both runs on an input within the judge's limits, unless the pictures would
    /// never differ.
    fn contrast(&self, rules: &Self::Rules, bounds_style: BoundsStyle) -> Option<Contrast>;
}

/// Makes a figure with a view for each of the two runs. The right one is side 0.
fn two_sided_figure<V>(mut view: impl FnMut(&mut Figure, usize) -> V) -> (Figure, [V; 2]) {
    let mut figure = Figure::new(phrase!("contrast-heading"));
    let views =
        [(0, phrase!("contrast-right")), (1, phrase!("contrast-yours"))].map(|(side, name)| {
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
