//! Axes with y downwards, and curves drawn on them.

use crate::dragon::{Bounds, Curve, Point};
use crate::draw::svg::{self, FAINT, INK, PAPER, PHONE, Xy};

const MARGIN: f64 = 24.0;
const LABEL: f64 = 10.0;
/// The most pixels that a unit gets, and that the longer side gets on a wide screen.
const UNIT: f64 = 56.0;
const LONGEST: f64 = 540.0;

/// A view of the plane.
pub struct Plot {
    /// The point in the middle, and where that is on the picture.
    middle: Xy,
    centre: Xy,
    /// Half the size of the area within the axes.
    half: Xy,
    /// Pixels per unit.
    pub scale: f64,
    /// How much a wide screen enlarges it.
    pub zoom: f64,
}

impl Plot {
    /// A view that fits the bounds, and a phone.
    pub fn fitting(bounds: Bounds) -> Self {
        let (width, height) = padded(bounds);
        let left = 14.0 + 6.0 * digits(bounds.min.y).max(digits(bounds.max.y));
        let wide = (LONGEST / width.max(height)).min(UNIT);
        let scale = wide.min((PHONE - left - MARGIN) / width);
        let half = ((width * scale).max(120.0) / 2.0, (height * scale).max(120.0) / 2.0);
        let (centre, zoom) =
            ((left + half.0, MARGIN + half.1), (100.0 * wide / scale).round() / 100.0);
        Self { middle: (0.0, 0.0), centre, half, scale, zoom }.showing(bounds)
    }

    /// The same area of the picture, moved and zoomed to other bounds.
    pub fn showing(&self, bounds: Bounds) -> Self {
        let ((width, height), Bounds { min, max }) = (padded(bounds), bounds);
        let scale = (2.0 * self.half.0 / width).min(2.0 * self.half.1 / height).min(UNIT);
        Self {
            middle: ((min.x + max.x) as f64 / 2.0, (min.y + max.y) as f64 / 2.0),
            scale,
            ..*self
        }
    }

    pub fn size(&self) -> Xy {
        (self.centre.0 + self.half.0 + MARGIN, self.centre.1 + self.half.1 + MARGIN - 4.0)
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
        let step = self.step(10.0 + 6.0 * longest);
        let is_roomy = self.scale >= 7.0;
        for value in self.ticks(self.middle.0, self.half.0, if is_roomy { 1 } else { step }) {
            let x = self.place(Point::new(value, 0)).0;
            lines += &format!("M{} {}v{}", svg::px(x), svg::px(top), svg::px(height));
            xs.extend((value % step == 0).then(|| svg::text((x, top - 10.0), LABEL, FAINT, value)));
        }
        for value in self.ticks(self.middle.1, self.half.1, if is_roomy { 1 } else { step }) {
            let y = self.place(Point::new(0, value)).1;
            lines += &format!("M{} {}h{}", svg::px(left), svg::px(y), svg::px(width));
            ys.extend((value % step == 0).then(|| svg::text((left - 5.0, y), LABEL, FAINT, value)));
        }
        svg::stroke(lines, "#e5e7eb", 1.0)
            + &svg::arrow((left, top), (left + width + 10.0, top), FAINT, 1.0)
            + &svg::arrow((left, top), (left, top + height + 8.0), FAINT, 1.0)
            + &svg::text((left + width + 17.0, top - 1.0), 12.0, FAINT, "x")
            + &svg::text((left - 10.0, top + height + 10.0), 12.0, FAINT, "y")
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
    fn in_units(&self, origin: Point, unit: f64, content: String) -> String {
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
        let width = self.thickness(pixels, weight) * units / pixels;
        self.in_units(curve.start(), length as f64 / units, svg::stroke(path, colour, width))
    }

    /// In pixels, for segments of that many.
    fn thickness(&self, pixels: f64, weight: f64) -> f64 {
        (pixels * self.zoom * weight).clamp(3.0 * weight + 0.5, 18.0 * weight) / self.zoom
    }

    /// A line through any points.
    pub fn path(&self, points: &[Point], colour: &str) -> String {
        let Some(&start) = points.first() else { return String::new() };
        let steps = points.windows(2).map(|pair| line(pair[1].minus(pair[0]), 1));
        let width = self.thickness(self.scale, 0.16) / self.scale;
        self.in_units(
            start,
            1.0,
            svg::stroke(format!("M0 0{}", String::from_iter(steps)), colour, width),
        )
    }

    pub fn dots(&self, points: Vec<Point>) -> String {
        self.marks(points, "", INK, (7.0 / self.zoom / self.scale).min(0.3))
    }

    /// The squares with these top-left corners.
    pub fn squares(&self, corners: Vec<Point>, colour: &str) -> String {
        self.marks(corners, "transform='translate(.5 .5)' stroke-linecap='square'", colour, 0.88)
    }

    /// A dash of no length at each point, which the ends of the line make into a mark. A column of
    /// points is one dashed line.
    fn marks(&self, mut points: Vec<Point>, look: &str, colour: &str, size: f64) -> String {
        points.sort_unstable();
        points.dedup();
        let Some(&origin) = points.first() else { return String::new() };
        let runs = points.chunk_by(|a, b| *b == a.plus(Point::new(0, 1)));
        let runs = runs.map(|run| (run[0].minus(origin), run.len() - 1));
        let path: String =
            runs.map(|(Point { x, y }, more)| format!("M{x} {y}v{more}.1")).collect();
        let look = format!("stroke-dasharray='.001 .999' {look}");
        self.in_units(origin, 1.0, svg::group(look, svg::stroke(path, colour, size)))
    }

    /// Dims whatever is within the axes.
    pub fn veil(&self) -> String {
        let (x, y) = (self.centre.0 - self.half.0 + 1.0, self.centre.1 - self.half.1 + 1.0);
        let (x, y, width, height) =
            (x.ceil(), y.ceil(), svg::px(2.0 * self.half.0), svg::px(2.0 * self.half.1));
        format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{PAPER}' opacity='.6'/>"
        )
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
    match (x * length, y * length) {
        (x, 0) => format!("h{x}"),
        (0, y) => format!("v{y}"),
        (x, y) => format!("l{x} {y}"),
    }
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
