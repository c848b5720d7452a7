//! Slips in the map: how it is read, where its walls stand, and what happens at them.

use super::{EAST, FAR, List, NORTH, SOUTH, WEST};
use crate::dice::game::{NOT_A_NUMBER, WORD};
use crate::dice::variation::{Bounds, Map, Rules, Size, Start};
use crate::dice::{MAX_COMMANDS, MAX_SIDE};
use crate::problem::{RARE, Rarity, UNUSUAL, USUAL};
use crate::translation::phrase;

/// Each wall and each pair of like walls, with the words for its side and for the cells along it.
const SIDES: [(Rarity, &[usize], &str, &str); 6] = [
    (UNUSUAL, &[SOUTH], "south", "last-row"),
    (UNUSUAL, &[EAST], "east", "last-column"),
    (UNUSUAL, &[NORTH], "north", "first-row"),
    (UNUSUAL, &[WEST], "west", "first-column"),
    (USUAL, &[SOUTH, EAST], "south-and-east", "last-row-and-column"),
    (USUAL, &[NORTH, WEST], "north-and-west", "first-row-and-column"),
];

pub fn reading(list: &mut List) {
    list.add(USUAL, "start-swapped", |rules| rules.start = Start::Swapped);
    list.add(UNUSUAL, "start-ignored", |rules| rules.start = Start::Ignored);
    for (rarity, by) in [(UNUSUAL, -1), (RARE, 1)] {
        list.add(rarity, "start-off-by-one", move |rules| rules.start = Start::Shifted(by));
    }
    list.add(USUAL, "sizes-swapped", |rules| rules.map = Map::Reshaped);
    for crashes in [true, false] {
        list.add(UNUSUAL, "sizes-swapped", move |rules| rules.map = Map::MLines { crashes });
    }
    list.add(USUAL, "map-made-sideways", |rules| rules.map = Map::MadeSideways);
    for refuses_no_number in [true, false] {
        list.add(UNUSUAL, "start-kept-as-text", move |it| {
            it.start = Start::Text { refuses_no_number }
        });
    }
    let short = MAX_SIDE - 1;
    for (rarity, room) in
        [(UNUSUAL, [short; 2]), (RARE, [short, FAR]), (RARE, [FAR, short]), (RARE, [10; 2])]
    {
        list.add(rarity, "map-array-too-small", move |rules| rules.map = Map::Cramped(room));
    }
    list.add(RARE, "map-array-too-small", |rules| rules.map = Map::OneShort);
    for room in [MAX_COMMANDS - 1, 100, 101, 20, 21, 400] {
        let why = phrase!("mistake-command-array-too-small", room = room);
        list.explained(RARE, "command-array-too-small", why, move |rules| rules.room = room);
    }
    list.add(UNUSUAL, "first-command-skipped", |rules| rules.skipped[0] = 1);
    list.add(UNUSUAL, "last-command-skipped", |rules| rules.skipped[1] = 1);
}

fn moved(walls: &'static [usize], slack: i32) -> impl Fn(&mut Rules) + Copy {
    move |rules| walls.iter().for_each(|&wall| rules.walls[wall].slack = slack)
}

pub fn walls(list: &mut List) {
    for (rarity, walls, side, line) in SIDES {
        let (name, why) = (format!("steps-off-{side}"), phrase!("mistake-steps-off", side = side));
        list.explained(rarity, &name, why.clone(), moved(walls, 1));
        list.explained(RARE, &name, why, moved(walls, FAR));
        let why = phrase!("mistake-avoids", line = line);
        list.explained(rarity, &format!("avoids-{line}"), why, moved(walls, -1));
    }
    for (rarity, walls) in [(USUAL, &[NORTH, WEST][..]), (UNUSUAL, &[NORTH]), (UNUSUAL, &[WEST])] {
        list.add(rarity, "negative-index-wraps", move |rules| {
            moved(walls, FAR)(rules);
            rules.wraps = true;
        });
    }
    list.add(UNUSUAL, "negative-index-wraps", |it| {
        (it.bounds, it.wraps) = (Bounds::OfTheIndex, true)
    });
    list.add(UNUSUAL, "bounds-counted-from-1", |rules| {
        moved(&[NORTH, WEST], -1)(rules);
        moved(&[SOUTH, EAST], 1)(rules);
    });

    let row_by_m = |rules: &mut Rules| rules.walls[SOUTH].size = Some(Size::Columns);
    let column_by_n = |rules: &mut Rules| rules.walls[EAST].size = Some(Size::Rows);
    list.add(USUAL, "bounds-swapped", move |rules| {
        row_by_m(rules);
        column_by_n(rules);
    });
    list.add(UNUSUAL, "row-tested-against-m", row_by_m);
    list.add(USUAL, "column-tested-against-n", column_by_n);
    list.add(RARE, "row-tested-twice", |rules| rules.walls[EAST].axis = 0);
    list.add(RARE, "column-tested-twice", |rules| rules.walls[SOUTH].axis = 1);

    list.add(UNUSUAL, "bounds-test-refuses-nothing", moved(&[EAST, WEST, NORTH, SOUTH], FAR));
    for bounds in [Bounds::OfTheOldCell, Bounds::OfEitherAxis] {
        list.add(UNUSUAL, "bounds-test-refuses-nothing", move |rules| rules.bounds = bounds);
    }
    list.add(RARE, "map-wraps-round", |rules| rules.bounds = Bounds::Joined);
}

pub fn ignoring(list: &mut List) {
    // Undoing a move with the wrong sign takes it twice.
    for (rarity, name, drift) in [
        (USUAL, "moves", [1, 1, 1, 1]),
        (RARE, "moves", [2, 2, 2, 2]),
        (UNUSUAL, "moves-the-row", [0, 0, 1, 1]),
        (RARE, "moves-the-row", [0, 0, 2, 2]),
        (UNUSUAL, "moves-the-column", [1, 1, 0, 0]),
        (RARE, "moves-the-column", [2, 2, 0, 0]),
        (RARE, "moves-back", [-1; 4]),
    ] {
        list.add(rarity, &format!("ignored-command-{name}"), move |it| it.ignored.drift = drift);
    }
    for (_, walls, side, _) in SIDES {
        for times in [1, 2] {
            let why = phrase!("mistake-ignored-command-moves-at-a-side", side = side);
            list.explained(RARE, "ignored-command-moves", why, move |rules| {
                walls.iter().for_each(|&wall| rules.ignored.drift[wall] = times)
            });
        }
    }
    list.add(RARE, "position-clamped-past-the-edge", |Rules { ignored, .. }| {
        (ignored.drift, ignored.clamps) = ([1; 4], true)
    });
    list.add(USUAL, "ignored-command-prints", |rules| rules.ignored.prints = true);
    for marker in [NOT_A_NUMBER, 0, WORD] {
        let why = phrase!("mistake-ignored-command-prints-a-marker");
        list.explained(UNUSUAL, "ignored-command-prints", why, move |rules| {
            (rules.ignored.prints, rules.ignored.marker) = (true, Some(marker))
        });
    }
    list.add(USUAL, "ignored-command-rolls-in-place", |Rules { ignored, .. }| {
        (ignored.rolls, ignored.exchanges, ignored.prints) = (true, true, true)
    });
    list.add(UNUSUAL, "ignored-command-exchanges-and-prints", |Rules { ignored, .. }| {
        (ignored.exchanges, ignored.prints) = (true, true)
    });
    list.add(USUAL, "ignored-command-ends-the-run", |rules| rules.ignored.ends_the_run = true);
}
