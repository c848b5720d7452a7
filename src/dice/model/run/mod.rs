//! Follows rules that may be wrong, command by command.
//!
//! A [`ModelRun`] holds what the program would hold. This file moves and prints, `bounds` tests the
//! walls and finds cells, and `roll` turns the die and copies numbers.

mod bounds;
mod roll;

use self::bounds::{AllowedArea, wrap};
use super::bounds_styles::{self, OutOfBounds, WallTest};
use super::rules::Rules;
use super::settings::{BoundsTest, COLUMN, Map, PrintTime, Printed, ROW, Start};
use super::tables::Tables;
use super::value::{BLANK, TEXT_ZERO, Value};
use crate::diagnosis::{BoundsStyle, Halt, Word};
use crate::dice::{Direction, Face, Input, MAX_SIDE, Position, Shape};

/// What a run costs, in the units of `Prediction::work`: to start, to copy the map, and to follow a
/// command.
const WORK_TO_START: usize = 40;
const CELLS_PER_WORK: usize = 4;
const WORK_PER_COMMAND: usize = 8;

/// A program's state after a command, and what that command printed.
#[derive(PartialEq)]
pub struct State {
    pub shape: Shape,
    pub cells: Vec<Word>,
    pub position: Position,
    pub die: [Word; 6],
    pub printed: Option<Word>,
    pub has_crashed: bool,
}

/// One run of some rules on an input.
pub struct ModelRun<'a> {
    rules: &'a Rules,
    out_of_bounds: OutOfBounds,
    wall_test: WallTest,
    input: &'a Input,
    shape: Shape,
    allowed: AllowedArea,
    /// The map's cells, and then those of `outside`.
    cells: Vec<Value>,
    /// The positions off the map that have been used.
    outside: Vec<Position>,
    position: Position,
    die: [Value; 6],
    pub output: Vec<Value>,
    pub left_bounds: bool,
    pub work: usize,
}

impl<'a> ModelRun<'a> {
    pub fn new(rules: &'a Rules, bounds_style: BoundsStyle, input: &'a Input) -> Self {
        let (out_of_bounds, wall_test) = bounds_styles::look_up(bounds_style);
        let board = &input.board;
        let Position { row, column } = input.board.position();
        let mut shape = board.shape();
        let mut cells: Vec<_> = board.cells().iter().copied().map(Value::of).collect();
        match rules.map {
            Map::Reshaped => shape = Shape { rows: shape.columns, columns: shape.rows },
            Map::SharedRows => cells = cells.split_off(shape.area() - shape.columns as usize),
            Map::Text { .. } => {
                for cell in cells.iter_mut().filter(|cell| cell.number == 0) {
                    cell.number = TEXT_ZERO;
                }
            }
            _ => (),
        }
        let position = match rules.start {
            Start::Swapped => Position { row: column, column: row },
            Start::Ignored => Position { row: 0, column: 0 },
            Start::Text { .. } => Position { row, column },
            Start::Shifted(by) => Position { row: row + by, column: column + by },
        };
        let initial =
            |face| Value::of(rules.tables.initial()[face]).through(Tables::initial_entry(face));
        Self {
            rules,
            out_of_bounds,
            wall_test,
            input,
            shape,
            allowed: AllowedArea::within(&rules.walls, shape),
            work: WORK_TO_START + cells.len() / CELLS_PER_WORK,
            cells,
            outside: Vec::new(),
            position,
            die: std::array::from_fn(initial),
            output: Vec::with_capacity(input.commands.len()),
            left_bounds: false,
        }
    }

    /// Takes a copy of the state, given how many lines had been printed before the last command.
    pub fn state(&self, lines_before: usize) -> State {
        let Self { shape, position, die, .. } = *self;
        // Rows that are one list are stored once.
        let cells = self.cells.iter().cycle().take(shape.area()).map(|cell| cell.word()).collect();
        let printed = self.output.get(lines_before).map(|value| value.word());
        State { shape, cells, position, die: die.map(Value::word), printed, has_crashed: false }
    }

