//! Slips in the grid, and in how its squares are counted.

use super::List;
use crate::dragon::variation::{Array, Counted, Rules, Tally, Test};
use crate::dragon::{MAX_COORDINATE, Point};
use crate::problem::{RARE, UNUSUAL, USUAL};
use crate::translation::phrase;

const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// Both axes, and each alone.
const AXES: [(usize, &str, &[usize]); 3] =
    [(USUAL, "both", &[0, 1]), (UNUSUAL, "x", &[0]), (UNUSUAL, "y", &[1])];

/// The orders that programs test the corners in. It matters only where a test leaves the array.
const ORDERS: [(usize, [usize; 4]); 6] = [
    (USUAL, [0, 1, 2, 3]),
    (USUAL, [0, 2, 1, 3]),
    (UNUSUAL, [0, 1, 3, 2]),
    (UNUSUAL, [0, 2, 3, 1]),
    (RARE, [0, 3, 1, 2]),
    (RARE, [0, 3, 2, 1]),
];

fn set(pair: &mut [i64; 2], axes: &[usize], value: i64) {
    axes.iter().for_each(|&axis| pair[axis] = value);
}

pub fn grid(list: &mut List) {
    for (rarity, name, axes) in AXES {
        let small = move |rules: &mut Rules| set(&mut rules.sides, axes, MAX_COORDINATE);
        // The count may have been written for the small array.
        for fitted in if name == "both" { vec![axes] } else { vec![axes, &[0, 1]] } {
            list.add(rarity, "grid-too-small", move |rules| {
                small(rules);
                set(&mut rules.last, fitted, MAX_COORDINATE - 2);
            });
        }
        for (seldom, order) in ORDERS {
            list.add(RARE.min(rarity + seldom - 1), "grid-too-small", move |rules| {
                small(rules);
                rules.order = order;
            });
        }
    }
    for axis in 0..2 {
        list.add(UNUSUAL, "grid-lines-shared", move |rules| rules.grid = Array::SharedLines(axis));
    }
    list.add(UNUSUAL, "second-visit-unmarks", |rules| rules.grid = Array::Visits);
}

pub fn scanning(list: &mut List) {
    for (rarity, name, axes) in AXES {
        let why = |fault: &str| phrase!(format!("mistake-count-{fault}"), axes = name);
        list.explained(rarity, "count-starts-at-1", why("starts-at-1"), move |rules| {
            set(&mut rules.first, axes, 1)
        });
        list.explained(rarity, "count-stops-at-98", why("stops-at-98"), move |rules| {
            set(&mut rules.last, axes, MAX_COORDINATE - 2)
        });
        list.explained(RARE, "count-stops-at-97", why("stops-at-97"), move |rules| {
            set(&mut rules.last, axes, MAX_COORDINATE - 3)
        });
        for (seldom, order) in ORDERS {
            let rarity = RARE.min(rarity + seldom - 1);
            list.add(rarity, "count-runs-past-the-grid", move |rules| {
                set(&mut rules.last, axes, MAX_COORDINATE);
                rules.order = order;
            });
        }
        // Such a count looks up and to the left, from the bottom-right corner.
        for order in [[3, 2, 1, 0], [3, 1, 2, 0]] {
            list.add(RARE, "count-starts-before-the-grid", move |rules| {
                set(&mut rules.first, axes, -1);
                rules.order = order;
            });
        }
    }
    for (axis, name) in ["count-wraps-past-x-100", "count-wraps-past-y-100"].into_iter().enumerate()
    {
        list.add(USUAL, name, move |it| {
            (it.grid, it.last) = (Array::Flat(axis), [MAX_COORDINATE; 2])
        });
    }
}

pub fn corners(list: &mut List) {
    let right = Rules::default().corners.map(|corner| corner.unwrap_or(Point::ORIGIN));
    for (corner, name) in CORNERS.into_iter().enumerate() {
        let due = right[corner];
        let why = phrase!("mistake-corner-not-tested", corner = name);
        list.explained(UNUSUAL, &format!("{name}-corner-not-tested"), why, move |rules| {
            rules.corners[corner] = None
        });
        // A sign is wrong, or a 1 or a 0.
        let others = |at: i64| [at, -1, 2].into_iter().take(2 + at as usize);
        let places = others(due.x).flat_map(|x| others(due.y).map(move |y| Point::new(x, y)));
        for place in places.filter(|&place| place != due) {
            let why = phrase!("mistake-corner-misplaced", corner = name, x = place.x, y = place.y);
            list.explained(RARE, &format!("{name}-corner-misplaced"), why, move |rules| {
                rules.corners[corner] = Some(place)
            });
        }
        for axes in [[0, 0], [1, 1], [1, 0]] {
            let [x, y] = axes.map(|axis| ["x", "y"][axis]);
            let why = phrase!("mistake-corner-crossed", corner = name, x = x, y = y);
            list.explained(RARE, &format!("{name}-corner-misplaced"), why, move |rules| {
                (rules.corners[corner], rules.test) = (None, Test::Crossed(due, axes))
            });
        }
    }

    let truth = |passes: &dyn Fn(u16) -> bool| {
        let table = (1..16).filter(|&marked| passes(marked)).map(|marked| 1 << marked).sum();
        move |rules: &mut Rules| rules.test = Test::Truth(table)
    };
    list.add(UNUSUAL, "any-corner-is-enough", truth(&|_| true));
    list.add(RARE, "three-corners-are-enough", truth(&|marked| marked.count_ones() >= 3));
    for some in 1..8 {
        let either = |marked: u16| marked & some == some || marked | some == 0b1111;
        list.add(RARE, "corners-joined-by-or", truth(&either));
    }
    list.add(UNUSUAL, "counts-by-sides", |rules| rules.test = Test::Sides);
}

pub fn tallying(list: &mut List) {
    for (corner, name) in (0..).zip(CORNERS) {
        let square =
            Point::new(corner % 2 * (MAX_COORDINATE - 1), corner / 2 * (MAX_COORDINATE - 1));
        let why = phrase!("mistake-square-counted-twice", corner = name);
        list.explained(RARE, &format!("{name}-square-counted-twice"), why, move |rules| {
            rules.tally = Tally::Twice(square)
        });
    }
    for counted in [Counted::EachCurveApart, Counted::OnlyTheLastCurve] {
        list.add(UNUSUAL, "curves-counted-apart", move |rules| rules.counted = counted);
    }
    list.add(UNUSUAL, "counted-after-each-curve", |it| it.counted = Counted::AfterEachCurve);
    for (more, side) in [(1, "high"), (-1, "low")] {
        let why = phrase!("mistake-count-off-by-one", side = side);
        list.explained(RARE, "count-off-by-one", why, move |it| it.tally = Tally::Plus(more));
    }
    for axis in 0..2 {
        list.add(RARE, "one-square-per-line", move |rules| rules.tally = Tally::OncePerLine(axis));
        list.add(RARE, "only-the-last-line-counted", move |it| it.tally = Tally::LastLine(axis));
    }
    list.add(RARE, "count-stops-at-one-square", |rules| rules.tally = Tally::AtMost(1));
    list.add(USUAL, "count-never-set", |rules| rules.tally = Tally::Plus(i32::MIN.into()));
    // Many slips lose every square, and no output can tell them apart.
    list.add(USUAL, "no-square-ever-counted", |rules| rules.tally = Tally::AtMost(0));
}
