//! Axes with y downwards, and curves drawn on them.

use super::film::NARROWEST;
use super::svg::{self, FAINT, Xy};
use crate::dragon::{Bounds, Curve, Point};

const MARGIN: f64 = 36.0;

/// A view of the plane.
pub struct Plot {
    /// The point in the middle, and where that is on the picture.
    middle: Xy,
    centre: Xy,
    /// Half the size of the area within the axes.
    half: Xy,
    /// Pixels per unit.
    pub scale: f64,
}

impl Plot {
    /// A view that fits the bounds, at most `longest` pixels either way.
    pub fn fitting(bounds: Bounds, longest: f64) -> Self {
        let (width, height) = padded(bounds);
        let scale = (longest / width.max(height)).min(56.0);
        let half = ((width * scale).max(120.0) / 2.0, (height * scale).max(120.0) / 2.0);
        let left =
            MARGIN + 7.0 * [bounds.min.y, bounds.max.y].map(digits).into_iter().fold(0.0, f64::max);
        let across = (left + half.0).max(NARROWEST / 2.0);
        Self { middle: (0.0, 0.0), centre: (across, MARGIN + half.1), half, scale }.showing(bounds)
    }

    /// The same area of the picture, moved and zoomed to other bounds.
    pub fn showing(&self, bounds: Bounds) -> Self {
        let ((width, height), Bounds { min, max }) = (padded(bounds), bounds);
        let scale = (2.0 * self.half.0 / width).min(2.0 * self.half.1 / height).min(56.0);
        Self {
            middle: ((min.x + max.x) as f64 / 2.0, (min.y + max.y) as f64 / 2.0),
            scale,
            ..*self
        }
    }

    pub fn size(&self) -> Xy {
        (self.centre.0 + self.half.0 + MARGIN, self.centre.1 + self.half.1 + MARGIN - 8.0)
    }

    pub fn place(&self, Point { x, y }: Point) -> Xy {
        let (x, y) = (x as f64 - self.middle.0, y as f64 - self.middle.1);
        (self.centre.0 + x * self.scale, self.centre.1 + y * self.scale)
    }

    pub fn axes(&self) -> String {
        let (left, top) = (self.centre.0 - self.half.0, self.centre.1 - self.half.1);
        let (width, height) = (2.0 * self.half.0, 2.0 * self.half.1);
        let (mut lines, mut xs, mut ys) = (String::new(), String::new(), String::new());
        let longest = digits((self.middle.0.abs() + self.half.0 / self.scale) as i64);
        let step = self.step(24.0 + 8.0 * longest);
        let is_roomy = self.scale >= 12.0;
        for value in self.ticks(self.middle.0, self.half.0, if is_roomy { 1 } else { step }) {
            let x = self.place(Point::new(value, 0)).0;
            lines += &format!("M{} {}v{}", svg::px(x), svg::px(top), svg::px(height));
            xs.extend((value % step == 0).then(|| svg::text((x, top - 12.0), 12.0, FAINT, value)));
        }
        for value in self.ticks(self.middle.1, self.half.1, if is_roomy { 1 } else { step }) {
            let y = self.place(Point::new(0, value)).1;
            lines += &format!("M{} {}h{}", svg::px(left), svg::px(y), svg::px(width));
            ys.extend((value % step == 0).then(|| svg::text((left - 8.0, y), 12.0, FAINT, value)));
        }
        svg::stroke(lines, "#e5e7eb", 1.0)
            + &svg::arrow((left, top), (left + width + 10.0, top), FAINT, 1.0)
            + &svg::arrow((left, top), (left, top + height + 8.0), FAINT, 1.0)
            + &svg::text((left + width + 20.0, top - 1.0), 14.0, FAINT, "x")
            + &svg::text((left - 12.0, top + height + 10.0), 14.0, FAINT, "y")
            + &xs
            + &svg::group("text-anchor='end'", ys)
    }

    /// The smallest of 1, 2, 5, 10, 20, ... that is at least `gap` pixels long.
    fn step(&self, gap: f64) -> i64 {
        let mut steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        steps.find(|&step| step as f64 * self.scale >= gap).unwrap_or(i64::MAX)
    }

    fn ticks(&self, middle: f64, half: f64, step: i64) -> impl Iterator<Item = i64> {
        let [low, high] = [-half, half].map(|edge| (middle + edge / self.scale) / step as f64);
        (low.ceil() as i64..=high.floor() as i64).map(move |tick| tick * step)
    }

    /// Content drawn in the plane's own units, with `origin` as (0, 0).
    pub fn in_units(&self, origin: Point, unit: f64, content: String) -> String {
        let ((x, y), scale) = (self.place(origin), (self.scale * unit) as f32);
        svg::group(
            format!("transform='translate({} {})scale({scale})'", svg::px(x), svg::px(y)),
            content,
        )
    }

    /// A curve in at most `2^detail` segments. `weight` is the line's share of a segment's length.
    pub fn curve(
        &self,
        curve: Curve,
        detail: u8,
        corners: Corners,
        colour: &str,
        weight: f64,
    ) -> String {
        let (outline, length) = curve.outline(detail);
        let pixels = self.scale * length as f64;
        if pixels < 0.01 {
            return String::new();
        }
        let (path, units) = match corners {
            Corners::Rounded => (rounded(outline), 3.0),
            Corners::Sharp => (sharp(outline), 1.0),
        };
        let width = (pixels * weight).clamp(3.0 * weight + 0.5, 18.0 * weight) * units / pixels;
        self.in_units(curve.start(), length as f64 / units, svg::stroke(path, colour, width))
    }
}

#[derive(Clone, Copy)]
pub enum Corners {
    /// Where the curve touches itself, the eye can still follow it.
    Rounded,
    /// A fifth of the bytes.
    Sharp,
}

/// The bounds' size with some air around them.
fn padded(Bounds { min, max }: Bounds) -> Xy {
    let (width, height) = ((max.x - min.x) as f64, (max.y - min.y) as f64);
    let air = (0.08 * width.max(height)).max(1.6);
    (width + air, height + air)
}

fn digits(number: i64) -> f64 {
    number.to_string().len() as f64
}

fn units(curve: Curve) -> impl Iterator<Item = Point> {
    (0..curve.segments()).map(move |segment| curve.heading(segment).unit())
}

fn line(Point { x, y }: Point, length: i64) -> String {
    if y == 0 { format!("h{}", x * length) } else { format!("v{}", y * length) }
}

fn sharp(curve: Curve) -> String {
    units(curve).fold("M0 0".into(), |path, unit| path + &line(unit, 1))
}

/// In thirds of a segment: one straight, and one at either end for the bend.
fn rounded(curve: Curve) -> String {
    let mut from = curve.heading(0).unit();
    let mut path = format!("M0 0{}", line(from, 2));
    for to in units(curve).skip(1) {
        let end = from.plus(to);
        path += &format!("q{} {} {} {}{}", from.x, from.y, end.x, end.y, line(to, 1));
        from = to;
    }
    (path + &line(from, 1)).replace(" -", "-")
}
