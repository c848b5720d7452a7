//! The catalogue of what learners get wrong. Each entry has a rarity, a name, one of the `remedies`,
//! and a patch to one part of the rules. Each function of the files here adds one section of it.

mod exchange;
mod map;
mod remedies;
mod rolls;
mod steps;

pub use rolls::{every_roll_overwrites, from_table_id, wrong_table};

use super::rules::Rules;
use crate::diagnosis::{self, Effect, Mistake};

type Catalogue = diagnosis::Catalogue<Rules>;

/// The commands counted from 0, which also index the walls that they run into.
const EAST: usize = 0;
const WEST: usize = 1;
const NORTH: usize = 2;
const SOUTH: usize = 3;

/// A distance that is further than any walk goes.
const FAR: i32 = 9999;

/// Lists the mistakes in the order of a program, which is the order that a report tells them in.
pub fn all() -> Vec<Mistake<Rules>> {
    let mut catalogue = Catalogue::new();
    catalogue.section("reading", Effect::Shape, map::in_reading);
    catalogue.section("reading", Effect::Values, map::in_storing_cells);
    catalogue.section("steps", Effect::Shape, steps::in_the_steps);
    catalogue.section("steps", Effect::Shape, steps::in_a_switch);
    catalogue.section("bounds", Effect::Shape, map::in_the_bounds);
    catalogue.section("ignoring", Effect::Shape, map::in_ignoring);
    catalogue.section("ignoring", Effect::Values, exchange::in_ignoring);
    catalogue.section("rolls", Effect::Values, rolls::in_choosing_a_roll);
    catalogue.section("exchange", Effect::Shape, exchange::in_indexing);
    catalogue.section("exchange", Effect::Values, exchange::in_copying);
    catalogue.section("printing", Effect::Shape, exchange::in_when_to_print);
    catalogue.section("printing", Effect::Values, exchange::in_what_to_print);
    catalogue.finish()
}
