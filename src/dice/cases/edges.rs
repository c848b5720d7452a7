//! Makes the inputs that are designed to show a fault at each limit and in each rule.

use super::make_input;
use crate::dice::{Direction, Input, MAX_CELL, MAX_COMMANDS, MAX_SIDE, Shape};
use crate::problem::NamedInput;
use crate::random::Random;

/// Lists the designed inputs. A walk is written as letters, and cut off at [`MAX_COMMANDS`].
///
/// A wrong step shows only once the die has numbers on it and they come to the top. So most maps
/// here are full of numbers that differ from their neighbours, and most walks go on for a while.
pub fn edge_cases(random: &mut Random) -> Vec<NamedInput<Input>> {
    const LAST: i32 = MAX_SIDE - 1;
    let mut cases = Vec::new();
    let mut add = |name: &str, (rows, columns), fill: Fill, start, letters: &str| {
        let shape = Shape { rows, columns };
        let commands =
            letters.bytes().take(MAX_COMMANDS).filter_map(Direction::from_letter).collect();
        let input = make_input(shape, fill.cells(shape, random), start, commands);
        cases.push((name.to_owned(), input));
    };
    let largest = (MAX_SIDE, MAX_SIDE);
    let forever = |letters: &str| letters.repeat(MAX_COMMANDS);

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
        Fill::WithZeros,
        (0, 6),
        &["WNS".repeat(7), "ESN".repeat(7)].concat().repeat(3),
    );
    add(
        "one-column-with-bumps",
        (7, 1),
        Fill::WithZeros,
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
            &turn_walk(&border_walk(LAST, LAST), turns),
        );
        add(
            &format!("every-cell-from-{name}"),
            largest,
            Fill::Varied,
            corner,
            &turn_walk(&walk_over_every_cell(), turns),
        );
    }
    for (name, rows, columns) in
        [("wide", 3, MAX_SIDE), ("tall", MAX_SIDE, 3), ("almost-square", LAST, MAX_SIDE)]
    {
        add(
            &format!("border-of-{name}-map"),
            (rows, columns),
            Fill::WithZeros,
            (0, 0),
            &border_walk(rows - 1, columns - 1),
        );
    }
    // These stay within the first rows or columns, so that mixing up N and M is wrong but safe.
    add("top-of-a-wide-map", (4, 7), Fill::Varied, (0, 0), &"SSEEEEENNWWWWW".repeat(3));
    add("left-of-a-tall-map", (7, 4), Fill::Varied, (0, 0), &"EESSSSSWWNNNNN".repeat(3));
    add("start-off-the-diagonal", (5, 5), Fill::Varied, (1, 3), &"SSWWNNEENWSE".repeat(3));
    add("start-in-the-middle", largest, Fill::Varied, (9, 12), &"EEESSSWWWWWNNNNNEESS".repeat(5));

    for number in 1..=MAX_CELL {
        let (letters, sides) = ("EEEEESWWWWWN".repeat(4), (2, 6));
        add(&format!("only-the-number-{number}"), sides, Fill::Only(number), (0, 0), &letters);
    }
    add("all-zeros", (3, 3), Fill::All(0), (1, 1), &"NESSWWNNES".repeat(2));
    add("all-nines", largest, Fill::All(MAX_CELL), (0, 0), &walk_over_every_cell());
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

/// What the cells of a map hold.
#[derive(Clone, Copy)]
enum Fill {
    /// No 0, and no two cells alike within two steps.
    Varied,
    /// Varied cells, but every third is 0.
    WithZeros,
    /// A single cell that is not 0, beside the north-west corner.
    Only(u8),
    All(u8),
}

impl Fill {
    fn cells(self, shape: Shape, random: &mut Random) -> Vec<u8> {
        let mut digits: Vec<u8> = (1..=MAX_CELL).collect();
        // This is a Fisher-Yates shuffle.
        (1..digits.len()).for_each(|i| digits.swap(i, random.between(0, i as i64) as usize));
        let cell = |i: usize| {
            let row = i / shape.columns as usize;
            let column = i % shape.columns as usize;
            match self {
                Self::WithZeros if (row + column) % 3 == 2 => 0,
                Self::Varied | Self::WithZeros => digits[(4 * row + column) % digits.len()],
                Self::Only(number) if i == 1 => number,
                Self::Only(_) => 0,
                Self::All(number) => number,
            }
        };
        (0..shape.area()).map(cell).collect()
    }
}

/// Walks from the north-west corner round the map and back, pushing at the wall from every cell.
fn border_walk(down: i32, across: i32) -> String {
    let lap = |sides: [(&str, i32); 4]| {
        sides.map(|(letters, length)| letters.repeat(length as usize + 1)).concat()
    };
    lap([("NE", across), ("ES", down), ("SW", across), ("WN", down)])
        + &lap([("WS", down), ("SE", across), ("EN", down), ("NW", across)])
}

/// Walks from the north-west corner over every cell of the largest map by rows, and back by
/// columns, with no command ignored.
fn walk_over_every_cell() -> String {
    let sweep = |out: &str, aside: &str, back: &str| {
        let [out, back] = [out, back].map(|direction| direction.repeat(MAX_SIDE as usize - 1));
        vec![format!("{out}{aside}{back}"); MAX_SIDE as usize / 2].join(aside)
    };
    sweep("E", "S", "W") + &sweep("N", "E", "S") + &sweep("W", "N", "E")
}

/// Gives the same walk on a map that is turned clockwise.
fn turn_walk(letters: &str, turns: usize) -> String {
    const CLOCKWISE: &str = "NESW";
    let turn = |letter| CLOCKWISE.chars().cycle().skip_while(|&each| each != letter).nth(turns);
    letters.chars().filter_map(turn).collect()
}
