//! Axes with y growing downwards, and the curves, points and squares that are drawn on them.

use crate::dragon::{Bounds, Curve, Point};
use crate::draw::svg::{
    self, AXIS_DIGIT_WIDTH, AXIS_FONT_SIZE, BACKGROUND, GREY, GRID_LINE, INK, ORIGIN, PHONE_WIDTH,
    Xy,
};

/// The pixels around the area within the axes. The left margin is as wide as y's labels need.
const MARGIN: f64 = 24.0;
/// The most pixels that a wide screen gives to a unit, and to the longer side of the area.
const MAX_UNIT: f64 = 56.0;
const MAX_SIDE: f64 = 540.0;
/// The least pixels that a side of the area gets, so that it has room for some numbers.
const MIN_SIDE: f64 = 120.0;
/// From this many pixels a unit, each unit gets a grid line. Closer lines would merge.
const MIN_UNIT_WITH_LINES: f64 = 7.0;
/// The room for the y axis, to which the digits of its numbers are added.
const LEFT_MARGIN: f64 = 14.0;
/// The least pixels between two numbers along the x axis.
const LABEL_GAP: f64 = 10.0;

/// How a curve's line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: &'static str,
    /// The line's width, as a share of a segment's length.
    pub weight: f64,
}

/// The weight of a line that is neither stressed nor played down.
pub const PLAIN_WEIGHT: f64 = 0.16;

/// How a curve's corners are drawn.
#[derive(Clone, Copy)]
pub enum Corners {
    /// Lets the eye follow a curve where it touches itself.
    Rounded,
    /// Takes a fifth of the bytes.
    Sharp,
}

/// A view of part of the plane, which maps its points to pixels.
pub struct Plot {
    /// The point of the plane that is in the middle, and where that is in the pane.
    centre_in_units: Xy,
    centre_in_pixels: Xy,
    /// Half the size of the area within the axes, in pixels.
    half_size: Xy,
    /// Pixels per unit.
    pub scale: f64,
    /// How much a wide screen enlarges it.
    pub zoom: f64,
}

impl Plot {
    /// A view that holds the bounds, and fits a phone.
    pub fn fitting(bounds: Bounds) -> Self {
        let (width, height) = padded_size(bounds);
        let y_digits = count_digits(bounds.min.y).max(count_digits(bounds.max.y));
        let left_margin = LEFT_MARGIN + AXIS_DIGIT_WIDTH * y_digits;
        let scale_when_wide = (MAX_SIDE / width.max(height)).min(MAX_UNIT);
        let scale = scale_when_wide.min((PHONE_WIDTH - left_margin - MARGIN) / width);
        let half = |units: f64| (units * scale).max(MIN_SIDE) / 2.0;
        let area = Self {
            centre_in_units: ORIGIN,
            centre_in_pixels: (left_margin + half(width), MARGIN + half(height)),
            half_size: (half(width), half(height)),
            scale,
            zoom: (100.0 * scale_when_wide / scale).round() / 100.0,
        };
        area.showing(bounds)
    }

    /// The same area of the pane, moved and zoomed to hold other bounds.
    pub fn showing(&self, bounds: Bounds) -> Self {
        let (width, height) = padded_size(bounds);
        let (area_width, area_height) = self.area_size();
        let Bounds { min, max } = bounds;
        Self {
            centre_in_units: ((min.x + max.x) as f64 / 2.0, (min.y + max.y) as f64 / 2.0),
            scale: (area_width / width).min(area_height / height).min(MAX_UNIT),
            ..*self
        }
    }

    /// The size of the pane.
    pub fn size(&self) -> Xy {
        let (x, y) = self.centre_in_pixels;
        (x + self.half_size.0 + MARGIN, y + self.half_size.1 + MARGIN - 4.0)
    }

    fn area_size(&self) -> Xy {
        (2.0 * self.half_size.0, 2.0 * self.half_size.1)
    }

    fn area_top_left(&self) -> Xy {
        let (x, y) = self.centre_in_pixels;
        (x - self.half_size.0, y - self.half_size.1)
    }

    /// Where a point of the plane is in the pane.
    pub fn place(&self, point: Point) -> Xy {
        let right = point.x as f64 - self.centre_in_units.0;
        let down = point.y as f64 - self.centre_in_units.1;
        let (x, y) = self.centre_in_pixels;
        (x + right * self.scale, y + down * self.scale)
    }

