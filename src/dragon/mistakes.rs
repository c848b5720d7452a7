//! What learners get wrong, each as a variation of the rules.

use rustc_hash::FxHashSet;

use super::variation::{Drawing, Variation, prints, sheet_of};
use super::{Curve, Direction, Input, LAST, Point, rules};
use crate::problem::{Mistake, Mistakes, Prediction};

const RIGHT: Variation = Variation::NONE;

type List = Mistakes<Input>;

pub fn all() -> Vec<Mistake<Input>> {
    let mut list = Mistakes(Vec::new());
    for group in [turning, marking, ranges, counting] {
        group(&mut list);
    }
    list.0
}

fn turning(list: &mut List) {
    type Turns = fn(u64) -> u32;
    let faults: [(&str, &str, Turns); 3] = [
        ("turns-the-other-way", "The new half turns the wrong way.", |j| 3 * rules::turns(j)),
        ("not-reversed", "The directions are not reversed.", u64::count_ones),
        (
            "not-reversed-and-other-way",
            "The directions are not reversed, and turn the wrong way.",
            |j| 3 * j.count_ones(),
        ),
    ];
    for (name, fault, turns) in faults {
        list.add(
            name,
            &format!(
                "{fault} A generation appends the directions so far, LAST FIRST, each PLUS 1 modulo \
                 4: 0 1 becomes 0 1 2 1."
            ),
            [Variation { turns, ..RIGHT }],
        );
    }
    list.add(
        "y-grows-upwards",
        "Up and down are exchanged. y grows downwards, so direction 1 (up) is y - 1, and direction \
         3 (down) is y + 1.",
        [Variation {
            read: |curve| Curve {
                direction: Direction::Right.turned(3 * curve.direction as u32),
                ..curve
            },
            turns: |j| 3 * rules::turns(j),
            ..RIGHT
        }],
    );
    list.add(
        "x-y-swapped",
        "x and y are exchanged between the start and the steps. x is the COLUMN, which directions 0 \
         and 2 change, and y is the ROW.",
        [Variation { read: |curve| Curve { start: Point::new(curve.start.y, curve.start.x), ..curve }, ..RIGHT }],
    );
}

fn marking(list: &mut List) {
    let marks = |marked| Variation { marked, ..RIGHT };
    list.add(
        "one-generation-too-few",
        "Curves stop a generation early. Generation g doubles the first segment g times, into 2^g.",
        [marks(|segments| 0..segments.div_ceil(2) + 1), marks(|segments| 0..segments / 2 + 1)],
    );
    list.add(
        "one-generation-too-many",
        "Curves grow a generation too far. Generation 0 is one segment, and generation g has 2^g.",
        [marks(|segments| 0..2 * segments + 1)],
    );
    list.add(
        "generation-0-not-drawn",
        "A curve of generation 0 is not drawn. It is one segment, and both its ends are marked.",
        [
            marks(|segments| if segments == 1 { 0..0 } else { 0..segments + 1 }),
            marks(|segments| if segments == 1 { 0..1 } else { 0..segments + 1 }),
        ],
    );
    list.add(
        "start-not-marked",
        "A curve's starting point is not marked. Mark it before the first step.",
        [marks(|segments| 1..segments + 1)],
    );
    list.add(
        "end-not-marked",
        "A curve's last point is not marked. There is one more point than there are segments.",
        [marks(|segments| 0..segments)],
    );
    list.add(
        "origin-always-marked",
        "(0, 0) is marked though no curve visits it, as when the unused zeros of a buffer are read \
         as a point. Mark only the points that this curve has.",
        [counts(|mut drawing| {
            drawing.sheet.mark(Point::ORIGIN);
            prints(drawing.sheet.count())
        })],
    );
}

fn counts(count: fn(Drawing) -> Prediction) -> Variation {
    Variation { count, ..RIGHT }
}

