//! What learners get wrong, each as a variation of the rules.

use super::Direction::{self, East, North, South, West};
use super::die::{ROLLS, Roll};
use super::variation::{Exchange, Ignored, Outside, Printed, Variation};
use super::{Die, Face, Input, Position, Shape};
use crate::problem::{Mistake, Mistakes};

const RIGHT: Variation = Variation::NONE;

type List = Mistakes<Input>;

pub fn all() -> Vec<Mistake<Input>> {
    let mut list = Mistakes(Vec::new());
    for group in [reading, walls, ignoring, rolling, exchanging, printing] {
        group(&mut list);
    }
    list.0
}

fn reading(list: &mut List) {
    list.add(
        "start-swapped",
        "The start is read as column, row. In this problem x is the ROW and y is the COLUMN.",
        [Variation {
            read: |shape, at| (shape, Position { row: at.column, column: at.row }),
            ..RIGHT
        }],
    );
    list.add(
        "sizes-swapped",
        "The map is read as M rows of N cells. N, which comes first, is the number of rows.",
        [Variation {
            read: |shape, at| (Shape { rows: shape.columns, columns: shape.rows }, at),
            ..RIGHT
        }],
    );
    list.add(
        "north-south-swapped",
        "Commands 3 and 4 are exchanged. 3 is north, to the row above (row - 1), and 4 is south.",
        [Variation {
            command: |d| if matches!(d, North | South) { d.opposite() } else { d },
            ..RIGHT
        }],
    );
    list.add(
        "east-west-swapped",
        "Commands 1 and 2 are exchanged. 1 is east, to the next column (column + 1), and 2 is west.",
        [Variation { command: |d| if matches!(d, East | West) { d.opposite() } else { d }, ..RIGHT }],
    );
    // Programs keep their faces in any order.
    let numbered = (0..720).map(|mut rank| {
        let mut die = Die::STANDARD;
        for face in 0..6 {
            die.0.swap(face, face + rank % (6 - face));
            rank /= 6 - face;
        }
        Variation { die, ..RIGHT }
    });
    list.add(
        "faces-start-numbered",
        "The die starts with 1 to 6 on it. The numbers in the statement's net only name the faces: \
         every face starts as 0.",
        numbered,
    );
}

/// The bounds test with each wall moved outwards by so many cells.
fn within<const N: i32, const S: i32, const W: i32, const E: i32>(
    at: Position,
    map: Shape,
) -> bool {
    (-N..map.rows + S).contains(&at.row) && (-W..map.columns + E).contains(&at.column)
}

fn walls(list: &mut List) {
    type Inside = fn(Position, Shape) -> bool;
    let form = |inside: Inside, outside| Variation { inside, outside, ..RIGHT };
    let loose: [(&str, Inside); 4] = [
        ("south", within::<0, 1, 0, 0>),
        ("east", within::<0, 0, 0, 1>),
        ("south and east", within::<0, 1, 0, 1>),
        ("north and west", within::<1, 0, 1, 0>),
    ];
    for (side, inside) in loose {
        list.add(
            &format!("steps-off-{}", side.replace(' ', "-")),
            &format!(
                "The bounds test lets the die step off the map to the {side}. Counting from 0, a \
                 move is allowed only if 0 <= row < N and 0 <= column < M."
            ),
            [Outside::Zeros, Outside::Crashes].map(|outside| form(inside, outside)),
        );
    }
    let tight: [(&str, Inside); 6] = [
        ("first row", within::<-1, 0, 0, 0>),
        ("last row", within::<0, -1, 0, 0>),
        ("first column", within::<0, 0, -1, 0>),
        ("last column", within::<0, 0, 0, -1>),
        ("first row and column", within::<-1, 0, -1, 0>),
        ("last row and column", within::<0, -1, 0, -1>),
    ];
    for (line, inside) in tight {
        list.add(
            &format!("avoids-{}", line.replace(' ', "-")),
            &format!(
                "The bounds test is off by one: it keeps the die out of the {line}. Rows go from 0 \
                 to N - 1, and columns from 0 to M - 1."
            ),
            [form(inside, Outside::Unknown)],
        );
    }
    list.add(
        "negative-index-wraps",
        "A row or column below 0 is not refused, so the index -1 wraps round to the far side of the \
         map. A command that leaves by the north or west must be ignored too.",
        [within::<99, 0, 99, 0>, within::<99, 0, 0, 0>, within::<0, 0, 99, 0>].map(|inside| form(inside, Outside::Wraps)),
    );
    let across: Inside = |at, map| Shape { rows: map.columns, columns: map.rows }.contains(at);
    list.add(
        "bounds-swapped",
        "The bounds test has N and M exchanged. Compare the row with N, and the column with M.",
        [Outside::Unknown, Outside::Crashes].map(|outside| form(across, outside)),
    );
}

