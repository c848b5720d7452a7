//! One curve, a generation at a time.

use super::plot::{Corners, Plot};
use super::svg::{self, BLUE, INK, ORANGE, PAPER, Xy};
use super::{Draw, Film, counted, plain};
use crate::dragon::{Curve, Direction, MAX_GENERATION};

/// The last generation that is drawn segment by segment.
const EXACT: u8 = 12;

impl Draw for Curve {
    fn film(&self) -> Film {
        let last = self.generation();
        let whole = Plot::fitting(self.bounds(), 560.0);
        let mut film = Film::new(whole.size(), String::new());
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
            let ring = format!("fill='{PAPER}' stroke='{INK}' stroke-width='2'");
            let solid = format!("fill='{INK}' stroke='{PAPER}' stroke-width='1.5'");
            film.put(
                marks,
                [
                    hinge.map(|hinge| svg::circle(hinge, 4.5, &ring)).unwrap_or_default(),
                    svg::circle(start, 6.5, &solid)
                        + &label(start, curve.heading(0) != Direction::Up, "start"),
                    svg::square(end, 12.0, &solid)
                        + &label(
                            end,
                            curve.heading(curve.segments() - 1) != Direction::Down,
                            "end",
                        ),
                ]
                .concat(),
            );
            film.shoot(format!("Generation {generation} of {last}"), caption(curve), None);
        }
        if last > EXACT {
            film.note = format!(
                "Generations past {MAX_GENERATION} are drawn coarser: one line stands for many segments."
            );
        }
        film
    }

    fn plain(&self) -> String {
        let (start, end) = (self.start(), self.end());
        let picture = plain::curves(&[*self], &[], &[(end, b'E'), (start, b'S')]);
        format!("{picture}{} from S {start} to E {end}.", counted(self.segments(), "segment"))
    }
}

fn caption(curve: Curve) -> String {
    let whole = format!(
        "{} from {} to {}.",
        counted(curve.segments(), "segment"),
        curve.start(),
        curve.end()
    );
    match curve.halves() {
        Some([old, _]) => {
            format!("{whole} The thick half is the thin one, turned clockwise about {}.", old.end())
        }
        None => whole,
    }
}

fn label((x, y): Xy, above: bool, word: &str) -> String {
    let word = svg::text((x, y + if above { -16.0 } else { 16.0 }), 13.0, INK, word);
    svg::group(
        format!("font-weight='bold' stroke='{PAPER}' stroke-width='4' paint-order='stroke'"),
        word,
    )
}
