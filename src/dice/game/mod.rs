//! A run under rules that may be wrong.

mod edge;
mod tip;
mod value;

pub use value::{BLANK, NOT_A_NUMBER, WORD};

use self::edge::{Yard, wrapped};
use self::value::{TEXT_ZERO, Value};
use super::memory::{self, Memory, Style};
use super::tables::Tables;
use super::variation::{Bounds, Map, Printed, Prints, Rules, Start};
use super::{Face, Input, MAX_SIDE, Position, Shape};
use crate::problem::{Halt, Word};

/// What a program holds between two commands, and what the first of them printed.
#[derive(PartialEq)]
pub struct State {
    pub shape: Shape,
    pub cells: Vec<Word>,
    pub position: Position,
    pub die: [Word; 6],
    pub printed: Option<Word>,
    pub has_crashed: bool,
}

pub struct Game<'a> {
    rules: &'a Rules,
    memory: Memory,
    style: Option<Style>,
    input: &'a Input,
    shape: Shape,
    yard: Yard,
    /// The map's cells, and then those of `outside`.
    cells: Vec<Value>,
    outside: Vec<Position>,
    position: Position,
    die: [Value; 6],
    pub output: Vec<Value>,
    pub strayed: bool,
    pub work: usize,
}

impl<'a> Game<'a> {
    pub fn new(rules: &'a Rules, memory: usize, input: &'a Input) -> Self {
        let (memory, style) = memory::numbered(memory);
        let (board, Position { row, column }) = (&input.board, input.board.position());
        let mut shape = board.shape();
        let mut cells: Vec<_> = board.cells().iter().copied().map(Value::of).collect();
        match rules.map {
            Map::Reshaped => shape = Shape { rows: shape.columns, columns: shape.rows },
            Map::SharedRows => cells = cells.split_off(shape.area() - shape.columns as usize),
            Map::Text { .. } => {
                cells.iter_mut().filter(|it| it.number == 0).for_each(|it| it.number = TEXT_ZERO)
            }
            _ => (),
        }
        let position = match rules.start {
            Start::Swapped => Position { row: column, column: row },
            Start::Ignored => Position { row: 0, column: 0 },
            Start::Text { .. } => Position { row, column },
            Start::Shifted(by) => Position { row: row + by, column: column + by },
        };
        let first = |face| Value::of(rules.tables.first()[face]).through(Tables::of_first(face));
        let (die, output) = (std::array::from_fn(first), Vec::with_capacity(input.commands.len()));
        let (outside, strayed, work) = (Vec::new(), false, 40 + cells.len() / 4);
        Self {
            rules,
            memory,
            style,
            input,
            shape,
            yard: Yard::within(&rules.walls, shape),
            cells,
            outside,
            position,
            die,
            output,
            strayed,
            work,
        }
    }

    /// `lines` is how many had been printed before the last command.
    pub fn state(&self, lines: usize) -> State {
        let Self { shape, position, die, .. } = *self;
        let cells = self.cells.iter().cycle().take(shape.area()).map(|it| it.word()).collect();
        let printed = self.output.get(lines).map(|value| value.word());
        State { shape, cells, position, die: die.map(Value::word), printed, has_crashed: false }
    }

    /// Follows all the commands, and calls `watch` after each that it gets through.
    pub fn play(&mut self, mut watch: impl FnMut(&Self)) -> Result<(), Halt> {
        let (rules, Shape { rows, columns }) = (self.rules, self.shape);
        let mut followed = rules.skipped[0]..self.input.commands.len() - rules.skipped[1];
        match rules.map {
            _ if self.input.commands.len() > rules.room => return Err(Halt::Crash),
            Map::Cramped(room) if rows > room[0] || columns > room[1] => return Err(Halt::Crash),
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
            if rules.prints == Prints::OnlyAtTheEnd && index + 1 == self.input.commands.len() {
                self.output.push(self.die[Face::Top as usize]);
            }
            watch(self);
        }
        Ok(())
    }

    /// Whether the command passes the test of the bounds.
    fn follow(&mut self, command: usize) -> Result<bool, Halt> {
        let (rules, old, top) = (self.rules, self.position, self.die[Face::Top as usize]);
        if rules.lacks_a_step && command == 3 {
            return Err(Halt::Crash);
        }
        self.work += 8;
        let step @ [down, across] = rules.steps[command];
        if let Start::Text { refuses_no_number } = rules.start {
            return self.follow_as_text(step, refuses_no_number);
        }
        let [row, column] = rules.bases.map(|axis| [old.row, old.column][axis]);
        let (mut next, ignored) =
            (Position { row: row + down, column: column + across }, rules.ignored);
        let is_inside = self.allows(old, next)?;
        if rules.bounds == Bounds::Joined {
            next = wrapped(next, self.shape);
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

        let (rolls, is_late) = (is_inside || ignored.rolls, rules.exchange.is_before_the_roll);
        if rolls && !is_late {
            self.roll(command);
        }
        let was_zero = (is_inside || ignored.exchanges) && self.exchange(old, next)?;
        if rolls && is_late {
            self.roll(command);
        }

        let is_due = match rules.prints {
            _ if !is_inside => ignored.prints,
            Prints::AfterEachMove => true,
            Prints::OnlyOnZero => was_zero,
            Prints::OnlyOnANumber => !was_zero,
            Prints::OnlyAtTheEnd => false,
        };
        if is_due {
            let value = match (ignored.marker.filter(|_| !is_inside), rules.printed) {
                (Some(marker), _) => Value::of(marker),
                (_, Printed::Face(face)) => self.die[face as usize],
                (_, Printed::TopBeforeTheRoll) => top,
                (_, Printed::Cell) => self.index(next).map(|index| self.cells[index])?,
                (_, Printed::Zero) => Value::of(0),
            };
            self.output.extend(Some(value).filter(|value| value.number != BLANK));
        }
        Ok(is_inside)
    }
}
