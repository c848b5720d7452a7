//! Makes inputs: random ones here, designed ones in `edges`, and cut-down ones in `smaller`.
//!
//! Users store seeds, so no number here may change, nor the order in which they are drawn.

mod edges;
mod smaller;

use super::{Bounds, Curve, Direction, Input, MAX_COORDINATE, MAX_CURVES, Point, SEGMENTS};
use crate::error::{Field, Poll, Result};
use crate::memory::try_with_capacity;
use crate::problem::{Generate, NamedInput};
use crate::random::Random;

/// How many curves are drawn between two polls, which is a few milliseconds' worth.
const POLL_INTERVAL: usize = 1 << 16;

fn curve(x: i64, y: i64, direction: Direction, generation: u8) -> Curve {
    Curve { start: Point::new(x, y), direction, generation }
}

/// Makes the curve that starts as near to a point as it can while staying on the grid. One that is
/// too large for the grid starts at the point.
fn curve_near(start: Point, direction: Direction, generation: u8) -> Curve {
    let Bounds { min, max } = curve(0, 0, direction, generation).bounds();
    let fit = |at: i64, min: i64, max: i64| {
        if max - min > MAX_COORDINATE { at } else { at.clamp(-min, MAX_COORDINATE - max) }
    };
    curve(fit(start.x, min.x, max.x), fit(start.y, min.y, max.y), direction, generation)
}

/// Returns a function that draws points which are close enough for their curves to meet. They lie
/// around a random centre, within one of the distances in `spreads`.
fn cluster(random: &mut Random, spreads: &[i64]) -> impl Fn(&mut Random) -> Point + use<> {
    let (centre, spread) =
        ([(); 2].map(|()| random.extreme(0, MAX_COORDINATE)), random.pick(spreads));
    move |random| {
        let [x, y] = centre
            .map(|at| random.between((at - spread).max(0), (at + spread).min(MAX_COORDINATE)));
        Point::new(x, y)
    }
}

impl Generate for Input {
    const SIZES: &'static [Field] =
        &[Field::new("curves", 0, 1 << 24), Field::new("generation", 0, 32)];

    fn random(random: &mut Random, sizes: &[Option<i64>], poll: Poll) -> Result<Self> {
        let (given_count, given_generation) = (sizes[0], sizes[1]);
        let count = given_count.unwrap_or_else(|| random.extreme(1, MAX_CURVES as i64)) as usize;
        let max_generation = random.pick(&[2, 5, 10, 10]);
        SEGMENTS.check((count as u128) << given_generation.unwrap_or(0))?;
        let draw_start = cluster(random, &[2, 6, 20, MAX_COORDINATE]);
        let mut curves = try_with_capacity(count)?;
        for i in 0..count {
            if i % POLL_INTERVAL == 0 {
                poll()?;
            }
            let generation =
                given_generation.unwrap_or_else(|| random.extreme(0, max_generation)) as u8;
            curves.push(curve_near(draw_start(random), random.pick(&Direction::ALL), generation));
        }
        Ok(Self { curves })
    }

    fn tiny(random: &mut Random) -> Self {
        draw_cluster_of_curves(random, &[1], 2, &[0, 0, 1, 1, 2, 2, 3, 4])
    }

    fn probe(random: &mut Random) -> Self {
        draw_cluster_of_curves(random, &[1, 2, 4], 4, &[0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6])
    }

    fn edges(random: &mut Random) -> Vec<NamedInput<Self>> {
        edges::edge_cases(random)
    }
}

/// Draws up to `most` curves in one cluster, each of one of these generations.
fn draw_cluster_of_curves(
    random: &mut Random,
    spreads: &[i64],
    most: i64,
    generations: &[u8],
) -> Input {
    let draw_start = cluster(random, spreads);
    let count = random.between(1, most);
    let draw_curve =
        |_| curve_near(draw_start(random), random.pick(&Direction::ALL), random.pick(generations));
    Input { curves: (0..count).map(draw_curve).collect() }
}
