//! A [`Die`] with a number on each [`Face`], and how the faces move when it rolls.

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

    /// The range of the number on this face.
    pub const fn field(self) -> Field {
        Field::new(self.name(), 0, 255)
    }

    /// The four faces that a roll moves, each into the place of the next.
    pub const fn ring(direction: Direction) -> [Self; 4] {
        // A table in the order of the directions' values, since a `match` would become a branch.
        const SIDES: [[Face; 2]; 4] = [[South, North], [East, West], [West, East], [North, South]];
        let [ahead, behind] = SIDES[direction as usize];
        [Top, ahead, Bottom, behind]
    }
}

/// The numbers on a die, in the order of [`Face::ALL`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(pub [u8; 6]);

impl Die {
    /// The die of the statement's net.
    pub const STANDARD: Self = Self([1, 2, 3, 4, 5, 6]);

    #[inline]
    pub fn roll(&mut self, direction: Direction) {
        let ring = Face::ring(direction);
        let numbers = ring.map(|face| self[face]);
        for place in 0..4 {
            self.0[ring[(place + 1) % 4] as usize] = numbers[place];
        }
    }

    /// Returns the die as it is after one roll.
    #[inline]
    pub fn rolled(mut self, direction: Direction) -> Self {
        self.roll(direction);
        self
    }

    /// Returns the die as it is after a roll for each command. O(commands).
    pub fn rolled_along(mut self, commands: &Commands, poll: Poll) -> Result<Self> {
        /// How many rolls are made between two polls, which is a few milliseconds' worth.
        const POLL_INTERVAL: usize = 1 << 20;
        for block in commands.chunks(POLL_INTERVAL) {
            poll()?;
            block.iter().for_each(|&number| self.roll(Direction::from_number(number)));
        }
        Ok(self)
    }

    /// Lists the 24 ways that the die can lie, itself first: each face on top, spun four ways.
    pub fn orientations(self) -> impl Iterator<Item = Self> {
        use Direction::{East as E, North as N, South as S, West as W};
        let after =
            |die: Self, rolls: &[Direction]| rolls.iter().fold(die, |die, &roll| die.rolled(roll));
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
