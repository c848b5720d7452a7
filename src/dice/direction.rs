//! The four [`Direction`]s that a command can name, and [`Commands`], a checked list of them.

use std::borrow::Cow;

use crate::error::{Field, Limit, Poll, Result};
use crate::reader::Reader;

pub const COMMAND: Field = Field::new("command", 1, 4);
pub const COMMANDS: Limit = Limit { things: "commands", power: 32 };

/// Where a command sends the die. Each value is the command's number modulo 4, which makes
/// [`Direction::from_number`] a single instruction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    East = 1,
    West = 2,
    North = 3,
    South = 0,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::East, Self::West, Self::North, Self::South];
    /// The first letters, in the order of the commands' numbers.
    pub const LETTERS: &[u8; 4] = b"EWNS";
    /// The words that stand for them in the names of mistakes and in `locales/`, in that order.
    pub const KEYS: [&str; 4] = ["east", "west", "north", "south"];

    /// Converts a number that [`COMMAND`] allows.
    #[inline(always)]
    pub fn from_number(number: u8) -> Self {
        match number % 4 {
            1 => Self::East,
            2 => Self::West,
            3 => Self::North,
            _ => Self::South,
        }
    }

    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::LETTERS.iter().position(|&known| known == letter).map(|place| Self::ALL[place])
    }

    pub fn opposite(self) -> Self {
        // Opposite directions are neighbours in `ALL`.
        Self::ALL[self.index() ^ 1]
    }

    /// The number of its command, from 1 to 4.
    pub fn number(self) -> u8 {
        (self as u8 + 3) % 4 + 1
    }

    /// Its index in [`Direction::ALL`], and in any other table that is in the commands' order.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.number()) - 1
    }

    pub fn name(self) -> &'static str {
        ["East", "West", "North", "South"][self.index()]
    }

    /// The change in row and in column.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::East => (0, 1),
            Self::West => (0, -1),
            Self::North => (-1, 0),
            Self::South => (1, 0),
        }
    }
}

/// Command numbers, all known to be in 1..4. A caller's bytes are borrowed, not copied.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Commands<'a>(Cow<'a, [u8]>);

impl<'a> Commands<'a> {
    pub fn new(numbers: impl Into<Cow<'a, [u8]>>) -> Result<Self> {
        let numbers = numbers.into();
        COMMANDS.check(numbers.len() as u128)?;
        COMMAND.check_all(&numbers)?;
        Ok(Self(numbers))
    }

    /// Reads `count` commands, where [`COMMANDS`] allows that count.
    pub fn read(reader: &mut Reader, count: usize, poll: Poll) -> Result<Self> {
        Ok(Self(reader.bytes(count, COMMAND, "command", poll)?.into()))
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.iter().map(|&number| Direction::from_number(number))
    }
}

impl std::ops::Deref for Commands<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl FromIterator<Direction> for Commands<'static> {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().map(Direction::number).collect())
    }
}
