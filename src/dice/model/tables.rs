//! A program's rolls and initial faces, as [`Tables`] whose every entry can be wrong.

use crate::dice::{Direction, Face};

/// An entry for each face. In a roll it is the face that the number comes from, and in the initial
/// faces it is the number itself.
pub type Table = [u8; FACES];

/// A set of the entries of [`Tables`], six bits to a table.
pub type Entries = u32;

/// The rolls in the order of their commands, and then the initial faces.
#[derive(Clone, Copy, PartialEq)]
pub struct Tables(pub [Table; TABLE_COUNT]);

pub const FACES: usize = Face::ALL.len();
pub const ROLL_COUNT: usize = Direction::ALL.len();
pub const TABLE_COUNT: usize = ROLL_COUNT + 1;
/// The index of the table that holds the numbers on the die before any roll.
pub const INITIAL_FACES: usize = ROLL_COUNT;
/// The roll that leaves every face where it is.
pub const NO_ROLL: Table = [0, 1, 2, 3, 4, 5];

impl Tables {
    pub const RIGHT: Self = {
        let (mut tables, mut roll) = ([[0; FACES]; TABLE_COUNT], 0);
        while roll < ROLL_COUNT {
            tables[roll] = overwriting_roll(Direction::ALL[roll], 0);
            roll += 1;
        }
        Self(tables)
    };

    pub fn roll(&self, direction: Direction) -> &Table {
        &self.0[direction.index()]
    }

    pub fn initial(&self) -> &Table {
        &self.0[INITIAL_FACES]
    }

    /// The set that holds just one entry of a roll.
    pub fn roll_entry(direction: Direction, face: usize) -> Entries {
        1 << (FACES * direction.index() + face)
    }

    /// The set that holds just one of the initial faces.
    pub fn initial_entry(face: usize) -> Entries {
        1 << (FACES * INITIAL_FACES + face)
    }

    /// Lists the indices of the tables that are wrong.
    pub fn wrong(&self) -> impl Iterator<Item = usize> {
        (0..TABLE_COUNT).filter(|&table| self.0[table] != Self::RIGHT.0[table])
    }
}

/// The set of all the entries of one table.
pub fn entries_of(table: usize) -> Entries {
    0b11_1111 << (FACES * table)
}

/// The values of `overwritten` with which [`overwriting_roll`] loses a number.
pub const OVERWRITE_MASKS: std::ops::Range<u8> = 0b0001..0b1111;
/// The one of them in which only the top is written too early.
pub const TOP_OVERWRITTEN: u8 = 0b0001;

/// Makes the roll of a program that assigns the faces one by one. The ith face of the ring is
/// written before it is read if `overwritten` has bit i, and at least one of the four is not.
pub const fn overwriting_roll(direction: Direction, overwritten: u8) -> Table {
    let ring = Face::ring(direction);
    let mut roll = NO_ROLL;
    let mut place = 0;
    while place < 4 {
        let mut source = place;
        while overwritten >> source & 1 == 1 {
            source = (source + 3) % 4;
        }
        roll[ring[(place + 1) % 4] as usize] = ring[source] as u8;
        place += 1;
    }
    roll
}
