//! Points, segments and squares in ASCII.

use rustc_hash::FxHashMap;

use crate::dragon::{Bounds, Curve, Point};
use crate::draw::terminal::{self, WIDTH};
use crate::translation::phrase;

/// What stands at a point, to its right, under it, and in the square of which it is the top left.
#[derive(Clone, Copy)]
struct Glyphs([u8; 4]);

const BLANK: Glyphs = Glyphs([b' '; 4]);

#[derive(Default)]
pub struct TextCanvas(FxHashMap<Point, Glyphs>);

/// A run of coordinates, with `None` for each stretch that is left out.
type Axis = Vec<Option<i64>>;

impl TextCanvas {
    fn glyphs(&mut self, point: Point) -> &mut [u8; 4] {
        &mut self.0.entry(point).or_insert(BLANK).0
    }

    pub fn point(&mut self, point: Point, glyph: u8) {
        self.glyphs(point)[0] = glyph;
    }

    /// Draws each step of one unit. A wrong program may take others.
    pub fn path(&mut self, points: &[Point]) {
        for pair in points.windows(2) {
            let (from, to) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            match to.minus(from) {
                Point { x: 1, y: 0 } => self.glyphs(from)[1] = b'-',
                Point { x: 0, y: 1 } => self.glyphs(from)[2] = b'|',
                _ => continue,
            }
            self.glyphs(to);
        }
    }

    pub fn square(&mut self, corner: Point, glyph: u8) {
        self.glyphs(corner)[3] = glyph;
        self.glyphs(corner.plus(Point::new(1, 1)));
    }

    /// Empty stretches are closed up, and what is still too wide is cut into strips.
    pub fn text(&self) -> String {
        let xs = axis(self.0.keys().map(|point| point.x));
        let digits = |point: &Point| point.x.to_string().len().max(point.y.to_string().len());
        let digits = self.0.keys().map(digits).max().unwrap_or(1);
        // The last x may be written out past the end of its strip.
        let room = WIDTH - 2 * digits - 2;
        let across = if 4 * xs.len() <= room { 4 } else { 2 };
        let length = xs.len().div_ceil(xs.len().div_ceil(room / across - 1).max(1));
        let strips = (0..xs.len().saturating_sub(1).max(1)).step_by(length.max(1));
        let strips = strips.map(|i| self.strip(&xs[i..xs.len().min(i + length + 1)], across));
        strips.collect::<Vec<_>>().join("\n\n")
    }

    fn strip(&self, xs: &[Option<i64>], across: usize) -> String {
        let xs = xs.strip_prefix(&[None]).unwrap_or(xs);
        let (left, right) = ends(xs);
        let ys = axis(self.0.keys().filter(|at| (left..=right).contains(&at.x)).map(|at| at.y));
        let (top, bottom) = ends(&ys);
        let margin = top.to_string().len().max(bottom.to_string().len());
        let mut lines = vec![span(Point::new(left, top), Point::new(right, bottom))];
        for &y in &ys {
            let Some(y) = y else {
                lines.push(format!("{:>margin$}", ":"));
                continue;
            };
            let (mut upper, mut lower) = (format!("{y:>margin$}  "), " ".repeat(margin + 2));
            for &x in xs {
                let found = x.and_then(|x| self.0.get(&Point::new(x, y)));
                let [point, right, under, square] = found.unwrap_or(&BLANK).0.map(char::from);
                upper.extend([point].into_iter().chain(std::iter::repeat_n(right, across - 1)));
                lower += &format!("{under}{square:^0$}", across - 1);
            }
            lines.extend([upper, lower]);
        }
        lines.pop();
        lines.push(format!("{:margin$}  {}", "", ruler(xs, across)));
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}

fn axis(used: impl Iterator<Item = i64>) -> Axis {
    let mut used: Vec<_> = used.collect();
    used.sort_unstable();
    let runs = used.chunk_by(|a, b| b - a <= 4);
    let runs =
        runs.flat_map(|run| [None].into_iter().chain((run[0]..=run[run.len() - 1]).map(Some)));
    runs.skip(1).collect()
}

fn ends(axis: &[Option<i64>]) -> (i64, i64) {
    let mut values = axis.iter().flatten().copied();
    let first = values.next().unwrap_or(0);
    (first, values.next_back().unwrap_or(first))
}

/// As many of the coordinates as fit, each starting under its column, and a colon at each gap.
fn ruler(xs: &[Option<i64>], across: usize) -> String {
    let mut ruler = String::new();
    for (i, x) in xs.iter().enumerate() {
        let label = x.map_or(":".into(), |x| x.to_string());
        let gap = xs[i + 1..].iter().position(Option::is_none);
        let is_clear = gap.is_none_or(|gap| label.len() < (gap + 1) * across);
        if is_clear && (i == 0 || ruler.len() < i * across) {
            ruler = format!("{ruler:0$}{label}", i * across);
        }
    }
    ruler
}

fn span(min: Point, max: Point) -> String {
    let span = phrase!("plot-span", left = min.x, right = max.x, top = min.y, bottom = max.y);
    terminal::wrap(span)
}

/// Where curves go that are too many or too large to draw in full.
pub fn coarse(curves: &[Curve]) -> String {
    let Bounds { min, max } = Bounds::around(curves);
    let shrink = (max.x - min.x).max(max.y - min.y) / 40 + 1;
    let place =
        |Point { x, y }| (((y - min.y) / shrink) as usize, (2 * (x - min.x) / shrink) as usize);
    let mut canvas = vec![vec![b' '; place(max).1 + 1]; place(max).0 + 1];
    for &curve in curves {
        let stride = (curve.segments() * curves.len() as u64 / 16384).max(1);
        for (line, column) in
            (0..=curve.segments() / stride).map(|i| place(curve.point(i * stride)))
        {
            canvas[line][column] = b'*';
        }
    }
    let margin = min.y.to_string().len().max(max.y.to_string().len());
    let mut text = terminal::with_notes(span(min, max), [phrase!("plot-coarse", units = shrink)]);
    for (i, line) in (0..).zip(canvas) {
        text += format!("\n{:>margin$}  {}", min.y + i * shrink, String::from_utf8_lossy(&line))
            .trim_end();
    }
    text
}
