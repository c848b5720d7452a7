//! A die, and how its faces move when it tips over.

use super::{Commands, Direction};
use crate::error::{Field, Poll, Result};
use Face::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Top,
    North,
    East,
    West,
    South,
    Bottom,
}

impl Face {
    pub const ALL: [Self; 6] = [Top, North, East, West, South, Bottom];

    pub const fn name(self) -> &'static str {
        ["top", "north", "east", "west", "south", "bottom"][self as usize]
    }

    pub const fn field(self) -> Field {
        Field::new(self.name(), 0, 255)
    }

    /// The four faces that a roll moves, each into the place of the next.
    pub const fn ring(direction: Direction) -> [Self; 4] {
        match direction {
            Direction::East => [Top, East, Bottom, West],
            Direction::West => [Top, West, Bottom, East],
            Direction::North => [Top, North, Bottom, South],
            Direction::South => [Top, South, Bottom, North],
        }
    }
}

/// For each direction and each face, the face whose number a roll puts there.
pub static ROLLS: [[u8; 6]; 4] = {
    let (mut rolls, mut i) = ([[0, 1, 2, 3, 4, 5]; 4], 0);
    while i < 16 {
        let (direction, place) = (Direction::ALL[i / 4], i % 4);
        let ring = Face::ring(direction);
        rolls[direction as usize][ring[(place + 1) % 4] as usize] = ring[place] as u8;
        i += 1;
    }
    rolls
};

/// The numbers on a die, in the order of [`Face::ALL`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(pub [u8; 6]);

impl Die {
    pub const STANDARD: Self = Self([1, 2, 3, 4, 5, 6]);

    #[inline]
    pub fn rolled(&self, direction: Direction) -> Self {
        Self(ROLLS[direction as usize].map(|source| self.0[usize::from(source)]))
    }

    /// O(commands).
    pub fn rolled_along(mut self, commands: &Commands, poll: Poll) -> Result<Self> {
        for block in commands.chunks(1 << 20) {
            poll()?;
            self =
                block.iter().fold(self, |die, &number| die.rolled(Direction::from_number(number)));
        }
        Ok(self)
    }

    /// The 24 ways that the die can lie, itself first: each face on top, spun four ways.
    pub fn orientations(self) -> impl Iterator<Item = Self> {
        use Direction::{East as E, North as N, South as S, West as W};
        let after = |die: Self, rolls: &[Direction]| rolls.iter().fold(die, |d, &r| d.rolled(r));
        let to_the_top: [&[Direction]; 6] = [&[], &[S], &[W], &[E], &[N], &[N, N]];
        to_the_top.into_iter().flat_map(move |rolls| {
            let spin = move |&die: &Self| Some(after(die, &[N, E, S]));
            std::iter::successors(Some(after(self, rolls)), spin).take(4)
        })
    }
}

impl std::ops::Index<Face> for Die {
    type Output = u8;

    fn index(&self, face: Face) -> &u8 {
        &self.0[face as usize]
    }
}
