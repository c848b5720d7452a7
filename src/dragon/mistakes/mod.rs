//! What learners get wrong, each as a patch to one part of the rules.

mod counting;
mod drawing;

use super::variation::Rules;
use crate::problem::Stage::Outline;
use crate::problem::{Catalogue, Slip};

type List = Catalogue<Rules>;

pub fn all() -> Vec<Slip<Rules>> {
    List::of(&[
        ("reading", Outline, drawing::reading),
        ("steps", Outline, drawing::stepping),
        ("turning", Outline, drawing::turning),
        ("generations", Outline, drawing::growing),
        ("marking", Outline, drawing::marking),
        ("carrying", Outline, drawing::carrying),
        ("grid", Outline, counting::grid),
        ("scan", Outline, counting::scanning),
        ("corners", Outline, counting::corners),
        ("counting", Outline, counting::tallying),
    ])
}
