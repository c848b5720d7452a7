//! Says what the numbers of an input mean, for a report to show beside them.

use super::{Direction, Input};
use crate::problem::MAX_LABELS;
use crate::translation::{Phrase, phrase};

/// Makes the labels, each after the index of its line of the input.
pub fn label_lines(Input { curves }: &Input) -> Vec<(usize, Phrase)> {
    let mut labels = vec![phrase!("label-curves", count = curves.len())];
    for curve in curves.iter().take(MAX_LABELS) {
        let [x, y, direction, generation] = curve.numbers();
        let way = Direction::KEYS[direction as usize];
        labels.push(phrase!("label-curve", x = x, y = y, way = way, generation = generation));
    }
    labels.into_iter().enumerate().collect()
}
