//! One curve, a generation at a time.

use super::plot::{Corners, Plot};
use super::sketch::Sketch;
use super::svg::{self, BLUE, INK, ORANGE, PAPER, Xy};
use super::{Draw, Film, lattice, legend, plain};
use crate::dragon::{Curve, Direction, MAX_GENERATION};
use crate::translation::{Phrase, phrase};

/// The last generation that is drawn segment by segment.
const EXACT: u8 = 12;

impl Draw for Curve {
    fn film(&self) -> Film {
        let last = self.generation();
        let whole = Plot::fitting(self.bounds());
        let mut film = Film::new(phrase!("heading-curve"));
        film.pane(whole.size(), whole.zoom, String::new());
        let [axes, lines, marks] = [(); 3].map(|()| film.slot((0.0, 0.0)));
        for generation in 0..=last {
            // The view stands still over the judge's generations, and zooms out from there on.
            let plot = whole.showing(self.at(generation.max(last.min(MAX_GENERATION))).bounds());
            let curve = self.at(generation);
            let detail = if generation == last || last <= EXACT { EXACT } else { MAX_GENERATION };
            let corners = if generation <= detail { Corners::Rounded } else { Corners::Sharp };
            let half = |half, colour, weight| plot.curve(half, detail - 1, corners, colour, weight);
            film.put(axes, plot.axes());
            film.put(
                lines,
                match curve.halves() {
                    Some([old, new]) => half(old, BLUE, 0.13) + &half(new, ORANGE, 0.28),
                    None => half(curve, ORANGE, 0.28),
                },
            );
            let (start, end) = (plot.place(curve.start()), plot.place(curve.end()));
            let hinge = curve.halves().map(|[old, _]| plot.place(old.end()));
            let solid = format!("fill='{INK}' stroke='{PAPER}' stroke-width='1.5'");
            film.put(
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
            film.shoot(usize::from(generation), title, caption(curve));
        }
        if last > 0 {
            film.key(legend::line(BLUE, 2.0), phrase!("legend-old-half"));
            film.key(legend::line(ORANGE, 4.5), phrase!("legend-new-half"));
            film.key(ring(legend::MIDDLE), phrase!("legend-hinge"));
        }
        film.notes.extend((last > EXACT).then(|| phrase!("curve-coarse", past = MAX_GENERATION)));
        (film.counter, film.opens_finished) = (Some(phrase!("player-generation")), true);
        film
    }

    fn plain(&self) -> String {
        let Some(sketch) = Sketch::of(&[*self]) else {
            return plain::noted(lattice::coarse(&[*self]), [course("curve-course", *self)]);
        };
        let mut lattice = sketch.lattice();
        lattice.point(self.end(), b'E');
        lattice.point(self.start(), b'S');
        plain::noted(lattice.text(), [course("curve-lettered", *self)])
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
