//! One curve, a generation at a time.

use super::plot::{Corners, Plot};
use super::shapes::Shapes;
use super::text_canvas;
use crate::dragon::{Curve, Direction, MAX_GENERATION};
use crate::draw::svg::{self, BLUE, INK, ORANGE, PAPER, Xy};
use crate::draw::{Draw, Figure, legend, terminal};
use crate::translation::{Phrase, phrase};

/// The last generation that is drawn segment by segment.
const EXACT: u8 = 12;

impl Draw for Curve {
    fn figure(&self) -> Figure {
        let last = self.generation();
        let whole = Plot::fitting(self.bounds());
        let mut figure = Figure::new(phrase!("heading-curve"));
        figure.add_pane(whole.size(), whole.zoom, String::new());
        let [axes, lines, marks] = [(); 3].map(|()| figure.slot((0.0, 0.0)));
        for generation in 0..=last {
            // The view stands still over the judge's generations, and zooms out from there on.
            let plot = whole.showing(self.at(generation.max(last.min(MAX_GENERATION))).bounds());
            let curve = self.at(generation);
            let detail = if generation == last || last <= EXACT { EXACT } else { MAX_GENERATION };
            let corners = if generation <= detail { Corners::Rounded } else { Corners::Sharp };
            let half = |half, colour, weight| plot.curve(half, detail - 1, corners, colour, weight);
            figure.put(axes, plot.axes());
            figure.put(
                lines,
                match curve.halves() {
                    Some([old, new]) => half(old, BLUE, 0.13) + &half(new, ORANGE, 0.28),
                    None => half(curve, ORANGE, 0.28),
                },
            );
            let (start, end) = (plot.place(curve.start()), plot.place(curve.end()));
            let hinge = curve.halves().map(|[old, _]| plot.place(old.end()));
            let solid = format!("fill='{INK}' stroke='{PAPER}' stroke-width='1.5'");
            figure.put(
                marks,
                [
                    hinge.map(ring).unwrap_or_default(),
                    svg::circle(start, 5.0, &solid)
                        + &label(start, curve.heading(0) != Direction::Up, phrase!("curve-start")),
                    svg::square(end, 9.0, &solid)
                        + &label(
                            end,
                            curve.heading(curve.segments() - 1) != Direction::Down,
                            phrase!("curve-end"),
                        ),
                ]
                .concat(),
            );
            let title = phrase!("curve-title", generation = generation, last = last);
            figure.add_frame(usize::from(generation), title, caption(curve));
        }
        if last > 0 {
            figure.add_legend(legend::line(BLUE, 2.0), phrase!("legend-old-half"));
            figure.add_legend(legend::line(ORANGE, 4.5), phrase!("legend-new-half"));
            figure.add_legend(ring(legend::MIDDLE), phrase!("legend-hinge"));
        }
        figure.notes.extend((last > EXACT).then(|| phrase!("curve-coarse", past = MAX_GENERATION)));
        (figure.counter, figure.opens_finished) = (Some(phrase!("player-generation")), true);
        figure
    }

    fn to_text(&self) -> String {
        let Some(sketch) = Shapes::of(&[*self]) else {
            return terminal::with_notes(
                text_canvas::coarse(&[*self]),
                [course("curve-course", *self)],
            );
        };
        let mut lattice = sketch.lattice();
        lattice.point(self.end(), b'E');
        lattice.point(self.start(), b'S');
        terminal::with_notes(lattice.text(), [course("curve-lettered", *self)])
    }
}

fn course(key: &str, curve: Curve) -> Phrase {
    let (start, end) = (curve.start().to_string(), curve.end().to_string());
    phrase!(key, segments = curve.segments(), start = start, end = end)
}

fn caption(curve: Curve) -> Phrase {
    let course = course("curve-course", curve);
    match curve.halves() {
        Some([old, _]) => phrase!("curve-turned", course = course, hinge = old.end().to_string()),
        None => course,
    }
}

fn ring(at: Xy) -> String {
    svg::circle(at, 3.5, &format!("fill='{PAPER}' stroke='{INK}' stroke-width='1.5'"))
}

fn label((x, y): Xy, above: bool, word: Phrase) -> String {
    let word = svg::text((x, y + if above { -13.0 } else { 13.0 }), 11.0, INK, word);
    svg::group(
        format!("font-weight='bold' stroke='{PAPER}' stroke-width='3' paint-order='stroke'"),
        word,
    )
}
