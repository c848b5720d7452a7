//! Draws points, segments and squares in ASCII.

use rustc_hash::FxHashMap;

use crate::dragon::{Bounds, Curve, Point};
use crate::draw::terminal;
use crate::translation::phrase;

/// Coordinates that are further apart than this have the empty stretch between them left out.
const MAX_DISTANCE_KEPT: i64 = 4;
/// The columns from one x to the next: the first where they fit, and else the second.
const WIDE_SPACING: usize = 4;
const NARROW_SPACING: usize = 2;

/// The characters that belong to one point.
#[derive(Clone, Copy)]
struct Glyphs {
    point: u8,
    segment_right: u8,
    segment_down: u8,
    /// What is in the square of which this point is the top left corner.
    square: u8,
}

const BLANK: Glyphs = Glyphs { point: b' ', segment_right: b' ', segment_down: b' ', square: b' ' };

/// One place along an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tick {
    At(i64),
    /// An empty stretch that is left out, and shown as a colon.
    Gap,
}

impl Tick {
    fn coordinate(self) -> Option<i64> {
        match self {
            Self::At(coordinate) => Some(coordinate),
            Self::Gap => None,
        }
    }
}

/// A picture in characters, which grows to hold whatever is drawn on it.
#[derive(Default)]
pub struct TextCanvas(FxHashMap<Point, Glyphs>);

impl TextCanvas {
    /// The characters at a point, which is part of the picture from then on.
    fn include(&mut self, point: Point) -> &mut Glyphs {
        self.0.entry(point).or_insert(BLANK)
    }

    pub fn set_point(&mut self, point: Point, glyph: u8) {
        self.include(point).point = glyph;
    }

    /// Draws each step that is one unit long. A wrong program may take others.
    pub fn add_path(&mut self, points: &[Point]) {
        for pair in points.windows(2) {
            let (from, to) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            match to.minus(from) {
                Point { x: 1, y: 0 } => self.include(from).segment_right = b'-',
                Point { x: 0, y: 1 } => self.include(from).segment_down = b'|',
                _ => continue,
            }
            self.include(to);
        }
    }

    pub fn set_square(&mut self, corner: Point, glyph: u8) {
        self.include(corner).square = glyph;
        self.include(corner.plus(Point::new(1, 1)));
    }

    /// The picture. Empty stretches are closed up, and what is still too wide is cut into strips.
    pub fn to_text(&self) -> String {
        let xs = axis(self.0.keys().map(|point| point.x));
        let digits = |point: &Point| point.x.to_string().len().max(point.y.to_string().len());
        let digits = self.0.keys().map(digits).max().unwrap_or(1);
        // A y is written before each line, and the last x may stick out past the end of its strip.
        let room = terminal::WIDTH - 2 * digits - 2;
        let spacing = if WIDE_SPACING * xs.len() <= room { WIDE_SPACING } else { NARROW_SPACING };
        let strip_count = xs.len().div_ceil(room / spacing - 1).max(1);
        let strip_length = xs.len().div_ceil(strip_count);
        // Each strip ends in the x that the next begins with, so that no square is cut in two.
        let starts = (0..xs.len().saturating_sub(1).max(1)).step_by(strip_length.max(1));
        let strips = starts.map(|start| {
            let end = xs.len().min(start + strip_length + 1);
            self.draw_strip(&xs[start..end], spacing)
        });
        strips.collect::<Vec<_>>().join("\n\n")
    }

