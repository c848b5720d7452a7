//! What learners get wrong, each as a patch to one part of the rules.

mod rolling;
mod stepping;
mod tipping;
mod walking;

pub use rolling::{in_a_table, in_every_roll, of_a_table};

use super::variation::Rules;
use crate::problem::Stage::{Detail, Outline};
use crate::problem::{Catalogue, Slip};

type List = Catalogue<Rules>;

/// The commands from 0, and the walls that they run into.
const EAST: usize = 0;
const WEST: usize = 1;
const NORTH: usize = 2;
const SOUTH: usize = 3;

/// Further than any walk goes.
const FAR: i32 = 9999;

pub fn all() -> Vec<Slip<Rules>> {
    List::of(&[
        ("reading", Outline, walking::reading),
        ("reading", Detail, tipping::storing),
        ("steps", Outline, stepping::steps),
        ("steps", Outline, stepping::cases),
        ("bounds", Outline, walking::walls),
        ("ignoring", Outline, walking::ignoring),
        ("ignoring", Detail, tipping::ignoring),
        ("rolls", Detail, rolling::choosing),
        ("exchange", Outline, tipping::indexing),
        ("exchange", Detail, tipping::exchanging),
        ("printing", Outline, tipping::timing),
        ("printing", Detail, tipping::printing),
    ])
}
