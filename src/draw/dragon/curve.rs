//! The picture of one curve, with a frame for each generation.

use super::plot::{Corners, Pen, Plot};
use super::shapes::Shapes;
use super::text_canvas;
use crate::dragon::{Curve, Direction, MAX_GENERATION};
use crate::draw::svg::{self, BACKGROUND, BLUE, INK, LABEL_FONT_SIZE, ORANGE, ORIGIN, Xy};
use crate::draw::{Draw, Figure, legend, terminal};
use crate::translation::{Phrase, phrase};

/// The last generation that is drawn segment by segment. A later one would take too many bytes.
const MAX_EXACT_GENERATION: u8 = 12;
/// The generation whose segments outline a very large curve, in all its frames but the last.
const COARSE_GENERATION: u8 = 10;
/// The halves differ in weight as well as in colour, for those who cannot tell the colours apart.
const OLD_HALF: Pen = Pen { colour: BLUE, weight: 0.13 };
const NEW_HALF: Pen = Pen { colour: ORANGE, weight: 0.28 };
/// How far above or below its point the word "start" or "end" is.
const LABEL_DISTANCE: f64 = 13.0;

impl Draw for Curve {
    fn figure(&self) -> Figure {
        let last = self.generation();
        let whole = Plot::fitting(self.bounds());
        let mut figure = Figure::new(phrase!("heading-curve"));
        figure.add_pane(whole.size(), whole.zoom, String::new());
        let axes = figure.add_slot(ORIGIN);
        let lines = figure.add_slot(ORIGIN);
        let landmarks = figure.add_slot(ORIGIN);
        for generation in 0..=last {
            let curve = self.at_generation(generation);
            // Up to the judge's limit every frame has the same view. Later ones zoom out to fit.
            let in_view = self.at_generation(generation.max(last.min(MAX_GENERATION)));
            let plot = whole.showing(in_view.bounds());
            // A very large curve has many frames, so all but its last get less detail.
            let has_full_detail = generation == last || last <= MAX_EXACT_GENERATION;
            let detail = if has_full_detail { MAX_EXACT_GENERATION } else { COARSE_GENERATION };
            figure.set(axes, plot.axes());
            figure.set(lines, draw_halves(&plot, curve, detail));
            figure.set(landmarks, draw_landmarks(&plot, curve));
            let title = phrase!("curve-title", generation = generation, last = last);
            figure.add_frame(usize::from(generation), title, caption(curve));
        }
        if last > 0 {
            figure.add_legend(legend::line(OLD_HALF.colour, 2.0), phrase!("legend-old-half"));
            figure.add_legend(legend::line(NEW_HALF.colour, 4.5), phrase!("legend-new-half"));
            figure.add_legend(pivot_ring(legend::CENTRE), phrase!("legend-pivot"));
        }
        if last > MAX_EXACT_GENERATION {
            figure.notes.push(phrase!("curve-coarse", past = MAX_GENERATION));
        }
        figure.counter = Some(phrase!("player-generation"));
        figure.opens_at_end = true;
        figure
    }

    fn to_text(&self) -> String {
        let Some(shapes) = Shapes::of(&[*self]) else {
            let picture = text_canvas::draw_coarsely(&[*self]);
            return terminal::with_notes(picture, [describe_ends("curve-ends", *self)]);
        };
        let mut canvas = shapes.to_canvas();
        canvas.set_point(self.end(), b'E');
        canvas.set_point(self.start(), b'S');
        terminal::with_notes(canvas.to_text(), [describe_ends("curve-lettered-ends", *self)])
    }
}

/// Draws the generation before and its turned copy, together in at most `2^detail` segments.
fn draw_halves(plot: &Plot, curve: Curve, detail: u8) -> String {
    let corners = if curve.generation() <= detail { Corners::Rounded } else { Corners::Sharp };
    let draw = |half, pen| plot.curve(half, detail - 1, corners, pen);
    match curve.halves() {
        Some([old, new]) => draw(old, OLD_HALF) + &draw(new, NEW_HALF),
        None => draw(curve, NEW_HALF),
    }
}

/// Marks the point that the curve was turned about, its start and its end.
fn draw_landmarks(plot: &Plot, curve: Curve) -> String {
    let pivot = curve.halves().map(|[old, _]| pivot_ring(plot.place(old.end())));
    let (start, end) = (plot.place(curve.start()), plot.place(curve.end()));
    // A word goes above its point, unless the curve's own segment is there.
    let offset = |segment_is_above| if segment_is_above { LABEL_DISTANCE } else { -LABEL_DISTANCE };
    let start_offset = offset(curve.heading(0) == Direction::Up);
    let end_offset = offset(curve.heading(curve.segments() - 1) == Direction::Down);
    let solid = format!("fill='{INK}' stroke='{BACKGROUND}' stroke-width='1.5'");
    pivot.unwrap_or_default()
        + &svg::circle(start, 5.0, &solid)
        + &outlined_label((start.0, start.1 + start_offset), phrase!("curve-start"))
        + &svg::square(end, 9.0, &solid)
        + &outlined_label((end.0, end.1 + end_offset), phrase!("curve-end"))
}

fn pivot_ring(centre: Xy) -> String {
    svg::circle(centre, 3.5, &format!("fill='{BACKGROUND}' stroke='{INK}' stroke-width='1.5'"))
}

/// A word with a pale outline, which keeps it legible over the curve.
fn outlined_label(centre: Xy, word: Phrase) -> String {
    let style =
        format!("font-weight='bold' stroke='{BACKGROUND}' stroke-width='3' paint-order='stroke'");
    svg::group(style, svg::text(centre, LABEL_FONT_SIZE, INK, word))
}

fn describe_ends(key: &str, curve: Curve) -> Phrase {
    let (start, end) = (curve.start().to_string(), curve.end().to_string());
    phrase!(key, segments = curve.segments(), start = start, end = end)
}

fn caption(curve: Curve) -> Phrase {
    let ends = describe_ends("curve-ends", curve);
    match curve.halves() {
        Some([old, _]) => phrase!("curve-turned", ends = ends, pivot = old.end().to_string()),
        None => ends,
    }
}
