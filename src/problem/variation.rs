//! Rules that can be wrong, and what they predict.

use super::{Effort, Slip};

/// One word of output: a number, [`JUNK`] or [`TEXT`].
pub type Word = u32;

/// A value that no answer has: negative, huge, `NaN` or `undefined`.
pub const JUNK: Word = Word::MAX;
/// Any other word, such as `None`.
pub const TEXT: Word = JUNK - 1;

/// What a program does on an input.
#[derive(Clone, PartialEq)]
pub enum Behaviour {
    Prints(Vec<Word>),
    Crashes,
}

impl Behaviour {
    /// A crash, an empty output or a lone 0 could come from nearly any rules.
    pub fn says_much(&self) -> bool {
        matches!(self, Self::Prints(words) if !matches!(words[..], [] | [0]))
    }
}

pub struct Prediction {
    /// `None` where it depends on luck, as after an unchecked index out of bounds.
    pub behaviour: Option<Behaviour>,
    /// Whether an index left the problem's grid, so that the kind of memory mattered.
    pub strayed: bool,
    /// What it cost to make, in units of about 2 ns.
    pub work: usize,
}

/// Why a run of some rules gives no output.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Crash,
    Unknown,
}

impl Prediction {
    pub fn new(printed: Result<Vec<Word>, Halt>, strayed: bool, work: usize) -> Self {
        let behaviour = match printed {
            Ok(words) => Some(Behaviour::Prints(words)),
            Err(Halt::Crash) => Some(Behaviour::Crashes),
            Err(Halt::Unknown) => None,
        };
        Self { behaviour, strayed, work }
    }
}

/// A problem's rules with every part open to change. The default is the statement's.
pub trait Variation: Clone + Default + PartialEq + 'static {
    type Input;

    /// How many kinds of memory there are. What happens off the grid is no mistake of its own: it
    /// depends on the language, the array's size and the style. In the last kind it is unknown.
    const MEMORIES: usize;

    fn catalogue() -> &'static [Slip<Self>];

    /// Takes an input within the judge's limits.
    fn predict(&self, memory: usize, input: &Self::Input) -> Prediction;

    /// Whether two outputs agree in all that no [`super::Stage::Detail`] slip can change.
    fn share_an_outline(one: &[Word], other: &[Word]) -> bool {
        one == other
    }

    /// Whether the rules are wrong about the edge itself, which only a known memory can bear out.
    fn misplace_the_edge(&self) -> bool {
        false
    }

    /// Sets of `count` slips in the rules' tables that make them print what was seen. Tables can be
    /// wrong in too many ways to list.
    fn infer(
        &self,
        _memory: usize,
        _runs: &[(&Self::Input, &[Word])],
        _count: usize,
        _effort: &mut Effort,
    ) -> Vec<Vec<Slip<Self>>> {
        Vec::new()
    }

    /// The slip with an id that [`Variation::infer`] gave.
    fn inferred(_id: &str) -> Option<Slip<Self>> {
        None
    }
}
