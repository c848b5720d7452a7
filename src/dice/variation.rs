//! The rules with one thing wrong, played by the same engine as the right ones.

use fearless_simd::{prelude::*, u8x16};
use std::cell::Cell;

use super::die::{LATEST, ROLLS, Roll, STAY};
use super::rules::{self, Rules};
use super::walk::Moves;
use super::{Board, Die, Direction, Face, Input, MAX_SIDE, Position, Shape, text};
use crate::problem::{Flaw, Prediction};

/// What is done with a command that fails the test of the bounds.
#[derive(Clone, Copy, PartialEq)]
pub enum Ignored {
    Wholly,
    ButMoves,
    ButPrints,
    ButRolls,
    /// The die stays where it is, but all else happens.
    OnlyInPosition,
    AndSoIsTheRest,
}

/// What happens when that test lets the die off the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    Unknown,
    Crashes,
    /// It finds the spare zeros of a larger array.
    Zeros,
    /// A negative index counts from the end, as in Python.
    Wraps,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Printed {
    Top,
    Bottom,
    TopBeforeTheRoll,
}

/// From the bottom face and the cell, to the bottom face and the cell.
pub type Exchange = fn(u8, u8) -> (u8, u8);

#[derive(Clone, Copy)]
pub struct Variation {
    /// The shape and the start as the program reads them.
    pub read: fn(Shape, Position) -> (Shape, Position),
    pub command: fn(Direction) -> Direction,
    pub die: Die,
    pub inside: fn(Position, Shape) -> bool,
    pub outside: Outside,
    pub ignored: Ignored,
    pub rolls: [Roll; 4],
    pub exchange: Option<Exchange>,
    pub printed: Printed,
}

impl Variation {
    pub const NONE: Self = Self {
        read: |shape, start| (shape, start),
        command: |direction| direction,
        die: Die([0; 6]),
        inside: |position, shape| shape.contains(position),
        outside: Outside::Unknown,
        ignored: Ignored::Wholly,
        rolls: ROLLS,
        exchange: None,
        printed: Printed::Top,
    };
}

impl Flaw<Input> for Variation {
    fn predict(&self, Input { board, commands }: &Input) -> Prediction {
        let (shape, position) = (self.read)(board.shape, board.position);
        if !shape.contains(position) {
            return Prediction::Undefined;
        }
        let mut cells = board.cells.clone();
        cells.resize(shape.area() + with_a_rim(shape).area(), 0);
        let (game, mut tops) = (Game { variation: self, ending: Cell::new(None) }, Vec::new());
        let print = |more: &[u8]| tops.extend(more.iter().filter(|&&top| top != SILENT));
        rules::play::<64>(
            &game,
            &mut Board { shape, cells, position, die: self.die },
            commands,
            None,
            print,
        );
        match game.ending.get() {
            Some(Ending::Crash) => Prediction::Crashes,
            Some(Ending::Unknown) => Prediction::Undefined,
            Some(Ending::Stop) | None => {
                text::output(&tops).map_or(Prediction::Undefined, Prediction::Prints)
            }
        }
    }
}

/// Added to a command that should have been ignored, and is only in part.
const BLOCKED: u8 = 8;
/// In place of a top that is not printed.
const SILENT: u8 = u8::MAX;

#[derive(Clone, Copy)]
enum Ending {
    Stop,
    Crash,
    Unknown,
}

struct Game<'a> {
    variation: &'a Variation,
    ending: Cell<Option<Ending>>,
}

fn with_a_rim(Shape { rows, columns }: Shape) -> Shape {
    Shape { rows: rows + 2, columns: columns + 2 }
}

impl Game<'_> {
    /// The cell that the program uses for a position. Those just off the map follow the map's own.
    fn cell(&self, at: Position, shape: Shape) -> Result<usize, Ending> {
        let Position { row, column } = at;
        let wrapped =
            Position { row: row.rem_euclid(shape.rows), column: column.rem_euclid(shape.columns) };
        let (rim, on_rim) = (with_a_rim(shape), Position { row: row + 1, column: column + 1 });
        match self.variation.outside {
            _ if shape.contains(at) => Ok(shape.index(at)),
            Outside::Wraps if row >= -shape.rows && column >= -shape.columns => {
                Ok(shape.index(wrapped))
            }
            // An array made for the largest map may have nothing to spare.
            Outside::Zeros if rim.contains(on_rim) && row.max(column) < MAX_SIDE => {
                Ok(shape.area() + rim.index(on_rim))
            }
            Outside::Crashes | Outside::Wraps => Err(Ending::Crash),
            Outside::Unknown | Outside::Zeros => Err(Ending::Unknown),
        }
    }
}

impl Rules for Game<'_> {
    fn walk<S: Simd, const N: usize>(
        &self,
        _: S,
        board: &mut Board,
        commands: &[u8],
        moves: &mut Moves<N>,
    ) {
        let Variation { command, inside, ignored, .. } = *self.variation;
        for &number in commands.iter().take_while(|_| self.ending.get().is_none()) {
            let direction = command(Direction::from_number(number));
            let to = board.position.toward(direction);
            let is_inside = inside(to, board.shape);
            if is_inside || ignored == Ignored::ButMoves {
                board.position = to;
            }
            let flag = match ignored {
                _ if is_inside => 0,
                Ignored::OnlyInPosition => 0,
                Ignored::ButPrints | Ignored::ButRolls => BLOCKED,
                Ignored::Wholly | Ignored::ButMoves => continue,
                Ignored::AndSoIsTheRest => return self.ending.set(Some(Ending::Stop)),
            };
            match self.cell(board.position, board.shape) {
                Ok(cell) => moves.push(cell, direction.number() + flag),
                Err(ending) => self.ending.set(Some(ending)),
            }
        }
    }

    fn tip<S: Simd>(&self, die: u8x16<S>, command: u8, cell: &mut u8) -> u8x16<S> {
        const BOTTOM: usize = Face::Bottom as usize;
        let Variation { rolls, exchange, ignored, printed, .. } = self.variation;
        let mut rolled = rules::roll(die, &rolls[Direction::from_number(command) as usize]);
        if command > BLOCKED {
            rolled[LATEST] = SILENT;
            return if *ignored == Ignored::ButRolls { rolled } else { rules::roll(die, &STAY) };
        }
        match exchange {
            Some(exchange) => (rolled[BOTTOM], *cell) = exchange(rolled[BOTTOM], *cell),
            None => rolled = rules::exchange(rolled, cell),
        }
        rolled[LATEST] = match printed {
            Printed::Top => rolled[Face::Top as usize],
            Printed::Bottom => rolled[BOTTOM],
            Printed::TopBeforeTheRoll => die[Face::Top as usize],
        };
        rolled
    }
}
