//! The rules as a wrong program may have them, which is what the diagnosis asks of this problem.
//!
//! [`Rules`] has a setting for every part of the rules, and each entry of `mistakes` changes some.
//! A `Tracer` draws each curve by the rules onto a [`ModelGrid`], which then counts its squares, in
//! one of the `bounds_styles`.

mod bounds_styles;
mod grid;
mod measures;
mod mistakes;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod tracer;

pub use grid::ModelGrid;
pub use rules::Rules;
pub use settings::Reading;

use std::sync::LazyLock;

use self::settings::Counted;
use self::tracer::Tracer;
use super::{Input, Point};
use crate::diagnosis::{BoundsStyle, Halt, JUNK, Mistake, ModelRules, Prediction, Word};

/// What a run has done with one curve.
pub struct DrawnCurve<'a> {
    pub grid: &'a ModelGrid<'a>,
    /// The points that the curve went through, whether or not they were marked.
    pub path: &'a [Point],
    /// Whether the program got through the curve without a crash.
    pub is_finished: bool,
}

impl Rules {
    /// Draws the curves onto a grid and returns the count. It calls `watch` after each curve.
    pub fn run(
        &self,
        grid: &mut ModelGrid,
        Input { curves }: &Input,
        mut watch: impl FnMut(DrawnCurve),
    ) -> Result<i64, Halt> {
        let (mut tracer, mut total) = (Tracer::new(self), 0);
        for (index, &curve) in curves.iter().enumerate() {
            if matches!(self.counted, Counted::EachCurveApart | Counted::OnlyTheLastCurve) {
                grid.clear();
            }
            let mut ending = Ok(());
            if (self.skipped_at_start..curves.len() - self.skipped_at_end).contains(&index) {
                ending = tracer.draw(curve, grid);
            } else {
                tracer.path.clear();
            }
            if index >= self.curve_capacity || curve.generation() > self.generation_capacity {
                ending = Err(Halt::Crash);
            }
            watch(DrawnCurve { grid, path: &tracer.path, is_finished: ending.is_ok() });
            ending?;
            let counts_each_curve =
                matches!(self.counted, Counted::AfterEachCurve | Counted::EachCurveApart);
            if counts_each_curve || index + 1 == curves.len() {
                total += grid.count()?;
            }
        }
        Ok(total)
    }
}

impl ModelRules for Rules {
    type Input = Input;

    const BOUNDS_STYLE_COUNT: usize = bounds_styles::ALL.len();

    fn catalogue() -> &'static [Mistake<Self>] {
        static ALL: LazyLock<Vec<Mistake<Rules>>> = LazyLock::new(mistakes::all);
        &ALL
    }

    fn predict(&self, bounds_style: BoundsStyle, input: &Input) -> Prediction {
        let mut grid = ModelGrid::new(self, bounds_style);
        let total = self.run(&mut grid, input, |_| ());
        let words = total.map(|total| vec![Word::try_from(total).unwrap_or(JUNK)]);
        Prediction { overrun: grid.overrun, ..Prediction::new(words, grid.left_bounds, grid.work) }
    }
}
