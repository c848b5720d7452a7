//! Lists smaller versions of an input for the shrinker, the largest cuts first.

use crate::dragon::{Bounds, Curve, Input, Point};
use crate::problem::{Limits, Problem, Shrink, Size, cuts};

impl Shrink for Input {
    fn size(&self) -> Size {
        let Self { curves } = self;
        // A lower generation counts for more than any move towards the origin.
        let weight = |curve: &Curve| {
            (u64::from(curve.generation) << 32)
                + curve.start.x.unsigned_abs()
                + curve.start.y.unsigned_abs()
        };
        Size { numbers: 1 + 4 * curves.len(), magnitude: curves.iter().map(weight).sum() }
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let curves = &self.curves;
        let fewer =
            cuts(curves.len()).map(|cut| [&curves[..cut.start], &curves[cut.end..]].concat());
        let shorter = curves.iter().enumerate().flat_map(move |(i, &curve)| {
            let parts = [curve.at_generation(curve.generation / 2)]
                .into_iter()
                .chain(curve.halves().into_iter().flatten());
            parts.map(move |part| [&curves[..i], &[part], &curves[i + 1..]].concat())
        });
        // All the curves move towards the origin: to the edges of the grid, or just short of them.
        let Point { x, y } = Bounds::around(curves).min;
        let shifts = [(x, y), (x - 1, y - 1), (x, 0), (0, y), (x - 1, 0), (0, y - 1)];
        let nearer = shifts.into_iter().map(|(x, y)| {
            let shift =
                |&curve: &Curve| Curve { start: curve.start.minus(Point::new(x, y)), ..curve };
            curves.iter().map(shift).collect()
        });
        let is_legal = |input: &Input| {
            input.curves.iter().all(|curve| Curve::new(curve.numbers()).is_ok())
                && (self.limits() == Limits::Wide || input.limits() == Limits::Judge)
        };
        fewer.chain(shorter).chain(nearer).map(|curves| Self { curves }).filter(is_legal)
    }
}
