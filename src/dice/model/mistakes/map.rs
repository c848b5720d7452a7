//! Mistakes about the map: how it is read, where its walls stand, and what happens at them.

use super::remedies::*;
use super::{Catalogue, EAST, FAR, NORTH, SOUTH, WEST};
use crate::diagnosis::{RARE, Rarity, UNUSUAL, USUAL};
use crate::dice::model::rules::Rules;
use crate::dice::model::settings::{BoundsTest, COLUMN, Map, ROW, Start, WallLimit};
use crate::dice::model::value::{NOT_A_NUMBER, WORD};
use crate::dice::{MAX_COMMANDS, MAX_SIDE};
use crate::translation::phrase;

/// A wall, or a pair of like walls, that goes wrong as one.
struct Side {
    rarity: Rarity,
    walls: &'static [usize],
    /// The words for it, and for the cells along it, in the names of mistakes.
    side: &'static str,
    line: &'static str,
}

const SIDES: [Side; 6] = [
    Side { rarity: UNUSUAL, walls: &[SOUTH], side: "south", line: "last-row" },
    Side { rarity: UNUSUAL, walls: &[EAST], side: "east", line: "last-column" },
    Side { rarity: UNUSUAL, walls: &[NORTH], side: "north", line: "first-row" },
    Side { rarity: UNUSUAL, walls: &[WEST], side: "west", line: "first-column" },
    Side {
        rarity: USUAL,
        walls: &[SOUTH, EAST],
        side: "south-and-east",
        line: "last-row-and-column",
    },
    Side {
        rarity: USUAL,
        walls: &[NORTH, WEST],
        side: "north-and-west",
        line: "first-row-and-column",
    },
];

pub fn in_reading(catalogue: &mut Catalogue) {
    catalogue.add(USUAL, "start-swapped", SWAP_WHERE_READ, |rules| rules.start = Start::Swapped);
    catalogue
        .add(UNUSUAL, "start-ignored", USE_WHAT_WAS_READ, |rules| rules.start = Start::Ignored);
    for (rarity, by) in [(UNUSUAL, -1), (RARE, 1)] {
        catalogue.add(rarity, "start-off-by-one", READ_WITHOUT_OFFSET, move |rules| {
            rules.start = Start::Shifted(by)
        });
    }
    catalogue.add(USUAL, "sizes-swapped", SWAP_WHERE_READ, |rules| rules.map = Map::Reshaped);
    for crashes in [true, false] {
        catalogue.add(UNUSUAL, "sizes-swapped", SWAP_WHERE_READ, move |rules| {
            rules.map = Map::MLines { crashes }
        });
    }
    catalogue.add_symptom(USUAL, "map-made-sideways", SWAP_THE_SIZES, |rules| {
        rules.map = Map::MadeSideways
    });
    for rejects_nan in [true, false] {
        catalogue.add(UNUSUAL, "start-kept-as-text", CONVERT_TO_NUMBERS, move |rules| {
            rules.start = Start::Text { rejects_nan }
        });
    }
    let short = MAX_SIDE - 1;
    for (rarity, room) in
        [(UNUSUAL, [short; 2]), (RARE, [short, FAR]), (RARE, [FAR, short]), (RARE, [10; 2])]
    {
        catalogue.add_symptom(rarity, "map-array-too-small", ENLARGE_THE_ARRAY, move |rules| {
            rules.map = Map::TooSmall(room)
        });
    }
    catalogue.add_symptom(RARE, "map-array-too-small", ENLARGE_THE_ARRAY, |rules| {
        rules.map = Map::OneShort
    });
    // Learners give the array of commands these sizes: one too few, 1000 with a zero dropped, the
    // map's side and its area.
    for room in [MAX_COMMANDS - 1, 100, 101, 20, 21, 400] {
        let explanation = phrase!("mistake-command-array-too-small", room = room);
        catalogue.add_explained(
            RARE,
            "command-array-too-small",
            ENLARGE_THE_ARRAY,
            explanation,
            move |rules| rules.command_capacity = room,
        );
        catalogue.mark_last_as_symptom();
    }
    catalogue.add(UNUSUAL, "first-command-skipped", FOLLOW_EVERY_ITEM, |rules| {
        rules.skipped_at_start = 1
    });
    catalogue
        .add(UNUSUAL, "last-command-skipped", FOLLOW_EVERY_ITEM, |rules| rules.skipped_at_end = 1);
}

