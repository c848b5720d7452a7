//! The picture of several curves and the squares that they make, with a frame for each curve.

use rustc_hash::FxHashSet;
use std::f64::consts::TAU;

use super::plot::{Corners, PLAIN_WEIGHT, Pen, Plot};
use super::shapes::{Shapes, can_draw_in_full};
use super::text_canvas;
use crate::dragon::{Bounds, Curve, Grid, Point};
use crate::draw::figure::Slot;
use crate::draw::svg::{self, BACKGROUND, ORIGIN, Xy, YELLOW};
use crate::draw::{Draw, Figure, legend, terminal};
use crate::error::NEVER_INTERRUPT;
use crate::translation::{Phrase, phrase};

/// A colour for each of the twenty curves that the judge takes.
const CURVE_COLOURS: [&str; 20] = [
    "#1d4ed8", "#dc2626", "#15803d", "#9333ea", "#0e7490", "#db2777", "#92400e", "#4d7c0f",
    "#ea580c", "#475569", "#0284c7", "#9f1239", "#059669", "#6366f1", "#a16207", "#c026d3",
    "#134e4a", "#7c2d12", "#1e1b4b", "#78716c",
];
/// The colour of the squares that the latest curve added.
const NEW_SQUARE_COLOUR: &str = "#fb923c";
/// The radius of the disc that holds a curve's number.
const BADGE_RADIUS: f64 = 7.5;

// These four limits keep a picture under half a megabyte.
const MAX_CURVES_SHOWN: usize = 100;
/// With more segments than this in all, corners are drawn sharp.
const MAX_ROUNDED_SEGMENTS: u64 = 2048;
/// Curves that are drawn in outline share this many segments, and one takes `2^12` at most.
const OUTLINE_SEGMENTS: usize = 16384;
const MAX_OUTLINE_DETAIL: u32 = 12;

pub struct GridPicture<'a> {
    pub curves: &'a [Curve],
    /// How many squares they all make.
    pub squares: u64,
}

/// The slots of one curve.
struct CurveSlots {
    /// The squares that it adds, under every curve.
    squares: Slot,
    /// While it is the latest curve, this dims the earlier ones and tints its new squares.
    highlight: Slot,
    line: Slot,
    /// Its number, over every curve.
    badge: Slot,
}

impl CurveSlots {
    /// Adds the slots of `count` curves to the figure's latest pane.
    fn add_for_each(figure: &mut Figure, count: usize) -> Vec<Self> {
        // Slots are layers, so the order in which they are added decides what lies over what.
        let mut add = |count| Vec::from_iter((0..count).map(|_| figure.add_slot(ORIGIN)));
        let (bottom, middle, top) = (add(count), add(2 * count), add(count));
        let slots_of = |index: usize| Self {
            squares: bottom[index],
            highlight: middle[2 * index],
            line: middle[2 * index + 1],
            badge: top[index],
        };
        (0..count).map(slots_of).collect()
    }
}

impl GridPicture<'_> {
    fn shown_curves(&self) -> &[Curve] {
        &self.curves[..self.curves.len().min(MAX_CURVES_SHOWN)]
    }

    fn describe_total(&self) -> Phrase {
        phrase!("grid-total", squares = self.squares, curves = self.curves.len())
    }

    /// Says what the picture leaves out.
    fn notes(&self) -> Vec<Phrase> {
        let mut notes = Vec::new();
        if self.curves.len() > MAX_CURVES_SHOWN {
            notes.push(phrase!("grid-first", count = MAX_CURVES_SHOWN));
        }
        if !can_draw_in_full(self.curves) {
            notes.push(phrase!("grid-coarse"));
        }
        notes
    }

    fn add_frame_per_curve(&self, figure: &mut Figure, plot: &Plot) {
        let curves = self.shown_curves();
        let is_full = can_draw_in_full(self.curves);
        let segments: u64 = curves.iter().map(|curve| curve.segments()).sum();
        let is_rounded = is_full && segments <= MAX_ROUNDED_SEGMENTS;
        let corners = if is_rounded { Corners::Rounded } else { Corners::Sharp };
        let outline_detail = || (OUTLINE_SEGMENTS / curves.len()).ilog2().min(MAX_OUTLINE_DETAIL);
        let detail = if is_full { u8::MAX } else { outline_detail() as u8 };

        let mut squares_so_far = FxHashSet::default();
        let mut points_so_far = FxHashSet::default();
        let mut badge_centres = Vec::new();
        for (index, slots) in CurveSlots::add_for_each(figure, curves.len()).iter().enumerate() {
            let (curve, number) = (curves[index], index + 1);
            let colour = CURVE_COLOURS[index % CURVE_COLOURS.len()];
            let mut caption = describe_curve(curve);
            let mut highlight = plot.dimming_overlay();
            let mut line = plot.curve(curve, detail, corners, Pen { colour, weight: PLAIN_WEIGHT });
            if is_full {
                let mut new_squares = find_squares(&curves[..number]);
                new_squares.retain(|&corner| squares_so_far.insert(corner));
                let (added, all) = (new_squares.len(), squares_so_far.len());
                caption = phrase!("grid-adds", curve = caption, added = added, all = all);
                highlight += &plot.squares(new_squares.clone(), NEW_SQUARE_COLOUR);
                figure.set(slots.squares, plot.squares(new_squares, YELLOW));
                let new_points = curve.points_from(0).filter(|&point| points_so_far.insert(point));
                line += &plot.dots(new_points.collect());
            }
            let badge_centre = place_badge(plot, curve, &badge_centres);
            badge_centres.push(badge_centre);
            line += &svg::line(plot.place(curve.start()), badge_centre, colour, 0.7);

            figure.set(slots.highlight, highlight);
            figure.set(slots.line, line);
            figure.set(slots.badge, badge(badge_centre, colour, number));
            let title = phrase!("grid-title", number = number, count = self.curves.len());
            figure.add_frame(number, title, caption);
            figure.set(slots.highlight, String::new());
        }
    }
}

