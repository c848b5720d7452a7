//! The rules with every part open to change. [`Game`] plays them.

mod settings;

pub use settings::*;

use std::sync::LazyLock;

use super::game::{Game, State};
use super::tables::{self, Tables};
use super::{Direction, Face, Input, memory, mistakes};
use crate::problem::{Effort, Prediction, Slip, Steps, Variation, Word};

/// Pairs are a row and a column. Fours go by command: east, west, north, south.
#[derive(Clone, PartialEq)]
pub struct Rules {
    pub start: Start,
    pub map: Map,
    /// How many commands are left out, at the start and at the end.
    pub skipped: [usize; 2],
    /// How many commands there is room for.
    pub room: usize,
    pub steps: Steps,
    /// The coordinate that each is added to.
    pub bases: [usize; 2],
    /// Whether the last command indexes past the table of steps.
    pub lacks_a_step: bool,
    /// Which coordinate of a move each one is set to, if any.
    pub stored: [Option<usize>; 2],
    pub walls: [Wall; 4],
    pub bounds: Bounds,
    /// Whether a negative index counts from the end, whatever the memory.
    pub wraps: bool,
    pub ignored: Ignored,
    /// Whose roll each command makes.
    pub rolls: [Option<Direction>; 4],
    /// How many of the next commands' rolls follow it.
    pub falls: [usize; 4],
    /// Whether a roll keeps the two faces that it does not move, which otherwise become 0.
    pub keeps_the_axle: bool,
    pub tables: Tables,
    pub exchange: Exchange,
    pub printed: Printed,
    pub prints: Prints,
}

impl Default for Rules {
    fn default() -> Self {
        let wall = |axis, size| Wall { axis, size, slack: 0 };
        Self {
            start: Start::Shifted(0),
            map: Map::AsGiven,
            skipped: [0; 2],
            room: usize::MAX,
            steps: Direction::ALL.map(|way| <[i8; 2]>::from(way.offset()).map(i32::from)),
            bases: [0, 1],
            lacks_a_step: false,
            stored: [Some(0), Some(1)],
            walls: [
                wall(1, Some(Size::Columns)),
                wall(1, None),
                wall(0, None),
                wall(0, Some(Size::Rows)),
            ],
            bounds: Bounds::OfTheNextCell,
            wraps: false,
            ignored: Ignored::default(),
            rolls: Direction::ALL.map(Some),
            falls: [0; 4],
            keeps_the_axle: true,
            tables: Tables::RIGHT,
            exchange: Exchange {
                test: Test::CellIsZero,
                on_zero: [Source::Face, Source::Face],
                on_number: [Source::Cell, Source::Number(0)],
                faces: [Face::Bottom; 2],
                places: [Place::Next; 4],
                is_before_the_roll: false,
            },
            printed: Printed::Face(Face::Top),
            prints: Prints::AfterEachMove,
        }
    }
}

impl Rules {
    /// The state at the start and after each command, or at last where the program crashes.
    pub fn states(&self, memory: usize, input: &Input) -> Vec<State> {
        let mut game = Game::new(self, memory, input);
        let (mut states, mut lines) = (vec![game.state(0)], 0);
        let played = game
            .play(|game| states.push(game.state(std::mem::replace(&mut lines, game.output.len()))));
        states.extend(played.is_err().then(|| State { has_crashed: true, ..game.state(lines) }));
        states
    }
}

impl Variation for Rules {
    type Input = Input;

    const MEMORIES: usize = memory::KINDS;

    fn catalogue() -> &'static [Slip<Self>] {
        static ALL: LazyLock<Vec<Slip<Rules>>> = LazyLock::new(mistakes::all);
        &ALL
    }

    fn predict(&self, memory: usize, input: &Input) -> Prediction {
        let mut game = Game::new(self, memory, input);
        let words = game.play(|_| ()).map(|()| game.output.iter().map(|it| it.word()).collect());
        Prediction::new(words, game.strayed, game.work)
    }

    /// How many lines are printed depends on the walk, and not on the die.
    fn share_an_outline(one: &[Word], other: &[Word]) -> bool {
        one.len() == other.len()
    }

    fn misplace_the_edge(&self) -> bool {
        let right = Self::default();
        (self.walls, self.bounds) != (right.walls, right.bounds)
    }

    fn infer(
        &self,
        memory: usize,
        runs: &[(&Input, &[Word])],
        count: usize,
        effort: &mut Effort,
    ) -> Vec<Vec<Slip<Self>>> {
        tables::infer(self, memory, runs, count, effort)
    }

    fn inferred(id: &str) -> Option<Slip<Self>> {
        mistakes::of_a_table(id)
    }
}
