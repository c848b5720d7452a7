//! Several curves, added one at a time, and the squares that they make.

use rustc_hash::FxHashSet;

use super::plot::{Corners, Plot};
use super::svg::{self, INK, PAPER, YELLOW};
use super::{Draw, Film, counted, plain};
use crate::dragon::{Bounds, Curve, Grid, Point};
use crate::error::NEVER;

const COLOURS: [&str; 20] = [
    "#1d4ed8", "#dc2626", "#15803d", "#9333ea", "#0e7490", "#db2777", "#92400e", "#4d7c0f",
    "#ea580c", "#475569", "#0284c7", "#9f1239", "#059669", "#6366f1", "#a16207", "#c026d3",
    "#134e4a", "#7c2d12", "#1e1b4b", "#78716c",
];
/// No picture has more curves.
const MOST: usize = 100;

pub struct Curves<'a> {
    pub curves: &'a [Curve],
    /// How many squares they all make.
    pub squares: u64,
}

impl Curves<'_> {
    fn shown(&self) -> &[Curve] {
        &self.curves[..self.curves.len().min(MOST)]
    }

    fn is_exact(&self) -> bool {
        plain::is_small(self.curves)
    }

    fn total(&self) -> String {
        format!(
            "{} in all, from {}.",
            counted(self.squares, "square"),
            counted(self.curves.len() as u64, "curve")
        )
    }

    fn note(&self) -> String {
        let mut note = String::new();
        if self.curves.len() > MOST {
            note += &format!("Showing the first {MOST} curves. ");
        }
        if !self.is_exact() {
            note += "This is a coarser view, without the points and squares.";
        }
        note
    }
}

fn squares_of(curves: &[Curve]) -> Vec<Point> {
    let mut squares = Vec::new();
    let keep = |corner| {
        squares.push(corner);
        NEVER()
    };
    let listed = Grid::new(curves.to_vec(), NEVER).and_then(|grid| grid.for_each_square(keep));
    listed.map_or(Vec::new(), |()| squares)
}

/// A dash of no length at each point not seen before, which the ends of the line make into a mark.
/// A column of points is one dashed line.
fn marks(
    points: Vec<Point>,
    seen: &mut FxHashSet<Point>,
    origin: Point,
    colour: &str,
    size: f64,
) -> String {
    let mut points: Vec<_> = points.into_iter().filter(|&point| seen.insert(point)).collect();
    points.sort_unstable();
    let runs = points.chunk_by(|a, b| *b == a.plus(Point::new(0, 1)));
    let runs = runs.map(|run| (run[0].minus(origin), run.len() - 1));
    let path: String = runs.map(|(Point { x, y }, more)| format!("M{x} {y}v{more}.1")).collect();
    svg::group("stroke-dasharray='.001 .999'", svg::stroke(path, colour, size))
}

impl Draw for Curves<'_> {
    fn film(&self) -> Film {
        let (shown, exact) = (self.shown(), self.is_exact());
        let bounds = Bounds::around(shown);
        let plot =
            Plot::fitting(bounds, if bounds.max.minus(bounds.min).x > 60 { 720.0 } else { 560.0 });
        let mut film = Film::new(plot.size(), plot.axes());
        let layers =
            [(); 4].map(|()| shown.iter().map(|_| film.slot((0.0, 0.0))).collect::<Vec<_>>());
        let [shades, lines, dots, badges] = &layers;
        let segments: u64 = shown.iter().map(|curve| curve.segments()).sum();
        let corners = if exact && segments <= 2048 { Corners::Rounded } else { Corners::Sharp };
        let detail = if exact { u8::MAX } else { (16384 / shown.len()).ilog2().min(12) as u8 };
        let (mut squares, mut points) = Default::default();

        film.shoot(
            "No curve yet".into(),
            "A square counts when all four of its corners are on some curve.".into(),
            None,
        );
        for (i, &curve) in shown.iter().enumerate() {
            let colour = COLOURS[i % COLOURS.len()];
            film.put(lines[i], plot.curve(curve, detail, corners, colour, 0.16));
            let radius = if plot.scale > 20.0 { 9.0 } else { 7.0 };
            // A little along the first segment, so that curves with one start all show their numbers.
            let ((x, y), unit) = (plot.place(curve.start()), curve.heading(0).unit());
            let at = (x + 1.4 * radius * unit.x as f64, y + 1.4 * radius * unit.y as f64);
            let badge = svg::circle(at, radius, &format!("fill='{colour}' stroke='{PAPER}'"));
            film.put(badges[i], badge + &svg::text(at, radius + 2.0, PAPER, i + 1));
            let mut result = self.total();
            if exact {
                let before = FxHashSet::len(&squares);
                let shade = marks(squares_of(&shown[..=i]), &mut squares, bounds.min, YELLOW, 0.88);
                let shade =
                    svg::group("transform='translate(.5 .5)' stroke-linecap='square'", shade);
                film.put(shades[i], plot.in_units(bounds.min, 1.0, shade));
                let size = (7.0 / plot.scale).min(0.3);
                let dot = marks(curve.points_from(0).collect(), &mut points, bounds.min, INK, size);
                film.put(dots[i], plot.in_units(bounds.min, 1.0, dot));
                let (added, all) = (
                    counted((squares.len() - before) as u64, "square"),
                    counted(squares.len() as u64, "square"),
                );
                result = format!("It adds {added}, making {all} (shaded).");
            }
            let [x, y, direction, generation] = curve.numbers();
            let way = ["right", "up", "left", "down"][direction as usize];
            let caption = format!("From ({x}, {y}), {way}, generation {generation}. {result}");
            film.shoot(format!("Curve {} of {}", i + 1, self.curves.len()), caption, None);
        }
        film.note = self.note();
        film
    }

    fn plain(&self) -> String {
        let squares = if self.is_exact() { squares_of(self.curves) } else { Vec::new() };
        let key = if squares.is_empty() { "" } else { " # marks a square. " };
        let picture = plain::curves(self.shown(), &squares, &[]);
        format!("{picture}{}{key:1}{}", self.total(), self.note()).trim_end().into()
    }
}
