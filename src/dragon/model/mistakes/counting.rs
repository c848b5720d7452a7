//! Mistakes in the grid, and in how its squares are counted.

use super::Catalogue;
use super::remedies::*;
use crate::diagnosis::{RARE, Rarity, UNUSUAL, USUAL};
use crate::dragon::model::rules::Rules;
use crate::dragon::model::settings::{Array, Counted, SquareTest, Tally, X, Y};
use crate::dragon::{MAX_COORDINATE, Point};
use crate::translation::phrase;

/// The names of a square's corners, in the order of `Rules::corners`.
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// A mistake in a pair of loops or sizes is on both axes, or on one alone.
const AXES: [(Rarity, &str, &[usize]); 3] =
    [(USUAL, "both", &[X, Y]), (UNUSUAL, "x", &[X]), (UNUSUAL, "y", &[Y])];

/// The orders that programs test the corners in. It matters only where a test leaves the array.
const ORDERS: [(Rarity, [usize; 4]); 6] = [
    (USUAL, [0, 1, 2, 3]),
    (USUAL, [0, 2, 1, 3]),
    (UNUSUAL, [0, 1, 3, 2]),
    (UNUSUAL, [0, 2, 3, 1]),
    (RARE, [0, 3, 1, 2]),
    (RARE, [0, 3, 2, 1]),
];

/// Sets the entries of a pair that are on some axes.
fn set_on_axes(pair: &mut [i64; 2], axes: &[usize], value: i64) {
    axes.iter().for_each(|&axis| pair[axis] = value);
}

/// The rarity of a form that is unusual in two ways at once.
fn combined_rarity(one: Rarity, other: Rarity) -> Rarity {
    RARE.min(one + other - USUAL)
}

pub fn in_the_grid(catalogue: &mut Catalogue) {
    for (rarity, name, axes) in AXES {
        let small =
            move |rules: &mut Rules| set_on_axes(&mut rules.array_lengths, axes, MAX_COORDINATE);
        // The count may have been written for the small array.
        for fitted in if name == "both" { vec![axes] } else { vec![axes, &[X, Y]] } {
            catalogue.add(rarity, "grid-too-small", ENLARGE_THE_GRID, move |rules| {
                small(rules);
                set_on_axes(&mut rules.scan_last, fitted, MAX_COORDINATE - 2);
            });
        }
        for (order_rarity, order) in ORDERS {
            catalogue.add(
                combined_rarity(rarity, order_rarity),
                "grid-too-small",
                ENLARGE_THE_GRID,
                move |rules| {
                    small(rules);
                    rules.corner_order = order;
                },
            );
        }
    }
    for axis in [X, Y] {
        catalogue.add(UNUSUAL, "grid-lines-shared", MAKE_EACH_LINE_ANEW, move |rules| {
            rules.array = Array::SharedLines(axis)
        });
    }
    catalogue
        .add(UNUSUAL, "second-visit-unmarks", SET_THE_MARK, |rules| rules.array = Array::Visits);
}

pub fn in_the_loops(catalogue: &mut Catalogue) {
    for (rarity, name, axes) in AXES {
        let explanation = |fault: &str| phrase!(format!("mistake-count-{fault}"), axes = name);
        catalogue.add_explained(
            rarity,
            "count-starts-at-1",
            CORRECT_THE_SCAN,
            explanation("starts-at-1"),
            move |rules| set_on_axes(&mut rules.scan_first, axes, 1),
        );
        catalogue.add_explained(
            rarity,
            "count-stops-at-98",
            SCAN_TO_99,
            explanation("stops-at-98"),
            move |rules| set_on_axes(&mut rules.scan_last, axes, MAX_COORDINATE - 2),
        );
        // A range test that keeps the points at 100 from being marked loses the same squares.
        catalogue.mark_last_as_symptom();
        catalogue.add_explained(
            RARE,
            "count-stops-at-97",
            CORRECT_THE_SCAN,
            explanation("stops-at-97"),
            move |rules| set_on_axes(&mut rules.scan_last, axes, MAX_COORDINATE - 3),
        );
        for (order_rarity, order) in ORDERS {
            let rarity = combined_rarity(rarity, order_rarity);
            catalogue.add(rarity, "count-runs-past-the-grid", CORRECT_THE_SCAN, move |rules| {
                set_on_axes(&mut rules.scan_last, axes, MAX_COORDINATE);
                rules.corner_order = order;
            });
        }
        // Such a count looks up and to the left, from the bottom-right corner.
        for order in [[3, 2, 1, 0], [3, 1, 2, 0]] {
            catalogue.add(RARE, "count-starts-before-the-grid", CORRECT_THE_SCAN, move |rules| {
                set_on_axes(&mut rules.scan_first, axes, -1);
                rules.corner_order = order;
            });
        }
    }
    for (axis, name) in ["count-wraps-past-x-100", "count-wraps-past-y-100"].into_iter().enumerate()
    {
        catalogue.add(USUAL, name, CORRECT_THE_SCAN, move |rules| {
            (rules.array, rules.scan_last) = (Array::Flat(axis), [MAX_COORDINATE; 2])
        });
    }
}

