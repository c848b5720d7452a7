//! Lists smaller versions of an input for the shrinker, the largest cuts first.

use std::ops::Range;

use super::make_input;
use crate::dice::{Board, Commands, Input, Position, Shape};
use crate::problem::{Shrink, Size, cuts};

/// How many numbers the first line of an input has.
const HEADER_NUMBERS: usize = 5;

impl Shrink for Input {
    fn size(&self) -> Size {
        let Self { board, commands } = self;
        Size {
            numbers: HEADER_NUMBERS + board.cells.len() + commands.len(),
            magnitude: board.cells.iter().map(|&cell| u64::from(cell)).sum(),
        }
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let Self { board, commands } = self;
        let (shape, count) = (board.shape, commands.len());
        let with_cells =
            move |cells| make_input(shape, cells, board.position.into(), commands.clone());
        let without_commands = move |cut: Range<usize>| {
            let kept = commands.directions().enumerate().filter(|(i, _)| !cut.contains(i));
            Self { board: board.clone(), commands: kept.map(|(_, direction)| direction).collect() }
        };
        let halvings = std::iter::successors(Some(count / 2), |half| Some(half / 2))
            .take_while(|&half| half > 0);

        let earlier_ends = halvings.clone().map(move |half| without_commands(count - half..count));
        let later_starts = halvings.map(|half| starting_after(self, half));
        let fewer_rows = cuts(shape.rows as usize).filter_map(|cut| without_lines(self, cut, 0..0));
        let fewer_columns =
            cuts(shape.columns as usize).filter_map(|cut| without_lines(self, 0..0, cut));
        // Two commands in a row often cancel out, and can then only be cut together.
        let fewer_commands = cuts(count)
            .chain((2..=count).filter(move |_| count > 2).map(|end| end - 2..end))
            .map(without_commands);
        let lower = move |cut: Range<usize>, most: u8| {
            let mut cells = board.cells.clone();
            cells[cut].iter_mut().for_each(|cell| *cell = most.min(*cell));
            with_cells(cells)
        };
        let lower_cells = [0, 1, 2].into_iter().flat_map(move |most| {
            std::iter::once(0..shape.area())
                .chain(cuts(shape.area()))
                .map(move |cut| lower(cut, most))
        });
        let smaller_maps = fewer_rows.chain(fewer_columns);
        earlier_ends
            .chain(later_starts)
            .chain(smaller_maps)
            .chain(fewer_commands)
            .chain(lower_cells)
    }
}

/// Makes the input that is left after some commands, but with a blank die.
fn starting_after(Input { board, commands }: &Input, skipped: usize) -> Input {
    let (mut board, mut rest) = (board.clone(), commands.directions());
    rest.by_ref().take(skipped).for_each(|direction| _ = board.roll(direction));
    let Board { shape, cells, position, .. } = board;
    make_input(shape, cells, position.into(), rest.collect::<Commands>())
}

/// Takes some rows and columns out of the map, unless that would leave none.
fn without_lines(
    Input { board, commands }: &Input,
    rows: Range<usize>,
    columns: Range<usize>,
) -> Option<Input> {
    let Shape { rows: height, columns: width } = board.shape;
    let shape = Shape::new(height as usize - rows.len(), width as usize - columns.len()).ok()?;
    let kept = board.rows().enumerate().filter(|(i, _)| !rows.contains(i));
    let cells =
        kept.flat_map(|(_, row)| [&row[..columns.start], &row[columns.end..]].concat()).collect();
    // The start moves back by as many lines as were cut before it, and stays on the map.
    let shifted = |at: i32, cut: &Range<usize>, side: i32| {
        (at - (at - cut.start as i32).clamp(0, cut.len() as i32)).min(side - 1)
    };
    let Position { row, column } = board.position;
    let start = (shifted(row, &rows, shape.rows), shifted(column, &columns, shape.columns));
    Some(make_input(shape, cells, start, commands.clone()))
}