pub fn in_storing_cells(catalogue: &mut Catalogue) {
    catalogue.add(UNUSUAL, "rows-shared", MAKE_EACH_ROW_ANEW, |rules| rules.map = Map::SharedRows);
    let forms = [(USUAL, false, false), (RARE, true, false), (RARE, true, true)];
    for (rarity, compares_with_text_zero, clears_to_text) in forms {
        let map = Map::Text { compares_with_text_zero, clears_to_text };
        catalogue
            .add(rarity, "zeros-not-recognised", CONVERT_TO_NUMBERS, move |rules| rules.map = map);
    }
}

/// Makes a patch that puts some walls `slack` cells further out.
fn move_walls(walls: &'static [usize], slack: i32) -> impl Fn(&mut Rules) + Copy {
    move |rules| walls.iter().for_each(|&wall| rules.walls[wall].slack = slack)
}

pub fn in_the_bounds(catalogue: &mut Catalogue) {
    for Side { rarity, walls, side, line } in SIDES {
        let name = format!("steps-off-{side}");
        let explanation = phrase!("mistake-steps-off", side = side);
        // A wall at 0 is mostly missing, and a wall at N or M mostly off by one.
        let is_at_zero = walls.iter().all(|wall| [NORTH, WEST].contains(wall));
        let remedy = if is_at_zero { TEST_FOR_NEGATIVES } else { MOVE_A_WALL };
        catalogue.add_explained(rarity, &name, remedy, explanation.clone(), move_walls(walls, 1));
        catalogue.add_explained(RARE, &name, remedy, explanation, move_walls(walls, FAR));
        let explanation = phrase!("mistake-avoids", line = line);
        catalogue.add_explained(
            rarity,
            &format!("avoids-{line}"),
            MOVE_A_WALL,
            explanation,
            move_walls(walls, -1),
        );
    }
    for (rarity, walls) in [(USUAL, &[NORTH, WEST][..]), (UNUSUAL, &[NORTH]), (UNUSUAL, &[WEST])] {
        catalogue.add(rarity, "negative-index-wraps", TEST_FOR_NEGATIVES, move |rules| {
            move_walls(walls, FAR)(rules);
            rules.wraps = true;
        });
    }
    catalogue.add(UNUSUAL, "negative-index-wraps", TEST_FOR_NEGATIVES, |rules| {
        (rules.bounds, rules.wraps) = (BoundsTest::OfTheIndex, true)
    });
    catalogue.add(UNUSUAL, "bounds-counted-from-1", MOVE_A_WALL, |rules| {
        move_walls(&[NORTH, WEST], -1)(rules);
        move_walls(&[SOUTH, EAST], 1)(rules);
    });

    let row_by_m = |rules: &mut Rules| rules.walls[SOUTH].limit = WallLimit::UnderColumns;
    let column_by_n = |rules: &mut Rules| rules.walls[EAST].limit = WallLimit::UnderRows;
    catalogue.add(USUAL, "bounds-swapped", COMPARE_THE_OTHER_AXIS, move |rules| {
        row_by_m(rules);
        column_by_n(rules);
    });
    catalogue.add(UNUSUAL, "row-tested-against-m", COMPARE_THE_OTHER_AXIS, row_by_m);
    catalogue.add(USUAL, "column-tested-against-n", COMPARE_THE_OTHER_AXIS, column_by_n);
    catalogue.add(RARE, "row-tested-twice", COMPARE_THE_OTHER_AXIS, |rules| {
        rules.walls[EAST].axis = ROW
    });
    catalogue.add(RARE, "column-tested-twice", COMPARE_THE_OTHER_AXIS, |rules| {
        rules.walls[SOUTH].axis = COLUMN
    });

    catalogue.add_symptom(
        UNUSUAL,
        "bounds-test-refuses-nothing",
        CORRECT_THE_BOUNDS_TEST,
        move_walls(&[EAST, WEST, NORTH, SOUTH], FAR),
    );
    for bounds in [BoundsTest::OfTheOldCell, BoundsTest::OfEitherAxis] {
        catalogue.add_symptom(
            UNUSUAL,
            "bounds-test-refuses-nothing",
            CORRECT_THE_BOUNDS_TEST,
            move |rules| rules.bounds = bounds,
        );
    }
    catalogue.add(RARE, "map-wraps-round", CORRECT_THE_BOUNDS_TEST, |rules| {
        rules.bounds = BoundsTest::WrapsRound
    });
}