    /// The grid lines, and the two axes with their names and numbers.
    pub fn axes(&self) -> String {
        let (left, top) = self.area_top_left();
        let (width, height) = self.area_size();
        let largest_x = self.centre_in_units.0.abs() + self.half_size.0 / self.scale;
        let label_width = LABEL_GAP + AXIS_DIGIT_WIDTH * count_digits(largest_x as i64);
        let label_step = self.round_step(label_width);
        let line_step = if self.scale >= MIN_UNIT_WITH_LINES { 1 } else { label_step };
        let label = |place, value: i64| {
            (value % label_step == 0).then(|| svg::text(place, AXIS_FONT_SIZE, GREY, value))
        };

        let mut lines = String::new();
        let mut x_labels = String::new();
        let mut y_labels = String::new();
        for value in self.ticks(self.centre_in_units.0, self.half_size.0, line_step) {
            let (x, _) = self.place(Point::new(value, 0));
            lines += &format!("M{}v{}", svg::coordinates((x, top)), svg::px(height));
            x_labels.extend(label((x, top - 10.0), value));
        }
        for value in self.ticks(self.centre_in_units.1, self.half_size.1, line_step) {
            let (_, y) = self.place(Point::new(0, value));
            lines += &format!("M{}h{}", svg::coordinates((left, y)), svg::px(width));
            y_labels.extend(label((left - 5.0, y), value));
        }
        svg::stroke(lines, GRID_LINE, 0.5)
            + &svg::arrow((left, top), (left + width + 10.0, top), GREY, 1.0)
            + &svg::arrow((left, top), (left, top + height + 8.0), GREY, 1.0)
            + &svg::text((left + width + 17.0, top - 1.0), 12.0, GREY, "x")
            + &svg::text((left - 10.0, top + height + 10.0), 12.0, GREY, "y")
            + &x_labels
            + &svg::group("text-anchor='end'", y_labels)
    }

    /// The smallest of 1, 2, 5, 10, 20, ... units that takes at least some pixels.
    fn round_step(&self, pixels: f64) -> i64 {
        let mut steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        steps.find(|&step| step as f64 * self.scale >= pixels).unwrap_or(i64::MAX)
    }

    /// The multiples of `step` that lie within some pixels of a coordinate.
    fn ticks(&self, centre: f64, pixels: f64, step: i64) -> impl Iterator<Item = i64> {
        let steps_to = |edge: f64| (centre + edge / self.scale) / step as f64;
        let first = steps_to(-pixels).ceil() as i64;
        let last = steps_to(pixels).floor() as i64;
        (first..=last).map(move |tick| tick * step)
    }

    /// Places content whose (0, 0) is at `origin`, and whose 1 is `unit` units of the plane. Its
    /// paths can then be short whole numbers.
    fn in_units(&self, origin: Point, unit: f64, content: String) -> String {
        let origin = svg::coordinates(self.place(origin));
        let scale = (self.scale * unit) as f32;
        svg::group(format!("transform='translate({origin})scale({scale})'"), content)
    }

    /// Draws a curve in at most `2^detail` segments.
    pub fn curve(&self, curve: Curve, detail: u8, corners: Corners, pen: Pen) -> String {
        const INVISIBLE_PIXELS: f64 = 0.01;
        let (outline, segment_length) = curve.outline(detail);
        let segment_pixels = self.scale * segment_length as f64;
        if segment_pixels < INVISIBLE_PIXELS {
            return String::new();
        }
        let (path, parts_per_segment) = match corners {
            Corners::Rounded => (rounded_path(outline), 3.0),
            Corners::Sharp => (sharp_path(outline), 1.0),
        };
        let width_pixels = self.line_width(segment_pixels, pen.weight);
        let width = width_pixels * parts_per_segment / segment_pixels;
        let unit = segment_length as f64 / parts_per_segment;
        self.in_units(curve.start(), unit, svg::stroke(path, pen.colour, width))
    }

    /// The width of a line in pixels. It follows its segments' length, but stays visible and slim.
    fn line_width(&self, segment_pixels: f64, weight: f64) -> f64 {
        // A line is as wide as if its segments were between these lengths, and never a hairline.
        const MIN_SEGMENT_PIXELS: f64 = 3.0;
        const MAX_SEGMENT_PIXELS: f64 = 18.0;
        const HAIRLINE_PIXELS: f64 = 0.5;
        let min_pixels = MIN_SEGMENT_PIXELS * weight + HAIRLINE_PIXELS;
        let pixels_on_wide_screen = segment_pixels * self.zoom * weight;
        pixels_on_wide_screen.clamp(min_pixels, MAX_SEGMENT_PIXELS * weight) / self.zoom
    }

