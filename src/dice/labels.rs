//! Says what the numbers of an input mean, for a report to show beside them.

use super::{Direction, Input, Position, Shape};
use crate::problem::MAX_LABELS;
use crate::translation::{Phrase, phrase};

/// How many commands are put into words. That fills about two lines of a terminal.
const MAX_NAMED_COMMANDS: usize = 24;

/// Makes the labels, each after the index of its line of the input.
pub fn label_lines(Input { board, commands }: &Input) -> Vec<(usize, Phrase)> {
    let Shape { rows, columns } = board.shape();
    let Position { row, column } = board.position();
    let count = commands.len();
    let header = phrase!(
        "label-map",
        rows = rows,
        columns = columns,
        row = row,
        column = column,
        count = count
    );
    let mut labels = vec![(0, header)];
    for row in (0..rows as usize).take(MAX_LABELS) {
        labels.push((row + 1, phrase!("label-row", row = row)));
    }

    let name =
        |direction: Direction| phrase!("direction-name", way = Direction::KEYS[direction.index()]);
    let mut names: Vec<_> = commands.directions().take(MAX_NAMED_COMMANDS).map(name).collect();
    if count > MAX_NAMED_COMMANDS {
        names.push(phrase!("label-more"));
    }
    let join =
        |first: Phrase, second: Phrase| phrase!("label-list", first = first, second = second);
    if let Some(list) = names.into_iter().reduce(join) {
        labels.push((rows as usize + 1, list));
    }
    labels
}