pub fn in_the_corners(catalogue: &mut Catalogue) {
    let right = Rules::default().corners.map(|corner| corner.unwrap_or(Point::ORIGIN));
    for (corner, name) in CORNERS.into_iter().enumerate() {
        let right_place = right[corner];
        let explanation = phrase!("mistake-corner-not-tested", corner = name);
        catalogue.add_explained(
            UNUSUAL,
            &format!("{name}-corner-not-tested"),
            CORRECT_THE_CORNERS,
            explanation,
            move |rules| rules.corners[corner] = None,
        );
        // An offset of 0 may be written as -1, and one of 1 as -1 or 2.
        let possible_offsets =
            |offset: i64| if offset == 0 { vec![0, -1] } else { vec![1, -1, 2] }.into_iter();
        let places = possible_offsets(right_place.x)
            .flat_map(|x| possible_offsets(right_place.y).map(move |y| Point::new(x, y)));
        for place in places.filter(|&place| place != right_place) {
            let explanation =
                phrase!("mistake-corner-misplaced", corner = name, x = place.x, y = place.y);
            catalogue.add_explained(
                RARE,
                &format!("{name}-corner-misplaced"),
                CORRECT_THE_CORNERS,
                explanation,
                move |rules| rules.corners[corner] = Some(place),
            );
        }
        for axes in [[X, X], [Y, Y], [Y, X]] {
            let [x, y] = axes.map(|axis| ["x", "y"][axis]);
            let explanation = phrase!("mistake-corner-crossed", corner = name, x = x, y = y);
            catalogue.add_explained(
                RARE,
                &format!("{name}-corner-misplaced"),
                CORRECT_THE_CORNERS,
                explanation,
                move |rules| {
                    (rules.corners[corner], rules.square_test) =
                        (None, SquareTest::Crossed(right_place, axes))
                },
            );
        }
    }

    // Makes a patch from a test of the set of marked corners, which has a bit for each.
    let truth = |passes: &dyn Fn(u16) -> bool| {
        let table = (1..16).filter(|&marked| passes(marked)).map(|marked| 1 << marked).sum();
        move |rules: &mut Rules| rules.square_test = SquareTest::Truth(table)
    };
    catalogue.add(UNUSUAL, "any-corner-is-enough", CORRECT_THE_CORNERS, truth(&|_| true));
    catalogue.add(
        RARE,
        "three-corners-are-enough",
        CORRECT_THE_CORNERS,
        truth(&|marked| marked.count_ones() >= 3),
    );
    // An `or` splits the corners into two groups, and it is enough that either is all marked.
    for group in 1..8 {
        let either = |marked: u16| marked & group == group || marked | group == 0b1111;
        catalogue.add(RARE, "corners-joined-by-or", CORRECT_THE_CORNERS, truth(&either));
    }
    catalogue.add(UNUSUAL, "counts-by-sides", CORRECT_THE_CORNERS, |rules| {
        rules.square_test = SquareTest::Sides
    });
}

pub fn in_the_total(catalogue: &mut Catalogue) {
    for (corner, name) in (0..).zip(CORNERS) {
        let square =
            Point::new(corner % 2 * (MAX_COORDINATE - 1), corner / 2 * (MAX_COORDINATE - 1));
        let explanation = phrase!("mistake-square-counted-twice", corner = name);
        catalogue.add_explained(
            RARE,
            &format!("{name}-square-counted-twice"),
            CORRECT_THE_TOTAL,
            explanation,
            move |rules| rules.tally = Tally::Twice(square),
        );
    }
    for counted in [Counted::EachCurveApart, Counted::OnlyTheLastCurve] {
        catalogue.add(UNUSUAL, "curves-counted-apart", CORRECT_THE_TOTAL, move |rules| {
            rules.counted = counted
        });
    }
    catalogue.add(UNUSUAL, "counted-after-each-curve", CORRECT_THE_TOTAL, |rules| {
        rules.counted = Counted::AfterEachCurve
    });
    for (more, side) in [(1, "high"), (-1, "low")] {
        let explanation = phrase!("mistake-count-off-by-one", side = side);
        catalogue.add_explained(
            RARE,
            "count-off-by-one",
            CORRECT_THE_TOTAL,
            explanation,
            move |rules| rules.tally = Tally::Plus(more),
        );
    }
    for axis in [X, Y] {
        catalogue.add(RARE, "one-square-per-line", CORRECT_THE_TOTAL, move |rules| {
            rules.tally = Tally::OncePerLine(axis)
        });
        catalogue.add(RARE, "only-the-last-line-counted", CORRECT_THE_TOTAL, move |rules| {
            rules.tally = Tally::LastLine(axis)
        });
    }
    catalogue.add(RARE, "count-stops-at-one-square", CORRECT_THE_TOTAL, |rules| {
        rules.tally = Tally::AtMost(1)
    });
    catalogue.add_symptom(USUAL, "count-never-set", START_THE_COUNT_AT_ZERO, |rules| {
        rules.tally = Tally::Plus(i32::MIN.into())
    });
    // Many mistakes lose every square, and no output can tell them apart.
    catalogue.add_symptom(USUAL, "no-square-ever-counted", CORRECT_THE_TOTAL, |rules| {
        rules.tally = Tally::AtMost(0)
    });
}
