//! Two grids, curve by curve, and then their squares.

use std::collections::BTreeSet;

use super::{Contrast, Contrasted, side_by_side, two_sided};
use crate::dragon::{Bounds, Input, Point, Rules};
use crate::draw::dragon::shapes::{Shapes, ShapesPane};
use crate::translation::{Phrase, paragraph, phrase};

/// A wrong program may mark the whole grid. Further from the curves than this, only a few of its
/// points and squares are drawn.
const NEAR: i64 = 3;
const MOST_FAR: usize = 8;
/// How many differences a caption lists.
const MOST_LISTED: usize = 4;

/// The grid after each curve, and then with its squares. The count is `None` after a crash, which
/// is in the last sketch, with the points that may have caused it marked.
fn sketches(input: &Input, rules: &Rules, memory: usize) -> (Vec<Shapes>, Option<i64>) {
    let (mut canvas, mut paths, mut sketches) = (rules.canvas(memory), Vec::new(), Vec::new());
    let Bounds { min, max } = Bounds::around(&input.curves);
    let margin = Point::new(NEAR, NEAR);
    let shown = |points: Vec<Point>| {
        let near = Bounds { min: min.minus(margin), max: max.plus(margin) };
        let (near, far): (Vec<_>, Vec<_>) = points.into_iter().partition(|&at| near.contains(at));
        [&near[..], &far[..far.len().min(MOST_FAR)]].concat()
    };
    let count = rules.play(&mut canvas, input, |canvas, path, is_whole| {
        paths.push(path.to_vec());
        let lost = path.iter().copied().filter(|&at| !is_whole && !canvas.holds(at)).take(1);
        let (points, marked_points) = (shown(canvas.points().collect()), lost.collect());
        sketches.push((
            is_whole,
            Shapes { paths: paths.clone(), points, marked_points, ..Shapes::default() },
        ));
    });
    if let Some((true, Shapes { points, .. })) = sketches.last() {
        let (points, squares) = (points.clone(), shown(canvas.squares().unwrap_or_default()));
        let at_the_edge =
            points.iter().copied().filter(|&at| count.is_err() && canvas.is_at_the_edge(at));
        let marked_points = at_the_edge.collect();
        sketches
            .push((true, Shapes { paths, points, squares, marked_points, ..Shapes::default() }));
    }
    (sketches.into_iter().map(|(_, sketch)| sketch).collect(), count.ok())
}

/// Those of `these` that `others` lacks.
fn only(these: &[Point], others: &[Point]) -> Vec<Point> {
    let others: BTreeSet<_> = others.iter().collect();
    these.iter().copied().filter(|point| !others.contains(point)).collect()
}

/// Marks what only one side has, and says what that is.
fn compare(right: &mut Shapes, yours: &mut Shapes) -> Vec<Phrase> {
    let differences = [
        ("lacks-points", only(&right.points, &yours.points)),
        ("adds-points", only(&yours.points, &right.points)),
        ("lacks-squares", only(&right.squares, &yours.squares)),
        ("adds-squares", only(&yours.squares, &right.squares)),
    ];
    for sketch in [right, yours] {
        sketch.marked_points = [&differences[0].1[..], &differences[1].1].concat();
        sketch.marked_squares = [&differences[2].1[..], &differences[3].1].concat();
    }
    let told = |(kind, points): (&str, Vec<Point>)| {
        let listed = points.iter().take(MOST_LISTED).map(Point::to_string);
        let listed: Vec<_> =
            listed.chain((points.len() > MOST_LISTED).then(|| "...".into())).collect();
        phrase!(format!("contrast-{kind}"), count = points.len(), points = listed.join(", "))
    };
    differences.into_iter().filter(|(_, points)| !points.is_empty()).map(told).collect()
}

impl Contrasted for Input {
    fn contrast(&self, rules: &Rules, memory: usize) -> Option<Contrast> {
        let (right, due) = sketches(self, &Rules::default(), 0);
        let (yours, count) = sketches(self, rules, memory);
        let drawn =
            right.iter().chain(&yours).flat_map(|it| it.paths.iter().flatten().chain(&it.points));
        let bounds = drawn.fold(Bounds::around(&self.curves), |bounds, &point| bounds.with(point));
        let (mut figure, views) = two_sided(|figure, _| ShapesPane::new(figure, bounds));
        figure.counter = Some(phrase!("player-curve"));

        let (total, last, mut first) = (self.curves.len(), yours.len() - 1, None);
        for (index, (mut right, mut yours)) in right.into_iter().zip(yours).enumerate() {
            let is_the_count = index == total;
            let mut sentences = match count {
                None if index == last && is_the_count => vec![phrase!("contrast-count-crashes")],
                None if index == last => vec![phrase!("contrast-curve-crashes")],
                _ => compare(&mut right, &mut yours),
            };
            if let Some(count) = count.filter(|_| is_the_count) {
                sentences.push(phrase!("contrast-count", due = due?, count = count));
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
            first.get_or_insert_with(|| {
                figure.open_at(index);
                sentences.push(phrase!("contrast-signs"));
                (title, side_by_side([right.to_text(), yours.to_text()], sentences))
            });
        }
        first.map(|(title, plain)| Contrast { title, plain, figure })
    }
}
