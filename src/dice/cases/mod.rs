//! Makes inputs: random ones here, designed ones in `edges`, and cut-down ones in `smaller`.
//!
//! Users store seeds, so no number here may change, nor the order in which they are drawn.

mod edges;
mod smaller;

use super::{
    Board, CELLS, Commands, Die, Direction, Input, MAX_CELL, MAX_COMMANDS, MAX_SIDE, Position,
    Shape,
};
use crate::error::{Field, Poll, Result};
use crate::memory::try_with_capacity;
use crate::problem::{Generate, NamedInput};
use crate::random::Random;

/// How many numbers are drawn between two polls, which is a few milliseconds' worth.
const POLL_INTERVAL: usize = 1 << 18;

/// Makes an input with a blank die, and sets its start cell to 0, as the judge's always is.
fn make_input(
    shape: Shape,
    cells: Vec<u8>,
    (row, column): (i32, i32),
    commands: Commands<'static>,
) -> Input {
    let position = Position { row, column };
    let mut board = Board { shape, cells, position, die: Die::default() };
    board.cells[shape.index(position)] = 0;
    Input { board, commands }
}

impl Generate for Input {
    const SIZES: &'static [Field] = &[
        Field::new("rows", 1, CELLS.max()),
        Field::new("columns", 1, CELLS.max()),
        Field::new("commands", 0, 1 << 28),
    ];

    fn random(random: &mut Random, sizes: &[Option<i64>], poll: Poll) -> Result<Self> {
        let given_rows = sizes[0];
        let given_columns = sizes[1];
        let given_count = sizes[2];
        let mut size =
            |given: Option<i64>, most| given.unwrap_or_else(|| random.extreme(1, most)) as usize;
        let shape =
            Shape::new(size(given_rows, MAX_SIDE.into()), size(given_columns, MAX_SIDE.into()))?;
        let count = size(given_count, MAX_COMMANDS as i64);
        let start =
            [shape.rows, shape.columns].map(|side| random.extreme(0, i64::from(side) - 1) as i32);

        let zero_percent = random.pick(&[0, 10, 50, 80]);
        let cell = |random: &mut Random, _| {
            if random.chance(zero_percent) { 0 } else { random.between(1, MAX_CELL.into()) }
        };
        let cells = draw_numbers(random, shape.area(), poll, cell)?;
        // A walk that keeps its direction reaches the walls of a large map.
        let repeat_percent = random.pick(&[0, 50, 85]);
        let command = |random: &mut Random, last: Option<u8>| match last {
            Some(last) if random.chance(repeat_percent) => last.into(),
            _ => random.between(1, 4),
        };
        let commands = Commands::new(draw_numbers(random, count, poll, command)?)?;
        Ok(make_input(shape, cells, start.into(), commands))
    }

    fn tiny(random: &mut Random) -> Self {
        let sides = random.pick(&[
            (1, 1),
            (1, 2),
            (1, 2),
            (1, 3),
            (1, 3),
            (1, 4),
            (1, 5),
            (2, 2),
            (2, 2),
            (2, 3),
        ]);
        let (rows, columns) = if random.chance(50) { sides } else { (sides.1, sides.0) };
        let shape = Shape { rows, columns };
        let cells = (0..shape.area()).map(|_| random.between(0, 4) as u8).collect();
        let start = draw_position(random, shape);
        // On so small a map, most commands of a random walk would be ignored.
        let avoids_walls = shape.area() > 1 && random.chance(60);
        let count = random.between(1, 2 * shape.area() as i64 + 1) as usize;
        let commands = draw_walk(random, shape, start, &Direction::ALL, avoids_walls).take(count);
        make_input(shape, cells, start.into(), commands.collect())
    }

    fn probe(random: &mut Random) -> Self {
        let [rows, columns] = [(); 2].map(|()| random.pick(&[1, 2, 2, 3, 3, 4, 5, 6, 8]));
        let shape = Shape { rows, columns };
        let zero_percent = random.pick(&[0, 20, 40]);
        let cell = |_| {
            if random.chance(zero_percent) { 0 } else { random.between(1, MAX_CELL.into()) as u8 }
        };
        let cells = (0..shape.area()).map(cell).collect();
        let start = draw_position(random, shape);
        // A walk that lacks one direction shows whether a fault needs that direction.
        let unused = random.chance(40).then(|| random.pick(&Direction::ALL));
        let directions: Vec<_> =
            Direction::ALL.into_iter().filter(|&direction| Some(direction) != unused).collect();
        let avoids_walls = unused.is_none() && shape.area() > 1 && random.chance(40);
        let count = random.between(4, 40) as usize;
        let commands = draw_walk(random, shape, start, &directions, avoids_walls).take(count);
        make_input(shape, cells, start.into(), commands.collect())
    }

    fn edges(random: &mut Random) -> Vec<NamedInput<Self>> {
        edges::edge_cases(random)
    }
}

/// Draws `count` numbers, each of which may depend on the one before.
fn draw_numbers(
    random: &mut Random,
    count: usize,
    poll: Poll,
    next: impl Fn(&mut Random, Option<u8>) -> i64,
) -> Result<Vec<u8>> {
    let mut numbers = try_with_capacity(count)?;
    for i in 0..count {
        if i % POLL_INTERVAL == 0 {
            poll()?;
        }
        numbers.push(next(random, numbers.last().copied()) as u8);
    }
    Ok(numbers)
}

fn draw_position(random: &mut Random, Shape { rows, columns }: Shape) -> Position {
    let [row, column] = [rows, columns].map(|side| random.between(0, i64::from(side) - 1) as i32);
    Position { row, column }
}

/// Draws commands without end. If it `avoids_walls`, none of them is ignored.
fn draw_walk(
    random: &mut Random,
    shape: Shape,
    mut position: Position,
    directions: &[Direction],
    avoids_walls: bool,
) -> impl Iterator<Item = Direction> {
    std::iter::repeat_with(|| random.pick(directions)).filter(move |&direction| {
        let is_inside = shape.contains(position.toward(direction));
        position = if is_inside { position.toward(direction) } else { position };
        is_inside || !avoids_walls
    })
}
