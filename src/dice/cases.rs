//! Inputs to test with: random ones, and designed edges.

use super::{
    Board, CELLS, Commands, Die, Direction, Input, MAX_CELL, MAX_COMMANDS, MAX_SIDE, Shape,
};
use crate::error::{Field, Poll, Result};
use crate::memory::room_for;
use crate::random::Random;

pub const SIZES: &[Field] = &[
    Field::new("rows", 1, CELLS.most()),
    Field::new("columns", 1, CELLS.most()),
    Field::new("commands", 0, 1 << 28),
];

/// An input whose start cell is made 0, as the judge's always is.
pub fn input(
    shape: Shape,
    cells: Vec<u8>,
    (row, column): (i32, i32),
    commands: Commands<'static>,
) -> Input {
    let position = super::Position { row, column };
    let mut board = Board { shape, cells, position, die: Die::default() };
    board.cells[shape.index(position)] = 0;
    Input { board, commands }
}

pub fn random(random: &mut Random, sizes: &[Option<i64>], poll: Poll) -> Result<Input> {
    let mut size = |i: usize, most| sizes[i].unwrap_or_else(|| random.extreme(1, most)) as usize;
    let shape = Shape::new(size(0, MAX_SIDE.into()), size(1, MAX_SIDE.into()))?;
    let count = size(2, MAX_COMMANDS as i64);
    let start =
        [shape.rows, shape.columns].map(|side| random.extreme(0, i64::from(side) - 1) as i32);

    let zeros = random.pick(&[0, 10, 50, 80]);
    let cell = |random: &mut Random, _| {
        if random.chance(zeros) { 0 } else { random.between(1, MAX_CELL.into()) }
    };
    let cells = series(random, shape.area(), poll, cell)?;
    // A walk that keeps its direction reaches the walls of a large map.
    let stubborn = random.pick(&[0, 50, 85]);
    let command = |random: &mut Random, last: Option<u8>| match last {
        Some(last) if random.chance(stubborn) => last.into(),
        _ => random.between(1, 4),
    };
    let commands = Commands::new(series(random, count, poll, command)?)?;
    Ok(input(shape, cells, start.into(), commands))
}

fn series(
    random: &mut Random,
    count: usize,
    poll: Poll,
    next: impl Fn(&mut Random, Option<u8>) -> i64,
) -> Result<Vec<u8>> {
    let mut numbers = room_for(count)?;
    for i in 0..count {
        if i % (1 << 18) == 0 {
            poll()?;
        }
        numbers.push(next(random, numbers.last().copied()) as u8);
    }
    Ok(numbers)
}

pub fn tiny(random: &mut Random) -> Input {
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
    let start = [rows, columns].map(|side| random.between(0, i64::from(side) - 1) as i32);
    let ways = match (rows, columns) {
        (1, 3..) => &Direction::ALL[..2],
        (3.., 1) => &Direction::ALL[2..],
        _ => &Direction::ALL,
    };
    let count = random.between(1, (shape.area() as i64 + 4).min(9));
    input(shape, cells, start.into(), (0..count).map(|_| random.pick(ways)).collect())
}

