//! What a problem supplies to be diagnosed: rules that can be wrong, and what they predict.

use super::budget::WorkBudget;
use super::mistake::Mistake;
use super::observations::Measure;
use super::overrun::Overrun;
use crate::problem::Problem;

/// One word of output: a number, [`JUNK`] or [`TEXT`].
pub type Word = u32;

/// Stands for a value that no answer has: negative, huge, `NaN` or `undefined`.
pub const JUNK: Word = Word::MAX;
/// Stands for any other word, such as `None`.
pub const TEXT: Word = JUNK - 1;

/// What a program does on an input.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Behaviour {
    Prints(Vec<Word>),
    Crashes,
}

impl Behaviour {
    /// Whether it says anything of the rules. A crash, no output or a lone 0 could come from any.
    pub fn is_informative(&self) -> bool {
        matches!(self, Self::Prints(words) if !matches!(words[..], [] | [0]))
    }
}

/// Why a run of some rules gives no output.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Crash,
    /// What happens next depends on luck, as after an unchecked index out of bounds.
    Unknown,
}

/// What some rules do on an input.
pub struct Prediction {
    /// What a program with these rules does, unless that depends on luck.
    pub behaviour: Option<Behaviour>,
    /// What the rules know of the crash, if they predict one.
    pub overrun: Overrun,
    /// Whether an index left the problem's grid, so that the [`BoundsStyle`] mattered.
    pub left_bounds: bool,
    /// What it cost to make, in units of about 2 ns.
    pub work: usize,
}

impl Prediction {
    pub fn new(printed: Result<Vec<Word>, Halt>, left_bounds: bool, work: usize) -> Self {
        let behaviour = match printed {
            Ok(words) => Some(Behaviour::Prints(words)),
            Err(Halt::Crash) => Some(Behaviour::Crashes),
            Err(Halt::Unknown) => None,
        };
        Self { behaviour, overrun: Overrun::default(), left_bounds, work }
    }
}

/// How a program behaves once an index is out of bounds: it may crash, wrap round or find zeros.
///
/// That is no mistake of its own, since it depends on the language and on the array's size.
#[derive(Clone, Copy, PartialEq)]
pub enum BoundsStyle {
    /// The style at this index of the problem's own list.
    Known(usize),
    /// Nothing is predicted for a run that leaves the bounds, as suits C without sanitizers.
    Unknown,
}

impl BoundsStyle {
    /// For rules that never leave the bounds, any bounds style will do.
    pub const ANY: Self = Self::Known(0);
}

/// A problem's rules with every part open to change. The default is the statement's.
pub trait ModelRules: Clone + Default + PartialEq + Send + Sync + 'static {
    /// The problem's input, which the rules are followed on.
    type Input;

    /// How many known [`BoundsStyle`]s there are. The likelier come first.
    const BOUNDS_STYLE_COUNT: usize;

    /// Every mistake that is listed, as opposed to inferred.
    fn catalogue() -> &'static [Mistake<Self>];

    /// Follows the rules on an input that is within the judge's limits.
    fn predict(&self, bounds_style: BoundsStyle, input: &Self::Input) -> Prediction;

    /// Whether two outputs agree in all that no mistake of `Effect::Values` can change.
    fn have_same_shape(one: &[Word], other: &[Word]) -> bool {
        one == other
    }

    /// Whether the rules are wrong about the bounds themselves. Only a known bounds style can show
    /// that.
    fn have_wrong_bounds(&self) -> bool {
        false
    }

    /// Finds sets of `count` mistakes in the rules' tables that make them print what was seen.
    /// Tables can be wrong in too many ways to list.
    fn infer(
        &self,
        _bounds_style: BoundsStyle,
        _runs: &[(&Self::Input, &[Word])],
        _count: usize,
        _budget: &mut WorkBudget,
    ) -> Vec<Vec<Mistake<Self>>> {
        Vec::new()
    }

    /// Rebuilds a mistake from an id that [`ModelRules::infer`] gave it.
    fn inferred_mistake(_id: &str) -> Option<Mistake<Self>> {
        None
    }

    /// Makes the right rules with some mistakes in them.
    fn with_mistakes<'a>(mistakes: impl IntoIterator<Item = &'a Mistake<Self>>) -> Self {
        let mut rules = Self::default();
        for mistake in mistakes {
            (mistake.patch)(&mut rules);
        }
        rules
    }

    /// Makes these rules with one more mistake in them.
    fn with_mistake(&self, mistake: &Mistake<Self>) -> Self {
        let mut rules = self.clone();
        (mistake.patch)(&mut rules);
        rules
    }

    /// Lists the bounds styles that a model with these rules may have, the likeliest first.
    fn bounds_styles(&self) -> impl Iterator<Item = BoundsStyle> + use<Self> {
        let unknown = (!self.have_wrong_bounds()).then_some(BoundsStyle::Unknown);
        (0..Self::BOUNDS_STYLE_COUNT).map(BoundsStyle::Known).chain(unknown)
    }
}

/// A problem whose wrong programs can be diagnosed.
pub trait Diagnosable: Problem {
    type Rules: ModelRules<Input = Self>;

    /// How large an input is in each respect. Every input has the same measures, in one order.
    fn measures(&self) -> Vec<Measure>;
}
