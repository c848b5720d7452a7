//! Tipping the die over: its roll, and its exchange with the cell.

use std::hint::select_unpredictable;

use super::Game;
use super::value::{TEXT_ZERO, Value};
use crate::dice::Position;
use crate::dice::tables::Tables;
use crate::dice::variation::{Map, Place, Source, Test};
use crate::problem::Halt;

impl Game<'_> {
    pub(super) fn roll(&mut self, command: usize) {
        let rules = self.rules;
        for &direction in rules.rolls[command..][..1 + rules.falls[command]].iter().flatten() {
            let (old, sources) = (self.die, rules.tables.roll(direction));
            for (face, value) in self.die.iter_mut().enumerate() {
                let source = usize::from(sources[face]);
                let kept =
                    if rules.keeps_the_axle || source != face { old[source] } else { Value::of(0) };
                *value = kept.through(Tables::of_roll(direction, face));
            }
        }
    }

    /// Whether the test found 0.
    pub(super) fn exchange(&mut self, old: Position, next: Position) -> Result<bool, Halt> {
        let (exchange, stored) = (&self.rules.exchange, self.position);
        let (known, cleared) = match self.rules.map {
            Map::Text { knows_text, clears_to_text } => {
                (TEXT_ZERO * u8::from(knows_text), TEXT_ZERO * u8::from(clears_to_text))
            }
            _ => (0, 0),
        };
        let place = |access: usize| match exchange.places[access] {
            Place::Next => next,
            Place::Old => old,
            Place::Stored => stored,
            Place::Transposed => Position { row: next.column, column: next.row },
        };
        let tested = match exchange.test {
            Test::FaceIsZero | Test::FaceIsNotZero => self.die[exchange.faces[0] as usize],
            _ => self.index(place(0)).map(|index| self.cells[index])?,
        };
        let is_zero = match exchange.test {
            Test::CellIsZero | Test::FaceIsZero => tested.number == known,
            Test::CellIsAtMostOne => tested.number <= 1,
            Test::FaceIsNotZero => tested.number != known,
            Test::Never => false,
        };
        let (face, sources, [read, written]) = select_unpredictable(
            is_zero,
            (exchange.faces[0] as usize, exchange.on_zero, [1, 1]),
            (exchange.faces[1] as usize, exchange.on_number, [2, 3]),
        );
        let (read, written) = (self.index(place(read))?, self.index(place(written))?);
        let value = |source| match source {
            Source::Face => self.die[face],
            Source::Cell => self.cells[read],
            Source::Number(0) => Value::of(cleared),
            Source::Number(number) => Value::of(number),
        };
        let (to_face, to_cell) = (value(sources[0]), value(sources[1]));
        self.die[face] = to_face.through(tested.entries);
        self.cells[written] = to_cell.through(tested.entries);
        Ok(is_zero)
    }
}
