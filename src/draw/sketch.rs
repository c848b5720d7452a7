//! Any paths, points and squares, such as a wrong program would draw, with some of them marked.

use super::film::{Film, Slot};
use super::lattice::Lattice;
use super::legend;
use super::plot::Plot;
use super::svg::{self, BLUE, RED, YELLOW};
use crate::dragon::{Bounds, Curve, MAX_CURVES, MAX_GENERATION, Point};
use crate::translation::phrase;

/// A square goes by its top-left corner. What is marked need not be among the rest.
#[derive(Default)]
pub struct Sketch {
    pub paths: Vec<Vec<Point>>,
    pub points: Vec<Point>,
    pub squares: Vec<Point>,
    pub marked_points: Vec<Point>,
    pub marked_squares: Vec<Point>,
}

impl Sketch {
    /// `None` unless the curves are few and near enough to draw in full, as all that the judge
    /// takes are.
    pub fn of(curves: &[Curve]) -> Option<Self> {
        is_small(curves).then(|| {
            let paths: Vec<Vec<_>> = curves.iter().map(|it| it.points_from(0).collect()).collect();
            Self { points: paths.concat(), paths, ..Self::default() }
        })
    }

    pub(super) fn lattice(&self) -> Lattice {
        let mut lattice = Lattice::default();
        self.paths.iter().for_each(|path| lattice.path(path));
        self.points.iter().for_each(|&point| lattice.point(point, b'+'));
        self.squares.iter().for_each(|&corner| lattice.square(corner, b'#'));
        // Whatever is marked but absent is a question mark, so that two sides can be told apart.
        for &point in &self.marked_points {
            lattice.point(point, if self.points.contains(&point) { b'*' } else { b'?' });
        }
        for &corner in &self.marked_squares {
            lattice.square(corner, if self.squares.contains(&corner) { b'*' } else { b'?' });
        }
        lattice
    }

    pub fn plain(&self) -> String {
        self.lattice().text()
    }
}

pub fn is_small(curves: &[Curve]) -> bool {
    if curves.len() > 2 * MAX_CURVES {
        return false;
    }
    let Bounds { min, max } = Bounds::around(curves);
    let segments: u64 = curves.iter().map(|curve| curve.segments()).sum();
    (max.x - min.x).max(max.y - min.y) <= 100 && segments <= (MAX_CURVES as u64) << MAX_GENERATION
}

/// A pane that shows a sketch.
pub struct SketchView {
    plot: Plot,
    layers: [Slot; 4],
}

impl SketchView {
    pub fn new(film: &mut Film, bounds: Bounds) -> Self {
        let plot = Plot::fitting(bounds);
        film.pane(plot.size(), plot.zoom, plot.axes());
        film.key(legend::dot(), phrase!("legend-point"));
        film.key(legend::patch(YELLOW), phrase!("legend-counted"));
        Self { plot, layers: [(); 4].map(|()| film.slot((0.0, 0.0))) }
    }

    pub fn show(&self, film: &mut Film, sketch: &Sketch) {
        let plot = &self.plot;
        let look = format!("fill='none' stroke='{RED}' stroke-width='2'");
        let rings = (sketch.marked_points.iter()).map(|&point| {
            svg::circle(plot.place(point), (0.3 * plot.scale).clamp(3.0, 9.0), &look)
        });
        let boxes = sketch.marked_squares.iter().map(|&corner| {
            let ((x, y), half) = (plot.place(corner), plot.scale / 2.0);
            svg::square((x + half, y + half), (0.8 * plot.scale).max(5.0), &look)
        });
        let layers = [
            plot.squares(sketch.squares.clone(), YELLOW),
            sketch.paths.iter().map(|path| plot.path(path, BLUE)).collect(),
            plot.dots(sketch.points.clone()),
            boxes.chain(rings).collect(),
        ];
        self.layers.into_iter().zip(layers).for_each(|(slot, layer)| film.put(slot, layer));
    }
}