impl Draw for GridPicture<'_> {
    fn figure(&self) -> Figure {
        let plot = Plot::fitting(Bounds::around(self.shown_curves()));
        let mut figure = Figure::new(phrase!("heading-grid"));
        figure.add_pane(plot.size(), plot.zoom, plot.axes());
        figure.add_frame(0, phrase!("grid-empty"), phrase!("grid-rule"));
        if !self.curves.is_empty() {
            self.add_frame_per_curve(&mut figure, &plot);
            figure.add_frame(None, phrase!("grid-all"), self.describe_total());
        }
        if can_draw_in_full(self.curves) {
            let new_square = legend::filled_square(NEW_SQUARE_COLOUR);
            figure.add_legend(legend::filled_square(YELLOW), phrase!("legend-square"));
            figure.add_legend(new_square, phrase!("legend-new-square"));
            figure.add_legend(legend::dot(), phrase!("legend-point"));
        }
        figure.add_legend(badge(legend::CENTRE, CURVE_COLOURS[0], 1), phrase!("legend-badge"));
        figure.counter = Some(phrase!("player-curve"));
        figure.notes = self.notes();
        figure.opens_at_end = true;
        figure
    }

    fn to_text(&self) -> String {
        let mut sentences = vec![self.describe_total()];
        let picture = match Shapes::of(self.curves) {
            Some(shapes) => {
                sentences.extend((self.squares > 0).then(|| phrase!("grid-key")));
                Shapes { squares: find_squares(self.curves), ..shapes }.to_text()
            }
            None => text_canvas::draw_coarsely(self.shown_curves()),
        };
        sentences.extend(self.notes());
        terminal::with_notes(picture, sentences)
    }
}

fn describe_curve(curve: Curve) -> Phrase {
    let [x, y, direction, generation] = curve.numbers();
    let way = phrase!("curve-way", direction = direction);
    phrase!("grid-curve", x = x, y = y, way = way, generation = generation)
}

/// The top left corners of the squares that some small curves make.
fn find_squares(curves: &[Curve]) -> Vec<Point> {
    let mut corners = Vec::new();
    let keep = |corner| {
        corners.push(corner);
        Ok(())
    };
    let found =
        Grid::new(curves.to_vec(), NEVER_INTERRUPT).and_then(|grid| grid.for_each_square(keep));
    found.map_or(Vec::new(), |()| corners)
}

/// Finds the place nearest to a curve's start at which its badge hides no earlier one. It tries
/// rings of places around the start, each a little more than a badge further out than the last.
fn place_badge(plot: &Plot, curve: Curve, taken: &[Xy]) -> Xy {
    // With this many rings, some place is free even if all the judge's curves start at one point.
    const RINGS: i32 = 19;
    // These two are in radii of a badge.
    const FIRST_RING: f64 = 1.5;
    const RING_SPACING: f64 = 2.1;
    let start = plot.place(curve.start());
    let heading = curve.heading(0).unit();
    let first_angle = (heading.y as f64).atan2(heading.x as f64);
    let mut places = (1..=RINGS).flat_map(|ring| {
        let radius = BADGE_RADIUS * (FIRST_RING + RING_SPACING * f64::from(ring - 1));
        // This is a little under the ring's circumference, in diameters of a badge.
        let badges_that_fit = 6 * ring - 2;
        (0..badges_that_fit).map(move |index| {
            let angle = first_angle + TAU * f64::from(index) / f64::from(badges_that_fit);
            (start.0 + radius * angle.cos(), start.1 + radius * angle.sin())
        })
    });
    let (width, height) = plot.size();
    let is_free = |&(x, y): &Xy| {
        (BADGE_RADIUS..width - BADGE_RADIUS).contains(&x)
            && (BADGE_RADIUS..height - BADGE_RADIUS).contains(&y)
            && taken.iter().all(|other| (x - other.0).hypot(y - other.1) >= 2.0 * BADGE_RADIUS)
    };
    places.find(is_free).unwrap_or(start)
}

/// A disc with a curve's number.
fn badge(centre: Xy, colour: &str, number: usize) -> String {
    let font_size = if number < 100 { 10.0 } else { 7.0 };
    svg::circle(centre, BADGE_RADIUS, &format!("fill='{colour}' stroke='{BACKGROUND}'"))
        + &svg::text(centre, font_size, BACKGROUND, number)
}