/// A wrong step shows only once the die has numbers on it and they come to the top. So most maps
/// here are full of numbers that differ from their neighbours, and most walks go on for a while.
pub fn edges(random: &mut Random) -> Vec<(String, Input)> {
    const LAST: i32 = MAX_SIDE - 1;
    let mut cases = Vec::new();
    let mut add = |name: &str, (rows, columns), fill: Fill, start, letters: &str| {
        let shape = Shape { rows, columns };
        let commands =
            letters.bytes().take(MAX_COMMANDS).filter_map(Direction::from_letter).collect();
        cases.push((name.to_owned(), input(shape, fill.cells(shape, random), start, commands)));
    };
    let (largest, forever) = ((MAX_SIDE, MAX_SIDE), |letters: &str| letters.repeat(MAX_COMMANDS));

    add("one-cell", (1, 1), Fill::Varied, (0, 0), "EWNS");
    add("one-ignored-command", (2, 1), Fill::Varied, (1, 0), "S");
    add("one-move", (1, 2), Fill::Varied, (0, 1), "W");
    add("two-cells-across", (1, 2), Fill::Varied, (0, 0), &"EENWWS".repeat(4));
    add("two-cells-down", (2, 1), Fill::Varied, (0, 0), &"SSENNW".repeat(4));
    add(
        "one-row",
        (1, MAX_SIDE),
        Fill::Varied,
        (0, 0),
        &["E".repeat(21), "W".repeat(21)].concat().repeat(3),
    );
    add(
        "one-column",
        (MAX_SIDE, 1),
        Fill::Varied,
        (0, 0),
        &["S".repeat(21), "N".repeat(21)].concat().repeat(3),
    );
    add(
        "one-row-with-bumps",
        (1, 7),
        Fill::Gappy,
        (0, 6),
        &["WNS".repeat(7), "ESN".repeat(7)].concat().repeat(3),
    );
    add(
        "one-column-with-bumps",
        (7, 1),
        Fill::Gappy,
        (6, 0),
        &["NEW".repeat(7), "SWE".repeat(7)].concat().repeat(3),
    );
    for (wall, start, letters) in [
        ("east", (1, 2), "SEEWWN"),
        ("west", (2, 1), "NWWEES"),
        ("north", (1, 2), "WNNSSE"),
        ("south", (2, 1), "ESSNNW"),
    ] {
        add(&format!("{wall}-wall"), (4, 4), Fill::Varied, start, &letters.repeat(6));
    }

    let corners = [
        ("north-west", (0, 0)),
        ("north-east", (0, LAST)),
        ("south-east", (LAST, LAST)),
        ("south-west", (LAST, 0)),
    ];
    for (turns, (name, corner)) in corners.into_iter().enumerate() {
        add(
            &format!("border-from-{name}"),
            largest,
            Fill::Varied,
            corner,
            &turned(&border(LAST, LAST), turns),
        );
        add(
            &format!("every-cell-from-{name}"),
            largest,
            Fill::Varied,
            corner,
            &turned(&snake(), turns),
        );
    }
    for (name, rows, columns) in
        [("wide", 3, MAX_SIDE), ("tall", MAX_SIDE, 3), ("almost-square", LAST, MAX_SIDE)]
    {
        add(
            &format!("border-of-{name}-map"),
            (rows, columns),
            Fill::Gappy,
            (0, 0),
            &border(rows - 1, columns - 1),
        );
    }
    add("start-off-the-diagonal", (5, 5), Fill::Varied, (1, 3), &"SSWWNNEENWSE".repeat(3));
    add("start-in-the-middle", largest, Fill::Varied, (9, 12), &"EEESSSWWWWWNNNNNEESS".repeat(5));

    for number in 1..=MAX_CELL {
        let (letters, sides) = ("EEEEESWWWWWN".repeat(4), (2, 6));
        add(&format!("only-the-number-{number}"), sides, Fill::Only(number), (0, 0), &letters);
    }
    add("all-zeros", (3, 3), Fill::All(0), (1, 1), &"NESSWWNNES".repeat(2));
    add("all-nines", largest, Fill::All(MAX_CELL), (0, 0), &snake());
    add("clockwise-circles", (2, 2), Fill::Varied, (0, 0), &forever("ESWN"));
    add("anticlockwise-circles", (2, 2), Fill::Varied, (0, 0), &"SENW".repeat(15));
    add("back-and-forth", (3, 3), Fill::Varied, (1, 1), &"EWEWNSNSWEWESNSN".repeat(3));
    add("every-command-ignored", largest, Fill::Varied, (0, LAST), &forever("NE"));
    add(
        "only-the-last-commands-count",
        (1, 4),
        Fill::Varied,
        (0, 0),
        &("W".repeat(MAX_COMMANDS - 3) + "EEE"),
    );
    cases
}

#[derive(Clone, Copy)]
enum Fill {
    /// No 0, and no two cells alike within two steps.
    Varied,
    /// The same, with every third cell 0.
    Gappy,
    /// A single cell that is not 0, beside the north-west corner.
    Only(u8),
    All(u8),
}

impl Fill {
    fn cells(self, shape: Shape, random: &mut Random) -> Vec<u8> {
        let mut digits: Vec<u8> = (1..=MAX_CELL).collect();
        (1..digits.len()).for_each(|i| digits.swap(i, random.between(0, i as i64) as usize));
        let cell = |i: usize| {
            let (row, column) = (i / shape.columns as usize, i % shape.columns as usize);
            match self {
                Self::Gappy if (row + column) % 3 == 2 => 0,
                Self::Varied | Self::Gappy => digits[(4 * row + column) % digits.len()],
                Self::Only(number) => u8::from(i == 1) * number,
                Self::All(number) => number,
            }
        };
        (0..shape.area()).map(cell).collect()
    }
}

/// From the north-west corner round the map and back again, pushing at the wall from every cell.
fn border(down: i32, across: i32) -> String {
    let lap = |sides: [(&str, i32); 4]| {
        sides.map(|(letters, length)| letters.repeat(length as usize + 1)).concat()
    };
    lap([("NE", across), ("ES", down), ("SW", across), ("WN", down)])
        + &lap([("WS", down), ("SE", across), ("EN", down), ("NW", across)])
}

/// From the north-west corner over every cell of the largest map by rows, and back by columns, with
/// no command ignored.
fn snake() -> String {
    let sweep = |out: &str, aside: &str, back: &str| {
        let [out, back] = [out, back].map(|way| way.repeat(MAX_SIDE as usize - 1));
        vec![format!("{out}{aside}{back}"); MAX_SIDE as usize / 2].join(aside)
    };
    sweep("E", "S", "W") + &sweep("N", "E", "S") + &sweep("W", "N", "E")
}

/// The same walk on a map that is turned clockwise.
fn turned(letters: &str, turns: usize) -> String {
    const CLOCKWISE: &str = "NESW";
    let turn = |letter| CLOCKWISE.chars().cycle().skip_while(|&each| each != letter).nth(turns);
    letters.chars().filter_map(turn).collect()
}