    fn draw_strip(&self, xs: &[Tick], spacing: usize) -> String {
        let xs = xs.strip_prefix(&[Tick::Gap]).unwrap_or(xs);
        let (left, right) = first_and_last(xs);
        let in_strip = self.0.keys().filter(|point| (left..=right).contains(&point.x));
        let ys = axis(in_strip.map(|point| point.y));
        let (top, bottom) = first_and_last(&ys);
        let margin = top.to_string().len().max(bottom.to_string().len());
        let mut lines = vec![describe_span(Point::new(left, top), Point::new(right, bottom))];
        for &y in &ys {
            let Tick::At(y) = y else {
                lines.push(format!("{:>margin$}", ":"));
                continue;
            };
            let mut points_line = format!("{y:>margin$}  ");
            let mut squares_line = " ".repeat(margin + 2);
            for x in xs {
                let glyphs = x.coordinate().and_then(|x| self.0.get(&Point::new(x, y)));
                let glyphs = glyphs.unwrap_or(&BLANK);
                let between = spacing - 1;
                points_line.push(glyphs.point.into());
                points_line.extend(std::iter::repeat_n(char::from(glyphs.segment_right), between));
                squares_line.push(glyphs.segment_down.into());
                squares_line += &format!("{:^between$}", char::from(glyphs.square));
            }
            lines.extend([points_line, squares_line]);
        }
        lines.pop(); // There are no squares under the last points.
        lines.push(format!("{:margin$}  {}", "", ruler(xs, spacing)));
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}

/// The places along an axis on which some coordinates are used.
fn axis(used: impl Iterator<Item = i64>) -> Vec<Tick> {
    let mut used: Vec<_> = used.collect();
    used.sort_unstable();
    let mut ticks = Vec::new();
    for run in used.chunk_by(|before, after| after - before <= MAX_DISTANCE_KEPT) {
        if !ticks.is_empty() {
            ticks.push(Tick::Gap);
        }
        ticks.extend((run[0]..=run[run.len() - 1]).map(Tick::At));
    }
    ticks
}

fn first_and_last(axis: &[Tick]) -> (i64, i64) {
    let mut coordinates = axis.iter().filter_map(|tick| tick.coordinate());
    let first = coordinates.next().unwrap_or(0);
    (first, coordinates.next_back().unwrap_or(first))
}

/// As many of the coordinates as fit, each starting under its column, and a colon at each gap.
fn ruler(xs: &[Tick], spacing: usize) -> String {
    let mut ruler = String::new();
    for (index, x) in xs.iter().enumerate() {
        let label = x.coordinate().map_or(":".into(), |x| x.to_string());
        let column = index * spacing;
        let ticks_to_gap = xs[index + 1..].iter().position(|&tick| tick == Tick::Gap);
        let clears_next_gap = ticks_to_gap.is_none_or(|ticks| label.len() < (ticks + 1) * spacing);
        let clears_last_label = index == 0 || ruler.len() < column;
        if clears_next_gap && clears_last_label {
            ruler = format!("{ruler:column$}{label}");
        }
    }
    ruler
}

fn describe_span(min: Point, max: Point) -> String {
    terminal::wrap(phrase!("plot-span", left = min.x, right = max.x, top = min.y, bottom = max.y))
}

/// Shows where curves go that are too many or too large to draw in full, from a sample of their
/// points. A character is about twice as tall as it is wide, so x gets twice the characters.
pub fn draw_coarsely(curves: &[Curve]) -> String {
    const MAX_LINES: i64 = 40;
    const SAMPLED_POINTS: u64 = 16384;
    let Bounds { min, max } = Bounds::around(curves);
    let units_per_line = (max.x - min.x).max(max.y - min.y) / MAX_LINES + 1;
    let line_of = |point: Point| ((point.y - min.y) / units_per_line) as usize;
    let column_of = |point: Point| (2 * (point.x - min.x) / units_per_line) as usize;
    let mut lines = vec![vec![b' '; column_of(max) + 1]; line_of(max) + 1];
    for &curve in curves {
        let stride = (curve.segments() * curves.len() as u64 / SAMPLED_POINTS).max(1);
        for sample in 0..=curve.segments() / stride {
            let point = curve.point(sample * stride);
            lines[line_of(point)][column_of(point)] = b'*';
        }
    }
    let margin = min.y.to_string().len().max(max.y.to_string().len());
    let scale = phrase!("plot-coarse", units = units_per_line);
    let mut text = terminal::with_notes(describe_span(min, max), [scale]);
    for (index, line) in (0..).zip(lines) {
        let y = min.y + index * units_per_line;
        text += format!("\n{y:>margin$}  {}", String::from_utf8_lossy(&line)).trim_end();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::Tick::{At, Gap};
    use super::*;

    #[test]
    fn an_axis_fills_short_stretches_and_leaves_out_long_ones() {
        assert_eq!(axis([20, 3, 1, 3].into_iter()), [At(1), At(2), At(3), Gap, At(20)]);
    }

    #[test]
    fn a_ruler_skips_a_label_that_would_touch_another() {
        assert_eq!(ruler(&[At(10), At(11), At(12), At(13), Gap, At(99)], 2), "10  12  : 99");
    }
}