fn ignoring(list: &mut List) {
    for (name, fault, ignored) in [
        ("moves", "still changes the position", Ignored::ButMoves),
        ("prints", "still prints the top face", Ignored::ButPrints),
        ("rolls", "still rolls the die", Ignored::ButRolls),
        ("rolls-in-place", "rolls the die where it stands, and prints", Ignored::OnlyInPosition),
        ("ends-the-run", "ends the whole run", Ignored::AndSoIsTheRest),
    ] {
        list.add(
            &format!("ignored-command-{name}"),
            &format!(
                "A command that would leave the map {fault}. It must change nothing and print \
                 nothing: test the next cell first, and go on to the next command."
            ),
            [Variation { ignored, ..RIGHT }],
        );
    }
}

fn rolling(list: &mut List) {
    // Bit i of `stale` is set if the ith face of the ring is written before it is read.
    let overwriting = |directions: &[Direction], stale: u8| {
        let mut rolls = ROLLS;
        for &direction in directions {
            let (ring, roll): (_, &mut Roll) =
                (Face::ring(direction), &mut rolls[direction as usize]);
            for place in 0..4 {
                let mut source = place;
                while stale >> source & 1 == 1 {
                    source = (source + 3) % 4;
                }
                roll[ring[(place + 1) % 4] as usize] = ring[source] as u8;
            }
        }
        Variation { rolls, ..RIGHT }
    };
    // If every roll loses the bottom face, only zeros are printed, and that has many other causes.
    const BOTTOM_LOST: u8 = 1 << 2;
    let cases: [(&str, &[Direction]); 5] = [
        ("east", &[East]),
        ("west", &[West]),
        ("north", &[North]),
        ("south", &[South]),
        ("every", &Direction::ALL),
    ];
    for (which, directions) in cases {
        let roll =
            if which == "every" { "Every roll".into() } else { format!("The roll to the {which}") };
        list.add(
            &format!("{which}-roll-overwrites-a-face"),
            &format!(
                "{roll} overwrites a face before reading it, so a number is lost. Four faces move \
                 at once: keep one in a temporary, or build the new die from a copy of the old."
            ),
            (1..15)
                .filter(|stale| which != "every" || stale & BOTTOM_LOST == 0)
                .map(|stale| overwriting(directions, stale)),
        );
    }
    for (pair, direction) in [("east and west", East), ("north and south", North)] {
        let mut rolls = ROLLS;
        rolls[direction as usize] = ROLLS[direction.opposite() as usize];
        list.add(
            &format!("{}-roll-alike", pair.replace(' ', "-")),
            &format!(
                "The rolls {pair} move the faces the same way round. Each must undo the other."
            ),
            [Variation { rolls, ..RIGHT }],
        );
    }
}

fn exchanging(list: &mut List) {
    let faults: [(&str, &str, Exchange); 5] = [
        (
            "always-swaps",
            "The cell and the bottom face always swap their numbers.",
            |bottom, cell| (cell, bottom),
        ),
        (
            "always-takes",
            "The bottom face takes the cell's number even when that is 0.",
            |_, cell| (cell, 0),
        ),
        (
            "never-copies-back",
            "A cell of 0 stays 0: the bottom face is not copied to it, or a second `if` takes it back.",
            |bottom, cell| (if cell == 0 { bottom } else { cell }, 0),
        ),
        (
            "clears-the-bottom",
            "The bottom face becomes 0 after it is copied to a cell.",
            |bottom, cell| if cell == 0 { (0, bottom) } else { (cell, 0) },
        ),
        (
            "cell-not-cleared",
            "A cell keeps its number after the bottom face takes it, or a second `if` puts it back.",
            |bottom, cell| if cell == 0 { (bottom, bottom) } else { (cell, cell) },
        ),
    ];
    for (name, fault, exchange) in faults {
        list.add(
            name,
            &format!(
                "{fault} A cell of 0 gets a copy of the bottom face, which keeps its number. Any \
                 other cell gives its number to the bottom face and becomes 0."
            ),
            [Variation { exchange: Some(exchange), ..RIGHT }],
        );
    }
}

fn printing(list: &mut List) {
    list.add(
        "bottom-printed",
        "The face that is printed is the one that trades numbers with the map. The bottom face \
         trades, and the opposite one, the top, is printed.",
        [Variation { printed: Printed::Bottom, ..RIGHT }],
    );
    list.add(
        "printed-before-the-roll",
        "The top face is printed before the die rolls. Roll first, and then print the new top.",
        [Variation { printed: Printed::TopBeforeTheRoll, ..RIGHT }],
    );
}
