//! An input in words: what happens in it, and what its numbers mean.

use super::Direction;
use super::{Input, Position, Shape};
use crate::problem::{Describe, Feature};
use crate::translation::{Phrase, phrase};

/// How many commands are put into words.
const SPELLED: usize = 24;

impl Describe for Input {
    fn features(&self, line: Option<usize>) -> Vec<Feature> {
        let Self { board, commands } = self;
        let (shape @ Shape { rows, columns }, start) = (board.shape(), board.position());
        let (mut path, mut rolled, mut refused) = (vec![start], [false; 4], [false; 4]);
        for direction in commands.directions() {
            if line.is_some_and(|line| path.len() > line + 1) {
                break;
            }
            let next = path[path.len() - 1].toward(direction);
            let kind = if shape.contains(next) { &mut rolled } else { &mut refused };
            kind[usize::from(direction.number()) - 1] = true;
            path.extend(Some(next).filter(|&next| shape.contains(next)));
        }
        let mut visits = vec![0; shape.area()];
        path.iter().for_each(|&at| visits[shape.index(at)] += 1);
        let largest = board.cells().iter().copied().max().unwrap_or(0);

        let mut features = vec![
            Feature::new(phrase!("seen-commands"), commands.len() as i64, 20),
            Feature::new(phrase!("seen-rows"), rows, 1),
            Feature::new(phrase!("seen-columns"), columns, 1),
            Feature::new(phrase!("seen-largest-cell"), largest, 3),
            Feature::new(phrase!("seen-oblong-map"), rows != columns, 0),
            Feature::new(phrase!("seen-start-off-the-diagonal"), start.row != start.column, 0),
            Feature::new(phrase!("seen-ignored-command"), refused.contains(&true), 0),
            Feature::new(phrase!("seen-return"), visits.iter().any(|&count| count > 1), 0),
        ];
        for (command, way) in Direction::KEYS.into_iter().enumerate() {
            let is_on_that_side = |&Position { row, column }: &Position| {
                [column == columns - 1, column == 0, row == 0, row == rows - 1][command]
            };
            features.extend([
                Feature::new(phrase!("seen-roll", way = way), rolled[command], 0),
                Feature::new(phrase!("seen-wall", way = way), refused[command], 0),
                Feature::new(
                    phrase!("seen-border", way = way),
                    path.iter().any(is_on_that_side),
                    0,
                ),
            ]);
        }
        features
    }

    fn labels(&self) -> Vec<(usize, Phrase)> {
        let Self { board, commands } = self;
        let (Shape { rows, columns }, Position { row, column }) = (board.shape(), board.position());
        let count = commands.len();
        let head = phrase!(
            "label-map",
            rows = rows,
            columns = columns,
            row = row,
            column = column,
            count = count
        );
        let lines =
            (0..rows as usize).take(100).map(|row| (row + 1, phrase!("label-row", row = row)));
        let ways =
            commands.iter().take(SPELLED).map(|&number| Direction::KEYS[usize::from(number) - 1]);
        let words = ways.map(|way| phrase!("mistake-way", way = way));
        let words = words.chain((count > SPELLED).then(|| phrase!("label-more")));
        let list = words
            .reduce(|first, second: Phrase| phrase!("label-list", first = first, second = second));
        [(0, head)].into_iter().chain(lines).chain(list.map(|it| (rows as usize + 1, it))).collect()
    }
}