    /// Draws a line through any points.
    pub fn path(&self, points: &[Point], colour: &str) -> String {
        let Some(&start) = points.first() else { return String::new() };
        let steps: String = points.windows(2).map(|pair| line_by(pair[1].minus(pair[0]))).collect();
        let width = self.line_width(self.scale, PLAIN_WEIGHT) / self.scale;
        self.in_units(start, 1.0, svg::stroke(format!("M0 0{steps}"), colour, width))
    }

    /// Draws a dot at each point.
    pub fn dots(&self, points: Vec<Point>) -> String {
        // A dot is this wide on a wide screen, unless it would then crowd its neighbours.
        const MAX_PIXELS: f64 = 7.0;
        const MAX_UNITS: f64 = 0.3;
        let diameter = (MAX_PIXELS / self.zoom / self.scale).min(MAX_UNITS);
        self.draw_as_dashes(points, "", INK, diameter)
    }

    /// Fills the squares with these top left corners.
    pub fn squares(&self, corners: Vec<Point>, colour: &str) -> String {
        /// This is under one unit, so that neighbouring squares can be told apart.
        const SIDE: f64 = 0.88;
        let style = "transform='translate(.5 .5)' stroke-linecap='square'";
        self.draw_as_dashes(corners, style, colour, SIDE)
    }

    /// Puts a dot or a square, `size` units wide, at each point. To save bytes, each is the cap of
    /// a dash that has no length, so a whole column of them is one dashed line.
    fn draw_as_dashes(
        &self,
        mut points: Vec<Point>,
        style: &str,
        colour: &str,
        size: f64,
    ) -> String {
        points.sort_unstable();
        points.dedup();
        let Some(&origin) = points.first() else { return String::new() };
        let columns = points.chunk_by(|above, below| *below == above.plus(Point::new(0, 1)));
        let lines = columns.map(|column| {
            let Point { x, y } = column[0].minus(origin);
            format!("M{x} {y}v{}.1", column.len() - 1)
        });
        let dashes = svg::stroke(lines.collect::<String>(), colour, size);
        let style = format!("stroke-dasharray='.001 .999' {style}");
        self.in_units(origin, 1.0, svg::group(style, dashes))
    }

    /// A translucent sheet that dims whatever lies under it within the axes.
    pub fn dimming_overlay(&self) -> String {
        let (left, top) = self.area_top_left();
        let (width, height) = self.area_size();
        format!(
            "<rect x='{}' y='{}' width='{}' height='{}' fill='{BACKGROUND}' opacity='.6'/>",
            (left + 1.0).ceil(),
            (top + 1.0).ceil(),
            svg::px(width),
            svg::px(height),
        )
    }
}

/// The size of some bounds in units, with a little room around them.
fn padded_size(Bounds { min, max }: Bounds) -> Xy {
    // The room keeps what is drawn at the edge of the bounds off the axes.
    const PADDING_SHARE: f64 = 0.08;
    const MIN_PADDING_UNITS: f64 = 1.6;
    let (width, height) = ((max.x - min.x) as f64, (max.y - min.y) as f64);
    let padding = (PADDING_SHARE * width.max(height)).max(MIN_PADDING_UNITS);
    (width + padding, height + padding)
}

fn count_digits(number: i64) -> f64 {
    number.to_string().len() as f64
}

/// The step that each segment of a curve takes.
fn segment_steps(curve: Curve) -> impl Iterator<Item = Point> {
    (0..curve.segments()).map(move |segment| curve.heading(segment).unit())
}

/// The shortest command of a path that draws a step.
fn line_by(step: Point) -> String {
    match step {
        Point { x, y: 0 } => format!("h{x}"),
        Point { x: 0, y } => format!("v{y}"),
        Point { x, y } => format!("l{x} {y}"),
    }
}

fn sharp_path(curve: Curve) -> String {
    segment_steps(curve).fold("M0 0".into(), |path, step| path + &line_by(step))
}

/// A path in thirds of a segment: the middle third is straight, and the others are parts of bends.
fn rounded_path(curve: Curve) -> String {
    let mut before = curve.heading(0).unit();
    let mut path = format!("M0 0{}", line_by(before.plus(before)));
    for after in segment_steps(curve).skip(1) {
        let bend = before.plus(after);
        path += &format!("q{} {} {} {}{}", before.x, before.y, bend.x, bend.y, line_by(after));
        before = after;
    }
    // A minus sign separates numbers as well as a space does.
    (path + &line_by(before)).replace(" -", "-")
}
