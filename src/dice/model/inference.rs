//! Infers a program's rolls and initial faces from what it prints.
//!
//! Each printed value knows the table entries that brought it to the top. If it is wrong, so is one
//! of those, and only they need to be tried. An entry once tried is settled, so the search soon
//! ends.

use super::mistakes::{every_roll_overwrites, wrong_table};
use super::rules::Rules;
use super::run::ModelRun;
use super::tables::{
    Entries, FACES, INITIAL_FACES, NO_ROLL, OVERWRITE_MASKS, ROLL_COUNT, TABLE_COUNT,
    TOP_OVERWRITTEN, Table, Tables, entries_of, overwriting_roll,
};
use super::value::NOT_A_NUMBER;
use crate::diagnosis::{BoundsStyle, JUNK, Mistake, Word, WorkBudget};
use crate::dice::{Direction, Input};

/// The work that one search may do for each mistake, so that it leaves some for the others.
const WORK_PER_MISTAKE: usize = 8_000_000;
/// How many sets of tables one search may find. More only shows that the runs say too little.
const MAX_FOUND: usize = 24;
/// How many wrong runs are compared, to find the wrong line with the fewest suspects.
const COMPARED_RUNS: usize = 4;
/// How many entries all the tables have.
const ENTRIES: usize = TABLE_COUNT * FACES;

/// Finds the sets of `count` mistakes in the tables with which some rules print what was seen.
pub fn infer(
    rules: &Rules,
    bounds_style: BoundsStyle,
    runs: &[(&Input, &[Word])],
    count: usize,
    budget: &mut WorkBudget,
) -> Vec<Vec<Mistake<Rules>>> {
    let mut solve = |rolls: Rolls, wrong_tables: usize, start: Tables| {
        let reserve = budget.left().saturating_sub(count * WORK_PER_MISTAKE);
        let (rules, found) = (rules.clone(), Vec::new());
        let mut search =
            Search { rules, bounds_style, runs, rolls, wrong_tables, found, budget, reserve };
        search.explore(start, 0);
        search.found.into_iter().filter(move |tables| tables.wrong().count() == wrong_tables)
    };

    let mut found = Vec::new();
    for tables in solve(Rolls::Any, count, Tables::RIGHT) {
        found.push(tables.wrong().map(|index| wrong_table(index, tables.0[index])).collect());
    }

    // Writing `old = die` without a copy makes all four rolls overwrite a face, which counts as one
    // mistake. A second can then only be in the initial faces.
    if count <= 2 {
        let mut start = Tables::RIGHT;
        start.0[..ROLL_COUNT].copy_from_slice(
            &Direction::ALL.map(|direction| overwriting_roll(direction, TOP_OVERWRITTEN)),
        );
        for tables in solve(Rolls::Overwriting, ROLL_COUNT + count - 1, start) {
            let mut mistakes = vec![every_roll_overwrites(tables)];
            if count == 2 {
                mistakes.push(wrong_table(INITIAL_FACES, tables.0[INITIAL_FACES]));
            }
            found.push(mistakes);
        }
    }
    found
}

/// Which rolls a search considers.
#[derive(Clone, Copy, PartialEq)]
enum Rolls {
    Any,
    /// Only those that overwrite a face before reading it.
    Overwriting,
}

/// A line that the tables so far get wrong.
#[derive(Clone, Copy)]
struct WrongLine {
    /// The unsettled entries that led to it, of which one must be wrong.
    suspects: Entries,
    /// What the program printed there.
    seen: Word,
}

struct Search<'a> {
    rules: Rules,
    bounds_style: BoundsStyle,
    runs: &'a [(&'a Input, &'a [Word])],
    rolls: Rolls,
    /// How many tables may be wrong.
    wrong_tables: usize,
    found: Vec<Tables>,
    budget: &'a mut WorkBudget,
    /// The search ends when this much of the budget is left.
    reserve: usize,
}

impl Search<'_> {
    /// Finds the tables that fit every run, and differ from these only in unsettled entries.
    fn explore(&mut self, tables: Tables, mut settled: Entries) {
        if self.budget.left() <= self.reserve || self.found.len() == MAX_FOUND {
            return;
        }
        // No further table may be wrong, so the entries of all the others are settled.
        if tables.wrong().count() == self.wrong_tables {
            settled |= !tables.wrong().map(entries_of).sum::<Entries>();
        }
        self.rules.tables = tables;
        let Some(line) = self.find_wrong_line(settled) else { return self.found.push(tables) };
        for entry in (0..ENTRIES).filter(|entry| line.suspects >> entry & 1 == 1) {
            if settled >> entry & 1 == 1 {
                continue;
            }
            let (newly_settled, choices) = self.alternatives(&tables, entry, line.seen);
            settled |= newly_settled;
            let index = entry / FACES;
            for choice in choices.into_iter().filter(|&choice| choice != tables.0[index]) {
                let mut changed = tables;
                changed.0[index] = choice;
                self.explore(changed, settled);
            }
        }
    }

    /// Returns the entries that are settled by trying one, and what its table could be instead.
    fn alternatives(&self, tables: &Tables, entry: usize, seen: Word) -> (Entries, Vec<Table>) {
        let (index, face) = (entry / FACES, entry % FACES);
        let with = |value: u8| {
            let mut changed = tables.0[index];
            changed[face] = value;
            changed
        };
        match (index, seen) {
            (INITIAL_FACES, 0..=9) => (1 << entry, vec![with(seen as u8)]),
            (INITIAL_FACES, JUNK) => (1 << entry, vec![with(NOT_A_NUMBER)]),
            (INITIAL_FACES, _) => (1 << entry, Vec::new()),
            _ if self.rolls == Rolls::Overwriting => {
                let rolls = OVERWRITE_MASKS
                    .map(|overwritten| overwriting_roll(Direction::ALL[index], overwritten));
                (entries_of(index), rolls.collect())
            }
            _ => (1 << entry, NO_ROLL.map(with).into()),
        }
    }

    /// Finds a wrong line with few suspects, unless every run is reproduced.
    fn find_wrong_line(&mut self, settled: Entries) -> Option<WrongLine> {
        let suspect_count = |line: &WrongLine| line.suspects.count_ones();
        let (mut best, mut wrong_runs) = (None, 0);
        for &(input, seen) in self.runs {
            let mut run = ModelRun::new(&self.rules, self.bounds_style, input);
            let ending = run.follow_all(|_| ());
            self.budget.spend(run.work);
            if ending.is_err() {
                continue;
            }
            let wrong = run.output.iter().zip(seen).filter(|(value, word)| value.word() != **word);
            let lines =
                wrong.map(|(value, &seen)| WrongLine { suspects: value.entries & !settled, seen });
            let Some(line) = lines.min_by_key(suspect_count) else { continue };
            best = best.into_iter().chain([line]).min_by_key(suspect_count);
            wrong_runs += 1;
            if line.suspects == 0 || wrong_runs == COMPARED_RUNS {
                break;
            }
        }
        best
    }
}
