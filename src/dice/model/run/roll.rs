//! Rolls the die as a program does, and copies between it and the cell.

use std::hint::select_unpredictable;

use super::ModelRun;
use crate::diagnosis::Halt;
use crate::dice::Position;
use crate::dice::model::settings::{
    CLEARED, COPIED_TO, Map, Place, Source, TAKEN_FROM, TESTED, ZeroTest,
};
use crate::dice::model::tables::Tables;
use crate::dice::model::value::{TEXT_ZERO, Value};

impl ModelRun<'_> {
    /// Makes the roll of a command, counted from 0, and those that it falls through to.
    pub(super) fn roll(&mut self, command: usize) {
        let rules = self.rules;
        let rolls = &rules.rolls[command..=command + rules.fall_throughs[command]];
        for &direction in rolls.iter().flatten() {
            let (old, sources) = (self.die, rules.tables.roll(direction));
            for (face, value) in self.die.iter_mut().enumerate() {
                let source = usize::from(sources[face]);
                let kept = if rules.keeps_unmoved_faces || source != face {
                    old[source]
                } else {
                    Value::of(0)
                };
                *value = kept.through(Tables::roll_entry(direction, face));
            }
        }
    }

    /// Copies between the die and the cell. Returns whether the program took the cell for 0.
    pub(super) fn exchange(&mut self, old: Position, next: Position) -> Result<bool, Halt> {
        let (exchange, stored) = (&self.rules.exchange, self.position);
        // A program whose cells are text may compare with "0", and may clear a cell to it.
        let zero = |is_text: bool| if is_text { TEXT_ZERO } else { 0 };
        let (tested_zero, written_zero) = match self.rules.map {
            Map::Text { compares_with_text_zero, clears_to_text } => {
                (zero(compares_with_text_zero), zero(clears_to_text))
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
            ZeroTest::FaceIsZero | ZeroTest::FaceIsNotZero => self.die[exchange.faces[0] as usize],
            _ => self.index(place(TESTED)).map(|index| self.cells[index])?,
        };
        let is_zero = match exchange.test {
            ZeroTest::CellIsZero | ZeroTest::FaceIsZero => tested.number == tested_zero,
            ZeroTest::CellIsAtMostOne => tested.number <= 1,
            ZeroTest::FaceIsNotZero => tested.number != tested_zero,
            ZeroTest::Never => false,
        };
        let (face, new_numbers, [read, written]) = select_unpredictable(
            is_zero,
            (exchange.faces[0] as usize, exchange.on_zero, [COPIED_TO, COPIED_TO]),
            (exchange.faces[1] as usize, exchange.on_number, [TAKEN_FROM, CLEARED]),
        );
        let read = self.index(place(read))?;
        let written = self.index(place(written))?;
        let value = |source| match source {
            Source::Face => self.die[face],
            Source::Cell => self.cells[read],
            Source::Number(0) => Value::of(written_zero),
            Source::Number(number) => Value::of(number),
        };
        let (to_face, to_cell) = (value(new_numbers.face), value(new_numbers.cell));
        self.die[face] = to_face.through(tested.entries);
        self.cells[written] = to_cell.through(tested.entries);
        Ok(is_zero)
    }
}
