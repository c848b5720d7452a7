//! The right run beside a wrong program's, open at the first step where their states differ.

mod curves;
mod die;

use super::{Figure, legend, terminal};
use crate::problem::Problem;
use crate::translation::{Phrase, paragraph, phrase};

pub struct Contrast {
    pub title: Phrase,
    pub plain: String,
    pub figure: Figure,
}

pub trait Contrasted: Problem {
    /// `None` if the two runs never differ. Takes an input within the judge's limits.
    fn contrast(&self, rules: &Self::Rules, memory: usize) -> Option<Contrast>;
}

/// A figure with a view for each of the two runs.
fn two_sided<V>(mut view: impl FnMut(&mut Figure, usize) -> V) -> (Figure, [V; 2]) {
    let mut figure = Figure::new(phrase!("contrast-heading"));
    let views =
        [(0, phrase!("contrast-right")), (1, phrase!("contrast-yours"))].map(|(side, name)| {
            figure.add_group(name);
            view(&mut figure, side)
        });
    figure.add_legend(legend::marker(), phrase!("contrast-legend"));
    (figure, views)
}

/// Two pictures in text, and what they show.
fn side_by_side(
    [right, yours]: [String; 2],
    sentences: impl IntoIterator<Item = Phrase>,
) -> String {
    let right = format!("{}\n{}", phrase!("contrast-right"), right.trim_end());
    let yours = format!("{}\n{}", phrase!("contrast-yours"), yours.trim_end());
    terminal::with_notes(terminal::side_by_side(&right, &yours), [paragraph(sentences)])
}