pub fn in_ignoring(catalogue: &mut Catalogue) {
    // A drift of 2 comes from undoing a move with the wrong sign, which takes it twice.
    for (rarity, name, drift) in [
        (USUAL, "moves", [1, 1, 1, 1]),
        (RARE, "moves", [2, 2, 2, 2]),
        (UNUSUAL, "moves-the-row", [0, 0, 1, 1]),
        (RARE, "moves-the-row", [0, 0, 2, 2]),
        (UNUSUAL, "moves-the-column", [1, 1, 0, 0]),
        (RARE, "moves-the-column", [2, 2, 0, 0]),
        (RARE, "moves-back", [-1; 4]),
    ] {
        catalogue.add(
            rarity,
            &format!("ignored-command-{name}"),
            LEAVE_THE_POSITION,
            move |rules| rules.ignored.drift = drift,
        );
    }
    for Side { walls, side, .. } in SIDES {
        for times in [1, 2] {
            let explanation = phrase!("mistake-ignored-command-moves-at-a-side", side = side);
            catalogue.add_explained(
                RARE,
                "ignored-command-moves",
                LEAVE_THE_POSITION,
                explanation,
                move |rules| walls.iter().for_each(|&wall| rules.ignored.drift[wall] = times),
            );
        }
    }
    catalogue.add(
        RARE,
        "position-clamped-past-the-edge",
        CLAMP_WITHIN_THE_MAP,
        |Rules { ignored, .. }| (ignored.drift, ignored.clamps) = ([1; 4], true),
    );
    catalogue.add(USUAL, "ignored-command-prints", PRINT_ONLY_AFTER_A_MOVE, |rules| {
        rules.ignored.prints = true
    });
    for marker in [NOT_A_NUMBER, 0, WORD] {
        let explanation = phrase!("mistake-ignored-command-prints-a-marker");
        catalogue.add_explained(
            UNUSUAL,
            "ignored-command-prints",
            PRINT_ONLY_AFTER_A_MOVE,
            explanation,
            move |rules| (rules.ignored.prints, rules.ignored.marker) = (true, Some(marker)),
        );
    }
    catalogue.add(
        USUAL,
        "ignored-command-rolls-in-place",
        ACT_ONLY_AFTER_A_MOVE,
        |Rules { ignored, .. }| {
            (ignored.rolls, ignored.exchanges, ignored.prints) = (true, true, true)
        },
    );
    catalogue.add(
        UNUSUAL,
        "ignored-command-exchanges-and-prints",
        PRINT_ONLY_AFTER_A_MOVE,
        |Rules { ignored, .. }| (ignored.exchanges, ignored.prints) = (true, true),
    );
    catalogue.add(USUAL, "ignored-command-ends-the-run", GO_ON_TO_THE_NEXT_COMMAND, |rules| {
        rules.ignored.ends_the_run = true
    });
}
