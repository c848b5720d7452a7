//! Works out, from its outputs, the rules that a wrong program really follows.
//!
//! A problem supplies [`ModelRules`], which are its rules with every part open to change, and a
//! catalogue of [`Mistake`]s, each of which changes one part. A *model* is the right rules with a
//! few mistakes in them, and a [`BoundsStyle`] that says what an index out of bounds does.
//! [`diagnose`] takes a program's [`RunLog`] through these steps:
//!
//! 1. `output_filter` picks the answer out of each output, in case there are debug prints.
//! 2. `screening` and `search` find the smallest models that reproduce all that `evidence`. Their
//!    crashes must agree with the `overrun` that the program's own line and message show.
//! 3. `confirmation` runs the program on fresh inputs that could refute the likeliest model.
//! 4. `naming` puts what the remaining models have in common into words.
//!
//! A report stores the result as text, from which a [`Diagnosis`] is rebuilt to draw the model or to
//! guide the search for a fix. If no model fits, [`observe`] states what the runs show.
//! [`guess_remedies`] takes step 2 alone, for the edited programs of that search.
//! `python::diagnosis` is the only caller, and nothing here knows which problems there are.

mod budget;
#[cfg(test)]
pub mod common_tests;
mod confirmation;
pub mod direction_tables;
mod evidence;
mod guess;
mod mistake;
mod model;
mod naming;
mod observations;
mod output_filter;
mod overrun;
mod rules;
mod runs;
mod screening;
mod search;
mod stored;

pub use budget::WorkBudget;
pub use confirmation::diagnose;
pub use guess::guess_remedies;
pub use mistake::{Catalogue, Effect, Mistake, Patch, RARE, Rarity, UNUSUAL, USUAL};
pub use naming::NamedMistake;
pub use observations::{Measure, observe};
pub use output_filter::answers_vary;
pub use overrun::{Access, Overrun};
pub use rules::{BoundsStyle, Diagnosable, Halt, JUNK, ModelRules, Prediction, TEXT, Word};
pub use runs::{RawRun, RunLog};
pub use stored::Diagnosis;
