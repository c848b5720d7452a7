//! The rules as a wrong program may have them, which is what the diagnosis asks of this problem.
//!
//! [`Rules`] has a setting for every part of the rules, and each entry of `mistakes` changes some.
//! A `ModelRun` follows the rules on an input, in one of the `bounds_styles`. Rolls can be wrong in
//! too many ways to list, so `inference` works out their `tables` from the output.

mod bounds_styles;
mod inference;
mod measures;
mod mistakes;
mod rules;
mod run;
mod settings;
mod tables;
#[cfg(test)]
mod tests;
mod value;

pub use rules::Rules;
pub use run::State;

use std::sync::LazyLock;

use self::run::ModelRun;
use super::Input;
use crate::diagnosis::{BoundsStyle, Mistake, ModelRules, Prediction, Word, WorkBudget};

impl Rules {
    /// Lists the state at the start and after each command. After a crash, that is the last.
    pub fn states(&self, bounds_style: BoundsStyle, input: &Input) -> Vec<State> {
        let mut run = ModelRun::new(self, bounds_style, input);
        let (mut states, mut lines) = (vec![run.state(0)], 0);
        let ending = run.follow_all(|run| {
            states.push(run.state(lines));
            lines = run.output.len();
        });
        if ending.is_err() {
            states.push(State { has_crashed: true, ..run.state(lines) });
        }
        states
    }
}

impl ModelRules for Rules {
    type Input = Input;

    const BOUNDS_STYLE_COUNT: usize = bounds_styles::COUNT;

    fn catalogue() -> &'static [Mistake<Self>] {
        static ALL: LazyLock<Vec<Mistake<Rules>>> = LazyLock::new(mistakes::all);
        &ALL
    }

    fn predict(&self, bounds_style: BoundsStyle, input: &Input) -> Prediction {
        let mut run = ModelRun::new(self, bounds_style, input);
        let ending = run.follow_all(|_| ());
        let words = ending.map(|()| run.output.iter().map(|value| value.word()).collect());
        Prediction::new(words, run.left_bounds, run.work)
    }

    /// How many lines are printed depends on the walk, and not on the die.
    fn have_same_shape(one: &[Word], other: &[Word]) -> bool {
        one.len() == other.len()
    }

    fn have_wrong_bounds(&self) -> bool {
        let right = Self::default();
        (self.walls, self.bounds) != (right.walls, right.bounds)
    }

    fn infer(
        &self,
        bounds_style: BoundsStyle,
        runs: &[(&Input, &[Word])],
        count: usize,
        budget: &mut WorkBudget,
    ) -> Vec<Vec<Mistake<Self>>> {
        inference::infer(self, bounds_style, runs, count, budget)
    }

    fn inferred_mistake(id: &str) -> Option<Mistake<Self>> {
        mistakes::from_table_id(id)
    }
}
