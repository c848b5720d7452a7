//! An input in words: what happens in it, and what its numbers mean.

use super::Rules;
use crate::diagnosis::{Diagnosable, Feature};
use crate::dice::{Direction, Input, Position, Shape};
use crate::translation::phrase;

impl Diagnosable for Input {
    type Rules = Rules;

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
}
