//! Any paths, points and squares, such as a wrong program would draw, with some of them marked.

use super::plot::Plot;
use super::text_canvas::TextCanvas;
use crate::dragon::{Bounds, Curve, MAX_CURVES, MAX_GENERATION, Point};
use crate::draw::figure::{Figure, Slot};
use crate::draw::legend;
use crate::draw::svg::{self, BLUE, RED, YELLOW};
use crate::translation::phrase;

/// A square goes by its top-left corner. What is marked need not be among the rest.
#[derive(Default)]
pub struct Shapes {
    pub paths: Vec<Vec<Point>>,
    pub points: Vec<Point>,
    pub squares: Vec<Point>,
    pub marked_points: Vec<Point>,
    pub marked_squares: Vec<Point>,
}

impl Shapes {
    /// `None` unless the curves are few and near enough to draw in full, as all that the judge
    /// takes are.
    pub fn of(curves: &[Curve]) -> Option<Self> {
        is_small(curves).then(|| {
            let paths: Vec<Vec<_>> = curves.iter().map(|it| it.points_from(0).collect()).collect();
            Self { points: paths.concat(), paths, ..Self::default() }
        })
    }

    pub(super) fn lattice(&self) -> TextCanvas {
        let mut lattice = TextCanvas::default();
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

    pub fn to_text(&self) -> String {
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
pub struct ShapesPane {
    plot: Plot,
    layers: [Slot; 4],
}

impl ShapesPane {
    pub fn new(figure: &mut Figure, bounds: Bounds) -> Self {
        let plot = Plot::fitting(bounds);
        figure.add_pane(plot.size(), plot.zoom, plot.axes());
        figure.add_legend(legend::dot(), phrase!("legend-point"));
        figure.add_legend(legend::patch(YELLOW), phrase!("legend-counted"));
        Self { plot, layers: [(); 4].map(|()| figure.slot((0.0, 0.0))) }
    }

    pub fn show(&self, figure: &mut Figure, sketch: &Shapes) {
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
        self.layers.into_iter().zip(layers).for_each(|(slot, layer)| figure.put(slot, layer));
    }
}
