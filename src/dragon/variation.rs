//! The rules with one thing wrong.

use std::ops::Range;

use super::sheet::Sheet;
use super::{Curve, GRID, Input, Point, rules, text};
use crate::problem::{Flaw, Prediction};

/// The points that a program marks, curve by curve.
pub struct Drawing {
    pub paths: Vec<Vec<Point>>,
    pub sheet: Sheet,
}

impl Drawing {
    pub fn count_if(&self, is_counted: impl Fn(Point) -> bool) -> Prediction {
        prints(self.sheet.squares().filter(|&corner| is_counted(corner)).count() as u64)
    }
}

pub fn prints(count: u64) -> Prediction {
    Prediction::Prints(text::output(count))
}

pub fn sheet_of<'a>(points: impl IntoIterator<Item = &'a Point>) -> Sheet {
    let mut sheet = Sheet::BLANK;
    points.into_iter().for_each(|&point| sheet.mark(point));
    sheet
}

#[derive(Clone, Copy)]
pub struct Variation {
    /// The curve as the program reads it.
    pub read: fn(Curve) -> Curve,
    /// As [`rules::turns`].
    pub turns: fn(u64) -> u32,
    /// The indices of the points that are marked, given the number of segments.
    pub marked: fn(usize) -> Range<usize>,
    pub count: fn(Drawing) -> Prediction,
}

impl Variation {
    pub const NONE: Self = Self {
        read: |curve| curve,
        turns: rules::turns,
        marked: |segments| 0..segments + 1,
        count: |drawing| prints(drawing.sheet.count()),
    };

    fn path(&self, curve: Curve) -> Vec<Point> {
        let marked = (self.marked)(curve.segments() as usize);
        let points = super::curve::follow(curve.start, 0.., |segment| {
            curve.direction.turned((self.turns)(segment))
        });
        points.take(marked.end).skip(marked.start).collect()
    }
}

impl Flaw<Input> for Variation {
    fn predict(&self, Input { curves }: &Input) -> Prediction {
        let paths: Vec<_> = curves.iter().map(|&curve| self.path((self.read)(curve))).collect();
        if !paths.iter().flatten().all(|&point| GRID.contains(point)) {
            return Prediction::Undefined;
        }
        (self.count)(Drawing { sheet: sheet_of(paths.iter().flatten()), paths })
    }
}
