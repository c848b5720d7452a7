//! Makes the inputs that are designed to show a fault at each limit and in each rule.

use super::{curve, curve_near};
use crate::dragon::small_grid::count_squares;
use crate::dragon::{
    Curve, Direction, GRID, Input, MAX_COORDINATE, MAX_CURVES, MAX_GENERATION, Point,
};
use crate::problem::NamedInput;
use crate::random::Random;

/// Makes a witness for a point: a curve through the other three corners of a square, so that the
/// answer shows whether the point is marked.
fn witness(point: Point) -> Option<Curve> {
    let through = |direction: Direction| Curve {
        start: point.minus(direction.turned(1).unit()),
        direction,
        generation: 1,
    };
    Direction::ALL.map(through).into_iter().find(|curve| GRID.covers(curve.bounds()))
}

fn with_witnesses(curve: Curve) -> impl Iterator<Item = Curve> {
    [Some(curve), witness(curve.start), witness(curve.end())].into_iter().flatten()
}

/// Gives the same curves on a grid that is turned anticlockwise.
fn turn_curves(curves: &[Curve], turns: u32) -> Vec<Curve> {
    let middle = Point::new(MAX_COORDINATE / 2, MAX_COORDINATE / 2);
    let facing = Direction::Right.turned(turns);
    let turn = |&Curve { start, direction, generation }: &Curve| Curve {
        start: start.minus(middle).facing(facing).plus(middle),
        direction: direction.turned(turns),
        generation,
    };
    curves.iter().map(turn).collect()
}

/// Lists the designed inputs.
///
/// A curve alone gives the same count wherever it is and whichever way it points, and a lost point
/// that borders no square changes nothing. So what is tested here has a witness beside it.
pub fn edge_cases(random: &mut Random) -> Vec<NamedInput<Input>> {
    use Direction::{Down, Left, Right, Up};
    let mut cases = Vec::new();
    let mut add = |name: &str, curves: Vec<Curve>| cases.push((name.to_owned(), Input { curves }));
    let near_the_middle =
        |random: &mut Random| Point::new(random.between(40, 60), random.between(40, 60));

    let Point { x, y } = near_the_middle(random);
    add("one-segment", vec![curve(x, y, Left, 0)]);
    add("corners-without-sides", vec![curve(x, y, Right, 0), curve(x + 1, y + 1, Left, 0)]);
    add(
        "three-corners",
        (0..).zip(Direction::ALL).map(|(i, direction)| curve(x + 4 * i, y, direction, 1)).collect(),
    );
    add("one-largest-curve", vec![curve(x, y, Up, MAX_GENERATION)]);
    for generation in 0..=MAX_GENERATION {
        let quarters = [(20, 25), (70, 20), (30, 75), (75, 70)].into_iter().zip(Direction::ALL);
        let mut curve_in = |((x, y), direction)| {
            curve_near(
                Point::new(x + random.between(0, 5), y + random.between(0, 5)),
                direction,
                generation,
            )
        };
        add(
            &format!("generation-{generation}"),
            quarters.map(&mut curve_in).flat_map(with_witnesses).collect(),
        );
    }

    let names = [
        ("top", "top-left"),
        ("left", "bottom-left"),
        ("bottom", "bottom-right"),
        ("right", "top-right"),
    ];
    for (turns, (wall, corner)) in (0..).zip(names) {
        let along = random.between(10, 80);
        let mut add = |name: String, curves: &[Curve]| add(&name, turn_curves(curves, turns));
        add(format!("square-in-{corner}-corner"), &[curve(0, 0, Right, 0), curve(1, 1, Left, 0)]);
        add(format!("all-but-the-{corner}-corner"), &[curve(0, 1, Right, 1)]);
        add(
            format!("one-point-on-{wall}-edge"),
            &[curve(along, 1, Up, 0), curve(along, 2, Right, 1)],
        );
        // Some start on the edge, some end on it, and some only touch it.
        let small = (0..4).map(|i| {
            curve_near(Point::new(along + 4 * i, 0), Direction::ALL[i as usize], i as u8 % 3)
        });
        let large = Direction::ALL.map(|direction| {
            curve_near(
                Point::new(random.between(0, MAX_COORDINATE), 0),
                direction,
                random.pick(&[7, 9, 10]),
            )
        });
        let in_the_corner = with_witnesses(curve(1, 0, Left, 0));
        let curves: Vec<_> =
            small.flat_map(with_witnesses).chain(large).chain(in_the_corner).collect();
        add(format!("along-{wall}-edge"), &curves);
    }
    // Points on opposite edges are neighbours in memory, or to an index that wraps round.
    for (name, shift) in [("level", 0), ("next-line", 1)] {
        add(
            &format!("left-and-right-edges-{name}"),
            vec![curve(MAX_COORDINATE, y, Down, 0), curve(0, y + shift, Down, 0)],
        );
        add(
            &format!("top-and-bottom-edges-{name}"),
            vec![curve(x, MAX_COORDINATE, Right, 0), curve(x + shift, 0, Right, 0)],
        );
    }

    let parallel_segments = |i: i64| {
        let start = Point::new(5 + 10 * i, y + i);
        let direction = Direction::ALL[i as usize % 4];
        [start, start.plus(direction.turned(1).unit())].map(|start| Curve {
            start,
            direction,
            generation: 0,
        })
    };
    add("every-curve-needed", (0..MAX_CURVES as i64 / 2).flat_map(parallel_segments).collect());
    add("same-curve-repeated", vec![curve(x, y, Down, 5); MAX_CURVES]);
    add(
        "same-start-every-direction",
        Direction::ALL.map(|direction| curve(x, y, direction, 3)).into(),
    );
    add(
        "same-start-growing",
        (0..=MAX_GENERATION).map(|generation| curve(x, y, Left, generation)).collect(),
    );
    let falling = (0..=MAX_GENERATION).rev().map(|generation| {
        curve_near(Point::new(95 - 9 * i64::from(generation), y), Right, generation)
    });
    add("generations-falling", falling.collect());
    add("same-start-shrinking", [6, 3, 0].map(|generation| curve(x, y, Up, generation)).into());
    add("most-of-the-grid", cover_the_grid(random));
    cases
}

/// Makes as many curves of the last generation as the judge allows, each at whichever of a few
/// random places adds the most squares.
fn cover_the_grid(random: &mut Random) -> Vec<Curve> {
    const TRIES_PER_CURVE: usize = 12;
    (0..MAX_CURVES).fold(Vec::new(), |curves, _| {
        let with_another = |_| {
            let start =
                Point::new(random.between(0, MAX_COORDINATE), random.between(0, MAX_COORDINATE));
            [&curves[..], &[curve_near(start, random.pick(&Direction::ALL), MAX_GENERATION)]]
                .concat()
        };
        (0..TRIES_PER_CURVE)
            .map(with_another)
            .max_by_key(|curves| count_squares(curves))
            .unwrap_or_default()
    })
}
