//! Several curves, added one at a time, and the squares that they make.

use rustc_hash::FxHashSet;
use std::f64::consts::TAU;

use super::plot::{Corners, Plot};
use super::shapes::{self, Shapes};
use super::text_canvas;
use crate::dragon::{Bounds, Curve, Grid, Point};
use crate::draw::svg::{self, PAPER, Xy, YELLOW};
use crate::draw::{Draw, Figure, legend, terminal};
use crate::error::NEVER_INTERRUPT;
use crate::translation::{Phrase, phrase};

const COLOURS: [&str; 20] = [
    "#1d4ed8", "#dc2626", "#15803d", "#9333ea", "#0e7490", "#db2777", "#92400e", "#4d7c0f",
    "#ea580c", "#475569", "#0284c7", "#9f1239", "#059669", "#6366f1", "#a16207", "#c026d3",
    "#134e4a", "#7c2d12", "#1e1b4b", "#78716c",
];
/// The squares that the latest curve added.
const FRESH: &str = "#fb923c";
/// The radius of the disc with a curve's number.
const BADGE: f64 = 7.5;
/// No picture has more curves.
const MOST: usize = 100;

pub struct GridPicture<'a> {
    pub curves: &'a [Curve],
    /// How many squares they all make.
    pub squares: u64,
}

impl GridPicture<'_> {
    fn shown(&self) -> &[Curve] {
        &self.curves[..self.curves.len().min(MOST)]
    }

    fn total(&self) -> Phrase {
        phrase!("grid-total", squares = self.squares, curves = self.curves.len())
    }

    fn notes(&self) -> Vec<Phrase> {
        let cut = (self.curves.len() > MOST).then(|| phrase!("grid-first", count = MOST));
        let coarse = (!shapes::is_small(self.curves)).then(|| phrase!("grid-coarse"));
        cut.into_iter().chain(coarse).collect()
    }
}

impl Draw for GridPicture<'_> {
    fn figure(&self) -> Figure {
        let (shown, exact) = (self.shown(), shapes::is_small(self.curves));
        let plot = Plot::fitting(Bounds::around(shown));
        let mut figure = Figure::new(phrase!("heading-grid"));
        figure.add_pane(plot.size(), plot.zoom, plot.axes());
        let mut slot = || figure.slot((0.0, 0.0));
        let shades: Vec<_> = shown.iter().map(|_| slot()).collect();
        let layers: Vec<_> = shown.iter().map(|_| [slot(), slot()]).collect();
        let badges: Vec<_> = shown.iter().map(|_| slot()).collect();
        let segments: u64 = shown.iter().map(|curve| curve.segments()).sum();
        let corners = if exact && segments <= 2048 { Corners::Rounded } else { Corners::Sharp };
        let detail = if exact { u8::MAX } else { (16384 / shown.len()).ilog2().min(12) as u8 };
        let (mut squares, mut points, mut taken) = (Seen::default(), Seen::default(), Vec::new());

        figure.add_frame(0, phrase!("grid-empty"), phrase!("grid-rule"));
        for (i, &curve) in shown.iter().enumerate() {
            let ([veil, line], colour) = (layers[i], COLOURS[i % COLOURS.len()]);
            let [x, y, direction, generation] = curve.numbers();
            let way = phrase!("curve-way", direction = direction);
            let mut caption =
                phrase!("grid-curve", x = x, y = y, way = way, generation = generation);
            // Whatever was drawn before this curve lies under its veil, and is dimmed.
            let (mut over, mut drawn) =
                (plot.veil(), plot.curve(curve, detail, corners, colour, 0.16));
            if exact {
                let added = squares.first_among(squares_of(&shown[..=i]));
                caption = phrase!(
                    "grid-adds",
                    curve = caption,
                    added = added.len(),
                    all = squares.0.len()
                );
                over += &plot.squares(added.clone(), FRESH);
                figure.put(shades[i], plot.squares(added, YELLOW));
                drawn += &plot.dots(points.first_among(curve.points_from(0).collect()));
            }
            figure.put(veil, over);
            let (start, at) = (plot.place(curve.start()), free_place(&plot, curve, &taken));
            taken.push(at);
            figure.put(line, drawn + &svg::line(start, at, colour, 0.7));
            figure.put(badges[i], disc(at, colour, i + 1));
            let title = phrase!("grid-title", number = i + 1, count = self.curves.len());
            figure.add_frame(i + 1, title, caption);
            figure.put(veil, String::new());
        }
        if !shown.is_empty() {
            figure.add_frame(None, phrase!("grid-all"), self.total());
        }
        if exact {
            figure.add_legend(legend::patch(YELLOW), phrase!("legend-square"));
            figure.add_legend(legend::patch(FRESH), phrase!("legend-fresh"));
            figure.add_legend(legend::dot(), phrase!("legend-point"));
        }
        figure.add_legend(disc(legend::MIDDLE, COLOURS[0], 1), phrase!("legend-badge"));
        (figure.counter, figure.notes) = (Some(phrase!("player-curve")), self.notes());
        figure.opens_finished = true;
        figure
    }

    fn to_text(&self) -> String {
        let sketch =
            Shapes::of(self.curves).map(|it| Shapes { squares: squares_of(self.curves), ..it });
        let key = (sketch.is_some() && self.squares > 0).then(|| phrase!("grid-key"));
        let picture = sketch.map_or_else(|| text_canvas::coarse(self.shown()), |it| it.to_text());
        terminal::with_notes(picture, [self.total()].into_iter().chain(key).chain(self.notes()))
    }
}

#[derive(Default)]
struct Seen(FxHashSet<Point>);

impl Seen {
    /// Those of the points that were not seen before.
    fn first_among(&mut self, mut points: Vec<Point>) -> Vec<Point> {
        points.retain(|&point| self.0.insert(point));
        points
    }
}

pub fn squares_of(curves: &[Curve]) -> Vec<Point> {
    let mut squares = Vec::new();
    let keep = |corner| {
        squares.push(corner);
        NEVER_INTERRUPT()
    };
    let listed =
        Grid::new(curves.to_vec(), NEVER_INTERRUPT).and_then(|grid| grid.for_each_square(keep));
    listed.map_or(Vec::new(), |()| squares)
}

/// The place nearest to a curve's start at which its number hides no earlier one.
fn free_place(plot: &Plot, curve: Curve, taken: &[Xy]) -> Xy {
    let (start, unit) = (plot.place(curve.start()), curve.heading(0).unit());
    let (ahead, (width, height)) = ((unit.y as f64).atan2(unit.x as f64), plot.size());
    let mut places = (1..20).flat_map(|ring| {
        let (reach, count) = (BADGE * (2.1 * f64::from(ring) - 0.6), 6 * ring - 2);
        let angles = (0..count).map(move |i| ahead + TAU * f64::from(i) / f64::from(count));
        angles.map(move |angle| (start.0 + reach * angle.cos(), start.1 + reach * angle.sin()))
    });
    let is_free = |&(x, y): &Xy| {
        (BADGE..width - BADGE).contains(&x)
            && (BADGE..height - BADGE).contains(&y)
            && taken.iter().all(|other| (x - other.0).hypot(y - other.1) >= 2.0 * BADGE)
    };
    places.find(is_free).unwrap_or(start)
}

fn disc(at: Xy, colour: &str, number: usize) -> String {
    svg::circle(at, BADGE, &format!("fill='{colour}' stroke='{PAPER}'"))
        + &svg::text(at, if number < 100 { 10.0 } else { 7.0 }, PAPER, number)
}
