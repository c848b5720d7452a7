//! Any paths, points and squares, such as a wrong program would draw, with some of them marked.

use super::plot::Plot;
use super::text_canvas::TextCanvas;
use crate::dragon::{Bounds, Curve, MAX_CURVES, MAX_GENERATION, Point};
use crate::draw::figure::{Figure, Slot};
use crate::draw::legend;
use crate::draw::svg::{self, BLUE, ORIGIN, RED, YELLOW};
use crate::translation::phrase;

/// The side of the judge's grid, in units.
const MAX_EXTENT: i64 = 100;

/// What one picture of a grid shows. A square is given by its top left corner. A marked point or
/// square is pointed out, even if `points` or `squares` lacks it.
#[derive(Default)]
pub struct Shapes {
    pub paths: Vec<Vec<Point>>,
    pub points: Vec<Point>,
    pub squares: Vec<Point>,
    pub marked_points: Vec<Point>,
    pub marked_squares: Vec<Point>,
}

impl Shapes {
    /// The paths and points of some curves, if they can be drawn in full.
    pub fn of(curves: &[Curve]) -> Option<Self> {
        can_draw_in_full(curves).then(|| {
            let paths: Vec<Vec<_>> =
                curves.iter().map(|curve| curve.points_from(0).collect()).collect();
            Self { points: paths.concat(), paths, ..Self::default() }
        })
    }

    pub(super) fn to_canvas(&self) -> TextCanvas {
        let mut canvas = TextCanvas::default();
        for path in &self.paths {
            canvas.add_path(path);
        }
        for &point in &self.points {
            canvas.set_point(point, b'+');
        }
        for &corner in &self.squares {
            canvas.set_square(corner, b'#');
        }
        // What is marked but absent gets a question mark, so that two pictures can be told apart.
        let mark = |is_present| if is_present { b'*' } else { b'?' };
        for &point in &self.marked_points {
            canvas.set_point(point, mark(self.points.contains(&point)));
        }
        for &corner in &self.marked_squares {
            canvas.set_square(corner, mark(self.squares.contains(&corner)));
        }
        canvas
    }

    pub fn to_text(&self) -> String {
        self.to_canvas().to_text()
    }
}

/// Whether curves are few and near enough to show every point, as all that the judge takes are.
pub fn can_draw_in_full(curves: &[Curve]) -> bool {
    if curves.len() > 2 * MAX_CURVES {
        return false;
    }
    let Bounds { min, max } = Bounds::around(curves);
    let extent = (max.x - min.x).max(max.y - min.y);
    let segments: u64 = curves.iter().map(|curve| curve.segments()).sum();
    extent <= MAX_EXTENT && segments <= (MAX_CURVES as u64) << MAX_GENERATION
}

/// A pane that shows some [`Shapes`].
pub struct ShapesPane {
    plot: Plot,
    squares: Slot,
    paths: Slot,
    points: Slot,
    marks: Slot,
}

impl ShapesPane {
    pub fn new(figure: &mut Figure, bounds: Bounds) -> Self {
        let plot = Plot::fitting(bounds);
        figure.add_pane(plot.size(), plot.zoom, plot.axes());
        figure.add_legend(legend::dot(), phrase!("legend-point"));
        figure.add_legend(legend::filled_square(YELLOW), phrase!("legend-counted"));
        Self {
            plot,
            squares: figure.add_slot(ORIGIN),
            paths: figure.add_slot(ORIGIN),
            points: figure.add_slot(ORIGIN),
            marks: figure.add_slot(ORIGIN),
        }
    }

    pub fn show(&self, figure: &mut Figure, shapes: &Shapes) {
        let plot = &self.plot;
        figure.set(self.squares, plot.squares(shapes.squares.clone(), YELLOW));
        figure.set(self.paths, shapes.paths.iter().map(|path| plot.path(path, BLUE)).collect());
        figure.set(self.points, plot.dots(shapes.points.clone()));
        figure.set(self.marks, self.draw_marks(shapes));
    }

    /// A red box in each marked square, and a red ring around each marked point.
    fn draw_marks(&self, shapes: &Shapes) -> String {
        let unit = self.plot.scale;
        let style = format!("fill='none' stroke='{RED}' stroke-width='2'");
        let boxes = shapes.marked_squares.iter().map(|&corner| {
            let (x, y) = self.plot.place(corner);
            svg::square((x + unit / 2.0, y + unit / 2.0), (0.8 * unit).max(5.0), &style)
        });
        let rings = shapes.marked_points.iter().map(|&point| {
            svg::circle(self.plot.place(point), (0.3 * unit).clamp(3.0, 9.0), &style)
        });
        boxes.chain(rings).collect()
    }
}