fn ranges(list: &mut List) {
    const RULE: &str = "Points go from 0 to 100, so the grid needs 101 x 101 of them, and a \
                        square's top-left corner goes from 0 to 99.";
    let mut add = |name, fault: &str, forms: &[fn(Drawing) -> Prediction]| {
        list.add(name, &format!("{fault} {RULE}"), forms.iter().copied().map(counts));
    };
    add(
        "count-starts-at-1",
        "Squares in row or column 0 are missed.",
        &[
            |drawing| drawing.count_if(|at| at.x > 0 && at.y > 0),
            |drawing| drawing.count_if(|at| at.x > 0),
            |drawing| drawing.count_if(|at| at.y > 0),
        ],
    );
    add(
        "count-stops-at-98",
        "Squares that touch row or column 100 are missed.",
        &[
            |drawing| drawing.count_if(|at| at.x < LAST - 1 && at.y < LAST - 1),
            |drawing| drawing.count_if(|at| at.x < LAST - 1),
            |drawing| drawing.count_if(|at| at.y < LAST - 1),
        ],
    );
    add(
        "grid-too-small",
        "A point at coordinate 100 leads to an index past the end of the grid.",
        &[|drawing| match drawing.paths.iter().flatten().any(|at| at.x.max(at.y) == LAST) {
            true => Prediction::Crashes,
            false => prints(drawing.sheet.count()),
        }],
    );
    add(
        "count-wraps-past-x-100",
        "The count tries x = 100 as a square's left side, and finds its right side at x = 0 of the next row.",
        &[|drawing| wrapping(&drawing, Point::new)],
    );
    add(
        "count-wraps-past-y-100",
        "The count tries y = 100 as a square's top, and finds its bottom at y = 0 of the next column.",
        &[|drawing| wrapping(&drawing, |across, line| Point::new(line, across))],
    );
}

/// Counts up to index 100 of a 101 × 101 array whose lines lie end to end in memory.
fn wrapping(Drawing { sheet, .. }: &Drawing, point: fn(i64, i64) -> Point) -> Prediction {
    let has = |across, line| sheet.has(point(across, line));
    // Whatever lies after the array decides a square whose other corners are all marked.
    let reads_past_the_end = (0..LAST).any(|across| has(across, LAST) && has(across + 1, LAST))
        || has(LAST, LAST) && has(LAST, LAST - 1) && has(0, LAST);
    if reads_past_the_end {
        return Prediction::Undefined;
    }
    let wraps = |&line: &i64| {
        has(LAST, line) && has(LAST, line + 1) && has(0, line + 1) && has(0, line + 2)
    };
    prints(sheet.count() + (0..LAST).filter(wraps).count() as u64)
}

fn counting(list: &mut List) {
    fn twice<const X: i64, const Y: i64>(Drawing { sheet, .. }: Drawing) -> Prediction {
        prints(sheet.count() + u64::from(sheet.squares().any(|at| at == Point::new(X, Y))))
    }
    let corners = [
        ("top-left", counts(twice::<0, 0>)),
        ("top-right", counts(twice::<99, 0>)),
        ("bottom-left", counts(twice::<0, 99>)),
        ("bottom-right", counts(twice::<99, 99>)),
    ];
    for (corner, form) in corners {
        list.add(
            &format!("{corner}-square-counted-twice"),
            &format!(
                "The square in the grid's {corner} corner is counted twice. The edges need no \
                 special case: test each top-left corner from 0 to 99 once."
            ),
            [form],
        );
    }
    list.add(
        "counts-by-sides",
        "A square is counted only when its four SIDES are drawn. Only its four corners need to be \
         on curves.",
        [counts(|drawing| {
            // Twice a segment's midpoint names it.
            let segments = drawing.paths.iter().flat_map(|path| path.windows(2));
            let drawn: FxHashSet<Point> = segments.map(|ends| ends[0].plus(ends[1])).collect();
            drawing.count_if(|at| {
                let centre = at.plus(at).plus(Point::new(1, 1));
                Direction::ALL.iter().all(|side| drawn.contains(&centre.plus(side.unit())))
            })
        })],
    );
    list.add(
        "curves-counted-apart",
        "Each curve is counted on a grid of its own. All curves share one grid, and a square's \
         corners may come from different curves: count once, after the last.",
        [
            counts(|drawing| prints(drawing.paths.iter().map(|path| sheet_of(path).count()).sum())),
            counts(|drawing| prints(sheet_of(drawing.paths.last().into_iter().flatten()).count())),
        ],
    );
}
