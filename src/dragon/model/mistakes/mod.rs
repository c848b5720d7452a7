//! The catalogue of what learners get wrong. Each entry has a rarity, a name, one of the `remedies`,
//! and a patch to one part of the rules. Each function of the files here adds one section of it.

mod counting;
mod drawing;
mod remedies;

use super::rules::Rules;
use crate::diagnosis::{self, Effect, Mistake};

type Catalogue = diagnosis::Catalogue<Rules>;

/// Lists the mistakes in the order of a program, which is the order that a report tells them in.
/// The output is one number, so every mistake can change all of it.
pub fn all() -> Vec<Mistake<Rules>> {
    let mut catalogue = Catalogue::new();
    catalogue.section("reading", Effect::Shape, drawing::in_reading);
    catalogue.section("steps", Effect::Shape, drawing::in_the_steps);
    catalogue.section("turning", Effect::Shape, drawing::in_turning);
    catalogue.section("generations", Effect::Shape, drawing::in_the_generations);
    catalogue.section("marking", Effect::Shape, drawing::in_marking);
    catalogue.section("carrying", Effect::Shape, drawing::between_curves);
    catalogue.section("grid", Effect::Shape, counting::in_the_grid);
    catalogue.section("scan", Effect::Shape, counting::in_the_loops);
    catalogue.section("corners", Effect::Shape, counting::in_the_corners);
    catalogue.section("counting", Effect::Shape, counting::in_the_total);
    catalogue.finish()
}
