//! Draws two grids, curve by curve and then with their squares, and says how they differ.

use std::collections::BTreeSet;

use super::{Contrast, Contrastable, side_by_side, two_sided_figure};
use crate::diagnosis::BoundsStyle;
use crate::dragon::model::{DrawnCurve, ModelGrid, Reading, Rules};
use crate::dragon::{Bounds, Input, Point};
use crate::draw::dragon::shapes::{Shapes, ShapesPane};
use crate::translation::{Phrase, paragraph, phrase};

/// A wrong program may mark the whole grid. Of its points and squares that are further than the
/// margin from the curves, only a few are drawn.
const MARGIN: Point = Point::new(3, 3);
const MAX_FAR_POINTS: usize = 8;
/// How many differences a caption lists. The picture marks the rest.
const MAX_LISTED: usize = 4;

/// A run of some rules, in pictures.
struct Recording {
    /// The grid after each curve, and then with its squares. A crash ends the frames, and the last
    /// one then marks the points that may have caused it.
    frames: Vec<Shapes>,
    /// What is printed, unless the run crashes.
    count: Option<i64>,
}

/// Runs some rules on an input, and keeps what there is to draw.
fn record(input: &Input, rules: &Rules, bounds_style: BoundsStyle) -> Recording {
    let Bounds { min, max } = Bounds::around(&input.curves);
    let near = Bounds { min: min.minus(MARGIN), max: max.plus(MARGIN) };
    let thin_out = |points: Vec<Point>| {
        let (near, far): (Vec<_>, Vec<_>) = points.into_iter().partition(|&at| near.contains(at));
        [&near[..], &far[..far.len().min(MAX_FAR_POINTS)]].concat()
    };

    let mut grid = ModelGrid::new(rules, bounds_style);
    let mut paths = Vec::new();
    let mut frames = Vec::new();
    let mut drew_every_curve = true;
    let count = rules.run(&mut grid, input, |DrawnCurve { grid, path, is_finished }| {
        paths.push(path.to_vec());
        drew_every_curve &= is_finished;
        let outside = path.iter().copied().filter(|&at| !is_finished && !grid.holds(at));
        frames.push(Shapes {
            paths: paths.clone(),
            points: thin_out(grid.points().collect()),
            marked_points: outside.take(1).collect(),
            ..Shapes::default()
        });
    });
    if drew_every_curve && let Some(last) = frames.last() {
        let points = last.points.clone();
        let squares = thin_out(grid.squares().unwrap_or_default());
        let is_at_fault = |&at: &Point| count.is_err() && grid.is_at_the_edge(at);
        let marked_points = points.iter().copied().filter(is_at_fault).collect();
        frames.push(Shapes { paths, points, squares, marked_points, ..Shapes::default() });
    }
    Recording { frames, count: count.ok() }
}

/// Lists those of `these` that `others` lacks.
fn difference(these: &[Point], others: &[Point]) -> Vec<Point> {
    let others: BTreeSet<_> = others.iter().collect();
    these.iter().copied().filter(|point| !others.contains(point)).collect()
}

/// Marks on both sides what only one has, and says what that is.
fn mark_differences(right: &mut Shapes, yours: &mut Shapes) -> Vec<Phrase> {
    let lacking_points = difference(&right.points, &yours.points);
    let extra_points = difference(&yours.points, &right.points);
    let lacking_squares = difference(&right.squares, &yours.squares);
    let extra_squares = difference(&yours.squares, &right.squares);
    for shapes in [right, yours] {
        shapes.marked_points = [&lacking_points[..], &extra_points].concat();
        shapes.marked_squares = [&lacking_squares[..], &extra_squares].concat();
    }
    let describe = |(key, points): (&str, Vec<Point>)| {
        let mut listed: Vec<_> = points.iter().take(MAX_LISTED).map(Point::to_string).collect();
        if points.len() > MAX_LISTED {
            listed.push("...".into());
        }
        phrase!(key, count = points.len(), points = listed.join(", "))
    };
    let differences = [
        ("contrast-lacks-points", lacking_points),
        ("contrast-adds-points", extra_points),
        ("contrast-lacks-squares", lacking_squares),
        ("contrast-adds-squares", extra_squares),
    ];
    differences.into_iter().filter(|(_, points)| !points.is_empty()).map(describe).collect()
}

impl Contrastable for Input {
    fn contrast(&self, rules: &Rules, bounds_style: BoundsStyle) -> Option<Contrast> {
        // Swapping x and y in the steps prints the same as swapping them in the start, but draws
        // the mirror image. So the outputs do not show which points the program has.
        if rules.reading == Reading::StartSwapped {
            return None;
        }
        let Recording { frames: right, count: right_count } =
            record(self, &Rules::default(), BoundsStyle::ANY);
        let Recording { frames: yours, count } = record(self, rules, bounds_style);
        let mut bounds = Bounds::around(&self.curves);
        for frame in right.iter().chain(&yours) {
            let drawn = frame.paths.iter().flatten().chain(&frame.points);
            bounds = drawn.fold(bounds, |bounds, &point| bounds.with(point));
        }
        let (mut figure, views) = two_sided_figure(|figure, _| ShapesPane::new(figure, bounds));
        figure.counter = Some(phrase!("player-curve"));

        let total = self.curves.len();
        let last_frame = yours.len() - 1;
        let mut first_difference = None;
        for (index, (mut right, mut yours)) in right.into_iter().zip(yours).enumerate() {
            let is_the_count = index == total;
            let mut sentences = match count {
                None if index == last_frame && is_the_count => {
                    vec![phrase!("contrast-count-crashes")]
                }
                None if index == last_frame => vec![phrase!("contrast-curve-crashes")],
                _ => mark_differences(&mut right, &mut yours),
            };
            if let Some(count) = count.filter(|_| is_the_count) {
                sentences.push(phrase!("contrast-count", due = right_count?, count = count));
            }
            views[0].show(&mut figure, &right);
            views[1].show(&mut figure, &yours);
            let number = (!is_the_count).then_some(index + 1);
            let [heading, title] = match number {
                Some(number) => [
                    phrase!("contrast-curve-title", number = number, total = total),
                    phrase!("contrast-curve", number = number),
                ],
                None => [phrase!("contrast-count-title"), phrase!("contrast-counting")],
            };
            if sentences.is_empty() {
                figure.add_frame(number, heading, phrase!("contrast-same-points"));
                continue;
            }
            figure.add_frame(number, heading, paragraph(sentences.clone()));
            let panels = [right.to_text(), yours.to_text()];
            if first_difference.is_none() && panels[0] != panels[1] {
                figure.open_at(index);
                let is_the_crash = count.is_none() && index == last_frame;
                sentences.push(if is_the_crash {
                    phrase!("contrast-crash-signs")
                } else {
                    phrase!("contrast-signs")
                });
                let text = side_by_side(panels, sentences);
                first_difference = Some((title, text));
            }
        }
        first_difference.map(|(title, text)| Contrast { title, text, figure })
    }
}
