//! The rules with every part open to change. A [`Pen`] draws by them, and a [`Canvas`] counts.

mod settings;

pub use settings::*;

use std::sync::LazyLock;

use super::canvas::Canvas;
use super::memory::MEMORIES;
use super::pen::Pen;
use super::{Direction, Input, MAX_COORDINATE, MAX_GENERATION, Point, mistakes};
use crate::problem::{Halt, JUNK, Prediction, Slip, Steps, Variation, Word};

/// Pairs are x and y. Fours go by direction, unless they are a square's corners.
#[derive(Clone, PartialEq)]
pub struct Rules {
    pub reading: Reading,
    /// How many curves are left out, at the start and at the end.
    pub skipped: [usize; 2],
    /// The most curves, and the last generation, that there is room for.
    pub room: (usize, u8),
    pub steps: Steps,
    /// What each direction turns into, and the step for one past 3, if that does not crash.
    pub turns: [u8; 4],
    pub overflow: Option<[i32; 2]>,
    pub growth: Growth,
    pub extra_generations: i64,
    /// How many segments a curve of each generation gets, if they are not what it grows to.
    pub segments: Option<[u16; MAX_GENERATION as usize + 1]>,
    /// How many of its two points a curve of generation 0 gets.
    pub youngest: usize,
    pub walk: Walk,
    pub guard: Option<Guard>,
    /// Whether a curve's first, second and last points are left out.
    pub unmarked: [bool; 3],
    pub stray_mark: Option<StrayMark>,
    pub carried: Option<Carried>,
    pub grid: Array,
    /// How many points the array holds.
    pub sides: [i64; 2],
    /// The first and last top-left corners that the count tries.
    pub first: [i64; 2],
    pub last: [i64; 2],
    /// Top-left, top-right, bottom-left and bottom-right, and the order that they are tested in.
    pub corners: [Option<Point>; 4],
    pub order: [usize; 4],
    pub test: Test,
    pub counted: Counted,
    pub tally: Tally,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            reading: Reading::Shifted(0),
            skipped: [0; 2],
            room: (usize::MAX, u8::MAX),
            steps: Direction::ALL.map(|way| [way.unit().x as i32, way.unit().y as i32]),
            turns: Direction::ALL.map(|way| way.turned(1) as u8),
            overflow: None,
            growth: Growth::Reversed,
            extra_generations: 0,
            segments: None,
            youngest: 2,
            walk: Walk::Once,
            guard: None,
            unmarked: [false; 3],
            stray_mark: None,
            carried: None,
            grid: Array::Marks,
            sides: [MAX_COORDINATE + 1; 2],
            first: [0; 2],
            last: [MAX_COORDINATE - 1; 2],
            corners: [0, 1, 2, 3].map(|corner| Some(Point::new(corner % 2, corner / 2))),
            order: [0, 1, 2, 3],
            test: Test::AllCorners,
            counted: Counted::AtTheEnd,
            tally: Tally::Plus(0),
        }
    }
}

impl Rules {
    /// Draws and counts. `watch` sees the canvas after each curve, the curve's path, and whether
    /// the program got through it.
    pub fn play(
        &self,
        canvas: &mut Canvas,
        Input { curves }: &Input,
        mut watch: impl FnMut(&Canvas, &[Point], bool),
    ) -> Result<i64, Halt> {
        let (mut pen, mut total) = (Pen::new(self), 0);
        for (index, &curve) in curves.iter().enumerate() {
            if matches!(self.counted, Counted::EachCurveApart | Counted::OnlyTheLastCurve) {
                canvas.clear();
            }
            let is_drawn = (self.skipped[0]..curves.len() - self.skipped[1]).contains(&index);
            let fits = index < self.room.0 && curve.generation() <= self.room.1;
            let drawn = pen.draw(Some(curve).filter(|_| is_drawn), canvas);
            let drawn = if fits { drawn } else { Err(Halt::Crash) };
            watch(canvas, &pen.path, drawn.is_ok());
            drawn?;
            let adds = matches!(self.counted, Counted::AfterEachCurve | Counted::EachCurveApart);
            if adds || index + 1 == curves.len() {
                total += canvas.count()?;
            }
        }
        Ok(total)
    }

    pub fn canvas(&self, memory: usize) -> Canvas<'_> {
        Canvas::new(self, MEMORIES[memory])
    }
}

impl Variation for Rules {
    type Input = Input;

    const MEMORIES: usize = MEMORIES.len();

    fn catalogue() -> &'static [Slip<Self>] {
        static ALL: LazyLock<Vec<Slip<Rules>>> = LazyLock::new(mistakes::all);
        &ALL
    }

    fn predict(&self, memory: usize, input: &Input) -> Prediction {
        let mut canvas = self.canvas(memory);
        let total = self.play(&mut canvas, input, |_, _, _| ());
        Prediction::new(
            total.map(|it| vec![Word::try_from(it).unwrap_or(JUNK)]),
            canvas.strayed,
            canvas.work,
        )
    }
}
