//! The right run beside a wrong program's, open at the first step where their states differ.

mod curves;
mod die;

use super::{Film, legend, plain};
use crate::problem::Problem;
use crate::translation::{Phrase, paragraph, phrase};

pub struct Contrast {
    pub title: Phrase,
    pub plain: String,
    pub film: Film,
}

pub trait Contrasted: Problem {
    /// `None` if the two runs never differ. Takes an input within the judge's limits.
    fn contrast(&self, rules: &Self::Rules, memory: usize) -> Option<Contrast>;
}

/// A film with a view for each of the two runs.
fn two_sided<V>(mut view: impl FnMut(&mut Film, usize) -> V) -> (Film, [V; 2]) {
    let mut film = Film::new(phrase!("contrast-heading"));
    let views =
        [(0, phrase!("contrast-right")), (1, phrase!("contrast-yours"))].map(|(side, name)| {
            film.side(name);
            view(&mut film, side)
        });
    film.key(legend::marked(), phrase!("contrast-legend"));
    (film, views)
}

/// Two pictures in text, and what they show.
fn side_by_side(
    [right, yours]: [String; 2],
    sentences: impl IntoIterator<Item = Phrase>,
) -> String {
    let right = format!("{}\n{}", phrase!("contrast-right"), right.trim_end());
    let yours = format!("{}\n{}", phrase!("contrast-yours"), yours.trim_end());
    plain::noted(plain::beside(&right, &yours), [paragraph(sentences)])
}