    /// Follows all the commands, and calls `watch` after each that it gets through.
    pub fn follow_all(&mut self, mut watch: impl FnMut(&Self)) -> Result<(), Halt> {
        let (rules, Shape { rows, columns }) = (self.rules, self.shape);
        let mut followed = rules.skipped_at_start..self.input.commands.len() - rules.skipped_at_end;
        // Some programs do not get through reading the input.
        match rules.map {
            _ if self.input.commands.len() > rules.command_capacity => return Err(Halt::Crash),
            Map::TooSmall(room) if rows > room[ROW] || columns > room[COLUMN] => {
                return Err(Halt::Crash);
            }
            Map::OneShort if rows == MAX_SIDE => return Err(Halt::Crash),
            _ if rows == columns => (),
            Map::MLines { .. } if rows > columns => return Err(Halt::Unknown),
            Map::MLines { crashes: false } => followed = 0..0,
            Map::MLines { crashes: true } | Map::MadeSideways => return Err(Halt::Crash),
            _ => (),
        }
        for (index, &number) in self.input.commands.iter().enumerate() {
            let is_ignored = followed.contains(&index) && !self.follow(usize::from(number) - 1)?;
            if is_ignored && rules.ignored.ends_the_run {
                followed = 0..0;
            }
            let is_last = index + 1 == self.input.commands.len();
            if rules.print_time == PrintTime::OnlyAtTheEnd && is_last {
                self.output.push(self.die[Face::Top as usize]);
            }
            watch(self);
        }
        Ok(())
    }

    /// Follows one command, counted from 0. Returns whether it passed the test of the bounds.
    fn follow(&mut self, command: usize) -> Result<bool, Halt> {
        let rules = self.rules;
        let old = self.position;
        let old_top = self.die[Face::Top as usize];
        if rules.south_overruns_the_table && command == Direction::South.index() {
            return Err(Halt::Crash);
        }
        self.work += WORK_PER_COMMAND;
        let step @ [down, across] = rules.steps[command];
        if let Start::Text { rejects_nan } = rules.start {
            return self.follow_as_text(step, rejects_nan);
        }
        let [row, column] = rules.step_origins.map(|axis| [old.row, old.column][axis]);
        let mut next = Position { row: row + down, column: column + across };
        let ignored = rules.ignored;
        let is_inside = self.allows(old, next)?;
        if rules.bounds == BoundsTest::WrapsRound {
            next = wrap(next, self.shape);
        }
        if is_inside {
            let [row, column] = rules.stored.map(|axis| Some([next.row, next.column][axis?]));
            self.position =
                Position { row: row.unwrap_or(old.row), column: column.unwrap_or(old.column) };
        } else {
            let times = ignored.drift[command];
            next = Position { row: old.row + times * down, column: old.column + times * across };
            if ignored.clamps {
                next.row = next.row.clamp(0, self.shape.rows);
                next.column = next.column.clamp(0, self.shape.columns);
            }
            self.position = next;
        }

        let does_roll = is_inside || ignored.rolls;
        let exchanges_first = rules.exchange.is_before_the_roll;
        if does_roll && !exchanges_first {
            self.roll(command);
        }
        let was_zero = (is_inside || ignored.exchanges) && self.exchange(old, next)?;
        if does_roll && exchanges_first {
            self.roll(command);
        }

        let is_printed = match rules.print_time {
            _ if !is_inside => ignored.prints,
            PrintTime::AfterEachMove => true,
            PrintTime::OnlyOnZero => was_zero,
            PrintTime::OnlyOnANumber => !was_zero,
            PrintTime::OnlyAtTheEnd => false,
        };
        if is_printed {
            let value = match (ignored.marker.filter(|_| !is_inside), rules.printed) {
                (Some(marker), _) => Value::of(marker),
                (_, Printed::Face(face)) => self.die[face as usize],
                (_, Printed::TopBeforeTheRoll) => old_top,
                (_, Printed::Cell) => self.index(next).map(|index| self.cells[index])?,
                (_, Printed::Zero) => Value::of(0),
            };
            if value.number != BLANK {
                self.output.push(value);
            }
        }
        Ok(is_inside)
    }
}
