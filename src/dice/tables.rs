//! Inferring a program's rolls and first faces from what it prints.
//!
//! Each printed value knows the entries that brought it to the top. If it is wrong, so is one of
//! those, and only they need to be tried. An entry once tried is settled, so the search soon ends.

use super::game::{Game, NOT_A_NUMBER};
use super::variation::Rules;
use super::{Direction, Face, Input, mistakes};
use crate::problem::{Effort, JUNK, Slip, Word};

/// For each face, the face that it gets its number from, or else that number.
pub type Table = [u8; 6];

/// A set of the entries of [`Tables`], six bits to a table.
pub type Entries = u32;

/// The rolls in the order of their commands, and then the first faces.
#[derive(Clone, Copy, PartialEq)]
pub struct Tables(pub [Table; 5]);

pub const FIRST: usize = 4;
pub const STILL: Table = [0, 1, 2, 3, 4, 5];

impl Tables {
    pub const RIGHT: Self = {
        let (mut tables, mut roll) = ([[0; 6]; 5], 0);
        while roll < 4 {
            tables[roll] = overwriting(Direction::ALL[roll], 0);
            roll += 1;
        }
        Self(tables)
    };

    pub fn roll(&self, direction: Direction) -> &Table {
        &self.0[usize::from(direction.number()) - 1]
    }

    pub fn first(&self) -> &Table {
        &self.0[FIRST]
    }

    pub fn of_roll(direction: Direction, face: usize) -> Entries {
        1 << (6 * (usize::from(direction.number()) - 1) + face)
    }

    pub fn of_first(face: usize) -> Entries {
        1 << (6 * FIRST + face)
    }

    fn wrong(&self) -> impl Iterator<Item = usize> {
        (0..5).filter(|&table| self.0[table] != Self::RIGHT.0[table])
    }
}

fn whole(table: usize) -> Entries {
    0o77 << (6 * table)
}

/// A roll in which the ith face of the ring is written before it is read, if `stale` has bit i.
/// At least one of the four is not.
pub const fn overwriting(direction: Direction, stale: u8) -> Table {
    let (ring, mut roll, mut place) = (Face::ring(direction), STILL, 0);
    while place < 4 {
        let mut source = place;
        while stale >> source & 1 == 1 {
            source = (source + 3) % 4;
        }
        roll[ring[(place + 1) % 4] as usize] = ring[source] as u8;
        place += 1;
    }
    roll
}

pub fn infer(
    rules: &Rules,
    memory: usize,
    runs: &[(&Input, &[Word])],
    count: usize,
    effort: &mut Effort,
) -> Vec<Vec<Slip<Rules>>> {
    let mut solve = |is_aliased, most, start| {
        let (rules, found, floor) =
            (rules.clone(), Vec::new(), effort.left().saturating_sub(count * MOST_WORK));
        let mut search = Search { rules, memory, runs, is_aliased, most, found, effort, floor };
        search.from(start, 0);
        search.found.into_iter().filter(move |tables| tables.wrong().count() == most)
    };
    let one = |tables: &Tables, table| mistakes::in_a_table(table, tables.0[table]);
    let apart = |tables: Tables| tables.wrong().map(|table| one(&tables, table)).collect();
    let mut found: Vec<_> = solve(false, count, Tables::RIGHT).map(apart).collect();

    // An alias spoils all four rolls at once, which is one slip.
    let mut aliased = Tables::RIGHT;
    aliased.0[..FIRST].copy_from_slice(&Direction::ALL.map(|way| overwriting(way, 1)));
    if count <= 2 {
        found.extend(solve(true, 3 + count, aliased).map(|tables| {
            let first = (count == 2).then(|| one(&tables, FIRST));
            [mistakes::in_every_roll(tables)].into_iter().chain(first).collect()
        }));
    }
    found
}

/// Limits on one search: its work for each slip, and the tables that it finds.
const MOST_WORK: usize = 8_000_000;
const MOST_FOUND: usize = 24;
/// How many wrong runs are compared for the one with the fewest suspects.
const COMPARED: usize = 4;

struct Search<'a> {
    rules: Rules,
    memory: usize,
    runs: &'a [(&'a Input, &'a [Word])],
    /// Whether each roll is one of those that overwrite a face.
    is_aliased: bool,
    /// How many tables may be wrong.
    most: usize,
    found: Vec<Tables>,
    effort: &'a mut Effort,
    /// It ends when this much effort is left.
    floor: usize,
}

impl Search<'_> {
    fn from(&mut self, tables: Tables, mut settled: Entries) {
        if self.effort.left() <= self.floor || self.found.len() == MOST_FOUND {
            return;
        }
        if tables.wrong().count() == self.most {
            settled |= !tables.wrong().map(whole).sum::<Entries>();
        }
        self.rules.tables = tables;
        let Some((suspects, seen)) = self.suspects(settled) else { return self.found.push(tables) };
        for entry in (0..30).filter(|entry| suspects >> entry & 1 == 1) {
            if settled >> entry & 1 == 0 {
                let (entries, choices) = self.choices(&tables, entry, seen);
                settled |= entries;
                for choice in choices.into_iter().filter(|&it| it != tables.0[entry / 6]) {
                    let mut changed = tables;
                    changed.0[entry / 6] = choice;
                    self.from(changed, settled);
                }
            }
        }
    }

    /// What the table of an entry could be instead, and the entries that this settles.
    fn choices(&self, tables: &Tables, entry: usize, seen: Word) -> (Entries, Vec<Table>) {
        let (table, face) = (entry / 6, entry % 6);
        let with = |value: u8| {
            let mut changed = tables.0[table];
            changed[face] = value;
            changed
        };
        match (table, seen) {
            (FIRST, 0..=9) => (1 << entry, vec![with(seen as u8)]),
            (FIRST, JUNK) => (1 << entry, vec![with(NOT_A_NUMBER)]),
            (FIRST, _) => (1 << entry, Vec::new()),
            _ if self.is_aliased => {
                let losing = (1..15).map(|stale| overwriting(Direction::ALL[table], stale));
                (whole(table), losing.collect())
            }
            _ => (1 << entry, STILL.map(with).into()),
        }
    }

    /// The unsettled entries behind one wrong line, and what the program printed there.
    fn suspects(&mut self, settled: Entries) -> Option<(Entries, Word)> {
        let (mut fewest, mut wrong): (Option<(Entries, Word)>, _) = (None, 0);
        for &(input, seen) in self.runs {
            let mut game = Game::new(&self.rules, self.memory, input);
            let played = game.play(|_| ());
            self.effort.spend(game.work);
            if played.is_err() {
                continue;
            }
            let lines = game.output.iter().zip(seen).filter(|(value, word)| value.word() != **word);
            let behind = lines.map(|(value, &word)| (value.entries & !settled, word));
            if let Some(here) = behind.min_by_key(|(entries, _)| entries.count_ones()) {
                let best = fewest.filter(|best| best.0.count_ones() <= here.0.count_ones());
                (fewest, wrong) = (best.or(Some(here)), wrong + 1);
                if here.0 == 0 || wrong == COMPARED {
                    break;
                }
            }
        }
        fewest
    }
}
