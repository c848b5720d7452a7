//! An input in words: what happens in it, and what its numbers mean.

use super::Rules;
use crate::diagnosis::{Diagnosable, Feature};
use crate::dragon::{Bounds, Curve, Direction, Input, MAX_COORDINATE};
use crate::translation::phrase;

impl Diagnosable for Input {
    type Rules = Rules;

    fn features(&self, _: Option<usize>) -> Vec<Feature> {
        let Self { curves } = self;
        let Bounds { min, max } = Bounds::around(curves);
        let oldest = curves.iter().map(|curve| curve.generation()).max().unwrap_or(0);
        let has_a_twin = |(index, curve): (usize, &Curve)| {
            curves[..index].iter().any(|earlier| earlier.start() == curve.start())
        };
        let edges = [
            ("x", 0, min.x),
            ("y", 0, min.y),
            ("x", MAX_COORDINATE, max.x),
            ("y", MAX_COORDINATE, max.y),
        ];
        let mut features = vec![
            Feature::new(phrase!("seen-curves"), curves.len() as i64, 1),
            Feature::new(phrase!("seen-generation"), oldest, 0),
            Feature::new(
                phrase!("seen-generation-0"),
                curves.iter().any(|it| it.generation() == 0),
                0,
            ),
            Feature::new(
                phrase!("seen-shared-start"),
                curves.iter().enumerate().any(has_a_twin),
                0,
            ),
            Feature::new(
                phrase!("seen-any-edge"),
                edges.iter().any(|&(_, edge, at)| at == edge),
                0,
            ),
            Feature::new(phrase!("seen-reach", axis = "x"), max.x, MAX_COORDINATE / 2),
            Feature::new(phrase!("seen-reach", axis = "y"), max.y, MAX_COORDINATE / 2),
        ];
        for (axis, at) in [("x", min.x), ("y", min.y)] {
            features.push(Feature::new(phrase!("seen-line-0", axis = axis), at == 0, 0));
        }
        for (direction, way) in (0i64..).zip(Direction::KEYS) {
            let is_used = curves.iter().any(|curve| curve.numbers()[2] == direction);
            let finding = phrase!("seen-direction", direction = direction, way = way);
            features.push(Feature::new(finding, is_used, 0));
        }
        features
    }
}
