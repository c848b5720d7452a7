//! Curves in ASCII.

use crate::dragon::{Bounds, Curve, MAX_CURVES, MAX_GENERATION, Point};

/// Whether curves are few and near enough to draw in full, as all that the judge takes are.
pub fn is_small(curves: &[Curve]) -> bool {
    if curves.len() > 2 * MAX_CURVES {
        return false;
    }
    let Bounds { min, max } = Bounds::around(curves);
    let segments: u64 = curves.iter().map(|curve| curve.segments()).sum();
    (max.x - min.x).max(max.y - min.y) <= 100 && segments <= (MAX_CURVES as u64) << MAX_GENERATION
}

/// Lines that show curves, the squares with these top-left corners, and a letter at some points.
pub fn curves(curves: &[Curve], squares: &[Point], letters: &[(Point, u8)]) -> String {
    let Bounds { min, max } = Bounds::around(curves);
    let size = max.minus(min);
    let exact = is_small(curves);
    // A unit is `across` characters by `down` lines, each divided by `shrink`.
    let (across, down, shrink) = match exact {
        true => (if size.x <= 24 { 4 } else { 2 }, 2, 1),
        false => (2, 1, size.x.max(size.y) / 40 + 1),
    };
    let place =
        |point: Point| ((point.y - min.y) * down / shrink, (point.x - min.x) * across / shrink);
    let mut canvas = vec![vec![b' '; place(max).1 as usize + 1]; place(max).0 as usize + 1];
    let mut mark =
        |(line, column): (i64, i64), character| canvas[line as usize][column as usize] = character;
    for &curve in curves {
        if !exact {
            let stride = (curve.segments() * curves.len() as u64 / 16384).max(1);
            (0..=curve.segments() / stride)
                .for_each(|i| mark(place(curve.point(i * stride)), b'*'));
            continue;
        }
        for (from, to) in curve.points_from(0).zip(curve.points_from(1)) {
            let (line, column) = place(from.min(to));
            match from.y == to.y {
                true => (1..across).for_each(|i| mark((line, column + i), b'-')),
                false => mark((line + 1, column), b'|'),
            }
        }
        curve.points_from(0).for_each(|point| mark(place(point), b'+'));
    }
    squares
        .iter()
        .map(|&corner| place(corner))
        .for_each(|(line, column)| mark((line + 1, column + across / 2), b'#'));
    letters.iter().for_each(|&(point, letter)| mark(place(point), letter));

    let margin = min.y.to_string().len().max(max.y.to_string().len());
    let view = if exact { String::new() } else { format!(", coarsely: a line is {shrink} units") };
    let mut text =
        format!("x = {}..{} across, y = {}..{} down{view}\n", min.x, max.x, min.y, max.y);
    for (i, line) in (0..).zip(canvas) {
        let y = if i % down == 0 { (min.y + i / down * shrink).to_string() } else { String::new() };
        text += format!("{y:>margin$}  {}", String::from_utf8_lossy(&line)).trim_end();
        text.push('\n');
    }
    text
}
